"""The command line, and what it prints and saves."""

import argparse
import errno
import glob
import io
import json
import os
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from oxo._check.child import Settings
from oxo._check.house_rules import course_rules
from oxo._check.report import Report, worded
from oxo._check.runner import check_all
from oxo._check.subject import RULE_KEYWORDS
from oxo._check.submissions import Finder, Submission
from oxo._check.tree import Tree
from oxo._flags import add_rule_flags, number, rule_options
from oxo._native import Rules, Sheet, say

_DESCRIPTION = """\
Plays games on each student's board as the course's drivers would, and marks
each thing that the assignment asks as passed, failed or not checked.

This RUNS each file, with your permissions, in a child process with a time
limit. That is no sandbox: check only files that you would run yourself.

The rules are those of each board's constants.py, unless flags give others.
Exit status: 0 if every board passes, 1 if one fails or is not assessed,
2 for bad usage."""

_EXAMPLES = """\
examples:
  oxo-check-board abs_board.py
  oxo-check-board submissions --csv marks.csv --report feedback --lang ca"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="oxo-check-board",
        description=_DESCRIPTION,
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="a board, a student's folder or zip, or a class's")
    add("--csv", metavar="FILE", type=Path, help="write the marks for a spreadsheet")
    add("--report", metavar="DIR", type=Path, help="write an HTML page for each student, and an index")
    add("--details", action="store_true", help="print each student's feedback, as for a single one")
    add("--notes", action="store_true", help="print the feedback, and what was noticed but not judged")
    add("--json", action="store_true", help="print an array with one report for each board")
    add("--lang", metavar="CODE", help="en, es or ca (default: the system's language)")
    add("--constants", metavar="FILE", type=Path, help="use this constants.py in place of each student's")
    add("--strict", action="store_true", help="instead, require the very answers of our own abs_board")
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
        say(arguments.lang, "mark-result", {})
    except ValueError as error:
        parser.error(f"argument --lang: {error}")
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


def _mark(submissions: list[Submission], arguments: argparse.Namespace) -> tuple[Sheet, list[Report]]:
    in_their_words = partial(worded, say=partial(say, arguments.lang))
    students = in_their_words([submission.student for submission in submissions])
    sheet, reports = Sheet(arguments.lang, students, arguments.details, arguments.notes), []
    settings = Settings(
        options=rule_options(arguments),
        seed=arguments.seed,
        games=arguments.games,
        timeout=arguments.timeout,
        strict=arguments.strict,
        constants=arguments.constants and str(arguments.constants.absolute()),
        folder=os.getcwd(),
    )
    with closing(check_all(submissions, settings)) as checked:
        for _ in submissions:
            progress = sheet.progress() if sys.stderr.isatty() else ""
            try:
                print(progress, end="", file=sys.stderr, flush=True)
                reports.append(next(checked))
            finally:
                print(progress and f"\r{' ' * len(progress)}\r", end="", file=sys.stderr, flush=True)
            lines = sheet.add(json.dumps(in_their_words(reports[-1])))
            _write("" if arguments.json else lines)
    return sheet, reports


def main() -> int:
    _prepare_output()
    parser = _parser()
    arguments = parser.parse_args()
    _refuse_bad_usage(parser, arguments)
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            sheet, reports = _mark(
                Finder(Tree(Path(scratch)), arguments.report).find(_expanded(arguments.files)), arguments
            )
    except KeyboardInterrupt:
        return 130
    _write(
        json.dumps(worded(reports, partial(say, "en")), indent=2) + "\n"
        if arguments.json
        else sheet.closing()
    )
    try:
        sheet.save(arguments.csv, arguments.report)
    except OSError as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    return int(any(report["status"] == "fail" for report in reports))
