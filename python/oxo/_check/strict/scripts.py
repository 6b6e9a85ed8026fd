"""Seeded sequences of calls. Our own game says what is legal; nothing here knows the rules."""

import random
from collections.abc import Iterator
from functools import partial

from oxo._check.games import Call, goes_on, shuffled, turns
from oxo._native import Game, Rules

_MOVING_PLIES = 24
_LATE_LINES = 24
_DRAWN_GAMES = 4
_STONES_ALWAYS_WATCHED = 7

STONES = Call("stones")


def scripts(rules: Rules, seed: int, games: int) -> Iterator[list[Call]]:
    """Bad first moves, a game for every way to finish a line, then `games` random ones."""
    rng = random.Random(seed)
    yield [STONES, Call("draw_txt", (False,)), STONES, Call("draw_txt")]
    for point in _outside(rules):
        yield [Call("move_st", point), STONES]
    placed = [Call("move_st", (0, 0)), Call("move_st", (1, 0))]
    yield [*placed, Call("select_st", (0, 0)), STONES, Call("move_st", (2, 0)), STONES]
    # Random play hardly ever makes a line on a large board.
    endings = [(line, last) for line in rules.lines() for last in line]
    for index, (line, last) in enumerate(endings):
        yield _Writer(rules, rng).line_game(line, last, "XO"[index % 2], late=False)
    for index, (line, last) in enumerate(rng.sample(endings, min(len(endings), _LATE_LINES))):
        yield _Writer(rules, rng).line_game(line, last, "XO"[index % 2], late=True)
    for index in range(games):
        writer = _Writer(rules, rng, draws=index < _DRAWN_GAMES)
        yield writer.random_game(careful=index % 4 > 0, stray=index % 5 == 1)


def _outside(rules: Rules) -> list[tuple[int, int]]:
    width, height, huge = rules.width, rules.height, 2**64
    return [(-1, 0), (0, -1), (width, 0), (0, height), (-width, -height), (huge, 0), (0, -huge)]


class _Writer:
    """Plays one game and writes down the calls that a driver would make."""

    def __init__(self, rules: Rules, rng: random.Random, *, draws: bool = False) -> None:
        self.rules, self.rng, self.draws = rules, rng, draws
        self.game = Game(rules)
        self.calls: list[Call] = []
        self._goes_on = partial(goes_on, self.game)

    def line_game(self, line: tuple[str, ...], last: str, maker: str, *, late: bool) -> list[Call]:
        """`maker` fills `line`, ending on `last`; if `late`, not before the stones move."""
        for _ in turns(self.game, _MOVING_PLIES):
            moves = shuffled(self.game, self.rng)
            wanted = {cell for cell in line if cell != last and self._stone(cell) != maker}
            if not wanted and not (late and self.game.phase == "placing"):
                wanted = {last}
            elsewhere = (move for move in moves if set(move.split("-")).isdisjoint(line))
            towards = (
                move
                for move in moves
                if move.split("-")[-1] in wanted and set(move.split("-")[:-1]).isdisjoint(line)
            )
            move = next(towards, None) if self.game.turn == maker else None
            self._play(move or next(filter(self._goes_on, elsewhere), moves[0]))
        return [*self.calls, STONES]

    def random_game(self, *, careful: bool, stray: bool) -> list[Call]:
        """A `careful` game avoids ending. A `stray` one also makes calls that the drivers never make."""
        for _ in turns(self.game, _MOVING_PLIES):
            moves = shuffled(self.game, self.rng)
            move = next(filter(self._goes_on, moves), moves[0]) if careful else moves[0]
            if self.game.phase == "moving":
                self._fumble_selection(moves, move, stray=stray)
            elif self.rng.random() < 1 / self.rules.stones:
                self._fumble_placement(moves, stray=stray)
            self._play(move, selected=True)
            # Looking at a large board after every move would take most of the time limit.
            if self.game.is_over or self.rng.random() < _STONES_ALWAYS_WATCHED / self.rules.stones:
                self._look()
        if self.game.is_over:
            self._call("select_st", self._any_point())
            self._call("move_st", self._any_point())
        return self.calls

    def _fumble_placement(self, moves: list[str], *, stray: bool) -> None:
        if stray and self.rng.random() < 0.3:
            self._call("select_st", self._any_point())
        self._call("move_st", self._point_other_than(moves))

    def _fumble_selection(self, moves: list[str], move: str, *, stray: bool) -> None:
        """Selects the stone of `move`, among refused selections, a change of mind and refused moves."""
        origin = move.split("-")[0]
        movable = [other.split("-")[0] for other in moves]
        if stray and self.rng.random() < 0.3:
            self._call("move_st", self._any_point())
        while self.rng.random() < 0.4:
            self._call("select_st", self._point_other_than(movable))
        if self.rng.random() < 0.25:
            self._call("select_st", self.rules.coordinates(self.rng.choice(movable)))
        self._call("select_st", self.rules.coordinates(origin))
        if stray and self.rng.random() < 0.2:
            self._call("select_st", self._point_other_than(movable))
        reach = [other.split("-")[1] for other in moves if other.startswith(f"{origin}-")]
        while self.rng.random() < 0.4:
            own_cell = self.rng.random() < 0.2
            self._call(
                "move_st", self.rules.coordinates(origin) if own_cell else self._point_other_than(reach)
            )

    def _stone(self, cell: str) -> str:
        column, row = self.rules.coordinates(cell)
        return self.game.board[row][column]

    def _any_point(self) -> tuple[int, int]:
        column, row = self.rng.randrange(self.rules.width), self.rng.randrange(self.rules.height)
        wrapping = [(column - self.rules.width, row), (column, row - self.rules.height)]
        return self.rng.choice([(column, row)] * 5 + wrapping + [self.rng.choice(_outside(self.rules))])

    def _point_other_than(self, cells: list[str]) -> tuple[int, int]:
        taken = set(map(self.rules.coordinates, set(cells)))
        while (point := self._any_point()) in taken:
            pass
        return point

    def _play(self, move: str, *, selected: bool = False) -> None:
        *origin, target = map(self.rules.coordinates, move.split("-"))
        if origin and not selected:
            self.calls.append(Call("select_st", origin[0]))
        self.calls.append(Call("move_st", target))
        self.game.play(move)

    def _call(self, name: str, point: tuple[int, int]) -> None:
        self.calls.append(Call(name, point))
        self._look()

    def _look(self) -> None:
        self.calls.append(STONES)
        if self.draws or self.game.is_over:
            self.calls.append(Call("draw_txt", (self.game.is_over,)))
