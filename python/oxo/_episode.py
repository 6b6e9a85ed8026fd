"""One game of an environment: what both kinds of environment do with an action."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Discrete, Space

from oxo._native import Game, IllegalMoveError, Rules

RENDER_MODES = ["ansi", "human"]


def action_space(rules: Rules) -> Discrete[np.int64]:
    return Discrete(len(rules.actions()))


def observation_space(rules: Rules) -> Space[Any]:
    return Box(0, rules.stones, Game(rules).observation().shape, np.int8)


class Episode:
    def __init__(self, rules: Rules, max_plies: int) -> None:
        self.game = Game(rules)
        self.winner: str | None = None
        self.terminated = self.truncated = False
        self._plies_left = max_plies

    def act(self, action: SupportsIndex) -> None:
        """An illegal action loses the game, as in PettingZoo's own board games."""
        game = self.game
        try:
            game.play_action(action)
        except IllegalMoveError:
            self.winner, self.terminated = "O" if game.turn == "X" else "X", True
            return
        self._plies_left -= 1
        if game.is_over:
            self.winner, self.terminated = game.winner, True
        else:
            self.truncated = not self._plies_left

    def reward(self, player: str) -> int:
        return 0 if self.winner is None else 1 if self.winner == player else -1

    def render(self, mode: str | None) -> str | None:
        if mode == "human":
            print(self.game)
        return str(self.game) if mode == "ansi" else None
