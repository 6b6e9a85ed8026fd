"""A straightforward pure-Python `abs_board`, as a good student writes it.

The benchmark races it, and the checker's tests plant faults in it.
"""

from collections import namedtuple
from collections.abc import Callable
from typing import Any

from constants import BSIZ, NO_PLAYER, PLAYER_COLOR

Stone = namedtuple("Stone", ("x", "y", "color"))


def set_board_up(stones_per_player: int = (BSIZ**2 - 1) // 2) -> tuple[Callable[..., Any], ...]:
    grid = [[NO_PLAYER] * BSIZ for _ in range(BSIZ)]
    in_hand = 2 * stones_per_player
    player = 0
    picked = None
    over = False

    def on_board(i: int, j: int) -> bool:
        return 0 <= i < BSIZ and 0 <= j < BSIZ

    def has_line(i: int, j: int) -> bool:
        side = range(BSIZ)
        return (
            all(grid[i][k] == player for k in side)
            or all(grid[k][j] == player for k in side)
            or (i == j and all(grid[k][k] == player for k in side))
            or (i + j == BSIZ - 1 and all(grid[k][BSIZ - 1 - k] == player for k in side))
        )

    def stones() -> list[Stone]:
        cells = [(i, j) for i in range(BSIZ) for j in range(BSIZ)]
        return [Stone(i, j, PLAYER_COLOR[grid[i][j]]) for i, j in cells if grid[i][j] != NO_PLAYER]

    def select_st(i: int, j: int) -> bool:
        nonlocal picked
        if over or in_hand or not on_board(i, j) or grid[i][j] != player:
            return False
        picked = (i, j)
        return True

    def move_st(i: int, j: int) -> tuple[bool, int, bool]:
        nonlocal in_hand, player, picked, over
        if over or not (in_hand or picked):
            return False, player, over
        if not on_board(i, j) or grid[i][j] != NO_PLAYER:
            return True, player, False
        if picked:
            grid[picked[0]][picked[1]] = NO_PLAYER
            picked = None
        else:
            in_hand -= 1
        grid[i][j] = player
        over = has_line(i, j)
        player = 1 - player
        return in_hand > 0 and not over, player, over

    def draw_txt(end: bool = False) -> None:
        for j in range(BSIZ):
            print(*("XO."[grid[i][j]] for i in range(BSIZ)))

    return stones, select_st, move_st, draw_txt
