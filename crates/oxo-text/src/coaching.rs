//! Words for what the engine knows.

use oxo_engine::{Hint, Idea, Mark, Motif, Puzzle, Reason, Refutation, Remark, ReviewedMove, Task, Value, Verdict};
use oxo_referee::{PuzzleProgress, PuzzleSchedule};
use oxo_rules::Player;

use crate::{Describe, Text, listed, spaced, t};

impl Text {
    /// How the game stands for `player`, in a sentence.
    pub fn standing(self, player: Player, verdict: Option<Verdict>) -> String {
        let Some(verdict) = verdict else { return t!(self, "standing-unknown") };
        let (id, player) = (format!("standing-{}", verdict.value), player.to_string());
        match self.distance(verdict) {
            Some(moves) => t!(self, &format!("{id}-in"), player = player, moves = moves),
            None => t!(self, &id, player = player),
        }
    }

    /// What a puzzle asks of `player`.
    fn task(self, player: Player, task: Task) -> String {
        match task {
            Task::Win { moves } => t!(self, "puzzle-win", player = player.to_string(), moves = moves),
            _ => t!(self, "puzzle-hold", player = player.to_string()),
        }
    }

    /// As in "3 moves", if the end is known and still to come.
    pub fn distance(self, verdict: Verdict) -> Option<String> {
        verdict.moves().filter(|&count| count > 0).map(|count| t!(self, "own-moves", count = count))
    }

    /// A clause that says what the board shows.
    fn idea(self, idea: Idea, winner: Player) -> String {
        let (id, cells) = (format!("idea-{}", idea.motif.name()), listed(idea.cells));
        t!(self, &id, winner = winner.to_string(), loser = (!winner).to_string(), cells = cells)
    }
}

/// As in "win in 5 moves".
impl Describe for Verdict {
    fn describe(&self, text: Text) -> String {
        let value = t!(text, &format!("value-{}", self.value));
        text.distance(*self).map_or(value.clone(), |moves| t!(text, "value-in", value = value, moves = moves))
    }
}

impl Describe for Option<Verdict> {
    fn describe(&self, text: Text) -> String {
        self.map_or_else(|| t!(text, "value-unknown"), |verdict| verdict.describe(text))
    }
}

/// As in "a double threat".
impl Describe for Motif {
    fn describe(&self, text: Text) -> String {
        t!(text, &format!("motif-{}", self.name()))
    }
}

/// The move and its reason, one thing more that is worth knowing, and how the game stands.
impl Describe for Hint {
    fn describe(&self, text: Text) -> String {
        let (mv, value) = (self.mv.to_string(), self.verdict.map(|verdict| verdict.value));
        let say = |id| t!(text, id, mv = &mv);
        let reason = match (self.reason, self.idea) {
            (Reason::WinsNow, _) => return say("hint-wins-now"),
            (_, Some(idea)) if idea.motif == Motif::Repetition => return say("hint-repeats"),
            (Reason::DoubleThreat, Some(idea)) => {
                t!(text, "hint-double-threat", mv = &mv, cells = listed(idea.cells))
            }
            (_, Some(idea)) if value == Some(Value::Win) && idea.plies == 1 => {
                t!(text, "hint-traps-now", mv = &mv, idea = text.idea(idea, self.player))
            }
            (_, Some(idea)) if value == Some(Value::Win) => {
                t!(text, "hint-leads-to", mv = &mv, motif = idea.motif.describe(text))
            }
            (Reason::Blocks, _) => say("hint-blocks"),
            (Reason::ForcesWin, _) => say("hint-forces-win"),
            (Reason::OnlyMove, _) => say("hint-only-move"),
            (Reason::Holds, _) => say("hint-holds"),
            (Reason::Resists, _) => say("hint-resists"),
            _ => say("hint-promising"),
        };
        let sentences = [Some(reason), more_about(self, text), Some(text.standing(self.player, self.standing))];
        spaced(sentences.into_iter().flatten())
    }
}

fn more_about(hint: &Hint, text: Text) -> Option<String> {
    let pitfall =
        hint.pitfall.map(|(mv, motif)| t!(text, "hint-pitfall", mv = mv.to_string(), motif = motif.describe(text)));
    let threat = (!hint.threats.is_empty()).then(|| t!(text, "hint-threatens", cells = listed(hint.threats)));
    let trap = hint.traps.map(|(losing, replies)| t!(text, "hint-sets-trap", losing = losing, replies = replies));
    match (hint.verdict.map(|verdict| verdict.value), hint.idea) {
        (Some(Value::Win), Some(_)) => None,
        (Some(Value::Loss), idea) => {
            let coming = idea.filter(|idea| idea.plies > 1)?.motif;
            let motif = if matches!(coming, Motif::MissedBlock | Motif::Unguarded) { Motif::Line } else { coming };
            Some(t!(text, "hint-danger", motif = motif.describe(text)))
        }
        _ if hint.reason == Reason::Blocks => threat,
        _ if hint.reason == Reason::OnlyMove => pitfall,
        _ => threat.or(trap).or(pitfall),
    }
}

/// One sentence, which names the idea if there is one.
impl Describe for Refutation {
    fn describe(&self, text: Text) -> String {
        let value = self.verdict.map(|verdict| verdict.value);
        let id = match (self.idea.map(|idea| idea.motif), value) {
            (Some(Motif::Line), _) => "refute-missed-line",
            (Some(Motif::MissedBlock), _) => "refute-missed-block",
            (Some(Motif::Unguarded), _) => "refute-unguarded",
            (Some(Motif::MadeLine), _) => "refute-made-line",
            (Some(_), _) if self.missed => "refute-missed-idea",
            (Some(_), _) => "refute-idea",
            _ if self.missed => "refute-missed",
            _ if self.line.len() < 2 => "refute-value",
            (None, Some(Value::Loss)) => "refute-loses",
            (None, Some(Value::Draw)) => "refute-holds",
            (None, Some(Value::Win)) => "refute-slower",
            (None, None) => "refute-estimate",
        };
        let winner = if value == Some(Value::Win) { self.player } else { !self.player };
        t!(
            text,
            id,
            mv = spaced(self.line.first()),
            from = spaced(self.line.first().and_then(|mv| mv.from())),
            reply = spaced(self.line.get(1)),
            line = spaced(&self.line[..self.key_ply()]),
            opponent = (!self.player).to_string(),
            verdict = self.verdict.describe(text),
            cells = spaced(self.idea.iter().flat_map(|idea| idea.cells)),
            idea = self.idea.map(|idea| text.idea(idea, winner)).unwrap_or_default(),
        )
    }
}

/// What the move was worth and, if it is wrong, why, and what was better.
impl Describe for ReviewedMove {
    fn describe(&self, text: Text) -> String {
        let Some(refutation) = &self.refutation else { return self.after.describe(text) };
        let id = match self.mark {
            Some(Mark::Mistake) => "review-mistake",
            Some(_) if self.before.or(self.after).is_none() => "review-estimate",
            Some(_) => "review-doubtful",
            None => "review-slower",
        };
        let change = t!(text, id, before = self.before.describe(text), after = self.after.describe(text));
        let said = refutation.missed && self.better.len() == 1;
        let better = (!said).then(|| t!(text, "review-better", better = listed(&self.better)));
        spaced([Some(change), Some(refutation.describe(text)), better].into_iter().flatten())
    }
}

impl Describe for Remark {
    fn describe(&self, text: Text) -> String {
        let (id, player, verdict) = match *self {
            Remark::LostFromStart { player, verdict } => ("remark-lost-from-start".to_owned(), player, Some(verdict)),
            Remark::AgreedWhenWinning { player, verdict } => ("remark-agreed".to_owned(), player, Some(verdict)),
            Remark::Resigned { player, verdict } => {
                (format!("remark-resigned-{}", verdict.map_or("unknown", |known| known.value.name())), player, verdict)
            }
            _ => return String::new(),
        };
        t!(text, &id, player = player.to_string(), verdict = verdict.describe(text))
    }
}

/// What the puzzle asks for at its start.
impl Describe for Puzzle {
    fn describe(&self, text: Text) -> String {
        text.task(self.position.turn(), self.task)
    }
}

/// What is still to be done, and whose day's puzzle it is.
impl Describe for PuzzleProgress {
    fn describe(&self, text: Text) -> String {
        let task =
            text.task(self.puzzle().position.turn(), if self.is_solved() { self.puzzle().task } else { self.task() });
        let day = self.day().filter(|_| self.is_solved() || self.game().moves().is_empty());
        day.map_or(task.clone(), |day| {
            t!(text, "puzzle-daily", date = PuzzleSchedule::date_of(day).to_string(), task = task)
        })
    }
}
