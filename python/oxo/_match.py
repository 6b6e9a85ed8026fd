"""A series of games between levels, or functions that choose a move."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, get_args

from oxo import _native
from oxo._engine import Level
from oxo._native import Game, IllegalMoveError, Rules
from oxo._seeds import Seed, native_seed

Side: TypeAlias = Level | Callable[[Game], str]


@dataclass(frozen=True)
class Score:
    """One side's part of a match."""

    name: str
    wins: int
    moves: int
    perfect: float | None
    """The share of its decisions, from 0 to 1, that kept the position's value. None if it had none."""
    decisions: int | None
    """Its moves in positions where the choice changed the result. None if the game is not solved."""
    distinct: int | None
    """How many different positions those were."""
    wins_as_x: int
    wins_as_o: int

    def __str__(self) -> str:
        won = f"{self.name}: {self.wins} won ({self.wins_as_x} as X, {self.wins_as_o} as O)"
        if self.decisions is None:
            return won
        if self.perfect is None:
            return f"{won}; no choice of its could change the result"
        return (
            f"{won}; {self.perfect:.1%} perfect where the choice mattered"
            f" (positions: {self.decisions}, distinct: {self.distinct})"
        )


@dataclass(frozen=True)
class Match:
    """The result of `match`. `x` and `o` are the sides as they were given, whichever stones they won with."""

    x: Score
    o: Score
    draws: int
    stopped: int
    """The draws that were stopped at 500 plies."""
    games: int

    @property
    def wins_by_colour(self) -> dict[str, int]:
        """The games that X's stones won and those that O's won, whoever played them."""
        return {"X": self.x.wins_as_x + self.o.wins_as_x, "O": self.x.wins_as_o + self.o.wins_as_o}

    def __str__(self) -> str:
        wins = self.wins_by_colour
        return f"{self.x}\n{self.o}\nX won {wins['X']}, O won {wins['O']}, {self.draws} of {self.games} drawn"


def match(
    x: Side,
    o: Side,
    rules: Rules | str | None = None,
    *,
    games: int = 10,
    seed: Seed = None,
    seconds: float = 1.0,
    **options: Any,
) -> Match:
    """Plays `games` games, with the sides changing stones each time. `rules` and `options` are as in `Game`.

    A side is a level, or a function that is given a copy of the game and returns a move. `seed` and `seconds`
    are for the levels, as in `computer_move`. A function's illegal move raises IllegalMoveError.
    """
    if games < 1:
        raise ValueError("games must be at least 1")
    sides = (x, o)
    for side in sides:
        if not callable(side) and side not in get_args(Level):
            raise ValueError(f"a side is a function or one of {', '.join(get_args(Level))}, not {side!r}")
    names: list[str] = [getattr(side, "__name__", str(side)) for side in sides]
    functions = {index: side for index, side in enumerate(sides) if callable(side)}
    levels = [None if callable(side) else side for side in sides]
    play = _native.Match(Game(rules, **options), levels, games, native_seed(seed), seconds)
    while (mover := play.run()) is not None:
        move = functions[mover](play.game)
        try:
            play.play(move)
        except (IllegalMoveError, TypeError) as error:
            why = error if isinstance(move, str) else "a move is a string, such as 'b2'"
            raise IllegalMoveError(f"{names[mover]} chose {move!r} in {play.game!r}: {why}") from None
    result = json.loads(play.result())
    first, second = (Score(name, **score) for name, score in zip(names, result["scores"], strict=True))
    return Match(first, second, result["draws"], result["stopped"], int(games))
