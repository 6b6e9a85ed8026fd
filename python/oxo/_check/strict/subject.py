"""Loads the board under test, and gives it and ours the same rules."""

import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from oxo._check.functions import NAMES
from oxo._check.loader import stand_in
from oxo._check.report import Finding, UnassessableError, assumption
from oxo._check.subject import RULE_KEYWORDS
from oxo._native import Board, Rules


class Subject:
    """A board's file, with the rules that it is to play and the arguments that ask it for them."""

    def __init__(self, path: Path, constants: Path | None, options: dict[str, Any]) -> None:
        self.path = path
        self.remark: Finding | None = None
        self.arguments: tuple[object, ...] = ()
        self.keywords: dict[str, object] = {}
        self._code = compile(path.read_bytes(), str(path), "exec")
        self._helpers: list[str] = []
        self.rules = _prepare_constants(constants, options)
        known = set(sys.modules)
        parameters = inspect.signature(self.load()).parameters
        self._imported = set(sys.modules) - known
        if options:
            self._pass_rules(dict(parameters), options)
        elif parameters:
            self._follow_default(next(iter(parameters.values())).default)

    def load(self) -> Callable[..., Any]:
        """Runs the file afresh, as starting a driver does, and returns its `set_board_up`."""
        for name in self._helpers:
            sys.modules.pop(name, None)
        module = sys.modules["abs_board"] = ModuleType("abs_board")
        module.__file__ = str(self.path)
        exec(self._code, vars(module))
        set_board_up: Callable[..., Any] | None = getattr(module, "set_board_up", None)
        if not callable(set_board_up):
            raise UnassessableError("no-function")
        return set_board_up

    def reload_helpers_too(self) -> None:
        """From now on `load` also forgets the student's other modules, where a game may be kept."""
        files = {name: getattr(sys.modules.get(name), "__file__", None) for name in self._imported}
        self._helpers = [
            name for name, file in files.items() if file and Path(file).parent == self.path.parent
        ]

    def ours(self) -> Board:
        return Board(
            self.rules.stones, (self.rules.width, self.rules.height), self.rules.misere, **self._options()
        )

    def opening_call(self) -> str:
        words = [*map(repr, self.arguments), *(f"{name}={value!r}" for name, value in self.keywords.items())]
        return f"{', '.join(NAMES)} = set_board_up({', '.join(words)})"

    def _options(self) -> dict[str, Any]:
        return {name: getattr(self.rules, name) for name in RULE_KEYWORDS}

    def _pass_rules(self, parameters: dict[str, inspect.Parameter], options: dict[str, Any]) -> None:
        """Passes what the flags ask for and the board can take. It may well have the rest built in."""
        kinds = [parameter.kind for parameter in parameters.values()]
        by_position = [
            parameter
            for name, parameter in parameters.items()
            if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD and name not in RULE_KEYWORDS
        ]
        asked = 3 if options.keys() & {"misere", "game"} else 2 if "size" in options else 1
        required = sum(parameter.default is parameter.empty for parameter in by_position)
        room = 3 if inspect.Parameter.VAR_POSITIONAL in kinds else len(by_position)
        in_order = (self.rules.stones, _size(self.rules), self.rules.misere)
        self.arguments = in_order[: min(room, max(asked, required))]
        self.keywords = {
            name: value
            for name, value in self._options().items()
            if options.keys() & {name, "game"}
            and (name in parameters or inspect.Parameter.VAR_KEYWORD in kinds)
        }

    def _follow_default(self, stones: object) -> None:
        """The drivers pass no argument, so they play with the board's own default number of stones."""
        if type(stones) is int and stones != self.rules.stones:
            try:
                self.rules = Rules(self.rules, stones=stones)
            except ValueError as error:
                raise UnassessableError("rules", error=str(error)) from None
            self.remark = assumption("stones", count=stones)


def _size(rules: Rules) -> int | tuple[int, int]:
    return rules.width if rules.width == rules.height else (rules.width, rules.height)


def _prepare_constants(file: Path | None, options: dict[str, Any]) -> Rules:
    """Settles the rules, and writes them into the `constants` that the board will import."""
    constants = sys.modules["constants"] = ModuleType("constants")
    if file:
        constants.__file__ = str(file)
        exec(compile(file.read_bytes(), str(file), "exec"), vars(constants))
    else:
        vars(constants).update(stand_in())
        del constants.ST_PLAYER, constants.LINE
    try:
        rules = Board(**options).rules
    except ValueError as error:
        raise UnassessableError("rules", error=str(error)) from None
    if options or not file:
        vars(constants).update(
            BSIZ=_size(rules), ST_PLAYER=rules.stones, MISERE=rules.misere, LINE=rules.line
        )
    return rules
