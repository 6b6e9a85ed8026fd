"""Stand-ins for the screen, the keyboard, windows and the clock, and a watchdog for endless calls."""

import _thread
import builtins
import io
import linecache
import os
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any, Literal, NamedTuple

from oxo._check.report import plain
from oxo._check.roles import Role, role

PLAYER_NAMES = ("Anna", "Bernat")
WINDOW_MODULES = ("pygame", "tkinter", "turtle")
GUESSES = ("1", "0", "2", "n", "3", "s", "y", "", "X", "4")

# In processor time, which a busy machine does not stretch. A board that has looped once will loop again.
_FIRST_LIMIT, _LATER_LIMIT, _LOADING_LIMIT = 1.0, 0.04, 5.0
_MOST_QUESTIONS = 60
_MOST_OUTPUT = 1 << 20
_MOST_WINDOW_CALLS = 2000


class Halt(BaseException):
    """Ends a call that would never return. `except Exception` does not catch it."""

    def __init__(self, reason: Literal["loop", "questions", "window"]) -> None:
        self.reason = reason


class Outcome(NamedTuple):
    value: Any
    error: BaseException | None
    printed: str
    asked: bool


class _Kept(io.BytesIO):
    def close(self) -> None:
        """A board that wraps `sys.stdout.buffer` would close it for the next game."""

    def isatty(self) -> bool:
        """So that colours, which may be all that tells the players apart, are printed."""
        return True


class _Anything(ModuleType):
    """Any part of a graphics library. It takes every use, and its only event closes the window."""

    def __init__(self, used: Callable[[], None], name: str) -> None:
        super().__init__(name)
        vars(self).update(_used=used, __path__=[], __all__=[])

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Anything(self._used, name)

    def __call__(self, *arguments: object, **_: object) -> Any:
        self._used()
        # A winner's name in a window counts as printed.
        if self.__name__ in ("render", "showinfo"):
            print(*(argument for argument in arguments if isinstance(argument, str)))
        return self

    def __iter__(self) -> Iterator[int]:
        return iter((0, 0))

    def __index__(self) -> int:
        return 0

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return ()

    __getitem__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __call__
    __truediv__ = __floordiv__ = __or__ = __lt__ = __le__ = __gt__ = __ge__ = __call__


class Stubs:
    """Takes over this process's keyboard, screen and clock, and runs the board's code among them."""

    def __init__(self, timeout: float) -> None:
        """An endless call must be found out well within `timeout`, which is for the whole check."""
        self.keyboard: Callable[[str], str | None] | None = None
        """While a driver runs: the answer to a prompt, or `None` to leave it to `answers`."""
        self.answers: dict[Role | None, list[str]] = {}
        """For each kind of question, the answers to try in turn. `None` is any other question."""
        self.questions: dict[str, tuple[Role | None, str]] = {}
        """Each question met, with its kind and its last answer."""
        self.opened_window = False
        self._kept = _Kept()
        self._screen = io.TextIOWrapper(self._kept, encoding="utf-8", errors="replace", write_through=True)
        self._asked: Counter[object] = Counter()
        self._window_calls = 0
        self._cpu_limit = min(_FIRST_LIMIT, timeout / 4)
        self._loading_limit = min(_LOADING_LIMIT, timeout / 4)
        self._running: tuple[float] | None = None
        self._overdue: tuple[float] | None = None
        signal.signal(signal.SIGINT, self._interrupt)
        threading.Thread(target=self._watch, args=(time.sleep,), daemon=True).start()
        vars(builtins)["input"] = self._answer
        vars(sys)["stdin"] = SimpleNamespace(readline=lambda: self._answer() + "\n", isatty=lambda: False)
        vars(time)["sleep"] = lambda _: None
        vars(os)["system"] = lambda _: 0

    def load(self, function: Callable[..., Any], *arguments: object) -> Outcome:
        """Runs what starts a game, which may import large libraries."""
        sys.stdout = self._screen
        return self.run(function, *arguments, cpu_limit=self._loading_limit)

    def run(self, function: Callable[..., Any], *arguments: object, cpu_limit: float = 0) -> Outcome:
        value = error = None
        self._window_calls = 0
        try:
            try:
                self._running = (cpu_limit or self._cpu_limit,)
                value = function(*arguments)
                sys.stdout.flush()
            finally:
                self._running = None
        except BaseException as raised:
            error = raised
        printed, asked = "", bool(self._asked)
        if self._kept.tell():
            printed = self._kept.getvalue().decode(errors="replace")
            self.discard_output()
        self._asked.clear()
        return Outcome(value, error, printed, asked)

    def discard_output(self) -> None:
        self._kept.seek(0)
        self._kept.truncate()

    def window_module(self, name: str) -> ModuleType:
        module, close = _Anything(self._use_window, name), SimpleNamespace(type=256)

        def closed(*_: object) -> SimpleNamespace:
            self.opened_window = True
            self._use_window()
            return close

        events = _Anything(self._use_window, "event")
        vars(events).update(get=lambda *_: [closed()], wait=closed, poll=closed)
        vars(module).update(
            event=events, QUIT=close.type, Color=lambda *parts: parts, __all__=["QUIT", "Color"]
        )
        return module

    def _use_window(self) -> None:
        self._window_calls += 1
        if self._window_calls > _MOST_WINDOW_CALLS:
            raise Halt("window")

    def _answer(self, prompt: object = "") -> str:
        """A question that comes again has refused the last answer, and gets the next."""
        if self.keyboard and (typed := self.keyboard(str(prompt))) is not None:
            self._asked["cell"] = 1
            return typed
        if self._asked.total() >= _MOST_QUESTIONS:
            raise Halt("questions")
        caller = sys._getframe(1)
        line = linecache.getline(caller.f_code.co_filename, caller.f_lineno)
        before = self._kept.getvalue()[-200:].decode(errors="replace")
        question = " ".join(plain(str(prompt)).split())
        kind = role(line.partition("=")[0].strip(), question, before)
        kind = "mode" if kind == "misere" else kind
        answers = [*self.answers.get(kind, ()), *self.answers.get(None, ()), *GUESSES]
        turn = kind or question
        answer = answers[self._asked[turn] % len(answers)]
        self._asked[turn] += 1
        self.questions[question or line.strip()] = kind, answer
        return answer

    def _watch(self, sleep: Callable[[float], None]) -> None:
        watched, since = None, 0.0
        while True:
            sleep(0.02)
            running, now = self._running, time.process_time()
            if running is not watched:
                watched, since = running, now
            elif running and (now - since > running[0] or self._kept.tell() > _MOST_OUTPUT):
                self._overdue = running
                _thread.interrupt_main()

    def _interrupt(self, _: int, __: FrameType | None) -> None:
        if self._running and self._running is self._overdue:
            self._cpu_limit, self._loading_limit = _LATER_LIMIT, min(self._loading_limit, _FIRST_LIMIT)
            raise Halt("loop")
