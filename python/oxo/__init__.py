"""Three in a row with moving stones, for notebooks and bots.

>>> game = Game("achi")
>>> game.play("b2")
>>> game.play(computer_move(game, "hard"))
>>> analyze(game).value
'win'
"""

from oxo._coach import (
    Attempt,
    Card,
    Hint,
    Idea,
    Puzzles,
    Refutation,
    Review,
    ReviewedMove,
    Strategy,
    Svg,
    diagram,
    hint,
    review,
    strategy,
)
from oxo._data import Accuracy, Dataset, Mistake, accuracy, dataset, env
from oxo._engine import Analysis, Verdict, analyze, computer_move, solve
from oxo._match import Match, Score, match
from oxo._native import VERSION as _VERSION
from oxo._native import Game, IllegalMoveError, Rules
from oxo._solving import Census, Proof, census, prove

__version__ = _VERSION
__all__ = [
    "Accuracy",
    "Analysis",
    "Attempt",
    "Card",
    "Census",
    "Dataset",
    "Game",
    "Hint",
    "Idea",
    "IllegalMoveError",
    "Match",
    "Mistake",
    "Proof",
    "Puzzles",
    "Refutation",
    "Review",
    "ReviewedMove",
    "Rules",
    "Score",
    "Strategy",
    "Svg",
    "Verdict",
    "accuracy",
    "analyze",
    "census",
    "computer_move",
    "dataset",
    "diagram",
    "env",
    "hint",
    "match",
    "prove",
    "review",
    "solve",
    "strategy",
]
