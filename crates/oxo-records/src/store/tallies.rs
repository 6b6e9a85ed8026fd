//! Wins, draws and losses: by game, by opponent, and between two people.

use std::cmp::Reverse;
use std::collections::HashMap;

use oxo_rules::{Player, Preset, Rules};
use serde::Serialize;

use super::row::Row;
use crate::{Participant, clean_name};

/// Results as one side sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Tally {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Tally {
    /// Wins, draws and losses together.
    pub const fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    fn add(&mut self, side: Player, winner: Option<Player>) {
        match winner {
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

/// The record under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameTally {
    /// The rules.
    pub rules: Rules,
    /// The preset that names them.
    pub game: Option<Preset>,
    /// Every game, as X sees it.
    pub x: Tally,
    /// The games between a person and the computer that were not set up, as the person sees them.
    pub against_computer: Tally,
}

/// How people have done against a level of the computer, or against a named person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OpponentTally {
    /// The opponent. A level has no name.
    #[serde(flatten)]
    pub opponent: Participant,
    /// The results of those who faced this opponent.
    #[serde(flatten)]
    pub tally: Tally,
}

/// The games between two people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HeadToHead {
    /// The one who has won more, or whose name sorts first. Never empty.
    pub name: String,
    /// The other; empty for all unnamed people together.
    pub against: String,
    /// The results as `name` sees them.
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Default)]
pub(super) struct Tallies {
    /// `None` for rules that cannot be read.
    by_rules: HashMap<String, Option<GameTally>>,
    by_level: HashMap<String, Tally>,
    by_person: HashMap<String, Tally>,
    /// As the first of the two names sees it.
    by_pair: HashMap<(String, String), Tally>,
}

/// `HashMap::entry` would copy the key for every game.
fn entry<'a, T>(map: &'a mut HashMap<String, T>, key: &str, first: impl FnOnce() -> T) -> &'a mut T {
    if !map.contains_key(key) {
        map.insert(key.to_owned(), first());
    }
    map.get_mut(key).expect("it is there now")
}

impl Tallies {
    /// Counts a finished game, and says whether its rules could be read.
    pub(super) fn add(&mut self, row: &Row) -> bool {
        let (header, winner) = (&row.header, row.winner());
        let game = entry(&mut self.by_rules, &header.rules, || {
            let rules: Rules = header.rules.parse().ok()?;
            Some(GameTally { rules, game: rules.preset(), x: Tally::default(), against_computer: Tally::default() })
        });
        let Some(game) = game else { return false };
        game.x.add(Player::X, winner);
        let set_up = header.start.is_some() || row.set_up;
        for side in Player::BOTH.into_iter().filter(|&side| header.players[side].is_human()) {
            let other = &header.players[!side];
            if other.is_human() {
                let (name, against) = (clean_name(&header.players[side].name), clean_name(&other.name));
                if !against.is_empty() {
                    entry(&mut self.by_person, &against, Tally::default).add(side, winner);
                }
                if !name.is_empty() && (against.is_empty() || name < against) {
                    self.by_pair.entry((name, against)).or_default().add(side, winner);
                }
            } else if !set_up {
                game.against_computer.add(side, winner);
                entry(&mut self.by_level, &other.kind, Tally::default).add(side, winner);
            }
        }
        true
    }

    pub(super) fn by_game(&self) -> Vec<GameTally> {
        let mut games: Vec<_> = self.by_rules.iter().filter_map(|(text, game)| Some((text, game.as_ref()?))).collect();
        games.sort_by_key(|&(text, game)| (Reverse(game.x.games()), text));
        games.into_iter().map(|(_, game)| game.clone()).collect()
    }

    pub(super) fn by_opponent(&self) -> Vec<OpponentTally> {
        let levels = self.by_level.iter().map(|(level, tally)| (Participant::new("", level), tally));
        let people = self.by_person.iter().map(|(name, tally)| (Participant::new(name, Participant::HUMAN), tally));
        let mut opponents: Vec<_> =
            levels.chain(people).map(|(opponent, &tally)| OpponentTally { opponent, tally }).collect();
        opponents.sort_by_cached_key(|each| (Reverse(each.tally.games()), each.opponent.clone()));
        opponents
    }

    pub(super) fn head_to_head(&self) -> Vec<HeadToHead> {
        let leader_first = |((name, against), &tally): (&(String, String), &Tally)| {
            let (name, against) = (name.clone(), against.clone());
            if tally.losses > tally.wins && !against.is_empty() {
                let tally = Tally { wins: tally.losses, losses: tally.wins, ..tally };
                return HeadToHead { name: against, against: name, tally };
            }
            HeadToHead { name, against, tally }
        };
        let mut pairs: Vec<_> = self.by_pair.iter().map(leader_first).collect();
        pairs.sort_by_cached_key(|each| (Reverse(each.tally.games()), each.name.clone(), each.against.clone()));
        pairs
    }
}
