"""What a check found. It leaves the child as message ids, and is put into each language that is wanted."""

import re
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict

_LONGEST_VALUE = 500
_LONGEST_PRINT = 3000
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")

Words: TypeAlias = dict[str, Any] | str
"""A message of `marks.ftl` with its arguments, or text that is the same in every language."""


class Finding(TypedDict):
    """Something seen on the last of `calls`. The fields are those of `Finding` in `oxo-marks`."""

    problem: Words
    calls: list[str]
    board: str | None
    expected: Words | None
    got: Words | None
    printed: str | None
    advice: Words | None
    assumed: bool


class Criterion(TypedDict):
    name: str
    result: Literal["passed", "failed", "not-checked"]
    finding: Finding | None


class Report(TypedDict):
    student: str
    file: str
    status: Literal["pass", "fail"]
    verdict: Literal["pass", "fail", "not-assessed"]
    rules: str | None
    games: int
    failure: Finding | None
    obstacle: Finding | None
    criteria: list[Criterion]
    notes: list[Finding]


class UnassessableError(Exception):
    """The board cannot be driven, which is not to say that it is wrong."""

    def __init__(self, reason: str, /, **arguments: object) -> None:
        self.finding = obstacle(reason, **arguments)


def words(message: str, /, **arguments: object) -> Words:
    return {"say": message, **arguments}


def finding(
    problem: Words,
    calls: Iterable[str] = (),
    *,
    board: str | None = None,
    expected: Words | None = None,
    got: Words | None = None,
    printed: str | None = None,
    advice: Words | None = None,
    assumed: bool = False,
) -> Finding:
    return Finding(
        problem=problem,
        calls=list(calls),
        board=board,
        expected=expected,
        got=got,
        printed=cut(plain(printed).strip("\n"), _LONGEST_PRINT) if printed and printed.strip() else None,
        advice=advice,
        assumed=assumed,
    )


def obstacle(reason: str, /, **arguments: object) -> Finding:
    return finding(
        words(f"board-obstacle-{reason}", **arguments), advice=words(f"board-help-{reason}", **arguments)
    )


def assumption(what: str, /, **arguments: object) -> Finding:
    return finding(words(f"board-assumed-{what}", **arguments), assumed=True)


def passed(name: str) -> Criterion:
    return Criterion(name=name, result="passed", finding=None)


def failed(name: str, why: Finding) -> Criterion:
    return Criterion(name=name, result="failed", finding=why)


def unchecked(name: str, reason: str | None = None, /, **arguments: object) -> Criterion:
    why = finding(words(f"board-unchecked-{reason}", **arguments)) if reason else None
    return Criterion(name=name, result="not-checked", finding=why)


def conclude(
    criteria: list[Criterion],
    stopped_by: Finding | None,
    notes: Iterable[Finding] = (),
    rules: str | None = None,
    games: int = 0,
) -> Report:
    """The report, but for whose it is. Only a failed criterion makes a board wrong."""
    failures = [criterion["finding"] for criterion in criteria if criterion["result"] == "failed"]
    return Report(
        student="",
        file="",
        status="fail" if failures or stopped_by else "pass",
        verdict="fail" if failures else "not-assessed" if stopped_by else "pass",
        rules=rules,
        games=games,
        failure=failures[0] if failures else stopped_by,
        obstacle=stopped_by,
        criteria=criteria,
        notes=list(notes),
    )


def worded(value: Any, say: Callable[[str, dict[str, Any]], str]) -> Any:
    """`value` with every message in it put into words."""
    if isinstance(value, list):
        return [worded(item, say) for item in value]
    if isinstance(value, dict):
        plain = {key: worded(item, say) for key, item in value.items()}
        return say(plain.pop("say"), plain) if "say" in plain else plain
    # A file name that is not UTF-8 holds surrogates, which nothing can print.
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def describe(error: BaseException, folder: Path) -> Words:
    """An exception, with the last line that it passed through in the student's folder."""
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    text = cut(f"{type(error).__name__}: {error}")
    for file, line in reversed(frames):
        if Path(file).is_relative_to(folder):
            return words("board-raised-at", error=text, file=Path(file).name, line=line)
    return text


def shown(value: object) -> str:
    """A repr that is the same on every run: a function's would hold its address."""
    if type(value) is tuple and len(value) > 1:
        return cut(f"({', '.join(map(shown, value[:_LONGEST_VALUE]))})")
    if callable(value):
        return f"<function {getattr(value, '__name__', '?')}>"
    try:
        text = repr(value)
    except Exception:
        text = " at 0x"
    return f"<{type(value).__name__}>" if text.startswith(("<", " ")) and " at 0x" in text else cut(text)


def plain(printed: str) -> str:
    """Without its colours."""
    return _ESCAPES.sub("", printed)


def cut(text: str, longest: int = _LONGEST_VALUE) -> str:
    return text if len(text) <= longest else text[:longest] + "..."
