//! Each reason for refusing a move, some rules, a position or some text.

use oxo_rules::Player::{O, X};
use oxo_rules::{ByPlayer, IllegalMove, NotationError, OptionError, PositionError, Rules, RulesError, Setup, Size};

use crate::{cell, cells, position, rules};

#[test]
fn an_illegal_move_says_why() {
    use IllegalMove::*;
    let (placing, moving) = ("X../.../... O", "XO./OX./.XO X");
    for (flags, text, mv, reason) in [
        ("standard", "XXX/OO./... O", "c2", GameOver),
        ("standard", placing, "d1", OffBoard(cell("d1"))),
        ("standard", placing, "a1", Occupied(cell("a1"))),
        ("standard", placing, "a1-b1", MustPlace),
        ("--centre late", ".../.../... X", "b2", CentreTooEarly(cell("b2"))),
        ("oxo", moving, "c1", MustMove),
        ("oxo", moving, "c1-c2", NoStone(cell("c1"))),
        ("oxo", moving, "b1-c1", NotYours(cell("b1"))),
        ("oxo", moving, "a1-a1", Occupied(cell("a1"))),
        ("oxo", moving, "a1-b1", Occupied(cell("b1"))),
        ("oxo", moving, "a4-c1", OffBoard(cell("a4"))),
        ("oxo", moving, "a1-a4", OffBoard(cell("a4"))),
        ("oxo --centre locked", moving, "b2-c1", CentreLocked(cell("b2"))),
        ("tapatan", moving, "b3-c2", NotAdjacent { from: cell("b3"), to: cell("c2") }),
    ] {
        assert_eq!(position(flags, text).check(mv.parse().unwrap()), Err(reason), "{mv}");
    }
    assert_eq!(position("tapatan", moving).check_selection(cell("a1")), Err(Stuck(cell("a1"))));
}

#[test]
fn rules_that_make_no_game_are_refused_with_a_value_that_works() {
    use RulesError::*;
    let square = oxo_rules::Size::square;
    let (size, wide) = (square(3), |width, height| oxo_rules::Size { width, height });
    for (flags, error, advice) in [
        ("--size 2x12", Size { size: wide(2, 12), nearest: wide(3, 11) }, "--size 3x11"),
        ("--line 1", LineTooShort { line: 1, shortest: 2 }, "--line 2"),
        ("--line 4", LineTooLong { line: 4, size, longest: 3 }, "--line 3"),
        ("--stones 2", TooFewStones { stones: 2, fewest: 3 }, "--stones 3"),
        ("--stones 5", TooManyStones { stones: 5, size, most: 4 }, "--stones 4"),
        ("--size 4 --centre late", NoCentre { size: square(4), nearest: square(5) }, "--size 5"),
    ] {
        assert_eq!(flags.parse::<Rules>(), Err(error));
        assert!(format!("{flags} {advice}").parse::<Rules>().is_ok(), "{flags} {advice}");
    }
}

#[test]
fn an_unreadable_option_is_named() {
    let unknown = OptionError::Unknown("gravity".to_owned());
    assert_eq!("--gravity on".parse::<Rules>(), Err(RulesError::Option(unknown)));
    let message = "--movement hop".parse::<Rules>().unwrap_err().to_string();
    assert!(message.contains("\"hop\"") && message.contains("jump, king"), "{message}");
    assert!("4x".parse::<Size>().is_err());
}

#[test]
fn an_impossible_position_says_why() {
    use PositionError::*;
    for (flags, text, error) in [
        ("standard", ".../.../...", NoTurn),
        ("standard", ".../... X", Rows { found: 2, expected: 3 }),
        ("standard", ".../..../... X", Columns { row: 2, found: 4, expected: 3 }),
        ("standard", ".../.ñ./... X", Symbol('ñ')),
        ("oxo", "XX./XX./OO. O", TooManyStones { player: X, found: 4, most: 3 }),
        ("standard", "O../.../... X", Unbalanced { x: 0, o: 1 }),
        ("standard", "X../.../... X", WrongTurn { expected: O }),
        ("standard", "XXX/OO./O.. X", MoverHasLine(X)),
        ("--size 4 --line 2", "XX.O/..../XX.O/.O.. O", SeparateLines(X)),
        ("--centre late", ".../.X./... O", CentreTooEarly),
    ] {
        assert_eq!(rules(flags).parse_position(text), Err(error), "{text}");
    }
    let setup = |x, o| Setup { stones: ByPlayer { x: cells(x), o: cells(o) }, turn: X };
    assert_eq!(setup("d1", "a1").position(Rules::default()), Err(OffBoard(cell("d1"))));
    assert_eq!(setup("a1", "a1").position(Rules::default()), Err(Overlap(cell("a1"))));
}

#[test]
fn digits_name_cells_on_three_by_three_only() {
    assert_eq!(Rules::default().parse_cell("6"), Ok(cell("c2")));
    for text in ["0", "10", "d1", "a0"] {
        assert_eq!(Rules::default().parse_cell(text), Err(NotationError::OffBoard(text.to_owned())));
    }
    assert_eq!(rules("--size 4").parse_cell("6"), Err(NotationError::Unreadable("6".to_owned())));
}

#[test]
fn one_cell_is_a_whole_move_only_when_one_cell_is_empty() {
    let crowded = position("standard", "XOX/XO./OXO X");
    assert_eq!(crowded.parse_move("1"), "a1-c2".parse());
    assert_eq!(position("oxo", "XO./OX./.XO X").move_for_cell(cell("a1")), None);
}
