//! Trains the evaluator's weights by self-play. Only the feature `training` builds it, so it is not in the program.

mod optimiser;
mod self_play;

use oxo_rules::Rules;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::optimiser::Optimiser;
use self::self_play::Sample;
use super::evaluator::network::{CHANNELS, FILE_SCALE};
use super::evaluator::{Network, Style};

/// Self-play and training alternate, with this many new samples each round.
const ROUND: usize = 2000;
const BATCH: usize = 256;
/// How often each sample is trained on, on average.
const EPOCHS: usize = 12;

/// The games that a style is tuned on, each as often as it is listed.
fn games_of(style: Style) -> Vec<Rules> {
    let games: &[(usize, &str)] = match style {
        Style::Placing => {
            &[(14, "--size 11 --movement none"), (1, "--size 9"), (1, "--size 6 --line 4 --movement none")]
        }
        Style::Jumping => &[
            (2, "--size 7 --stones 12"),
            (3, "grand"),
            (1, "--size 6 --line 4 --stones 6"),
            (1, "--size 8 --stones 10"),
        ],
        Style::Sliding => &[
            (4, "teeko"),
            (4, "--size 7 --line 4 --stones 6 --movement king"),
            (1, "--size 6 --stones 9 --movement lines"),
            (1, "--size 5 --stones 6 --movement orthogonal"),
        ],
        Style::Misere => &[
            (5, "grand-misere"),
            (2, "--size 7 --line 4 --misere"),
            (1, "--size 7 --line 3 --misere"),
            (1, "--size 5 --line 3 --stones 9 --movement king --misere"),
        ],
    };
    games.iter().flat_map(|&(times, flags)| std::iter::repeat_n(flags.parse().unwrap(), times)).collect()
}

/// Improves `weights` over `count` samples from searches of `nodes`, at a rate that falls from `rate` to near nothing.
fn tune(style: Style, weights: Vec<f32>, count: usize, nodes: u64, rate: f32) -> Vec<f32> {
    let (mut random, games) = (ChaCha8Rng::seed_from_u64(count as u64 ^ nodes), games_of(style));
    let mut optimiser = Optimiser::new(weights);
    let mut samples: Vec<Sample> = Vec::new();
    for round in 1..=count / ROUND {
        let network = Network::new(&optimiser.weights);
        while samples.len() < round * ROUND {
            samples.extend(self_play::play(*games.choose(&mut random).unwrap(), &network, nodes, &mut random));
        }
        let (recent, rate) = (&samples[samples.len() / 3..], rate * (1.02 - (round * ROUND) as f32 / count as f32));
        let (batches, mut errors) = (EPOCHS * ROUND / BATCH, [0.0; 2]);
        for _ in 0..batches {
            let batch: Vec<_> = (0..BATCH).map(|_| &recent[random.random_range(0..recent.len())]).collect();
            let [guess, choice] = optimiser.step(&batch, rate);
            errors = [errors[0] + guess / batches as f32, errors[1] + choice / batches as f32];
        }
        eprintln!("{} samples: error {:.4} in guesses, {:.3} in choices", samples.len(), errors[0], errors[1]);
    }
    optimiser.weights
}

fn file_text(weights: &[f32]) -> String {
    let number = |weight: &f32| ((weight * FILE_SCALE).round() as i16).to_string();
    let rows = weights.chunks(CHANNELS).map(|row| row.iter().map(number).collect::<Vec<_>>().join(" ") + "\n");
    rows.fold("# Made by scripts/tune-search. ../network.rs gives the layout.\n".to_owned(), |file, row| file + &row)
}

/// Trains the weights of the style called `name` from a random start, and returns the text of their file. Progress goes
/// to standard error. `None` if no style has that name.
pub fn train_weights(name: &str) -> Option<String> {
    let styles = [Style::Placing, Style::Jumping, Style::Sliding, Style::Misere];
    let style = styles.into_iter().find(|style| format!("{style:?}").eq_ignore_ascii_case(name))?;
    let start = optimiser::random_weights(&mut ChaCha8Rng::seed_from_u64(1));
    let stage = |weights, &(count, nodes, rate): &_| tune(style, weights, count, nodes, rate);
    Some(file_text(&stages_of(style).iter().fold(start, stage)))
}

/// The samples, nodes a move and learning rate of each stage. Quick games give the first weights, and longer searches
/// correct them.
fn stages_of(style: Style) -> &'static [(usize, u64, f32)] {
    match style {
        Style::Placing => &[(40_000, 400, 0.015), (100_000, 1200, 0.012), (40_000, 800, 0.008)],
        Style::Sliding => &[(40_000, 400, 0.015), (60_000, 700, 0.01)],
        _ => &[(40_000, 400, 0.015)],
    }
}

#[test]
fn training_brings_the_evaluator_nearer_to_its_samples() {
    let (mut random, rules) = (ChaCha8Rng::seed_from_u64(1), "--size 7 --line 4".parse().unwrap());
    let samples: Vec<_> =
        (0..30).flat_map(|_| self_play::play(rules, Style::Placing.network(), 200, &mut random)).collect();
    let geometry = super::Geometry::of(rules);
    let error = |weights: &[f32]| {
        let network = Network::new(&super::evaluator::network::read(&file_text(weights)));
        let mut evaluator = super::evaluator::Evaluator::new(geometry.axes(), &network);
        let result = |guess| (guess as f32 / super::score::SCORE_SCALE).tanh();
        samples.iter().map(|sample| (result(evaluator.evaluate(&sample.position)) - sample.result).powi(2)).sum::<f32>()
    };
    let mut optimiser = Optimiser::new(optimiser::random_weights(&mut random));
    let (before, batch) = (error(&optimiser.weights), samples.iter().collect::<Vec<_>>());
    let errors: Vec<_> = (0..80).map(|_| optimiser.step(&batch, 0.02)).collect();
    assert!(error(&optimiser.weights) < before / 3.0, "{before} {errors:?}");
    assert!(errors[79][1] < 0.8 * errors[0][1], "{errors:?}");
}
