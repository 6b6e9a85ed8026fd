//! Adds a finished game to a log without ever harming what is there.

use std::fs::{File, OpenOptions};
use std::io::{ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use jiff::civil::Date;
use oxo_rules::{Centre, Game, Player};

use super::reader::refuse_utf16;
use super::{CentreRule, LogError, Side, cell_number};
use crate::folder::{folder_of, sync_folder_of};

/// The line, with no line end, for a classic game that began on `date`; `None` until somebody has won it.
pub fn game_line(game: &Game, pid: u32, date: Date, starter: Side, seconds: u64) -> Option<String> {
    let number = |player: Player| (if player == Player::X { starter } else { !starter }) as u8;
    let winner = number(game.outcome()?.winner()?);
    let locked = game.rules().centre() == Centre::Locked;
    let centre = if locked { CentreRule::Locked } else { CentreRule::Free } as u8;
    let moves: Vec<String> = (game.moves().iter().zip(game.positions()))
        .map(|(mv, before)| {
            let from = mv.from().map_or(0, cell_number);
            format!("{}.{from}.{}", number(before.turn()), cell_number(mv.to()))
        })
        .collect();
    let (date, starter) = (date.strftime("%d-%m-%y"), starter as u8);
    let (count, sequence) = (moves.len(), moves.join(":"));
    Some(format!("{pid}|{date}|{starter}|{centre}|{winner}|{seconds}|{count}|{sequence}"))
}

/// Says whether [`append`] could open the log, and leaves a missing one uncreated.
pub fn check_writable(path: &Path) -> Result<(), LogError> {
    // Only creating its target shows whether a dangling link can be written through.
    match open(path, path.is_symlink()) {
        Err(LogError::Io(error)) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
            Ok(tempfile::tempfile_in(folder_of(path)).map(drop)?)
        }
        file => file.map(drop),
    }
}

/// Appends `line` whole, under a lock, and syncs it. If that fails, the log is left as it was.
pub fn append(path: &Path, line: &str) -> Result<(), LogError> {
    let mut file = open(path, true)?;
    match file.lock() {
        // With no locks to be had, one write in append mode is still the best there is.
        Err(error) if error.kind() == ErrorKind::Unsupported => {}
        locked => locked?,
    }
    let before = file.metadata()?;
    let mut last = [b'\n'];
    if before.is_file() && before.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let start = if last == [b'\n'] { "" } else { "\n" };
    let written = file.write_all(format!("{start}{line}\n").as_bytes());
    if !before.is_file() {
        return Ok(written?);
    }
    if let Err(error) = written.and_then(|()| file.sync_all()) {
        // Half a line could read as a game. The write's error is the one worth reporting.
        let _ = file.set_len(before.len());
        return Err(error.into());
    }
    if before.len() == 0 {
        sync_folder_of(path);
    }
    Ok(())
}

fn open(path: &Path, create: bool) -> Result<File, LogError> {
    let file = OpenOptions::new().read(true).append(true).create(create).open(path)?;
    if file.metadata()?.is_file() {
        let mut start = Vec::new();
        (&file).take(2).read_to_end(&mut start)?;
        refuse_utf16(&start)?;
    }
    Ok(file)
}
