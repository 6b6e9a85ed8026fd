"""`--strict`, which holds a board to the very answers of ours."""

from pathlib import Path
from typing import Any

import checking
import pytest

import abs_board
import oxo

CORRECT = (Path(__file__).parents[1] / "benches" / "plain_board.py").read_text()
PICK = "        picked = (i, j)\n"
ON_BOARD = "0 <= i < BSIZ and 0 <= j < BSIZ"
ANSWER = "return in_hand > 0 and not over, player, over"
NO_MOVE = "if over or not (in_hand or picked):"


def submit(*edits: tuple[str, str]) -> str:
    """Writes the correct board with these replacements."""
    return checking.write("abs_board.py", checking.edited(CORRECT, *edits))


def check(*arguments: str) -> dict[str, Any]:
    return checking.check("--strict", *arguments)


@pytest.mark.parametrize("flags", ["", "--size 4", "--stones 3"])
def test_a_correct_board_passes_with_no_notes(flags: str) -> None:
    report = check(submit(), *flags.split())
    assert (report["status"], report["notes"]) == ("pass", [])
    assert report["games"] > 60


@pytest.mark.parametrize(
    "flags", ["--game teeko", "--size 4x3 --misere --movement king", "--game tic-tac-toe"]
)
def test_rule_flags_reach_a_board_that_takes_them(flags: str) -> None:
    report = check(abs_board.__file__, *flags.split())
    assert (report["status"], report["notes"], report["rules"]) == ("pass", [], str(oxo.Rules(flags)))


FAULTS = {
    "None for a bool": ([("            return False\n", "            return None\n")], "True or False", 9),
    "a function for a bool": ([(ANSWER, "return in_hand > 0, player, has_line")], "`end` must be", 1),
    "negative coordinates wrap": ([(ON_BOARD, "-BSIZ <= i < BSIZ and -BSIZ <= j < BSIZ")], "must refuse", 1),
    "no bounds at all": ([(ON_BOARD, "i >= 0 and j >= 0")], "raised", 1),
    "the last placement selects": ([(ANSWER, "return not over, player, over")], "left a stone selected", 8),
    "a selected stone vanishes": (
        [("!= NO_PLAYER]", "!= NO_PLAYER and (i, j) != picked]")],
        "not the board",
        10,
    ),
    "a second selection corrupts": (
        [
            ("nonlocal picked\n", "nonlocal picked, in_hand\n"),
            (PICK, "        in_hand += bool(picked)\n" + PICK),
        ],
        "left a stone selected",
        11,
    ),
    "a player number as color": ([("PLAYER_COLOR[grid[i][j]]", "grid[i][j]")], "PLAYER_COLOR[player]", 2),
    "a fourth item": ([('"color"))', '"color", "id"), defaults=[0])')], "Stone(x, y, color)", 2),
    "lines only while placing": (
        [("over = has_line", "over = in_hand > 0 and has_line")],
        "missed the end",
        8,
    ),
    "draw_txt is silent": ([("print(*", "max(*")], "printed nothing", 1),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_caught_in_the_fewest_calls(fault: str) -> None:
    edits, problem, fewest = FAULTS[fault]
    report = check(submit(*edits))
    failure = report["failure"]
    assert not [note for note in report["notes"] if failure["problem"] in note["problem"]]
    assert problem in failure["problem"]
    assert len(failure["calls"]) - 1 == fewest


def test_a_line_missed_only_on_a_large_board_is_caught() -> None:
    file = submit(("i + j == BSIZ - 1 and", "i + j == 2 and"))
    assert check(file)["status"] == "pass"
    failure = check(file, "--size", "7", "--games", "1")["failure"]
    assert (failure["expected"], failure["got"], len(failure["calls"])) == (
        "(False, 1, True)",
        "(True, 1, False)",
        14,
    )


@pytest.mark.parametrize(
    ("edit", "note"),
    [
        ((NO_MOVE, "if not (in_hand or picked):"), "after the end"),
        (
            ("return False, player, over", "return (False, player, over) if over else None"),
            "nothing selected",
        ),
        (
            (ANSWER, "return (None, None, True) if over else (in_hand > 0, player, False)"),
            "once `end` is true",
        ),
        (("over or in_hand or not", "over or not"), "being placed"),
        (("    grid = [[NO_PLAYER] * BSIZ for _ in range(BSIZ)]", "    grid = GRID"), "share their state"),
        (("= (BSIZ**2 - 1) // 2", "= 3"), "3 stones"),
    ],
)
def test_what_the_drivers_never_see_is_a_note(edit: tuple[str, str], note: str) -> None:
    report = check(submit(edit, ("Stone = ", "GRID = [[NO_PLAYER] * BSIZ for _ in range(BSIZ)]\nStone = ")))
    assert report["status"] == "pass"
    assert any(note in found["problem"] for found in report["notes"])


def test_a_board_for_modified_drivers_needs_rule_flags() -> None:
    file = submit(("stones_per_player: int = (BSIZ**2 - 1) // 2", "stones_per_player, BSIZ, mode=0"))
    assert "missing 2 required" in check(file)["failure"]["got"]
    assert check(file, "--size", "4")["status"] == "pass"


def test_an_endless_loop_is_reported_with_its_call() -> None:
    failure = check(
        submit(("            return True, player, False", "            while True: pass")), "--timeout", "2"
    )
    assert "time limit of 2 s" in failure["failure"]["problem"]
    assert failure["failure"]["calls"][1:] == ["move_st(-1, 0)"]


def test_a_seed_gives_the_same_report() -> None:
    file = submit(*FAULTS["None for a bool"][0])
    assert check(file, "--seed", "5") == check(file, "--seed", "5") != check(file, "--seed", "6")
