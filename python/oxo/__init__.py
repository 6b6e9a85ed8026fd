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
from oxo._solving import Census, Proof, census, prove

__version__ = _VERSION
__all__ = [
    "Analysis",
    "Census",
    "Game",
    "IllegalMoveError",
    "Match",
    "Proof",
    "Rules",
    "Score",
    "Verdict",
    "analyze",
    "census",
    "computer_move",
    "match",
    "prove",
    "solve",
]
