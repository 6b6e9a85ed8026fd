"""One file's comparison, as a report with a single criterion."""

from pathlib import Path
from typing import Any

from oxo._check.report import (
    Finding,
    Report,
    UnassessableError,
    Words,
    conclude,
    describe,
    failed,
    finding,
    obstacle,
    passed,
    unchecked,
    words,
)
from oxo._check.strict.compare import Comparison, Difference
from oxo._check.strict.scripts import scripts
from oxo._check.strict.shrink import length, shrink
from oxo._check.strict.subject import Subject

_FAILURES_SHRUNK = 4


class Check:
    """`overdue` may be called at any moment, from the thread that keeps the time."""

    def __init__(
        self, path: Path, constants: Path | None, options: dict[str, Any], seed: int, games: int
    ) -> None:
        self.path, self.constants, self.options, self.seed, self.wanted = (
            path,
            constants,
            options,
            seed,
            games,
        )
        self.comparison: Comparison | None = None
        self.games = 0
        self.failures: list[Difference] = []
        self.problems: set[str] = set()
        self.notes: dict[str, Difference] = {}
        self.remarks: list[Finding] = []

    def run(self) -> Report:
        try:
            subject = Subject(self.path, self.constants, self.options)
        except UnassessableError as error:
            return conclude([unchecked("strict")], error.finding)
        except BaseException as error:
            why = finding(words("strict-load", error=describe(error, self.path.parent)))
            return conclude([failed("strict", why)], None)
        comparison = self.comparison = Comparison(subject)
        self.remarks += filter(None, [subject.remark])
        if comparison.games_share_state():
            subject.reload_helpers_too()
            self.remarks.append(finding(words("strict-shared")))
        for script in scripts(subject.rules, self.seed, self.wanted):
            moves = comparison.moves
            self._keep(comparison.differences(script))
            self.games += comparison.moves > moves
        self._keep([shrink(comparison, failure) for failure in self.failures])
        self._keep([shrink(comparison, note) for note in self.notes.values()])
        return self._report(self._finding(self.failures[0]) if self.failures else None)

    def overdue(self, seconds: float) -> Report:
        if not self.comparison:
            return conclude([unchecked("strict")], obstacle("time", seconds=seconds))
        if self.failures:
            return self._report(self._finding(self.failures[0]))
        made = self.comparison.made.copy()
        calls = [call for call in made[:-1] if call.acts] + made[-1:]
        opening = self.comparison.subject.opening_call()
        return self._report(finding(words("strict-time", seconds=seconds), [opening, *map(str, calls)]))

    def _report(self, failure: Finding | None) -> Report:
        assert self.comparison
        # A failure usually shows on calls that the drivers never make as well, which is no news.
        notes = [
            self._finding(note) for note in list(self.notes.values()) if note.problem not in self.problems
        ]
        rules = str(self.comparison.subject.rules).removesuffix(" --endless")
        result = failed("strict", failure) if failure else passed("strict")
        return conclude([result], None, self.remarks + notes, rules, self.games)

    def _keep(self, differences: list[Difference]) -> None:
        for found in differences:
            if found.excuse is None:
                self.problems.add(found.problem)
                self.failures = sorted([*self.failures, found], key=length)[:_FAILURES_SHRUNK]
            else:
                self.notes[found.excuse] = min(self.notes.get(found.excuse, found), found, key=length)

    def _finding(self, difference: Difference) -> Finding:
        assert self.comparison
        call = difference.calls[-1].name if difference.calls else ""
        problem: Words = words(f"strict-{difference.problem}", call=call)
        if difference.excuse:
            problem = words(
                "strict-excused", problem=problem, excuse=words(f"strict-excuse-{difference.excuse}")
            )
        calls = [self.comparison.subject.opening_call(), *map(str, difference.calls)]
        return finding(problem, calls, expected=difference.expected, got=difference.got)
