//! A puzzle as text, to be stored or sent. A position means nothing without its rules, so they go with it.

use oxo_rules::{Move, Rules};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Puzzle, Task};

#[derive(Serialize, Deserialize)]
struct Form {
    rules: String,
    position: String,
    task: Task,
    solution: Vec<Move>,
    endings: Vec<Move>,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Puzzle { position, task, solution, endings } = self.clone();
        let (rules, position) = (position.rules().to_string(), position.to_string());
        Form { rules, position, task, solution, endings }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        let Form { rules, position, task, solution, endings } = Form::deserialize(deserializer)?;
        let rules: Rules = rules.parse().map_err(D::Error::custom)?;
        Ok(Puzzle { position: rules.parse_position(&position).map_err(D::Error::custom)?, task, solution, endings })
    }
}
