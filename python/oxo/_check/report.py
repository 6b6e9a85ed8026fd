"""What a check found, in the shapes of `crates/oxo-marks/src/assessment.rs`. Its words are message ids."""

import re
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypedDict

_LONGEST_VALUE = 500
_LONGEST_PRINT = 3000
# The assumptions that may change a mark, and so show in the class table.
_GUESSES = ("constants", "size")
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")

Words: TypeAlias = dict[str, Any] | str
"""A message of the `.ftl` files with its arguments, or text that is the same in every language."""


class Finding(TypedDict):
    """Something seen on the last of `calls`."""

    problem: Words
    calls: list[str]
    board: str | None
    expected: Words | None
    got: Words | None
    printed: str | None
    advice: Words | None
    assumed: bool
    warning: bool


class Criterion(TypedDict):
    name: str
    result: Literal["passed", "failed", "not-checked", "waived", "not-applicable"]
    finding: Finding | None


class Assessment(TypedDict):
    criteria: list[Criterion]
    obstacle: Finding | None
    notes: list[Finding]
    rules: str | None
    games: int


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
    warning: bool = False,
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
        warning=warning,
    )


def obstacle(reason: str, /, **arguments: object) -> Finding:
    return finding(
        words(f"board-obstacle-{reason}", **arguments), advice=words(f"board-help-{reason}", **arguments)
    )


def assumption(what: str, /, **arguments: object) -> Finding:
    return finding(words(f"board-assumed-{what}", **arguments), assumed=True, warning=what in _GUESSES)


def passed(name: str) -> Criterion:
    return Criterion(name=name, result="passed", finding=None)


def failed(name: str, why: Finding) -> Criterion:
    return Criterion(name=name, result="failed", finding=why)


def unchecked(name: str, reason: str | None = None, /, **arguments: object) -> Criterion:
    why = finding(words(f"board-unchecked-{reason}", **arguments)) if reason else None
    return Criterion(name=name, result="not-checked", finding=why)


def behind(name: str, other: str) -> Criterion:
    """Not checked, because the criterion `other` failed."""
    why = finding(words("mark-behind", other=words(f"criterion-{other}")))
    return Criterion(name=name, result="not-checked", finding=why)


def waived(name: str, reason: str) -> Criterion:
    """Not checked, and no bar to passing."""
    return Criterion(name=name, result="waived", finding=finding(words(f"board-unchecked-{reason}")))


def not_applicable(name: str) -> Criterion:
    return Criterion(name=name, result="not-applicable", finding=finding(words("board-unchecked-rules")))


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
