"""The criterion `winner`: if the board or a driver names a winner, it is the right one."""

from typing import Literal, NamedTuple

from oxo._check import roles
from oxo._check.claims import claim, names_one_player, speaks_of_winning, winner
from oxo._check.misere import Misere
from oxo._check.report import (
    UnassessableError,
    behind,
    failed,
    finding,
    not_applicable,
    passed,
    waived,
    words,
)
from oxo._check.subject import StartError

_Named = Literal["maker", "other", "same", "unreadable", "nobody"]


class LastWords(NamedTuple):
    """What was printed at the end of a game in which X makes the line, and of one in which O does."""

    after_x: str
    after_o: str
    calls: list[str]
    """How the first game was played."""


class WinnerCheck:
    """Judges the board's own last words at once, and each driver's as they are added."""

    def __init__(self, misere: Misere) -> None:
        self._openings: tuple[str, str] | None = None
        if misere.base.generator.rules.misere:
            self.result = not_applicable("winner")
        elif "turns" in misere.base.failures:
            self.result = behind("winner", "turns")
        elif len(misere.games) < 2:
            self.result = misere.base.blocked("winner")
        else:
            ending = misere.ending(None, None)
            self.result, self._openings = passed("winner"), ending.openings
            self._is_misere = _is_set_to_misere(misere)
            (after_x, _), (after_o, _) = ending.shown
            calls = [ending.session.opening, *map(str, ending.replays[0].calls), "draw_txt(True)"]
            self.add([LastWords(after_x, after_o, calls)])

    def add(self, attempts: list[LastWords], source: str = "") -> None:
        """One program's last words, for each set of answers to its questions. Some may choose misère."""
        if not self._openings or not attempts or self.result["result"] == "failed":
            return
        named = [_named(last_words, self._openings) for last_words in attempts]
        if {"maker", "nobody"} & set(named) or ("other" in named and self._is_misere):
            return
        # A driver that speaks of misère and asks nothing may turn it on by itself.
        is_unclear = self._is_misere is None or (len(attempts) == 1 and roles.MISERE.search(source))
        if "unreadable" in named or ("other" in named and is_unclear):
            self.result = waived("winner", "unreadable")
            return
        why = finding(
            words("board-fault-same-winner" if named[0] == "same" else "board-fault-winner"),
            attempts[0].calls,
            expected=None if named[0] == "same" else words("board-winner", player=0),
            printed=attempts[0].after_x,
            advice=words("board-advice-winner"),
        )
        self.result = failed("winner", why)


def _named(last_words: LastWords, openings: tuple[str, str]) -> _Named:
    after_x, after_o, _ = last_words
    if said := claim(after_x, after_o):
        return winner(said, openings) or "unreadable"
    if names_one_player(after_x, after_o):
        return "same"
    return "unreadable" if speaks_of_winning(after_x) else "nobody"


def _is_set_to_misere(misere: Misere) -> bool | None:
    """Whether it was handed in with misère on, so that a line's maker rightly loses. `None` if unclear."""
    if not misere.mentioned:
        return False
    ways = list(misere.ways())
    constants = misere.subject.constants
    settings = [usual for _, _, usual in misere.switches()]
    settings += [value for name, value in constants.items() if roles.role(name) in ("mode", "misere")]
    # MODE_MISERE = "misere" only names a value of the switch.
    chosen = [
        value for name, value in constants.items() if roles.role(name) == "mode" and isinstance(value, str)
    ]
    chosen += [usual for _, role, usual in misere.switches() if role == "mode" and isinstance(usual, str)]
    if any(value is True for value in settings) or any(map(roles.MISERE.match, chosen)):
        return True
    if any(value is False for value in settings):
        return False
    try:
        named = {misere.ending(way.switch, way.off).winner for way in ways}
    except (StartError, UnassessableError):
        return None
    if "maker" in named:
        return misere.ending(None, None).winner == "other"
    return False if "other" in named else None
