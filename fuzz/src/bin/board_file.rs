//! A board file. Whatever is read can be played, and reads the same from its export and from its flags.
#![no_main]

use oxo_rules::{Move, Options, Position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(options) = Options::from_board_file(bytes) else { return };
    let rules = options.build().unwrap();
    assert_eq!(rules.to_string().parse(), Ok(rules));
    assert_eq!(Options::from_board_file(rules.to_board_file().as_bytes()).unwrap().build(), Ok(rules));
    let places = rules.tracks().into_iter().flat_map(|(from, to)| rules.track_path(from, to));
    assert!(places.into_iter().all(|(x, y)| x.is_finite() && y.is_finite()));
    let (symmetries, mut position) = (rules.symmetries_within(8), Position::new(rules));
    for &choice in bytes.iter().take(40) {
        assert_eq!(rules.parse_position(&position.to_string()), Ok(position));
        let moves: Vec<_> = position.successors().collect();
        let Some(&(mv, next)) = moves.get(usize::from(choice) % moves.len().max(1)) else { return };
        let symmetry = symmetries[usize::from(choice) % symmetries.len()];
        let to = symmetry.cell(mv.to());
        let image = mv.from().map_or(Move::Place(to), |from| Move::Shift { from: symmetry.cell(from), to });
        assert_eq!(symmetry.position(&position).play(image), Ok(symmetry.position(&next)));
        position = next;
    }
});
