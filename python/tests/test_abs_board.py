import importlib
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import pygame
import pytest

from abs_board import Stone, set_board_up

DRIVERS = Path(__file__).parent / "drivers"
BLUE, RED = (26, 133, 255), (212, 17, 89)
# X O X
# X O O
# O X .
NO_LINE = [(0, 0), (1, 0), (2, 0), (1, 1), (0, 1), (2, 1), (1, 2), (0, 2)]
OFF_BOARD = [
    (-1, 0),
    (0, -1),
    (-1, -1),
    (3, 0),
    (0, 3),
    (11, 0),
    (258, 2),
    (2**32 + 2, 2),
    (2, 2**64 + 2),
    (-(10**5000), 0),
]


def after(points: list[tuple[int, int]], *arguments: object, **options: object) -> Any:
    board = set_board_up(*arguments, **options)
    for point in points:
        board[2](*point)
    return board


def write_constants(text: str) -> None:
    Path("constants.py").write_text(text)
    importlib.invalidate_caches()


def rules_of(*arguments: object, **options: object) -> tuple[int, int, int, bool]:
    rules = set_board_up(*arguments, **options)[0].__self__.rules
    return rules.width, rules.stones, rules.line, rules.misere


def test_placements_leave_a_stone_selected_until_the_last() -> None:
    stones, _, move_st, _ = set_board_up()
    answers = [move_st(*point) for point in NO_LINE]
    assert answers == [(True, 1, False), (True, 0, False)] * 3 + [(True, 1, False), (False, 0, False)]
    assert {tuple(map(type, answer)) for answer in answers} == {(bool, int, bool)}
    assert sorted(stones()) == sorted(Stone(i, j, (BLUE, RED)[n % 2]) for n, (i, j) in enumerate(NO_LINE))
    assert stones()[0]._fields == ("x", "y", "color")


def test_cells_off_the_board_or_occupied_change_nothing() -> None:
    _, select_st, move_st, _ = after(NO_LINE[:1])
    for point in [*OFF_BOARD, (0, 0)]:
        assert move_st(*point) == (True, 1, False)
    stones, select_st, move_st, _ = after(NO_LINE)
    before = stones()
    assert [select_st(*point) for point in OFF_BOARD] == [False] * len(OFF_BOARD)
    assert select_st(0, 0) is True
    for point in [*OFF_BOARD, (0, 0), (1, 1)]:
        assert move_st(*point) == (True, 0, False)
    assert stones() == before


def test_only_the_movers_stones_are_selected_and_only_in_the_moving_phase() -> None:
    assert after(NO_LINE[:2])[1](0, 0) is False
    _, select_st, move_st, _ = after(NO_LINE)
    assert (select_st(1, 0), select_st(2, 2)) == (False, False)
    assert move_st(2, 2) == (False, 0, False)


def test_selecting_again_replaces_the_selection_and_a_refusal_keeps_it() -> None:
    stones, select_st, move_st, _ = after(NO_LINE)
    assert (select_st(0, 0), select_st(0, 1), select_st(1, 1)) == (True, True, False)
    assert len(stones()) == 8
    assert move_st(2, 2) == (False, 1, False)
    assert {Stone(0, 0, BLUE), Stone(2, 2, BLUE)} < set(stones())
    assert Stone(0, 1, BLUE) not in stones()


def test_a_sliding_stone_needs_somewhere_to_go_and_stays_within_reach() -> None:
    assert after(NO_LINE, movement="orthogonal")[1](0, 0) is False
    _, select_st, move_st, _ = after(NO_LINE[:6], 3, movement="orthogonal")
    assert select_st(0, 1)
    assert move_st(2, 2) == (True, 0, False)
    assert move_st(0, 2) == (False, 1, False)


def test_nothing_changes_after_the_end() -> None:
    stones, select_st, move_st, _ = after([(0, 0), (0, 1), (1, 0), (1, 1)])
    assert move_st(2, 0) == (False, 1, True)
    assert (select_st(0, 1), move_st(2, 1), move_st(-1, 9)) == (False, (False, 1, True), (False, 1, True))
    assert len(stones()) == 5


def test_a_player_who_cannot_move_loses(capsys: pytest.CaptureFixture[str]) -> None:
    ring = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 2), (0, 1)]
    _, _, move_st, draw_txt = after(ring, movement="orthogonal")
    assert move_st(1, 2) == (False, 0, True)
    draw_txt(True)
    assert capsys.readouterr().out.endswith("Player 1 (O) wins: the other player cannot move.\n")


def test_repetition_is_no_draw() -> None:
    _, select_st, move_st, _ = after(NO_LINE[:6], 3)
    for origin, target in [((0, 0), (2, 2)), ((1, 0), (0, 2)), ((2, 2), (0, 0)), ((0, 2), (1, 0))] * 5:
        assert select_st(*origin)
        assert move_st(*target)[2] is False


def test_with_no_moving_phase_a_full_board_ends_the_game(capsys: pytest.CaptureFixture[str]) -> None:
    _, _, move_st, draw_txt = after(NO_LINE, movement="none")
    assert move_st(2, 2) == (False, 1, True)
    draw_txt(True)
    assert capsys.readouterr().out.endswith("Nobody made a line.\n")


def test_games_are_independent_and_so_are_the_lists_of_stones() -> None:
    first, second = after([(0, 0)]), set_board_up()
    first[0]().clear()
    assert (len(first[0]()), second[0](), second[2](0, 0)) == (1, [], (True, 1, False))


def test_draw_txt_shows_coordinates_and_the_selection(capsys: pytest.CaptureFixture[str]) -> None:
    _, select_st, _, draw_txt = after(NO_LINE)
    select_st(2, 0)
    draw_txt()
    assert capsys.readouterr().out.splitlines() == [
        "",
        "   i =  0   1   2",
        "j = 0   X   O  [X]",
        "j = 1   X   O   O",
        "j = 2   O   X   .",
        "Player 0 (X) moves a stone.",
    ]


@pytest.mark.parametrize(("misere", "winner"), [(0, "Player 0 (X) wins"), (1, "Player 1 (O) wins")])
@pytest.mark.parametrize("end", [True, False])
def test_draw_txt_names_the_winner(
    misere: int, winner: str, end: bool, capsys: pytest.CaptureFixture[str]
) -> None:
    after([(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)], 4, 3, misere)[3](end=end)
    assert winner in capsys.readouterr().out


def test_defaults_follow_the_size() -> None:
    assert rules_of() == (3, 4, 3, False)
    assert rules_of(12, 5, 1) == (5, 12, 5, True)
    assert rules_of(size=11) == (11, 60, 11, False)
    assert rules_of(size=(5, 4)) == (5, 9, 4, False)
    assert rules_of(stones_per_player=6, size=6, line=4) == (6, 6, 4, False)


def test_constants_are_read_on_each_call_and_arguments_win() -> None:
    assert rules_of() == (3, 4, 3, False)
    write_constants("BSIZ = 5\nST_PLAYER = 6\nMISERE = True\nLINE = 4\nPLAYER_COLOR = {0: 'a', 1: 'b'}")
    assert rules_of() == (5, 6, 4, True)
    assert rules_of(7, misere=0, line=3) == (5, 7, 3, False)
    assert rules_of(size=4) == (4, 7, 4, True)
    assert rules_of(game="achi") == (3, 4, 3, False)
    assert [stone.color for stone in after(NO_LINE[:2])[0]()] == ["a", "b"]
    sys.modules["constants"].BSIZ = 6
    assert rules_of() == (6, 6, 4, True)


@pytest.mark.parametrize(
    ("text", "error", "reason"),
    [
        ("import not_installed", ModuleNotFoundError, "not_installed"),
        ("BSIZ = 'big'", ValueError, "constants.BSIZ"),
        ("PLAYER_COLOR = ['red']", ValueError, "PLAYER_COLOR"),
    ],
)
def test_broken_constants_are_not_passed_over(text: str, error: type[Exception], reason: str) -> None:
    write_constants(text)
    with pytest.raises(error, match=reason):
        set_board_up()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"stones_per_player": 5}, "no empty cell"),
        ({"stones_per_player": 2}, "fewer than a line needs"),
        ({"stones_per_player": -1}, "stones"),
        ({"stones_per_player": 10**30}, "stones"),
        ({"size": 12}, "3 to 11"),
        ({"line": 4}, "fits nowhere"),
        ({"movement": "fly"}, "king"),
        ({"size": 4, "centre": "locked"}, "no centre"),
        ({"endless": False}, "no draw"),
    ],
)
def test_impossible_rules_say_why(options: dict[str, object], reason: str) -> None:
    with pytest.raises(ValueError, match=reason):
        set_board_up(**options)


def test_a_text_driver_plays_a_game() -> None:
    shutil.copy(DRIVERS / "text_driver.py", ".")
    typed = [*NO_LINE[:3], (7, 7), (0, 0), *NO_LINE[3:], (1, 1), (0, 1), (-1, -1), (2, 2), (1, 0), (0, 1)]
    run = subprocess.run(
        [sys.executable, "text_driver.py"],
        input="".join(f"{i} {j}\n" for i, j in typed),
        capture_output=True,
        encoding="ascii",
        check=True,
    )
    assert run.stdout.endswith("Player 1 (O) wins.\nFinished.\n")


def test_a_pygame_driver_plays_a_game_by_clicks() -> None:
    shutil.copy(DRIVERS / "constants.py", ".")
    importlib.invalidate_caches()

    def pixel(i: int, j: int) -> tuple[int, int]:
        return 80 + 70 * i, 40 + 70 * j

    pygame.init()
    margin = (3, 3)
    clicks = [
        margin,
        *(pixel(*point) for point in [*NO_LINE, (0, 1)]),
        margin,
        pixel(2, 2),
        pixel(1, 0),
        pixel(0, 1),
    ]
    for position in clicks:
        pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=1))
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    try:
        driver = runpy.run_path(str(DRIVERS / "pygame_driver.py"))
        assert driver["end"] is True
        middle_row = [driver["screen"].get_at(pixel(i, 1))[:3] for i in range(3)]
        assert middle_row == [driver["PLAYER_COLOR"][1]] * 3
    finally:
        pygame.quit()


def test_a_students_own_board_leaves_oxo_whole() -> None:
    Path("abs_board.py").write_text("raise SystemExit('the student file ran')")
    program = "import oxo._native as n; b = n.Board(); b.move_st(0, 0); print(b.stones()[0].x)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "0\n"
