"""The process that runs one student's file. It reads a request from stdin, and writes a report to a file."""

import json
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TypedDict

from oxo._check.compare import Comparison, Difference, describe
from oxo._check.report import Finding, Report, failed
from oxo._check.scripts import scripts
from oxo._check.shrink import length, shrink
from oxo._check.subject import Subject, UnfitError

_MEMORY = 2 << 30
_FAILURES_SHRUNK = 4


class Request(TypedDict):
    file: str
    folder: str
    """Where the command was run: `file` is relative to it, and a class's shared constants.py may be in it."""
    options: dict[str, Any]
    seed: int
    games: int
    timeout: float


class _Check:
    """One file's check. `report` may be called at any moment, from the thread that keeps the time."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.comparison: Comparison | None = None
        self.games = 0
        self.failures: list[Difference] = []
        self.problems: set[str] = set()
        self.notes: dict[str, Difference] = {}
        self.remarks: list[str] = []

    def run(self, path: Path) -> Report:
        try:
            subject = Subject(path, self.request["options"])
        except UnfitError as error:
            return failed(self.request["file"], str(error))
        except BaseException as error:
            return failed(self.request["file"], f"the file does not load: {describe(error, path.parent)}")
        comparison = self.comparison = Comparison(subject)
        self.remarks += filter(None, [subject.remark])
        if comparison.games_share_state():
            subject.reload_helpers_too()
            self.remarks.append("two games share their state (the drivers call set_board_up only once)")
        for script in scripts(subject.rules, self.request["seed"], self.request["games"]):
            self._keep(comparison.differences(script))
            self.games += 1
        self._keep([shrink(comparison, failure) for failure in self.failures])
        self._keep([shrink(comparison, note) for note in self.notes.values()])
        return self.report()

    def report(self) -> Report:
        assert self.comparison
        failure = self._finding(self.failures[0]) if self.failures else None
        remarks = [Finding(problem=remark, calls=[], expected=None, got=None) for remark in self.remarks]
        # A failure usually shows on calls that the drivers never make as well, which is no news.
        notes = [note for note in list(self.notes.values()) if note.problem not in self.problems]
        return Report(
            file=self.request["file"],
            status="fail" if failure else "pass",
            rules=str(self.comparison.subject.rules).removesuffix(" --endless"),
            games=self.games,
            failure=failure,
            notes=remarks + [self._finding(note) for note in notes],
        )

    def overdue(self) -> Report:
        problem = f"the time limit of {self.request['timeout']:g} s ran out"
        if not self.comparison:
            return failed(self.request["file"], f"{problem} while the file was loading")
        if not self.failures:
            made = self.comparison.made.copy()
            calls = [call for call in made[:-1] if call.acts] + made[-1:]
            self.failures = [Difference(calls, f"{problem} during the last of these calls", None, None, None)]
        return self.report()

    def _keep(self, differences: list[Difference]) -> None:
        for found in differences:
            if found.excuse is None:
                self.problems.add(found.problem)
                self.failures = sorted([*self.failures, found], key=length)[:_FAILURES_SHRUNK]
            else:
                self.notes[found.excuse] = min(self.notes.get(found.excuse, found), found, key=length)

    def _finding(self, difference: Difference) -> Finding:
        assert self.comparison
        return Finding(
            problem=difference.problem + (f" ({difference.excuse})" if difference.excuse else ""),
            calls=[self.comparison.subject.opening_call(), *map(str, difference.calls)],
            expected=difference.expected,
            got=difference.got,
        )


def _limit_memory() -> None:
    """A loop that appends for ever would otherwise take the machine down before the time is up."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))


def main() -> None:
    destination = Path(sys.argv.pop())
    request: Request = json.load(sys.stdin)
    check, finishing = _Check(request), threading.Lock()

    def finish(report: Report) -> NoReturn:
        with finishing:
            destination.write_text(json.dumps(report), encoding="ascii")
            # The board may have left threads or exit handlers that would never end.
            os._exit(0)

    _limit_memory()
    path = Path(request["folder"], request["file"]).resolve()
    os.chdir(path.parent)
    sys.path[:0] = [str(path.parent), request["folder"]]
    timer = threading.Timer(request["timeout"], lambda: finish(check.overdue()))
    timer.daemon = True
    timer.start()
    finish(check.run(path))


if __name__ == "__main__":
    main()
