"""Exact values in bulk, for agents that learn. numpy and PettingZoo are imported only when used."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, SupportsIndex, overload

from oxo import _native
from oxo._engine import Level, Value
from oxo._native import Game, Rules
from oxo._seeds import Seed, native_seed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from oxo._gymnasium import OpponentEnv
    from oxo._pettingzoo import TwoPlayerEnv


@dataclass(frozen=True, eq=False)
class Dataset:
    """Positions with their exact values, one in each row. Values are 1, 0 and -1 for the player to move."""

    rules: Rules
    observations: NDArray[np.int8] = field(repr=False)
    """Each row is `Game.observation()`."""
    legal: NDArray[np.bool_] = field(repr=False)
    """A column for each of `rules.actions()`."""
    action_values: NDArray[np.int8] = field(repr=False)
    """What each action is worth to the player who takes it; -2 where it is illegal."""
    values: NDArray[np.int8] = field(repr=False)
    plies: NDArray[np.int16] = field(repr=False)
    """Both players' moves to the end; -1 for a draw."""
    _rows: _native.RowPositions = field(repr=False)

    @cached_property
    def positions(self) -> NDArray[np.str_]:
        """The positions in notation, for `Game(rules, position)`. They are made on first use."""
        import numpy as np

        return np.array(self._rows.notation(), dtype=np.str_)

    def __len__(self) -> int:
        return len(self.values)


@dataclass(frozen=True)
class Mistake:
    """A move that gave away a position's value."""

    position: str
    move: str
    before: Value
    after: Value
    best: list[str]


@dataclass(frozen=True)
class Accuracy:
    """How an agent did in positions where the choice of move changes the result."""

    positions: int
    right: int
    worst: list[Mistake]
    """Those that gave away the most, and of those, the ones that overlooked the nearest win or loss."""

    @property
    def share(self) -> float | None:
        """From 0 to 1. None if the choice matters in no position."""
        return self.right / self.positions if self.positions else None

    def __str__(self) -> str:
        head = f"right in {self.right} of {self.positions} positions where the choice matters"
        lines = [
            f"{one.position}: {one.move} turns a {one.before} into a {one.after}; best {' '.join(one.best)}"
            for one in self.worst
        ]
        return "\n".join([head if self.share is None else f"{self.share:.1%}: {head}", *lines])


def _count(name: str, number: SupportsIndex) -> int:
    if (count := operator.index(number)) < 0:
        raise ValueError(f"{name} must not be negative")
    return min(count, 2**62)


def dataset(
    rules: Rules | str = "standard",
    sample: SupportsIndex | None = None,
    seed: Seed = None,
    *,
    up_to_symmetry: bool = False,
) -> Dataset:
    """Every reachable position, or a uniform `sample` of that many in random order, with no repeats.

    `up_to_symmetry` keeps one of the positions that differ only by a symmetry or by colour, so that a test
    set shares none with a training set. What would not fit in memory raises MemoryError.
    """
    rules, size = Rules(rules), None if sample is None else _count("sample", sample)
    rows, observations, action_values, values, plies = _native.dataset(
        rules, size, native_seed(seed), up_to_symmetry
    )
    observations = observations.reshape(-1, len(Game(rules).observation()))
    action_values = action_values.reshape(-1, len(rules.actions()))
    return Dataset(rules, observations, action_values >= -1, action_values, values, plies, rows)


def accuracy(
    agent: Callable[[Game], str | SupportsIndex],
    rules: Rules | str = "standard",
    sample: SupportsIndex | None = None,
    seed: Seed = None,
    *,
    up_to_symmetry: bool = False,
    worst: SupportsIndex = 10,
) -> Accuracy:
    """Asks `agent` for a move or an action wherever the choice matters, or in a `sample` of such positions.

    An illegal one raises IllegalMoveError.
    """
    size = None if sample is None else _count("sample", sample)
    positions, right, mistakes = _native.accuracy(
        agent, Rules(rules), size, native_seed(seed), up_to_symmetry, _count("worst", worst)
    )
    return Accuracy(positions, right, [Mistake(*mistake) for mistake in mistakes])


@overload
def env(
    rules: Rules | str = ..., *, max_plies: SupportsIndex = ..., render_mode: str | None = ...
) -> TwoPlayerEnv: ...
@overload
def env(
    rules: Rules | str = ...,
    *,
    opponent: Level,
    side: Literal["X", "O"] | None = ...,
    max_plies: SupportsIndex = ...,
    render_mode: str | None = ...,
) -> OpponentEnv: ...
def env(
    rules: Rules | str = "standard",
    *,
    opponent: Level | None = None,
    side: Literal["X", "O"] | None = None,
    max_plies: SupportsIndex = 500,
    render_mode: str | None = None,
) -> TwoPlayerEnv | OpponentEnv:
    """A PettingZoo environment or, with an `opponent`, a Gymnasium one in which the agent plays `side`.

    With no `side`, each episode draws one. A game is truncated at `max_plies`. An illegal action loses.
    """
    if (plies := operator.index(max_plies)) < 2:
        raise ValueError("max_plies must be at least 2")
    if render_mode not in (None, "ansi", "human"):
        raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
    if opponent is None and side is not None:
        raise ValueError("a side needs an opponent")
    try:
        if opponent is None:
            from oxo._pettingzoo import TwoPlayerEnv

            return TwoPlayerEnv(Rules(rules), plies, render_mode)
        from oxo._gymnasium import OpponentEnv
    except ModuleNotFoundError as error:
        raise ImportError(f"oxo.env needs {error.name}: pip install pettingzoo") from error
    return OpponentEnv(Rules(rules), opponent, side, plies, render_mode)
