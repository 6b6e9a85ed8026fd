//! Writing a board file.

use super::Layout;
use crate::{Cell, OptionKind, Options, RuleOption, Rules};

const HEADING: &str = "# A board for oxo. Change it, and play it with: oxo --board FILE\n";

/// What each key means, for whoever edits the file.
fn key_comment(key: &str, drawn: bool) -> &'static str {
    match key {
        "points" => "Points are named as on a grid, from a1 to k11.",
        "tracks" => "With movement = \"lines\", a stone goes one step along a track.",
        "rings" => "A ring is a track that comes back to its first point, and is drawn round.",
        "lines" if drawn => "Holding all the points of one of these is a line.",
        "lines" => "Holding all the cells of one of these is a line too, beside the grid's own.",
        "closed" => "No stone is placed on these, though one may move there.",
        "start.x" => "The stones that are on the board when a game starts.",
        _ => "",
    }
}

impl Rules {
    /// These rules as a board file, which [`Options::from_board_file`] reads back.
    pub fn to_board_file(self) -> String {
        let mut file = HEADING.to_owned();
        if let Some(name) = self.layout().map(|layout| &layout.name).filter(|name| !name.is_empty()) {
            file += &format!("name = {}\n", quoted(name));
        }
        let options = Options { size: (!self.is_drawn()).then_some(self.size()), ..self.options() };
        for option in RuleOption::ALL {
            let Some(value) = option.get(&options) else { continue };
            let bare = matches!(option.kind, OptionKind::Number { .. } | OptionKind::Flag { .. });
            file += &format!("{} = {}\n", option.name, if bare { value } else { quoted(&value) });
        }
        match self.layout() {
            Some(layout) => file + &layout.to_toml(),
            None => format!("{file}\n# {}\nlines = []\n", key_comment("lines", false)),
        }
    }
}

impl Layout {
    fn to_toml(&self) -> String {
        let mut file = String::new();
        let names = |cells: &[Cell]| quoted(&cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "));
        for (key, entries) in self.lists().into_iter().filter(|(_, entries)| !entries.is_empty()) {
            let value = match key {
                "points" => list(entries[0].chunk_by(|a, b| a.row() == b.row()).map(names)),
                "tracks" | "rings" | "lines" => list(entries.iter().map(|entry| names(entry))),
                _ => names(&entries[0]),
            };
            match key_comment(key, self.drawn) {
                "" => file += &format!("{key} = {value}\n"),
                comment => file += &format!("\n# {comment}\n{key} = {value}\n"),
            }
        }
        if !self.places.is_empty() {
            file += "\n# Where to draw a point, rightwards and downwards. Left out, c2 is at [2, 1].\n[places]\n";
            file.extend(self.written_places().map(|(cell, [x, y])| format!("{cell} = [{x}, {y}]\n")));
        }
        file
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[\n{}]", items.map(|item| format!("    {item},\n")).collect::<String>())
}

/// Whatever a terminal might act on is escaped, since the file goes to standard output.
fn quoted(text: &str) -> String {
    let spelled = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_ascii_graphic() || c == ' ' || c.is_alphanumeric() => c.to_string(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(spelled).collect::<String>())
}
