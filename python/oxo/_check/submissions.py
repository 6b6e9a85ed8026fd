"""Works out whose each file is, and which of a student's files is the board. Nothing here runs them."""

import ast
import os
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from oxo._check.report import Finding, UnassessableError, assumption, cut, obstacle
from oxo._check.tree import Node, Tree
from oxo._check.zips import LARGEST_FILE

_BOARD, _TEMPLATE = "abs_board.py", "abs_board_h.py"
_OTHER_FORMATS = (".rar", ".7z", ".tar", ".gz", ".tgz", ".ipynb")
_COURSE_FILES = re.compile(r"constants\.py|main.*\.py|abs_board_h\.py")
_SURELY_A_CLASS = 4
"""So many entries with a board are more than one student's variants."""


class Submission(NamedTuple):
    student: str
    file: str
    board: Path | Finding
    """Or else why there is none."""
    constants: Path | None = None
    notes: tuple[Finding, ...] = ()


class Finder:
    def __init__(self, tree: Tree, report: Path | None) -> None:
        """`report` is our own output, which may lie among the submissions from an earlier run."""
        self._tree, self._report = tree, report and os.path.realpath(report)
        self._ranks: dict[Path, int | None] = {}

    def find(self, arguments: list[str]) -> list[Submission]:
        found = [
            submission
            for argument in arguments
            for submission in self._split(
                Node(Path(argument), Path(argument)), argument, alone=len(arguments) == 1
            )
        ]
        names = Counter(submission.student for submission in found)
        return [one if names[one.student] == 1 else one._replace(student=one.file) for one in found]

    def _split(self, node: Node, argument: str, *, alone: bool) -> Iterator[Submission]:
        """One submission, or one for each entry if `node` is a class."""
        folder, entries = node, []
        with suppress(UnassessableError):
            while (
                folder.has_children and len(entries := self._entries(folder)) == 1 and entries[0].has_children
            ):
                if len(entries[0].shown.parts) > len(node.shown.parts) + 4:
                    break
                folder = entries[0]
        holders = sum(map(self._may_hold_board, entries))
        is_project = any(entry.path.name == _BOARD or entry.path.name.startswith("main") for entry in entries)
        if holders < (2 if alone and not is_project else _SURELY_A_CLASS):
            one = self._submission(node, [])
            yield one._replace(file=argument) if one.file == str(node.shown) else one
            return
        shared = [entry for entry in entries if entry.path.name == "constants.py"]
        for entry in entries:
            suffix = entry.path.suffix.lower()
            is_own = suffix in (".py", *_OTHER_FORMATS) and not _COURSE_FILES.fullmatch(entry.path.name)
            if entry.has_children or is_own:
                yield self._submission(entry, shared)

    def _may_hold_board(self, entry: Node) -> bool:
        return any(
            self._rank(file) is not None or (file.path.name == _BOARD and self._tree.damage(file))
            for file in self._tree.files(entry, [])
        )

    def _entries(self, folder: Node) -> list[Node]:
        return [
            entry for entry in self._tree.children(folder) if os.path.realpath(entry.path) != self._report
        ]

    def _submission(self, node: Node, shared: list[Node]) -> Submission:
        student, troubles = _student(node), list[UnassessableError]()
        files = list(self._tree.files(node, troubles))
        if damage := next(filter(None, map(self._tree.damage, files + shared)), None):
            return Submission(student, str(node.shown), damage.finding)
        ranked = sorted(
            (file for file in files if self._rank(file) is not None), key=lambda file: self._rank(file) or 0
        )
        boards = ranked or [file for file in files if file == node or file.path.name in (_BOARD, _TEMPLATE)]
        if not boards:
            other = next((file for file in files if file.path.suffix.lower() in _OTHER_FORMATS), None)
            why = obstacle("format", name=other.path.name) if other else obstacle("no-board")
            file = node.shown / _BOARD if os.path.isdir(node.path) else node.shown
            return Submission(student, str(file), troubles[0].finding if troubles else why)
        board, *others = boards
        if why_not := _unreadable(board.path):
            return Submission(student, str(board.shown), why_not)
        notes = []
        if board != node and board.shown != node.shown / _BOARD:
            notes.append(assumption("file", name=str(board.shown.relative_to(node.shown))))
        if others and ranked:
            names = ", ".join(str(other.shown.relative_to(node.shown)) for other in others)
            notes.append(assumption("others", names=cut(names)))
        own = [file.path for file in files if file.path.name == "constants.py"]
        nearest = sorted(own, key=lambda path: len(set(board.path.parents) - set(path.parents)))
        places = [
            board.path.with_name("constants.py"),
            *nearest,
            *(file.path for file in shared),
            Path("constants.py"),
        ]
        return Submission(
            student, str(board.shown), board.path, next(filter(os.path.isfile, places), None), tuple(notes)
        )

    def _rank(self, file: Node) -> int | None:
        """Lower for a likelier board.

        `None` for any other file, and for the course's template with nothing filled in.
        """
        if file.path not in self._ranks:
            name, source = file.path.name, b""
            if file.path.suffix.lower() == ".py" and not _unreadable(file.path):
                with suppress(OSError):
                    source = file.path.read_bytes()
            # A file saved as UTF-16 is still the board, though Python will not run it.
            source = source.replace(b"\0", b"")
            defines = re.search(rb"def +set_board_up\b" if name != _BOARD else rb"\bset_board_up\b", source)
            rank = {_BOARD: 0, _TEMPLATE: 1}.get(name, 2 if name.lower().startswith("abs_board") else 3)
            self._ranks[file.path] = rank if defines and not _is_blank(source) else None
        return self._ranks[file.path]


def _student(node: Node) -> str:
    name = node.shown if node.shown.name not in ("", "..") else node.path.resolve()
    if name.name in (_BOARD, _TEMPLATE):
        return name.parent.name or name.name
    # Moodle adds its own words to each student's name.
    return re.sub(r"_\d+_assignsubmission_.*", "", name.name if os.path.isdir(node.path) else name.stem)


def _unreadable(path: Path) -> Finding | None:
    try:
        if path.stat().st_size > LARGEST_FILE or not path.is_file():
            return obstacle("large")
        path.open("rb").close()
    except OSError as error:
        return obstacle("unreadable", error=str(error.strerror))
    return obstacle("format", name=path.name) if path.suffix.lower() in _OTHER_FORMATS else None


def _is_blank(source: bytes) -> bool:
    """Whether `move_st` is still only its heading."""
    with warnings.catch_warnings(), suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        warnings.simplefilter("ignore")
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef) and node.name == "move_st":
                return all(isinstance(line, ast.Pass | ast.Expr) for line in node.body)
    return False
