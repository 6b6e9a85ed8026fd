"""Zips as each system writes them, damaged ones, and those past a limit."""

import random
import unicodedata
from pathlib import Path

import pytest
from checking import STYLES, check_class, write, zipped

from oxo._check.submissions import Finder, Submission
from oxo._check.tree import Tree

GOOD = STYLES["grid"]


def found(archive: bytes) -> dict[str, Submission]:
    Path("scratch").mkdir(exist_ok=True)
    submissions = Finder(Tree(Path("scratch")), None).find([write("class.zip", archive)])
    return {submission.student: submission for submission in submissions}


def with_a_board(archive: bytes) -> set[str]:
    return {name for name, submission in found(archive).items() if isinstance(submission.board, Path)}


def test_a_zip_of_a_class_is_unpacked_within_limits_and_leaves_nothing(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    Path("scratch/deep").mkdir(parents=True)
    monkeypatch.setenv("TMPDIR", str(Path("scratch/deep").absolute()))
    files: dict[str, str | bytes] = {
        "climbs.zip": zipped({"../../../abs_board.py": GOOD, "/also.txt": ""}),
        "plain/abs_board.py": GOOD,
        "many.zip": zipped({f"{number}.txt": "" for number in range(20_001)}),
        "nested.zip": zipped({"a.zip": zipped({"b.zip": zipped({"abs_board.py": GOOD})})}),
        "broken.zip": b"PK\x03\x04",
    }
    reports = check_class(write("class.zip", zipped({f"PA1/{name}": data for name, data in files.items()})))
    assert {name for name, report in reports.items() if report["verdict"] == "pass"} == {"climbs", "plain"}
    for name, reason in {"many": "limit", "nested": "limit", "broken": "cannot be opened"}.items():
        assert reason in reports[name]["obstacle"]["problem"]
    assert sorted(path.name for path in Path().rglob("*")) == ["class.zip", "deep", "scratch"]


@pytest.mark.parametrize(
    "name",
    [
        "anna\\",
        "ANNA",
        "anna/abs_board.py/../..",
        "anna/" + "é" * 300 + ".txt",
        "anna/" + "a/" * 3000 + "deep.txt",
        'anna/why? "<this>" *|:\x07.txt',
        "anna/aux.py",
        "anna/dots.../notes. ",
    ],
    ids=range(8),
)
def test_no_name_spoils_a_class(name: str) -> None:
    archive = zipped({name: "", "anna\\abs_board.py": GOOD, "biel/abs_board.py": GOOD})
    assert with_a_board(archive) == {"anna", "biel"}


@pytest.mark.parametrize("spelled", [unicodedata.normalize("NFD", "Núria").encode(), "Núria".encode("cp850")])
def test_a_name_reads_as_its_system_wrote_it(spelled: bytes) -> None:
    stand_in = "Q" * len(spelled)
    archive = zipped({f"{stand_in}/abs_board.py": GOOD, "biel/abs_board.py": GOOD})
    assert with_a_board(archive.replace(stand_in.encode(), spelled)) == {"Núria", "biel"}


@pytest.mark.parametrize(
    ("lost", "left"),
    [
        ("anna/abs_board.py", {"biel", "carla"}),
        ("anna/constants.py", {"biel", "carla"}),
        ("anna/notes.txt", {"anna", "biel", "carla"}),
        ("carla.zip", {"anna", "biel"}),
    ],
)
def test_a_damaged_entry_spoils_only_its_student(lost: str, left: set[str]) -> None:
    files = dict.fromkeys(
        ["anna/abs_board.py", "anna/constants.py", "anna/notes.txt", "biel/abs_board.py"], GOOD
    )
    archive = bytearray(zipped(files | {"carla.zip": zipped({"abs_board.py": GOOD})}))
    archive[archive.index(lost.encode()) + len(lost) + 20] ^= 0xFF
    assert with_a_board(archive) == left
    for name in {"anna", "carla"} - left:
        assert found(archive)[name].board["problem"]["say"] == "board-obstacle-zip"


def test_random_damage_never_gives_a_board_that_was_not_handed_in() -> None:
    rng = random.Random(1)
    sound = zipped({"anna/abs_board.py": GOOD, "biel.py": GOOD, "carla.zip": zipped({"abs_board.py": GOOD})})
    counts = set()
    for _ in range(400):
        archive = bytearray(sound)
        for _ in range(rng.randint(1, 3)):
            # The directory at the end holds most of the fields.
            archive[-rng.randint(1, rng.choice([200, len(archive)]))] = rng.choice(
                [0, 1, 0xFF, rng.randrange(256)]
            )
        boards = [one.board for one in found(archive).values() if isinstance(one.board, Path)]
        assert all(board.read_bytes() == GOOD.encode() for board in boards)
        counts.add(len(boards))
    assert counts >= {0, 2, 3}
