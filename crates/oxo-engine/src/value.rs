//! What a position is worth under perfect play.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Not;

use oxo_rules::{Outcome, Player};

/// The result of perfect play, for one player. Better results are greater, and `!value` is the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither player can force a win.
    Draw,
    /// The player can force a win.
    Win,
}

impl Value {
    /// What a finished game is worth to `player`.
    pub fn of(outcome: Outcome, player: Player) -> Value {
        outcome.winner().map_or(Value::Draw, |winner| if winner == player { Value::Win } else { Value::Loss })
    }

    pub(crate) const fn outlook(self) -> f64 {
        match self {
            Value::Loss => -1.0,
            Value::Draw => 0.0,
            Value::Win => 1.0,
        }
    }

    /// `win`, `loss` or `draw`.
    pub const fn name(self) -> &'static str {
        match self {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        }
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub const fn sign(self) -> i8 {
        self.outlook() as i8
    }
}

impl Not for Value {
    type Output = Value;

    fn not(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The worst and the best that a player may still get, as far as is proven. `!bounds` is the opponent's. It serializes
/// as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The player can get this, or better.
    pub worst: Value,
    /// The opponent can hold them to this, or worse.
    pub best: Value,
}

impl Bounds {
    /// Nothing is proven.
    pub const UNKNOWN: Bounds = Bounds { worst: Value::Loss, best: Value::Win };

    /// The value is proven.
    pub const fn exactly(value: Value) -> Bounds {
        Bounds { worst: value, best: value }
    }

    /// The value, if it is proven.
    pub fn value(self) -> Option<Value> {
        (self.worst == self.best).then_some(self.worst)
    }

    /// What these and `other` say together.
    pub(crate) fn and(self, other: Bounds) -> Bounds {
        Bounds { worst: self.worst.max(other.worst), best: self.best.min(other.best) }
    }

    /// What a choice between these and `other` is worth.
    pub(crate) fn better(self, other: Bounds) -> Bounds {
        Bounds { worst: self.worst.max(other.worst), best: self.best.max(other.best) }
    }

    /// `owner`'s bounds, as `player` sees them.
    pub(crate) fn seen_by(self, player: Player, owner: Player) -> Bounds {
        if player == owner { self } else { !self }
    }
}

impl Not for Bounds {
    type Output = Bounds;

    fn not(self) -> Bounds {
        Bounds { worst: !self.best, best: !self.worst }
    }
}

impl serde::Serialize for Bounds {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.worst, self.best].serialize(serializer)
    }
}

/// A proven value with its distance. Better verdicts are greater: a shorter win, a longer loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Verdict {
    /// The result of perfect play.
    pub value: Value,
    /// Both players' moves to the end, when the winner hurries and the loser resists. `None` for a draw, and where
    /// only the value is known, which ranks as farther than any known distance.
    pub plies: Option<u32>,
}

impl Verdict {
    /// A draw.
    pub const DRAW: Verdict = Verdict { value: Value::Draw, plies: None };

    pub(crate) fn new(value: Value, plies: Option<u32>) -> Verdict {
        Verdict { value, plies: plies.filter(|_| value != Value::Draw) }
    }

    /// The distance as people count it: the moves of the player who is to move.
    pub fn moves(self) -> Option<u32> {
        self.plies.map(|plies| plies.div_ceil(2))
    }

    /// The verdict of the move that led to a position with this verdict, for the player who made it.
    pub(crate) fn one_move_earlier(self) -> Verdict {
        Verdict { value: !self.value, plies: self.plies.map(|plies| plies + 1) }
    }

    fn merit(self) -> (Value, i64) {
        let plies = self.plies.map_or(i64::MAX, i64::from);
        (self.value, if self.value == Value::Win { -plies } else { plies })
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Verdict) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Verdict) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A key that puts better moves higher. An unproven move may still win, so only a proven win is above it.
pub(crate) fn rank(verdict: Option<Verdict>) -> impl Ord {
    (verdict.is_some_and(|verdict| verdict.value == Value::Win), verdict.is_none(), verdict)
}
