//! Leaves a second on one core. Each count is checked against a walk that plays every move.

use std::time::Instant;

use oxo_rules::{Position, Preset, perft};

fn walk(position: Position, depth: usize) -> u64 {
    if depth == 0 { 1 } else { position.legal_moves().map(|mv| walk(position.play(mv).unwrap(), depth - 1)).sum() }
}

fn main() {
    let sliding = Preset::Teeko.rules().parse_position("X...O/.X.O./...../.O.X./O...X X").unwrap();
    let starts = [
        ("standard", Position::new(Preset::Standard.rules()), 14),
        ("teeko", Position::new(Preset::Teeko.rules()), 6),
        ("teeko, moving phase", sliding, 6),
    ];
    for (name, start, depth) in starts {
        let started = Instant::now();
        let leaves = perft(start, depth)[depth - 1];
        let rate = leaves as f64 / started.elapsed().as_secs_f64() / 1e6;
        assert_eq!(leaves, walk(start, depth));
        println!("{name}, depth {depth}: {leaves} leaves, {rate:.0} million a second");
    }
}
