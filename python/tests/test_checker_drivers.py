"""The students' own drivers: every style passes, and every single bug fails its own criterion alone."""

from typing import Any

import pytest
from checking import CONSTANTS, DRIVERS, STYLES, check_class, edited, finding, marked, write

SILENT = edited(STYLES["grid"], ('print("XO"[player if misere else 1 - player], "wins!")', "pass"))
ASK = ('*map(int, input("Stone: ").split())', '*map(int, input("To: ").split())')
FINISHED = 'print("Finished.")'
LABEL = "    pygame.display.flip()\n"


def asking(expression: str) -> list[tuple[str, str]]:
    return [(old, expression) for old in ASK]


def labelled(number: str) -> list[tuple[str, str]]:
    label = f'pygame.font.SysFont("Arial", 20).render(f"Guanya el jugador {{{number}}}", True, BLACK)'
    return [(LABEL, f"    if end:\n        screen.blit({label}, (0, 0))\n{LABEL}")]


MODE = [
    ("stones, select", 'mode = input("Mode (1 misere, 2 normal): ")\nstones, select'),
    (FINISHED, 'print("Gana", "XO"[player if mode == "1" else 1 - player])'),
]
# For each: the criterion that it fails, and the edits to the course's driver.
TEXT: dict[str, tuple[str, list[tuple[str, str]]]] = {
    "course": ("", []),
    "commas from 1": ("", asking('*(int(k) - 1 for k in input("Fila,columna: ").split(","))')),
    "two questions": ("", asking('int(input("Column: ")), int(input("Row: "))')),
    "numbered cells": ("", asking('*divmod(int(input("Cell: ")) - 1, 3)')),
    "a mode and a winner": ("", MODE),
    "plays again": ("", [(FINISHED, 'while input("Again? ") not in ("y", "n"): pass')]),
    "a syntax error": ("text-driver", [(FINISHED, FINISHED[:-1])]),
    "a wrong name": ("text-driver", [("draw_txt(False)", "draw_text(False)")]),
    "moving raises": ("text-driver", [("= select_st(", "= select(")]),
    "the end raises": ("text-driver", [(FINISHED, "print(winner)")]),
    "it stops after placing": ("text-driver", [("while not end:", "if not end:")]),
    "it never ends": ("text-driver", [("player, end = ", "player, _ = ")]),
    "it loops": ("text-driver", [("draw_txt(False)", "while True: print('x' * 999)")]),
    "the loser wins": ("winner", [(FINISHED, 'print("Guanya", "XO"[player])')]),
    "X always wins": ("winner", [(FINISHED, 'print("Guanya X")')]),
}
PYGAME: dict[str, tuple[str, list[tuple[str, str]]]] = {
    "a label": ("", labelled("2 - player")),
    "painting raises": ("pygame-driver", [("paint_stone(*stone)", "paint_stone(stone)")]),
    "the loser is shown": ("winner", labelled("1 + player")),
}
UNDRIVABLE = asking('*(lambda cell: (ord(cell[0]) - 97, int(cell[1:]) - 1))(input("Square, as b2: "))')


@pytest.fixture(scope="module")
def reports(tmp_path_factory: pytest.TempPathFactory) -> dict[str, dict[str, Any]]:
    folder = tmp_path_factory.mktemp("class")
    write(folder / "constants.py", CONSTANTS)
    for file, cases in (("main_txt.py", TEXT | {"letters": ("", UNDRIVABLE)}), ("main_gui.py", PYGAME)):
        for name, (_, edits) in cases.items():
            write(folder / name / "abs_board.py", SILENT)
            write(folder / name / file, edited(DRIVERS[file], *edits))
    return check_class(str(folder), "--games", "2", "--size", "3", "--timeout", "300")


@pytest.mark.parametrize("name", [*TEXT, *PYGAME])
def test_a_driver_fails_only_its_own_criterion(reports: dict[str, Any], name: str) -> None:
    report, (broken, _) = reports[name], (TEXT | PYGAME)[name]
    assert (marked(report, "failed"), report["verdict"]) == (
        set(broken.split()),
        "fail" if broken else "pass",
    )
    assert {"text-driver" if name in TEXT else "pygame-driver", "winner"} - {broken} <= marked(
        report, "passed"
    )


def test_a_failure_shows_the_error_and_what_was_typed(reports: dict[str, Any]) -> None:
    failure = finding(reports["moving raises"], "text-driver")
    assert (failure["calls"][0], len(failure["calls"])) == ("python main_txt.py", 9)
    assert "(main_txt.py, line 10)" in failure["got"]


def test_a_dialogue_that_cannot_be_followed_neither_passes_nor_fails(reports: dict[str, Any]) -> None:
    assert (reports["letters"]["verdict"], marked(reports["letters"], "failed")) == ("not-assessed", set())
