"""Submissions as they are handed in, and what the checker prints and saves for a class."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from checking import (
    COMMAND,
    DRIVERS,
    NO_DRIVERS,
    STYLES,
    assumed,
    check,
    check_class,
    edited,
    marked,
    run,
    write,
    zipped,
)

import abs_board
import oxo
from oxo import _check

LOCALE = Path(__file__).parents[2] / "crates/oxo-text/locales/en"
GOOD = STYLES["grid"]
WRAPS = edited(GOOD, ("0 <= i < BSIZ and 0 <= j < BSIZ", "i < BSIZ and j < BSIZ"))
TEMPLATE = (
    "def set_board_up():\n    def move_st(i, j):\n        'To do.'\n        pass\n    return (move_st,) * 4\n"
)
CONSTANTS = "BSIZ = 3\nNO_PLAYER = -1\nPLAYER_COLOR = [[1, 2, 3], [4, 5, 6]]\n"
HEADING = "stones_per_player=4, misere=False"
ANSWER = "return in_hand > 0, player, over"


def test_the_board_is_found_wherever_it_was_handed_in() -> None:
    write("class/anna_81_assignsubmission_file/abs_board_h.py", GOOD)
    write("class/biel/abs_board_h.py", TEMPLATE)
    write("class/biel/pràctica 1/tauler.py", GOOD)
    write(
        "class/carla.zip",
        zipped({"p1\\src\\abs_board.py": GOOD, "__MACOSX/._abs_board.py": "def set_board_up("}),
    )
    write("class/dani/entrega.ZIP", zipped({"abs_board.py": GOOD, "old/abs_board.py": WRAPS}))
    write("class/èric.py", b"\xef\xbb\xbf" + GOOD.replace("\n", "\r\n").encode())
    write("class/constants.py", CONSTANTS)
    write("class/statement.pdf", "")
    reports = check_class("class", "--size", "3", "--games", "1")
    assert {
        name: (report["verdict"], Path(report["file"]).as_posix()) for name, report in reports.items()
    } == {
        "anna": ("pass", "class/anna_81_assignsubmission_file/abs_board_h.py"),
        "biel": ("pass", "class/biel/pràctica 1/tauler.py"),
        "carla": ("pass", "class/carla.zip/p1/src/abs_board.py"),
        "dani": ("pass", "class/dani/entrega.ZIP/abs_board.py"),
        "èric": ("pass", "class/èric.py"),
    }
    assert "abs_board_h.py" in assumed(reports["anna"])
    assert "old" in assumed(reports["dani"])


UNDRIVABLE = {
    "library": ("import not_installed\n" + GOOD, "not_installed"),
    "constant": (edited(GOOD, ("import BSIZ", "import COLORES, BSIZ")), "constant"),
    "password": ("while input('Password?') != 'a b': pass\n" + GOOD, "Password?"),
    "menu": ("import pygame\nwhile pygame.event.wait().type != pygame.KEYDOWN: pass\n" + GOOD, "window"),
    "needs more": (edited(GOOD, ("def move_st(i, j)", "def move_st(i, j, who)")), "move_st(i, j, who)"),
    "needs a screen": (
        edited(GOOD, (HEADING, "screen, " + HEADING), ("    player = 0\n", "    player = screen.first\n")),
        "screen",
    ),
    "asks again": (
        edited(GOOD, ("return True, player, False  # taken", "return move_st(*input('Again? ').split())")),
        "keyboard",
    ),
    "dies": ("import os; os._exit(3)\n" + GOOD, "status 3"),
    "empty": ("", "no function"),
}


def test_what_cannot_be_driven_is_not_assessed_and_never_wrong() -> None:
    for name, (source, _) in UNDRIVABLE.items():
        write(f"class/{name}/abs_board.py", source)
    write("class/rar/work.rar", "")
    write("class/nothing/report.pdf", "")
    reports = check_class("class", "absent.py")
    reasons = {name: reason for name, (_, reason) in UNDRIVABLE.items()}
    for name, reason in (
        reasons | {"rar": "work.rar", "nothing": "no Python", "absent": "cannot be read"}
    ).items():
        report = reports[name]
        assert (report["status"], report["verdict"], marked(report, "failed")) == (
            "fail",
            "not-assessed",
            set(),
        ), name
        assert reason in report["failure"]["problem"]
        assert report["obstacle"]["advice"]


def test_a_board_that_waits_for_ever_runs_out_of_time() -> None:
    report = check(write("abs_board.py", "import threading\nthreading.Event().wait()"), "--timeout", "0.5")
    assert (report["verdict"], report["failure"]["problem"]) == (
        "not-assessed",
        "the time limit of 0.5 s ran out",
    )


@pytest.mark.parametrize("body", ["while True: pass", "while True: print('x' * 99)"])
def test_a_board_that_never_stops_fails(body: str) -> None:
    report = check(write("abs_board.py", f"def set_board_up():\n    {body}"), "--timeout", "4")
    assert (marked(report, "failed"), "never stops" in report["failure"]["problem"]) == ({"starts"}, True)


def test_of_several_boards_the_assignment_is_marked_and_the_table_says_so() -> None:
    write("class/anna/adjacent.py", edited(GOOD, ("grid[i][j] != player", "grid[i][j] != player or i == j")))
    write("class/anna/standard.py", GOOD)
    write("class/anna/constants.py", CONSTANTS)
    write("class/biel/abs_board.py", edited(GOOD, ("stones_per_player=4", "stones_per_player=7")))
    write("class/biel/main_txt.py", DRIVERS["main_txt.py"])
    lines = run("class", "--games", "5").stdout.splitlines()
    assert [line.split()[0] for line in lines[1:6]] == ["PASS", "!", "NOT", "!", "!"]
    assert "standard.py, and not adjacent.py" in lines[2]
    assert "4x4" in lines[4]
    assert "no constants.py" in lines[5]


def test_a_rubric_can_require_what_is_optional() -> None:
    file = write("abs_board.py", edited(GOOD, ("BSIZ - 1 - k", "2 - k")))
    default = run("--print-rubric").stdout
    report = check(file, "--games", "1", "--rubric", write("default.toml", default))
    assert (report["verdict"], marked(report, "failed"), report["mark"]) == ("pass", {"larger"}, 8.5)
    rubric = write("own.toml", "optional = []\n[weights]\ntext-driver = 0\npygame-driver = 0\nlarger = 15")
    report = check(file, "--games", "1", "--rubric", rubric)
    assert (report["verdict"], report["mark"], report["pending"]) == ("fail", 8.5, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_link_that_loops_and_a_name_too_long_spoil_nothing() -> None:
    for name in ("anna", "biel"):
        write(f"class/{name}/abs_board.py", GOOD)
    os.symlink("loop.py", "class/loop.py")
    verdicts = {name: report["verdict"] for name, report in check_class("class", "--games", "1").items()}
    assert verdicts == {"anna": "pass", "biel": "pass", "loop": "not-assessed"}
    assert check("a" * 300)["verdict"] == "not-assessed"


@pytest.mark.skipif(sys.platform != "win32", reason="other systems' shells do it")
def test_a_wildcard_is_expanded() -> None:
    for name in ("anna", "biel"):
        write(f"[class]/{name}.py", "")
    assert list(check_class("[class]/*.py")) == ["anna", "biel"]


def test_the_marks_are_saved_though_nobody_reads_the_output() -> None:
    command = [COMMAND, write("abs_board.py", GOOD), "--games", "1", "--csv", "marks.csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as checker:
        checker.stdout.close()
    assert (checker.returncode, Path("marks.csv").exists()) == (0, True)


def test_boards_for_changed_drivers_pass() -> None:
    named = edited(
        GOOD,
        (HEADING, "mida, fitxes, mode"),
        ("    grid =", "    BSIZ, misere = mida, mode == 2\n    grid ="),
    )
    write("class/named/abs_board.py", edited(named, ("2 * stones_per_player", "2 * fitxes")))
    write("class/program/abs_board.py", GOOD + "i, j = input('Where? ').split()\n")
    write(
        "class/bot/abs_board.py",
        edited(GOOD, (HEADING, "bot, " + HEADING), ("1 - player\n", "0 if bot else 1 - player\n")),
    )
    write(
        "class/longer/abs_board.py",
        edited(GOOD, (ANSWER, ANSWER + ", 'winner'"), ("end=False", "end=False, size=3")),
    )
    write("class/longer/play.py", "from abs_board import *\nheld, who, over, winner = move_st(0, 0)")
    write("class/asks/abs_board.py", GOOD)
    write(
        "class/asks/constants.py",
        CONSTANTS + "while (BSIZ := int(input('3, 5 or 7? '))) not in (3, 5, 7): pass",
    )
    write("class/helper/abs_board.py", "from logic.game import set_board_up")
    write(
        "class/helper/logic/game.py",
        edited(
            GOOD,
            ("    grid = [[NO_PLAYER] * BSIZ for _ in range(BSIZ)]\n", ""),
            ("Stone = ", "grid = [[NO_PLAYER] * BSIZ for _ in range(BSIZ)]\nStone = "),
        ),
    )
    for name, report in check_class("class", "--games", "1").items():
        assert (name, marked(report, "failed"), marked(report, "not-checked")) == (name, set(), NO_DRIVERS)


def test_the_teachers_constants_come_first_and_the_students_fill_in() -> None:
    write("anna/abs_board.py", edited(GOOD, ("import BSIZ", "import OWN, BSIZ")))
    write("anna/constants.py", "BSIZ = 5\nOWN = 1\nraise SystemExit")
    report = check("anna", "--constants", write("given.py", CONSTANTS.replace("3\n", "4\n", 1)))
    assert (report["verdict"], report["rules"]) == ("pass", "--size 4x4 --line 4 --stones 4 --movement jump")


@pytest.mark.parametrize(
    "flags", ["--game teeko", "--game infinite", "--size 4x3 --misere --movement king", "--game tic-tac-toe"]
)
def test_our_own_board_passes_under_any_rules(flags: str) -> None:
    report = check(abs_board.__file__, "--games", "10", *flags.split())
    assert (report["verdict"], report["notes"], report["rules"]) == ("pass", [], str(oxo.Rules(flags)))


def test_a_line_is_as_long_as_the_board_has_it_unless_a_flag_says() -> None:
    file = write("abs_board.py", STYLES["own_drivers"])
    report = check(file, "--size", "4", "--games", "5")
    assert (report["verdict"], "a line is 3 stones" in assumed(report)) == ("pass", True)
    assert check(file, "--size", "4", "--line", "4", "--games", "5")["status"] == "fail"


def test_it_works_inside_a_students_folder_and_leaves_it_as_it_was() -> None:
    write(
        "abs_board.py",
        edited(GOOD, ("    player = 0\n", "    player = int(open('first').read())\n    open('log', 'w')\n")),
    )
    write("first", "0")
    write("constants.py", CONSTANTS.replace("3\n", "4\n", 1))
    for name in ("oxo", "random", "json"):
        write(f"{name}.py", "raise SystemExit(9)")
    before = set(Path().iterdir())
    assert check("abs_board.py")["rules"] == "--size 4x4 --line 4 --stones 4 --movement jump"
    assert set(Path().iterdir()) == before


def test_a_class_gets_a_line_each_a_csv_file_and_pages() -> None:
    # Windows allows no angle brackets in a name.
    nuria = ";b;Núria;" if sys.platform == "win32" else "<b>Núria;"
    write("class/=1+1/abs_board.py", STYLES["lifted"])
    write(f"class/{nuria}/abs_board.py", WRAPS)
    write("class/index/abs_board.py", "def set_board_up(): raise Exception('\\x1b[2J<script>')")
    write("class/007/notes.txt", "")
    write("class/constants.py", CONSTANTS + "ST_PLAYER, MISERE = 4, False")
    done = run("class", "--csv", "marks.csv", "--report", "class/pages")
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.splitlines()[:5] == [
        "Result        Student    Mark   By hand  Passed",
        "NOT ASSESSED  007               10.00    -       no Python file defines set_board_up",
        f"FAIL          {nuria}   8.50   1.00    19/22   failed: Refusing off the board",
        "PASS          =1+1        9.00   1.00    20/22   not checked: The text driver; The Pygame driver",
        "FAIL          index       0.00   9.50    0/22    failed: Starts",
    ]
    assert done.stdout.endswith("1 passed, 2 failed, 1 not assessed\n")
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        rows = {row["Student"]: row for row in csv.DictReader(file)}
    assert list(rows) == ["'007", nuria, "'=1+1", "index"]
    assert [rows[nuria][name] for name in ("Mark", "Failed", "Turns", "Refusing off the board")] == [
        "8.50",
        "1",
        "passed",
        "failed",
    ]
    pages = {page.name: page.read_text("utf-8") for page in Path("class/pages").iterdir()}
    assert set(re.findall(r'href="(.*?)"', pages.pop("index.html"))) == set(pages)
    assert "move_st(-1, 0)" in pages["b-núria.html"]
    assert not any(re.search("<b>|<script|\x1b|http", page) for page in pages.values())

    again = run("class", "--notes", "--lang", "ca", "--csv", "marks.csv", "--report", "class/pages").stdout
    for words in (
        "Rebutjar fora del tauler: move_st ha acceptat",
        "Observació",
        "\\u{1b}[2J",
        "no avaluats: 1",
    ):
        assert words in again
    assert Path("marks.csv").read_bytes().startswith('\ufeff"Estudiant";"Id de participant";"Nota";'.encode())


def test_a_file_that_cannot_be_saved_is_an_error_and_the_other_is_saved() -> None:
    done = run(write("abs_board.py", GOOD), "--games", "1", "--csv", "no/marks.csv", "--report", "pages")
    assert (done.returncode, done.stdout.split()[0], Path("pages/index.html").exists()) == (1, "PASS", True)
    assert f"Cannot write {Path('no/marks.csv')}" in done.stderr


def test_every_message_that_the_checker_names_exists() -> None:
    source = "\n".join(file.read_text("utf-8") for file in Path(_check.__file__).parent.rglob("*.py"))
    makers = {
        r"words\(": [""],
        r"(?:obstacle|UnassessableError)\(": ["board-obstacle-", "board-help-"],
        r"(?:assume|assumption)\(": ["board-assumed-"],
        r"(?:unchecked|waived)\([\w\".]+, ": ["board-unchecked-"],
        r"_fault\([\w\"-]+, ": ["board-fault-"],
        r"_seen\(": ["board-note-"],
        r"_refuse\(": ["mark-blocked-"],
    }
    ids = {
        start + name
        for maker, starts in makers.items()
        for name in re.findall(maker + r'\s*"([\w-]+)"', source)
        for start in starts
    }
    assert len(ids) > 70
    messages = "".join(file.read_text("utf-8") for file in LOCALE.glob("marks*.ftl"))
    assert ids - set(re.findall(r"^([\w-]+) =", messages, re.MULTILINE)) == set()


@pytest.mark.parametrize(
    "flags",
    [
        "--size 12",
        "--game rota",
        "--size 3 --stones 9",
        "--movement fly",
        "--timeout nan",
        "--games 0",
        "--lang eo",
        "--constants no.py",
        "--rubric no.toml",
        "--separator x",
    ],
)
def test_bad_usage_is_status_2(flags: str) -> None:
    done = run("abs_board.py", *flags.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert "error:" in done.stderr
