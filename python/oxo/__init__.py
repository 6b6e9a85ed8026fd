"""Three in a row with moving stones, for notebooks and bots.

>>> game = Game("achi")
>>> game.play("b2")
>>> game.play(computer_move(game, "hard"))
>>> analyze(game).value
'win'
"""

from oxo._engine import Analysis, Verdict, analyze, computer_move, solve
from oxo._match import Match, Score, match
from oxo._native import VERSION as _VERSION
from oxo._native import Game, IllegalMoveError, Rules

__version__ = _VERSION
__all__ = [
    "Analysis",
    "Game",
    "IllegalMoveError",
    "Match",
    "Rules",
    "Score",
    "Verdict",
    "analyze",
    "computer_move",
    "match",
    "solve",
]
