"""Runs the student's own drivers through whole games, by typing or by clicking."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from oxo._check.games import Plies
from oxo._check.keyboard import NOTATIONS, Keyboard
from oxo._check.mouse import LAYOUTS, Mouse, prepare_pygame
from oxo._check.report import (
    Criterion,
    behind,
    cut,
    describe,
    failed,
    finding,
    obstacle,
    passed,
    unchecked,
    waived,
    words,
)
from oxo._check.spy import Spy
from oxo._check.stubs import Halt, Outcome
from oxo._check.trial import Trial
from oxo._check.winner import LastWords

_COURSE_FILES = {"text-driver": "main_txt.py", "pygame-driver": "main_gui.py"}
_GUESSES = 3
# What a driver raises at an answer that it did not expect.
_FROM_BAD_INPUT = (ValueError, LookupError, EOFError)

_Hands = Callable[[Spy], Keyboard | Mouse]


class _Attempt(NamedTuple):
    spy: Spy
    outcome: Outcome
    calls: list[str]
    plays_on: bool
    guessed: bool
    """Whether a question before the game got an answer that its words do not settle."""

    @property
    def is_whole(self) -> bool:
        return self.spy.wanted is None and not self.spy.has_diverged


class Driver:
    def __init__(self, name: str, trial: Trial) -> None:
        """`name` is the criterion's."""
        self.name, self.trial, self.subject = name, trial, trial.session.subject
        self.last_words: list[LastWords] = []
        self.file = self._find()
        self.source = self.file.read_text("utf-8", "replace") if self.file else ""

    def judge(self) -> Criterion:
        if not self.file:
            return waived(self.name, "no-driver")
        if self.subject.misordered:
            return behind(self.name, "starts")
        if "size" in self.subject.assumed:
            return unchecked(self.name, "no-constants")
        try:
            self.subject.loader.compile(self.file)
        except (SyntaxError, ValueError) as error:
            return self._failed("start", [f"python {self.file.name}"], Outcome(None, error, "", False))
        try:
            ways = self._ways()
        except ImportError:
            return waived(self.name, "no-pygame")
        stuck: list[_Attempt] = []
        for games in self._games():
            attempts = [self._best(games, ways, 0)]
            while attempts[-1][0].guessed and len(attempts) < _GUESSES:
                attempts.append(self._best(games, ways, len(attempts)))
            if whole := [pair for pair in attempts if all(attempt.is_whole for attempt in pair)]:
                self.last_words = [LastWords(x.outcome.printed, o.outcome.printed, x.calls) for x, o in whole]
                faults = [next(filter(None, map(self._fault, pair)), None) for pair in whole]
                return faults[0] if faults[0] and all(faults) else passed(self.name)
            farthest = max((pair[-1] for pair in attempts), key=lambda attempt: attempt.spy.calls)
            if fault := self._fault(farthest):
                return fault
            stuck.append(farthest)
        if not stuck:
            return self.trial.blocked(self.name)
        result = unchecked(self.name, "dialogue", file=self.file.name)
        assert result["finding"]
        result["finding"] = finding(
            result["finding"]["problem"], stuck[0].calls, printed=stuck[0].outcome.printed[-1000:]
        )
        return result

    def _find(self) -> Path | None:
        """The course's file, or else a main program of its kind. One that names this board comes first."""
        board, found = self.subject.loader.path, list[tuple[bool, bool, Path]]()
        for file in sorted(board.parent.glob("*.py")):
            source = file.read_text("utf-8", "replace")
            is_course_file = file.name == _COURSE_FILES[self.name]
            is_kind = bool(re.search(r"^\s*(import|from)\b.*pygame", source, re.MULTILINE)) == (
                self.name != "text-driver"
            )
            is_main = (
                "main" in file.stem and "set_board_up(" in source and file.name not in _COURSE_FILES.values()
            )
            if file != board and (is_course_file or (is_main and is_kind)):
                found.append(
                    (not re.search(rf"\b{re.escape(board.stem)}\b", source), not is_course_file, file)
                )
        return min(found)[2] if found else None

    def _ways(self) -> list[_Hands]:
        rules = self.trial.generator.rules
        if self.name == "text-driver":
            return [partial(Keyboard, notation=notation, width=rules.width) for notation in NOTATIONS]
        self.subject.loader.use_real_pygame()
        pygame = prepare_pygame()
        return [partial(Mouse, pygame, layout=layout, size=(rules.width, rules.height)) for layout in LAYOUTS]

    def _games(self) -> Iterator[tuple[Plies, Plies]]:
        """A game that X ends and one that O does, of those that the board plays rightly.

        The shortest come last: they suit even a driver that asks for another number of stones.
        """
        right = [replay.script for replay in self.trial.replays if replay.ended and not replay.faults]
        by_maker = [[game for game in right if game[-1].mover == maker and game[-1].line] for maker in (0, 1)]
        if all(by_maker):
            moving = [[game for game in games if game[-1].origin] or games for games in by_maker]
            yield min(moving[0], key=len), min(moving[1], key=len)
            yield min(by_maker[0], key=len), min(by_maker[1], key=len)

    def _best(self, games: tuple[Plies, Plies], ways: list[_Hands], guess: int) -> list[_Attempt]:
        """Both games in the first way that plays the first, or else the attempt that got farthest."""
        attempts = []
        for way in ways:
            attempts.append(attempt := self._play(games[0], way, guess))
            if attempt.is_whole:
                return [attempt, self._play(games[1], way, guess)]
            # No other way can get past a fault at the start, or a loop, which is slow to find out.
            error = attempt.outcome.error
            if not attempt.spy.has_started or (isinstance(error, Halt) and error.reason == "loop"):
                break
        return [max(attempts, key=lambda attempt: attempt.spy.calls)]

    def _play(self, game: Plies, way: _Hands, guess: int) -> _Attempt:
        assert self.file
        stubs, session = self.subject.stubs, self.trial.session
        spy = Spy(game, session.functions, stubs.discard_output)
        hands, pins = way(spy), self.subject.prepare(session.setup, guess)
        stubs.keyboard = hands if isinstance(hands, Keyboard) else None
        asked_before, stubs.questions = stubs.questions, {}
        outcome = stubs.load(_watched, spy, self.subject.loader.run_driver, self.file, pins)
        questions, stubs.questions, stubs.keyboard = stubs.questions, asked_before, None
        typed = [f"{answer}⏎" for _, answer in questions.values()] + hands.typed
        guessed = any(kind in (None, "mode") for kind, _ in questions.values())
        plays_on = isinstance(hands, Keyboard) and hands.asked_after_end
        return _Attempt(spy, outcome, [f"python {self.file.name}", *typed], plays_on, guessed)

    def _fault(self, attempt: _Attempt) -> Criterion | None:
        """A result other than a pass, if the attempt shows one that none of our answers can have caused."""
        spy, outcome, calls = attempt[:3]
        error, stage = outcome.error, "error" if spy.calls else "start"
        if isinstance(error, ModuleNotFoundError):
            return self._stopped("module", module=cut(str(error.name)))
        if isinstance(error, FileNotFoundError | PermissionError) or type(error).__module__.startswith(
            "pygame"
        ):
            return self._stopped("data", error=self._described(error))
        if spy.has_diverged:
            return None
        if attempt.plays_on:
            return self._failed("goes-on", calls, outcome._replace(error=None))
        if isinstance(error, Halt):
            return self._failed("loop", calls, outcome) if error.reason == "loop" else None
        if error is None or isinstance(error, SystemExit):
            is_early = not attempt.is_whole and (spy.calls or len(calls) == 1)
            return self._failed("early", calls, outcome._replace(error=None)) if is_early else None
        # In the middle of a game, the notation is known to be the driver's.
        is_our_doing = (
            isinstance(error, _FROM_BAD_INPUT) and outcome.asked and (spy.calls < 2 or attempt.is_whole)
        )
        return None if is_our_doing else self._failed(stage, calls, outcome)

    def _failed(self, kind: str, calls: list[str], outcome: Outcome) -> Criterion:
        assert self.file
        name = self.file.name
        why = finding(
            words("board-fault-loop", call=name)
            if kind == "loop"
            else words(f"board-driver-{kind}", file=name),
            calls,
            got=self._described(outcome.error) if kind in ("start", "error") else None,
            printed=outcome.printed[-1000:],
            advice=words("board-advice-driver"),
        )
        return failed(self.name, why)

    def _stopped(self, reason: str, **arguments: object) -> Criterion:
        return Criterion(name=self.name, result="not-checked", finding=obstacle(reason, **arguments))

    def _described(self, error: BaseException | None) -> Any:
        return error and describe(error, self.subject.loader.path.parent)


def _watched(spy: Spy, function: Callable[..., None], *arguments: object) -> None:
    sys.setprofile(spy)
    try:
        function(*arguments)
    finally:
        sys.setprofile(None)
