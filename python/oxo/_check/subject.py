"""The board under test, and how to start a game on it however its author chose to be asked."""

import inspect
import itertools
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, Literal, NamedTuple

from oxo._check import roles
from oxo._check.functions import NAMES, DriverCalls, Functions, pick, require_usual_parameters, takes
from oxo._check.loader import Loader
from oxo._check.report import Finding, UnassessableError, assumption, cut, describe, finding, shown, words
from oxo._check.roles import Role
from oxo._check.stubs import GUESSES, PLAYER_NAMES, Halt, Outcome, Stubs

RULE_KEYWORDS = ("line", "movement", "centre", "diagonals", "squares", "oldest")
_GUESSED_VALUES = (0, 1, 2)
_MOST_PLANS = 40


class Switch(NamedTuple):
    """Something that may turn misère on."""

    place: Literal["parameter", "constant", "move", "question"]
    name: str


class Setup(NamedTuple):
    """What to ask of the board. `None` leaves it as it was handed in."""

    size: Any = None
    stones: int | None = None
    keywords: tuple[tuple[str, Any], ...] = ()
    switch: Switch | None = None
    value: Any = None


class Plan(NamedTuple):
    """One reading of the board's parameters and questions."""

    parameters: dict[str, Role | None]
    guess: int = 0


class StartError(Exception):
    """The course's drivers would not get as far as the first move."""

    def __init__(self, why: Finding) -> None:
        self.finding = why


class Subject:
    def __init__(self, loader: Loader, stubs: Stubs) -> None:
        self.loader, self.stubs = loader, stubs
        self.drivers = DriverCalls(loader.path)
        self.plan = Plan({})
        self.parameters: dict[str, inspect.Parameter] = {}
        self.constants: dict[str, Any] = {}
        """As they were handed in."""
        self.size_names = ["BSIZ"]
        self.defaults = Setup(3, 4)
        """What a required parameter or a question gets, where the setup leaves it open."""
        self.opening = "set_board_up()"
        """The call that started the last game, as a driver would write it."""
        self.assumed: dict[str, Finding] = {}
        self.misordered: Finding | None = None
        self.longer_answers = any(len(names) > 3 for names in self.drivers.unpack("move_st"))
        self._bare_drawing: bool | None = None

    def examine(self) -> None:
        """Loads the board once, to learn its parameters and constants."""
        set_board_up = self._load(Setup())
        try:
            self.parameters = dict(inspect.signature(set_board_up).parameters)
        except ValueError:
            self.parameters = {}
        if self.loader.mentions("constants"):
            # It may import them only when a game starts.
            self.stubs.load(__import__, "constants")
        self.constants = self.loader.constants()
        if not self.loader.mentions("BSIZ"):
            sizes = filter(roles.SIZE_CONSTANT.fullmatch, self.constants)
            self.size_names = [name for name in sizes if self.constants[name] in range(3, 12)]

    def plans(self) -> Iterator[Plan]:
        """The readings, likeliest first.

        The course's own first parameter is the stones; size and mode follow.
        """
        named = {
            name: parameter
            for name, parameter in self.parameters.items()
            if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
            and name not in RULE_KEYWORDS
        }
        known: dict[str, Role | None] = {name: roles.role(name) for name in named}
        if len(named) == 1 and known == {"n": "size"} and named["n"].default != 3:
            known["n"] = None
        free: list[Role | None] = [role for role in ("stones", "size") if role not in known.values()]
        for name, parameter in named.items():
            if not known[name] and free and type(parameter.default) is int and parameter.default >= 3:
                known[name] = free.pop(-1 if parameter.default == 3 and len(named) > 1 else 0)
        unknown = [
            name for name in named if not known[name] and named[name].default is inspect.Parameter.empty
        ]
        choices = dict.fromkeys(itertools.permutations([*free, *[None] * len(unknown[:4])], len(unknown[:4])))
        readings = itertools.product(range(len(_GUESSED_VALUES)), choices)
        for guess, choice in itertools.islice(readings, _MOST_PLANS):
            yield Plan(known | dict(zip(unknown, choice, strict=False)), guess)

    def parameter(self, role: Role) -> inspect.Parameter | None:
        return next(
            (self.parameters[name] for name, own in self.plan.parameters.items() if own == role), None
        )

    @property
    def guessed(self) -> bool:
        """Whether a parameter or a question has had a value that its name does not settle."""
        required = [
            name for name in self.plan.parameters if self.parameters[name].default is inspect.Parameter.empty
        ]
        kinds = [*map(roles.role, required), *(kind for kind, _ in self.stubs.questions.values())]
        return any(kind in (None, "mode") for kind in kinds)

    @property
    def resizable(self) -> bool:
        asks = any(kind == "size" for kind, _ in self.stubs.questions.values())
        return bool(self.parameter("size") or asks or any(map(self.loader.mentions, self.size_names)))

    @property
    def literals(self) -> tuple[str, ...]:
        """The single words in quotes, among which are the names of the board's modes."""
        return _quoted_words(*self.loader.texts.values())

    def start(self, setup: Setup) -> Functions:
        set_board_up = self._load(setup)
        arguments, keywords = self._arguments(setup)
        written = [*map(repr, arguments), *(f"{name}={value!r}" for name, value in keywords.items())]
        call = f"set_board_up({', '.join(written)})"
        self.opening = f"{', '.join(NAMES)} = {call}"
        outcome = self.stubs.load(partial(set_board_up, *arguments, **keywords))
        if outcome.error:
            raise self._refusal("raised", outcome, [self.opening])
        functions = self._functions(outcome.value, call)
        if setup.switch and setup.switch.place == "move":
            return functions._replace(move_st=partial(functions.move_st, **{setup.switch.name: setup.value}))
        return functions

    def assume(self, what: str, /, **arguments: object) -> None:
        self.assumed.setdefault(what, assumption(what, **arguments))

    def prepare(self, setup: Setup, guess: int) -> dict[str, Any]:
        """Sets the answers to the questions that come before a game, and returns the constants to pin."""
        pins = {**dict.fromkeys(["BSIZ", *self.size_names], setup.size), "ST_PLAYER": setup.stones}
        pins["LINE"] = dict(setup.keywords).get("line")
        if setup.switch and setup.switch.place == "constant":
            pins[setup.switch.name] = setup.value
        asked = setup.switch and setup.switch.place == "question"
        self.stubs.answers = {
            "size": [str(setup.size or self.defaults.size)],
            "stones": [str(setup.stones or self.defaults.stones)],
            "name": list(PLAYER_NAMES),
            "mode": [str(setup.value)] if asked else [],
            None: [*GUESSES[guess:], *filter(roles.NORMAL.match, self.literals)],
        }
        return {name: pin for name, pin in pins.items() if pin is not None}

    def _load(self, setup: Setup) -> Callable[..., Any]:
        outcome = self.stubs.load(self.loader.load, self.prepare(setup, self.plan.guess))
        set_board_up: Callable[..., Any] | None = self.loader.names.get("set_board_up")
        # A driver that follows the board in its file is no part of it.
        interactive = outcome.asked or isinstance(outcome.error, SystemExit) or self.stubs.opened_window
        if outcome.error and not (callable(set_board_up) and interactive):
            raise self._refusal("load", outcome, [f"import {self.loader.path.stem}"])
        if not callable(set_board_up):
            raise UnassessableError("no-function")
        if outcome.error:
            self.assume("program")
        return set_board_up

    def _arguments(self, setup: Setup) -> tuple[list[Any], dict[str, Any]]:
        values: dict[str, Any] = {}
        names = itertools.cycle(PLAYER_NAMES)
        for name, role in self.plan.parameters.items():
            wanted = {"size": setup.size, "stones": setup.stones}.get(role or "")
            if setup.switch == ("parameter", name):
                values[name] = setup.value
            elif wanted is not None:
                values[name] = wanted
            elif self.parameters[name].default is inspect.Parameter.empty:
                values[name] = next(names) if role == "name" else self._usual(role)
        takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in self.parameters.values())
        values |= {name: value for name, value in setup.keywords if takes_any or name in self.parameters}
        leading = itertools.takewhile(
            lambda parameter: parameter.name in values and parameter.kind <= parameter.POSITIONAL_OR_KEYWORD,
            self.parameters.values(),
        )
        return [values.pop(parameter.name) for parameter in leading], values

    def _usual(self, role: Role | None) -> Any:
        if role in ("size", "stones"):
            return getattr(self.defaults, role)
        if role == "misere":
            return False
        normal = [word for word in self.literals if roles.NORMAL.match(word)][:1]
        return [*normal, *_GUESSED_VALUES][self.plan.guess]

    def _functions(self, answer: object, call: str) -> Functions:
        def wrong(problem: str) -> Finding:
            expected, advice = f"({', '.join(NAMES)})", words("board-advice-starts")
            return finding(
                words(problem), [self.opening], expected=expected, got=shown(answer), advice=advice
            )

        if not (picked := pick(answer)):
            if isinstance(answer, tuple) and len(answer) in map(len, self.drivers.unpack("set_board_up")):
                raise UnassessableError("other-drivers", function="set_board_up")
            raise StartError(wrong("board-start-four"))
        functions, labels = picked
        if labels is None:
            self.assume("object")
        elif labels != list(NAMES):
            if len(labels) == len(NAMES) and labels not in self.drivers.unpack("set_board_up"):
                self.misordered = self.misordered or wrong("board-start-order")
            else:
                self.assume("functions", names=", ".join(labels))
            self.opening = f"{', '.join(labels)} = {call}"
        if self._bare_drawing is None:
            require_usual_parameters(functions)
            if any(len(names) < 3 for names in self.drivers.unpack("move_st")):
                raise UnassessableError("other-drivers", function="move_st")
            self._bare_drawing = not takes(functions.draw_txt, 1) and self.drivers.call_bare("draw_txt")
        if self._bare_drawing:
            self.assume("bare-drawing")
            draw_txt = functions.draw_txt
            return functions._replace(draw_txt=lambda _: draw_txt())
        return functions

    def _refusal(self, stage: str, outcome: Outcome, calls: list[str]) -> Exception:
        """An error is the board's own only if nothing that we lack, gave or typed can have caused it."""
        error, loader = outcome.error, self.loader
        assert error
        got = words("board-no-return") if isinstance(error, Halt) else describe(error, loader.path.parent)
        if isinstance(error, ModuleNotFoundError):
            return UnassessableError("module", module=cut(str(error.name)))
        if isinstance(error, FileNotFoundError):
            return UnassessableError("data", error=got)
        if outcome.asked and not isinstance(error, SyntaxError):
            return UnassessableError("questions", question=cut(next(reversed(self.stubs.questions), "")))
        if isinstance(error, Halt) and error.reason == "window":
            return UnassessableError("window")
        lacks_name = isinstance(error, NameError) and "import *" in loader.source
        if (loader.given or not loader.own) and (lacks_name or "'constants'" in str(error)):
            return UnassessableError("constants", error=got)
        if isinstance(error, Halt) and error.reason == "loop":
            problem = words("board-fault-loop", call=loader.path.name if stage == "load" else "set_board_up")
            return StartError(finding(problem, calls, advice=words("board-advice-loop")))
        advice = words("board-advice-error")
        return StartError(finding(words(f"board-start-{stage}"), calls, got=got, advice=advice))


@cache
def _quoted_words(*texts: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"""["'](\w{1,20})["']""", "\n".join(texts))))
