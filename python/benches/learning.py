"""Bulk labels against `analyze`, a step with arrays against a bare one, and `env` against PettingZoo's."""

import random
import time
from collections.abc import Callable
from typing import Any

from pettingzoo.classic import tictactoe_v3
from racing import race

import oxo

ROWS, ANALYSED, GAMES = 2_000_000, 20_000, 2_000
SIGNS = {"win": 1, "draw": 0, "loss": -1, None: None}


def labels() -> None:
    """By the clock, since `dataset` uses every core."""
    rules = oxo.Rules("teeko")
    oxo.solve(rules)
    start = time.perf_counter()
    data = oxo.dataset(rules, ROWS, seed=1)
    bulk = ROWS / (time.perf_counter() - start)
    games = [oxo.Game(rules, position) for position in oxo.dataset(rules, ANALYSED, seed=1).positions]
    start = time.perf_counter()
    values = [SIGNS[oxo.analyze(game).value] for game in games]
    single = ANALYSED / (time.perf_counter() - start)
    assert values == data.values[:ANALYSED].tolist()
    print(f"dataset {bulk:,.0f} rows a second, analyze {single:,.0f}: {bulk / single:.0f} times (target 100)")


def steps(name: str) -> None:
    rules = oxo.Rules(name)

    def bare() -> list[str | None]:
        choice, winners = random.Random(1).choice, []
        for _ in range(GAMES):
            game = oxo.Game(rules)
            while not game.is_over:
                game.play(choice(game.legal_moves()))
            winners.append(game.winner)
        return winners

    def with_arrays() -> list[str | None]:
        choice, winners = random.Random(1).choice, []
        for _ in range(GAMES):
            game = oxo.Game(rules)
            while not game.is_over:
                game.observation()
                game.action_mask()
                game.play_action(choice(game.legal_actions()))
            winners.append(game.winner)
        return winners

    full, plain = race(with_arrays, bare)
    print(f"{name}: a step with an observation and a mask costs {full / plain:.1f} bare ones (target 2.5)")


def playing(env: Any) -> Callable[[], list[float]]:
    def play() -> list[float]:
        choice, rewards = random.Random(1).choice, []
        for _ in range(GAMES // 10):
            env.reset()
            for _agent in env.agent_iter():
                seen, reward, ended, _, _ = env.last()
                rewards.append(reward)
                env.step(None if ended else choice(seen["action_mask"].nonzero()[0]))
        return rewards

    return play


def main() -> None:
    labels()
    for name in ("tic-tac-toe", "achi", "teeko"):
        steps(name)
    ours, theirs = race(playing(oxo.env("tic-tac-toe")), playing(tictactoe_v3.raw_env()))
    print(f"oxo.env is {theirs / ours:.1f} times as fast as PettingZoo's unwrapped tic-tac-toe (target 1)")


if __name__ == "__main__":
    main()
