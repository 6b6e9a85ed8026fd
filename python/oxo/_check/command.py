"""The command line, and the child processes that it runs."""

import argparse
import io
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from oxo._check.child import Request
from oxo._check.report import Report, failed, render
from oxo._flags import add_rule_flags, number, rule_options
from oxo._native import Board

_LARGEST_FILE = 1 << 20
# The child keeps its own time; this allows for its start, and ends one that cannot.
_GRACE_SECONDS = 5

_DESCRIPTION = """\
Plays seeded games on each FILE's set_board_up and on ours, and prints the
shortest sequence of calls found on which they differ.

This RUNS each file, with your permissions, in a child process with a time
limit. That is no sandbox: check only files that you would run yourself.

The rules are those of the constants.py beside the file, unless flags give
others. What the course's two drivers cannot reach or do not read is a note.
Exit status: 0 if every file passes, 1 if one fails, 2 for bad usage."""

_EXAMPLES = """\
examples:
  oxo-check-board abs_board.py
  oxo-check-board --size 5 --json submissions/*/abs_board.py"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="oxo-check-board",
        description=_DESCRIPTION,
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="a board, or a folder with an abs_board.py")
    add("--json", action="store_true", help="write an array with one report for each file")
    add("--seed", metavar="N", type=number(int, 0, 2**64 - 1), default=0, help="picks the games (default 0)")
    add("--games", metavar="N", type=number(int, 1, 10**6), default=60, help="random games (default 60)")
    add(
        "--timeout",
        metavar="SECONDS",
        type=number(float, 0.1, 86400),
        default=30,
        help="for each file (default 30)",
    )
    add_rule_flags(parser)
    return parser


def _check_file(request: Request, interrupted: threading.Event) -> Report:
    file = request["file"]
    try:
        if os.stat(file).st_size > _LARGEST_FILE or not os.path.isfile(file):
            return failed(file, "this is not a plain file of at most 1 MiB")
    except OSError as error:
        return failed(file, f"the file cannot be read: {error.strerror}")
    # The child starts in an empty folder, where no student's oxo.py or random.py can hide the real ones.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        asked, answer = Path(folder, "request.json"), Path(folder, "report.json")
        asked.write_text(json.dumps(request), encoding="ascii")
        with asked.open("rb") as stdin:
            child = subprocess.Popen(
                [sys.executable, "-B", "-m", "oxo._check.child", answer],
                cwd=folder,
                env={**os.environ, "SDL_VIDEODRIVER": "dummy", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
                stdin=stdin,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        status = _wait(child, request["timeout"] + _GRACE_SECONDS, interrupted)
        with suppress(OSError, ValueError):
            report: Report = json.loads(answer.read_bytes())
            return report
    if status is None:
        return failed(file, f"the time limit of {request['timeout']:g} s ran out")
    return failed(file, f"the board ended the process that ran it, with status {status}")


def _wait(child: "subprocess.Popen[bytes]", seconds: float, interrupted: threading.Event) -> int | None:
    """The child's exit status, or None if it had to be ended. Whatever it started ends with it."""
    deadline = time.monotonic() + seconds
    while (status := child.poll()) is None and time.monotonic() < deadline and not interrupted.wait(0.02):
        pass
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
    return status


def _check_all(arguments: argparse.Namespace) -> list[Report]:
    requests = [
        Request(
            file=os.path.join(file, "abs_board.py") if os.path.isdir(file) else file,
            folder=os.getcwd(),
            options=rule_options(arguments),
            seed=arguments.seed,
            games=arguments.games,
            timeout=arguments.timeout,
        )
        for file in arguments.files
    ]
    # The time limit is by the clock, so each child needs a core that this process may really use.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    reports, interrupted, pool = [], threading.Event(), ThreadPoolExecutor(cores)
    try:
        for report in pool.map(lambda request: _check_file(request, interrupted), requests):
            reports.append(report)
            if not arguments.json:
                print(render(report), flush=True)
    finally:
        interrupted.set()
        pool.shutdown(cancel_futures=True)
    return reports


def _refuse_bad_rules(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> None:
    """Refuses flags that no constants.py could make a game of. The rest are judged beside each file."""
    options = rule_options(arguments)
    if "game" in options:
        trials = [options]
    else:
        sizes, lines = range(3, 12), [None, 2]
        trials = [{"size": size, "line": line, **options} for size in sizes for line in lines]
    errors = []
    # A constants.py is a student's code, which only the child may run.
    sys.modules["constants"] = None  # type: ignore[assignment]
    for trial in trials:
        try:
            Board(**trial)
        except ValueError as error:
            errors.append(str(error))
    if len(errors) == len(trials):
        parser.error(errors[0])


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    _refuse_bad_rules(parser, arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        reports = _check_all(arguments)
        failures = sum(report["status"] == "fail" for report in reports)
        if arguments.json:
            print(json.dumps(reports, indent=2), flush=True)
        elif len(reports) > 1:
            print(f"{len(reports) - failures} passed, {failures} failed", flush=True)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes stdout again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return 1 if failures else 0
