//! Cells, moves and positions as text: strict on the way out, forgiving on the way in.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::text::excerpt;
use crate::{ByPlayer, Cell, CellSet, Move, Player, Position, PositionError, Rules, Setup, Size};

/// On this board the digits 1 to 9 name the cells too.
const KEYPAD: Size = Size::square(3);
/// In a position, a column and row where the board has no point.
const NO_POINT: char = '_';

/// Text that names no cell or move. Each variant carries the start of that text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum NotationError {
    #[error("{0:?} is not a cell or a move; write them like b2 and a1-c3")]
    Unreadable(String),
    #[error("{0} is not on the board")]
    OffBoard(String),
}

/// What a person typed at a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// One cell: a placement, a stone to move or its destination.
    Cell(Cell),
    /// A stone and its destination.
    Pair(Cell, Cell),
}

#[doc(hidden)]
impl From<Entry> for Move {
    fn from(entry: Entry) -> Move {
        match entry {
            Entry::Cell(cell) => Move::Place(cell),
            Entry::Pair(from, to) => Move::Shift { from, to },
        }
    }
}

/// Splits an optional letter and its digits off the front of `text`.
fn split_cell(text: &str) -> Option<(&str, &str)> {
    let letters = usize::from(text.starts_with(|c: char| c.is_ascii_alphabetic()));
    let digits = text[letters..].bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| text.split_at(letters + digits))
}

/// Reads a word that [`split_cell`] found. With no `rules`, any cell of the largest board will do.
fn read_cell(word: &str, rules: Option<Rules>) -> Result<Cell, NotationError> {
    let from_one = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
    let cell = match word.as_bytes()[0].to_ascii_lowercase() {
        letter @ b'a'..=b'z' => from_one(&word[1..]).and_then(|row| Cell::new(usize::from(letter - b'a'), row)),
        _ if rules.is_some_and(|rules| rules.size() == KEYPAD) => {
            from_one(word).and_then(|index| Cell::new(index % KEYPAD.width, index / KEYPAD.width))
        }
        _ => return Err(NotationError::Unreadable(excerpt(word))),
    };
    cell.filter(|&cell| rules.is_none_or(|rules| rules.cells().contains(cell)))
        .ok_or_else(|| NotationError::OffBoard(excerpt(word)))
}

fn read_entry(text: &str, rules: Option<Rules>) -> Result<Entry, NotationError> {
    let unreadable = || NotationError::Unreadable(excerpt(text));
    let (first, rest) = split_cell(text.trim()).ok_or_else(unreadable)?;
    if rest.is_empty() {
        return Ok(Entry::Cell(read_cell(first, rules)?));
    }
    let rest = rest.trim_start();
    match split_cell(rest.strip_prefix(['-', ',', '–']).unwrap_or(rest).trim_start()) {
        Some((second, "")) => Ok(Entry::Pair(read_cell(first, rules)?, read_cell(second, rules)?)),
        _ => Err(unreadable()),
    }
}

fn read_single_cell(text: &str, rules: Option<Rules>) -> Result<Cell, NotationError> {
    match read_entry(text, rules)? {
        Entry::Cell(cell) => Ok(cell),
        Entry::Pair(..) => Err(NotationError::Unreadable(excerpt(text))),
    }
}

impl Rules {
    /// Reads one cell of this board: `b2`, or on 3x3 a digit.
    pub fn parse_cell(self, text: &str) -> Result<Cell, NotationError> {
        read_single_cell(text, Some(self))
    }

    /// Reads one or two cells of this board, as people type them.
    ///
    /// ```
    /// let rules = oxo_rules::Rules::default();
    /// for typed in ["A1 c3", "a1c3", "1-9", " 1, 9 "] {
    ///     assert_eq!(rules.parse_entry(typed), rules.parse_entry("a1-c3"));
    /// }
    /// ```
    #[doc(hidden)]
    pub fn parse_entry(self, text: &str) -> Result<Entry, NotationError> {
        read_entry(text, Some(self))
    }

    /// Reads a position such as `XO./.X./..O X` and checks it. Where only the oldest stone moves, each player's stones
    /// follow, oldest first: `XO./.X./..O X b2,a1/b1,c3`.
    pub fn parse_position(self, text: &str) -> Result<Position, PositionError> {
        let setup = Setup::parse(self, text)?;
        if !self.oldest() {
            return setup.position(self);
        }
        let names = split_order(text).1.split([',', '/', ' ']).filter(|name| !name.is_empty());
        let listed: Result<Vec<_>, _> = names.take(Cell::COUNT).map(|name| self.parse_cell(name)).collect();
        let listed = listed.map_err(|_| PositionError::Order)?;
        let stones = setup.stones.x | setup.stones.o;
        if listed.is_empty() && setup.stones.x.len().max(setup.stones.o.len()) <= 1 {
            return setup.position(self);
        }
        if listed.len() != stones.len() || listed.iter().copied().collect::<CellSet>() != stones {
            return Err(PositionError::Order);
        }
        let (x, o): (Vec<_>, Vec<_>) = listed.into_iter().partition(|&cell| setup.stones.x.contains(cell));
        Position::from_order(self, ByPlayer { x: &x, o: &o }, setup.turn)
    }
}

/// Splits the stones' order off the end of a position. It starts at the first word that has a row's number.
fn split_order(text: &str) -> (&str, &str) {
    let digit = text.find(|c| matches!(c, '1'..='9'));
    text.split_at(digit.and_then(|digit| text[..digit].rfind(char::is_whitespace)).unwrap_or(text.len()))
}

impl Position {
    /// Reads a whole move, which may still be illegal. One cell is enough where
    /// [`move_for_cell`](Position::move_for_cell) says so.
    #[inline]
    pub fn parse_move(&self, text: &str) -> Result<Move, NotationError> {
        // Programs send back the moves that they were given, by the million.
        if let &[letter @ b'a'..=b'z', digit @ b'1'..=b'9'] = text.as_bytes()
            && let Some(cell) = self.rules().cell((letter - b'a').into(), (digit - b'1').into())
        {
            return Ok(self.move_for_cell(cell).unwrap_or(Move::Place(cell)));
        }
        Ok(match self.rules().parse_entry(text)? {
            Entry::Cell(cell) => self.move_for_cell(cell).unwrap_or(Move::Place(cell)),
            pair => pair.into(),
        })
    }
}

impl Setup {
    /// Reads a position's text, checking only that it has the shape of the board.
    pub fn parse(rules: Rules, text: &str) -> Result<Setup, PositionError> {
        let text = if rules.oldest() { split_order(text).0 } else { text };
        let (board, turn) = text.trim().rsplit_once(char::is_whitespace).ok_or(PositionError::NoTurn)?;
        let turn = turn.parse().ok().and_then(Player::from_letter).ok_or(PositionError::NoTurn)?;
        let found = board.split('/').count();
        if found != rules.height() {
            return Err(PositionError::Rows { found, expected: rules.height() });
        }
        let mut stones = ByPlayer::<CellSet>::default();
        let mut cells = rules.size().cells().iter();
        let blank = |symbol| symbol == '.' || (symbol == NO_POINT && rules.is_drawn());
        for (row, symbols) in (1..).zip(board.split('/').map(str::trim)) {
            if let Some(symbol) = symbols.chars().find(|&c| !blank(c) && Player::from_letter(c).is_none()) {
                return Err(PositionError::Symbol(symbol));
            }
            if symbols.len() != rules.width() {
                return Err(PositionError::Columns { row, found: symbols.len(), expected: rules.width() });
            }
            for (symbol, cell) in symbols.chars().zip(&mut cells) {
                if let Some(player) = Player::from_letter(symbol) {
                    stones[player] |= cell;
                }
            }
        }
        Ok(Setup { stones, turn })
    }
}

/// Reads `b2`. Digits need a board: see [`Rules::parse_cell`].
impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Cell, NotationError> {
        read_single_cell(text, None)
    }
}

/// Reads `b2` or `a1-c3`. Digits and one-cell moves need a position: see [`Position::parse_move`].
impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        read_entry(text, None).map(Into::into)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = self.rules().cells();
        for cell in self.rules().size().cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(
                self.stone_at(cell).map_or(if points.contains(cell) { '.' } else { NO_POINT }, Player::letter),
            )?;
        }
        write!(f, " {}", self.turn())?;
        if self.rules().oldest() {
            for (player, lead) in [(Player::X, ' '), (Player::O, '/')] {
                let leads = std::iter::once(lead).chain(std::iter::repeat(','));
                leads.zip(self.order(player)).try_for_each(|(lead, cell)| write!(f, "{lead}{cell}"))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {})", self.rules())
    }
}
