"""Legal games for a board to play, and the bad clicks to try in them. Only our own `Game` knows the rules."""

import itertools
import random
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from oxo._native import Game, Rules

Point: TypeAlias = tuple[int, int]
Stones: TypeAlias = dict[Point, int]

LINE_KINDS = ("row", "column", "diagonal", "antidiagonal")
_MOVING_PLIES = 10
_TRIES = 4


class Call(NamedTuple):
    name: str
    arguments: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(str, self.arguments))})"

    @property
    def acts(self) -> bool:
        """Whether it may change the game, rather than look at it."""
        return self.name in ("select_st", "move_st")


class Ply(NamedTuple):
    """One move of a game, with all that must be true of it."""

    move: str
    mover: int
    origin: Point | None
    target: Point
    legal: tuple[str, ...]
    before: Stones
    after: Stones
    selected: bool
    """Whether the next player starts with a stone in hand."""
    ends: bool
    line: frozenset[Point]
    criterion: str | None
    """The ending's own; `None` if there is no ending, or it makes lines of several kinds."""


Plies: TypeAlias = tuple[Ply, ...]


class GameGenerator:
    """Writes games under one set of rules."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules, self.rng = rules, random.Random(seed)
        self.points = {cell: rules.coordinates(cell) for cell in self._cells()}
        self.lines = {frozenset(map(self.points.__getitem__, line)): line for line in rules.lines()}

    def script(self, moves: Iterable[str]) -> Plies:
        """Raises `IllegalMoveError` if the moves make no game."""
        game, plies = Game(self.rules), []
        before: Stones = {}
        for index, move in enumerate(moves):
            legal, phase, mover = game.legal_moves(), game.phase, index % 2
            game.play(move)
            *origins, target = map(self.points.__getitem__, move.split("-"))
            after = {point: owner for point, owner in before.items() if point not in origins} | {
                target: mover
            }
            line, criterion = (
                self._ending(after, target, phase) if game.is_over else (frozenset[Point](), None)
            )
            origin, selected = next(iter(origins), None), game.phase == "placing"
            plies.append(
                Ply(
                    move, mover, origin, target, legal, before, after, selected, game.is_over, line, criterion
                )
            )
            before = after
        return tuple(plies)

    def line_games(self, most: int, most_late: int) -> Iterator[Plies]:
        """About `most` games a phase that end in a line: each line, by each player, on each of its cells.

        Those that end by moving are long, so only `most_late` lines get them.
        """
        lines = list(self.lines.values())
        rounds = max(1, min(most // max(len(lines), 1), 2 * self.rules.line))
        for late in (False, True)[: 1 if self.rules.movement == "none" else 2]:
            sampled = late and most_late < len(lines)
            for index, line in enumerate(self.rng.sample(lines, most_late) if sampled else lines):
                # The ends come first: a loop that stops short misses one of them.
                lasts = [line[-1], *line[:-1]]
                for turn in range(1 if sampled else rounds):
                    lap, at = divmod(turn, len(line))
                    last, maker = lasts[at], "XO"[(index + lap + at) % 2]
                    tries = (self._line_game(line, last, maker, late=late) for _ in range(_TRIES))
                    if moves := next(filter(None, tries), None):
                        yield self.script(moves)

    def long_game(self) -> Plies:
        """A random game that puts off its end."""
        game = Game(self.rules)
        for _ in turns(game, _MOVING_PLIES):
            moves = shuffled(game, self.rng)
            game.play(next((move for move in moves if goes_on(game, move)), moves[0]))
        return self.script(game.moves)

    def siblings(self, script: Plies) -> Iterator[Plies]:
        """Games that differ in one thing, so that only a drawing of the board itself tells them apart."""
        moves, first_move = [ply.move for ply in script], 2 * self.rules.stones
        yield from (self.script([cell]) for cell in script[0].legal)
        if len(moves) > 1 and moves[1] in script[0].legal:
            yield from map(self.script, (moves[:2], moves[1::-1]))
        for move in script[first_move].legal[: 2 * self.rules.stones] if len(moves) > first_move else ():
            yield self.script([*moves[:first_move], move])

    def bad_clicks(self, criterion: str, ply: Ply) -> list[Call]:
        """The calls of `criterion` that a driver may make before `ply`, and that must be refused."""
        ends = [[self.points[cell] for cell in move.split("-")] for move in ply.legal]
        selections: list[Point] = []
        if criterion == "off-board":
            width, height = self.rules.width, self.rules.height
            targets = [(i, j) for j in range(height) for i in (-1, width)]
            targets += [(i, j) for i in range(width) for j in (-1, height)] + [(-1, -1), (width, height)]
            selections = targets
        elif criterion == "occupied":
            targets = sorted(ply.before, key=lambda point: point == ply.origin)
        elif criterion == "selecting":
            targets, selections = [], sorted(set(self.points.values()) - {move[0] for move in ends})
        elif (criterion == "moving") == bool(ply.origin):
            reach = {move[-1] for move in ends if not ply.origin or move[0] == ply.origin}
            targets = sorted(set(self.points.values()) - reach - set(ply.before))
        else:
            targets = []
        selects = [Call("select_st", point) for point in selections if ply.origin]
        return selects + [Call("move_st", point) for point in targets]

    def _cells(self) -> list[str]:
        return [self.rules.cell(i, j) for j in range(self.rules.height) for i in range(self.rules.width)]

    def _ending(self, after: Stones, target: Point, phase: str) -> tuple[frozenset[Point], str | None]:
        made = [
            line for line in self.lines if target in line and all(after.get(p) == after[target] for p in line)
        ]
        kinds = {f"{kind}-{phase}" if (kind := _kind(line)) else "other-ends" for line in made} or {
            "other-ends"
        }
        return made[0] if made else frozenset(), kinds.pop() if len(kinds) == 1 else None

    def _line_game(self, line: tuple[str, ...], last: str, maker: str, *, late: bool) -> list[str] | None:
        """`maker` fills `line`, ending on `last`: while placing, or if `late` as soon as the stones move."""
        game, held = Game(self.rules), set[str]()
        # On a full board, O can only move to where X has just been.
        blocker = late and maker == "O"
        for _ in turns(game, _MOVING_PLIES):
            moving, mine = game.phase == "moving", game.turn == maker
            wanted = set(line) - held - {last} or ({last} if moving == late else set())
            moves = shuffled(game, self.rng)
            if mine:
                best = (move for move in moves if _target(move) in wanted and _origin(move) not in line)
            else:
                best = (move for move in moves if blocker and (_origin(move) if moving else move) == last)
            move = next(
                (move for move in best if (mine and _target(move) == last) or goes_on(game, move)), None
            )
            aside = (move for move in moves if _origin(move) not in line and _target(move) not in line)
            if (moving and not late) or not (
                move := move or next((m for m in aside if goes_on(game, m)), None)
            ):
                return None
            game.play(move)
            held |= {_target(move)} if mine else set()
        return game.moves if held >= set(line) else None


def turns(game: Game, moving: int) -> Iterator[int]:
    """Counts the plies while `game` goes on, up to `moving` past its placements."""
    return itertools.takewhile(lambda _: not game.is_over, range(2 * game.rules.stones + moving))


def shuffled(game: Game, rng: random.Random) -> list[str]:
    """The legal moves from a random one on: as good as a shuffle here, and far quicker."""
    moves = game.legal_moves()
    first = rng.randrange(len(moves))
    return [*moves[first:], *moves[:first]]


def goes_on(game: Game, move: str) -> bool:
    game.play(move)
    over = game.is_over
    game.undo()
    return not over


def diagram(rules: Rules, stones: Stones, held: Point | None = None) -> str:
    """The board with the drivers' coordinates: X is player 0, and the selected stone is in brackets."""
    rows = ["  i " + "".join(f"{i:^3}" for i in range(rules.width))]
    for j in range(rules.height):
        marks = [("XO."[stones.get((i, j), 2)], (i, j) == held) for i in range(rules.width)]
        rows.append(f"j {j:<2}" + "".join(f"[{mark}]" if lifted else f" {mark} " for mark, lifted in marks))
    return "\n".join(row.rstrip() for row in rows)


def _kind(line: frozenset[Point]) -> str | None:
    constant = [
        len(set(values)) == 1 for values in zip(*((j, i, i - j, i + j) for i, j in line), strict=True)
    ]
    return LINE_KINDS[constant.index(True)] if any(constant) else None


def _origin(move: str) -> str:
    return move.rpartition("-")[0]


def _target(move: str) -> str:
    return move.rpartition("-")[2]
