"""Plays one game on the student's board as a driver would, and lists what goes wrong in it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from oxo._check.games import Call, GameGenerator, Plies, Ply, Point, Stones
from oxo._check.report import Words, describe, shown, words
from oxo._check.session import MoveResult, Session, View, agrees, leaves
from oxo._check.stubs import Halt, Outcome

ViewMode = Literal["stones", "text", "both"]
"""The Pygame driver looks through `stones`, and the text driver through `draw_txt`."""

_STONES = Call("stones")


class Mismatch(NamedTuple):
    criterion: str
    kind: str
    """Its message is `board-fault-KIND`."""
    ply: int
    calls: tuple[Call, ...]
    stones: Stones
    held: Point | None
    expected: Words | None
    got: Words | None
    printed: str
    asked: bool
    """Whether the board read the keyboard in the call, so that our answer may be to blame."""
    cell: Point | None = None
    """The first where `stones()` is wrong."""


class _DivergedError(Exception):
    """The board is no longer playing the script's game."""


class Replay:
    """A fault in what the board reports does not stop the game, so the faults behind it are found too."""

    def __init__(
        self,
        session: Session,
        generator: GameGenerator,
        script: Plies,
        view_mode: ViewMode,
        bad: Mapping[int, Sequence[Call]] | None = None,
    ) -> None:
        """`bad` has the calls to be refused before each ply."""
        self.session, self.script, self.view_mode, self.bad = session, script, view_mode, bad or {}
        self.faults: list[Mismatch] = []
        self.played = 0
        self.refused = 0
        """How many of the bad calls were made."""
        self.visible: list[bool] = []
        """Whether `stones()` was right after each ply."""
        self.ended = False
        self.drawings: list[tuple[int, str, tuple[Call, ...]]] = []
        self.last_words, self.last_player = "", None
        self.calls: list[Call] = []
        self._cells = set(generator.points.values())
        self._stones: Stones = {}
        self._held: Point | None = None
        self._view: View | None = None
        self._index = 0
        session.restart()
        try:
            self._look("placing")
            self._draw(False)
            for self._index, ply in enumerate(script):
                self._play(ply)
        except _DivergedError:
            pass

    def has(self, *kinds: str) -> bool:
        return any(fault.kind in kinds for fault in self.faults)

    def _play(self, ply: Ply) -> None:
        bad = self.bad.get(self._index, ())
        if ply.origin:
            for call in bad:
                if call.name == "select_st":
                    self._refuse_selection(call)
            self._select(ply.origin)
        for call in bad:
            if call.name == "move_st":
                self._refuse_move(call, ply)
        self._move(ply)

    def _select(self, point: Point) -> None:
        self.calls.append(Call("select_st", point))
        truth, outcome = self.session.select(point)
        if not truth:
            raise self._fault("selecting", "error" if truth is None else "own-stone", outcome, "True")
        self._held = point
        if self.bad and self.view_mode != "text":
            self._view = self.session.view(self._cells).read
        self._draw(False)

    def _refuse_selection(self, call: Call) -> None:
        self.calls.append(call)
        self.refused += 1
        truth, outcome = self.session.select((call.arguments[0], call.arguments[1]))
        if truth is not False:
            raise self._fault("selecting", "error" if truth is None else "bad-selection", outcome, "False")
        self._draw(False)

    def _refuse_move(self, call: Call, ply: Ply) -> None:
        self.calls.append(call)
        self.refused += 1
        point, before, expected = (
            (call.arguments[0], call.arguments[1]),
            self._view,
            f"(True, {ply.mover}, False)",
        )
        answer, outcome = self.session.move(point)
        if answer is None:
            raise self._fault("placing", "error" if outcome.error else "shape", outcome, expected)
        view = self.session.view(self._cells).read if self.view_mode != "text" else None
        moved = _but(view, self._held) != _but(before, self._held)
        passes_turn = not self.session.is_player(answer.player, ply.mover) and not self._always("turn")
        if moved or passes_turn:
            raise self._fault("placing", "accepted" if moved else "turn-lost", outcome, expected)
        if answer.end and not self._always("false-end"):
            raise self._fault("placing", "refusal-ends", outcome, expected)
        if not answer.selected and point == self._held:
            self.session.note("put-back", call, outcome.value)
            self._select(point)
        elif not answer.selected and not self._always("unselected"):
            raise self._fault("placing", "dropped", outcome, expected)
        self._draw(False)

    def _always(self, kind: str) -> bool:
        """Whether the board has this fault in legal moves too, so that it is not held against a refusal."""
        return self.has(kind) or (self._index == 0 and kind in self.session.known_faults)

    def _move(self, ply: Ply) -> None:
        self.calls.append(Call("move_st", ply.target))
        phase = "moving" if ply.origin else "placing"
        expected = "(..., ..., True)" if ply.ends else f"({ply.selected}, {1 - ply.mover}, False)"
        answer, outcome = self.session.move(ply.target)
        if leaves(outcome):
            if not ply.ends:
                raise self._fault("false-end", "exit", outcome, expected)
            self.session.subject.assume("exit")
            self.visible.append(False)
            self.played, self.ended, self.last_words = self.played + 1, True, outcome.printed
            return
        if answer is None:
            criterion = ply.criterion or "" if ply.ends else phase
            raise self._fault(criterion, "error" if outcome.error else "shape", outcome, expected)
        before, (view, listed) = (
            self._view,
            self.session.view(self._cells) if self.view_mode != "text" else (None, None),
        )
        visible = agrees(view, ply.after, ended=ply.ends or answer.end)
        turned = self.session.is_player(answer.player, 1 - ply.mover)
        unmoved = view is not None and _but(view, ply.origin) == _but(before, ply.origin)
        if unmoved and not visible and not answer.end and self.session.is_player(answer.player, ply.mover):
            raise self._fault(phase, "refused", outcome, expected)
        self.visible.append(visible)
        self.played += 1
        self._judge(ply, answer, outcome, expected, turned=turned)
        self._stones, self._held, self._view = ply.after, None, view
        if listed and not visible:
            miscoloured = view is not None and (_but(view, None) or {}).keys() == ply.after.keys()
            self._misreport("turns" if miscoloured and self.has("turn") else phase, listed)
        self._draw(ply.ends and answer.end)

    def _judge(self, ply: Ply, answer: MoveResult, outcome: Outcome, expected: str, *, turned: bool) -> None:
        """Once `end` is true, the drivers read nothing else."""
        if answer.end and not ply.ends:
            self._fault("false-end", "false-end", outcome, expected)
        elif ply.ends and not answer.end:
            self._fault(ply.criterion or "", "missed" if ply.line else "missed-end", outcome, expected)
        elif ply.ends:
            self.ended, self.last_words, self.last_player = True, outcome.printed, answer.player
        else:
            if not turned:
                self._fault("turns", "turn", outcome, expected)
            if answer.selected != ply.selected:
                kind = "unselected" if ply.selected else "still-selected" if ply.origin else "extra-stone"
                self._fault("moving" if ply.origin else "placing", kind, outcome, expected)

    def _look(self, criterion: str) -> None:
        if self.view_mode != "text":
            self._view, listed = self.session.view(self._cells)
            if not agrees(self._view, self._stones):
                self._misreport(criterion, listed)

    def _misreport(self, criterion: str, listed: Outcome) -> None:
        colors = self.session.colors
        stones = [f"Stone({i}, {j}, {colors[owner]!r})" for (i, j), owner in sorted(self._stones.items())]
        kind = "stones-error" if listed.error else "stones-shape" if self._view is None else "stones"
        view = self._view or {}
        cell = min(
            (point for point in self._cells if view.get(point) != self._stones.get(point)), default=None
        )
        self._fault(criterion, kind, listed, f"[{', '.join(stones)}]", _STONES, cell)

    def _draw(self, end: bool) -> None:
        if self.view_mode == "stones" and not end:
            return
        call, outcome = Call("draw_txt", (end,)), self.session.draw(end)
        if outcome.error and not (end and leaves(outcome)):
            self._fault("drawing", "draw-error", outcome, None, call)
        elif end:
            self.last_words += outcome.printed
        elif not outcome.printed.strip():
            self._fault("drawing", "blank", outcome, None, call)
        elif not self._held and not self.bad:
            self.drawings.append((self.played, outcome.printed, (*self.calls, call)))

    def _fault(
        self,
        criterion: str,
        kind: str,
        outcome: Outcome,
        expected: Words | None,
        look: Call | None = None,
        cell: Point | None = None,
    ) -> _DivergedError:
        """Keeps the first fault of each kind and criterion."""
        kind = "loop" if isinstance(outcome.error, Halt) else kind
        if not any((fault.criterion, fault.kind) == (criterion, kind) for fault in self.faults):
            got: Words = shown(outcome.value)
            if isinstance(outcome.error, Halt):
                got = words("board-no-return")
            elif outcome.error:
                got = describe(outcome.error, self.session.subject.loader.path.parent)
            calls, printed = (*self.calls, look) if look else tuple(self.calls), outcome.printed
            fault = Mismatch(
                criterion,
                kind,
                self._index,
                calls,
                self._stones,
                self._held,
                expected,
                got,
                printed,
                outcome.asked,
                cell,
            )
            self.faults.append(fault)
        return _DivergedError()


def _but(view: View | None, point: Point | None) -> View | None:
    return view and {other: owner for other, owner in view.items() if other != point and owner is not None}
