//! A node's moves: the best one in full, and each later one only far enough to see that it is no better.

use oxo_rules::{CellSet, Move};

use super::{AlphaBeta, Window};
use crate::Value;
use crate::budget::Stop;
use crate::search::evaluator::{Role, merit_of};
use crate::search::move_list::{FIRST, MOVES_PER_NODE};
use crate::search::pruning;
use crate::search::score::{Score, decided};

impl AlphaBeta<'_> {
    /// The best score among the moves to `cells`, and the move if it beat `alpha` or is the longest defence. Every
    /// other move loses within `plies_if_ignored`. None is skipped until one is found that does not lose.
    #[inline(always)]
    pub(super) fn branch(
        &mut self,
        cells: CellSet,
        plies_if_ignored: u32,
        first: Option<Move>,
        window: Window,
    ) -> Result<(Score, Option<Move>), Stop> {
        let (position, mover) = (*self.board.position(), self.board.position().turn());
        let role = if plies_if_ignored > 1 { Role::Answer } else { Role::Target };
        let merits = self.evaluator.merits(&position, cells, role);
        let favour = |mv| i32::from(Some(mv) == first) * FIRST;
        let places = self.moves.push(
            &position,
            cells,
            #[inline(always)]
            |mv| merit_of(mv, &merits) + self.history.merit(mover, mv) + favour(mv),
        );
        self.budget.spend(places.len() / MOVES_PER_NODE)?;
        let (depth, width) = (window.depth - pruning::cost(places.len()), pruning::width(window.depth));
        let (mut alpha, mut best_score, mut best) = (window.alpha, -self.win_in(plies_if_ignored), None);
        // `counted` is the number of moves since the first that did not lose.
        let (mut greatest_merit, mut counted) = (i32::MIN, 0);
        for tried in 0.. {
            let Some((mv, merit)) = self.moves.next(&places) else { break };
            greatest_merit = greatest_merit.max(merit - favour(mv));
            let reduction = pruning::reduction(window.depth, counted, greatest_merit - (merit - favour(mv)));
            if counted > 0 && (counted >= width || depth - reduction < -pruning::SKIPPED) {
                break;
            }
            let score = match tried {
                0 => self.score_move(mv, Window { depth, ..window })?,
                _ => self.score_later_move(mv, reduction, Window { depth, alpha, ..window })?,
            };
            counted += usize::from(counted > 0 || decided(score) != Some(Value::Loss));
            if score > alpha || (counted == 0 && score > best_score) {
                best = Some(mv);
            } else if counted == 1 {
                best = None;
            }
            (alpha, best_score) = (alpha.max(score), best_score.max(score));
            if best_score >= window.beta {
                let failed = self.moves.taken(&places).filter(|&other| other != mv).take(tried);
                self.history.learn(mover, mv, failed, window.depth);
                break;
            }
        }
        self.moves.pop(places);
        Ok((best_score, best))
    }

    /// Asks first, and less deeply by `reduction`, only whether the move beats `alpha`.
    #[inline(always)]
    fn score_later_move(&mut self, mv: Move, reduction: i32, window: Window) -> Result<Score, Stop> {
        let Window { depth, alpha, beta } = window;
        let reduction = if beta > alpha + 1 { reduction - pruning::MAIN_LINE } else { reduction };
        let reduced = (depth - reduction).clamp(depth.min(0), depth);
        let mut score = self.score_move(mv, Window::above(alpha, reduced))?;
        if reduced < depth && score > alpha && decided(score) != Some(Value::Win) {
            score = self.score_move(mv, Window::above(alpha, depth))?;
        }
        if alpha < score && score < beta { self.score_move(mv, window) } else { Ok(score) }
    }
}
