"""The window and its events."""

import os

import pygame

from oxo._native import WindowGame
from oxo._window.layout import Layout, hit
from oxo._window.paint import Painter

_SIZE = (560, 700)
_FRAMES_A_SECOND = 30
_KEYS = {pygame.K_u: "undo", pygame.K_d: "draw", pygame.K_h: "hint", pygame.K_n: "new"}
_ANSWERS = {pygame.K_y: "yes", pygame.K_n: "no"}


class NoDisplayError(Exception):
    """SDL has nowhere to show a window."""


class Window:
    def __init__(self, game: WindowGame) -> None:
        self.game = game
        try:
            pygame.display.init()
            # With no display SDL falls back on a driver that shows nothing, which looks like a hang.
            if pygame.display.get_driver() in ("dummy", "offscreen") and not os.environ.get(
                "SDL_VIDEODRIVER"
            ):
                raise NoDisplayError(f"SDL: {pygame.display.get_driver()}")
            pygame.display.set_mode(_SIZE, pygame.RESIZABLE)
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        pygame.font.init()
        pygame.display.set_caption(f"oxo: {game.title}")
        self._size = (0, 0)
        self._paint()

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.step():
                clock.tick(_FRAMES_A_SECOND)
        finally:
            pygame.quit()

    def step(self) -> bool:
        """Handles what has happened since the last step. False once the window is closed."""
        stale = False
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._click(event.pos)
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
                self.game.deselect()
            elif event.type == pygame.KEYDOWN and event.key in _ANSWERS and self.game.question:
                self._press(_ANSWERS[event.key])
            elif event.type == pygame.KEYDOWN and event.key in _KEYS:
                self._press(_KEYS[event.key])
            stale |= event.type != pygame.MOUSEMOTION
        if self.game.poll() or stale:
            self._paint()
        return True

    def _click(self, point: tuple[int, int]) -> None:
        if cell := hit(self.layout.cells, point):
            self.game.click(cell)
        elif player := hit(self.layout.cards, point):
            self.game.change_seat(player)
        elif button := hit(self.layout.offered(asking=bool(self.game.question)), point):
            self._press(button)

    def _press(self, button: str) -> None:
        game = self.game
        if button in ("yes", "no"):
            game.answer(button == "yes")
        else:
            {"undo": game.undo, "draw": game.offer_draw, "hint": game.ask_hint, "new": game.restart}[button]()

    def _paint(self) -> None:
        screen = pygame.display.get_surface()
        assert screen
        if screen.get_size() != self._size:
            self._size = screen.get_size()
            self.layout = Layout(self._size, self.game.game.rules)
            self._painter = Painter(self.layout)
        self._painter.paint(screen, self.game)
        pygame.display.flip()
