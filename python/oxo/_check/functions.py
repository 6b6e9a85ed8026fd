"""Finds the four functions in what `set_board_up` returns, as the course's or the student's drivers do."""

import inspect
import itertools
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from oxo._check.report import UnassessableError

MOST_STONES = 1000

_MOST_FILES = 30
_MOST_ITEMS = 50


class Functions(NamedTuple):
    stones: Callable[..., Any]
    select_st: Callable[..., Any]
    move_st: Callable[..., Any]
    draw_txt: Callable[..., Any]


NAMES = Functions._fields


class DriverCalls:
    """The other files beside a board. Their text shows how the student calls it."""

    def __init__(self, board: Path) -> None:
        self._lines: list[str] = []
        for file in sorted(board.parent.glob("*.py"))[:_MOST_FILES]:
            with suppress(OSError), file.open(errors="replace") as opened:
                text = opened.read(1 << 20)
                if re.search(rf"import\b.*\b{re.escape(board.stem)}\b|from +{re.escape(board.stem)}\b", text):
                    self._lines += (line.partition("#")[0][:300] for line in text.splitlines())

    def unpack(self, function: str) -> list[list[str]]:
        """The names that they unpack a call's result into, for each such call."""
        found = (re.match(rf"[\s(]*(\w[\w, ]*)\)? *= *(?:\w+\.)?{function}\(", line) for line in self._lines)
        return [match[1].replace(",", " ").split() for match in found if match and "," in match[1]]

    def call_bare(self, function: str) -> bool:
        return any(re.search(rf"\b{function}\( *\)", line) for line in self._lines)


def items(value: object) -> list[Any] | None:
    """What unpacking `value` would give."""
    return list(itertools.islice(value, _MOST_ITEMS)) if isinstance(value, Iterable) else None


def pick(answer: object) -> tuple[Functions, list[str] | None] | None:
    """The four, and what each returned item was taken for (`None` if they are fields of one object)."""
    fields = [
        answer.get(name) if isinstance(answer, Mapping) else getattr(answer, name, None) for name in NAMES
    ]
    if all(map(callable, fields)) and not isinstance(answer, tuple):
        return Functions(*fields), None  # type: ignore[arg-type]
    returned = items(answer) or []
    labels = [name if (name := getattr(item, "__name__", "_")) in NAMES else "_" for item in returned]
    missing = (name for name in NAMES if name not in labels)
    labels = [
        next(missing, "_") if label == "_" and callable(item) else label
        for item, label in zip(returned, labels, strict=True)
    ]
    if not set(NAMES) <= set(labels):
        return None
    return Functions(*(returned[labels.index(name)] for name in NAMES)), labels


def takes(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*[0] * count)
    except TypeError:
        return False
    except ValueError:
        pass
    return True


def require_usual_parameters(functions: Functions) -> None:
    """A function that needs more than the course's drivers give was written for other drivers."""
    for name, function, count in zip(NAMES, functions, (0, 2, 2, 1), strict=True):
        if not takes(function, count) and any(takes(function, more) for more in range(count + 1, 9)):
            raise UnassessableError("parameters", function=f"{name}{inspect.signature(function)}")
