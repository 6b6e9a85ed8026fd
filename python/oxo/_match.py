"""A series of games between levels, or functions that choose a move."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, get_args

from oxo._engine import Level, analyze, computer_move
from oxo._native import Game, IllegalMoveError, Rules

Side: TypeAlias = Level | Callable[[Game], str]

_LONGEST_GAME = 500
# A table answers at once, and a game that has none is not worth a search of every move.
_GRADING_SECONDS = 0.01


@dataclass(frozen=True)
class Score:
    """One side's part of a match."""

    name: str
    wins: int
    moves: int
    perfect: float | None
    """The share of its moves, from 0 to 1, that kept the position's value. None if the game is not solved."""

    def __str__(self) -> str:
        share = "" if self.perfect is None else f", {self.perfect:.1%} perfect moves"
        return f"{self.name}: {self.wins} won{share}"


@dataclass(frozen=True)
class Match:
    """The result of `match`. `x` and `o` are the sides as they were given, whichever stones they won with."""

    x: Score
    o: Score
    draws: int
    stopped: int
    """The draws that were stopped at 500 plies."""
    games: int

    def __str__(self) -> str:
        return f"{self.x}\n{self.o}\n{self.draws} of {self.games} drawn"


class _Player:
    def __init__(self, side: Side, seconds: float, seeds: random.Random | None) -> None:
        if not callable(side) and side not in get_args(Level):
            raise ValueError(f"a side is a function or one of {', '.join(get_args(Level))}, not {side!r}")
        self.side, self.seconds, self.seeds = side, seconds, seeds
        self.name: str = getattr(side, "__name__", str(side))
        self.wins = self.moves = self.perfect = 0

    def play(self, game: Game) -> None:
        if callable(self.side):
            move = self.side(game.copy())
        else:
            seed = self.seeds.getrandbits(64) if self.seeds else None
            move = computer_move(game, self.side, seconds=self.seconds, seed=seed)
        try:
            game.play(move)
        except (IllegalMoveError, TypeError) as error:
            why = error if isinstance(move, str) else "a move is a string, such as 'b2'"
            raise IllegalMoveError(f"{self.name} chose {move!r} in {game!r}: {why}") from None
        self.moves += 1

    def score(self, *, solved: bool) -> Score:
        return Score(
            self.name, self.wins, self.moves, self.perfect / self.moves if solved and self.moves else None
        )


def match(
    x: Side,
    o: Side,
    rules: Rules | str | None = None,
    *,
    games: int = 10,
    seed: int | None = None,
    seconds: float = 1.0,
    **options: Any,
) -> Match:
    """Plays `games` games, with the sides changing stones each time. `rules` and `options` are as in `Game`.

    A side is a level, or a function that is given a copy of the game and returns a move. `seed` and `seconds`
    are for the levels, as in `computer_move`. A function's illegal move raises IllegalMoveError.
    """
    if games < 1:
        raise ValueError("games must be at least 1")
    start, seeds = Game(rules, **options), None if seed is None else random.Random(seed)
    players = [_Player(side, seconds, seeds) for side in (x, o)]
    solved, stopped = True, 0
    for number in range(games):
        game, seats = start.copy(), dict(zip("OX" if number % 2 else "XO", players, strict=True))
        for _ in range(_LONGEST_GAME):
            if game.is_over:
                break
            player, known = seats[game.turn], analyze(game, seconds=_GRADING_SECONDS) if solved else None
            player.play(game)
            solved = known is not None and all(verdict.value for verdict in known.moves.values())
            player.perfect += known is not None and known.moves[game.moves[-1]].value == known.value
        stopped += not game.is_over
        if game.winner:
            seats[game.winner].wins += 1
    first, second = (player.score(solved=solved) for player in players)
    return Match(first, second, games - first.wins - second.wins, stopped, games)
