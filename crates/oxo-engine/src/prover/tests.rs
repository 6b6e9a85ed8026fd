//! Each argument against the tables, and the checker against proofs that are wrong.

use std::collections::HashMap;
use std::time::Duration;

use oxo_rules::{Cell, CellSet, Game, Move, Options, Player, Position, Rules};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::check::{Advice, Step, check};
use super::claim::{Claim, Kind, Placing, Question};
use super::study::Prover;
use super::{Argument, Proof, ProofError, search_and_prove};
use crate::budget::{Budget, ClockedLimit};
use crate::host::Fixed;
use crate::search::Goal;
use crate::search::tests::sketch;
use crate::{Bounds, Cancelled, Engine, Job, Level, Limit, Table, Value, Verdict};

const ROOM: usize = 100_000_000;

fn after(flags: &str, moves: &str) -> Game {
    let mut game = Game::new(flags.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn prove_within(game: Game, nodes: u64) -> Result<Proof, ProofError> {
    super::prove(game, ClockedLimit::Nodes(nodes), ROOM, 1, &Job::new())
}

fn prove(flags: &str, moves: &str) -> Proof {
    prove_within(after(flags, moves), 100_000_000).unwrap()
}

fn board(file: &str) -> Rules {
    Options::from_board_file(file.as_bytes()).unwrap().build().unwrap()
}

/// A sample of the ways to play on small grids, and random boards with closed points and start positions.
fn small_rules(random: &mut ChaCha8Rng) -> Vec<Rules> {
    let mut all: Vec<String> = Vec::new();
    for (size, most) in [("3", 5), ("4x3", 6), ("5x3", 8), ("4", 8)] {
        all.extend((2..=most).map(|stones| format!("--size {size} --stones {stones}")));
    }
    for choices in [
        &["--line 2", "--line 3", "--line 4", "--line 5"][..],
        &["--movement none", "--movement none", "--movement jump", "--movement orthogonal", "--movement king"],
        &["", "--no-diagonals", "--squares"],
        &["", "--centre late", "--centre locked"],
        &["", "", "--misere"],
    ] {
        all = all.iter().flat_map(|flags| choices.iter().map(move |choice| format!("{flags} {choice}"))).collect();
    }
    let mut rules = all.iter().filter_map(|flags| flags.parse().ok()).choose_multiple(random, 250);
    let boards = std::iter::repeat_with(|| sketch::random_board(&mut |below| random.random_range(0..below)));
    rules.extend(boards.flatten().map(|(_, rules)| rules).filter(|rules| rules.cells().len() < 10).take(150));
    rules.extend(
        ["--size 4x3 --stones 3 --line 3 --misere --oldest", "--size 5x4 --line 4 --movement none"]
            .map(|flags| flags.parse::<Rules>().unwrap()),
    );
    rules
}

/// The start, and games of a few random moves.
fn games(rules: Rules, random: &mut ChaCha8Rng) -> Vec<Game> {
    let play = |plies: usize| {
        let mut game = Game::new(rules);
        while let Some(mv) = game.legal_moves().choose(random).filter(|_| game.moves().len() < plies) {
            game.play(mv).unwrap();
        }
        game
    };
    [0, 1, 2, 3, 4, 5, 7].map(play).into()
}

fn contains(bounds: Bounds, value: Value) -> bool {
    bounds.worst <= value && value <= bounds.best
}

/// Every claim that the arguments can make about the game, whether or not another has settled it.
fn every_claim(game: &Game) -> (Vec<Claim>, Prover) {
    let (position, budget) = (game.position(), &mut Budget::new(ClockedLimit::Nodes(u64::MAX), u64::MAX, &Job::new()));
    let mut prover = Prover::new(&position, ROOM, 1);
    prover.prepare_counting(&position, budget);
    let mut counts = prover.study(game);
    let mut claims = counts.claims.clone();
    (counts.bounds, counts.claims) = (Bounds::UNKNOWN, Vec::new());
    if game.outcome().is_none() {
        prover.try_counting(&mut counts, budget).unwrap();
        let questions =
            Player::BOTH.map(|attacker| [Kind::Block, Kind::Attack].map(|kind| Question { attacker, kind }));
        claims.extend(
            questions.as_flattened().iter().filter_map(|&question| prover.answer(&position, question, budget).unwrap()),
        );
    }
    claims.extend(counts.claims);
    (claims, prover)
}

fn check_every_claim(game: &Game, table: &Table, used: &mut HashMap<Argument, usize>) {
    let (position, (claims, prover)) = (game.position(), every_claim(game));
    let exact = table.verdict(&position).unwrap();
    for claim in claims.into_iter().filter(|claim| claim.bounds(&position) != Bounds::UNKNOWN) {
        let bounds = claim.bounds(&position);
        assert!(contains(bounds, exact.value), "{claim:?} of {position:?}");
        if let Some(next) = claim.first_move().map(|mv| position.play(mv).unwrap()) {
            assert!(!table.verdict(&next).unwrap().value >= bounds.worst, "{claim:?} of {position:?}");
        }
        *used.entry(claim.argument(&position)).or_default() += 1;
        let (claims, advice) = (&[claim], prover.solver.as_deref().map(|solver| solver as _));
        let checked = check(game, claims, (bounds, super::claim::plies(claims, &position)), advice, &Job::new());
        assert!(checked.is_ok(), "{claims:?} of {position:?}");
    }
}

#[test]
fn every_argument_agrees_with_the_tables_from_random_positions() {
    let (random, mut used) = (&mut ChaCha8Rng::seed_from_u64(28), HashMap::new());
    for rules in small_rules(random) {
        let table = Engine::new().solve(rules, &Job::new()).unwrap();
        for game in games(rules, random) {
            check_every_claim(&game, &table, &mut used);
            let (position, exact) = (game.position(), table.verdict(&game.position()).unwrap());
            let by_placing = exact.plies.is_some_and(|plies| position.placed() + plies as usize <= rules.placements());
            let is_complete = !rules.misere() && rules.movement() == oxo_rules::Movement::None;
            match prove_within(game, if is_complete { u64::MAX } else { 8_000 }) {
                Ok(proof) => {
                    assert!(contains(proof.bounds(), exact.value), "{proof:?} of {position:?}");
                    let verdict = proof.verdict().filter(|verdict| verdict.plies.is_some() || is_complete);
                    assert!(verdict.map_or(!is_complete, |verdict| verdict == exact), "{proof:?} of {position:?}");
                    assert!(proof.verify(&Job::new()).is_ok(), "{proof:?} of {position:?}");
                    *used.entry(proof.argument()).or_default() += usize::from(proof.argument() == Argument::Search);
                }
                Err(_) => {
                    assert!(!is_complete && (!by_placing || rules.misere() || exact.plies > Some(5)), "{position:?}")
                }
            }
        }
    }
    assert!(used.len() == 9 && used.values().all(|&count| count > 20), "{used:?}");
}

#[test]
fn what_the_prover_adds_to_an_analysis_agrees_with_the_tables() {
    let (random, mut added) = (&mut ChaCha8Rng::seed_from_u64(29), 0);
    for rules in small_rules(random).into_iter().step_by(6) {
        let table = Engine::new().solve(rules, &Job::new()).unwrap();
        for game in games(rules, random).iter().filter(|game| game.outcome().is_none()) {
            let (position, limit) = (game.position(), ClockedLimit::Nodes(3_000));
            let report = search_and_prove(game, Goal::EveryMove, limit, 0, &Job::new()).unwrap();
            let alone = crate::search::search(game, Goal::EveryMove, limit, 0, &Job::new()).unwrap();
            let exact = table.moves(&position).unwrap();
            for (&(mv, verdict), &(_, exact)) in report.moves.iter().zip(&exact) {
                assert!(verdict.is_none_or(|verdict| verdict.value == exact.value), "{mv} in {position:?}");
            }
            let Some(verdict) = report.verdict else { continue };
            let chosen = exact.iter().find(|&&(mv, _)| Some(mv) == report.best).unwrap().1.value;
            assert_eq!([verdict.value, chosen], [table.verdict(&position).unwrap().value; 2], "{position:?}");
            added += usize::from(alone.verdict.is_none());
        }
    }
    assert!(added > 30, "{added}");
}

#[test]
fn positions_beyond_memory_are_proven_and_checked() {
    let [win, loss] = [Value::Win, Value::Loss].map(|value| move |plies| Verdict::new(value, plies));
    for (flags, moves, verdict, argument) in [
        ("--size 6x5 --line 4 --movement none", "", win(Some(11)), Argument::Attack),
        ("--size 6x5 --line 4 --movement none", "c3", loss(Some(10)), Argument::Attack),
        ("--size 5 --line 4 --movement none", "", Verdict::DRAW, Argument::Defence),
        ("--size 7 --line 5 --movement none", "", Verdict::DRAW, Argument::Blockade),
        ("--size 7 --line 5 --movement none", "d4", Verdict::DRAW, Argument::Blockade),
        ("--size 7 --line 5 --movement none --centre late", "", Verdict::DRAW, Argument::Blockade),
        ("--size 7 --line 7", "", Verdict::DRAW, Argument::Fortress),
        ("--size 7", "", Verdict::DRAW, Argument::Fortress),
        ("--size 11 --line 8 --movement none", "", Verdict::DRAW, Argument::Blockade),
        ("--size 9 --line 3 --movement king", "", win(Some(5)), Argument::Attack),
        ("five-in-a-row", "d6 a1 e6 k1 f4 a11 f5 k11", win(Some(5)), Argument::Attack),
        ("--size 6 --line 6 --stones 12 --misere --movement king", "", Verdict::DRAW, Argument::Counting),
        ("--size 7 --stones 4 --line 4", "b2 g1 c3 a7 d4 a1 f2 e5 d4-d2 a7-b7", win(None), Argument::Search),
    ] {
        let proof = prove(flags, moves);
        assert_eq!((proof.verdict(), proof.argument()), (Some(verdict), argument), "{flags} {moves}");
        proof.verify(&Job::new()).unwrap();
    }
}

#[test]
fn a_cube_has_all_of_its_symmetries_and_either_player_may_win_on_it() {
    let [cube, qubic] =
        [include_str!("../../../../testdata/cube.toml"), include_str!("../../../../testdata/qubic.toml")];
    assert_eq!(board(qubic).all_symmetries().len(), 192);
    let proof = prove_within(board(&format!("{cube}centre = \"late\"")).into(), 1 << 27).unwrap();
    assert_eq!(proof.bounds(), Bounds::exactly(Value::Loss));
    proof.verify(&Job::new()).unwrap();
}

#[test]
fn half_of_an_answer_is_given_when_the_time_runs_out() {
    let cannot_lose = |player, argument| vec![super::Guarantee { player, value: Value::Draw, argument }];
    let mirrored = prove_within(after("--size 6 --line 4 --misere --movement orthogonal", ""), 20_000).unwrap();
    assert_eq!((mirrored.verdict(), mirrored.guarantees()), (None, cannot_lose(Player::O, Argument::Mirror)));
    assert_eq!(serde_json::json!(mirrored.bounds()), serde_json::json!(["loss", "draw"]));
    let stolen = prove_within(after("five-in-a-row", ""), 20_000).unwrap();
    assert_eq!(stolen.guarantees(), cannot_lose(Player::X, Argument::Stealing));
    assert!(mirrored.verify(&Job::new()).is_ok() && stolen.verify(&Job::new()).is_ok());
    for flags in ["--size 7 --misere", "--size 7 --line 7 --movement king", "five-in-a-row --centre late"] {
        assert_eq!(prove_within(after(flags, ""), 20_000).err(), Some(ProofError::OutOfTime), "{flags}");
    }
}

#[test]
fn analysis_and_play_use_the_prover() {
    let engine = Engine::new().with_limit(Limit::Nodes(400_000));
    let analysis = engine.analyze(&after("--size 7 --line 5 --movement none", "d4"), &Job::new()).unwrap();
    assert_eq!((analysis.verdict, analysis.verdict_of(analysis.best[0])), (Some(Verdict::DRAW), Some(Verdict::DRAW)));
    let game = after("--size 6 --line 4 --misere", "b1 e6 c3");
    let choice = engine.with_limit(Limit::Nodes(5_000)).choose(&game, Level::Perfect, 0, &Job::new()).unwrap();
    assert_eq!(choice.unwrap().mv.to_string(), "d4");
}

#[test]
fn threads_and_a_small_table_change_no_result() {
    for (flags, value) in
        [("--size 5 --line 4", Value::Draw), ("--size 7x4 --line 4", Value::Draw), ("--size 7x5 --line 4", Value::Win)]
    {
        let game = after(&format!("{flags} --movement none"), "");
        let proof = super::prove(game, ClockedLimit::Nodes(u64::MAX), 500_000, 3, &Job::new()).unwrap();
        assert_eq!(proof.bounds(), Bounds::exactly(value));
        proof.verify(&Job::new()).unwrap();
    }
}

#[test]
fn a_proof_stops_for_time_and_when_cancelled() {
    let (rules, job): (Rules, _) = ("--size 9".parse().unwrap(), Job::new());
    assert_eq!(Engine::on(&Fixed::ROOMY).prove(rules, Duration::ZERO, &job).err(), Some(ProofError::OutOfTime));
    job.cancel();
    assert!(matches!(Engine::new().prove(rules, Duration::MAX, &job), Err(ProofError::Cancelled(_))));
    assert_eq!(job.progress(), None);
}

/// Whether the checker rejects `claims` about the game, given all the help that the prover can give.
fn rejects(game: &Game, claims: &[Claim]) -> bool {
    let (position, prover) = (game.position(), Prover::new(&game.position(), ROOM, 1));
    let bounds = claims.iter().fold(Bounds::UNKNOWN, |bounds, claim| bounds.and(claim.bounds(&position)));
    let (claimed, advice) = ((bounds, super::claim::plies(claims, &position)), prover.solver.as_deref());
    check(game, claims, claimed, advice.map(|solver| solver as _), &Job::new()) == Err(ProofError::Unsound)
}

fn placing(attacker: Player, kind: Kind, attacker_wins: bool) -> Claim {
    Claim::Placing { question: Question { attacker, kind }, attacker_wins, first: None, blockers: 0 }
}

#[test]
fn the_checker_rejects_false_claims() {
    let (x, o, mv) = (Player::X, Player::O, |name: &str| name.parse::<Move>().unwrap());
    let won = after("--size 4x3 --line 3 --movement none", "");
    assert!(!rejects(&won, &[placing(x, Kind::Within(4), true), placing(x, Kind::Within(3), false)]));
    for claim in
        [(x, Kind::Within(3), true), (x, Kind::Within(4), false), (x, Kind::Attack, false), (o, Kind::Attack, true)]
    {
        assert!(rejects(&won, &[placing(claim.0, claim.1, claim.2)]), "{claim:?}");
    }
    // The defender holds only by making threats.
    assert!(rejects(&after("--size 5 --line 4 --movement none", ""), &[placing(x, Kind::Block, false)]));
    for flags in ["--movement king", "--misere", "--centre locked", "--stones 7", "--stones 16 --oldest"] {
        assert!(
            rejects(&after(&format!("--size 7 --line 7 {flags}"), ""), &[placing(x, Kind::Block, false)]),
            "{flags}"
        );
    }
    for (flags, moves) in [("--centre late", ""), ("--stones 3", ""), ("--misere", ""), ("", "a1 b2")] {
        assert!(rejects(&after(&format!("tic-tac-toe {flags}"), moves), &[Claim::Stealing]), "{flags} {moves}");
    }
    for (flags, moves, symmetry) in [("--misere", "", 0), ("--misere", "a1 b1", 3), ("", "", 3)] {
        let game = after(&format!("--size 4 {flags}"), moves);
        let symmetry = game.rules().symmetries()[symmetry];
        assert!(rejects(&game, &[Claim::Mirror { symmetry, first: None }]), "{flags} {moves}");
    }
    let game = after("tic-tac-toe", "a1 b1");
    assert!(!rejects(&game, &[Claim::Search(vec![(mv("b2"), Verdict::new(Value::Win, Some(5)))])]));
    for (name, value, plies) in [("b2", Value::Win, Some(3)), ("c1", Value::Win, Some(7)), ("c1", Value::Draw, None)] {
        assert!(rejects(&game, &[Claim::Search(vec![(mv(name), Verdict::new(value, plies))])]), "{name}");
    }
    assert!(rejects(&game, &[Claim::Over(Value::Draw)]));
}

#[test]
fn the_checker_rejects_counting_that_is_weakened() {
    let flags = "--size 6 --line 6 --stones 9 --misere --movement orthogonal";
    let claims = prove(flags, "").claims;
    let Some(Claim::Counting { player, regions, gaps }) = claims.last().cloned() else { panic!("{claims:?}") };
    let rejected = |regions: &[CellSet], gaps: &[usize]| {
        rejects(&after(flags, ""), &[Claim::Counting { player, regions: regions.to_vec(), gaps: gaps.to_vec() }])
    };
    assert!(!rejected(&regions, &gaps));
    assert!(rejected(&regions, &[&gaps[..9], &[1]].concat()) && rejected(&regions, &[9; 10]));
    assert!(rejected(&regions[1..], &gaps) && rejected(&[after(flags, "").rules().cells()], &gaps));
}

#[test]
fn the_checker_rejects_bad_advice() {
    struct Bad(fn(&Placing) -> Step);
    impl Advice for Bad {
        fn advise(&self, game: &Placing, _: bool, _: usize, _: &Job) -> Result<Step, Cancelled> {
            Ok(self.0(game))
        }
    }
    fn cells(game: &Placing) -> Vec<Cell> {
        game.empty.iter().collect()
    }
    let game = Game::from_position(Position::new("--size 5 --line 5 --movement none".parse().unwrap()));
    let (claims, bounds) = ([placing(Player::X, Kind::Block, false)], Bounds { best: Value::Draw, ..Bounds::UNKNOWN });
    for advice in [
        Bad(|_| Step::Moves(Vec::new())),
        Bad(|game| Step::Moves(cells(game)[..1].to_vec())),
        Bad(|game| Step::Pairs(cells(game).as_chunks().0.to_vec())),
        Bad(|game| Step::Pairs(cells(game).iter().map(|&cell| [cell, cell]).collect())),
        Bad(|_| Step::Pairs(Vec::new())),
    ] {
        assert_eq!(check(&game, &claims, (bounds, None), Some(&advice), &Job::new()), Err(ProofError::Unsound));
    }
    assert!(!rejects(&game, &claims));
}
