"""The board of the course's text and Pygame drivers.

>>> stones, select_st, move_st, draw_txt = set_board_up()
>>> move_st(1, 1)
(True, 1, False)
"""

from oxo._native import set_board_up
from oxo._stone import Stone

__all__ = ["Stone", "set_board_up"]
