//! How long a plan takes. The constants are nanoseconds of one core, fitted to the survey in `scripts/bench-solver`.

use oxo_rules::{Movement, Player};

use super::Cost;
use crate::solver::goal::{Goal, can_end};
use crate::solver::plan::{Method, Plan};
use crate::solver::subsets::binomial;

/// A set of stones, to sort it into its class, and one cell of one pattern, whatever the number of rows.
const SET: f64 = 3.0;
const PATTERN_CELL: f64 = 2.0;
/// Any position of a tier, and what it adds if the game is over, or if it is a placement and not a draw.
const POSITION: f64 = 1.8;
const LINED: f64 = 10.0;
const PLACED: f64 = 28.0;
/// A position of the moving phase that is not a draw, and each of its moves. Wins by steps take many more rounds.
const JUMPED: f64 = 18.0;
const STEPPED: f64 = 55.0;
const MOVE: f64 = 0.45;
/// A position in one run of a sweep, one that is looked up around that run, and a filling of half the board.
pub(in crate::solver) const SWEPT: f64 = 0.22;
const LOOKED_UP: f64 = 22.0;
const FILLING: f64 = 60.0;
/// A position where the order of the stones counts, and each of its moves.
const ORDERED_POSITION: f64 = 30.0;
const ORDERED_MOVE: f64 = 4.0;
/// How many times as long everything takes where a set of cells does not fit in one word.
const TWO_WORDS: f64 = 2.5;
/// How many plies a moving phase is taken to add to the longest win.
const MOVING_PLIES: usize = 24;

impl Cost {
    /// On one core.
    pub(in crate::solver) fn seconds(&self, plan: Plan) -> f64 {
        let last = self.rules.placements();
        let tiers: f64 = plan.kept_tiers().map(|placed| self.tier(placed)).sum();
        let Method::Swept { stored } = plan.method else { return tiers / 1e9 };
        let moves = self.rules.movement() != Movement::None;
        let run = |goal: Goal| {
            let from_last = if moves && goal.by >= last { self.positions([last]) } else { 0.0 };
            SWEPT * self.positions(stored..=goal.by.min(last)) + LOOKED_UP * (from_last + self.size(stored) / 2.0)
        };
        let limits = stored..if plan.distances { last + 1 + usize::from(moves) * MOVING_PLIES } else { 0 };
        let limited = limits.flat_map(|by| Player::BOTH.map(|winner| Goal { winner, by }));
        let goals = limited.filter(|&goal| can_end(self.rules, goal)).chain(Player::BOTH.map(Goal::sooner_or_later));
        (tiers + goals.map(run).sum::<f64>() + FILLING * self.fillings()) / 1e9
    }

    /// The nanoseconds that one tier takes.
    pub(in crate::solver) fn tier(&self, placed: usize) -> f64 {
        let (rules, stones) = (self.rules, placed / 2);
        if rules.oldest() {
            return self.ordered_tier(placed);
        }
        let if_decided = match rules.movement() {
            _ if placed < rules.placements() => PLACED,
            Movement::None => 0.0,
            Movement::Jump => JUMPED + MOVE * self.moves(),
            _ => STEPPED + MOVE * self.moves(),
        };
        let going_on = self.line_free(placed.div_ceil(2)).likely;
        let each = POSITION + LINED * (1.0 - going_on) + if_decided * going_on * self.decided_share();
        let patterns = PATTERN_CELL * self.width(placed) * (self.cells - stones) as f64;
        let words = if self.cells > 64 { TWO_WORDS } else { 1.0 };
        words * (each * self.size(placed) + SET * binomial(self.cells, stones) + patterns)
    }

    fn ordered_tier(&self, placed: usize) -> f64 {
        let (rules, cells) = (self.rules, self.cells as f64);
        let tracks: usize = rules.cells().iter().map(|from| rules.reach(from).len()).sum();
        let moves_a_cell =
            if placed == rules.placements() { tracks as f64 / (cells * (cells - 1.0)) } else { placed as f64 / 2.0 };
        self.positions([placed]) * (ORDERED_POSITION + ORDERED_MOVE * moves_a_cell * (cells - placed as f64))
    }

    /// How many moves an average position has in the moving phase.
    fn moves(&self) -> f64 {
        let (rules, cells) = (self.rules, self.cells);
        let tracks: usize = rules.cells().iter().map(|from| rules.reach(from).len()).sum();
        (tracks * rules.stones() * (cells - rules.placements())) as f64 / (cells * (cells - 1)) as f64
    }

    /// How much of a game is not drawn is known only once it is solved. It goes with how thickly the lines lie and how
    /// often all of a player's stones make one, and is far less in misère.
    fn decided_share(&self) -> f64 {
        let potential: f64 = self.rules.lines().iter().map(|line| 1.0 / f64::from(1 << line.len())).sum();
        let lined = 1.0 - self.line_free(self.rules.placements().div_ceil(2)).likely;
        (7.0 * potential / self.cells as f64 + 2.5 * lined).min(1.0) * if self.rules.misere() { 0.1 } else { 1.0 }
    }

    /// The positions that a tier holds: those whose mover has no line.
    fn size(&self, placed: usize) -> f64 {
        self.positions([placed]) * self.line_free(placed / 2).likely
    }
}
