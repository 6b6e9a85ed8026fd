"""The game as a PettingZoo environment, in which agents play both sides."""

from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from oxo._episode import RENDER_MODES, Episode, action_space, observation_space
from oxo._native import Game, Rules

Observation = dict[str, NDArray[np.int8]]

_PLAYERS: dict[str, Literal["X", "O"]] = {"player_0": "X", "player_1": "O"}
_AGENTS = {player: agent for agent, player in _PLAYERS.items()}


class TwoPlayerEnv(AECEnv):  # type: ignore[misc]
    """`player_0` is X, and `player_1` is O. The game has no chance in it, so a seed changes nothing."""

    def __init__(self, rules: Rules, max_plies: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {"name": "oxo_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.rules, self.max_plies, self.render_mode = rules, max_plies, render_mode
        self.possible_agents = list(_PLAYERS)
        self.action_spaces = {agent: action_space(rules) for agent in _PLAYERS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(rules),
                action_mask=spaces.Box(0, 1, (len(rules.actions()),), np.int8),
            )
            for agent in _PLAYERS
        }
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the game as it stands."""
        return self._episode.game.copy()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episode = Episode(self.rules, self.max_plies)
        self.agents = list(_PLAYERS)
        self.agent_selection = self.agents[0]
        self.rewards, self._cumulative_rewards = dict.fromkeys(_PLAYERS, 0), dict.fromkeys(_PLAYERS, 0)
        self.terminations, self.truncations = dict.fromkeys(_PLAYERS, False), dict.fromkeys(_PLAYERS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _PLAYERS}

    def observe(self, agent: str) -> Observation:
        game, player = self._episode.game, _PLAYERS[agent]
        mask = game.action_mask()
        if player != game.turn or self._episode.terminated:
            mask.fill(0)
        return {"observation": game.observation(player), "action_mask": mask}

    def step(self, action: int | None) -> None:
        episode = self._episode
        if episode.terminated or episode.truncated:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("the action is None only once the game has ended")
        episode.act(action)
        self.agent_selection = _AGENTS[episode.game.turn]
        if episode.terminated or episode.truncated:
            self.rewards = {agent: episode.reward(player) for agent, player in _PLAYERS.items()}
            self.terminations = dict.fromkeys(_PLAYERS, episode.terminated)
            self.truncations = dict.fromkeys(_PLAYERS, episode.truncated)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._episode.render(self.render_mode)

    def close(self) -> None:
        """It holds nothing to release."""
