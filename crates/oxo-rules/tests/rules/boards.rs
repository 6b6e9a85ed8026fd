//! Board files, and what is found from a board's data.

use oxo_rules::{
    Board, BoardFault, Cell, IllegalMove, Movement, Options, Player, Position, PositionError, Preset, Rules, RulesError,
};

use crate::{cell, cells, game, position, rules};

const CROSS: &str = r#"name = "Creu d'en Martí"
stones = 3
points = ["b1", "a2 b2 c2", "a3 b3 c3"]
tracks = [
    "a2 b2 c2",
    "b1 b2 b3",
    "a3 b3 c3",
]
lines = ["a2 b2 c2", "b1 b2 b3"]
misere = true
"#;

fn load(file: impl AsRef<[u8]>) -> Rules {
    Options::from_board_file(file.as_ref()).unwrap().build().unwrap()
}

#[test]
fn rules_and_positions_stay_small() {
    assert_eq!((size_of::<Rules>(), size_of::<Position>()), (11, 64));
}

#[test]
fn every_preset_survives_export_text_and_json() {
    for &preset in Preset::ALL {
        let rules = preset.rules();
        assert_eq!(load(rules.to_board_file()).preset(), Some(preset));
        assert_eq!(rules.to_string().parse(), Ok(rules));
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::from_value::<Rules>(serde_json::to_value(rules).unwrap()).unwrap(), rules);
    }
    let without_squares = rules("advanced-teeko --squares=false");
    assert_eq!((without_squares.lines().len(), without_squares.to_string().parse()), (42, Ok(without_squares)));
}

/// Saved games hold these words.
#[test]
fn the_printed_form_of_a_board_is_fixed() {
    let word = "name:Creu%20d%27en%20Mart%C3%AD/points:b1a2b2c2a3b3c3/tracks:a2b2c2,b1b2b3,a3b3c3/lines:b1b2b3,a2b2c2";
    assert_eq!(load(CROSS).to_string(), format!("--board {word} --stones 3 --movement lines --misere"));
    assert_eq!(rules("rota --oldest").to_string(), "--game rota --stones 3 --movement lines --oldest");
}

#[test]
fn the_presets_have_their_lines_and_symmetries() {
    for (name, lines, symmetries) in
        [("rota", 12, 16), ("shisima", 4, 16), ("tsoro", 5, 12), ("picaria-13", 16, 8), ("advanced-teeko", 58, 8)]
    {
        let rules = rules(name);
        assert_eq!((rules.lines().len(), rules.symmetries().len()), (lines, symmetries), "{name}");
        assert_eq!(rules.symmetries_within(8).len(), if name == "tsoro" { 6 } else { 8 }, "{name}");
    }
}

#[test]
fn a_board_with_countless_symmetries_keeps_its_turns() {
    let all: Vec<_> = rules("--size 11").cells().iter().map(|cell| cell.to_string()).collect();
    let sparse = load(format!("points = {all:?}\nlines = ['a1 k1', 'a11 k11']"));
    assert_eq!(sparse.symmetries().len(), 4);
}

#[test]
fn the_wheel_is_round_and_the_octagon_is_not() {
    let (rota, shisima) = (rules("rota"), rules("shisima"));
    let (x, y) = rota.place(cell("b2"));
    let rim = rota.track_path(cell("a1"), cell("b1"));
    assert!(rim.len() > 2 && rim.iter().all(|point| ((point.0 - x).hypot(point.1 - y) - x).abs() < 0.01));
    assert_eq!(shisima.track_path(cell("a1"), cell("b1")), [shisima.place(cell("a1")), shisima.place(cell("b1"))]);
    assert_eq!((rota.tracks().len(), rules("tsoro").tracks().len()), (16, 10));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (name, rest) = CROSS.split_once('\n').unwrap();
    for file in [
        format!("\u{feff}{}", CROSS.replace('\n', "\r\n")).into_bytes(),
        CROSS.replace('\n', "\r").into_bytes(),
        format!("{}\n{}", name.replace("name", "Name"), rest.to_uppercase()).into_bytes(),
        utf16(&format!("\u{feff}{CROSS}")),
        CROSS.chars().map(|latin| latin as u8).collect(),
        CROSS.replace(r#""a2 b2 c2", "b1 b2 b3""#, r#"["a2", "b2", "c2"], "b1-b2-b3""#).into_bytes(),
    ] {
        assert_eq!(load(file), load(CROSS));
    }
}

#[test]
fn letter_case_does_not_matter_in_keys_and_switches() {
    assert_eq!(load("SIZE = 3\nMisere = True\ndiagonals = FALSE"), rules("--misere --no-diagonals"));
    for refused in ["size = 3\nSize = 4", "size = 3\nmisere = Truly", "size = 3\nmisere = true false", "size = 3\ntrue"]
    {
        assert_eq!(Options::from_board_file(refused.as_bytes()).unwrap_err().line, Some(2), "{refused}");
    }
}

#[test]
fn a_grid_whose_lists_name_nothing_is_a_plain_one() {
    for lists in ["closed = ''", "closed = [[]]", "start = { x = ',', o = ['-'] }"] {
        assert_eq!(load(format!("size = 3\n{lists}")), Rules::default(), "{lists}");
    }
}

#[test]
fn any_name_survives_export_and_text() {
    let rules = load(CROSS.replace("Creu d'en Martí", r#"<b>\"a/b: 100%\"\n\u001b[2J\U0001F600"#));
    assert_eq!(rules.board().unwrap().name(), "<b>\"a/b: 100%\"\n\x1b[2J😀");
    assert!(!rules.to_board_file().contains('\x1b'));
    assert_eq!((load(rules.to_board_file()), rules.to_string().parse()), (rules, Ok(rules)));
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let rules_fault = |error| BoardFault::Rules(Box::new(error));
    let crowd = format!("[\"{}\"]", "a1 ".repeat(Cell::COUNT + 1));
    let with = |more: &str| format!("misere = true\n{more}");
    for (old, new, line, fault) in [
        ("\"b1 b2 b3\",\n", "\"b1 b2 a1\",\n", 6, BoardFault::UnknownPoint(cell("a1"))),
        ("\"b1\", ", "\"b1\", \"c3\", ", 3, BoardFault::RepeatedPoint(cell("c3"))),
        ("\"b1\", ", "\"z1\", ", 3, BoardFault::NotAPoint("z1".into())),
        ("\"b1 b2 b3\"]", "\"b1 b2 b1\"]", 9, BoardFault::RepeatedPoint(cell("b1"))),
        ("\"b1 b2 b3\"]", "\"b1\"]", 9, BoardFault::TooFewPoints { key: "lines", fewest: 2 }),
        ("[\"a2 b2 c2\", \"b1 b2 b3\"]", "[]", 9, BoardFault::NoLines),
        (r#"["b1", "a2 b2 c2", "a3 b3 c3"]"#, &crowd, 3, BoardFault::TooManyPoints { key: "points", most: 121 }),
        ("misere", "gravity", 10, BoardFault::UnknownKey("gravity".into())),
        ("stones = 3", "stones = 4", 2, rules_fault(RulesError::NoRoom { stones: 4, most: 3 })),
        ("stones = 3", "size = 3", 2, BoardFault::PointsOrSize),
        ("misere = true", &with("start = { x = 'a2 b2 c2', o = 'a3 b3 c3' }"), 11, rules_fault(RulesError::StartIsWon)),
        ("misere = true", &with("[start]\nx = 'a2'"), 12, BoardFault::UnequalStart { x: 1, o: 0 }),
        ("misere = true", &with("[places]\nb1 = [1, 1.05]"), 12, BoardFault::TooClose(cell("b1"), cell("b2"))),
        (
            "misere = true",
            &with("[places]\nb1 = [nan, 1]"),
            12,
            BoardFault::Shape { key: "places", example: "a1 = [0.5, 2]" },
        ),
    ] {
        let error = Options::from_board_file(CROSS.replacen(old, new, 1).as_bytes()).unwrap_err();
        assert_eq!((error.line, error.fault), (Some(line), fault));
    }
    let unclosed = Options::from_board_file(CROSS.replace("= 3", "= \"3").as_bytes()).unwrap_err();
    assert!(matches!((unclosed.line, unclosed.fault), (Some(2), BoardFault::Syntax(_))));
    let long = Options::from_board_file(&vec![b' '; Board::MAX_FILE_BYTES + 1]).unwrap_err();
    assert_eq!(long.fault, BoardFault::TooLong { most: Board::MAX_FILE_BYTES });
}

#[test]
fn flags_override_a_board_where_they_make_sense() {
    assert_eq!(rules("rota --misere --stones 4").stones(), 4);
    assert_eq!(Position::new(rules("shisima --stones 4")).in_hand(Player::X), 1);
    assert_eq!(rules("--size 7 --oldest").stones(), 16);
    for (flags, error) in [
        ("rota --size 3", RulesError::FixedByBoard { option: "size" }),
        ("tsoro --no-diagonals", RulesError::FixedByBoard { option: "diagonals" }),
        ("rota --movement king", RulesError::MovementUnfit { movement: Movement::King, instead: Movement::Lines }),
        ("shisima --stones 2", RulesError::FewerThanStart { fewest: 3 }),
        ("--size 7 --stones 17 --oldest", RulesError::TooManyInOrder { most: 16 }),
    ] {
        assert_eq!(flags.parse::<Rules>(), Err(error));
    }
}

#[test]
fn a_closed_point_takes_no_placement() {
    let start = Position::new(rules("picaria-13"));
    assert_eq!(start.to_string(), "._._./_._._/._._./_._._/._._. X");
    assert_eq!(start.check("c3".parse().unwrap()), Err(IllegalMove::Closed(cell("c3"))));
    assert_eq!(start.rules().parse_position("...../...../..X../...../..... O"), Err(PositionError::Closed(cell("c3"))));
    assert_eq!(
        rules("shisima").parse_position("X../.../O.. X"),
        Err(PositionError::StartMoved { player: Player::X, cell: cell("b1") })
    );
}

#[test]
fn only_the_oldest_stone_moves_and_its_destination_is_the_move() {
    let now = game("infinite", "c3 b1 a1 b2 a2 a3").position();
    assert_eq!(now.to_string(), "XO./XO./O.X X c3,a1,a2/b1,b2,a3");
    assert_eq!((now.oldest(Player::O), now.destinations(cell("c3"))), (Some(cell("b1")), cells("c1 c2 b3")));
    assert_eq!(now.parse_move("c1").unwrap().to_string(), "c3-c1");
    assert_eq!(now.check_selection(cell("a1")), Err(IllegalMove::NotOldest { from: cell("a1"), oldest: cell("c3") }));
    assert_ne!(now, position("infinite", "XO./XO./O.X X c3,a2,a1/b1,b2,a3"));
    for order in ["", "c3,a1/b1,b2,a3", "c3,a1,a1/b1,b2,a3", "c3,a1,c1/b1,b2,a3"] {
        assert_eq!(now.rules().parse_position(&format!("XO./XO./O.X X {order}")), Err(PositionError::Order));
    }
}

#[test]
fn the_arrow_keys_follow_the_picture() {
    let arrow = |flags, from, right, down| rules(flags).beside(cell(from), right, down).map(|to| to.to_string());
    assert_eq!(arrow("standard", "a1", 0, 1).unwrap(), "a2");
    assert_eq!(arrow("tsoro", "c2", 0, 1).unwrap(), "c3");
    assert_eq!(arrow("tsoro", "a2", 0, -1).unwrap(), "b1");
    assert_eq!(arrow("picaria-13", "b2", 0, 1).unwrap(), "c3");
    assert_eq!(arrow("picaria-13", "a3", 1, 0).unwrap(), "c3");
    assert_eq!(arrow("rota", "c1", 1, 0), None);
}
