"""Plays a set of games under one setup, and gives each criterion of play its result."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from oxo._check.blame import Blame
from oxo._check.drawing import Drawing, misdrawn
from oxo._check.games import LINE_KINDS, Call, GameGenerator, Plies, Stones, diagram
from oxo._check.replay import Mismatch, Replay, ViewMode
from oxo._check.report import (
    Criterion,
    Finding,
    behind,
    failed,
    finding,
    not_applicable,
    passed,
    unchecked,
    words,
)
from oxo._check.session import Session
from oxo._native import IllegalMoveError

LINES = tuple(f"{kind}-{phase}" for phase in ("placing", "moving") for kind in LINE_KINDS)
PLAY = (
    "placing",
    "turns",
    "occupied",
    "off-board",
    "selecting",
    "moving",
    *LINES,
    "other-ends",
    "false-end",
    "drawing",
)

_REFUSALS = ("occupied", "off-board", "selecting", "placing", "moving")
_MOST_LOOPS = 30
# In games rather than seconds, so that a seed always gives the same report.
_SHORTENING_GAMES = 150


class Effort(NamedTuple):
    """How many games of each kind."""

    long: int
    lines: int
    late: int
    drawn: int
    """Of the long ones, how many are drawn after every call."""
    with_bad_calls: int
    """How many are played again with bad calls."""


QUICK = Effort(long=4, lines=16, late=4, drawn=0, with_bad_calls=1)


class Trial:
    def __init__(self, session: Session, generator: GameGenerator, effort: Effort) -> None:
        self.session, self.generator = session, generator
        self.replays: list[Replay] = []
        self._placements = 2 * generator.rules.stones
        self._own: dict[str, tuple[Mismatch, Replay | None]] = {}
        self._doubts: dict[str, str | None] = {}
        """For a criterion whose fault may not be its own: the one to blame, or `None` for our typing."""
        self._refused: set[str] = set()
        self._loops = 0
        self.scripts = self._play_legal_games(effort)
        session.known_faults = {fault.kind for replay in self.replays for fault in replay.faults}
        self._blame = Blame(self.replays, self._placements)
        for replay in self.replays:
            for fault in replay.faults:
                self._keep(replay, fault, shorten=True)
        self._compare_drawings()
        self._read_drawings()
        # The longest games reach every phase, if any does. Drawing is slow, so only one of them is drawn.
        longest = sorted(self.replays, key=lambda replay: -replay.played)
        bases = [replay for replay in longest if replay.view_mode == "stones"][: effort.with_bad_calls]
        bases += [replay for replay in longest if replay.view_mode == "both" and effort.drawn][:1]
        for criterion, base in itertools.product(_REFUSALS, bases):
            self._try_bad_calls(criterion, base)

    @property
    def games(self) -> int:
        return sum(replay.played > 0 for replay in self.replays)

    @property
    def failures(self) -> list[str]:
        return [name for name in PLAY if name in self._own]

    def applies(self, name: str) -> bool:
        """Whether these rules can put the criterion to the test at all."""
        if name in LINES or name == "other-ends":
            return any(script[-1].criterion == name for script in self.scripts)
        return name not in ("selecting", "moving") or any(script[-1].origin for script in self.scripts)

    def passes(self, name: str) -> bool:
        return (
            name not in self._own and name not in self._doubts and self.applies(name) and self._was_seen(name)
        )

    def result(self, name: str) -> Criterion:
        if name in self._own:
            return failed(name, self.finding(name))
        if self.passes(name):
            return passed(name)
        if not self.applies(name):
            return not_applicable(name)
        cause = self._doubts.get(name, next(iter(self.failures), None))
        if cause:
            return behind(name, cause)
        return unchecked(name, "keyboard" if None in self._doubts.values() else "unreached")

    def blocked(self, name: str) -> Criterion:
        """The result of a criterion that builds on lines, when none can be made."""
        causes = sorted(self.failures, key=lambda failure: failure not in LINES)
        return behind(name, causes[0]) if causes else not_applicable(name)

    def finding(self, name: str) -> Finding:
        fault, replay = self._own[name]
        fault = self._shortest(fault, replay) if replay else fault
        raised = fault.kind.endswith("error") and name != "off-board"
        topic = "loop" if fault.kind == "loop" else "error" if raised else "line" if name in LINES else name
        return finding(
            words(f"board-fault-{fault.kind}", call=fault.calls[-1].name, cell=str(fault.cell)),
            [self.session.opening, *map(str, fault.calls)],
            board=diagram(self.generator.rules, fault.stones, fault.held),
            expected=fault.expected,
            got=fault.got if fault.expected or raised else None,
            printed=fault.printed,
            advice=words(f"board-advice-{topic}"),
        )

    def _play_legal_games(self, effort: Effort) -> list[Plies]:
        long = [self.generator.long_game() for _ in range(effort.long)]
        longest = max(long, key=len)
        self.session.learn_colors(longest[0].target, longest[1].target)
        opening = longest if effort.drawn else longest[:2]
        drawn = [*self.generator.siblings(opening), *long[: effort.drawn]]
        others = [*self.generator.line_games(effort.lines, effort.late), *long[effort.drawn :]]
        for script in drawn:
            self._play(script, "both")
        for script in others:
            self._play(script, "stones")
        # Without stones() a wrong state looks like anything, so the text driver comes last, for a board with
        # no fault.
        if not any(replay.faults for replay in self.replays):
            self._play(longest, "text")
        return drawn + others

    def _play(self, script: Plies, view_mode: ViewMode) -> None:
        if self._loops < _MOST_LOOPS:
            self.replays.append(Replay(self.session, self.generator, script, view_mode))
            self._loops += self.replays[-1].has("loop")

    def _keep(self, replay: Replay, fault: Mismatch, *, shorten: bool = False) -> None:
        name, cause = fault.criterion, self._blame.cause(replay, fault)
        if cause or fault.asked:
            self._doubts.setdefault(name, cause)
        elif name not in self._own or len(fault.calls) < len(self._own[name][0].calls):
            self._own[name] = fault, replay if shorten and fault.kind != "loop" else None

    def _compare_drawings(self) -> None:
        """Any layout will do, but two different boards cannot look the same."""
        first: dict[str, Stones] = {}
        for replay in self.replays:
            for played, printed, calls in replay.drawings:
                stones = replay.script[played - 1].after if played else {}
                other = first.setdefault(printed, stones)
                if other != stones and not (played and not replay.visible[played - 1] and replay.has("turn")):
                    twin = words("board-unlike", board=diagram(self.generator.rules, other))
                    self._keep(
                        replay,
                        Mismatch("drawing", "same", played, calls, stones, None, twin, None, printed, False),
                    )

    def _read_drawings(self) -> None:
        """Only games with no fault are read, where the board is known to hold what it should draw."""
        drawings = (
            Drawing(replay.script[played - 1].after if played else {}, printed, calls)
            for replay in self.replays
            if not replay.faults
            for played, printed, calls in replay.drawings
        )
        if "drawing" not in self._own and (wrong := misdrawn(drawings, self.generator.points.values())):
            fault = Mismatch(
                "drawing", "layout", 0, wrong.calls, wrong.stones, None, None, None, wrong.printed, False
            )
            self._own["drawing"] = fault, None

    def _try_bad_calls(self, criterion: str, base: Replay) -> None:
        """Plays `base` again with bad calls. Whatever goes wrong that did not without them is their doing."""
        if criterion in self._own:
            return
        # The selection of the ply that stopped the game may have worked, though its move did not.
        selects = base.played < len(base.script) and base.calls[-1].name == "move_st"
        reached = base.script[: base.played + selects]
        bad = {
            index: self.generator.bad_clicks(criterion, ply)
            for index, ply in enumerate(reached)
            if self._gets_bad_calls(index)
        }
        if selects and base.played in bad:
            bad[base.played] = [call for call in bad[base.played] if call.name == "select_st"]
        if not any(bad.values()) or not (fault := self._new_fault(criterion, base, bad)):
            return
        singles = [{index: [call]} for index, calls in bad.items() if index <= fault.ply for call in calls]
        last = [{fault.ply: [fault.calls[-1]]}] if fault.calls[-1] in bad.get(fault.ply, ()) else []
        found = (self._new_fault(criterion, base, single) for single in [*last, *singles][:_SHORTENING_GAMES])
        self._keep(base, next(filter(None, found), fault))

    def _gets_bad_calls(self, index: int) -> bool:
        """Each player's first turns in each phase, and the last placement."""
        return index < 3 or -1 <= index - self._placements < 3

    def _new_fault(self, criterion: str, base: Replay, bad: dict[int, list[Call]]) -> Mismatch | None:
        replay = Replay(
            self.session, self.generator, base.script[: max(bad) + self._placements + 2], base.view_mode, bad
        )
        if replay.refused:
            self._refused.add(criterion)
        known = {(fault.kind, fault.ply) for fault in base.faults}
        for fault in replay.faults:
            at_once = fault.calls[-1] in bad.get(fault.ply, ()) and fault.kind != "own-stone"
            if at_once or ((fault.kind, fault.ply) not in known and fault.ply >= min(bad)):
                kind = fault.kind if at_once or fault.kind in ("loop", "draw-error") else "aftermath"
                return fault._replace(criterion=criterion, kind=kind)
        return None

    def _was_seen(self, name: str) -> bool:
        farthest = max(replay.played for replay in self.replays)
        if name in LINES or name == "other-ends":
            wanted = {script[-1].line for script in self.scripts if script[-1].criterion == name}
            fair = (replay for replay in self.replays if replay.ended and not replay.has("false-end"))
            return wanted <= {
                replay.script[-1].line for replay in fair if replay.script[-1].criterion == name
            }
        if name == "drawing":
            return len({printed for replay in self.replays for _, printed, _ in replay.drawings}) > 1
        if name in ("occupied", "off-board", "selecting"):
            return name in self._refused
        needed = {"turns": 2, "moving": self._placements + 2}.get(name, self._placements)
        return farthest >= min(needed, max(map(len, self.scripts)))

    def _shortest(self, fault: Mismatch, replay: Replay) -> Mismatch:
        """Takes out a move, or one of each player, for as long as the same fault remains."""
        script, budget = replay.script[: fault.ply + 1], _SHORTENING_GAMES
        while True:
            for shorter in itertools.islice(self._shorter(script), budget):
                budget -= 1
                faults = Replay(self.session, self.generator, shorter, replay.view_mode).faults
                if same := [other for other in faults if other[:2] == fault[:2]]:
                    fault, script = same[0], shorter[: same[0].ply + 1]
                    break
            else:
                return fault

    def _shorter(self, script: Plies) -> Iterator[Plies]:
        moves = [ply.move for ply in script]
        xs, os = moves[::2], moves[1::2]
        pairs = itertools.product(reversed(range(len(xs))), reversed(range(len(os))))
        turns = (itertools.zip_longest(xs[:x] + xs[x + 1 :], os[:o] + os[o + 1 :]) for x, o in pairs)
        without_two = ([move for turn in game for move in turn if move] for game in turns)
        without_one = (moves[:index] + moves[index + 1 :] for index in range(len(moves)))
        for fewer in itertools.islice(itertools.chain(without_one, without_two), 4 * _SHORTENING_GAMES):
            with suppress(IllegalMoveError):
                if shorter := self.generator.script(fewer):
                    yield shorter
