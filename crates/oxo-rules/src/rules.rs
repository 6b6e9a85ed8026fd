//! A checked set of rules.

use std::fmt;
use std::str::FromStr;

use crate::option_table::SHORTEST_LINE;
use crate::{Centre, MAX_SIDE, MIN_SIDE, Movement, OptionError, Options, Preset, RuleOption, Size};

const STONES_IN_A_SQUARE: usize = 4;

/// Why some options make no game. Each reason carries a value that would work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum RulesError {
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error("a board has {MIN_SIDE} to {MAX_SIDE} columns and rows, so {size} is not possible; try size {nearest}")]
    Size { size: Size, nearest: Size },
    #[error("a line of {line} is too short; use a line of {shortest} or more")]
    LineTooShort { line: usize, shortest: usize },
    #[error("a line of {line} fits nowhere on a {size} board; use a line of {longest} or less")]
    LineTooLong { line: usize, size: Size, longest: usize },
    #[error("{stones} stones each are fewer than a line needs; use {fewest} stones or more")]
    TooFewStones { stones: usize, fewest: usize },
    #[error("{stones} stones each leave no empty cell on a {size} board; use {most} stones or fewer")]
    TooManyStones { stones: usize, size: Size, most: usize },
    #[error("a {size} board has no centre cell; use centre free, or a size with odd sides such as {nearest}")]
    NoCentre { size: Size, nearest: Size },
}

impl RulesError {
    /// The name of the option to change, for a form to mark.
    pub fn option(&self) -> Option<&'static str> {
        match self {
            RulesError::Option(OptionError::Value { option, .. }) => Some(option),
            RulesError::Option(_) => None,
            RulesError::Size { .. } => Some("size"),
            RulesError::LineTooShort { .. } | RulesError::LineTooLong { .. } => Some("line"),
            RulesError::TooFewStones { .. } | RulesError::TooManyStones { .. } => Some("stones"),
            RulesError::NoCentre { .. } => Some("centre"),
        }
    }
}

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
    width: u8,
    height: u8,
    stones: u8,
    line: u8,
    movement: Movement,
    misere: bool,
    centre: Centre,
    diagonals: bool,
    squares: bool,
    endless: bool,
}

impl Options {
    /// Fills in the defaults and checks that the options make a game.
    pub fn build(self) -> Result<Rules, RulesError> {
        let options = self.over_preset();
        let size = checked_size(options.size.unwrap_or(Size::square(MIN_SIDE)))?;
        let line = checked_line(options.line, size)?;
        let movement = options.movement.unwrap_or_default();
        let squares = options.squares.unwrap_or(false);
        let fewest = if squares { line.min(STONES_IN_A_SQUARE) } else { line };
        let rules = Rules {
            width: size.width as u8,
            height: size.height as u8,
            stones: checked_stones(options.stones, fewest, size, movement)? as u8,
            line: line as u8,
            movement,
            misere: options.misere.unwrap_or(false),
            centre: options.centre.unwrap_or_default(),
            diagonals: options.diagonals.unwrap_or(true),
            squares,
            endless: options.endless.unwrap_or(false),
        };
        if rules.centre != Centre::Free && rules.centre_cell().is_none() {
            return Err(RulesError::NoCentre {
                size,
                nearest: Size { width: size.width | 1, height: size.height | 1 },
            });
        }
        Ok(rules)
    }
}

fn checked_size(size: Size) -> Result<Size, RulesError> {
    let nearest = Size { width: size.width.clamp(MIN_SIDE, MAX_SIDE), height: size.height.clamp(MIN_SIDE, MAX_SIDE) };
    if size == nearest { Ok(size) } else { Err(RulesError::Size { size, nearest }) }
}

fn checked_line(line: Option<usize>, size: Size) -> Result<usize, RulesError> {
    let longest = size.width.max(size.height);
    match line {
        Some(line) if line < SHORTEST_LINE => Err(RulesError::LineTooShort { line, shortest: SHORTEST_LINE }),
        Some(line) if line > longest => Err(RulesError::LineTooLong { line, size, longest }),
        Some(line) => Ok(line),
        None => Ok(match size.width.min(size.height) {
            3 => 3,
            4 | 5 => 4,
            _ => 5,
        }),
    }
}

fn checked_stones(stones: Option<usize>, fewest: usize, size: Size, movement: Movement) -> Result<usize, RulesError> {
    let cells = size.width * size.height;
    // Without a moving phase, spare stones do no harm: they stay in hand.
    let (usual, most) = match movement {
        Movement::None => (cells.div_ceil(2), cells),
        _ => ((cells - 1) / 2, (cells - 1) / 2),
    };
    match stones.unwrap_or(usual) {
        stones if stones < fewest => Err(RulesError::TooFewStones { stones, fewest }),
        stones if stones > most => Err(RulesError::TooManyStones { stones, size, most: usual }),
        stones => Ok(stones),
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

    /// Columns and rows.
    pub const fn size(self) -> Size {
        Size { width: self.width(), height: self.height() }
    }

    /// Stones for each player.
    #[inline]
    pub const fn stones(self) -> usize {
        self.stones as usize
    }

    /// How many adjacent stones make a line.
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
        self.misere
    }

    /// The centre rule.
    #[inline]
    pub const fn centre(self) -> Centre {
        self.centre
    }

    /// Whether diagonals are lines.
    #[inline]
    pub const fn diagonals(self) -> bool {
        self.diagonals
    }

    /// Whether a 2x2 block is a line.
    #[inline]
    pub const fn squares(self) -> bool {
        self.squares
    }

    /// Whether a third repetition is played through instead of drawn.
    #[inline]
    pub const fn endless(self) -> bool {
        self.endless
    }

    /// The same rules with or without the draw by repetition.
    pub const fn with_endless(self, endless: bool) -> Rules {
        Rules { endless, ..self }
    }

    /// How many placements, by both players, the first phase has if nobody makes a line.
    #[inline]
    pub fn placements(self) -> usize {
        (2 * self.stones()).min(self.width() * self.height())
    }

    /// The preset that names exactly these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    /// These rules with every option spelled out, to change some and build again.
    pub fn options(self) -> Options {
        Options {
            game: None,
            size: Some(self.size()),
            stones: Some(self.stones()),
            line: Some(self.line()),
            movement: Some(self.movement),
            misere: Some(self.misere),
            centre: Some(self.centre),
            diagonals: Some(self.diagonals),
            squares: Some(self.squares),
            endless: Some(self.endless),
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
        write!(f, "--size {} --line {} --stones {} --movement {}", self.size(), self.line, self.stones, self.movement)?;
        if self.centre != Centre::Free {
            write!(f, " --centre {}", self.centre)?;
        }
        let options = self.options();
        let given =
            |option: &&RuleOption| option.flag_value().is_some_and(|on| option.get(&options).unwrap_or_default() == on);
        RuleOption::ALL.iter().filter(given).try_for_each(|option| write!(f, " --{}", option.flag))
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
