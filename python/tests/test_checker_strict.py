"""`--strict`, which fails what the other criteria tolerate."""

from pathlib import Path

import pytest
from checking import STYLES, check, check_class, edited, finding, marked, write

import abs_board
import oxo

CORRECT = (Path(__file__).parents[1] / "benches" / "plain_board.py").read_text()
PICK = "        picked = (i, j)\n"

TOLERATED = {
    "None for a bool": ("            return False\n", "            return None\n", "True or False"),
    "a selected stone vanishes": ("!= NO_PLAYER]", "!= NO_PLAYER and (i, j) != picked]", "selected stone"),
    "no second selection": (PICK, "        if picked:\n            return False\n" + PICK, "second stone"),
    "numbers for colours": ("PLAYER_COLOR[grid[i][j]]", "grid[i][j]", "the colours 0 and 1"),
    "a huge number": ("0 <= i < BSIZ and", "[0][i // 99 * (i > 0)] == 0 <= i < BSIZ and", "far off"),
    "a required parameter": (
        "stones_per_player: int = (BSIZ**2 - 1) // 2",
        "stones_per_player",
        "is called as",
    ),
}


def test_each_tolerance_becomes_a_failure() -> None:
    for name, (old, new, _) in TOLERATED.items():
        write(f"class/{name}/abs_board.py", edited(CORRECT, (old, new)))
    write("class/correct/abs_board.py", CORRECT)
    write("class/wrong/abs_board.py", edited(STYLES["grid"], ("0 <= i < BSIZ and 0", "i < BSIZ and 0")))
    reports = check_class("class", "--strict", "--games", "5")
    for name, (_, _, problem) in TOLERATED.items():
        assert (name, marked(reports[name], "failed"), reports[name]["verdict"]) == (name, {"strict"}, "fail")
        assert problem in finding(reports[name], "strict")["problem"]
    assert (reports["correct"]["verdict"], marked(reports["wrong"], "failed")) == ("pass", {"off-board"})


@pytest.mark.parametrize(
    "flags", ["--game teeko", "--size 4x3 --misere --movement king", "--game tic-tac-toe"]
)
def test_our_own_board_needs_no_tolerance(flags: str) -> None:
    report = check(abs_board.__file__, "--strict", "--games", "5", *flags.split())
    assert (report["status"], report["notes"], report["rules"]) == ("pass", [], str(oxo.Rules(flags)))


def test_rule_flags_may_fill_required_parameters() -> None:
    source = edited(
        CORRECT, ("stones_per_player: int = (BSIZ**2 - 1) // 2", "stones_per_player, BSIZ, mode=0")
    )
    assert check(write("abs_board.py", source), "--strict", "--size", "4", "--games", "5")["status"] == "pass"
