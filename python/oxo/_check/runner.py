"""Runs each submission in a child process of its own, several at a time."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from oxo._check.assess import criterion_names
from oxo._check.child import Request, Settings
from oxo._check.confinement import end_descendants
from oxo._check.report import Finding, Report, conclude, obstacle, unchecked
from oxo._check.submissions import Submission
from oxo._check.zips import LARGEST_FILE

# The child keeps its own time; this allows for its start, and ends one that cannot.
_GRACE_SECONDS = 5
_MOST_DATA_FILES = 50
_NOT_DATA = (".py", ".pyc", ".so", ".pyd", ".zip")
_ENVIRONMENT = {"SDL_VIDEODRIVER": "dummy", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "FORCE_COLOR": "1"}


def check_all(submissions: list[Submission], settings: Settings) -> Generator[Report, None, None]:
    """The reports, in order. Closing it ends the children."""
    # The time limit is by the clock, so each child needs a core that this process may really use.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    interrupted, pool = threading.Event(), ThreadPoolExecutor(cores)
    try:
        for checking in [
            pool.submit(_check, submission, settings, interrupted) for submission in submissions
        ]:
            # On Windows, Ctrl-C does not end a wait that has no time limit.
            while not wait([checking], 0.1).done:
                pass
            yield checking.result()
    finally:
        interrupted.set()
        pool.shutdown(cancel_futures=True)


def _check(submission: Submission, settings: Settings, interrupted: threading.Event) -> Report:
    if isinstance(board := submission.board, Path):
        own = str(submission.constants.absolute()) if submission.constants else None
        report = _run(Request(**settings, file=str(board.absolute()), own_constants=own), interrupted)
    else:
        report = _unassessed(settings, board)
    report["student"], report["file"] = submission.student, submission.file
    report["notes"][:0] = submission.notes
    return report


def _unassessed(settings: Settings, why: Finding) -> Report:
    names = ["strict"] if settings["strict"] else criterion_names(settings["options"])
    return conclude(list(map(unchecked, names)), why)


def _run(request: Request, interrupted: threading.Event) -> Report:
    # The child starts away from the student's folder: there no oxo.py or random.py hides the real one, and
    # whatever the board writes is thrown away.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        asked, answer, work = Path(folder, "request.json"), Path(folder, "report.json"), Path(folder, "work")
        asked.write_text(json.dumps(request), encoding="ascii")
        _copy_data(Path(request["file"]).parent, work)
        with asked.open("rb") as stdin:
            child = subprocess.Popen(
                [sys.executable, "-B", "-m", "oxo._check.child", answer],
                cwd=work,
                env={name: value for name, value in os.environ.items() if name != "NO_COLOR"} | _ENVIRONMENT,
                stdin=stdin,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        status = _wait(child, request["timeout"] + _GRACE_SECONDS, interrupted)
        with suppress(OSError, ValueError):
            report: Report = json.loads(answer.read_bytes())
            return report
    why = obstacle("time", seconds=request["timeout"]) if status is None else obstacle("died", status=status)
    return _unassessed(request, why)


def _copy_data(source: Path, work: Path) -> None:
    """The small files beside a board, which it may open by a relative name."""
    work.mkdir()
    with suppress(OSError):
        data = (file for file in source.iterdir() if file.suffix not in _NOT_DATA and file.is_file())
        for file in [file for file in data if file.stat().st_size <= LARGEST_FILE][:_MOST_DATA_FILES]:
            shutil.copyfile(file, work / file.name)


def _wait(child: "subprocess.Popen[bytes]", seconds: float, interrupted: threading.Event) -> int | None:
    """The child's exit status, or None if it had to be ended. Whatever it started ends with it."""
    deadline = time.monotonic() + seconds
    while (status := child.poll()) is None and time.monotonic() < deadline and not interrupted.wait(0.02):
        pass
    end_descendants(child.pid)
    child.kill()
    child.wait()
    return status
