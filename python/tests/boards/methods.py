"""A class with a set for each player, and lines worked out once. The winner is the player returned at the end."""

import constants

SIDE = range(constants.BSIZ)
CELLS = {(i, j) for i in SIDE for j in SIDE}
LINES = [{(i, j) for i in SIDE} for j in SIDE]
LINES += [{(i, j) for j in SIDE} for i in SIDE]
LINES += [{(k, k) for k in SIDE}, {(k, len(SIDE) - 1 - k) for k in SIDE}]


class Board:
    def __init__(self, count, mode):
        self.sets, self.count, self.mode = [set(), set()], count, mode
        self.turn, self.origin = 0, None

    def stones(self):
        return {(i, j, constants.PLAYER_COLOR[player]) for player in (0, 1) for i, j in self.sets[player]}

    def select_st(self, i, j):
        self.origin = (i, j)
        return self.origin in self.sets[self.turn]

    def move_st(self, i, j):
        mine = self.sets[self.turn]
        if (i, j) == self.origin:
            return False, self.turn, False
        if (i, j) not in CELLS - self.sets[0] - self.sets[1]:
            return True, self.turn, False
        mine.discard(self.origin)
        mine.add((i, j))
        self.origin = None
        if any(line <= mine for line in LINES):
            return True, 1 - self.turn if self.mode == "misere" else self.turn, True
        self.turn ^= 1
        return len(self.sets[1]) < self.count, self.turn, False

    def draw_txt(self, end):
        for i in SIDE:
            print(" ".join("x" if (i, j) in self.sets[0] else "o" if (i, j) in self.sets[1] else "-" for j in SIDE))


def set_board_up(stones_per_player=3, mode="normal"):
    board = Board(stones_per_player, mode)
    return board.stones, board.select_st, board.move_st, board.draw_txt
