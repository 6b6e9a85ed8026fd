//! Words for what the engine knows.

use oxo_engine::{Hint, Mark, Puzzle, Reason, ReviewedMove, Task, Value, Verdict};

use crate::{Describe, Text, t};

/// A verdict short enough for a cell: `+3` wins in three plies, `-4` loses in four, `=` draws.
pub fn signed(Verdict { value, plies }: Verdict) -> String {
    let sign = match value {
        Value::Win => '+',
        Value::Draw => '=',
        Value::Loss => '-',
    };
    plies.map_or(sign.to_string(), |plies| format!("{sign}{plies}"))
}

/// As in "win in 9 plies".
impl Describe for Verdict {
    fn describe(&self, text: Text) -> String {
        let value = t!(text, &format!("value-{}", self.value));
        match self.plies {
            Some(count) if count > 0 => {
                t!(text, "value-in", value = value, plies = t!(text, "plies", count = count))
            }
            _ => value,
        }
    }
}

impl Describe for Option<Verdict> {
    fn describe(&self, text: Text) -> String {
        self.map_or_else(|| t!(text, "value-unknown"), |verdict| verdict.describe(text))
    }
}

/// The move and its reason, in a sentence.
impl Describe for Hint {
    fn describe(&self, text: Text) -> String {
        let id = match self.reason {
            Reason::WinsNow => "hint-wins-now",
            Reason::DoubleThreat => "hint-double-threat",
            Reason::Blocks => "hint-blocks",
            Reason::ForcesWin => "hint-forces-win",
            Reason::OnlyMove => "hint-only-move",
            Reason::Holds => "hint-holds",
            Reason::Resists => "hint-resists",
            _ => "hint-promising",
        };
        t!(text, id, mv = self.mv.to_string(), verdict = self.verdict.describe(text))
    }
}

/// What the move was worth and, if it is marked, what was better.
impl Describe for ReviewedMove {
    fn describe(&self, text: Text) -> String {
        let id = match self.mark {
            Some(Mark::Mistake) => "review-mistake",
            Some(_) => "review-doubtful",
            None => return self.after.describe(text),
        };
        let better: Vec<_> = self.better.iter().map(ToString::to_string).collect();
        t!(text, id, before = self.before.describe(text), after = self.after.describe(text), better = better.join(", "))
    }
}

/// What the puzzle asks for.
impl Describe for Puzzle {
    fn describe(&self, text: Text) -> String {
        let player = self.position.turn().to_string();
        match self.task {
            Task::Win { moves } => t!(text, "puzzle-win", player = player, moves = moves),
            _ => t!(text, "puzzle-hold", player = player),
        }
    }
}
