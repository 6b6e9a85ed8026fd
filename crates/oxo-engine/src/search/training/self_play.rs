//! Self-play, and the training samples that a game gives.

use oxo_rules::{CellSet, Game, Move, Position, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::Job;
use crate::budget::Budget;
use crate::search::alpha_beta::{FARTHEST, Resources};
use crate::search::board::Board;
use crate::search::evaluator::axes::Feature;
use crate::search::evaluator::{Evaluator, Merits, Network, Role, merit_of};
use crate::search::geometry::Geometry;
use crate::search::root::Root;
use crate::search::score::{SCORE_SCALE, decided};
use crate::search::tactics::Tactic;
use crate::search::transpositions::Transpositions;
use crate::search::{ClockedLimit, Lookahead};

const LONGEST_OPENING: usize = 8;
/// A game is given up this many plies into the moving phase.
const LONGEST_SHUFFLE: usize = 48;
/// A game that stays this near a draw for so many plies has little more to teach.
const DRAWISH: f32 = 0.06;
const MOST_DRAWISH: usize = 10;
/// How many games are played out all the same, quickly, so that the evaluator learns dead-drawn boards too.
const PLAYED_OUT: f64 = 0.3;
/// How often a random move replaces the best. A search evaluates many worse positions than good play reaches.
const EXPLORATION: f64 = 0.07;
/// As in TD(λ): the share of a position's target that comes from the next position's, and not from its own search.
const LAMBDA: f32 = 0.75;
/// A result counts for this much a ply earlier, so that nearer wins look better.
const DISCOUNT: f32 = 0.99;

/// A position that the search would have to guess at, with what a search and the rest of the game made of it.
pub(super) struct Sample {
    pub(super) position: Position,
    pub(super) features: Vec<Feature>,
    /// The cells that the search would consider moving to.
    pub(super) cells: CellSet,
    pub(super) role: Role,
    /// `None` where every move loses.
    pub(super) best: Option<Move>,
    /// From -1 to 1, for the mover.
    pub(super) result: f32,
}

/// Plays from a random opening until a result is proven, at `nodes` a move.
pub(super) fn play(rules: Rules, network: &Network, nodes: u64, random: &mut impl Rng) -> Vec<Sample> {
    let (geometry, table) = (Geometry::of(rules), Transpositions::new(4 * nodes as usize));
    let (mut game, mut evaluator) = (Game::new(rules), Evaluator::new(geometry.axes(), network));
    let (opening, played_out) = (random.random_range(1..=LONGEST_OPENING), random.random_bool(PLAYED_OUT));
    // Each search's sample, its result, and whether its move was played.
    let mut steps: Vec<(Option<Sample>, f32, bool)> = Vec::new();
    while game.outcome().is_none() && game.moves().len() < rules.placements() + LONGEST_SHUFFLE {
        let position = game.position();
        let mut mv = random_move(&position, &evaluator.merits(&position, position.empty_cells(), Role::Target), random);
        if game.moves().len() >= opening {
            let drawish = steps.iter().rev().take_while(|(_, result, _)| result.abs() < DRAWISH).count() > MOST_DRAWISH;
            let nodes = if drawish { nodes / 4 } else { nodes };
            let mut budget = Budget::new(ClockedLimit::Nodes(nodes), nodes, &Job::new());
            let resources = Resources { geometry: &geometry, network, table: &table.reused(0) };
            let mut root = Root::new(
                &game,
                Lookahead { horizon: FARTHEST, randomness: 0, nodes },
                random.random(),
                resources,
                &mut budget,
            );
            root.find_best(1.0).ok();
            let holds = root.candidates.iter().find(|candidate| candidate.proven != Some(crate::Value::Loss));
            let (best, score) = (holds.map(|best| best.mv), holds.unwrap_or(&root.candidates[0]).score);
            let (result, follows) = ((score as f32 / SCORE_SCALE).tanh(), !random.random_bool(EXPLORATION));
            let choices = match Board::new(&geometry, &game).tactic(FARTHEST) {
                Tactic::Free => Some((position.empty_cells(), Role::Target)),
                Tactic::Forced { cells, plies: 1 } => Some((cells, Role::Target)),
                Tactic::Forced { cells, .. } if position.placements().is_empty() || cells.len() > 1 => {
                    Some((cells, Role::Answer))
                }
                _ => None,
            };
            let choices = choices.filter(|(cells, _)| !cells.is_empty());
            let follows = follows || choices.is_none();
            let sample = choices.map(|(cells, role)| Sample {
                position,
                features: evaluator.features(),
                cells,
                role,
                best,
                result,
            });
            steps.push((sample, result, follows));
            match best.filter(|_| decided(score).is_none() && (played_out || !drawish)) {
                Some(best) if follows => mv = best,
                Some(_) => {}
                None => break,
            }
        }
        game.play(mv).unwrap();
    }
    let mut next: Option<f32> = None;
    for (sample, own, follows) in steps.iter_mut().rev() {
        let result = next.filter(|_| *follows).map_or(*own, |next| *own + LAMBDA * (-DISCOUNT * next - *own));
        sample.iter_mut().for_each(|sample| sample.result = result);
        next = Some(result);
    }
    steps.into_iter().filter_map(|(sample, ..)| sample).collect()
}

/// The most promising of a few moves drawn at random.
fn random_move(position: &Position, merits: &Merits, random: &mut impl Rng) -> Move {
    let moves: Vec<Move> = position.legal_moves().collect();
    let drawn = random.random_range(1..=1 + moves.len() / 8);
    *moves.choose_multiple(random, drawn).max_by_key(|&&mv| merit_of(mv, merits)).unwrap()
}
