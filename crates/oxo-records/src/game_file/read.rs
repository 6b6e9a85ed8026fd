//! Splits a game file, or an `oxo.log`, into games.

use std::io::Read;

use oxo_rules::{ByPlayer, Player, decode, excerpt};

use super::date::midday;
use super::draft::Draft;
use super::{BadGame, FileError, GAME, HEADER, MAX_FILE_BYTES, MAX_GAMES, Problem, VERSION};
use crate::log::{Line, Log, LoggedGame, Ranking, Side, SkipReason, Skipped};
use crate::text::lines;
use crate::{GameRecord, Participant};

/// Reads a game file or an `oxo.log`, told apart by their contents, and hands over each game in order.
/// A file that is refused hands over none.
pub fn read(source: impl Read, each: impl FnMut(Result<GameRecord, BadGame>)) -> Result<(), FileError> {
    let mut bytes = Vec::new();
    if source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = decode(&bytes);
    if meaningful(&text).any(|(_, line)| opens_game(line) || version(line).is_some()) {
        read_games(&text, each)
    } else if is_log(&text)? || meaningful(&text).next().is_none() {
        read_log(&text, each)
    } else {
        Err(FileError::Unrecognised)
    }
}

/// Any picture holds a few `|`. A log may hold control characters too, after a crash, but then it also holds a game.
fn is_log(text: &str) -> Result<bool, FileError> {
    let has_fields = text.contains('|');
    if !has_fields || !text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
        return Ok(has_fields);
    }
    let (_, mut log) = Log::ranked(text.as_bytes())?;
    while let Some(line) = log.next_line()? {
        if matches!(line, Line::Game(_)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The numbered lines that are neither blank nor comments.
fn meaningful(text: &str) -> impl Iterator<Item = (u64, &str)> {
    (1..).zip(lines(text)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn opens_game(line: &str) -> bool {
    line.eq_ignore_ascii_case(GAME)
}

/// The version that a header names. One may come on any line, since files get joined with `cat`.
fn version(line: &str) -> Option<u32> {
    let (start, number) = line.split_at_checked(HEADER.len())?;
    start.eq_ignore_ascii_case(HEADER).then(|| number.trim().parse().ok())?
}

fn read_games(text: &str, mut each: impl FnMut(Result<GameRecord, BadGame>)) -> Result<(), FileError> {
    if let Some(found) = lines(text).filter_map(version).find(|&found| found > VERSION) {
        return Err(FileError::NewerVersion { found });
    }
    if lines(text).filter(|line| opens_game(line)).nth(MAX_GAMES).is_some() {
        return Err(FileError::TooManyGames);
    }
    let mut current: Option<Result<Draft, BadGame>> = None;
    let mut finish = |game: Option<Result<Draft, BadGame>>| {
        game.into_iter().for_each(|draft| each(draft.and_then(Draft::finish)));
    };
    for (line, content) in meaningful(text).filter(|(_, content)| version(content).is_none()) {
        if opens_game(content) {
            finish(current.replace(Ok(Draft::new(line))));
            continue;
        }
        // After its first fault, the rest of a game is passed over.
        let problem = match &mut current {
            None => Some(Problem::OutsideGame(excerpt(content))),
            Some(Ok(draft)) => draft.add(line, content).err(),
            Some(Err(_)) => None,
        };
        if let Some(problem) = problem {
            current = Some(Err(BadGame { line, problem }));
        }
    }
    finish(current);
    Ok(())
}

fn read_log(text: &str, mut each: impl FnMut(Result<GameRecord, BadGame>)) -> Result<(), FileError> {
    if lines(text).filter(|line| !line.is_empty()).nth(MAX_GAMES).is_some() {
        return Err(FileError::TooManyGames);
    }
    let (ranking, mut log) = Log::ranked(text.as_bytes())?;
    while let Some(line) = log.next_line()? {
        match line {
            Line::Game(logged) => {
                each(logged_record(&ranking, &logged).ok_or(BadGame { line: logged.line, problem: Problem::NoReplay }))
            }
            Line::Skipped(Skipped { reason: SkipReason::Header, .. }) => {}
            Line::Skipped(Skipped { line, reason }) => {
                each(Err(BadGame { line, problem: Problem::Skipped(reason) }));
            }
        }
    }
    Ok(())
}

fn logged_record(ranking: &Ranking, logged: &LoggedGame) -> Option<GameRecord> {
    let replay = ranking.replay(logged)?;
    let winner = replay.game.outcome()?.winner()?;
    // Where the log does not say who started, who won tells the sides apart.
    let x = replay.starter.unwrap_or(if winner == Player::X { logged.winner } else { !logged.winner });
    let participant = |side| Participant::new("", if side == Side::Human { Participant::HUMAN } else { "random" });
    let players = ByPlayer { x: participant(x), o: participant(!x) };
    Some(GameRecord { date_only: true, ..GameRecord::new(replay.game, players, midday(logged.date)?, logged.seconds) })
}
