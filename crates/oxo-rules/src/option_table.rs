//! The one list of rule options, from which flags, forms and keywords are made.

use crate::{Cell, Centre, MAX_SIDE, MIN_SIDE, Movement, OptionError, Options};

pub(crate) const SHORTEST_LINE: usize = 2;

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "lowercase"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum OptionKind {
    /// Columns and rows, written `4x3`, each from `min` to `max`.
    Size { min: usize, max: usize },
    /// A count from `min` to `max`, which is worked out from the other options if it is left unset.
    Number { min: usize, max: usize },
    /// One of `values`, the first by default.
    Choice { values: &'static [&'static str] },
    /// `true` or `false`. Its flag takes no value, and gives the opposite of `default`.
    Flag { default: bool },
}

/// One rule option. The preset and the board, which the options apply to, are not among them.
///
/// ```
/// use oxo_rules::{RuleOption, Rules};
/// let movement = RuleOption::named("movement").unwrap();
/// let mut options = Rules::default().options();
/// movement.set(&mut options, "king").unwrap();
/// assert_eq!(movement.get(&options).unwrap(), "king");
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct RuleOption {
    /// Its name in [`Options::set`], in JSON and in Python.
    pub name: &'static str,
    /// The values that it takes.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub kind: OptionKind,
    /// Its flag, without the dashes.
    pub flag: &'static str,
    /// Another spelling of its name and flag.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub alias: Option<&'static str>,
    /// What stands for its value in a usage line; empty for a flag that takes none.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub placeholder: &'static str,
    /// What its flag does, in English.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub help: &'static str,
    #[cfg_attr(feature = "serde", serde(skip))]
    field: Field,
}

/// Accessors for one field of [`Options`].
#[derive(Clone, Copy, Debug)]
struct Field {
    get: fn(&Options) -> Option<String>,
    set: fn(&mut Options, &str) -> Result<(), OptionError>,
    inherit: fn(&mut Options, &Options),
}

/// A row for the field `$name`, which `$read` reads from text.
macro_rules! option {
    ($name:ident, $read:expr, $kind:expr, $placeholder:literal, $help:literal) => {
        RuleOption {
            name: stringify!($name),
            kind: $kind,
            flag: stringify!($name),
            alias: None,
            placeholder: $placeholder,
            help: $help,
            field: Field {
                get: |options| options.$name.map(|value| value.to_string()),
                set: |options, text| $read(stringify!($name), text).map(|value| options.$name = Some(value)),
                inherit: |options, base| options.$name = options.$name.or(base.$name),
            },
        }
    };
}

/// The choice among all of a type's named values.
macro_rules! choice {
    ($type:ty) => {{
        const NAMES: [&str; <$type>::ALL.len()] = {
            let (mut names, mut index) = ([""; _], 0);
            while index < <$type>::ALL.len() {
                names[index] = <$type>::ALL[index].name();
                index += 1;
            }
            names
        };
        OptionKind::Choice { values: &NAMES }
    }};
}

const OFF: OptionKind = OptionKind::Flag { default: false };

impl RuleOption {
    /// Every option, in the order that forms show them.
    pub const ALL: &[RuleOption] = &[
        option!(
            size,
            parsed,
            OptionKind::Size { min: MIN_SIDE, max: MAX_SIDE },
            "N|WxH",
            "Columns and rows, 3 to 11 each [default: 3]"
        ),
        option!(
            stones,
            count,
            OptionKind::Number { min: SHORTEST_LINE, max: Cell::COUNT },
            "S",
            "Stones for each player [default: as many as fit]"
        ),
        option!(
            line,
            count,
            OptionKind::Number { min: SHORTEST_LINE, max: MAX_SIDE },
            "K",
            "Adjacent stones that make a line [default: 3, 4 or 5, by the shorter side]"
        ),
        option!(
            movement,
            parsed,
            choice!(Movement),
            "HOW",
            "How stones move: jump, king, orthogonal, lines or none [default: jump]"
        ),
        option!(misere, switch, OFF, "", "Whoever makes a line loses"),
        RuleOption {
            alias: Some("center"),
            ..option!(
                centre,
                parsed,
                choice!(Centre),
                "RULE",
                "free; locked (a stone there never moves); or late (not for the first stone) [default: free]"
            )
        },
        RuleOption {
            flag: "no-diagonals",
            ..option!(diagonals, switch, OptionKind::Flag { default: true }, "", "Diagonals are not lines")
        },
        option!(squares, switch, OFF, "", "A 2x2 block counts as a line too"),
        option!(oldest, switch, OFF, "", "Only a player's oldest stone may move, and it becomes their newest"),
        option!(endless, switch, OFF, "", "No draw by repetition"),
    ];

    /// The option with this name or alias.
    pub fn named(name: &str) -> Option<&'static RuleOption> {
        RuleOption::ALL.iter().find(|option| option.name == name || option.alias == Some(name))
    }

    /// Its value in `options`, as [`set`](RuleOption::set) reads it, unless it is unset.
    pub fn get(&self, options: &Options) -> Option<String> {
        (self.field.get)(options)
    }

    /// Sets it from text. Whether the value makes a game is for [`Options::build`] to say.
    pub fn set(&self, options: &mut Options, value: &str) -> Result<(), OptionError> {
        (self.field.set)(options, value)
    }

    /// The value that its flag stands for, if the flag takes none.
    pub fn flag_value(&self) -> Option<&'static str> {
        let OptionKind::Flag { default } = self.kind else { return None };
        Some(if default { "false" } else { "true" })
    }

    /// Takes its value from `base`, if `options` leaves it unset.
    pub(crate) fn inherit(&self, options: &mut Options, base: &Options) {
        (self.field.inherit)(options, base);
    }
}

fn parsed<T: std::str::FromStr<Err = OptionError>>(_: &str, text: &str) -> Result<T, OptionError> {
    text.parse()
}

fn count(option: &'static str, text: &str) -> Result<usize, OptionError> {
    text.trim().parse().map_err(|_| OptionError::value(option, text, "3, 4, 5, …"))
}

fn switch(option: &'static str, text: &str) -> Result<bool, OptionError> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "1" => Ok(true),
        "false" | "0" => Ok(false),
        _ => Err(OptionError::value(option, text, "true, false")),
    }
}
