//! Words for what the engine knows.

use std::fmt::Display;

use oxo_engine::{Idea, Mark, Motif, Puzzle, Refutation, Remark, ReviewedMove, Task, Value, Verdict};
use oxo_referee::{PuzzleProgress, PuzzleSchedule};
use oxo_rules::Player;

use crate::{Describe, Text, listed, spaced, t};

/// A longer line of play is not written out in a sentence.
const LONGEST_LINE: usize = 3;
/// A review names at most this many better moves.
const MOST_BETTER: usize = 4;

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

    /// What `puzzle` asks for, when `task` is left of it.
    fn task(self, puzzle: &Puzzle, task: Task) -> String {
        let player = puzzle.position.turn();
        match task {
            Task::Win { moves } => t!(self, "puzzle-win", player = player.to_string(), moves = moves),
            _ if puzzle.has_one_answer() => t!(self, "puzzle-hold", player = player.to_string()),
            _ => t!(self, "puzzle-hold-any", player = player.to_string()),
        }
    }

    /// As in "3 moves", if the end is known and still to come.
    pub fn distance(self, verdict: Verdict) -> Option<String> {
        verdict.moves().filter(|&count| count > 0).map(|count| t!(self, "own-moves", count = count))
    }

    /// A clause that says what the board shows.
    pub(crate) fn idea(self, idea: Idea, winner: Player) -> String {
        t!(
            self,
            &format!("idea-{}", idea.motif.name()),
            winner = winner.to_string(),
            loser = (!winner).to_string(),
            cells = self.all_of(idea.cells),
            count = idea.cells.len(),
            threat = self.all_of(idea.threats),
            stone = spaced(idea.opened & idea.cells),
            line = spaced(idea.opened),
        )
    }

    /// A sentence about an idea that lies some moves ahead.
    pub(crate) fn plan(self, idea: Idea, winner: Player) -> String {
        t!(self, "plan", count = idea.plies / 2, idea = self.idea(idea, winner))
    }

    /// As in "a1, b2 and c3".
    pub(crate) fn all_of(self, items: impl IntoIterator<Item: Display>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match &items[..] {
            [first @ .., last] if !first.is_empty() => t!(self, "all-of", first = listed(first), last = last),
            _ => listed(&items),
        }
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

/// What goes wrong, by the idea if there is one.
impl Describe for Refutation {
    fn describe(&self, text: Text) -> String {
        let value = self.verdict.map(|verdict| verdict.value);
        // A puzzle that was saved without the line of such an idea cannot name it.
        let is_whole =
            |idea: &Idea| !(matches!(idea.motif, Motif::Zugzwang | Motif::Overload) && idea.opened.is_empty());
        let idea = self.idea.filter(|idea| is_whole(idea) && (self.missed || value != Some(Value::Win)));
        let (near, far) =
            (idea.filter(|idea| idea.plies <= LONGEST_LINE), idea.filter(|idea| idea.plies > LONGEST_LINE));
        let id = match (near.map(|idea| idea.motif), value) {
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
            (None, Some(Value::Win)) if self.verdict.and_then(Verdict::moves).is_some() => "refute-slower-in",
            (None, Some(Value::Win)) => "refute-slower",
            (None, None) => "refute-estimate",
        };
        let winner = if value == Some(Value::Win) { self.player } else { !self.player };
        let words = t!(
            text,
            id,
            mv = spaced(self.line.first()),
            from = spaced(self.line.first().and_then(|mv| mv.from())),
            reply = spaced(self.line.get(1)),
            line = spaced(&self.line[..self.key_ply()]),
            opponent = (!self.player).to_string(),
            verdict = self.verdict.describe(text),
            cells = spaced(self.idea.iter().flat_map(|idea| idea.cells)),
            moves = self.verdict.and_then(|verdict| text.distance(verdict)).unwrap_or_default(),
            idea = near.filter(|_| id.ends_with("idea")).map(|idea| text.idea(idea, winner)).unwrap_or_default(),
        );
        spaced([words].into_iter().chain(far.map(|idea| text.plan(idea, winner))))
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
        let (named, more) =
            self.better.split_at(if self.better.len() > MOST_BETTER { MOST_BETTER - 1 } else { self.better.len() });
        let better = (!said).then(|| t!(text, "review-better", better = listed(named), more = more.len()));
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
        t!(text, &id, player = player.to_string(), opponent = (!player).to_string(), verdict = verdict.describe(text))
    }
}

/// What the puzzle asks for at its start.
impl Describe for Puzzle {
    fn describe(&self, text: Text) -> String {
        text.task(self, self.task)
    }
}

/// What is still to be done, and whose day's puzzle it is.
impl Describe for PuzzleProgress {
    fn describe(&self, text: Text) -> String {
        let task = text.task(self.puzzle(), if self.is_solved() { self.puzzle().task } else { self.task() });
        let day = self.day().filter(|_| self.is_solved() || self.game().moves().is_empty());
        day.map_or(task.clone(), |day| {
            t!(text, "puzzle-daily", date = PuzzleSchedule::date_of(day).to_string(), task = task)
        })
    }
}
