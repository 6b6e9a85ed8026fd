//! `oxo games`.

use std::collections::BTreeSet;

use oxo_records::{GameId, GameSummary, Store, StoreError, UnreadableGame};
use oxo_text::{Text, t};
use serde_json::json;

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say, warn};
use crate::table::{
    self,
    Align::{Left, Right},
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
        let (games, unreadable) = all_games(&store).map_err(|error| context.failure(error))?;
        if self.json {
            output::json(&games)?;
        } else if games.is_empty() && unreadable.is_empty() {
            say!("{}", t!(context.text, "games-none"))?;
        } else {
            print_games(&games, context.text)?;
        }
        unreadable.iter().for_each(|game| warn(&context.text.describe(game)));
        Ok(())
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

/// Reads a page at a time, since a whole game takes far more memory than its summary.
fn all_games(store: &Store) -> Result<(Vec<GameSummary>, Vec<UnreadableGame>), StoreError> {
    let (mut games, mut unreadable, mut before) = (Vec::new(), Vec::new(), None);
    loop {
        let page = store.page(before, PAGE_GAMES)?;
        games.extend(page.games.into_iter().map(|(summary, _)| summary));
        unreadable.extend(page.unreadable);
        before = page.next;
        if before.is_none() {
            return Ok((games, unreadable));
        }
    }
}

fn print_games(games: &[GameSummary], text: Text) -> std::io::Result<()> {
    let column = |name| t!(text, &format!("games-column-{name}"));
    let mut rows = vec![[
        column("id"),
        column("date"),
        column("game"),
        "X".to_owned(),
        "O".to_owned(),
        column("moves"),
        column("result"),
    ]];
    rows.extend(games.iter().map(|game| {
        [
            game.id.to_string(),
            super::local_time(game),
            text.distinct_title(game.rules),
            text.describe(&game.players.x),
            text.describe(&game.players.o),
            game.moves.len().to_string(),
            text.short_result(game.outcome),
        ]
    }));
    table::print([Right, Left, Left, Left, Left, Right, Left], &rows)
}
