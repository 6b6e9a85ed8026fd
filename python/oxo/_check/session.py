"""A game in progress on the student's board, seen as the course's drivers see it."""

import itertools
import operator
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from oxo._check.functions import MOST_STONES, items
from oxo._check.games import Call, Point, Stones
from oxo._check.loader import COLORS
from oxo._check.report import Finding, finding, shown, words
from oxo._check.stubs import Halt, Outcome
from oxo._check.subject import Setup, Subject

View: TypeAlias = dict[Point, int | None]
"""What `stones()` paints on each cell: a player's colour, or `None` for any other."""


class MoveResult(NamedTuple):
    """What `move_st` returned. The drivers use the flags only by their truth."""

    selected: bool
    player: Any
    end: bool


class Reading(NamedTuple):
    """A call's result as a driver reads it, or `None` if a driver could not."""

    read: Any
    outcome: Outcome


class Session:
    """Starts games under one setup, and makes calls on the latest."""

    def __init__(self, subject: Subject, setup: Setup) -> None:
        self.subject, self.setup = subject, setup
        self.notes: dict[str, Finding] = {}
        self.known_faults: set[str] = set()
        """The kinds of fault seen in legal games."""
        self._run = subject.stubs.run
        self.restart()
        self.opening = subject.opening
        self._palette = subject.constants.get("PLAYER_COLOR", COLORS)
        self._first_number = 0
        self.colors: list[Any] = list(COLORS)
        with suppress(Exception):
            self.colors = [_color(self._palette[player]) for player in (0, 1)]

    def restart(self) -> None:
        self.functions = self.subject.start(self.setup)

    def learn_colors(self, first: Point, second: Point) -> None:
        """Any two colours will do, as long as they are not each other's."""
        self.restart()
        players = [answer and answer.player for answer in (self.move(first).read, self.move(second).read)]
        painted = {(x, y): _color(color) for x, y, color in self.stones().read or ()}
        own = [painted.get(first), painted.get(second)]
        if None not in own and own[0] != own[1] and own not in (self.colors, self.colors[::-1]):
            self.colors = own
            self.subject.assume("colors", first=shown(own[0]), second=shown(own[1]))
            self._first_number = int(own == players[::-1] == [1, 2])

    def is_player(self, value: Any, player: int) -> bool:
        """The Pygame driver paints the turn in `PLAYER_COLOR[value]`; others may number as the stones do."""
        with suppress(Exception):
            if operator.index(value) == self._first_number + player:
                return True
        with suppress(Exception):
            return not self._first_number and self._palette[value] is self._palette[player]
        return False

    def select(self, point: Point) -> Reading:
        outcome = self._run(lambda: (value := self.functions.select_st(*point), bool(value)))
        if outcome.error:
            return Reading(None, outcome)
        value, truth = outcome.value
        if value is not truth:
            self.note("truth", Call("select_st", point), value)
        return Reading(truth, outcome._replace(value=value))

    def move(self, point: Point) -> Reading:
        outcome = self._run(self._move, point)
        if outcome.error:
            return Reading(None, outcome)
        return Reading(outcome.value[1], outcome._replace(value=outcome.value[0]))

    def view(self, cells: Iterable[Point]) -> Reading:
        """Stones that wait off the board are not on it, and a later stone paints over an earlier."""
        stones, outcome = self.stones()
        if stones is None:
            return Reading(None, outcome)
        colors = self.colors
        owners = (((x, y), _color(color)) for x, y, color in stones if (x, y) in cells)
        return Reading(
            {point: colors.index(color) if color in colors else None for point, color in owners}, outcome
        )

    def draw(self, end: bool) -> Outcome:
        return self._run(self.functions.draw_txt, end)

    def note(self, what: str, call: Call, value: object) -> None:
        if what not in self.notes:
            self.notes[what] = finding(words(f"board-note-{what}"), [str(call)], got=shown(value))

    def _move(self, point: Point) -> tuple[Any, MoveResult | None]:
        value = self.functions.move_st(*point)
        three = value if type(value) is tuple else items(value) or ()
        if len(three) > 3 and self.subject.longer_answers:
            self.subject.assume("longer-answer")
        elif len(three) != 3:
            return value, None
        answer = MoveResult(bool(three[0]), three[1], bool(three[2]))
        if answer.end is not three[2] or not (answer.end or answer.selected is three[0]):
            self.note("truth", Call("move_st", point), value)
        return value, answer

    def stones(self) -> Reading:
        outcome = self._run(self._stones)
        if outcome.error:
            return Reading(None, outcome)
        return Reading(outcome.value[1], outcome._replace(value=outcome.value[0]))

    def _stones(self) -> tuple[Any, list[Any] | None]:
        value = self.functions.stones()
        if not isinstance(value, Iterable):
            return value, None
        stones = list(itertools.islice(value, MOST_STONES))
        kept = value if isinstance(value, tuple | dict | set | str) else stones
        try:
            # The driver computes with x and y.
            return kept, [(x + 0, y + 0, color) for x, y, color in stones]
        except (TypeError, ValueError):
            return kept, None


def agrees(view: View | None, stones: Stones, held: Point | None = None, *, ended: bool = False) -> bool:
    """The selected stone may be hidden or marked, and so may a winning line.

    Other colours on empty cells are decor.
    """
    if view is None or view == stones:
        return view is not None
    extra = any(owner is not None and point not in stones for point, owner in view.items())
    allowed = (
        (point, (owner, None) if ended else (owner,)) for point, owner in stones.items() if point != held
    )
    return not extra and all(point in view and view[point] in owners for point, owners in allowed)


def leaves(outcome: Outcome) -> bool:
    """Whether the call ended the program or stayed in a window or dialogue, as some boards do at the end."""
    error = outcome.error
    return isinstance(error, SystemExit) or (isinstance(error, Halt) and error.reason != "loop")


def _color(color: Any) -> Any:
    return tuple(color) if isinstance(color, list) else color
