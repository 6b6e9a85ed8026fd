"""A Pygame driver that uses the board the way the course's does: any click goes straight to it."""

# ruff: noqa: F403, F405
import pygame
from constants import *

from abs_board import set_board_up

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
stones, select_st, move_st, draw_txt = set_board_up()
STEP = SLOT + SEP


def paint_stone(i: int, j: int, color: tuple[int, int, int]) -> None:
    pygame.draw.circle(screen, color, (ROOM + SEP + i * STEP + SLOT // 2, SEP + j * STEP + SLOT // 2), RAD)


def paint(player: int, end: bool) -> None:
    screen.fill(GRAY if end else WHITE)
    for stone in stones():
        paint_stone(*stone)
    if not end:
        screen.fill(PLAYER_COLOR[player], (0, HEIGHT - SEP, WIDTH, SEP))
    pygame.display.flip()


stone_selected, player, end = True, 0, False
paint(player, end)
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type == pygame.MOUSEBUTTONDOWN and not end:
        cell = (event.pos[0] - ROOM - SEP) // STEP, (event.pos[1] - SEP) // STEP
        if stone_selected:
            stone_selected, player, end = move_st(*cell)
            paint(player, end)
        else:
            stone_selected = select_st(*cell)
