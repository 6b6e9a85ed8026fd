import json
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

import pytest

import abs_board
import oxo

COMMAND = Path(sysconfig.get_path("scripts"), "oxo-check-board")
CORRECT = (Path(__file__).parents[1] / "benches" / "plain_board.py").read_text()
PICK = "        picked = (i, j)\n"
ON_BOARD = "0 <= i < BSIZ and 0 <= j < BSIZ"
ANSWER = "return in_hand > 0 and not over, player, over"
NO_MOVE = "if over or not (in_hand or picked):"


def submit(*edits: tuple[str, str], folder: str = ".") -> str:
    """Writes the correct board with these replacements."""
    source = CORRECT
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "abs_board.py").write_text(source)
    return str(Path(folder, "abs_board.py"))


def run(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([COMMAND, *arguments], capture_output=True, text=True, check=False)


def check(*arguments: str) -> dict[str, Any]:
    done = run("--json", *arguments)
    (report,) = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == ({"pass": 0, "fail": 1}[report["status"]], "")
    return report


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


def test_it_works_inside_a_students_folder_and_leaves_it_as_it_was() -> None:
    submit(("    player = 0\n", "    player = 0\n    print('debugging')\n"))
    Path("abs_board.py").write_bytes(
        b"\xef\xbb\xbf" + Path("abs_board.py").read_bytes().replace(b"\n", b"\r\n")
    )
    Path("constants.py").write_text("BSIZ = 4\nNO_PLAYER = -1\nPLAYER_COLOR = [[1, 2, 3], [4, 5, 6]]")
    for name in ("oxo", "random", "json"):
        Path(f"{name}.py").write_text("raise SystemExit(9)")
    before = set(Path().iterdir())
    report = check("abs_board.py")
    assert (report["status"], report["rules"]) == ("pass", "--size 4x4 --line 4 --stones 7 --movement jump")
    assert set(Path().iterdir()) == before


def test_a_board_for_modified_drivers_needs_rule_flags() -> None:
    file = submit(("stones_per_player: int = (BSIZ**2 - 1) // 2", "stones_per_player, BSIZ, mode=0"))
    assert "missing 2 required" in check(file)["failure"]["got"]
    assert check(file, "--size", "4")["status"] == "pass"


def test_one_bad_submission_does_not_stop_a_class() -> None:
    submit(folder="good")
    shutil.copy(Path(__file__).parent / "drivers" / "constants.py", "good")
    sources = {
        "syntax": "def (",
        "empty": "",
        "asks": "input()",
        "exits": "raise SystemExit",
        "dies": "import os; os._exit(3)",
        "shouts": "raise Exception('\\x1b[2J')",
    }
    for name, source in sources.items():
        Path(f"{name}.py").write_text(source)
    done = run(*(f"{name}.py" for name in sources), "absent.py", "good")
    assert (done.returncode, done.stderr) == (1, "")
    for words in (
        "SyntaxError",
        "no function",
        "EOFError",
        "SystemExit",
        "status 3",
        "\\x1b[2J",
        "cannot be read",
    ):
        assert words in done.stdout
    assert "PASS  good/abs_board.py" in done.stdout
    assert done.stdout.endswith("1 passed, 7 failed\n")


def test_an_endless_loop_is_reported_with_its_call() -> None:
    failure = check(
        submit(("            return True, player, False", "            while True: pass")), "--timeout", "2"
    )
    assert "time limit of 2 s" in failure["failure"]["problem"]
    assert failure["failure"]["calls"][1:] == ["move_st(-1, 0)"]


def test_a_seed_gives_the_same_report() -> None:
    file = submit(*FAULTS["None for a bool"][0])
    assert check(file, "--seed", "5") == check(file, "--seed", "5") != check(file, "--seed", "6")


@pytest.mark.parametrize(
    "flags", ["--size 12", "--size 3 --stones 9", "--movement fly", "--timeout nan", "--games 0"]
)
def test_bad_usage_is_status_2(flags: str) -> None:
    done = run(submit(), *flags.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert "error:" in done.stderr


def test_the_help_warns_that_it_runs_the_file() -> None:
    assert "RUNS each file" in run("--help").stdout
