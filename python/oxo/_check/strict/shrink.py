"""Cuts a sequence of calls down to one that shows the same difference with nothing to spare."""

from collections.abc import Iterator

from oxo._check.games import Call
from oxo._check.strict.compare import Comparison, Difference
from oxo._check.strict.subject import Subject

# In calls rather than seconds, so that a seed always gives the same report.
_BUDGET = 20_000


def length(difference: Difference) -> tuple[int, int]:
    return sum(call.acts for call in difference.calls), len(difference.calls)


def shrink(comparison: Comparison, difference: Difference) -> Difference:
    limit = comparison.count + _BUDGET
    while True:
        for calls in _shorter(comparison.subject, difference.calls):
            if comparison.count > limit:
                return difference
            if same := [
                other for other in comparison.differences(calls) if other.excuse == difference.excuse
            ]:
                difference = same[0]
                break
        else:
            return difference


def _shorter(subject: Subject, calls: list[Call]) -> Iterator[list[Call]]:
    """Ever smaller cuts. The last call, which shows the difference, always stays."""
    body, last = calls[:-1], calls[-1:]
    actions = [call for call in body if call.acts]
    for kept in (_effective(subject, actions), actions):
        if len(kept) < len(body):
            yield kept + last
    # Four calls are a move by each player, and two a placement by each.
    for span in (32, 16, 8, 4, 2, 1):
        for start in reversed(range(len(body) - span + 1)):
            yield body[:start] + body[start + span :] + last


def _effective(subject: Subject, actions: list[Call]) -> list[Call]:
    """The actions that our board does not refuse."""
    board, player, kept = subject.ours(), 0, []
    for call in actions:
        if call.name == "select_st":
            accepted = board.select_st(*call.arguments)
        else:
            before, player = player, board.move_st(*call.arguments)[1]
            accepted = player != before
        if accepted:
            kept.append(call)
    return kept
