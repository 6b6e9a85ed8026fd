//! The named games.

use crate::options::named_values;
use crate::{Movement, Options, Rules, Size};

/// A named set of options.
///
/// ```
/// let teeko: oxo_rules::Preset = "teeko".parse().unwrap();
/// assert!(teeko.rules().squares());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 3x3 with four stones each, jumping.
    #[default]
    Standard,
    /// The standard game, but a line loses.
    Misere,
    /// 3x3 with three stones each, jumping.
    Oxo,
    /// 3x3 with no moving phase.
    TicTacToe,
    /// Three stones each, jumping, and diagonals do not count.
    NineHoles,
    /// Three stones each, sliding along the drawn lines. Also called tapatan.
    ThreeMensMorris,
    /// Four stones each, sliding along the drawn lines.
    Achi,
    /// 5x5 with four stones each that step like kings; four in a row or a square wins.
    Teeko,
    /// 5x5 with twelve stones each and a line of four.
    Grand,
    /// 5x5 with twelve stones each, where a line of three loses.
    GrandMisere,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Preset] = &[
        Preset::Standard,
        Preset::Misere,
        Preset::Oxo,
        Preset::TicTacToe,
        Preset::NineHoles,
        Preset::ThreeMensMorris,
        Preset::Achi,
        Preset::Teeko,
        Preset::Grand,
        Preset::GrandMisere,
    ];

    /// Its name as a flag's value.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::Standard => "standard",
            Preset::Misere => "misere",
            Preset::Oxo => "oxo",
            Preset::TicTacToe => "tic-tac-toe",
            Preset::NineHoles => "nine-holes",
            Preset::ThreeMensMorris => "three-mens-morris",
            Preset::Achi => "achi",
            Preset::Teeko => "teeko",
            Preset::Grand => "grand",
            Preset::GrandMisere => "grand-misere",
        }
    }

    /// The rules that it names.
    pub fn rules(self) -> Rules {
        self.options().build().expect("every preset makes a game")
    }

    pub(crate) fn options(self) -> Options {
        let standard = Options::default();
        let three_stones = Options { stones: Some(3), line: Some(3), ..standard };
        let grand = Options { size: Some(Size::square(5)), ..standard };
        match self {
            Preset::Standard => standard,
            Preset::Misere => Options { misere: Some(true), ..standard },
            Preset::Oxo => three_stones,
            Preset::TicTacToe => Options { movement: Some(Movement::None), ..standard },
            Preset::NineHoles => Options { diagonals: Some(false), ..three_stones },
            Preset::ThreeMensMorris => Options { movement: Some(Movement::Lines), ..three_stones },
            Preset::Achi => Options { movement: Some(Movement::Lines), ..standard },
            Preset::Teeko => {
                Options { stones: Some(4), line: Some(4), movement: Some(Movement::King), squares: Some(true), ..grand }
            }
            Preset::Grand => grand,
            Preset::GrandMisere => Options { line: Some(3), misere: Some(true), ..grand },
        }
    }
}
named_values!(Preset, "game", "tapatan" => Preset::ThreeMensMorris);
