mod clock;
mod evaluator;
mod proofs;
#[path = "../../../../oxo-rules/tests/rules/sketch.rs"]
pub(crate) mod sketch;
mod tactics;

use std::collections::HashSet;
use std::time::Duration;

use oxo_rules::{Outcome, Player, Rules};

use super::*;

const PLENTY: ClockedLimit = ClockedLimit::Nodes(200_000);

fn at(rules: &str, position: &str) -> Game {
    Game::from_position(rules.parse::<Rules>().unwrap().parse_position(position).unwrap())
}

fn after(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn report(game: &Game, goal: Goal) -> Report {
    search(game, goal, PLENTY, 1, &Job::new()).unwrap()
}

fn best(game: &Game) -> String {
    report(game, Goal::BestMove).best.unwrap().to_string()
}

fn win_in(plies: u32) -> Option<Verdict> {
    Some(Verdict::new(Value::Win, Some(plies)))
}

#[test]
fn wins_at_once_in_both_phases() {
    for (game, winning) in [
        (at("", "XX./OO./... X"), "c1"),
        (at("--game oxo", "XX./OO./O.X X"), "c3-c1"),
        (after("--size 11", "a1 k1 a2 k2 a3 k3 a4 k4"), "a5"),
    ] {
        let report = report(&game, Goal::BestMove);
        assert_eq!(report.best.unwrap().to_string(), winning);
        assert_eq!((report.verdict, report.outlook), (win_in(1), 1.0));
    }
}

#[test]
fn blocks_in_both_phases() {
    assert_eq!(best(&after("--size 9", "e5 e4 e6 a1 e7 i1 e8")), "e9");
    let game = at("--size 5 --stones 4", "XXX../...../O...O/..X../O...O O");
    assert!(best(&game).ends_with("-d1"));
}

#[test]
fn stops_an_open_three() {
    let reply = best(&after("--size 11", "e6 a1 f6 k11 g6"));
    assert!(["d6", "h6"].contains(&reply.as_str()), "{reply}");
}

#[test]
fn finds_a_win_by_two_open_threes_with_its_distance() {
    let report = report(&after("--size 11", "d6 a1 e6 k1 f4 a11 f5 k11"), Goal::EveryMove);
    assert_eq!(report.verdict, win_in(5));
}

#[test]
fn a_threat_needs_a_stone_to_carry_it_out() {
    let game = at("--stones 3 --movement none", "XX./O../.OX O");
    assert_eq!(report(&game, Goal::EveryMove).verdict, Some(Verdict::DRAW));
}

#[test]
fn misere_leaves_the_opponent_to_make_the_line() {
    let report = report(&at("--misere --movement none", "XX./OOX/XO. O"), Goal::EveryMove);
    assert_eq!((report.best.unwrap().to_string(), report.verdict), ("c3".into(), win_in(2)));
}

#[test]
fn proves_a_draw_only_where_the_game_must_end() {
    assert_eq!(report(&after("--game tic-tac-toe", ""), Goal::EveryMove).verdict, Some(Verdict::DRAW));
    assert_eq!(report(&after("", ""), Goal::EveryMove).verdict, None);
    assert_eq!(report(&after("--game achi", ""), Goal::EveryMove).verdict, win_in(11));
}

#[test]
fn a_finished_game_has_no_move() {
    let won = report(&after("", "a1 a2 b1 b2 c1"), Goal::BestMove);
    assert_eq!((won.best, won.verdict), (None, Some(Verdict::new(Value::Loss, Some(0)))));
    let mut resigned = after("", "b2");
    resigned.resign(Player::O).unwrap();
    let resigned = report(&resigned, Goal::BestMove);
    assert_eq!((resigned.best, resigned.verdict, resigned.outlook), (None, None, -1.0));
}

#[test]
fn the_smallest_limits_still_block() {
    let game = after("--size 9", "e5 e4 e6 a1 e7 i1 e8");
    for limit in [ClockedLimit::Nodes(0), ClockedLimit::Time(Duration::ZERO, &crate::System)] {
        let report = search(&game, Goal::BestMove, limit, 1, &Job::new()).unwrap();
        assert_eq!(report.best.unwrap().to_string(), "e9");
    }
}

#[test]
fn a_seed_fixes_the_report_and_seeds_vary_the_opening() {
    let game = after("--size 9", "");
    let with = |seed| search(&game, Goal::BestMove, ClockedLimit::Nodes(3000), seed, &Job::new()).unwrap();
    assert_eq!(with(7), with(7));
    assert!(with(7).moves.iter().map(|&(mv, _)| mv).eq(game.legal_moves()));
    let openings: HashSet<_> = (0..20).map(|seed| with(seed).best).collect();
    assert!(openings.len() >= 3, "{openings:?}");
}

#[test]
fn the_line_is_legal_and_a_measured_one_ends_the_game() {
    let follow = |game: &Game| {
        let (report, mut game) = (report(game, Goal::EveryMove), game.clone());
        report.line.iter().for_each(|&mv| game.play(mv).unwrap());
        assert_eq!(report.line.first().copied(), report.best);
        (report.line.len(), game.outcome().and_then(Outcome::winner))
    };
    assert_eq!(follow(&after("--size 11", "d6 a1 e6 k1 f4 a11 f5 k11")), (5, Some(Player::X)));
    assert_eq!(follow(&after("--game achi", "")), (11, Some(Player::X)));
    assert_eq!(follow(&after("--game tic-tac-toe", "b2 b1 a1")), (4, Some(Player::X)));
    assert!(follow(&after("--size 11", "f6 g7")).0 >= 4);
}

#[test]
fn analysis_gives_each_move_its_own_outlook() {
    let report = report(&after("--size 9", "e5 e4 d4"), Goal::EveryMove);
    let outlook = |mv: &str| report.outlooks[report.moves.iter().position(|(own, _)| own.to_string() == mv).unwrap()];
    assert!(outlook("a9") < outlook("f6") && outlook("f6") <= report.outlook, "{report:?}");
}
