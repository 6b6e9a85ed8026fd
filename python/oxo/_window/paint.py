"""Draws a game."""

import pygame
from pygame import Rect, Surface

from oxo._native import Game, WindowGame
from oxo._window.layout import Layout

Color = tuple[int, int, int]

STONES: dict[str, Color] = {"X": (26, 133, 255), "O": (212, 17, 89)}
PAPER, CARD, CELL, TRACK = (247, 247, 249), (255, 255, 255), (228, 231, 237), (178, 184, 196)
INK, FAINT, DISABLED = (30, 33, 40), (96, 102, 114), (176, 180, 188)
LAST_MOVE, LINE, HINT = (255, 243, 196), (255, 208, 64), (0, 140, 90)
# Pygame's shapes are jagged and its small letters unevenly spaced, so both are drawn larger and scaled down.
_OVERSAMPLE = 3
_ONE_LINE = 70


class Painter:
    """Draws at one window size, and keeps the fonts and shapes made for it."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._fonts: dict[int, pygame.font.Font] = {}
        self._shapes: dict[tuple[str, int], Surface] = {}

    def paint(self, screen: Surface, view: WindowGame) -> None:
        game, layout = view.game, self.layout
        screen.fill(PAPER)
        self._cells(screen, view, game)
        self._stones(screen, view, game)
        for player, card in layout.cards.items():
            self._card(screen, card, player, view, game)
        self._text(screen, view.status, layout.status, STONES.get(game.winner or "", INK), 1.5)
        tip = "" if game.moves else view.say("window-seat-tip")
        question = view.question
        self._notice(
            screen, question or view.notice or f"{view.surprise or ''} {tip}", INK if question else FAINT
        )
        unusable = {
            "undo": not view.can_undo,
            "draw": not view.can_offer_draw,
            "hint": not view.is_humans_turn,
        }
        for name, button in layout.offered(asking=bool(question)).items():
            edge = INK if name in ("yes", "no") else CELL if unusable.get(name) else TRACK
            self._panel(screen, button, edge, 1)
            label = f"{view.say(f'window-{name}')} ({name[0].upper()})"
            ink = DISABLED if unusable.get(name) else INK
            self._text(screen, label, button.inflate(-layout.unit // 2, 0), ink, 1.2)

    def _notice(self, screen: Surface, text: str, color: Color) -> None:
        """A long text is broken in two, at the space nearest its middle."""
        area, text = self.layout.notice, text.strip()
        spaces = [at for at, letter in enumerate(text) if letter == " "]
        if len(text) <= _ONE_LINE or not spaces:
            self._text(screen, text, area, color, 1.15)
            return
        cut = min(spaces, key=lambda at: abs(2 * at - len(text)))
        for part, down in ((text[:cut], -1), (text[cut + 1 :], 1)):
            self._text(screen, part, area.move(0, down * self.layout.unit * 2 // 5), color, 1.0)

    def _cells(self, screen: Surface, view: WindowGame, game: Game) -> None:
        layout, unit = self.layout, self.layout.unit
        fills = dict.fromkeys(game.moves[-1].split("-") if game.moves else (), LAST_MOVE)
        fills |= dict.fromkeys(game.final_line, LINE)
        # The winning line has a frame too, so that it does not rest on colour alone.
        frames = dict.fromkeys(view.hint.split("-") if view.hint else (), HINT)
        frames |= dict.fromkeys([*game.final_line, *filter(None, [view.selected])], INK)
        gap, radius = max(2, layout.side // 16), layout.side // 10
        drawn = game.rules.is_drawn
        if drawn:
            gap, radius = 0, layout.point
            self._tracks(screen, view, max(2, layout.side // 40))
        for name, cell in layout.cells.items():
            face = cell.inflate(-gap, -gap)
            pygame.draw.rect(screen, fills.get(name, CELL), face, border_radius=radius)
            if name in frames:
                pygame.draw.rect(screen, frames[name], face, max(2, layout.side // 26), border_radius=radius)
            if drawn:
                corner = Rect(0, 0, 2 * unit, unit)
                corner.center = (cell.centerx, cell.bottom - unit * 2 // 3)
                self._text(screen, name, corner, FAINT, 0.9)
                continue
            if cell.top == layout.board.top:
                self._text(screen, name[0], Rect(cell.left, cell.top - unit, cell.width, unit), FAINT, 1.1)
            if cell.left == layout.board.left:
                margin = Rect(cell.left - unit * 5 // 4, cell.top, unit * 5 // 4, cell.height)
                self._text(screen, name[1:], margin, FAINT, 1.1)
        if not drawn:
            self._tracks(screen, view, max(1, layout.side // 60))

    def _tracks(self, screen: Surface, view: WindowGame, width: int) -> None:
        for path in view.track_paths:
            pygame.draw.lines(screen, TRACK, False, [self.layout.spot(place) for place in path], width)

    def _stones(self, screen: Surface, view: WindowGame, game: Game) -> None:
        cells, side, oldest = self.layout.cells, self.layout.point, view.oldest
        size = side * 11 // 20 if game.rules.is_drawn else side * 2 // 3
        for player, names in game.stones.items():
            for name in names:
                self._shape(screen, player, cells[name].center, size * 3 // 5 if name in oldest else size)
        for name in oldest:
            self._shape(screen, "dashes", cells[name].center, size * 11 // 10)
        if game.rules.oldest:
            self._numbers(screen, game)
        for name in view.closed:
            self._shape(screen, "bar", cells[name].center, side // 3)
        for name in view.targets:
            self._shape(screen, "dot", cells[name].center, side // 6)

    def _numbers(self, screen: Surface, game: Game) -> None:
        """Each stone's place in its player's order, from 1 for the oldest."""
        side = self.layout.point
        for names in game.stones.values():
            for number, name in enumerate(names, 1):
                badge = Rect(0, 0, side // 4, side // 4)
                badge.center = self.layout.cells[name].move(side // 3, -side // 3).center
                self._shape(screen, "badge", badge.center, badge.width)
                self._text(screen, str(number), badge, CARD, badge.height / self.layout.unit)

    def _card(self, screen: Surface, card: Rect, player: str, view: WindowGame, game: Game) -> None:
        unit = self.layout.unit
        active = player == (game.winner if game.is_over else game.turn)
        self._panel(screen, card, STONES[player] if active else CELL, max(2, unit // 6) if active else 1)
        self._shape(screen, player, (card.left + unit * 7 // 4, card.centery), 2 * unit)
        who, in_hand = view.seat(player)
        line = Rect(card.left + unit * 13 // 4, card.top + unit // 3, card.width - 4 * unit, unit * 3 // 2)
        self._text(screen, who, line, INK, 1.3, left=True)
        line.top = line.bottom
        written = self._text(screen, in_hand, line, FAINT, 1.1, left=True)
        # The stones themselves follow the count, if they all fit.
        count, step = game.in_hand[player], unit * 9 // 10
        if written.right + (count + 1) * step <= card.right:
            for n in range(1, count + 1):
                self._shape(screen, player, (written.right + n * step, line.centery), unit * 3 // 4)

    def _panel(self, screen: Surface, area: Rect, edge: Color, thickness: int) -> None:
        pygame.draw.rect(screen, CARD, area, border_radius=self.layout.unit // 2)
        pygame.draw.rect(screen, edge, area, thickness, border_radius=self.layout.unit // 2)

    def _text(
        self, screen: Surface, text: str, area: Rect, color: Color, scale: float, *, left: bool = False
    ) -> Rect:
        """Writes one line, as much smaller as it needs to be to fit."""
        large = self._font(round(self.layout.unit * scale * _OVERSAMPLE)).render(text or " ", True, color)
        shrink = max(_OVERSAMPLE, large.get_width() / max(1, area.width))
        image = pygame.transform.smoothscale(large, [round(side / shrink) for side in large.get_size()])
        return screen.blit(
            image, image.get_rect(midleft=area.midleft) if left else image.get_rect(center=area.center)
        )

    def _font(self, size: int) -> pygame.font.Font:
        if size not in self._fonts:
            self._fonts[size] = pygame.font.Font(None, size)
        return self._fonts[size]

    def _shape(self, screen: Surface, kind: str, centre: tuple[int, int], size: int) -> None:
        if (kind, size) not in self._shapes:
            self._shapes[kind, size] = _draw_shape(kind, max(1, size))
        shape = self._shapes[kind, size]
        screen.blit(shape, shape.get_rect(center=centre))


def _draw_shape(kind: str, size: int) -> Surface:
    """A cross for X, a ring for O, a ring of dashes, a barred disc, or a plain one."""
    full, color = size * _OVERSAMPLE, STONES.get(kind, FAINT)
    large = Surface((full, full), pygame.SRCALPHA)
    large.fill((*color, 0))
    if kind == "X":
        near, far, slant = 0.15 * full, 0.85 * full, 0.065 * full
        for start, end, lean in ((near, far, slant), (far, near, -slant)):
            corners = [(start - lean, near + slant), (start + lean, near - slant)]
            corners += [(end + lean, far - slant), (end - lean, far + slant)]
            pygame.draw.polygon(large, color, corners)
            for tip in ((start, near), (end, far)):
                pygame.draw.circle(large, color, tip, slant * 2**0.5)
    elif kind == "dashes":
        for turn in range(0, 360, 20):
            spot = pygame.Vector2(0.47 * full, 0).rotate(turn) + pygame.Vector2(full / 2, full / 2)
            pygame.draw.circle(large, color, spot, 0.025 * full)
    else:
        pygame.draw.circle(large, color, (full / 2, full / 2), full / 2)
        if kind == "bar":
            large.fill((*color, 0), Rect(0.2 * full, 0.42 * full, 0.6 * full, 0.16 * full))
        if kind == "O":
            pygame.draw.circle(large, (*color, 0), (full / 2, full / 2), full * 0.32)
    return pygame.transform.smoothscale(large, (size, size))
