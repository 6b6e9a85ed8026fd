//! Random games under random rules.

use std::cell::RefCell;
use std::collections::BTreeSet;

use oxo_rules::{
    Cell, Centre, Game, IllegalMove, MAX_SIDE, MIN_SIDE, Move, Movement, Options, Position, Rules, RulesError, Size,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection, option};

use crate::naive::{Ending, Naive, NaiveMove};
use crate::sketch::{Point, Sketch, random_board};

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

/// Mostly small boards, where games get as far as blocks and repetitions.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![5 => Just(MIN_SIDE), 2 => MIN_SIDE..=5, 1 => MIN_SIDE..=MAX_SIDE, 1 => Just(MAX_SIDE)]
}

fn any_options(
    side: impl Strategy<Value = [usize; 2]>,
    count: impl Strategy<Value = usize> + Clone,
) -> impl Strategy<Value = Options> {
    let counts = (option::of(count.clone()), option::of(count));
    let choices = (select(Movement::ALL), select(Centre::ALL), any::<[bool; 5]>());
    (side, counts, choices).prop_map(|([width, height], counts, (movement, centre, switches))| {
        let mut options = Options::default();
        (options.size, options.movement) = (Some(Size { width, height }), Some(movement));
        (options.stones, options.line, options.centre) = (counts.0, counts.1, Some(centre));
        [options.misere, options.diagonals, options.squares, options.endless, options.oldest] = switches.map(Some);
        options
    })
}

fn any_board() -> impl Strategy<Value = (Sketch, Rules)> {
    let counts = prop_oneof![3 => 2..=4usize, 1 => 2..=MAX_SIDE];
    let grid =
        any_options([side(), side()], counts).prop_map(|options| Some((Sketch::default(), options.build().ok()?)));
    let drawn = Just(()).prop_perturb(|(), mut rng| random_board(&mut |below| rng.next_u32() as usize % below));
    prop_oneof![grid, drawn].prop_filter_map("no game", |board| board)
}

fn any_rules() -> impl Strategy<Value = Rules> {
    any_board().prop_map(|(_, rules)| rules)
}

fn any_game() -> impl Strategy<Value = Game> {
    any_game_and_board().prop_map(|(_, game)| game)
}

fn any_game_and_board() -> impl Strategy<Value = (Sketch, Game)> {
    (any_board(), collection::vec(any::<Index>(), 0..130)).prop_map(|((sketch, rules), choices)| {
        let mut game = Game::new(rules);
        for choice in choices {
            let moves: Vec<Move> = game.legal_moves().collect();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        (sketch, game)
    })
}

fn point(cell: Cell) -> Point {
    (cell.column() as i32, cell.row() as i32)
}

fn step(mv: Move) -> NaiveMove {
    (mv.from().map(point), point(mv.to()))
}

fn assert_agreement(game: &Game, naive: &Naive) {
    assert_eq!(game.position().to_string(), naive.notation());
    let ending = game.outcome().map(|outcome| Ending {
        reason: outcome.reason(),
        winner: outcome.winner(),
        line: outcome.line().iter().map(point).collect(),
    });
    assert_eq!(ending, naive.ending());
    assert_eq!(game.position().winner(), ending.as_ref().and_then(|ending| ending.winner));
    let expected = if ending.is_some() { Vec::new() } else { naive.steps() };
    assert_eq!(game.legal_moves().map(step).collect::<Vec<_>>(), expected);
}

#[test]
fn games_go_as_they_do_under_the_naive_rules() {
    let reasons = RefCell::new(BTreeSet::new());
    let result = TestRunner::new(config(1000)).run(&any_game_and_board(), |(sketch, played)| {
        let (mut game, mut naive) = (Game::new(played.rules()), Naive::new(played.rules(), sketch));
        assert_agreement(&game, &naive);
        for &mv in played.moves() {
            game.play(mv).unwrap();
            naive.play(step(mv));
            assert_agreement(&game, &naive);
        }
        reasons.borrow_mut().extend(game.outcome().map(|outcome| outcome.reason()));
        Ok(())
    });
    result.unwrap();
    let every_ending = ["blocked", "exhausted", "line", "misere", "repetition"];
    assert_eq!(reasons.into_inner(), every_ending.into());
}

fn every_cell() -> impl Iterator<Item = Cell> {
    (0..Cell::COUNT).map(|index| Cell::new(index % MAX_SIDE, index / MAX_SIDE).unwrap())
}

/// The option that `error` suggests, applied.
fn follow_advice(options: &mut Options, error: RulesError) {
    match error {
        RulesError::Size { nearest, .. } | RulesError::NoCentre { nearest, .. } => {
            options.size = Some(nearest);
        }
        RulesError::LineTooShort { shortest: line, .. } | RulesError::LineTooLong { longest: line, .. } => {
            options.line = Some(line)
        }
        RulesError::TooFewStones { fewest: stones, .. } | RulesError::TooManyStones { most: stones, .. } => {
            options.stones = Some(stones)
        }
        RulesError::TooManyInOrder { most } => options.stones = Some(most),
        other => panic!("no advice in {other:?}"),
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn perft_counts_the_moves_that_playing_them_finds(game in any_game(), at: Index) {
        for start in [*at.get(game.positions()), game.position()] {
            let (mut level, mut counts) = (vec![start], Vec::new());
            while counts.len() < 4 && level.len() < 200 {
                let mut next_level = Vec::new();
                for position in level {
                    for mv in position.legal_moves() {
                        next_level.push(position.play(mv).unwrap());
                    }
                }
                level = next_level;
                counts.push(level.len() as u64);
                prop_assert_eq!(&oxo_rules::perft(start, counts.len()), &counts);
            }
        }
    }

    #[test]
    fn check_agrees_with_the_generator_on_every_conceivable_move(game in any_game(), at: Index) {
        for position in [*at.get(game.positions()), game.position()] {
            let shifts = every_cell().flat_map(|from| every_cell().map(move |to| Move::Shift { from, to }));
            let conceivable = every_cell().map(Move::Place).chain(shifts);
            let accepted: Vec<Move> = conceivable.filter(|&mv| position.check(mv).is_ok()).collect();
            prop_assert_eq!(&accepted, &position.legal_moves().collect::<Vec<_>>());
            prop_assert_eq!(accepted.len(), position.legal_moves().count());
            for from in every_cell() {
                let movable = accepted.iter().any(|&mv| mv.from() == Some(from));
                prop_assert_eq!(position.check_selection(from).is_ok(), movable);
            }
        }
    }

    #[test]
    fn undo_retraces_the_game_and_redo_restores_it(played in any_game()) {
        let mut game = played.clone();
        for plies in (0..played.moves().len()).rev() {
            prop_assert_eq!(game.undo(), Some(played.moves()[plies]));
            prop_assert_eq!(&game, &played.truncated(plies));
            prop_assert_eq!(game.position(), played.positions()[plies]);
        }
        prop_assert_eq!(game.undo(), None);
        for &mv in played.moves() {
            prop_assert!(game.can_redo());
            prop_assert_eq!(game.redo(), Some(mv));
        }
        prop_assert_eq!((game.can_redo(), game.redo(), game), (false, None, played));
    }

    #[test]
    fn an_illegal_move_changes_nothing(played in any_game()) {
        let mut game = played.clone();
        let redo = game.undo();
        let (before, corner) = (game.clone(), Cell::new(0, 0).unwrap());
        let refused: Result<(), IllegalMove> = game.play(Move::Shift { from: corner, to: corner });
        prop_assert!(refused.is_err());
        prop_assert_eq!(&game, &before);
        prop_assert_eq!(game.redo(), redo);
    }

    #[test]
    fn what_is_printed_reads_back(game in any_game()) {
        let rules = game.rules();
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        prop_assert_eq!(rules.options().build(), Ok(rules));
        prop_assert_eq!(Options::from_board_file(rules.to_board_file().as_bytes()).unwrap().build(), Ok(rules));
        for &position in game.positions() {
            let typed = format!(" {} ", position.to_string().replace('O', "0").to_lowercase());
            prop_assert_eq!(rules.parse_position(&position.to_string()), Ok(position));
            prop_assert_eq!(rules.parse_position(&typed), Ok(position));
        }
        for (position, &mv) in game.positions().iter().zip(game.moves()) {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            for joint in ["-", " ", "", ", "] {
                let typed = mv.to_string().to_uppercase().replace('-', joint);
                prop_assert_eq!(position.parse_move(&typed), Ok(mv));
            }
        }
    }

    #[test]
    fn symmetries_keep_lines_and_reach(rules in any_rules()) {
        let lines: std::collections::HashSet<_> = rules.lines().into_iter().collect();
        for symmetry in rules.symmetries() {
            prop_assert!(rules.board().is_some() || lines.iter().all(|&line| lines.contains(&symmetry.cells(line))));
            prop_assert!(lines.iter().all(|&line| rules.has_line(symmetry.cells(line))));
            for cell in rules.cells() {
                prop_assert_eq!(symmetry.cells(rules.reach(cell)), rules.reach(symmetry.cell(cell)));
            }
        }
    }

    #[test]
    fn symmetries_form_groups_that_keep_every_move(game in any_game(), at: Index) {
        let (rules, position) = (game.rules(), at.get(game.positions()));
        for group in [rules.symmetries(), rules.symmetries_within(3)] {
            let images: Vec<Vec<_>> = group.iter().map(|one| rules.cells().iter().map(|cell| one.cell(cell)).collect()).collect();
            prop_assert_eq!(&images[0], &rules.cells().iter().collect::<Vec<_>>());
            for symmetry in group {
                prop_assert!(images.iter().all(|image| images.contains(&image.iter().map(|&cell| symmetry.cell(cell)).collect())));
                for (mv, next) in position.successors() {
                    let to = symmetry.cell(mv.to());
                    let image = mv.from().map_or(Move::Place(to), |from| Move::Shift { from: symmetry.cell(from), to });
                    prop_assert_eq!(symmetry.position(position).play(image), Ok(symmetry.position(&next)));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn following_the_advice_of_each_refusal_ends_in_a_game(
        mut options in any_options([0..14usize, 0..14], prop_oneof![0..14usize, any::<usize>()]),
    ) {
        // At worst the size, the line, the stones and the centre are each wrong once.
        for _ in 0..4 {
            if let Err(error) = options.build() {
                follow_advice(&mut options, error);
            }
        }
        prop_assert!(options.build().is_ok(), "{:?}", options.build());
    }

    #[test]
    fn any_text_is_refused_briefly_or_prints_back(
        rules in any_rules(),
        text in prop_oneof![
            "\\PC{0,60}",
            "[a-lA-C0-9é –,-]{0,7}",
            "[a-c]?[0-9]{0,30}",
            "([XO0.ñ]{2,4}/){2}[XO.]{3} [XOx]",
            "((--size|--stones=|--line|--game|--centre|--|oxo|4x|[0-9]{1,25}|İ) ?){0,5}",
        ],
    ) {
        let brief = |error: &dyn std::error::Error| error.to_string().chars().count() < 600;
        match Position::new(rules).parse_move(&text) {
            Ok(mv) => prop_assert!(mv.to_string().parse() == Ok(mv) && rules.cells().contains(mv.to())),
            Err(error) => prop_assert!(brief(&error)),
        }
        match rules.parse_position(&text) {
            Ok(position) => prop_assert_eq!(rules.parse_position(&position.to_string()), Ok(position)),
            Err(error) => prop_assert!(brief(&error)),
        }
        match text.parse::<Rules>() {
            Ok(rules) => prop_assert_eq!(rules.to_string().parse(), Ok(rules)),
            Err(error) => prop_assert!(brief(&error)),
        }
    }
}
