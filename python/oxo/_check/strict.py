"""`--strict`: one more criterion, which fails on the first thing that the other criteria had to tolerate."""

from collections.abc import Iterator

from oxo._check.games import Call, Plies
from oxo._check.report import Criterion, Finding, failed, finding, passed, shown, words
from oxo._check.trial import Trial

# Assumptions about the rules or the files, and not about how the board answers.
_NOT_TOLERANCES = ("stones", "line", "size", "constants", "player-wins")
_FAR = 2**64


def judge_strictly(trial: Trial, *, has_flags: bool) -> Criterion:
    """With rule flags, a board may take them as required parameters."""
    session, allowed = trial.session, _NOT_TOLERANCES + ("call",) * has_flags
    assumed = [note for what, note in session.subject.assumed.items() if what not in allowed]
    if not (tolerated := next(iter([*session.notes.values(), *assumed]), None) or next(_probes(trial), None)):
        return passed("strict")
    why = tolerated.copy()
    why["problem"] = words("board-strict", problem=tolerated["problem"])
    why["advice"], why["assumed"], why["warning"] = words("board-advice-strict"), False, False
    return failed("strict", why)


def _probes(trial: Trial) -> Iterator[Finding]:
    """Calls that the course's drivers never make, and details that they never show."""
    session = trial.session
    if trial.passes("off-board"):
        for point in ((_FAR, 0), (0, -_FAR)):
            session.restart()
            answer, outcome = session.move(point)
            if answer is None or session.stones().read:
                yield _seen("far", trial, [Call("move_st", point)], outcome.error or outcome.value)
    if faultless := [replay for replay in trial.replays if not replay.faults]:
        yield from _follow(trial, max(faultless, key=lambda replay: replay.played).script)


def _follow(trial: Trial, game: Plies) -> Iterator[Finding]:
    """Plays a game, changing the selection before each move."""
    session, calls = trial.session, list[Call]()
    cells = set(trial.generator.points.values())
    session.restart()
    for ply in game:
        origins = {trial.generator.points[move.partition("-")[0]] for move in ply.legal}
        for point in [*sorted(origins - {ply.origin})[:1], ply.origin] if ply.origin else ():
            calls.append(Call("select_st", point))
            selected, outcome = session.select(point)
            if not selected:
                yield _seen("reselect", trial, calls, outcome.error or outcome.value)
            if (view := session.view(cells)).read != ply.before:
                yield _seen("held", trial, [*calls, Call("stones")], view.outcome.value)
        calls.append(Call("move_st", ply.target))
        session.move(ply.target)
        listed = session.stones()
        if session.view(cells).read != ply.after or len(listed.read or ()) != len(ply.after):
            what = "reselect" if ply.origin else "extra"
            yield _seen(what, trial, [*calls, Call("stones")], listed.outcome.value)


def _seen(what: str, trial: Trial, calls: list[Call], got: object) -> Finding:
    return finding(words(f"board-note-{what}"), [trial.session.opening, *map(str, calls)], got=shown(got))
