//! How some rules are to be solved, and which tiers their table keeps.

use oxo_rules::{Position, Rules};

/// Which tiers a table keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// All of them.
    Dense,
    /// The last, and those up to `stored` stones. Positions between the two are swept when they are asked for.
    Swept { stored: usize },
    /// The last alone, which answers for the positions from `stored` stones on.
    Ending { stored: usize },
    /// None: it lists the `count` positions that follow from the start position.
    Listed { count: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    pub(crate) method: Method,
    /// Whether the table has distances for the placement phase. The moving phase always has them.
    pub(super) distances: bool,
}

impl Plan {
    /// The smaller plan that answers for positions with `placed` stones, if there is one.
    pub(crate) fn ending(self, placed: usize) -> Option<Plan> {
        let Method::Swept { stored } = self.method else { return None };
        (placed >= stored).then_some(Plan { method: Method::Ending { stored }, ..self })
    }

    /// Whether stones go on every cell of an empty board, and in any order.
    pub(crate) fn places_freely(self) -> bool {
        !self.rules.oldest() && self.rules.closed().is_empty() && Position::new(self.rules).placed() == 0
    }

    pub(crate) fn is_whole(self) -> bool {
        !matches!(self.method, Method::Ending { .. })
    }

    /// The numbers of stones whose tiers are kept, falling.
    pub(super) fn kept_tiers(self) -> impl Iterator<Item = usize> {
        let last = self.rules.placements();
        let early = match self.method {
            Method::Dense | Method::Listed { .. } => last,
            Method::Swept { stored } => stored + 1,
            Method::Ending { .. } => 0,
        };
        std::iter::once(last).chain((0..early).rev())
    }
}
