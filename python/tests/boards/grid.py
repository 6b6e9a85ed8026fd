"""One grid of player numbers. Misère is an optional parameter, and the winner is printed."""

from collections import namedtuple

from constants import BSIZ, NO_PLAYER, PLAYER_COLOR

Stone = namedtuple("Stone", ("x", "y", "color"))


def set_board_up(stones_per_player=4, misere=False):
    grid = [[NO_PLAYER] * BSIZ for _ in range(BSIZ)]
    in_hand = 2 * stones_per_player
    player = 0
    picked = None

    def inside(i, j):
        return 0 <= i < BSIZ and 0 <= j < BSIZ

    def stones():
        cells = [(i, j) for i in range(BSIZ) for j in range(BSIZ)]
        return [Stone(i, j, PLAYER_COLOR[grid[i][j]]) for i, j in cells if grid[i][j] != NO_PLAYER]

    def select_st(i, j):
        nonlocal picked
        if not inside(i, j) or grid[i][j] != player:
            return False
        picked = (i, j)
        return True

    def end(i, j):
        side = range(BSIZ)
        return (
            all(grid[i][k] == player for k in side)
            or all(grid[k][j] == player for k in side)
            or all(grid[k][k] == player for k in side)
            or all(grid[k][BSIZ - 1 - k] == player for k in side)
        )

    def move_st(i, j):
        nonlocal in_hand, player, picked
        if not inside(i, j):
            return True, player, False
        if grid[i][j] != NO_PLAYER:
            return True, player, False  # taken
        if picked:
            grid[picked[0]][picked[1]] = NO_PLAYER
        else:
            in_hand -= 1
        grid[i][j] = player
        over = end(i, j)
        picked = None
        player = 1 - player
        return in_hand > 0, player, over

    def draw_txt(end=False):
        for j in range(BSIZ):
            print(*("XO."[grid[i][j]] for i in range(BSIZ)))
        if end:
            print("XO"[player if misere else 1 - player], "wins!")
        else:
            print("Turn of", "XO"[player])

    return stones, select_st, move_st, draw_txt
