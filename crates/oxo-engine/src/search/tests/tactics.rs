//! Tactics on boards that no table reaches, against plain searches.

use oxo_rules::Position;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::super::board::Board;
use super::super::tactics::Tactic;
use super::*;

fn tactic(game: &Game, plies: u32) -> Tactic {
    Board::new(&Geometry::of(game.rules()), game).tactic(plies)
}

/// Whether `winner` wins within `plies`. With `by_threats`, only by threatening a line on every turn.
fn forces(position: Position, winner: Player, plies: u32, by_threats: bool) -> bool {
    if plies == 0 || position.is_over() {
        return position.winner() == Some(winner);
    }
    let mut next = position.successors().map(|(_, next)| next);
    if position.turn() != winner {
        return next.all(|next| forces(next, winner, plies - 1, by_threats));
    }
    let threatens =
        |next: &Position| next.empty_cells().iter().any(|cell| next.rules().has_line(next.stones(winner) | cell));
    position.successors().any(|(_, next)| next.winner() == Some(winner))
        || next.filter(|next| !by_threats || threatens(next)).any(|next| forces(next, winner, plies - 1, by_threats))
}

/// Checks the tactics along random games, and returns the longest win and the longest threat among them.
fn check(rules: &str, games: usize, plies: u32, by_threats: bool) -> [u32; 2] {
    let (mut random, mut longest) = (ChaCha8Rng::seed_from_u64(3), [0; 2]);
    for _ in 0..games {
        let mut game = after(rules, "");
        while game.outcome().is_none() && game.moves().len() < 50 {
            let (position, mut cells) = (game.position(), game.position().empty_cells());
            match tactic(&game, plies) {
                Tactic::Wins { by, plies } => {
                    assert!(forces(position.play(by).unwrap(), position.turn(), plies - 1, by_threats), "{position}");
                    longest[0] = longest[0].max(plies);
                    if random.random() {
                        break;
                    }
                }
                Tactic::Forced { cells: answers, plies } => {
                    for (mv, next) in position.successors().filter(|(mv, _)| !answers.contains(mv.to())) {
                        assert!(forces(next, !position.turn(), plies - 1, by_threats), "{position}: {mv}");
                    }
                    (cells, longest[1]) = (answers, longest[1].max(plies));
                }
                Tactic::Free => {}
            }
            let Some(mv) = game.legal_moves().filter(|mv| cells.contains(mv.to())).choose(&mut random) else { break };
            game.play(mv).unwrap();
        }
    }
    longest
}

#[test]
fn chases_win_and_nothing_outside_their_defences_stops_them() {
    assert_eq!(check("--size 6 --line 4 --movement none", 150, 9, true), [9, 8]);
    assert!(check("--size 8 --line 5 --stones 20", 40, 9, true)[1] >= 6);
}

#[test]
fn strikes_win_in_the_moving_phase() {
    for rules in ["teeko", "--size 6 --stones 6 --line 4 --movement orthogonal", "--size 5 --stones 5"] {
        assert_eq!(check(rules, 60, 3, false)[0], 3, "{rules}");
    }
}

#[test]
fn counting_safe_cells_settles_misere() {
    let [win, loss] = check("grand-misere", 200, 7, false);
    assert!(win >= 4 && loss >= 5, "{win} {loss}");
}
