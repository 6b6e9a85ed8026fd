"""Proofs and the census. Each releases the GIL, and Ctrl-C stops it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from oxo import _native
from oxo._engine import Value, Verdict
from oxo._native import Game, Rules

Method = Literal[
    "attack", "blockade", "fortress", "defence", "stealing", "mirror", "counting", "search", "over"
]


@dataclass(frozen=True)
class Census:
    """Every position that a game can reach, finished ones included. Results are for the player to move."""

    reachable: int
    wins: int
    losses: int
    draws: int
    longest: int
    """The plies of the longest forced win, by either player."""
    longest_position: str | None
    """A position that is so far from the end; None if every position is a draw."""
    distances: list[tuple[int, int]]
    """The wins and the losses at each distance, from 0 plies to the longest."""


@dataclass(frozen=True)
class Proof(Verdict):
    """What has been proven for the player to move, and how."""

    method: Method
    bounds: tuple[Value, Value] = field(default=("loss", "win"), compare=False)
    """The worst and the best that are still possible. They differ only where `value` is None."""


def census(rules: Rules | str = "standard") -> Census:
    """Solves the rules and counts their positions.

    Rules whose table would not fit, or would not keep every position, raise MemoryError at once.
    """
    counts, longest, position, distances = _native.census(Rules(rules))
    return Census(*counts, longest, position, [(wins, losses) for wins, losses in distances])


def prove(
    rules: Game | Rules | str = "standard",
    *,
    position: str | None = None,
    moves: Iterable[str] = (),
    seconds: float = 60.0,
    verify: bool = False,
    partial: bool = False,
) -> Proof | None:
    """Tries to prove, with no table, the value of a game or of the rules' `position` after `moves`.

    It gives None if it cannot. With `partial`, half of an answer is a proof too. `verify` checks the proof.
    """
    if isinstance(rules, Game) and (position is not None or moves != ()):
        raise TypeError("a Game has its own position and moves")
    game = rules if isinstance(rules, Game) else Game(rules, position, moves=moves)
    proof = _native.prove(game, seconds, verify)
    if proof is None:
        return None
    (worst, best), plies, method = proof
    value = worst if worst == best else None
    return Proof(value, plies, method, (worst, best)) if value or partial else None
