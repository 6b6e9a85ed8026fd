"""Hints, reviews, strategies, puzzles and diagrams.

`lang` is "en", "es" or "ca", and changes only the sentences.
"""

import datetime
import json
from dataclasses import dataclass, field
from typing import Any, Literal

from oxo import _native
from oxo._engine import Verdict
from oxo._native import Game, Rules
from oxo._seeds import Seed, native_seed

_FIRST_DAY = datetime.date(1970, 1, 1)


@dataclass(frozen=True)
class Idea:
    """An idea, as it shows on the board."""

    motif: str
    """Such as "double-threat"."""
    cells: list[str]
    plies: int
    """How many moves of its line are played before the board shows it."""


@dataclass(frozen=True)
class Refutation:
    """Why a move is wrong."""

    line: list[str]
    """The best play, from the position before the wrong move."""
    missed: bool
    """Whether the line starts with the better move, and not with the wrong one."""
    idea: Idea | None
    text: str


@dataclass(frozen=True)
class Hint:
    """A good move, and why it is good."""

    move: str
    reason: str
    standing: Verdict
    """How the game stands for the player to move."""
    idea: Idea | None
    text: str


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a reviewed game. The verdicts are for the player who made it."""

    player: str
    move: str
    before: Verdict
    after: Verdict
    mark: Literal["mistake", "doubtful"] | None
    better: list[str]
    refutation: Refutation | None
    text: str


@dataclass(frozen=True)
class Review:
    """A game, gone over move by move."""

    moves: list[ReviewedMove]
    graph: list[float]
    """Who was winning at the start and after each move, from 1 for X to -1 for O."""
    exact: bool
    remarks: list[str]
    """Sentences on a resignation, an agreed draw, or a game that was lost from the start."""


@dataclass(frozen=True)
class Attempt:
    """What a puzzle says to a move."""

    right: bool
    reply: str | None
    """The opponent's, unless the move was wrong or the last."""
    refutation: Refutation | None


class Svg(str):
    """An SVG document, which a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


@dataclass(frozen=True)
class Card:
    """A position where neither habit applies, and its move. It also stands for its symmetric images."""

    position: str
    move: str
    text: str


@dataclass(frozen=True)
class Strategy:
    """Two habits and a few cards for one side. A notebook shows its sheet."""

    player: str
    value: Literal["win", "draw", "loss"]
    """What the game is worth to that player."""
    kind: Literal["complete", "opening", "defence"]
    """Only a complete strategy keeps the value against every reply."""
    habits: list[str]
    cards: list[Card]
    text: str
    sheet: Svg = field(repr=False)

    def _repr_svg_(self) -> str:
        return str(self.sheet)


def _verdict(found: dict[str, Any] | None) -> Verdict:
    return Verdict(**found) if found else Verdict(None, None)


def _idea(found: dict[str, Any] | None) -> Idea | None:
    return Idea(found["motif"], found["cells"], found["plies"]) if found else None


def _refutation(found: dict[str, Any] | None) -> Refutation | None:
    return Refutation(found["line"], found["missed"], _idea(found["idea"]), found["text"]) if found else None


def _reviewed(found: dict[str, Any]) -> ReviewedMove:
    verdicts = {name: _verdict(found[name]) for name in ("before", "after")}
    return ReviewedMove(**{**found, **verdicts, "refutation": _refutation(found["refutation"])})


def hint(game: Game, *, seconds: float = 1.0, lang: str = "en") -> Hint:
    """A hint for the player to move. A finished game raises ValueError."""
    found = json.loads(_native.hint(game, seconds, lang))
    standing, idea = _verdict(found["standing"]), _idea(found["idea"])
    return Hint(found["move"], found["reason"], standing, idea, found["text"])


def review(game: Game, *, seconds: float = 1.0, lang: str = "en") -> Review:
    """Marks and refutes each mistake. Where it has to search, it takes up to about seven times `seconds`."""
    found = json.loads(_native.review(game, seconds, lang))
    return Review(list(map(_reviewed, found["moves"])), found["graph"], found["exact"], found["remarks"])


def strategy(rules: Rules | str = "standard", player: str = "X", *, lang: str = "en") -> Strategy:
    """The cards for `player`, in the order that a game meets them. Rules with no table raise ValueError."""
    found = json.loads(_native.strategy(Rules(rules), player, lang))
    return Strategy(
        **{**found, "cards": [Card(**card) for card in found["cards"]], "sheet": Svg(found["sheet"])}
    )


def diagram(
    game: Game, *, strip: bool = False, values: bool = False, bare: bool = False, lang: str = "en"
) -> Svg:
    """The position, or with `strip` the board after every move; with `values`, what the moves are worth.

    `bare` leaves out the title and the notes on the rules.
    """
    return Svg(_native.diagram(game, strip, values, bare, lang))


class Puzzles:
    """Puzzles, one after another, which get harder as the streak grows. Nothing is saved.

    `length` asks for wins in that many moves, and `daily` starts with the puzzle of today or of a date.
    Rules that have no such puzzle raise ValueError.
    """

    def __init__(
        self,
        rules: Rules | str = "standard",
        *,
        length: int | None = None,
        daily: bool | datetime.date = False,
        seed: Seed = None,
        lang: str = "en",
    ) -> None:
        if length is not None and not 1 <= length <= 255:
            raise ValueError("length must be from 1 to 255")
        if isinstance(daily, datetime.date):
            day: int | None = daily.toordinal() - _FIRST_DAY.toordinal()
        else:
            day = _native.Puzzles.today() if daily else None
        self._run = _native.Puzzles(Rules(rules), native_seed(seed), length, day, lang)

    @property
    def game(self) -> Game:
        """A copy of the puzzle's position, with the right moves so far."""
        return self._run.game

    @property
    def task(self) -> str:
        """What is still to be done."""
        return self._run.task

    @property
    def solved(self) -> bool:
        return self._run.solved

    @property
    def streak(self) -> int:
        """How many in a row were solved with no wrong move and no help."""
        return self._run.streak

    def play(self, move: str) -> Attempt:
        """Tries a move. A wrong one is not played, and ends the streak."""
        found = json.loads(self._run.play(move))
        return Attempt(found["refutation"] is None, found["reply"], _refutation(found["refutation"]))

    def solution(self) -> list[str]:
        """Both players' moves from the puzzle's start. Asking before it is solved ends the streak."""
        return self._run.solution()

    def next(self) -> None:
        """Goes on to another puzzle. Leaving one unsolved ends the streak."""
        self._run.next()

    def __repr__(self) -> str:
        return f"<Puzzles: {self.task} {self.game.position}>"

    def _repr_svg_(self) -> str:
        return self.game._repr_svg_()
