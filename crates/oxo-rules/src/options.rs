//! Rule options as a person gives them, before they are checked.

use std::str::FromStr;

use crate::text::excerpt;
use crate::{Board, Centre, Movement, OptionError, Preset, RuleOption, Size};

/// Unchecked rule options. What is left unset comes from the preset in `game`, and then from the defaults.
///
/// ```
/// use oxo_rules::{Options, Preset, Size};
/// let mut options = Options::default();
/// options.game = Some(Preset::TicTacToe);
/// options.size = Some(Size::square(4));
/// assert_eq!(options.build().unwrap().stones(), 8);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Options {
    /// The preset that the other options override.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub game: Option<Preset>,
    /// The board, unless it is a plain grid.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub board: Option<Board>,
    /// Columns and rows.
    pub size: Option<Size>,
    /// Stones for each player.
    pub stones: Option<usize>,
    /// How many adjacent stones make a line.
    pub line: Option<usize>,
    /// How stones move.
    pub movement: Option<Movement>,
    /// Whether making a line loses.
    pub misere: Option<bool>,
    /// The centre rule.
    pub centre: Option<Centre>,
    /// Whether diagonals are lines.
    pub diagonals: Option<bool>,
    /// Whether a 2x2 block is a line.
    pub squares: Option<bool>,
    /// Whether repetition is allowed for ever.
    pub endless: Option<bool>,
    /// Whether only a player's oldest stone may move.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub oldest: Option<bool>,
}

impl Options {
    /// Sets the option that has this field's name from text, for drivers that pass options through by name.
    ///
    /// ```
    /// let mut options = oxo_rules::Options::default();
    /// options.set("movement", "king").unwrap();
    /// options.set("diagonals", "false").unwrap();
    /// assert!(options.set("gravity", "true").is_err());
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        match (name, RuleOption::named(name)) {
            ("game", _) => self.game = Some(value.parse()?),
            ("board", _) => self.board = Some(value.parse()?),
            (_, Some(option)) => option.set(self, value)?,
            _ => return Err(OptionError::Unknown(excerpt(name))),
        }
        Ok(())
    }

    /// These options, with what they leave unset taken from `base`, such as a board file's.
    pub fn over(mut self, base: Options) -> Options {
        RuleOption::ALL.iter().for_each(|option| option.inherit(&mut self, &base));
        Options { game: self.game.or(base.game), board: self.board.or(base.board), ..self }
    }

    /// These options, with what they leave unset taken from the preset.
    pub(crate) fn over_preset(self) -> Options {
        self.game.map_or(self, |preset| Options { game: None, ..self }.over(preset.options()))
    }
}

/// Reads command-line flags such as `--size 4 --misere`. A bare preset name stands for `--game NAME`.
impl FromStr for Options {
    type Err = OptionError;

    fn from_str(flags: &str) -> Result<Options, OptionError> {
        let mut options = Options::default();
        let mut words = flags.split_whitespace();
        while let Some(word) = words.next() {
            let Some(flag) = word.strip_prefix("--") else {
                options.set("game", word)?;
                continue;
            };
            let switch = RuleOption::ALL.iter().find(|option| option.flag.eq_ignore_ascii_case(flag));
            let (name, value) = switch
                .and_then(|option| Some((option.name, option.flag_value()?)))
                .or_else(|| flag.split_once('='))
                .unwrap_or_else(|| (flag, words.next().unwrap_or_default()));
            options.set(&name.to_ascii_lowercase(), value)?;
        }
        Ok(options)
    }
}
