"""Every style of board passes, and every single bug fails its own criterion alone."""

from typing import Any

import pytest
from checking import (
    CONSTANTS,
    NO_DRIVERS,
    STYLES,
    assumed,
    check,
    check_class,
    edited,
    finding,
    marked,
    write,
)
from mutants import MUTANTS, WHILE_MOVING

THREE_BUGS = [
    ("grid", "-1 wraps", "no antidiagonal", "one symbol for both"),
    ("grid", "stones are mirrored", "a rival is selected", "no rows"),
    ("grid", "the mover is returned", "a rival is overwritten", "the old cell stays"),
    ("grid", "any stones make a line", "select_st has no bounds", "misere is ignored"),
    ("lifted", "two lists", "no columns", "any cell is free"),
    ("own_drivers", "no bounds", "any stone is selected", "lines start in the corner"),
]
# One twin for each criterion, in the last style that has one. `scripts/bench-marking --all` tries them all.
ONE_EACH = {broken: (style, bug) for style, bugs in MUTANTS.items() for bug, (broken, _, _) in bugs.items()}
LOOKED_INTO = [
    "grid+-1 wraps",
    "grid+a number is drawn",
    "grid+a rival is overwritten",
    "grid+a rival is selected",
    "grid+any stones make a line",
    "grid+no rows",
    "grid+nothing is selected",
    "grid+the loser is named",
    "grid+three functions",
    "lifted+empty cells make a line",
    "lifted+stones raises",
    "lifted+two lists",
]
CASES = list(
    dict.fromkeys([*ONE_EACH.values(), *(tuple(case.split("+")) for case in LOOKED_INTO), *THREE_BUGS])
)


@pytest.fixture(scope="module")
def reports(tmp_path_factory: pytest.TempPathFactory) -> dict[str, dict[str, Any]]:
    folder = tmp_path_factory.mktemp("class")
    write(folder / "constants.py", CONSTANTS)
    for style, *bugs in [*CASES, *((style,) for style in STYLES)]:
        source = edited(STYLES[style], *(MUTANTS[style][bug][1:] for bug in bugs)) + "\nMOVED = []\n"
        write(folder / "+".join([style, *bugs]) / "abs_board.py", source)
    return check_class(str(folder), "--games", "8", "--timeout", "300")


@pytest.mark.parametrize("style", STYLES)
def test_every_style_passes_every_criterion(reports: dict[str, Any], style: str) -> None:
    report = reports[style]
    assert (report["status"], report["verdict"], report["failure"]) == ("pass", "pass", None)
    assert (marked(report, "not-checked"), report["mark"], report["pending"]) == (NO_DRIVERS, 9, 1)


@pytest.mark.parametrize("case", CASES, ids="+".join)
def test_each_bug_fails_its_own_criterion_and_no_other(
    reports: dict[str, Any], case: tuple[str, ...]
) -> None:
    (style, *bugs), report = case, reports["+".join(case)]
    assert marked(report, "failed") == {name for bug in bugs for name in MUTANTS[style][bug][0].split()}
    is_optional = marked(report, "failed") <= {"larger", "misere"}
    assert report["verdict"] == ("pass" if is_optional else "fail")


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
    assert marked(stuck, "not-checked") == {*NO_DRIVERS, "moving", *WHILE_MOVING.split()}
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
    assert (unasked["verdict"], marked(unasked, "not-checked")) == ("pass", {*NO_DRIVERS, "misere"})


def test_a_seed_gives_the_same_report() -> None:
    file = write("abs_board.py", edited(STYLES["grid"], MUTANTS["grid"]["no rows"][1:]))
    assert check(file, "--seed", "5") == check(file, "--seed", "5") != check(file, "--seed", "6")
