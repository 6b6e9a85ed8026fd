"""Every style of board passes, and every single bug fails its own criterion alone."""

from typing import Any

import pytest
from checking import STYLES, assumed, check, check_class, edited, finding, marked, write

KINDS = ("row", "column", "diagonal", "antidiagonal")
ROWS, COLUMNS, DIAGONALS, ANTIDIAGONALS = (f"{kind}-placing {kind}-moving" for kind in KINDS)
WHILE_MOVING, WHILE_PLACING = (
    " ".join(f"{kind}-{phase}" for kind in KINDS) for phase in ("moving", "placing")
)

# For each style and bug: the criteria that it breaks, the text to replace, and the replacement.
MUTANTS = {
    "grid": {
        "three functions": ("starts", "move_st, draw_txt\n", "move_st\n"),
        "functions out of order": ("starts", "stones, select_st, move_st,", "stones, move_st, select_st,"),
        "rows are one list": (
            "placing",
            "[[NO_PLAYER] * BSIZ for _ in range(BSIZ)]",
            "[[NO_PLAYER] * BSIZ] * BSIZ",
        ),
        "stones are mirrored": ("placing", "Stone(i, j,", "Stone(j, i,"),
        "colours are swapped": ("placing", "COLOR[grid", "COLOR[1 - grid"),
        "a stone too many": ("placing", "in_hand > 0", "in_hand >= 0"),
        "a stone too few": ("placing", "2 * stones_per_player", "2 * stones_per_player - 1"),
        "nothing is stored": ("placing", "grid[i][j] = player", "pass"),
        "the turn never passes": ("turns", "player = 1 - player", "pass"),
        "no turn after a move": (
            "turns",
            "picked = None\n        player = 1 - player",
            "player, picked = player if picked else 1 - player, None",
        ),
        "the mover is returned": ("turns", "0, player, over", "0, 1 - player, over"),
        "players are 1 and 2": ("turns", "0, player, over", "0, player + 1, over"),
        "player 1 begins": ("turns", "player = 0", "player = 1"),
        "a rival is overwritten": ("occupied", "if grid[i][j] != NO_PLAYER:", "if grid[i][j] == player:"),
        "a refusal gives nothing": ("occupied", "return True, player, False  # taken", "return"),
        "a refusal loops": ("occupied", "return True, player, False  # taken", "while True: pass"),
        "a refusal costs a stone": (
            "occupied",
            "return True, player, False  #",
            "in_hand -= 1; return True, player, False  #",
        ),
        "-1 wraps": ("off-board", "0 <= i < BSIZ and 0 <= j < BSIZ", "i < BSIZ and j < BSIZ"),
        "the size is inside": ("off-board", "j < BSIZ\n", "j <= BSIZ\n"),
        "select_st has no bounds": ("off-board", "not inside(i, j) or ", ""),
        "a rival is selected": ("selecting", "grid[i][j] != player", "grid[i][j] == NO_PLAYER"),
        "nothing is selected": ("selecting", "return True\n", "return\n"),
        "the old cell stays": ("moving", "grid[picked[0]][picked[1]] = NO_PLAYER", "pass"),
        "it stays selected": (
            "moving",
            "return in_hand > 0,",
            "return in_hand > 0 or (MOVED.append(0) or len(MOVED) > 2 * stones_per_player),",
        ),
        "no rows": (ROWS, "or all(grid[k][j] == player for k in side)", ""),
        "no antidiagonal": (ANTIDIAGONALS, "or all(grid[k][BSIZ - 1 - k] == player for k in side)", ""),
        "no line by moving": (WHILE_MOVING, "over = end", "over = not picked and end"),
        "no line by placing": (WHILE_PLACING, "over = end", "over = picked and end"),
        "one kind in one phase": ("diagonal-moving", "or all(grid[k][k]", "or not picked and all(grid[k][k]"),
        "end is a function": ("false-end", "over = end(i, j)", "over = end"),
        "any stones make a line": ("false-end", "grid[i][k] == player", "grid[i][k] != NO_PLAYER"),
        "the last placement ends": ("false-end", "over = end(i, j)", "over = end(i, j) or not in_hand"),
        "only the turn is drawn": ("drawing", '"XO."[grid[i][j]]', '"."'),
        "one symbol for both": ("drawing", '"XO."', '"XX."'),
        "a row is not drawn": ("drawing", "for j in range(BSIZ):\n", "for j in range(BSIZ - 1):\n"),
        "the last drawing raises": ("drawing", '"wins!")', '"wins!" + 1)'),
        "a diagonal of 3": ("larger", "BSIZ - 1 - k", "2 - k"),
        "bounds of 3": ("larger", "0 <= i < BSIZ", "0 <= i < 3"),
        "misere is ignored": ("misere", "player if misere else 1 - player", "1 - player"),
        "misere is inverted": ("misere", "if misere else", "if not misere else"),
        "misere never ends": ("misere", "over = end", "over = not misere and end"),
    },
    "lifted": {
        "a syntax error": ("starts", "def linia():", "def linia()"),
        "two lists": ("placing", "iter(pedres)", "pedres[::2], pedres[1::2]"),
        "stones raises": ("placing", "iter(pedres)", "iter(pedras)"),
        "the turn never passes": ("turns", '= not estat["torn"]', "= 0"),
        "any cell is free": ("occupied", ' or tauler[j][i] != " "', ""),
        "-1 wraps": ("off-board", "min(i, j) < 0 or ", ""),
        "an empty cell is selected": (
            "selecting",
            'tauler[j][i] == "XO"[estat["torn"]]',
            'tauler[j][i] != "OX"[estat["torn"]]',
        ),
        "only the list is updated": (
            "moving",
            'tauler[estat["agafada"].y][estat["agafada"].x] = " "',
            "pass",
        ),
        "only the grid is updated": ("moving", 'pedres.remove(estat["agafada"])', "pass"),
        "no columns": (COLUMNS, "files + columnes", "files"),
        "the last row is missed": (ROWS, "for fila in tauler]", "for fila in tauler[:-1]]"),
        "empty cells make a line": ("false-end", 'candidata[0] != " " and ', ""),
        "the drawing is returned": ("drawing", 'print("\\n"', 'return ("\\n"'),
        "diagonals of 3": ("larger", "[k][k] for k in range(BSIZ)", "[k][k] for k in range(3)"),
        "misere is ignored": ("misere", '1 - estat["torn"] if MISERE', 'estat["torn"] if MISERE'),
    },
    "own_drivers": {
        "the turn is not returned": ("turns", "2 * b, jugadas % 2", "2 * b, 0"),
        "any cell is free": ("occupied", " and (x, y) not in fichas", ""),
        "no bounds": ("off-board", "dentro((x, y)) and ", ""),
        "any stone is selected": ("selecting", "fichas.get((x, y)) == jugadas % 2", "(x, y) in fichas"),
        "the old cell stays": ("moving", "fichas.pop(origen, None)", "pass"),
        "no diagonal": (DIAGONALS, "(1, 1), ", ""),
        "the line is not straight": (
            "false-end",
            "== jugador:",
            "== jugador or fichas.get((x + 1, y + 2)) == fichas.get((x + 2, y)) == jugador:",
        ),
        "only a counter is drawn": ("drawing", "fichas.get((x, y)), ", "None, "),
        "lines start in the corner": ("larger", "== jugador:", "== jugador and max(x, y) < 3:"),
        "the loser wins": ("misere", "hace línea y pierde.", "gana en el modo inverso."),
    },
    "chatty": {
        "stones are mirrored": ("placing", "k % BSIZ, k // BSIZ", "k // BSIZ, k % BSIZ"),
        "own stones are overwritten": (
            "occupied",
            "cells[j * BSIZ + i] is not None",
            "cells[j * BSIZ + i] == 1 - turn",
        ),
        "a column runs into the next row": (
            "off-board",
            "not (0 <= i < BSIZ and 0 <= j < BSIZ)",
            "not 0 <= j * BSIZ + i < len(cells)",
        ),
        "the stone stays held": ("moving", "cells[held], held = None, None", "held = None"),
        "no columns": (COLUMNS, "lines += [cells[k::BSIZ] for k in range(BSIZ)]", ""),
        "a bent line": (
            "false-end",
            "lines += [cells[k::BSIZ]",
            "lines += [cells[1 : BSIZ + 1]] + [cells[k::BSIZ]",
        ),
        "drawing raises": ("drawing", 'os.system("clear")', "os.clear()"),
        "the loser is congratulated": ("misere", "1 - turn if GAME_MODE", "turn if GAME_MODE"),
    },
    "methods": {
        "only one side is listed": ("placing", "for player in (0, 1)", "for player in (0,)"),
        "a refusal passes the turn": (
            "occupied",
            "self.sets[1]:\n",
            "self.sets[1]:\n            self.turn ^= (i, j) in CELLS\n",
        ),
        "a stone may stay where it is": (
            "occupied",
            "            return False, self.turn, False",
            "            mine.discard(self.origin)",
        ),
        "every cell is selected": ("selecting", "in self.sets[self.turn]\n", "in CELLS\n"),
        "moving raises": ("moving", "mine.discard(self.origin)", "self.origin and mine.pop(self.origin)"),
        "no antidiagonal": (ANTIDIAGONALS, "len(SIDE) - 1 - k", "len(SIDE) - k"),
        "the size is fixed": ("larger", "range(constants.BSIZ)", "range(min(constants.BSIZ, 3))"),
    },
}
THREE_BUGS = [
    ("grid", "-1 wraps", "no antidiagonal", "one symbol for both"),
    ("grid", "stones are mirrored", "a rival is selected", "no rows"),
    ("grid", "the mover is returned", "a rival is overwritten", "the old cell stays"),
    ("grid", "any stones make a line", "select_st has no bounds", "misere is ignored"),
    ("lifted", "two lists", "no columns", "any cell is free"),
    ("own_drivers", "no bounds", "any stone is selected", "lines start in the corner"),
]
CASES = [(style, bug) for style, bugs in MUTANTS.items() for bug in bugs] + THREE_BUGS


@pytest.fixture(scope="module")
def reports(tmp_path_factory: pytest.TempPathFactory) -> dict[str, dict[str, Any]]:
    folder = tmp_path_factory.mktemp("class")
    for style, *bugs in [*CASES, *((style,) for style in STYLES)]:
        source = edited(STYLES[style], *(MUTANTS[style][bug][1:] for bug in bugs)) + "\nMOVED = []\n"
        write(folder / "+".join([style, *bugs]) / "abs_board.py", source)
    return check_class(str(folder), "--games", "20", "--timeout", "300")


@pytest.mark.parametrize("style", STYLES)
def test_every_style_passes_every_criterion(reports: dict[str, Any], style: str) -> None:
    report = reports[style]
    assert (report["status"], report["verdict"], report["failure"]) == ("pass", "pass", None)
    assert len(marked(report, "passed")) == len(report["criteria"]) == 19


@pytest.mark.parametrize("case", CASES, ids="+".join)
def test_each_bug_fails_its_own_criterion_and_no_other(
    reports: dict[str, Any], case: tuple[str, ...]
) -> None:
    (style, *bugs), report = case, reports["+".join(case)]
    assert marked(report, "failed") == {name for bug in bugs for name in MUTANTS[style][bug][0].split()}
    assert (report["status"], report["verdict"]) == ("fail", "fail")


def test_what_was_assumed_is_said(reports: dict[str, Any]) -> None:
    assert reports["grid"]["notes"] == []
    for words in (
        "set_board_up(3, 4, 0)",
        "the colours 0 and 1",
        "returns stones, select_st, move_st, draw_txt, _, _",
    ):
        assert words in assumed(reports["own_drivers"])
    for words in ('"How large a board?" is "3"', "window", "ending the program"):
        assert words in assumed(reports["chatty"])
    assert "3 stones" in assumed(reports["methods"])
    assert [note["assumed"] for note in reports["lifted"]["notes"]] == [False]


@pytest.mark.parametrize(
    ("case", "criterion", "calls"),
    [
        ("grid+-1 wraps", "off-board", 1),
        ("grid+a rival is overwritten", "occupied", 2),
        ("grid+any stones make a line", "false-end", 3),
        ("grid+no rows", "row-placing", 5),
        ("grid+no rows", "row-moving", 10),
        ("grid+a rival is selected", "selecting", 9),
        ("lifted+empty cells make a line", "false-end", 1),
    ],
)
def test_a_failure_takes_the_fewest_calls(
    reports: dict[str, Any], case: str, criterion: str, calls: int
) -> None:
    assert len(finding(reports[case], criterion)["calls"]) - 1 == calls


def test_a_failure_shows_the_board_and_what_really_came_back(reports: dict[str, Any]) -> None:
    failure = reports["lifted+two lists"]["failure"]
    assert (failure["calls"][1:], failure["expected"], failure["got"]) == (["stones()"], "[]", "([], [])")
    failure = reports["grid+a rival is overwritten"]["failure"]
    assert (failure["board"].count("X"), failure["expected"], failure["got"]) == (
        1,
        "(True, 1, False)",
        "(True, 0, False)",
    )
    assert "(abs_board.py, line 16)" in reports["lifted+stones raises"]["failure"]["got"]


def test_what_a_bug_hides_is_not_checked_and_no_games_are_claimed(reports: dict[str, Any]) -> None:
    stuck = reports["grid+nothing is selected"]
    assert marked(stuck, "not-checked") == {"moving", *WHILE_MOVING.split()}
    assert '"Selecting"' in finding(stuck, "moving")["problem"]
    assert (reports["grid+three functions"]["games"], marked(reports["grid+three functions"], "passed")) == (
        0,
        set(),
    )


NO_SWITCH = [
    (", misere=False", ""),
    ("player if misere else 1 - player", "1 - player"),
    ("Misère is", "It has"),
]
SILENT = ('print("XO"[1 - player], "wins!")', 'print("Game over")')


def test_misere_is_never_passed_unseen() -> None:
    write("class/none/abs_board.py", edited(STYLES["grid"], *NO_SWITCH))
    write("class/silent/abs_board.py", edited(STYLES["grid"], *NO_SWITCH, SILENT))
    write("class/unused/abs_board.py", edited(STYLES["grid"], NO_SWITCH[1], SILENT))
    write("class/right/abs_board.py", STYLES["grid"])
    verdicts = {name: report["verdict"] for name, report in check_class("class", "--misere").items()}
    assert verdicts == {"none": "fail", "silent": "not-assessed", "unused": "not-assessed", "right": "pass"}
    unasked = check("class/none")
    assert (unasked["verdict"], marked(unasked, "not-checked")) == ("pass", {"misere"})


def test_a_seed_gives_the_same_report() -> None:
    file = write("abs_board.py", edited(STYLES["grid"], MUTANTS["grid"]["no rows"][1:]))
    assert check(file, "--seed", "5") == check(file, "--seed", "5") != check(file, "--seed", "6")
