//! Guesses what a screen asks for, from the Spanish of its last line. A wrong guess costs an answer, never a mark.

use super::screen::Screen;

/// A line that speaks of these asks for something, even if it also speaks of Enter or of a name.
const REQUESTS: [&str; 13] = [
    "casilla",
    "posicion",
    "celda",
    "1-9",
    "valor",
    "opcion",
    "ruta",
    "fichero",
    "archivo",
    "mantener",
    "conservar",
    "comienzo",
    "central",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prompt {
    /// Enter, or any key.
    Pause,
    /// The player's name.
    Name,
    /// Yes or no, where yes goes on.
    Confirm,
    /// Yes or no, where yes does it all again.
    Again,
    /// X or O.
    Symbol,
    Row,
    Column,
    RowAndColumn,
    /// The cell that a stone leaves and the one that it goes to, on one line.
    TwoCells,
    /// Anything else: in a game, a cell.
    Other,
}

impl Prompt {
    pub(super) fn of(screen: &Screen) -> Prompt {
        let line = last_line(screen);
        let has = |parts: &[&str]| mentions(&line, parts);
        let has_word = |words: &[&str]| line.split(|c: char| !c.is_alphanumeric()).any(|word| words.contains(&word));
        match (has_word(&["fila"]), has_word(&["columna"])) {
            _ if has(&["s/n", "si/no", "y/n", "[s para", "s o n"]) => {
                if has(&["otra", "otro", "de nuevo", "algo mas", "revancha", "volver a"]) {
                    Prompt::Again
                } else {
                    Prompt::Confirm
                }
            }
            (true, true) => Prompt::RowAndColumn,
            (true, false) => Prompt::Row,
            (false, true) => Prompt::Column,
            _ if has(&["origen"]) && has(&["destino"]) => Prompt::TwoCells,
            _ if has(&REQUESTS) => Prompt::Other,
            _ if has_word(&["nombre", "llamas"]) => Prompt::Name,
            _ if has_word(&["intro", "enter", "tecla", "return"]) => Prompt::Pause,
            _ if has(&["x/o", "x u o", "x o o"]) => Prompt::Symbol,
            _ => Prompt::Other,
        }
    }
}

/// The last line with words in it, folded. A frame or a bare `>` may follow it.
pub(super) fn last_line(screen: &Screen) -> String {
    screen
        .own_lines()
        .filter(|line| line.contains(char::is_alphabetic))
        .last()
        .map(|line| fold(line))
        .unwrap_or_default()
}

/// In lower case and without Spanish's accents, which students type or not.
pub(super) fn fold(text: &str) -> String {
    let bare =
        |c| "áéíóú".chars().zip("aeiou".chars()).find(|&(accented, _)| accented == c).map_or(c, |(_, bare)| bare);
    text.to_lowercase().chars().map(bare).collect()
}

pub(super) fn mentions(folded: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| folded.contains(part))
}
