"""One flat list in module variables. It asks questions, pauses, paints empty cells grey, and ends in a window."""

import os
import sys
import time

import pygame
from constants import GRAY, PLAYER_COLOR

BSIZ = 0
while BSIZ < 3:
    BSIZ = int(input("How large a board? "))
GAME_MODE = ""
while GAME_MODE not in ("classic", "misery"):
    GAME_MODE = input("Which mode? ")
cells = [None] * BSIZ**2
turn = 0
held = None


def show_winner(name):
    pygame.init()
    screen = pygame.display.set_mode((300, 100))
    label = pygame.font.Font(None, 40).render(name, True, GRAY)
    screen.blit(label, (150 - label.get_width() // 2, 30))
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                sys.exit()
        pygame.display.flip()


def set_board_up(stones_per_player=(BSIZ**2 - 1) // 2):
    names = [input("Name of the first player: "), input("Name of the second player: ")]

    def stones():
        for k, owner in enumerate(cells):
            yield k % BSIZ, k // BSIZ, GRAY if owner is None or k == held else PLAYER_COLOR[owner]
        for k in range(stones_per_player - cells.count(0)):
            yield -1, k, PLAYER_COLOR[0]

    def select_st(i, j):
        global held
        if 0 <= i < BSIZ and 0 <= j < BSIZ and cells[j * BSIZ + i] == turn:
            held = j * BSIZ + i
        return held is not None

    def end():
        lines = [cells[k * BSIZ : (k + 1) * BSIZ] for k in range(BSIZ)]
        lines += [cells[k::BSIZ] for k in range(BSIZ)]
        lines += [cells[:: BSIZ + 1], cells[BSIZ - 1 : -1 : BSIZ - 1]]
        return [turn] * BSIZ in lines

    def move_st(i, j):
        global turn, held
        if not (0 <= i < BSIZ and 0 <= j < BSIZ) or cells[j * BSIZ + i] is not None:
            time.sleep(2)
            return True, turn, False
        cells[j * BSIZ + i] = turn
        if held is not None:
            cells[held], held = None, None
        if end():
            winner = names[1 - turn if GAME_MODE == "misery" else turn]
            show_winner(f"Congratulations, {winner}!")
        turn = 1 - turn
        return len(cells) - cells.count(None) < 2 * stones_per_player, turn, False

    def draw_txt(end=False):
        os.system("clear")
        for j in range(BSIZ):
            print(cells[j * BSIZ : (j + 1) * BSIZ])

    return stones, select_st, move_st, draw_txt
