//! Text in aligned columns.

use std::io::{self, BufWriter, Write};

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

pub(crate) fn print<const N: usize>(aligns: [Align; N], rows: &[[String; N]]) -> io::Result<()> {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let mut out = BufWriter::new(io::stdout().lock());
    for row in rows {
        let mut line = String::new();
        for ((cell, align), width) in row.iter().zip(aligns).zip(widths) {
            let padding = " ".repeat(width - cell.width());
            line.extend(match align {
                Align::Left => [cell, &padding, "  "],
                Align::Right => [&padding, cell, "  "],
            });
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    out.flush()
}
