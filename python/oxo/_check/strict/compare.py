"""Makes the same calls on two boards, and judges the first difference."""

import io
import itertools
import operator
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout, suppress
from typing import Any, NamedTuple

from oxo._check.functions import MOST_STONES, NAMES
from oxo._check.games import Call
from oxo._check.report import Words, cut, describe, shown, words
from oxo._check.strict.subject import Subject


class Difference(NamedTuple):
    calls: list[Call]
    problem: str
    """Its message is `strict-PROBLEM`."""
    expected: Words | None
    got: Words | None
    excuse: str | None
    """Why the drivers would never notice, which makes it a note. `None` for a failure."""


class _Mismatch(NamedTuple):
    problem: str
    expected: Words | None
    got: Words | None
    excuse: str | None = None


class _Driver:
    """What a driver knows from our board's answers, and so which calls it would make."""

    def __init__(self) -> None:
        self.placing, self.selected, self.player, self.ended = True, True, 0, False

    def excuse(self, call: Call, answer: object) -> str | None:
        if call == Call("draw_txt"):
            return "argument"
        if call.acts and self.ended:
            return "after-end"
        if call.name == "move_st" and not self.selected:
            return "unselected"
        if call.name == "select_st" and self.placing:
            return "placing"
        # A second selection that succeeds is part of the contract, so it gets no excuse.
        if call.name == "select_st" and self.selected and not answer:
            return "selected"
        return None

    def follow(self, call: Call, answer: Any) -> None:
        if call.name == "move_st":
            self.selected, self.player, self.ended = answer
            self.placing &= self.selected
        elif call.name == "select_st":
            self.selected |= answer


class Comparison:
    """Replays calls on a fresh pair of boards. `made` is there for whoever finds it stuck."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.made: list[Call] = []
        self.count = 0
        self.moves = 0
        """How many moves the two boards have agreed on."""

    def differences(self, calls: Iterable[Call]) -> list[Difference]:
        """The differences up to the first after which the two games may no longer be the same."""
        self.made = []
        theirs = self._set_up()
        if isinstance(theirs, _Mismatch):
            return [Difference([], *theirs)]
        ours, driver = self.subject.ours(), _Driver()
        found: dict[str, Difference] = {}
        strayed, reachable = None, []
        for call in calls:
            self.made.append(call)
            self.count += 1
            expected = None if call.name == "draw_txt" else getattr(ours, call.name)(*call.arguments)
            excuse = driver.excuse(call, expected)
            mismatch = self._compare(theirs[call.name], call, expected, driver.player)
            self.moves += call.name == "move_st" and not mismatch
            driver.follow(call, expected)
            if not excuse:
                reachable.append(call)
            elif call.acts:
                strayed = excuse
            if not mismatch:
                continue
            why = excuse or mismatch.excuse or strayed
            found.setdefault(why or "", Difference(self.made.copy(), *mismatch._replace(excuse=why)))
            if mismatch.excuse:
                continue
            # An earlier stray call is to blame only if all goes well without it.
            if strayed and not excuse:
                again = self.differences(reachable)
                if any(difference.excuse is None for difference in again):
                    return again
            break
        return list(found.values())

    def games_share_state(self) -> bool:
        """Whether a second `set_board_up` disturbs the first game, or starts where it stands."""
        self.made = []
        with suppress(Exception, SystemExit):
            set_board_up, subject = self.subject.load(), self.subject
            stones, _, move_st, _ = set_board_up(*subject.arguments, **subject.keywords)
            empty, answer, played = _stones(stones()), move_st(0, 0), _stones(stones())
            other_stones, _, other_move_st, _ = set_board_up(*subject.arguments, **subject.keywords)
            untouched = (_stones(stones()), _stones(other_stones())) == (played, empty)
            return not (untouched and other_move_st(0, 0) == answer)
        return False

    def _set_up(self) -> dict[str, Callable[..., object]] | _Mismatch:
        try:
            answer = self.subject.load()(*self.subject.arguments, **self.subject.keywords)
            four = _items(answer, len(NAMES))
        except BaseException as error:
            return _Mismatch("set-up-raised", words("strict-four-functions"), self._raised(error))
        if four is None or not all(map(callable, four)):
            return _Mismatch("four", words("strict-four-functions"), shown(answer))
        return dict(zip(NAMES, four, strict=True))

    def _compare(
        self, function: Callable[..., object], call: Call, expected: Any, mover: int
    ) -> _Mismatch | None:
        try:
            if call.name == "draw_txt":
                with redirect_stdout(_Screen()) as screen:
                    function(*call.arguments)
                return None if screen.used else _Mismatch("blank", words("strict-the-board"), None)
            got = function(*call.arguments)
            if call.name == "move_st":
                return _judge_move(got, expected, mover)
            return _judge_selection(got, expected) if call.acts else _judge_stones(got, expected)
        except BaseException as error:
            wanted = shown(expected) if call.acts else None
            return _Mismatch("raised", wanted, self._raised(error))

    def _raised(self, error: BaseException) -> Words:
        return describe(error, self.subject.path.parent)


class _Screen(io.TextIOWrapper):
    """Stands in for stdout, and remembers only whether it was written to."""

    def __init__(self) -> None:
        self._bytes = io.BytesIO()
        super().__init__(self._bytes, encoding="utf-8", errors="replace", write_through=True)

    @property
    def used(self) -> bool:
        return self._bytes.tell() > 0


def _judge_selection(got: object, expected: bool) -> _Mismatch | None:
    if not _is_bool(got):
        return _Mismatch("select-bool", shown(expected), shown(got))
    if got != expected:
        problem = "own-stone" if expected else "bad-selection"
        return _Mismatch(problem, shown(expected), shown(got))
    return None


def _judge_move(got: object, expected: tuple[bool, int, bool], mover: int) -> _Mismatch | None:
    def mismatch(problem: str, excuse: str | None = None) -> _Mismatch:
        return _Mismatch(problem, shown(expected), shown(got), excuse)

    three = _items(got, 3)
    if three is None:
        return mismatch("shape")
    selected, player, end = three
    if not _is_bool(end):
        return mismatch("end-bool")
    if end != expected[2]:
        return mismatch("false-end" if end else "missed-end")
    excuse = "ended" if end else None
    if not _is_bool(selected):
        return mismatch("selected-bool", excuse)
    if not hasattr(player, "__index__") or operator.index(player) != expected[1]:
        if expected[1] == mover and player == 1 - mover:
            return mismatch("accepted", excuse)
        return mismatch("turn", excuse)
    if selected != expected[0]:
        return mismatch("still-selected" if selected else "unselected", excuse)
    return None


def _judge_stones(got: object, expected: list[Any]) -> _Mismatch | None:
    if not isinstance(got, Iterable):
        return _Mismatch("iterable", shown(expected), shown(got))
    stones = list(itertools.islice(got, MOST_STONES))
    for stone in stones:
        if not hasattr(stone, "__len__") or len(stone) != 3:
            return _Mismatch(
                "stone", words("strict-three-items"), shown(got if isinstance(got, tuple) else stone)
            )
    theirs, ours = _stones(stones), _stones(expected)
    if theirs != ours:
        cells_agree = [stone[:2] for stone in theirs] == [stone[:2] for stone in ours]
        problem = "color" if cells_agree else "stones"
        missing = [stone for stone in ours if stone not in theirs]
        extra = [stone for stone in theirs if stone not in ours or theirs.count(stone) > 1]
        return _Mismatch(problem, _among(missing, len(ours)), _among(extra, len(theirs)))
    for stone in stones:
        if not all(hasattr(stone, field) for field in ("x", "y", "color")):
            problem, excuse = "fields", "unpack"
            return _Mismatch(problem, "Stone(x, y, color)", shown(stone), excuse)
    return None


def _stones(stones: Iterable[Any]) -> list[tuple[Any, ...]]:
    """Stones in an order and a form in which equal boards compare equal."""
    plain = [
        (x, y, tuple(color) if isinstance(color, list) else color)
        for x, y, color in itertools.islice(stones, MOST_STONES)
    ]
    try:
        return sorted(plain, key=lambda stone: stone[:2])
    except TypeError:
        return plain


def _among(stones: Sequence[object], total: int) -> Words:
    return words(
        "strict-among" if stones else "strict-count", count=total, stones=cut(", ".join(map(repr, stones)))
    )


def _is_bool(value: object) -> bool:
    """NumPy's bool counts too."""
    return type(value).__name__ in ("bool", "bool_")


def _items(value: object, count: int) -> list[Any] | None:
    """What unpacking `value` into `count` names would give."""
    items = list(itertools.islice(value, count + 1)) if isinstance(value, Iterable) else []
    return items if len(items) == count else None
