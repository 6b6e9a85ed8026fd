//! Adds a finished game to a log without ever harming what is there.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use jiff::civil::Date;
use oxo_rules::{Centre, Game, Player};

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
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
            Ok(tempfile::tempfile_in(folder_of(path)).map(drop)?)
        }
        file => Ok(file.map(drop)?),
    }
}

/// Appends `line` whole, under a lock if one can be had, and syncs it. If that fails, the log is left as it was.
pub fn append(path: &Path, line: &str) -> Result<(), LogError> {
    Ok(append_with(File::lock, path, line)?)
}

fn append_with(lock: impl Fn(&File) -> io::Result<()>, path: &Path, line: &str) -> io::Result<()> {
    let mut file = open(path, true)?;
    // Where no lock is to be had, as on many network homes, one write in append mode is still the best there is.
    let locked = lock(&file).is_ok();
    let before = file.metadata()?;
    if !before.is_file() {
        return file.write_all(format!("{line}\n").as_bytes());
    }
    let addition = addition(&file, before.len(), line)?;
    if let Err(error) = file.write_all(&addition).and_then(|()| file.sync_all()) {
        // Half a line could read as a game. With no lock, anything longer may hold another's line.
        if locked || file.metadata().is_ok_and(|now| now.len() < before.len() + addition.len() as u64) {
            // On Windows a file that is open for appending cannot be cut.
            let reopened = |_| OpenOptions::new().write(true).open(path)?.set_len(before.len());
            let _ = file.set_len(before.len()).or_else(reopened);
        }
        return Err(error);
    }
    if before.len() == 0 {
        sync_folder_of(path);
    }
    Ok(())
}

/// The bytes that put `line` on a line of its own at the end of `file`, in the file's encoding.
fn addition(mut file: &File, length: u64, line: &str) -> io::Result<Vec<u8>> {
    let mut two_bytes_at = |offset| {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.take(2).read_to_end(&mut bytes)).map(|_| bytes)
    };
    // encoding_rs writes no UTF-16. The line is ASCII, which every other encoding spells alike.
    let unit_bytes: Option<fn(u16) -> [u8; 2]> = match Encoding::for_bom(&two_bytes_at(0)?) {
        Some((encoding, _)) if encoding == UTF_16LE => Some(u16::to_le_bytes),
        Some((encoding, _)) if encoding == UTF_16BE => Some(u16::to_be_bytes),
        _ => None,
    };
    let encode = |text: &str| -> Vec<u8> {
        unit_bytes.map_or_else(|| text.into(), |bytes| text.encode_utf16().flat_map(bytes).collect())
    };
    let half_a_unit = unit_bytes.is_some() && length % 2 == 1;
    let ended = length == 0 || !half_a_unit && two_bytes_at(length.saturating_sub(2))?.ends_with(&encode("\n"));
    let start = if ended { "" } else { "\n" };
    Ok([vec![0; half_a_unit.into()], encode(&format!("{start}{line}\n"))].concat())
}

fn open(path: &Path, create: bool) -> io::Result<File> {
    OpenOptions::new().read(true).append(true).create(create).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_logged_where_locks_are_refused() {
        const ENOLCK: i32 = 37;
        let log = tempfile::NamedTempFile::new().unwrap();
        append_with(|_| Err(io::Error::from_raw_os_error(ENOLCK)), log.path(), "a game").unwrap();
        assert_eq!(std::fs::read_to_string(log.path()).unwrap(), "a game\n");
    }
}
