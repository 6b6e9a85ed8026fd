//! A checked set of rules.

use std::fmt;
use std::str::FromStr;

use crate::board::Layout;
use crate::{Board, Centre, Movement, Options, Preset, RuleOption, RulesError, Size};

/// One game of the family: a small `Copy` value that is known to make a game.
///
/// It prints as command-line flags and reads them back. [`Options`] builds one from fields.
///
/// ```
/// use oxo_rules::Rules;
/// let rules: Rules = "--size 4 --misere".parse().unwrap();
/// assert_eq!(rules.to_string(), "--size 4x4 --line 4 --stones 7 --movement jump --misere");
/// assert!("--size 3 --line 4".parse::<Rules>().is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) width: u8,
    pub(crate) height: u8,
    pub(crate) stones: u8,
    pub(crate) line: u8,
    pub(crate) movement: Movement,
    pub(crate) centre: Centre,
    pub(crate) flags: Flags,
    pub(crate) board: Option<Board>,
}

/// The options that are on or off, a bit each, so that a position fits in 64 bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Flags(u8);

impl Flags {
    pub(crate) const MISERE: u8 = 1;
    pub(crate) const DIAGONALS: u8 = 1 << 1;
    pub(crate) const SQUARES: u8 = 1 << 2;
    pub(crate) const ENDLESS: u8 = 1 << 3;
    pub(crate) const OLDEST: u8 = 1 << 4;

    #[inline(always)]
    const fn has(self, flag: u8) -> bool {
        self.0 & flag != 0
    }

    #[inline(always)]
    pub(crate) const fn with(self, flag: u8, on: bool) -> Flags {
        Flags(if on { self.0 | flag } else { self.0 & !flag })
    }
}

impl Rules {
    /// Columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// Rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// Columns and rows. On a drawn board, those that its points' names span.
    pub const fn size(self) -> Size {
        Size { width: self.width(), height: self.height() }
    }

    /// Stones for each player.
    #[inline]
    pub const fn stones(self) -> usize {
        self.stones as usize
    }

    /// How many adjacent stones make a line. On a drawn board, how many its shortest line has.
    #[inline]
    pub const fn line(self) -> usize {
        self.line as usize
    }

    /// How stones move once all are placed.
    #[inline]
    pub const fn movement(self) -> Movement {
        self.movement
    }

    /// Whether making a line loses.
    #[inline]
    pub const fn misere(self) -> bool {
        self.flags.has(Flags::MISERE)
    }

    /// The centre rule.
    #[inline]
    pub const fn centre(self) -> Centre {
        self.centre
    }

    /// Whether diagonals are lines.
    #[inline]
    pub const fn diagonals(self) -> bool {
        self.flags.has(Flags::DIAGONALS)
    }

    /// Whether a 2x2 block is a line.
    #[inline]
    pub const fn squares(self) -> bool {
        self.flags.has(Flags::SQUARES)
    }

    /// Whether a third repetition is played through instead of drawn.
    #[inline]
    pub const fn endless(self) -> bool {
        self.flags.has(Flags::ENDLESS)
    }

    /// Whether only a player's oldest stone may move. Never so where no stone moves.
    #[inline]
    pub const fn oldest(self) -> bool {
        self.flags.has(Flags::OLDEST)
    }

    /// The board, unless it is a plain grid.
    #[inline]
    pub const fn board(self) -> Option<Board> {
        self.board
    }

    /// Whether the board is points and tracks, not a grid of squares.
    #[inline]
    pub fn is_drawn(self) -> bool {
        self.board.is_some_and(Board::is_drawn)
    }

    /// Whether the board is a plain grid, and any stone may move.
    #[inline]
    #[doc(hidden)]
    pub const fn is_plain(self) -> bool {
        self.board.is_none() && !self.oldest()
    }

    #[inline(always)]
    pub(crate) fn layout(self) -> Option<&'static Layout> {
        self.board.map(Board::layout)
    }

    /// The same rules with or without the draw by repetition.
    pub const fn with_endless(self, endless: bool) -> Rules {
        Rules { flags: self.flags.with(Flags::ENDLESS, endless), ..self }
    }

    /// How many stones, of both players, are on the board when placing ends, if nobody makes a line.
    #[inline]
    pub fn placements(self) -> usize {
        (2 * self.stones()).min((self.cells() - self.closed()).len())
    }

    /// The preset that names exactly these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    /// These rules with every option that applies to the board spelled out, to change some and build again.
    pub fn options(self) -> Options {
        let grid = !self.is_drawn();
        Options {
            game: None,
            board: self.board,
            size: self.board.is_none().then_some(self.size()),
            stones: Some(self.stones()),
            line: grid.then_some(self.line()),
            movement: Some(self.movement),
            misere: Some(self.misere()),
            centre: Some(self.centre),
            diagonals: grid.then_some(self.diagonals()),
            squares: grid.then_some(self.squares()),
            endless: Some(self.endless()),
            oldest: Some(self.oldest()),
        }
    }
}

/// The `standard` preset.
impl Default for Rules {
    fn default() -> Rules {
        Preset::Standard.rules()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = self.board.and_then(Preset::with_board);
        match (preset, self.board) {
            (Some(preset), _) => write!(f, "--game {preset}")?,
            (None, Some(board)) => write!(f, "--board {board}")?,
            (None, None) => write!(f, "--size {}", self.size())?,
        }
        if !self.is_drawn() {
            write!(f, " --line {}", self.line)?;
        }
        write!(f, " --stones {} --movement {}", self.stones, self.movement)?;
        if self.centre != Centre::Free {
            write!(f, " --centre {}", self.centre)?;
        }
        let (options, inherited) = (self.options(), preset.map(Preset::options).unwrap_or_default());
        for option in RuleOption::ALL {
            let (Some(flagged), Some(value)) = (option.flag_value(), option.get(&options)) else { continue };
            if value == flagged {
                write!(f, " --{}", option.flag)?;
            } else if option.get(&inherited).is_some_and(|inherited| inherited != value) {
                write!(f, " --{}={value}", option.name)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(flags: &str) -> Result<Rules, RulesError> {
        flags.parse::<Options>()?.build()
    }
}
