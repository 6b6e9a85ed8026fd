use oxo_records::log::{
    CentreRule, Checker, Dialect, Fault, Gap, Illegal, Line, Log, Side, cell_number, game_line, numbered_cell,
};
use oxo_rules::{Game, IllegalMove, Player};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{TOP_ROW, game, summarise};

/// Legal with cells from 0 or from 1; only from 0 does it touch the centre.
const EITHER_BASE: &str = "1|02-01-26|1|2|1|0|5|1.0.1:2.0.2:1.0.4:2.0.3:1.0.7\n";
const ONLY_ZERO_BASED: &str = "1|02/01/2026|2|2|1|0|6|2.0.3:1.0.0:2.0.4:1.0.1:2.0.8:1.0.2\n";
const ONLY_ONE_BASED: &str = "1|02-01-26|2|2|1|0|6|2.0.4:1.0.1:2.0.5:1.0.2:2.0.9:1.0.3\n";

fn best(text: &str) -> Dialect {
    Log::ranked(text.as_bytes()).unwrap().0.best()
}

/// The line that a program with this dialect writes for `game`.
fn written(game: &Game, starter: Side, dialect: Dialect) -> String {
    let ours = game_line(game, 1, jiff::civil::date(2026, 1, 2), starter, 0).unwrap();
    let moves = game.moves().iter().enumerate().map(|(index, mv)| {
        let side = if index % 2 == 0 { starter } else { !starter };
        let label = if dialect == Dialect::StarterIsOne { index % 2 + 1 } else { side as usize };
        let mixed = dialect == Dialect::MixedBase && side == Side::Computer && index >= 6;
        let number = |cell| cell_number(cell) - usize::from(mixed || dialect == Dialect::ZeroBased);
        format!("{label}.{}.{}", mv.from().map_or(0, number), number(mv.to()))
    });
    let line = format!("{}|{}", ours.rsplit_once('|').unwrap().0, moves.collect::<Vec<_>>().join(":"));
    assert!(dialect != Dialect::Plain || line == ours);
    line
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_replays_in_the_dialect_that_wrote_it(
        choices in prop::collection::vec(any::<usize>(), 400),
        starter in prop::sample::select(&[Side::Human, Side::Computer][..]),
        centre in prop::sample::select(&[CentreRule::Locked, CentreRule::Free][..]),
    ) {
        let mut played = Game::new(centre.rules());
        for choice in choices {
            let moves: Vec<_> = played.legal_moves().collect();
            let Some(index) = choice.checked_rem(moves.len()) else { break };
            played.play(moves[index]).unwrap();
        }
        prop_assume!(played.outcome().is_some());
        for dialect in [Dialect::Plain, Dialect::ZeroBased, Dialect::MixedBase, Dialect::StarterIsOne] {
            let line = written(&played, starter, dialect);
            let replay = dialect.replay(&game(&line)).unwrap();
            prop_assert_eq!((&replay.game, replay.starter), (&played, Some(starter)));
            prop_assert_eq!(dialect.check(&game(&line)), []);
        }
    }

    #[test]
    fn a_game_with_no_faults_replays(moves in "([0-3]\\.[0-9]\\.[0-9]{1,2}:| |\\.|…|:|x){0,12}", count in 0..8_u64) {
        let line = format!("1|02-01-26|3|1|1|0|{count}|{moves}");
        for dialect in Dialect::ALL {
            prop_assert!(!dialect.check(&game(&line)).is_empty() || dialect.replay(&game(&line)).is_some());
        }
    }
}

#[test]
fn the_rest_of_the_file_settles_an_ambiguous_game() {
    let turns = |text: String| summarise(text.as_bytes()).0.centre_occupied.unwrap().turns;
    assert_eq!(turns(EITHER_BASE.to_owned()), 0);
    assert_eq!(turns(format!("{EITHER_BASE}{ONLY_ZERO_BASED}")), 3);
    assert_eq!(turns(format!("{EITHER_BASE}{ONLY_ZERO_BASED}{ONLY_ONE_BASED}")), 0);
}

#[test]
fn a_game_may_replay_in_another_dialect_than_its_file() {
    let text = format!("{ONLY_ZERO_BASED}{ONLY_ONE_BASED}{ONLY_ONE_BASED}");
    assert_eq!(best(&text), Dialect::Plain);
    assert_eq!(summarise(text.as_bytes()).0.centre_occupied.unwrap().turns, 4);
}

#[test]
fn only_the_first_thousand_games_vote_and_all_are_read() {
    let text = ONLY_ZERO_BASED.repeat(1000) + &ONLY_ONE_BASED.repeat(3000);
    let (ranking, mut log) = Log::ranked(text.as_bytes()).unwrap();
    assert_eq!(ranking.best(), Dialect::ZeroBased);
    let mut lines = Vec::new();
    while let Some(Line::Game(logged)) = log.next_line().unwrap() {
        lines.push(logged.line);
    }
    assert!(lines.into_iter().eq(1..=4000));
}

/// So many bytes of blank lines. Long ones are far quicker to pass over than empty ones.
fn blank_lines(bytes: usize) -> String {
    format!("{:999}\n", "").repeat(bytes / 1000) + &"\n".repeat(bytes % 1000)
}

#[test]
fn the_vote_ends_though_the_input_does_not_and_a_line_that_it_cut_is_read_whole() {
    let blank = (4 << 20) - ONLY_ZERO_BASED.len() - 10;
    let text = [ONLY_ZERO_BASED, &blank_lines(blank), ONLY_ONE_BASED, ONLY_ONE_BASED].concat();
    let (ranking, mut log) = Log::ranked(std::io::Read::chain(text.as_bytes(), std::io::repeat(b'\n'))).unwrap();
    assert_eq!(ranking.best(), Dialect::ZeroBased);
    for _ in 0..3 {
        assert!(matches!(log.next_line(), Ok(Some(Line::Game(logged))) if ranking.replay(&logged).is_some()));
    }
}

#[test]
fn a_log_without_placements_is_known_by_its_shape() {
    let text = "1|02-01-2026|3|2|1|0|8|1. 3. 9: 2. 4. 4:";
    assert_eq!(best(text), Dialect::NoPlacements);
    assert_eq!(Dialect::NoPlacements.check(&game(text)), [Fault::Incomplete(Gap::NoPlacements)]);
    assert_eq!(best("1|02-01-26|1|2|1|0|8|1.0.3:2.0.3"), Dialect::Plain);
}

#[test]
fn with_a_starter_drawn_by_lot_the_moves_say_who_began() {
    let text = format!("1|02-01-26|3|2|1|0|5|{TOP_ROW}");
    let replay = Dialect::Plain.replay(&game(&text)).unwrap();
    assert_eq!(replay.starter, Some(Side::Human));
    assert_eq!(replay.game.outcome().unwrap().winner(), Some(Player::X));
    assert_eq!(Dialect::StarterIsOne.check(&game(&text)), [Fault::Incomplete(Gap::NoStarter)]);
}

#[test]
fn each_fault_is_told_apart() {
    let cell = |number| numbered_cell(number).unwrap();
    let illegal = |number, text: &str, why| Fault::IllegalMove { number, text: text.to_owned(), why };
    let placed = "1.0.5:2.0.1:1.0.2:2.0.8:1.0.4:2.0.6";
    let locked = Illegal::Rule(IllegalMove::CentreLocked(cell(5)));
    let occupied = Illegal::Rule(IllegalMove::Occupied(cell(1)));
    let wrong_winner = |logged, actual| Fault::Winner { logged, actual };
    let cases = [
        (format!("1|0|5|{TOP_ROW}:"), vec![]),
        (format!("1|0|7|{placed}:1.5.3"), vec![illegal(7, "1.5.3", locked)]),
        ("1|0|5|1.0.1:2.0.1:2.0.1".into(), vec![illegal(2, "2.0.1", occupied)]),
        ("1|0|5|2.0.1".into(), vec![illegal(1, "2.0.1", Illegal::OutOfTurn)]),
        ("1|0|5|1.0.10".into(), vec![illegal(1, "1.0.10", Illegal::NoSuchCell)]),
        ("1|0|5|1.0.1:dos".into(), vec![illegal(2, "dos", Illegal::Unreadable)]),
        (format!("1|0|6|{TOP_ROW}:2.0.5"), vec![Fault::MissedWin { number: 5 }]),
        (format!("1|0|9|{TOP_ROW}..."), vec![Fault::MissedWin { number: 5 }]),
        (format!("1|0|6|{placed}"), vec![wrong_winner(Side::Human, None)]),
        (
            format!("2|0|6|{TOP_ROW}"),
            vec![wrong_winner(Side::Computer, Some(Side::Human)), Fault::MoveCount { logged: 6, actual: 5 }],
        ),
        ("1|0|5".into(), vec![Fault::Incomplete(Gap::NoMoves)]),
        ("1|0|5|1.0.1:2.0...".into(), vec![Fault::Incomplete(Gap::CutOff)]),
        ("1|0|5|1.0.1:2.".into(), vec![Fault::Incomplete(Gap::CutOff)]),
        ("1|0|5|1.0.1:2.0.4".into(), vec![Fault::Incomplete(Gap::CutOff)]),
    ];
    for (end, faults) in cases {
        assert_eq!(Dialect::Plain.check(&game(&format!("1|02-01-26|1|1|{end}"))), faults, "{end}");
    }
}

#[test]
fn a_game_without_placements_is_held_to_any_that_fit() {
    let illegal = |number, text: &str, why| vec![Fault::IllegalMove { number, text: text.into(), why }];
    let cell = |number| numbered_cell(number).unwrap();
    // COMIENZOP, CENTRAL, GANADOR, TIEMPO, MOVIMIENTOS and JUGADA.
    let cases = [
        ("1|2|2|9|23|1.3.5:2.4.6:1.5.4:2.2.1 ……", vec![Fault::Incomplete(Gap::CutOff)]),
        ("1|2|2|9|8|1.3.5:2.4.7", vec![]),
        ("3|2|1|9|2|2.3.5:1.4.7", vec![]),
        ("2|2|2|9|5|", vec![]),
        ("2|2|2|9|6|", vec![Fault::Winner { logged: Side::Computer, actual: Some(Side::Human) }]),
        ("1|2|1|9|9|1.3.5:1.5.77:1.5.5", illegal(2, "1.5.77", Illegal::OutOfTurn)),
        ("2|2|1|9|7|1.3.5", illegal(1, "1.3.5", Illegal::OutOfTurn)),
        ("1|2|1|9|8|1.3.5:2.4.77", illegal(2, "2.4.77", Illegal::NoSuchCell)),
        ("1|1|1|9|9|1.3.5:2.4.6:1.5.4", illegal(3, "1.5.4", Illegal::Rule(IllegalMove::CentreLocked(cell(5))))),
        ("1|2|2|9|8|1.3.5:2.4.5", illegal(2, "2.4.5", Illegal::Rule(IllegalMove::Occupied(cell(5))))),
        ("1|2|2|9|8|1.3.5:2.3.6", illegal(2, "2.3.6", Illegal::Rule(IllegalMove::NoStone(cell(3))))),
        ("1|2|2|9|12|1.4.1:2.7.4:1.6.2:2.4.7:1.8.3:2.7.4", vec![Fault::MissedWin { number: 5 }]),
        ("1|2|1|9|11|1.4.1:2.7.4:1.6.2:2.4.7:1.8.6", vec![Fault::Winner { logged: Side::Human, actual: None }]),
        ("1|2|1|9|8|1.3.5:2.4.7", vec![Fault::Winner { logged: Side::Human, actual: Some(Side::Computer) }]),
        ("1|2|2|9|5|1.3.5:2.4.7", vec![Fault::MoveCount { logged: 5, actual: 2 }]),
    ];
    for (fields, faults) in cases {
        let line = format!("1|02-01-26|{fields}");
        assert_eq!(Checker::new(Dialect::NoPlacements).check(&game(&line)), faults, "{fields}");
    }
}

#[test]
fn moves_that_run_on_from_the_game_before_are_not_judged_twice() {
    let mut checker = Checker::new(Dialect::NoPlacements);
    for line in ["1|02-01-26|1|2|1|9|7|1. 3. 5:", "1|02-01-26|1|2|2|9|8|1. 3. 5: 1. 2. 1: 2. 4. 6:"] {
        assert_eq!(checker.check(&game(line)), []);
    }
    assert_ne!(checker.check(&game("2|02-01-26|1|2|1|9|7|1. 3. 5: 1. 2. 1: 2. 4. 6: 1. 3. 5:")), []);
}
