//! Shapes, the evaluator's running sums, and the table's packing.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::super::evaluator::axes::SHAPES;
use super::super::evaluator::{Evaluator, Role};
use super::super::transpositions::{DEEPEST, Entry, Transpositions};
use super::*;

#[test]
fn shapes_tell_open_from_closed() {
    // X's best shape on `cell`, as its place among those of the same need.
    let shape = |moves: &str, cell: &str| {
        let game = after("--size 11", moves);
        let geometry = Geometry::of(game.rules());
        let mut evaluator = Evaluator::new(geometry.axes(), Style::Placing.network());
        evaluator.evaluate(&game.position());
        let axes = geometry.axes().empty.iter().zip(evaluator.features()).filter(|((on, _), _)| on.to_string() == cell);
        axes.map(|(_, feature)| usize::from(feature) / SHAPES % SHAPES).min().unwrap()
    };
    let (closed_four, open_four, closed_three, open_three) = (2, 3, 4, 6);
    assert_eq!(shape("d6 c6 e6 a1 g6", "f6"), closed_four);
    assert_eq!(shape("d6 k1 e6 a1 g6", "f6"), open_four);
    assert_eq!(shape("e6 d6 g6", "f6"), closed_three);
    assert_eq!(shape("e5 a11 g7", "f6"), open_three);
}

#[test]
fn a_judge_that_follows_a_game_agrees_with_a_new_one() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for rules in ["--size 11", "--size 11 --line 9", "advanced-teeko", "grand-misere", "rota", "--size 7 --stones 6"] {
        let mut game = after(rules, "");
        let (geometry, network) = (Geometry::of(game.rules()), Style::of(&game.position()).network());
        let (mut follower, mut guesses) = (Evaluator::new(geometry.axes(), network), HashSet::new());
        while game.outcome().is_none() && game.moves().len() < 40 {
            let position = game.position();
            let judged = |evaluator: &mut Evaluator| {
                (evaluator.evaluate(&position), evaluator.merits(&position, position.empty_cells(), Role::Target))
            };
            assert_eq!(judged(&mut follower), judged(&mut Evaluator::new(geometry.axes(), network)), "{position}");
            guesses.insert(follower.evaluate(&position));
            game.play(game.legal_moves().choose(&mut random).unwrap()).unwrap();
        }
        assert!(guesses.len() > 2, "{rules}");
    }
}

#[test]
fn the_table_returns_entries_whole_and_gives_up_the_shallowest() {
    let (table, key) = (Transpositions::new(4), |number| key::random_key(number, 9));
    let entries = [(DEEPEST, Some("k11-a1")), (0, None), (7, Some("k11")), (9, Some("a1")), (8, Some("a1-k11"))].map(
        |(depth, best)| Entry { lower: -30_000, upper: 17, depth, best: best.map(|mv: &str| mv.parse().unwrap()) },
    );
    (0..).zip(entries).for_each(|(number, entry)| table.set(key(number), entry));
    for (number, entry) in (0..).zip(entries) {
        assert_eq!(table.get(key(number)), (entry.depth > 0).then_some(entry));
    }
}
