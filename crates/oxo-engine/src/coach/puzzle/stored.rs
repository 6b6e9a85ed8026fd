//! A puzzle as it is stored and sent: with its rules, which a position needs to be read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Puzzle, Task, Turn};

#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    rules: String,
    position: String,
    task: Task,
    steps: Vec<Turn>,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, position) = (self.position.rules().to_string(), self.position.to_string());
        StoredPuzzle { rules, position, task: self.task, steps: self.steps.clone() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        let StoredPuzzle { rules, position, task, steps } = StoredPuzzle::deserialize(deserializer)?;
        let rules: oxo_rules::Rules = rules.parse().map_err(D::Error::custom)?;
        let position = rules.parse_position(&position).map_err(D::Error::custom)?;
        let leads_on = |(number, step): (usize, &Turn)| {
            let later = |next| (number + 1..steps.len()).contains(&next);
            !step.right.is_empty() && step.right.iter().all(|right| right.reply.is_none_or(|(_, next)| later(next)))
        };
        if steps.is_empty() || !steps.iter().enumerate().all(leads_on) {
            return Err(D::Error::custom("a puzzle's steps must lead to its end"));
        }
        Ok(Puzzle::new(position, task, steps))
    }
}
