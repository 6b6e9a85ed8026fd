"""What a check found, as it travels from the child process to the terminal or to JSON."""

from typing import Literal, TypedDict


class Finding(TypedDict):
    """A difference on the last of `calls`."""

    problem: str
    calls: list[str]
    expected: str | None
    got: str | None


class Report(TypedDict):
    file: str
    status: Literal["pass", "fail"]
    rules: str | None
    games: int
    failure: Finding | None
    notes: list[Finding]


def failed(file: str, problem: str) -> Report:
    """The report on a file that got as far as no game."""
    failure = Finding(problem=problem, calls=[], expected=None, got=None)
    return Report(file=file, status="fail", rules=None, games=0, failure=failure, notes=[])


def render(report: Report) -> str:
    lines = [f"{report['status'].upper()}  {report['file']}"]
    if report["rules"]:
        lines.append(f"  {report['games']} games of {report['rules']}")
    if report["failure"]:
        lines += _finding_lines("Failure", report["failure"])
    for note in report["notes"]:
        lines += _finding_lines("Note", note)
    return "\n".join(map(_printable, lines))


def _finding_lines(heading: str, finding: Finding) -> list[str]:
    lines = [f"  {heading}: {finding['problem']}", *(f"      {call}" for call in finding["calls"])]
    if finding["expected"] is not None:
        lines.append(f"    expected: {finding['expected']}")
    if finding["got"] is not None:
        lines.append(f"    got:      {finding['got']}")
    return lines


def _printable(line: str) -> str:
    """File names and a board's own words must not reach the terminal as control codes."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
