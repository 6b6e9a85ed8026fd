//! Text in aligned columns, which fit the terminal.

use std::io::{self, BufWriter, Write};

use console::{Alignment, Term, measure_text_width, pad_str, truncate_str};

/// The width of output that goes to no terminal.
const PAGE: usize = 80;
const GAP: &str = "  ";
/// The columns are sized by this many rows, so that a table of any length can be printed as it comes.
const MEASURED_ROWS: usize = 1000;
/// A column is not cut to less than this, even if the table then wraps.
const NARROWEST: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Left,
    Right,
    /// To the left, and cut short if the table is too wide.
    Cut,
}

pub(crate) fn print<const N: usize>(aligns: [Align; N], rows: impl IntoIterator<Item = [String; N]>) -> io::Result<()> {
    let mut rows = rows.into_iter().peekable();
    let measured: Vec<_> = rows.by_ref().take(MEASURED_ROWS).collect();
    let page = Term::stdout().size_checked().map_or(PAGE, |(_, columns)| columns.into());
    let mut widths: [usize; N] = std::array::from_fn(|column| match aligns[column] {
        // A later row may need all the room that there is.
        Align::Cut if rows.peek().is_some() => page,
        _ => measured.iter().map(|row| measure_text_width(&row[column])).max().unwrap_or(0),
    });
    while widths.iter().sum::<usize>() + GAP.len() * (N - 1) > page
        && let Some(widest) = (0..N).filter(|&column| aligns[column] == Align::Cut).max_by_key(|&column| widths[column])
        && widths[widest] > NARROWEST
    {
        widths[widest] -= 1;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for row in measured.into_iter().chain(rows) {
        let cells: [String; N] = std::array::from_fn(|column| fit(&row[column], aligns[column], widths[column]));
        writeln!(out, "{}", cells.join(GAP).trim_end())?;
    }
    out.flush()
}

fn fit(cell: &str, align: Align, width: usize) -> String {
    let cut = align == Align::Cut && measure_text_width(cell) > width;
    let cell = if cut { truncate_str(cell, width, "…") } else { cell.into() };
    pad_str(&cell, width, if align == Align::Right { Alignment::Right } else { Alignment::Left }, None).into_owned()
}
