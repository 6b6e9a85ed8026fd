"""Proofs and the census. Each releases the GIL, and Ctrl-C stops it."""

from dataclasses import dataclass
from typing import Literal

from oxo import _native
from oxo._engine import Verdict
from oxo._native import Rules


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
    """The value of the empty board for X, and how it was proven."""

    method: Literal["attack", "blockade", "fortress"]


def census(rules: Rules | str = "standard") -> Census:
    """Solves the rules and counts their positions.

    Rules whose table would not fit, or would not keep every position, raise MemoryError at once.
    """
    counts, longest, position, distances = _native.census(Rules(rules))
    return Census(*counts, longest, position, [(wins, losses) for wins, losses in distances])


def prove(rules: Rules | str = "standard", *, seconds: float = 60.0, verify: bool = False) -> Proof | None:
    """Tries to prove the result with no table, and gives None if it cannot. `verify` checks the proof."""
    proof = _native.prove(Rules(rules), seconds, verify)
    return None if proof is None else Proof(*proof)
