//! How many of all the mistakes that a small preset allows get a named idea, and how many puzzles it has.

use std::collections::HashSet;

use oxo_engine::{Engine, Job, PuzzleRequest};
use oxo_rules::{Game, Position, Preset, Rules};

fn reachable(rules: Rules) -> HashSet<Position> {
    let (mut seen, mut open) = (HashSet::from([Position::new(rules)]), vec![Position::new(rules)]);
    while let Some(position) = open.pop() {
        open.extend(position.successors().map(|(_, next)| next).filter(|&next| seen.insert(next)));
    }
    seen
}

/// How many puzzles come before the first that is repeated, and the longest solution among them.
fn puzzles(engine: &Engine, rules: Rules) -> Option<(usize, usize)> {
    let (mut request, mut longest) = (PuzzleRequest::default(), 0);
    request.streak = u32::MAX;
    while request.seen.len() < 500 {
        let puzzle = engine.next_puzzle(rules, &request, &Job::new()).ok()?;
        if request.seen.contains(&puzzle.id()) {
            break;
        }
        longest = longest.max(puzzle.solution.len().div_ceil(2));
        request.seen.push(puzzle.id());
    }
    Some((request.seen.len(), longest))
}

fn main() {
    let engine = Engine::new();
    println!("| Preset | Mistakes | Named | Named within two plies | Puzzles, up to 500 | Longest |");
    for preset in Preset::ALL.iter().filter(|preset| preset.rules().cells().len() < 16) {
        let (mut mistakes, mut named, mut at_once) = (0_u32, 0_u32, 0_u32);
        for (position, mv) in
            reachable(preset.rules()).into_iter().flat_map(|at| at.legal_moves().map(move |mv| (at, mv)))
        {
            let mut game = Game::from_position(position);
            game.play(mv).expect("it is legal");
            let reviewed = engine.review(&game, &Job::new()).expect("nothing cancels it").moves.remove(0);
            let Some(refutation) = reviewed.refutation.filter(|_| reviewed.mark.is_some()) else { continue };
            mistakes += 1;
            named += u32::from(refutation.idea.is_some());
            at_once += u32::from(refutation.idea.is_some_and(|idea| idea.plies <= 2));
        }
        let [named, at_once] = [named, at_once].map(|count| 100.0 * f64::from(count) / f64::from(mistakes));
        let (puzzles, longest) = puzzles(&engine, preset.rules()).unwrap_or_default();
        println!("| `{preset}` | {mistakes} | {named:.1}% | {at_once:.1}% | {puzzles} | {longest} |");
    }
}
