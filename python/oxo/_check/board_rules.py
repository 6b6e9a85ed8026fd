"""The rules that a board is held to: the flags, what it declares, and its own choice where that is free."""

import re
import sys
from collections import Counter
from typing import Any

from oxo._check.games import Point
from oxo._check.report import UnassessableError
from oxo._check.session import Session
from oxo._check.subject import RULE_KEYWORDS, Setup, Subject
from oxo._native import Board, Rules


def course_rules(options: dict[str, Any]) -> Rules:
    """What our own `abs_board` makes of these options, without `constants`, which is a student's code."""
    sys.modules["constants"] = None  # type: ignore[assignment]
    try:
        return Board(**options).rules
    finally:
        del sys.modules["constants"]


def handed_in(subject: Subject, flags: dict[str, Any]) -> tuple[Session, Rules]:
    """The board as its author left it, but for what the flags ask."""
    constants, own = subject.constants, _own_size(subject)
    declared = [_default(subject, "stones"), constants.get("ST_PLAYER")]
    stones = next((count for count in declared if type(count) is int), None)
    options = {
        "size": own,
        "stones": None if "size" in flags else stones,
        "misere": constants.get("MISERE") is True,
    }
    if type(constants.get("LINE")) is int and subject.loader.mentions("LINE") and "size" not in flags:
        options["line"] = constants["LINE"]
    if not (subject.loader.own or subject.loader.given) and own == 3:
        # With no constants.py, 7 stones or 12 tell of the size that they were meant for.
        options["size"] = next((size for size in range(3, 12) if stones == (size * size - 1) // 2), own)
        if options["size"] != own and not flags.keys() & {"size", "game"} and subject.resizable:
            subject.assume("size", stones=stones, size=options["size"])
        if re.search(r"(import|from) +constants\b", subject.loader.source):
            subject.assume("constants")
    rules = _rules(flags if "game" in flags else options | flags)
    size = rules.width if rules.width == rules.height else (rules.width, rules.height)
    if size != own and not subject.resizable:
        raise UnassessableError("size")
    subject.defaults = Setup(size, rules.stones)
    keywords = tuple((name, getattr(rules, name)) for name in RULE_KEYWORDS if flags.keys() & {name, "game"})
    asks_stones = flags.keys() & {"size", "stones", "game"}
    setup = Setup(
        size if size != own or "game" in flags else None, rules.stones if asks_stones else None, keywords
    )
    session = Session(subject, setup)
    if not flags.keys() & {"stones", "game"}:
        # A board that nothing tells how many stones to use has its own number.
        told = subject.parameter("stones") or subject.loader.mentions("ST_PLAYER")
        count = _count_stones(session, rules)
        if count and (not told or count in (*declared, (rules.width * rules.height - 1) // 2)):
            rules = _rules({"game": rules, "stones": count})
        if rules.stones != (rules.width * rules.height - 1) // 2 and rules.stones != constants.get(
            "ST_PLAYER"
        ):
            subject.assume("stones", count=rules.stones)
    if not flags.keys() & {"line", "game"} and (line := _line_length(session, rules)) != rules.line:
        subject.assume("line", count=line)
        rules = _rules({"game": rules, "line": line})
    return session, rules


def enlarged(subject: Subject, base: Setup, flags: dict[str, Any], size: int) -> tuple[Session, Rules]:
    """The same board made larger. The assignment fixes neither the stones nor the length of a line there."""
    stones = min(size + 1, (size * size - 1) // 2)
    rules = _rules({**flags, "size": size, "stones": stones})
    session = Session(subject, base._replace(size=size, stones=stones))
    options = {"game": rules, "stones": _count_stones(session, rules) or stones}
    return session, _rules(options if "line" in flags else options | {"line": _line_length(session, rules)})


def _rules(options: dict[str, Any]) -> Rules:
    try:
        if isinstance(options.get("game"), Rules):
            return Rules(options.pop("game"), **options)
        return course_rules(options)
    except (ValueError, TypeError) as error:
        raise UnassessableError("rules", error=str(error)) from None


def _default(subject: Subject, role: Any) -> Any:
    parameter = subject.parameter(role)
    return parameter.default if parameter and parameter.default is not parameter.empty else None


def _own_size(subject: Subject) -> Any:
    declared = [_default(subject, "size"), *map(subject.constants.get, [*subject.size_names, "BSIZ"])]
    return next((size for size in declared if isinstance(size, int | tuple)), 3)


def _scattered(rules: Rules, player: int) -> list[Point]:
    """Half of the cells, with no three of them in a row."""
    return [(i, j) for j in range(rules.height) for i in range(rules.width) if (i // 2 + j) % 2 == player]


def _count_stones(session: Session, rules: Rules) -> int | None:
    """How many stones each player places, if they place equally many and leave a cell free."""
    session.restart()
    pairs = list(zip(_scattered(rules, 0), _scattered(rules, 1), strict=False))
    for count, pair in enumerate(pairs[: (rules.width * rules.height - 1) // 2], 1):
        first, second = (session.move(point).read for point in pair)
        if not (first and second and first.selected) or first.end or second.end:
            break
        if not second.selected:
            return count if count >= 3 else None
    return None


def _line_length(session: Session, rules: Rules) -> int:
    """How many in a row end its game: the course speaks of three, and many students take the whole side."""
    side, votes = min(rules.width, rules.height), Counter[int]()
    for start, (right, down) in (
        ((0, (1, 0)), (0, (0, 1)), (0, (1, 1)), (side - 1, (-1, 1))) if side > 3 else ()
    ):
        line = [(start + step * right, step * down) for step in range(side)]
        replies = [point for point in _scattered(rules, 1) if point not in line]
        session.restart()
        for length, (point, reply) in enumerate(zip(line, replies, strict=False), 1):
            if (answer := session.move(point)).outcome.error or (answer.read and answer.read.end):
                votes[length] += length >= 3
                break
            session.move(reply)
    return max(+votes, key=lambda length: (votes[length], length), default=rules.line)
