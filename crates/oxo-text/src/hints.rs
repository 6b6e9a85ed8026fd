//! Words for a hint.

use oxo_engine::{GoodMoves, Habit, Hint, Motif, Reason, Value};

use crate::{Describe, Text, spaced, t};

/// The move and its reason, the habit or the card that gives it, what else is worth knowing, and how the game stands.
impl Describe for Hint {
    fn describe(&self, text: Text) -> String {
        let repeats = self.idea.is_some_and(|idea| idea.motif == Motif::Repetition);
        let loses_now = self.verdict.is_some_and(|verdict| (verdict.value, verdict.moves()) == (Value::Loss, Some(1)));
        let method = match (self.habit, self.card) {
            _ if repeats || loses_now => None,
            _ if self.forced => Some(t!(text, "hint-forced")),
            (Some(Habit::Win), _) => Some(t!(text, "hint-first-habit")),
            (Some(_), _) => Some(t!(text, "hint-second-habit")),
            (None, card) => card.map(|number| t!(text, "hint-card", number = number, player = self.player.to_string())),
        };
        let is_last = self.reason == Reason::WinsNow || repeats;
        let good = self.good.filter(|&good| !is_last && is_worth_saying(self, good));
        let more = plan(self, text).or_else(|| good.is_none().then(|| aside(self, text)).flatten());
        let good = good.map(|good| sentence(&good.describe(text)));
        let rest = [good, more, Some(text.standing(self.player, self.standing))].into_iter().filter(|_| !is_last);
        spaced([Some(reason(self, text)), method].into_iter().chain(rest).flatten())
    }
}

fn reason(hint: &Hint, text: Text) -> String {
    let (mv, opponent) = (hint.mv.to_string(), (!hint.player).to_string());
    let say = |id| t!(text, id, mv = &mv, opponent = &opponent);
    let wins = hint.verdict.is_some_and(|verdict| verdict.value == Value::Win);
    match (hint.reason, hint.idea) {
        (Reason::WinsNow, _) => say("hint-wins-now"),
        (_, Some(idea)) if idea.motif == Motif::Repetition => say("hint-repeats"),
        (Reason::DoubleThreat, Some(idea)) => t!(text, "hint-double-threat", mv = &mv, cells = text.all_of(idea.cells)),
        (_, Some(idea)) if wins && idea.plies == 1 => {
            t!(text, "hint-traps-now", mv = &mv, idea = text.idea(idea, hint.player))
        }
        (Reason::Blocks, _) => say("hint-blocks"),
        (Reason::ForcesWin, _) => say("hint-forces-win"),
        (Reason::OnlyMove, _) if hint.habit.is_none() => say("hint-only-move"),
        (Reason::OnlyMove | Reason::Holds, _) => say("hint-holds"),
        _ if !hint.dangers.is_empty() => overwhelmed(hint, text),
        (Reason::Resists, Some(idea)) if idea.motif == Motif::MadeLine => say("hint-must-make-line"),
        (Reason::Resists, Some(idea)) if idea.motif == Motif::Unguarded => say("hint-must-open-line"),
        (Reason::Resists, _) => say("hint-resists"),
        _ => say("hint-promising"),
    }
}

/// The threats that cannot all be stopped, and what the move does about them.
fn overwhelmed(hint: &Hint, text: Text) -> String {
    let id = match (hint.dangers.contains(hint.mv.to()), hint.dangers.len()) {
        (true, 1) => "hint-block-opens",
        (true, _) => "hint-blocks-one",
        (false, _) => "hint-cannot-block",
    };
    let (mv, cells) = (hint.mv.to_string(), text.all_of(hint.dangers));
    t!(text, id, mv = mv, cells = cells, player = hint.player.to_string(), opponent = (!hint.player).to_string())
}

/// Whether the good moves are few, have a pattern or are easy to miss, and nothing else has said so.
fn is_worth_saying(hint: &Hint, good: GoodMoves) -> bool {
    let is_scarce = 2 * good.count <= good.legal;
    let is_short = good.named().chain(good.exceptions()).next().is_some() || good.pattern.is_some();
    hint.habit.is_none() && hint.reason != Reason::OnlyMove && good.count < good.legal && (is_short || is_scarce)
}

/// How a decided game ends, if that lies ahead.
fn plan(hint: &Hint, text: Text) -> Option<String> {
    let winner = match hint.verdict?.value {
        Value::Win => hint.player,
        Value::Loss => !hint.player,
        Value::Draw => return None,
    };
    let ahead = hint.idea.filter(|idea| idea.plies > 1 && !matches!(idea.motif, Motif::MissedBlock | Motif::Unguarded));
    Some(text.plan(ahead?, winner))
}

/// A threat, a trap or a pitfall.
fn aside(hint: &Hint, text: Text) -> Option<String> {
    let opponent = (!hint.player).to_string();
    let pitfall = hint.pitfall.map(|(mv, motif)| {
        t!(
            text,
            &format!("pitfall-{}", motif.name()),
            mv = mv.to_string(),
            from = spaced(mv.from()),
            opponent = &opponent
        )
    });
    let threat = (!hint.threats.is_empty()).then(|| t!(text, "hint-threatens", cells = text.all_of(hint.threats)));
    let trap = hint.traps.map(|(losing, replies)| t!(text, "hint-sets-trap", losing = losing, replies = replies));
    match hint.verdict.map(|verdict| verdict.value) {
        Some(Value::Win | Value::Loss) if hint.idea.is_some() => None,
        _ if hint.habit.is_some() || hint.reason == Reason::Blocks => threat,
        _ if hint.reason == Reason::OnlyMove => pitfall,
        _ => threat.or(trap).or(pitfall),
    }
}

/// A clause as a sentence of its own.
fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
