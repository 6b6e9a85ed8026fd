//! `oxo games`.

use std::collections::BTreeSet;

use oxo_engine::Level;
use oxo_records::{GameId, GameSummary, Participant, Store, StoreError, UnreadableGame};
use oxo_text::{Text, t};
use serde_json::json;

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say, warn};
use crate::table::{
    self,
    Align::{Cut, Left, Right},
};

const PAGE_GAMES: usize = 64;

/// List the saved games, newest first, or delete some
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo games\n  oxo games --delete 3 7")]
pub(crate) struct Args {
    /// Print the games, or the ids deleted, as JSON
    #[arg(long)]
    json: bool,
    /// Delete these games for good
    #[arg(long, value_name = "ID", num_args = 1.., value_delimiter = ',')]
    delete: Vec<GameId>,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let store = context.existing_store()?;
        if !self.delete.is_empty() {
            return self.delete(&store, context.text);
        }
        let mut unreadable = Vec::new();
        let mut failure = None;
        let mut games = all_games(&store, &mut unreadable, &mut failure).peekable();
        let none = games.peek().is_none();
        match (self.json, none) {
            (true, _) => output::json_array(games)?,
            (false, false) => print_games(games, context.text)?,
            (false, true) => drop(games),
        }
        if none && !self.json && unreadable.is_empty() && failure.is_none() {
            say!("{}", t!(context.text, "games-none"))?;
        }
        unreadable.iter().for_each(|game| warn(&context.text.describe(game)));
        failure.map_or(Ok(()), |error| Err(context.failure(error)))
    }

    /// Prints only when all is done, so that a closed pipe cannot stop it halfway.
    fn delete(self, store: &Store, text: Text) -> Result<(), Failure> {
        let _guard = crate::signals::guard(Some(store));
        let mut ids = BTreeSet::from_iter(self.delete);
        let asked = ids.len();
        ids.retain(|&id| store.delete(id).map_err(|error| warn(&text.describe(&error))).is_ok());
        if self.json {
            output::json(&json!({"deleted": ids}))?;
        } else {
            ids.iter().try_for_each(|id| say!("{}", t!(text, "games-deleted", id = id.to_string())))?;
        }
        if ids.len() == asked { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// Reads a page at a time, so that any number of games takes the same memory. A `failure` ends the list.
fn all_games(
    store: &Store,
    unreadable: &mut Vec<UnreadableGame>,
    failure: &mut Option<StoreError>,
) -> impl Iterator<Item = GameSummary> {
    let mut next = Some(None);
    let pages = std::iter::from_fn(move || {
        let page = store.page(next?, PAGE_GAMES).map_err(|error| *failure = Some(error)).ok()?;
        next = page.next.map(Some);
        unreadable.extend(page.unreadable);
        Some(page.games)
    });
    pages.fuse().flatten().map(|(summary, _)| summary)
}

fn print_games(games: impl Iterator<Item = GameSummary>, text: Text) -> std::io::Result<()> {
    let column = |name| t!(text, &format!("games-column-{name}"));
    let (x, o) = ("X".to_owned(), "O".to_owned());
    let heading = [column("id"), column("date"), column("game"), x, o, column("moves"), column("result")];
    // The level alone: "Computer, hard" would be cut before the word that matters.
    let player = |player: &Participant| match player.kind.parse::<Level>() {
        Ok(level) if player.name.is_empty() => text.describe(&level),
        _ => text.describe(player),
    };
    let rows = games.map(|game| {
        [
            game.id.to_string(),
            super::local_time(&game),
            text.distinct_title(game.rules),
            player(&game.players.x),
            player(&game.players.o),
            game.moves.len().to_string(),
            text.short_result(game.outcome),
        ]
    });
    table::print([Right, Left, Cut, Cut, Cut, Right, Cut], std::iter::once(heading).chain(rows))
}
