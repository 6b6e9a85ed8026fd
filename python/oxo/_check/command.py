"""The command line. The marking framework in Rust does the rest."""

import argparse
import errno
import glob
import io
import json
import os
import signal
import site
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

import oxo
from oxo._check.board_rules import course_rules
from oxo._check.subject import RULE_KEYWORDS
from oxo._flags import add_rule_flags, number, rule_options
from oxo._native import Rules, board_rubric, mark_boards

_DESCRIPTION = """\
Plays games on each student's board as the course's drivers would, and marks
each thing that the assignment asks as passed, failed or not checked.

Each board runs confined, in a copy of its own: it cannot read or change your
files or another student's, or open a connection.

The rules are those of each board's constants.py, unless flags give others.
Exit status: 0 if every board passes, 1 if one fails or is not assessed,
2 for bad usage."""

_EXAMPLES = """\
examples:
  oxo-check-board abs_board.py
  oxo-check-board submissions --csv marks.csv --report feedback --lang ca"""

# Only other rule flags than these bring an ending that is no row, column or diagonal.
_PLAIN_FLAGS = {"size", "stones", "line", "misere", "diagonals", "endless"}
_PYTHON_PARTS = (
    "bin",
    "lib",
    "lib64",
    "Lib",
    "DLLs",
    "Python",
    "Python3",
    "Resources",
    "pyvenv.cfg",
)


class Interpreter(NamedTuple):
    """How to start this Python again, confined."""

    executable: str
    readable: list[Path]
    environment: list[tuple[str, str]]


def _interpreter() -> Interpreter:
    """It may read its own parts and its packages. Not all of a prefix, which may be someone's home."""
    packages = Path(oxo.__file__).parents[1]
    parts = [Path(prefix, part) for prefix in (sys.prefix, sys.base_prefix) for part in _PYTHON_PARTS]
    libraries = [*map(sysconfig.get_path, ("stdlib", "purelib", "platlib")), site.getusersitepackages()]
    readable = [Path(sys.executable), packages, *parts, *map(Path, libraries)]
    environment = [("PYTHONPATH", str(packages)), ("PYTHONUSERBASE", site.getuserbase())]
    return Interpreter(sys.executable, readable, environment)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="oxo-check-board",
        description=_DESCRIPTION,
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("files", metavar="FILE", nargs="*", help="a board, a student's folder or zip, or a class's")
    add("--csv", metavar="FILE", type=Path, help="write the marks for a spreadsheet")
    add("--separator", metavar="CHAR", help="of --csv: , ; : | or tab (default: the language's)")
    add("--report", metavar="DIR", type=Path, help="write an HTML page for each student, and an index")
    add("--details", action="store_true", help="print each student's feedback, as for a single one")
    add("--notes", action="store_true", help="print the feedback, and what was noticed but not judged")
    add("--json", action="store_true", help="print an array with one report for each board")
    add("--lang", metavar="CODE", help="en, es or ca (default: the system's language)")
    add("--rubric", metavar="FILE", type=Path, help="change the weights of the criteria")
    add("--print-rubric", action="store_true", help="print the default rubric, to start one from")
    add("--unconfined", action="store_true", help="run the boards with your own permissions")
    add("--constants", metavar="FILE", type=Path, help="use this constants.py in place of each student's")
    add("--strict", action="store_true", help="also fail whatever is otherwise tolerated")
    add("--seed", metavar="N", type=number(int, 0, 2**64 - 1), default=0, help="picks the games (default 0)")
    add("--games", metavar="N", type=number(int, 1, 10**6), default=60, help="random games (default 60)")
    add(
        "--timeout",
        metavar="SECONDS",
        type=number(float, 0.1, 86400),
        default=30,
        help="for each board (default 30)",
    )
    add_rule_flags(parser)
    return parser


def _refuse_bad_usage(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> None:
    """Rule flags are refused if no constants.py could make a game of them.

    The rest are judged beside each file.
    """
    try:
        board_rubric(arguments.lang)
    except ValueError as error:
        parser.error(f"argument --lang: {error}")
    if not arguments.files and not arguments.print_rubric:
        parser.error("the following arguments are required: FILE")
    if arguments.constants and not arguments.constants.is_file():
        parser.error(f"argument --constants: {str(arguments.constants)!r} is not a file")
    options = rule_options(arguments)
    if "board" in options:
        parser.error("argument --board: a student's board cannot be given a board file")
    if "game" in options:
        trials = [options]
    else:
        trials = [{"size": size, "line": line, **options} for size in range(3, 12) for line in (None, 2)]
    errors = []
    for trial in trials:
        try:
            _require_grid(course_rules(trial))
        except ValueError as error:
            errors.append(str(error))
    if len(errors) == len(trials):
        parser.error(errors[0])


def _require_grid(rules: Rules) -> None:
    """A student's board can be told a size and options, and nothing else."""
    options = {name: getattr(rules, name) for name in ("stones", "misere", *RULE_KEYWORDS)}
    if (
        rules.is_drawn
        or course_rules({"size": (rules.width, rules.height), **options}).lines() != rules.lines()
    ):
        raise ValueError("only a game on a plain grid can be checked")


def _expanded(files: list[str]) -> list[str]:
    """Windows leaves `*` and `?` to each program."""
    if sys.platform != "win32":
        return files
    return [match for file in files for match in sorted(glob.glob(file.replace("[", "[[]"))) or [file]]


def _prepare_output() -> None:
    """On Windows, Python would write a file or a pipe in a code page that lacks many students' names."""
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _write(text: str) -> None:
    """A reader that has gone does not stop the files from being saved."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Windows calls a closed pipe an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        # Python flushes stdout again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _asked(arguments: argparse.Namespace) -> list[str]:
    """The criteria that the flags bring, or make required."""
    options = rule_options(arguments)
    is_misere = course_rules(options).misere if "game" in options else options.get("misere")
    brought = {"strict": arguments.strict, "other-ends": options.keys() - _PLAIN_FLAGS, "misere": is_misere}
    return [name for name, is_asked in brought.items() if is_asked]


def main() -> int:
    _prepare_output()
    parser = _parser()
    arguments = parser.parse_args()
    _refuse_bad_usage(parser, arguments)
    if arguments.print_rubric:
        _write(board_rubric(arguments.lang))
        return 0
    arguments.files = _expanded(arguments.files)
    settings = {name: getattr(arguments, name) for name in ("seed", "games", "timeout", "strict")}
    settings["options"] = rule_options(arguments)
    # So that the boards are ended, and their copies removed, whichever signal stops the marking.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        rows, all_pass, unsaved = mark_boards(
            arguments, _interpreter(), json.dumps(settings), _asked(arguments)
        )
    except KeyboardInterrupt:
        return 130
    except ValueError as error:
        parser.error(str(error))
    except OSError as error:
        parser.exit(1, f"{parser.prog}: {error}\n")
    if arguments.json:
        _write(json.dumps(json.loads(rows), indent=2) + "\n")
    if unsaved:
        parser.exit(1, f"{parser.prog}: {unsaved}\n")
    return int(not all_pass)
