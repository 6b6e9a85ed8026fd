//! Writes a game file.

use std::io::{self, Write};

use oxo_rules::Move;

use super::{GAME, HEADER, UNFINISHED, VERSION};
use crate::{GameRecord, Participant};

const MOVES_A_LINE: usize = 10;

/// Writes the line that opens a file.
pub fn write_header(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{HEADER} {VERSION}")
}

/// Writes one game, after a blank line.
pub fn write_game(out: &mut impl Write, record: &GameRecord) -> io::Result<()> {
    let GameRecord { game, players, started, seconds, .. } = record;
    writeln!(out, "\n{GAME}")?;
    if let Some(uid) = record.uid {
        writeln!(out, "id: {uid}")?;
    }
    match game.rules().preset() {
        Some(preset) => writeln!(out, "rules: {preset}")?,
        None => writeln!(out, "rules: {}", game.rules())?,
    }
    for (key, player) in [("x", &players.x), ("o", &players.o)] {
        let Participant { name, kind } = Participant::new(&player.name, &player.kind);
        writeln!(out, "{key}: {kind}")?;
        if !name.is_empty() {
            writeln!(out, "{key}-name: {name}")?;
        }
    }
    match record.bare_date() {
        Some(date) => writeln!(out, "date: {date}")?,
        None => writeln!(out, "date: {started:.0}")?,
    }
    writeln!(out, "seconds: {seconds}")?;
    match game.outcome() {
        Some(end) => writeln!(out, "result: {}\nreason: {}", end.result(), end.reason())?,
        None => writeln!(out, "result: {UNFINISHED}")?,
    }
    if record.set_up {
        writeln!(out, "set-up: yes")?;
    }
    if let Some(side) = record.link_side {
        writeln!(out, "link-side: {side}")?;
    }
    if let Some(start) = record.custom_start() {
        writeln!(out, "start: {start}")?;
    }
    for (index, moves) in game.moves().chunks(MOVES_A_LINE).enumerate() {
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        writeln!(out, "{:6} {}", if index == 0 { "moves:" } else { "" }, moves.join(" "))?;
    }
    Ok(())
}
