//! What a script printed between two answers, as the lines that a person would read.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

const LINES_SHOWN: usize = 16;
const WIDEST_LINE: usize = 200;
const TOOLS: [&str; 11] = ["awk", "bc", "cat", "cut", "expr", "grep", "head", "sed", "sort", "tail", "wc"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Waiting,
    Ended,
    /// It ran out of time, or printed without end.
    Runaway,
}

#[derive(Clone, Debug)]
pub(super) struct Screen {
    /// Without colours, or the blanks at the end of a line and of the screen.
    pub(super) lines: Vec<String>,
    pub(super) state: State,
}

/// Text without its escape codes. Clearing the screen or moving the cursor starts a line.
struct Plain(String);

impl Perform for Plain {
    fn print(&mut self, c: char) {
        self.0.push(c);
    }

    fn execute(&mut self, byte: u8) {
        self.0.extend(matches!(byte, b'\n' | b'\t').then_some(char::from(byte)));
    }

    fn csi_dispatch(&mut self, _: &Params, _: &[u8], _: bool, action: u8) {
        self.0.extend((b"BEHJdf".contains(&action) && !self.0.ends_with('\n')).then_some('\n'));
    }
}

impl Screen {
    pub(super) fn new(printed: &[u8], state: State) -> Screen {
        let (mut parser, mut plain) = (Parser::<DefaultCharAccumulator>::new(), Plain(String::new()));
        for chunk in printed.utf8_chunks() {
            chunk.valid().bytes().for_each(|byte| parser.advance(&mut plain, byte));
            plain.0.extend(chunk.invalid().iter().copied().map(windows_1252));
        }
        Screen { lines: plain.0.trim_end().lines().map(|line| line.trim_end().to_owned()).collect(), state }
    }

    pub(super) fn without_echo(mut self, typed: &str) -> Screen {
        if let Some(rest) = self.lines.first().and_then(|first| first.strip_prefix(typed)) {
            // A key that is taken with no Enter is followed at once by what the script prints.
            self.lines[0] = rest.to_owned();
        }
        self
    }

    pub(super) fn is_blank(&self) -> bool {
        self.lines.iter().all(String::is_empty)
    }

    /// Whether it offers the options, however it spells them.
    pub(super) fn has_menu(&self) -> bool {
        let text = self.lines.join("\n").to_uppercase();
        let offers = |key: &&char| {
            text.split(|c: char| c.is_whitespace() || "|([".contains(c))
                .any(|word| word.starts_with(&format!("{key})")))
        };
        ['C', 'J', 'E', 'S'].iter().filter(offers).count() >= 3
            || ["JUGAR", "ESTAD", "SALIR"].iter().all(|word| text.contains(word))
    }

    /// The lines in which the shell or a tool reports an error.
    pub(super) fn complaints(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().filter(|line| is_complaint(line))
    }

    /// The lines that the script itself meant to print.
    pub(super) fn own_lines(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().filter(|line| !line.is_empty() && !is_complaint(line))
    }

    /// Its last lines.
    pub(super) fn excerpt(&self) -> String {
        excerpt(&self.lines[self.lines.len().saturating_sub(LINES_SHOWN)..])
    }
}

pub(super) fn excerpt(lines: &[String]) -> String {
    let shown = lines.iter().skip_while(|line| line.is_empty()).take(LINES_SHOWN);
    Vec::from_iter(shown.map(|line| String::from_iter(line.chars().take(WIDEST_LINE)))).join("\n")
}

/// `./oxo.sh: line 7: …` from bash, `./oxo.sh: 7: …` from dash, or `cut: …`.
fn is_complaint(line: &str) -> bool {
    let mut parts = line.splitn(3, ": ");
    let (who, place) = (parts.next().unwrap_or_default(), parts.next());
    let is_line_number = |place: &str| place.trim_start_matches("line ").parse::<u32>().is_ok();
    let from_shell = (who.contains("./") || who.ends_with(".cfg")) && place.is_some_and(is_line_number);
    from_shell && parts.next().is_some()
        || place.is_some() && (TOOLS.contains(&who) || who.starts_with("(standard_in)"))
}

/// A script from an older editor shows the same letters on its author's terminal.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x93 => '“',
        0x94 => '”',
        _ => char::from(byte),
    }
}
