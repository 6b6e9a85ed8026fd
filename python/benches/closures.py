"""Moves a second through `abs_board`'s closures, against a pure-Python board. The target is 5 times."""

import importlib
import random
import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from racing import race

import abs_board
import oxo

TARGET = 5
MOVES = 50_000
Point = tuple[int, int]
Script = list[tuple[Point | None, Point]]


def random_games(rules: oxo.Rules) -> list[Script]:
    rng, scripts, total = random.Random(1), [], 0
    while total < MOVES:
        game = oxo.Game(rules)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        cells = [[None, *map(rules.coordinates, move.split("-"))] for move in game.moves]
        scripts.append([(points[-2], points[-1]) for points in cells])
        total += len(cells)
    return scripts


def replay(set_board_up: Callable[[], Any], scripts: list[Script]) -> list[tuple[bool, int, bool]]:
    endings = []
    for script in scripts:
        _, select_st, move_st, _ = set_board_up()
        for origin, (i, j) in script:
            if origin:
                select_st(origin[0], origin[1])
            state = move_st(i, j)
        assert state[2], "a game did not end on its last move"
        endings.append(state)
    return endings


def main() -> None:
    constants = sys.modules["constants"] = ModuleType("constants")
    ratios = []
    for side in (3, 5):
        vars(constants).update(BSIZ=side, NO_PLAYER=-1, PLAYER_COLOR=("blue", "red"))
        plain_board = importlib.reload(importlib.import_module("plain_board"))
        scripts = random_games(oxo.Rules(size=side, line=side, endless=True))
        moves = sum(map(len, scripts))
        ours, theirs = race(
            *(partial(replay, board.set_board_up, scripts) for board in (abs_board, plain_board))
        )
        ratios.append(theirs / ours)
        print(
            f"{side}x{side}, random games of {moves / len(scripts):.0f} moves, set_board_up included: "
            f"abs_board {moves / ours / 1e6:.2f} million moves a second, "
            f"pure Python {moves / theirs / 1e6:.2f} million: {ratios[-1]:.1f} times"
        )
    assert min(ratios) >= TARGET, f"the target is {TARGET} times"


if __name__ == "__main__":
    main()
