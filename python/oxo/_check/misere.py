"""Misère changes only who wins. So it is looked for in what the board says at the end, with it off and on."""

import inspect
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from oxo._check import roles
from oxo._check.claims import Claim, Winner, claim, speaks_of_winning, winner
from oxo._check.games import Call, Plies, diagram
from oxo._check.replay import Replay
from oxo._check.report import Criterion, Finding, UnassessableError, failed, finding, passed, unchecked, words
from oxo._check.session import Session
from oxo._check.subject import StartError, Subject, Switch
from oxo._check.trial import Effort, Trial

_MOST_WAYS = 12
_EFFORT = Effort(long=2, lines=8, late=2, drawn=0, with_bad_calls=0)


class Way(NamedTuple):
    """Two values of a switch that may mean normal play and misère.

    If `certain`, its words say that they do.
    """

    switch: Switch
    off: Any
    on: Any
    certain: bool


class Ending(NamedTuple):
    """How the board ends a game in which X makes the line, and one in which O does."""

    session: Session
    replays: list[Replay]
    said: Claim | None
    winner: Winner | None
    openings: tuple[str, str]
    """Two drawings of X's first stone."""

    @property
    def shown(self) -> list[tuple[str, Any]]:
        return [(replay.last_words, replay.last_player) for replay in self.replays]


class Misere:
    def __init__(self, subject: Subject, base: Trial, *, asked: bool) -> None:
        self.subject, self.base, self.asked = subject, base, asked
        self.mentioned = bool(roles.MISERE.search("\n".join(subject.loader.texts.values())))
        lines = (replay.script for replay in base.replays if replay.ended and not replay.has("false-end"))
        ordered = sorted((script for script in lines if script[-1].line), key=len, reverse=True)
        self.games: dict[int, Plies] = {script[-1].mover: script for script in ordered}

    def result(self) -> Criterion:
        if len(self.games) < 2:
            return self.base.blocked("misere")
        results = []
        for way in list(self.ways())[:_MOST_WAYS]:
            results.append(_placed(self._judge(way), way))
            if results[-1]["result"] == "passed":
                return results[-1]
        failures = (result for result in results if result["result"] == "failed")
        return next(failures, results[0]) if results else self._judge_as_it_is()

    def _judge(self, way: Way) -> Criterion:
        try:
            off, on = (self.ending(way.switch, value) for value in (way.off, way.on))
            trial = Trial(on.session, self.base.generator, _EFFORT)
        except StartError as error:
            return failed("misere", error.finding) if way.certain else unchecked("misere", "no-misere")
        except UnassessableError:
            return unchecked("misere", "no-misere")
        if broken := [name for name in trial.failures if self.base.passes(name)]:
            return (
                failed("misere", trial.finding(broken[0]))
                if way.certain
                else unchecked("misere", "no-misere")
            )
        if off.winner == "other" and on.winner == "maker" and not way.certain:
            return unchecked("misere", "unreadable")
        if on.said and (on.winner == "maker" or on.said == off.said):
            counts = (
                way.certain or self.asked or (on.shown != off.shown and roles.MISERE.search(on.shown[0][0]))
            )
            kind = "misere-ignored" if on.winner == "other" else "misere-winner"
            return failed("misere", self._finding(kind, on)) if counts else unchecked("misere", "no-misere")
        if on.said and (on.winner == "other" or on.said.swapped == off.said):
            return passed("misere")
        players = [player for _, player in on.shown]
        if not speaks_of_winning(on.shown[0][0]) and players[0] != players[1]:
            if players[::-1] == [player for _, player in off.shown]:
                self.subject.assume("player-wins")
                return passed("misere")
            return unchecked("misere", "silent")
        return unchecked("misere", "unreadable" if speaks_of_winning(on.shown[0][0]) else "silent")

    def _judge_as_it_is(self) -> Criterion:
        """With no switch, a board plays one of the two.

        One that mentions misère may have a switch that we missed.
        """
        ending = self.ending(None, None)
        if ending.winner == "other" and self.mentioned and self.asked:
            return passed("misere")
        if ending.winner == "maker" and self.asked and not self.mentioned:
            return failed("misere", self._finding("misere-winner", ending))
        return unchecked("misere", "no-misere")

    def ending(self, switch: Switch | None, value: object) -> Ending:
        session = Session(self.subject, self.base.session.setup._replace(switch=switch, value=value))
        generator = self.base.generator
        session.learn_colors(self.games[0][0].target, self.games[0][1].target)
        replays = [Replay(session, generator, self.games[maker], "both") for maker in (0, 1)]
        said = claim(replays[0].last_words, replays[1].last_words)
        firsts = [
            Replay(session, generator, generator.script([cell]), "both")
            for cell in self.games[0][0].legal[:2]
        ]
        one, other = ("".join(printed for _, printed, _ in replay.drawings[1:]) for replay in firsts)
        if "drawing" in self.base.failures:
            # A wrong drawing cannot tell whose symbol is whose.
            one = other = ""
        return Ending(session, replays, said, said and winner(said, (one, other)), (one, other))

    def ways(self) -> Iterator[Way]:
        subject, source = self.subject, "\n".join(self.subject.loader.texts.values())
        for switch, role, usual in self.switches():
            if role != "misere" and not (self.mentioned or self.asked):
                continue
            named = [word for word in subject.literals if roles.MISERE.match(word) and word != switch.name]
            normal = next(
                filter(roles.NORMAL.match, subject.literals), usual if isinstance(usual, str) else ""
            )
            if role == "misere" and not isinstance(usual, str):
                yield Way(switch, False, True, certain=True)
            elif not isinstance(usual, int):
                compared = re.compile(
                    rf"{re.escape(switch.name)}[\w.()]* *(==|!=|in\b)[^\n]*mis", re.IGNORECASE
                )
                yield from (Way(switch, normal, word, bool(compared.search(source))) for word in named[:3])
            if role != "misere" or switch.place == "question":
                pairs: list[tuple[Any, Any]] = [(0, 1)]
                if usual == 2 or re.search(
                    r"mod\w*\W{0,3} *== *\W?2|\b2\W{1,6}(\w+ +)?(mis|inver)", source, re.IGNORECASE
                ):
                    pairs.append((1, 2))
                if switch.place == "question" or isinstance(usual, str):
                    pairs = [*((str(off), str(on)) for off, on in pairs), ("n", "s"), ("n", "y")]
                yield from (Way(switch, off, on, certain=False) for off, on in pairs)

    def switches(self) -> Iterator[tuple[Switch, roles.Role | None, Any]]:
        subject = self.subject
        for name, role in subject.plan.parameters.items():
            if role in ("misere", "mode", None):
                yield Switch("parameter", name), role, subject.parameters[name].default
        try:
            extras = list(inspect.signature(self.base.session.functions.move_st).parameters.values())[2:]
        except ValueError:
            extras = []
        for extra in extras:
            if (role := roles.role(extra.name)) in ("misere", "mode"):
                yield Switch("move", extra.name), role, extra.default
        constants = {name: value for name, value in subject.constants.items() if isinstance(value, int | str)}
        # MODE_MISERE beside MODE_NORMAL is a value of the switch, and not the switch.
        listed = any(map(roles.NORMAL.search, constants))
        for name, value in constants.items():
            role = roles.role(name)
            is_value = roles.NORMAL.search(name) or (
                role == "misere" and listed and not isinstance(value, bool)
            )
            if role in ("misere", "mode") and subject.loader.mentions(name) and not is_value:
                yield Switch("constant", name), role, value
        if any(kind == "mode" for kind, _ in subject.stubs.questions.values()):
            yield Switch("question", "input()"), "mode", None

    def _finding(self, kind: str, ending: Ending) -> Finding:
        replay = ending.replays[0]
        return finding(
            words(f"board-fault-{kind}"),
            [ending.session.opening, *map(str, [*replay.calls, Call("draw_txt", (True,))])],
            board=diagram(self.base.generator.rules, replay.script[-1].after),
            expected=words("board-winner", player=1),
            printed=replay.last_words,
            advice=words("board-advice-misere"),
        )


def _placed(result: Criterion, way: Way) -> Criterion:
    """A failure says how misère was turned on, where its calls do not show it."""
    if result["result"] == "failed" and (why := result["finding"]) and way.switch.place != "parameter":
        why["problem"] = words("board-with", name=way.switch.name, value=repr(way.on), problem=why["problem"])
    return result
