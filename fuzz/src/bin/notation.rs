//! Rule flags, a position and moves, a line each. Whatever is read prints as text that reads the same.
#![no_main]

use oxo_rules::{Game, Options, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let rules: Rules = lines.next().and_then(|flags| flags.parse().ok()).unwrap_or_default();
    assert_eq!(rules.to_string().parse(), Ok(rules));
    assert_eq!(serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), rules);
    let exported = Options::from_board_file(rules.to_board_file().as_bytes()).unwrap().build().unwrap();
    assert_eq!((exported.lines(), exported.tracks()), (rules.lines(), rules.tracks()));
    let start = lines.next().and_then(|position| rules.parse_position(position).ok());
    let mut game = Game::from_position(start.unwrap_or(Position::new(rules)));
    for line in lines {
        let position = game.position();
        assert_eq!(rules.parse_position(&position.to_string()), Ok(position));
        let Ok(mv) = position.parse_move(line) else { continue };
        assert_eq!(mv.to_string().parse(), Ok(mv));
        let legal = game.legal_moves().any(|legal| legal == mv);
        assert_eq!(game.play(mv).is_ok(), legal);
    }
});
