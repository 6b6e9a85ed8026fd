"""Types a game into a student's text driver, in one of the ways in which drivers ask for a cell."""

import itertools
import re
from typing import NamedTuple

from oxo._check.games import Point
from oxo._check.roles import role
from oxo._check.spy import Spy
from oxo._check.stubs import Halt

_MOST_IDLE_ANSWERS = 8
_FAREWELLS = ("n", "", "no", "0", "2", "q")
_ASKS_FOR_CELL = re.compile(r"coord|fila|row|col|casell|casill|cell|posici|posit", re.IGNORECASE)


class Notation(NamedTuple):
    separator: str | None
    """`None` where each coordinate has a question of its own, and `#` where cells are numbered."""
    first: int
    swapped: bool


# The course's own comes first.
NOTATIONS = [
    Notation(separator, first, swapped)
    for separator, first, swapped in itertools.product((" ", ",", None, "#"), (0, 1), (False, True))
]


class Keyboard:
    def __init__(self, spy: Spy, notation: Notation, width: int) -> None:
        self.typed: list[str] = []
        self.asked_after_end = False
        """Whether it asked for another cell once the game was over."""
        self._spy, self._notation, self._width = spy, notation, width
        self._cell_prompts: set[str] = set()
        self._progress, self._idle = 0, -1

    def __call__(self, prompt: str) -> str | None:
        """The answer, or `None` for a question that comes before the game."""
        spy = self._spy
        if not spy.has_started or (
            not spy.calls
            and role(prompt) in ("name", "mode", "misere", "size")
            and not _ASKS_FOR_CELL.search(prompt)
        ):
            return None
        self._idle = self._idle + 1 if spy.calls == self._progress else 0
        self._progress = spy.calls
        if self._idle > _MOST_IDLE_ANSWERS or spy.has_diverged:
            raise Halt("questions")
        if spy.wanted is None:
            print(prompt)
            if prompt.strip() and prompt in self._cell_prompts:
                self.asked_after_end = True
                raise Halt("questions")
            answer = _FAREWELLS[self._idle % len(_FAREWELLS)]
        else:
            self._cell_prompts.add(prompt)
            answer = self._written(spy.wanted)
        self.typed.append(f"{answer}⏎")
        return answer

    def _written(self, point: Point) -> str:
        separator, first, swapped = self._notation
        one, other = reversed(point) if swapped else point
        if separator == "#":
            return str(other * self._width + one + first)
        if separator is None:
            return str((one, other)[self._idle % 2] + first)
        return f"{one + first}{separator}{other + first}"
