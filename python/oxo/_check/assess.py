"""One board's report: how it starts, how it plays as handed in, on larger boards, and in misère."""

from typing import Any

from oxo._check.games import Writer
from oxo._check.house_rules import enlarged, handed_in
from oxo._check.misere import Misere
from oxo._check.report import (
    Criterion,
    Finding,
    Report,
    UnassessableError,
    assumption,
    conclude,
    cut,
    failed,
    obstacle,
    passed,
    unchecked,
    words,
)
from oxo._check.subject import Plan, StartError, Subject
from oxo._check.trial import LINES, PLAY, QUICK, Effort, Trial

_LARGEST_ENLARGED = 7
_ON_LARGER = QUICK._replace(lines=40)
_MOST_QUESTIONS_NOTED = 5


def criterion_names(flags: dict[str, Any]) -> list[str]:
    """Only some rule flags bring an ending that is no row, column or diagonal."""
    plain = flags.keys() <= {"size", "stones", "line", "misere", "diagonals", "endless"}
    return ["starts", *(name for name in PLAY if not (plain and name == "other-ends")), "larger", "misere"]


class Assessment:
    """`report` may be called at any moment, from the thread that keeps the time."""

    def __init__(self, subject: Subject, flags: dict[str, Any], seed: int, games: int) -> None:
        self.subject, self.flags, self.seed = subject, flags, seed
        self.effort = Effort(long=games, lines=48, late=1000, drawn=6, fumbled=3)
        self.results = {name: unchecked(name) for name in criterion_names(flags)}
        self.trial: Trial | None = None
        self.notes: list[Finding] = []

    def run(self) -> Report:
        try:
            return self.report(self._assess())
        except StartError as error:
            self.results["starts"] = failed("starts", error.finding)
            return self.report(None)
        except UnassessableError as error:
            return self.report(error.finding)

    def report(self, stopped_by: Finding | None) -> Report:
        notes = [
            *self.notes,
            *self.subject.assumed.values(),
            *(self.trial.table.notes.values() if self.trial else ()),
        ]
        rules = str(self.trial.writer.rules).removesuffix(" --endless") if self.trial else None
        return conclude(
            list(self.results.values()), stopped_by, notes, rules, self.trial.games if self.trial else 0
        )

    def _assess(self) -> Finding | None:
        """Fills in the results, and returns what kept a required one from being checked."""
        subject = self.subject
        self._choose_plan()
        table, rules = handed_in(subject, self.flags)
        self._note_answers(table.opening)
        trial = Trial(table, Writer(rules, self.seed), self.effort)
        self.trial = trial
        if subject.surroundings.opened_window:
            subject.assume("window")
        self.results["starts"] = (
            failed("starts", subject.misordered) if subject.misordered else passed("starts")
        )
        self.results |= {name: trial.result(name) for name in PLAY if name in self.results}
        required = [name for name in PLAY if trial.applies(name) and name in self.results]
        asked = rules.misere and bool(self.flags.keys() & {"misere", "game"})
        self.results["larger"] = self._larger(trial)
        self.results["misere"] = Misere(subject, trial, asked=asked).result()
        if any(result["result"] == "failed" for result in self.results.values()):
            return None
        for name in required + ["misere"] * asked:
            if (result := self.results[name])["result"] == "not-checked" and result["finding"]:
                return obstacle(
                    "criterion", name=words(f"criterion-{name}"), why=result["finding"]["problem"]
                )
        return None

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
                if guess == 2 or not subject.surroundings.questions:
                    raise
        for plan in subject.plans():
            subject.plan = plan
            subject.assumed.clear()
            try:
                table, rules = handed_in(subject, self.flags)
                if not subject.guessed:
                    return
                trial = Trial(table, Writer(rules, self.seed), QUICK)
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
            question
            for question, (kind, _) in self.subject.surroundings.questions.items()
            if kind in (None, "mode")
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
        for question, (_, answer) in list(subject.surroundings.questions.items())[:_MOST_QUESTIONS_NOTED]:
            self.notes.append(assumption("answer", question=cut(question), answer=answer))

    def _larger(self, base: Trial) -> Criterion:
        """A fault counts here only if the same criterion holds on the board as handed in."""
        side = max(base.writer.rules.width, base.writer.rules.height)
        if self.flags.keys() & {"size", "game"} or side >= _LARGEST_ENLARGED:
            return unchecked("larger", "fixed-size")
        if not self.subject.resizable:
            return unchecked("larger", "no-size")
        found = [name for name in LINES if base.passes(name)]
        if not found:
            return base.hindered("larger")
        refusals, holds = [], False
        # Some boards take only odd sizes, and a bug may hide on even ones.
        for size in (side + 1, side + 2):
            try:
                table, rules = enlarged(self.subject, base.table.setup, self.flags, size)
                trial = Trial(table, Writer(rules, self.seed), _ON_LARGER)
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
