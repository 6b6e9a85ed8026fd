"""The process that runs one student's file. It reads a request from stdin, and writes a report to a file."""

import json
import os
import random
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypedDict

from oxo._check.assess import Assessment
from oxo._check.confinement import confine
from oxo._check.loader import Loader
from oxo._check.report import Report, obstacle
from oxo._check.subject import Subject
from oxo._check.surroundings import Surroundings


class Settings(TypedDict):
    """What is the same for a whole class."""

    options: dict[str, Any]
    seed: int
    games: int
    timeout: float
    strict: bool
    constants: str | None
    folder: str
    """Where the command was run, which may hold modules that the class shares."""


class Request(Settings):
    file: str
    own_constants: str | None


def _prepare(request: Request) -> tuple[Callable[[], Report], Callable[[], Report]]:
    """The check, and what to report if its time runs out."""
    path = Path(request["file"])
    own, given = (Path(file) if file else None for file in (request["own_constants"], request["constants"]))
    if request["strict"]:
        from oxo._check.strict.check import Check

        check = Check(path, given or own, request["options"], request["seed"], request["games"])
        return check.run, lambda: check.overdue(request["timeout"])
    surroundings = Surroundings()
    subject = Subject(Loader(path, own, given, surroundings), surroundings)
    assessment = Assessment(subject, request["options"], request["seed"], request["games"])
    return assessment.run, lambda: assessment.report(obstacle("time", seconds=request["timeout"]))


def main() -> None:
    destination = Path(sys.argv.pop())
    request: Request = json.load(sys.stdin)
    finishing = threading.Lock()

    def finish(report: Report) -> NoReturn:
        with finishing:
            destination.write_text(json.dumps(report), encoding="ascii")
            # The board may have left threads or exit handlers that would never end.
            os._exit(0)

    confine()
    random.seed(request["seed"])
    run, overdue = _prepare(request)
    sys.path[:1] = [str(Path(request["file"]).parent), request["folder"]]
    timer = threading.Timer(request["timeout"], lambda: finish(overdue()))
    timer.daemon = True
    timer.start()
    finish(run())


if __name__ == "__main__":
    main()
