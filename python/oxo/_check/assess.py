"""One board's assessment: how it starts, how it plays as handed in and otherwise, and its drivers."""

from typing import Any

from oxo._check.board_rules import enlarged, handed_in
from oxo._check.drivers import Driver
from oxo._check.games import GameGenerator
from oxo._check.misere import Misere
from oxo._check.report import (
    Assessment,
    Criterion,
    Finding,
    UnassessableError,
    assumption,
    behind,
    cut,
    failed,
    passed,
    unchecked,
    waived,
    words,
)
from oxo._check.strict import judge_strictly
from oxo._check.subject import Plan, StartError, Subject
from oxo._check.trial import LINES, PLAY, QUICK, Effort, Trial
from oxo._check.winner import WinnerCheck

_LARGEST_ENLARGED = 7
_ON_LARGER = QUICK._replace(lines=40)
_MOST_QUESTIONS_NOTED = 5


class Assessor:
    """`report` may be called at any moment, from the thread that keeps the time."""

    def __init__(
        self, subject: Subject, flags: dict[str, Any], seed: int, games: int, *, strict: bool
    ) -> None:
        self.subject, self.flags, self.seed, self.strict = subject, flags, seed, strict
        self.effort = Effort(long=games, lines=48, late=1000, drawn=6, with_bad_calls=3)
        self.results: dict[str, Criterion] = {}
        self.trial: Trial | None = None

    def run(self) -> Assessment:
        try:
            self._assess()
            return self.report(None)
        except StartError as error:
            self.results["starts"] = failed("starts", error.finding)
            return self.report(None)
        except UnassessableError as error:
            return self.report(error.finding)

    def report(self, stopped_by: Finding | None) -> Assessment:
        notes = [
            *self.subject.assumed.values(),
            *(self.trial.session.notes.values() if self.trial else ()),
        ]
        rules = str(self.trial.generator.rules).removesuffix(" --endless") if self.trial else None
        games = self.trial.games if self.trial else 0
        return Assessment(
            criteria=[*self.results.values()], obstacle=stopped_by, notes=notes, rules=rules, games=games
        )

    def _assess(self) -> None:
        subject = self.subject
        self._choose_plan()
        session, rules = handed_in(subject, self.flags)
        self._note_answers(session.opening)
        trial = Trial(session, GameGenerator(rules, self.seed), self.effort)
        self.trial = trial
        if subject.stubs.opened_window:
            subject.assume("window")
        self.results["starts"] = (
            failed("starts", subject.misordered) if subject.misordered else passed("starts")
        )
        self.results |= {name: trial.result(name) for name in PLAY}
        self.results["larger"] = self._larger(trial)
        misere = Misere(subject, trial, asked=rules.misere and bool(self.flags.keys() & {"misere", "game"}))
        self.results["misere"] = misere.result()
        if self.strict:
            self.results["strict"] = judge_strictly(trial, has_flags=bool(self.flags))
        winner = WinnerCheck(misere)
        if winner.result["result"] == self.results["misere"]["result"] == "failed":
            self.results["misere"] = behind("misere", "winner")
        # The Pygame driver comes last: after it, a board that imports pygame gets the real one.
        for name in ("text-driver", "pygame-driver"):
            driver = Driver(name, trial)
            plays_other_rules = driver.file and self.flags.keys() - {"size", "stones", "misere"}
            self.results[name] = waived(name, "flags") if plays_other_rules else driver.judge()
            winner.add(driver.last_words, driver.source)
        self.results["winner"] = winner.result

    def _choose_plan(self) -> None:
        """Where values have to be guessed, takes the guess under which the board plays best."""
        subject, scores = self.subject, list[tuple[int, Plan]]()
        errors: list[StartError | UnassessableError] = []
        for guess in range(3):
            subject.plan = Plan({}, guess)
            try:
                subject.examine()
                break
            except UnassessableError:
                if guess == 2 or not subject.stubs.questions:
                    raise
        for plan in subject.plans():
            subject.plan = plan
            subject.assumed.clear()
            try:
                session, rules = handed_in(subject, self.flags)
                if not subject.guessed:
                    return
                trial = Trial(session, GameGenerator(rules, self.seed), QUICK)
            except (StartError, UnassessableError) as error:
                if not subject.guessed:
                    raise
                errors.append(error)
                continue
            if not trial.failures:
                return
            if any(map(trial.passes, LINES)):
                scores.append((sum(map(trial.passes, PLAY)), plan))
        subject.assumed.clear()
        if not scores:
            known = next((error for error in errors if isinstance(error, UnassessableError)), None)
            raise known or UnassessableError("guess", what=self._guessed())
        subject.plan = max(scores, key=lambda score: score[0])[1]

    def _guessed(self) -> str:
        unknown = [
            question for question, (kind, _) in self.subject.stubs.questions.items() if kind in (None, "mode")
        ]
        return cut(
            f"input({unknown[0]!r})" if unknown else f"set_board_up({', '.join(self.subject.parameters)})"
        )

    def _note_answers(self, opening: str) -> None:
        subject = self.subject
        if any(
            subject.parameters[name].default is subject.parameters[name].empty
            for name in subject.plan.parameters
        ):
            subject.assume("call", call=opening.partition(" = ")[2], names=", ".join(subject.parameters))
        for question, (_, answer) in list(subject.stubs.questions.items())[:_MOST_QUESTIONS_NOTED]:
            subject.assumed[f"answer to {question}"] = assumption(
                "answer", question=cut(question), answer=answer
            )

    def _larger(self, base: Trial) -> Criterion:
        """A fault counts here only if the same criterion holds on the board as handed in."""
        side = max(base.generator.rules.width, base.generator.rules.height)
        if self.flags.keys() & {"size", "game"} or side >= _LARGEST_ENLARGED:
            return unchecked("larger", "fixed-size")
        if not self.subject.resizable:
            return unchecked("larger", "no-size")
        found = [name for name in LINES if base.passes(name)]
        if not found:
            return base.blocked("larger")
        refusals, holds = [], False
        # Some boards take only odd sizes, and a bug may hide on even ones.
        for size in (side + 1, side + 2):
            try:
                session, rules = enlarged(self.subject, base.session.setup, self.flags, size)
                trial = Trial(session, GameGenerator(rules, self.seed), _ON_LARGER)
            except StartError as error:
                refusals.append(error.finding)
                continue
            except UnassessableError:
                continue
            if broken := [name for name in trial.failures if base.passes(name) and not _echoes(name, base)]:
                why = trial.finding(broken[0])
                why["problem"] = words("board-on-larger", size=size, line=rules.line, problem=why["problem"])
                why["advice"] = words("board-advice-larger")
                return failed("larger", why)
            holds |= all(trial.passes(name) for name in found if name.endswith("placing"))
        if holds:
            return passed("larger")
        return failed("larger", refusals[0]) if len(refusals) == 2 else unchecked("larger", "unreached")


def _echoes(name: str, base: Trial) -> bool:
    """A bug in keeping the game may show under other criteria when there is more room."""
    return name not in LINES and bool({"placing", "turns", "moving", "false-end"} & set(base.failures))
