"""The computer's move, solving and analysis. Each releases the GIL, and Ctrl-C stops it."""

from dataclasses import dataclass, field
from typing import Literal

from oxo import _native
from oxo._native import Game, Rules
from oxo._seeds import Seed, native_seed

Value = Literal["win", "loss", "draw"]
Level = Literal["random", "easy", "medium", "hard", "perfect"]


@dataclass(frozen=True)
class Verdict:
    """The result of perfect play for one player."""

    value: Value | None
    """None where a search proved nothing."""
    plies: int | None
    """Both players' moves to the end; None for a draw, or where only the value is known."""


@dataclass(frozen=True)
class Analysis(Verdict):
    """What is known about a position, for the player to move."""

    position: str
    best: list[str]
    """Every move that keeps the value and the distance; where nothing was proven, the search's choice."""
    moves: dict[str, Verdict]
    """Every legal move, as the player who makes it sees it."""
    line: list[str] = field(default_factory=list)
    """Both players' best moves from here."""

    @property
    def exact(self) -> bool:
        """Whether the value is proven."""
        return self.value is not None


def computer_move(game: Game, level: Level = "medium", *, seconds: float = 1.0, seed: Seed = None) -> str:
    """The move that `level` would play. The game is not changed; a finished one raises ValueError.

    `seconds` limits a search. With a `seed`, about that much work is counted instead, so the move repeats.
    """
    return _native.computer_move(game, level, seconds, native_seed(seed))


def analyze(game: Game, *, seconds: float = 1.0) -> Analysis:
    """The value of the game's position and of each move: from a table, or else by search.

    They allow for the game's repetitions.
    """
    position, rating, best, moves, line = _native.analyze(game, seconds)
    return Analysis(*rating, position, best, {move: Verdict(*own) for move, own in moves}, line)


def solve(rules: Rules | str = "standard") -> Verdict:
    """The value of the empty board for X. From then on `analyze` and "perfect" are exact under these rules.

    Rules whose table would not fit raise MemoryError at once.
    """
    return Verdict(*_native.solve(Rules(rules)))
