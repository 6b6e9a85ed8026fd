"""Follows a game in a student's own driver, by watching the calls that it makes to the board."""

from collections.abc import Callable
from types import FrameType
from typing import Any

from oxo._check.functions import Functions
from oxo._check.games import Plies, Point


class Spy:
    """A function for `sys.setprofile`, which sees the calls however the driver holds the functions."""

    def __init__(self, game: Plies, functions: Functions, before_last_move: Callable[[], None]) -> None:
        self.has_started = False
        self.has_diverged = False
        """Whether it has made another move than ours, or the board has answered otherwise."""
        self.calls = 0
        """How many selections and moves it has made as we meant."""
        self.moves = 0
        self._game, self._before_last_move = game, before_last_move
        self._selects = {"select_st", getattr(functions.select_st, "__name__", "")}
        self._moves = {"move_st", getattr(functions.move_st, "__name__", "")}
        self._holds = False
        self._inside: FrameType | None = None

    @property
    def wanted(self) -> Point | None:
        """The cell to give the driver next, or `None` once the game is over."""
        if self.moves == len(self._game):
            return None
        ply = self._game[self.moves]
        return ply.origin if ply.origin and not self._holds else ply.target

    def __call__(self, frame: FrameType, event: str, result: Any) -> None:
        name = frame.f_code.co_name
        if event == "return" and frame is self._inside:
            self._inside = None
            if name in self._moves and isinstance(result, tuple | list) and len(result) >= 3:
                ply = self._game[self.moves - 1]
                self.has_diverged |= bool(result[2]) != ply.ends or (
                    not ply.ends and bool(result[0]) != ply.selected
                )
        elif event == "return" and name == "set_board_up":
            self.has_started = True
        elif event == "call" and not self._inside and self.wanted and name in self._selects | self._moves:
            self._follow(frame, moves=name in self._moves)

    def _follow(self, frame: FrameType, *, moves: bool) -> None:
        code, ply = frame.f_code, self._game[self.moves]
        names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
        point = tuple(frame.f_locals.get(name) for name in names[:2])
        if not moves and not ply.origin:
            return
        if point != (ply.target if moves else ply.origin):
            self.has_diverged = True
            return
        self._inside, self._holds = frame, not moves
        self.calls, self.moves = self.calls + 1, self.moves + moves
        if self.wanted is None:
            self._before_last_move()
