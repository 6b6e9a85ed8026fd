"""The game as a Gymnasium environment, in which one agent plays against a level of the computer."""

from typing import Any, Literal, SupportsIndex, get_args

import gymnasium
import numpy as np
from numpy.typing import NDArray

from oxo._engine import Level, computer_move
from oxo._episode import RENDER_MODES, Episode, action_space, observation_space
from oxo._native import Game, Rules

Observation = NDArray[np.int8]


class OpponentEnv(gymnasium.Env[Observation, SupportsIndex]):
    """A step is the agent's move and the reply. The legal actions are in `info["action_mask"]`."""

    def __init__(
        self,
        rules: Rules,
        opponent: Level,
        side: Literal["X", "O"] | None,
        max_plies: int,
        render_mode: str | None,
    ) -> None:
        if opponent not in get_args(Level):
            raise ValueError(f"an opponent is one of {', '.join(get_args(Level))}, not {opponent!r}")
        if side not in ("X", "O", None):
            raise ValueError(f"a side is 'X' or 'O', not {side!r}")
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.rules, self.opponent, self.max_plies, self.render_mode = rules, opponent, max_plies, render_mode
        self.action_space, self.observation_space = action_space(rules), observation_space(rules)
        self._fixed_side = side
        self.side: Literal["X", "O"] = side or "X"
        self._episode = Episode(rules, max_plies)

    @property
    def game(self) -> Game:
        """A copy of the game as it stands."""
        return self._episode.game.copy()

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable learners look for."""
        return self._episode.game.action_mask().astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=None if seed is None else int(seed))
        self.side = self._fixed_side or ("O" if self.np_random.integers(2) else "X")
        self._episode = Episode(self.rules, self.max_plies)
        return self._reply()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        # The opponent's first move can end a game that starts with stones on the board.
        if not (episode.terminated or episode.truncated):
            episode.act(action)
        observation, info = self._reply()
        return observation, float(episode.reward(self.side)), episode.terminated, episode.truncated, info

    def render(self) -> Any:
        return self._episode.render(self.render_mode)

    def _reply(self) -> tuple[Observation, dict[str, Any]]:
        episode, game = self._episode, self._episode.game
        if game.turn != self.side and not (episode.terminated or episode.truncated):
            episode.act(
                game.action_of(computer_move(game, self.opponent, seed=self.np_random.integers(2**63)))
            )
        if self.render_mode == "human":
            self.render()
        return game.observation(self.side), {"action_mask": game.action_mask()}
