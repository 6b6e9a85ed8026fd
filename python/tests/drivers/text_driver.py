"""A text driver that uses the board the way the course's does."""

from abs_board import set_board_up

stones, select_st, move_st, draw_txt = set_board_up()
stone_selected, end = True, False
draw_txt(False)
while not end:
    while not stone_selected:
        stone_selected = select_st(*map(int, input("Stone: ").split()))
        draw_txt(end)
    while stone_selected and not end:
        stone_selected, player, end = move_st(*map(int, input("To: ").split()))
        draw_txt(end)
print("Finished.")
