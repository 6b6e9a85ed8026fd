//! A game as a storage holds it.
//!
//! Its *line* is the moves played and then those that can be redone, so undo and redo change only a count. The row
//! holds the line's first [`PART_MOVES`] moves, and parts numbered from 1 hold as many each, so a save rewrites little.

use std::borrow::Cow;
use std::error::Error;
use std::fmt::Write;

use jiff::Timestamp;
use oxo_rules::{ByPlayer, Game, Move, Outcome, Player, Rules};
use serde::{Deserialize, Serialize};

use crate::{GameRecord, GameUid, Participant};

const PART_MOVES: usize = 128;

/// What stays the same while a game is played.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Header {
    pub(super) rules: String,
    pub(super) start: Option<String>,
    pub(super) players: ByPlayer<Participant>,
    pub(super) started: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    #[serde(flatten)]
    pub(super) header: Header,
    pub(super) revision: i64,
    pub(super) date_only: bool,
    pub(super) set_up: bool,
    /// The start of the line. A row from version 1 holds all of it until it is saved again.
    pub(super) moves: String,
    /// How many more moves the parts hold.
    pub(super) more: i64,
    /// How many moves at the end of the line were taken back.
    pub(super) undone: i64,
    pub(super) result: Option<String>,
    pub(super) reason: Option<String>,
    pub(super) seconds: i64,
    pub(super) uid: Option<GameUid>,
    pub(super) link_side: Option<Player>,
}

fn moves_text(moves: impl Iterator<Item = Move>) -> String {
    let mut text = String::new();
    for mv in moves {
        write!(text, "{mv} ").expect("a string takes any text");
    }
    text.pop();
    text
}

fn line_length(game: &Game) -> usize {
    game.moves().len() + game.undone().len()
}

fn part(game: &Game, number: usize) -> String {
    let length = line_length(game);
    let at = |ply| game.moves().get(ply).copied().unwrap_or_else(|| game.undone()[length - 1 - ply]);
    moves_text((number * PART_MOVES..length.min((number + 1) * PART_MOVES)).map(at))
}

/// The parts of `game` that are numbered `first` or more.
pub(super) fn parts_from(game: &Game, first: usize) -> Vec<String> {
    (first..line_length(game).div_ceil(PART_MOVES)).map(|number| part(game, number)).collect()
}

fn stored(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

impl Row {
    pub(super) fn new(record: &GameRecord, revision: i64) -> Row {
        let (game, outcome) = (&record.game, record.game.outcome());
        Row {
            header: Header {
                rules: game.rules().to_string(),
                start: record.custom_start().map(|start| start.to_string()),
                players: cleaned(&record.players),
                started: record.started.as_second(),
            },
            revision,
            date_only: record.date_only,
            set_up: record.set_up,
            moves: part(game, 0),
            more: stored(line_length(game).saturating_sub(PART_MOVES)),
            undone: stored(game.undone().len()),
            result: outcome.map(|outcome| outcome.result().to_owned()),
            reason: outcome.map(|outcome| outcome.reason().to_owned()),
            seconds: stored(record.seconds),
            uid: record.uid,
            link_side: record.link_side,
        }
    }

    pub(super) fn winner(&self) -> Option<Player> {
        Player::from_letter(self.result.as_ref()?.parse().ok()?)
    }

    pub(super) fn set_seconds(&mut self, seconds: u64) {
        self.seconds = stored(seconds);
    }

    /// The first part that must be written when the line has changed after `unchanged` moves.
    pub(super) fn first_stale_part(&self, unchanged: usize, game: &Game) -> usize {
        let in_parts = usize::try_from(self.more).unwrap_or(0);
        let kept = (PART_MOVES + in_parts).min(unchanged).min(line_length(game));
        (kept / PART_MOVES).max(1)
    }

    /// How many moves were played, if the counts make sense.
    pub(super) fn played(&self) -> Option<usize> {
        let length = self.moves.split_ascii_whitespace().count().checked_add(self.more.try_into().ok()?)?;
        length.checked_sub(self.undone.try_into().ok()?)
    }

    /// The whole line, with the parts that follow this row's moves.
    pub(super) fn followed_by(&self, parts: &[String]) -> Cow<'_, str> {
        parts.iter().fold(Cow::from(&self.moves), |line, part| (line.into_owned() + " " + part).into())
    }

    pub(super) fn replay(&self, line: &str) -> Result<GameRecord, Box<dyn Error>> {
        let rules: Rules = self.header.rules.parse()?;
        let mut game = match &self.header.start {
            Some(start) => Game::from_position(rules.parse_position(start)?),
            None => Game::new(rules),
        };
        for mv in line.split_ascii_whitespace() {
            game.play(mv.parse()?)?;
        }
        for _ in 0..self.undone {
            game.undo().ok_or("more moves are undone than were played")?;
        }
        if self.played() != Some(game.moves().len()) {
            return Err("some of its moves are missing".into());
        }
        match (game.outcome(), self.winner()) {
            (None, Some(winner)) => game.resign(!winner)?,
            (None, None) if self.reason.as_deref() == Some(Outcome::Agreement.reason()) => game.agree_draw()?,
            _ => {}
        }
        let ending = game.outcome().map(|outcome| (outcome.result(), outcome.reason()));
        if ending.unzip() != (self.result.as_deref(), self.reason.as_deref()) {
            return Err("its moves do not lead to its result".into());
        }
        let started = Timestamp::from_second(self.header.started)?;
        let mut record = GameRecord::new(game, cleaned(&self.header.players), started, self.seconds.try_into()?);
        (record.date_only, record.set_up) = (self.date_only, self.set_up);
        (record.uid, record.link_side) = (self.uid, self.link_side);
        Ok(record)
    }
}

fn cleaned(players: &ByPlayer<Participant>) -> ByPlayer<Participant> {
    ByPlayer::from_fn(|player| Participant::new(&players[player].name, &players[player].kind))
}
