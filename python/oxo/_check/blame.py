"""Tells a fault of its own from the echo of an earlier one, so that one bug fails one criterion."""

from collections.abc import Sequence
from typing import TypeAlias

from oxo._check.replay import Mismatch, Replay

_Symptom: TypeAlias = tuple[str, str, bool]
_MISREPORTS = ("stones", "stones-shape", "stones-error")
_FLAGS = ("unselected", "extra-stone", "still-selected")
_MISSED = ("missed", "missed-end")
_ENDS = ("false-end", *_MISSED)


class Blame:
    """A symptom is harmless once some game has been seen to go on rightly after it."""

    def __init__(self, replays: Sequence[Replay], placements: int) -> None:
        self._placements = placements
        self._harmless: set[_Symptom] = set()
        long = [replay for replay in replays if len(replay.script) >= placements]
        filled = [replay for replay in long if replay.played >= placements and not replay.has("false-end")]
        # A board that keeps its stones wrongly gets through a game now and then, by luck.
        fills_board = 2 * len(filled) > len(long)
        for replay in replays:
            # With no stones() to go by, a line found at the right moment shows that the game is kept rightly.
            blind = any(fault.kind in _MISREPORTS and fault.ply < placements for fault in replay.faults)
            won = blind and fills_board and replay.ended and not replay.has("false-end")
            for fault in replay.faults:
                later = fault.ply + 2
                if later < replay.played and (won or all(replay.visible[fault.ply : later + 1])):
                    self._harmless.add(self._symptom(fault))
        self._broken: set[tuple[str, str]] = set()
        own = [fault for replay in replays for fault in replay.faults if self.cause(replay, fault) is None]
        self._broken = {(fault.criterion, fault.kind) for fault in own}

    def cause(self, replay: Replay, fault: Mismatch) -> str | None:
        """The other criterion whose failure may be all that this fault shows."""
        visible = fault.ply < len(replay.visible) and replay.visible[fault.ply]
        if fault.kind in _MISSED and visible:
            return None
        # What was wrong while placing, and stays wrong while moving, is one fault.
        family = next((kinds for kinds in (_MISREPORTS, _FLAGS) if fault.kind in kinds), ())
        first = next((other for other in replay.faults if other.kind in family), fault)
        if first.criterion != fault.criterion and first.ply <= fault.ply:
            return first.criterion
        phase = "placing" if fault.ply < self._placements else "moving"
        if fault.criterion.endswith(f"-{phase}") and (phase, fault.kind) in self._broken:
            return phase
        # A move may leave the board's own grid wrong though stones() looks right.
        moved = fault.ply > self._placements or (
            fault.ply == self._placements and fault.criterion == "false-end"
        )
        if moved and fault.criterion != "moving" and any(name == "moving" for name, _ in self._broken):
            return "moving"
        if fault.kind == "false-end" and visible:
            return None
        suspects = replay.faults[: replay.faults.index(fault) if fault in replay.faults else None]
        # A move's answer is judged before stones(), but a wrong end comes of the wrong stones.
        if fault.kind in _ENDS:
            suspects += [
                other for other in replay.faults if other.ply == fault.ply and other.kind in _MISREPORTS
            ]
        elif fault.kind in _MISREPORTS:
            suspects = [other for other in suspects if other.ply < fault.ply or other.kind not in _ENDS]
        for other in suspects:
            is_other = other.criterion not in (fault.criterion, "drawing", "")
            if is_other and other.ply <= fault.ply and self._symptom(other) not in self._harmless:
                return other.criterion
        return None

    def _symptom(self, fault: Mismatch) -> _Symptom:
        return fault.criterion, fault.kind, fault.ply >= self._placements
