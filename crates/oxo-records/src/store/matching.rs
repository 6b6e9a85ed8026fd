//! Which saved game each game of an import is a copy of.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::ControlFlow;

use super::GameId;
use super::error::{StorageError, unless_bad};
use super::row::{Header, Row};
use super::tables::{Order, Tables};
use crate::GameUid;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Match {
    New,
    /// A saved game is as far on, or further.
    Known,
    /// It has gone on from this saved game.
    Continues(GameId),
}

/// A game, reduced to what is compared.
struct Entry {
    uid: Option<GameUid>,
    /// A number for its header, if a game of the import has that header.
    header: Option<usize>,
    /// The rules, the start, the moves and any result. One game has gone on from another exactly if its history starts
    /// with the other's.
    history: String,
    /// Once it has ended. Without an identity, only this tells apart two games of one day with the same moves.
    seconds: Option<i64>,
    matched: bool,
}

impl Entry {
    fn new(row: &Row, line: &str, header: Option<usize>) -> Entry {
        let mut history = format!("{}|{}|", row.header.rules, row.header.start.as_deref().unwrap_or_default());
        // The space after each move keeps `a1` from being the start of `a10`.
        history.extend(line.split_ascii_whitespace().take(row.played().unwrap_or(0)).flat_map(|mv| [mv, " "]));
        if let Some(result) = &row.result {
            history.extend(["#", result, " ", row.reason.as_deref().unwrap_or_default(), "."]);
        }
        Entry { uid: row.uid, header, history, seconds: row.result.as_ref().map(|_| row.seconds), matched: false }
    }
}

/// What copies of one game have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Uid(GameUid),
    Header(usize),
}

type KeyOf = fn(&Entry) -> Option<Key>;

const BY_UID: KeyOf = |entry| entry.uid.map(Key::Uid);
const BY_HEADER: KeyOf = |entry| entry.header.map(Key::Header);
const BY_HEADER_IF_NO_UID: KeyOf = |entry| BY_HEADER(entry).filter(|_| entry.uid.is_none());

/// For each of `games`, given as its row and its parts.
pub(super) fn match_saved(tables: &dyn Tables, games: &[(Row, Vec<String>)]) -> Result<Vec<Match>, StorageError> {
    let headers: HashMap<&Header, usize> = games.iter().map(|(row, _)| &row.header).zip(0..).collect();
    let uids: HashSet<GameUid> = games.iter().filter_map(|(row, _)| row.uid).collect();
    let header_of = |row: &Row| headers.get(&row.header).copied();
    let mut incoming: Vec<_> =
        games.iter().map(|(row, parts)| Entry::new(row, &row.followed_by(parts), header_of(row))).collect();
    let (mut ids, mut saved) = (Vec::new(), Vec::new());
    tables.each_game(Order::OldestFirst, &mut |id, row| {
        let Some(row) = unless_bad(row)? else { return Ok(ControlFlow::Continue(())) };
        let header = header_of(&row);
        if header.is_some() || row.uid.is_some_and(|uid| uids.contains(&uid)) {
            ids.push(id);
            saved.push(Entry::new(&row, &tables.line(id, &row)?, header));
        }
        Ok(ControlFlow::Continue(()))
    })?;

    set_aside_older_copies(&mut incoming);
    pair(&mut incoming, &mut saved, true);
    pair(&mut incoming, &mut saved, false);
    let mut matches: Vec<_> =
        incoming.iter().map(|game| if game.matched { Match::Known } else { Match::New }).collect();
    for (older, newer) in pair(&mut saved, &mut incoming, false) {
        matches[newer] = Match::Continues(ids[older]);
    }
    Ok(matches)
}

/// Files get joined, so one may hold a game at several stages.
fn set_aside_older_copies(games: &mut [Entry]) {
    let mut sorted: Vec<_> = games.iter_mut().filter(|game| game.uid.is_some()).collect();
    sorted.sort_by(|a, b| (a.uid, &a.history).cmp(&(b.uid, &b.history)));
    for next in 1..sorted.len() {
        let (game, later) = (&sorted[next - 1], &sorted[next]);
        sorted[next - 1].matched = game.uid == later.uid && later.history.starts_with(&game.history);
    }
}

/// Pairs each unmatched game of `earlier` with an unmatched copy in `later` that equals it, or unless `equal` has gone
/// on from it. Gives their indices.
fn pair(earlier: &mut [Entry], later: &mut [Entry], equal: bool) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (earlier_key, later_key) in
        [(BY_UID, BY_UID), (BY_HEADER_IF_NO_UID, BY_HEADER), (BY_HEADER, BY_HEADER_IF_NO_UID)]
    {
        let wanted = sorted_by(earlier, earlier_key, |game| equal || game.seconds.is_none());
        if wanted.is_empty() {
            continue;
        }
        let (mut offered, first_new) = (sorted_by(later, later_key, |_| true), pairs.len());
        // The longer of two histories goes first, as it has fewer copies to choose from.
        for (place, indices) in wanted.into_iter().rev() {
            for index in indices {
                let Some((&found, copies)) = offered.range_mut(place..).next() else { break };
                if found != place && (equal || found.0 != place.0 || !found.1.starts_with(place.1)) {
                    break;
                }
                pairs.extend(copies.pop().map(|copy| (index, copy)));
                if copies.is_empty() {
                    offered.remove(&found);
                }
            }
        }
        for &(index, copy) in &pairs[first_new..] {
            (earlier[index].matched, later[copy].matched) = (true, true);
        }
    }
    pairs
}

type Sorted<'a> = BTreeMap<(Key, &'a str, Option<i64>), Vec<usize>>;

/// The indices of the unmatched games that have a key and are `included`. Those that have gone on from one follow it.
fn sorted_by(games: &[Entry], key_of: KeyOf, included: impl Fn(&Entry) -> bool) -> Sorted<'_> {
    let mut sorted = Sorted::new();
    for (index, game) in games.iter().enumerate().filter(|(_, game)| !game.matched && included(game)) {
        if let Some(key) = key_of(game) {
            let seconds = game.seconds.filter(|_| matches!(key, Key::Header(_)));
            sorted.entry((key, &game.history, seconds)).or_default().push(index);
        }
    }
    sorted
}
