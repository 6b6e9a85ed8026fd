//! The statistics of the saved games: the classic figures, then the record with a bar for each row.

use std::io;

use oxo_records::{GameSummary, SavedStatistics, Tally};
use oxo_text::{SHADES, Text, bar, t};

use super::figures::Figures;
use crate::context::Context;
use crate::failure::Failure;
use crate::games::local_time;
use crate::output::{self, say};
use crate::table::{
    self,
    Align::{Left, Right},
};

const BAR_WIDTH: u16 = 20;
const AS_X: [&str; 3] = ["record-x-won", "record-drawn", "record-o-won"];
const AS_PERSON: [&str; 3] = ["record-won", "record-drawn", "record-lost"];

pub(super) fn print(context: &Context, json: bool) -> Result<(), Failure> {
    let text = context.text;
    let saved = context.existing_store()?.statistics().map_err(|error| context.failure(error))?;
    if json {
        return Ok(output::json(&saved)?);
    }
    if saved.games == 0 {
        say!("{}", t!(text, "record-none"))?;
    } else {
        let game = |game: &GameSummary| text.saved_game(game, &local_time(game));
        Figures::of_saved(&saved, game).write(&mut io::stdout(), text, "record-no-centre")?;
        print_record(&saved, text)?;
    }
    if saved.unfinished > 0 {
        say!("\n{}", t!(text, "record-unfinished", count = saved.unfinished))?;
    }
    if saved.unreadable > 0 {
        say!("\n{}", t!(text, "record-unreadable", count = saved.unreadable))?;
    }
    Ok(())
}

/// The charts are one table, so that their bars line up.
fn print_record(saved: &SavedStatistics, text: Text) -> io::Result<()> {
    let games = saved.by_game.iter().map(|row| (text.distinct_title(row.rules), row));
    let opponents = text.record_against_levels(saved).into_iter();
    let pairs = saved.head_to_head.iter().map(|pair| (text.describe(pair), pair.tally));
    let rows = [
        chart(text, "record-by-game", AS_X, games.clone().map(|(title, row)| (title, row.x))),
        chart(text, "record-against-computer", AS_PERSON, games.map(|(title, row)| (title, row.against_computer))),
        chart(text, "record-by-opponent", AS_PERSON, opponents),
        chart(text, "record-head-to-head", AS_PERSON, pairs),
    ];
    table::print([Left, Right, Right, Right, Left], rows.concat())
}

/// A blank row, a heading and a row for each tally; nothing if no tally has a game.
fn chart(
    text: Text,
    title: &str,
    columns: [&str; 3],
    tallies: impl Iterator<Item = (String, Tally)>,
) -> Vec<[String; 5]> {
    let row = |label, [wins, draws, losses]: [String; 3], bar| [label, wins, draws, losses, bar];
    let mut rows: Vec<_> = tallies
        .filter(|(_, tally)| tally.games() > 0)
        .map(|(label, tally)| {
            let counts = [tally.wins, tally.draws, tally.losses];
            row(format!("  {label}"), counts.map(|count| count.to_string()), bar(tally, BAR_WIDTH).concat())
        })
        .collect();
    if !rows.is_empty() {
        let headings = std::array::from_fn(|i| format!("{} {}", SHADES[i], t!(text, columns[i])));
        rows.splice(..0, [Default::default(), row(t!(text, title), headings, String::new())]);
    }
    rows
}
