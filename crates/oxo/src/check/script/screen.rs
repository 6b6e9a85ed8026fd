//! What a script printed between two answers, as the lines that a person would read.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use oxo_marks::Incident;

const LINES_SHOWN: usize = 16;
const WIDEST_LINE: usize = 200;
const TOOLS: [&str; 11] = ["awk", "bc", "cat", "cut", "expr", "grep", "head", "sed", "sort", "tail", "wc"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// It is reading the keyboard.
    Waiting,
    Ended,
    /// It was still computing at the time limit, or printed without end.
    Runaway,
    /// It was waiting for something else at the time limit.
    Stalled,
    /// It was ended for passing a cap.
    Capped(Incident),
}

#[derive(Clone, Debug)]
pub(super) struct Screen {
    /// Without colours, or the blanks at the end of a line and of the screen.
    pub(super) lines: Vec<String>,
    pub(super) state: State,
}

/// Text without its escape codes. Clearing the screen or moving the cursor starts a line.
#[derive(Default)]
struct Plain {
    text: String,
    /// Its length when the cursor was saved. What is drawn before the cursor is restored, such as a clock, is dropped.
    saved: Option<usize>,
}

impl Plain {
    fn save_or_restore(&mut self, saves: bool) {
        if saves {
            self.saved = Some(self.text.len());
        } else if let Some(length) = self.saved.take() {
            self.text.truncate(length);
        }
    }
}

impl Perform for Plain {
    fn print(&mut self, c: char) {
        self.text.push(c);
    }

    fn execute(&mut self, byte: u8) {
        self.text.extend(matches!(byte, b'\n' | b'\t').then_some(char::from(byte)));
    }

    fn csi_dispatch(&mut self, _: &Params, _: &[u8], _: bool, action: u8) {
        match action {
            b's' | b'u' => self.save_or_restore(action == b's'),
            _ => self.text.extend((b"BEHJdf".contains(&action) && !self.text.ends_with('\n')).then_some('\n')),
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, action: u8) {
        if intermediates.is_empty() && matches!(action, b'7' | b'8') {
            self.save_or_restore(action == b'7');
        }
    }
}

impl Screen {
    pub(super) fn new(printed: &[u8], state: State) -> Screen {
        let (mut parser, mut plain) = (Parser::<DefaultCharAccumulator>::new(), Plain::default());
        String::from_utf8_lossy(printed).bytes().for_each(|byte| parser.advance(&mut plain, byte));
        Screen { lines: plain.text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect(), state }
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

    pub(super) fn is_waiting(&self) -> bool {
        self.state == State::Waiting
    }

    /// Whether it offers the main options, however it spells them. A menu of settings may have C, E and S, but no J.
    pub(super) fn has_menu(&self) -> bool {
        let text = self.lines.join("\n").to_uppercase();
        let offers =
            |key: &str| text.split(|c: char| c.is_whitespace() || "|([".contains(c)).any(|word| word.starts_with(key));
        offers("J)") && ["C)", "E)", "S)"].into_iter().filter(|key| offers(key)).count() >= 2
            || ["CONFIGURA", "JUGAR", "ESTAD", "SALIR"].iter().all(|word| text.contains(word))
                && !text.contains("CENTRAL")
    }

    pub(super) fn waits_at_menu(&self) -> bool {
        self.is_waiting() && self.has_menu()
    }

    /// Whether it waits for an answer that is no option of the menu.
    pub(super) fn asks(&self) -> bool {
        self.is_waiting() && !self.has_menu()
    }

    /// The lines in which the shell or a tool reports an error.
    pub(super) fn complaints(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().filter(|line| is_complaint(line))
    }

    /// A command that the shell could not find, unless it is clearly no command's name.
    pub(super) fn missing_command(&self) -> Option<&str> {
        let names = self.complaints().filter_map(|line| {
            line.strip_suffix(": command not found").or(line.strip_suffix(": not found"))?.rsplit(": ").next()
        });
        names.into_iter().find(|name| name.starts_with(|c: char| c.is_ascii_lowercase()))
    }

    /// The lines that the script itself meant to print.
    pub(super) fn own_lines(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().filter(|line| !line.is_empty() && !is_complaint(line))
    }

    /// Its last lines.
    pub(super) fn excerpt(&self) -> String {
        let mut lines = self.lines.clone();
        lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
        excerpt(&lines[lines.len().saturating_sub(LINES_SHOWN)..], LINES_SHOWN)
    }
}

/// The first `most` lines, each cut to a width that can be read.
pub(super) fn excerpt(lines: &[String], most: usize) -> String {
    let shown = lines.iter().skip_while(|line| line.is_empty()).take(most);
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
