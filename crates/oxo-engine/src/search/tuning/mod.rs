//! Makes the judge's weights by self-play, for `scripts/tune-search`. It is built with the tests, to stay out of the
//! program and of the library's interface.

pub(in crate::search) mod games;
pub(in crate::search) mod learner;

use oxo_rules::Rules;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::games::Lesson;
use self::learner::Learner;
use super::judge::network::{FILE_SCALE, TRAITS};
use super::judge::{Network, Style};

/// Play and study take turns, this many new lessons at a time.
const ROUND: usize = 2000;
const BATCH: usize = 256;
/// How often each lesson is studied, on average.
const REVISIONS: usize = 12;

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

/// Improves `weights` over `count` lessons from searches of `nodes`, at a rate that falls from `rate` to near nothing.
pub(in crate::search) fn tune(
    style: Style,
    weights: Vec<f32>,
    count: usize,
    nodes: u64,
    rate: f32,
    lessons: &mut Vec<Lesson>,
) -> Vec<f32> {
    let (mut random, games) = (ChaCha8Rng::seed_from_u64(count as u64 ^ nodes), games_of(style));
    let mut learner = Learner::new(weights);
    let start = lessons.len();
    for round in 1..=count / ROUND {
        let network = Network::new(&learner.weights);
        while lessons.len() < start + round * ROUND {
            lessons.extend(games::play(*games.choose(&mut random).unwrap(), &network, nodes, &mut random));
        }
        let (recent, rate) = (&lessons[lessons.len() / 3..], rate * (1.02 - (round * ROUND) as f32 / count as f32));
        let (batches, mut errors) = (REVISIONS * ROUND / BATCH, [0.0; 2]);
        for _ in 0..batches {
            let batch: Vec<_> = (0..BATCH).map(|_| &recent[random.random_range(0..recent.len())]).collect();
            let [guess, choice] = learner.learn(&batch, rate);
            errors = [errors[0] + guess / batches as f32, errors[1] + choice / batches as f32];
        }
        println!("{} lessons: error {:.4} in guesses, {:.3} in choices", lessons.len(), errors[0], errors[1]);
    }
    learner.weights
}

pub(in crate::search) fn written(weights: &[f32]) -> String {
    let number = |weight: &f32| ((weight * FILE_SCALE).round() as i16).to_string();
    let rows = weights.chunks(TRAITS).map(|row| row.iter().map(number).collect::<Vec<_>>().join(" ") + "\n");
    rows.fold("# Made by scripts/tune-search. ../network.rs gives the layout.\n".to_owned(), |file, row| file + &row)
}

/// Tunes the style that `OXO_STYLE` names, from nothing, and writes its file.
#[test]
#[ignore = "takes minutes, and rewrites a file of weights"]
fn tune_search() {
    let name = std::env::var("OXO_STYLE").expect("OXO_STYLE names a style");
    let styles = [Style::Placing, Style::Jumping, Style::Sliding, Style::Misere];
    let style = styles.into_iter().find(|style| format!("{style:?}").eq_ignore_ascii_case(&name)).expect("a style");
    let start = learner::chance_weights(&mut ChaCha8Rng::seed_from_u64(1));
    let weights = stages_of(style)
        .iter()
        .fold(start, |weights, &(count, nodes, rate)| tune(style, weights, count, nodes, rate, &mut Vec::new()));
    let path = format!("{}/src/search/judge/weights/{}.txt", env!("CARGO_MANIFEST_DIR"), name.to_lowercase());
    std::fs::write(path, written(&weights)).unwrap();
}

/// Lessons, nodes and rate. Quick games give the first weights, and longer searches correct them.
fn stages_of(style: Style) -> &'static [(usize, u64, f32)] {
    match style {
        Style::Placing => &[(40_000, 400, 0.015), (100_000, 1200, 0.012), (40_000, 800, 0.008)],
        Style::Sliding => &[(40_000, 400, 0.015), (60_000, 700, 0.01)],
        _ => &[(40_000, 400, 0.015)],
    }
}

#[test]
fn study_brings_the_judge_nearer_to_its_lessons() {
    let (mut random, rules) = (ChaCha8Rng::seed_from_u64(1), "--size 7 --line 4".parse().unwrap());
    let lessons: Vec<_> =
        (0..30).flat_map(|_| games::play(rules, Style::Placing.network(), 200, &mut random)).collect();
    let geometry = super::Geometry::of(rules);
    let error = |weights: &[f32]| {
        let network = Network::new(&super::judge::network::read(&written(weights)));
        let mut judge = super::judge::Judge::new(geometry.axes(), &network);
        let result = |guess| (guess as f32 / super::score::CLEAR_LEAD).tanh();
        lessons.iter().map(|lesson| (result(judge.guess(&lesson.position)) - lesson.result).powi(2)).sum::<f32>()
    };
    let mut learner = Learner::new(learner::chance_weights(&mut random));
    let (before, batch) = (error(&learner.weights), lessons.iter().collect::<Vec<_>>());
    let errors: Vec<_> = (0..80).map(|_| learner.learn(&batch, 0.02)).collect();
    assert!(error(&learner.weights) < before / 3.0, "{before} {errors:?}");
    assert!(errors[79][1] < 0.8 * errors[0][1], "{errors:?}");
}
