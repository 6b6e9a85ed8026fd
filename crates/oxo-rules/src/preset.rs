//! The named games.

use std::sync::LazyLock;

use crate::board::file;
use crate::option_values::named_values;
use crate::{Board, Movement, Options, Rules, Size};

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
    /// Three jumping stones each on 3x3, of which only the oldest may move.
    Infinite,
    /// Three stones each that step like kings on 3x3.
    Picaria,
    /// Three stones each on thirteen points, with none placed on the centre.
    Picaria13,
    /// Three stones each on a wheel, whose rim has lines too.
    Rota,
    /// Three stones each that start on an octagon; lines go through its centre.
    Shisima,
    /// Three jumping stones each on a triangle of seven points.
    Tsoro,
    /// Teeko in which the corners of any upright square win too.
    AdvancedTeeko,
    /// 11x11 with a line of five and no moving phase.
    FiveInARow,
}

/// Where a preset is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PresetGroup {
    /// The short list that a newcomer sees.
    First,
    /// Games of many places and times, on small boards.
    Traditional,
    /// Games on 5x5 and more.
    Large,
}

impl PresetGroup {
    /// Every group, in the order that they are listed.
    pub const ALL: &[PresetGroup] = &[PresetGroup::First, PresetGroup::Traditional, PresetGroup::Large];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            PresetGroup::First => "first",
            PresetGroup::Traditional => "traditional",
            PresetGroup::Large => "large",
        }
    }

    /// Its presets, in the order that they are listed.
    pub fn presets(self) -> impl Iterator<Item = Preset> {
        Preset::ALL.iter().copied().filter(move |preset| preset.group() == self)
    }
}

/// The presets that are board files, with what each file says.
static FILES: LazyLock<Vec<(Preset, Options)>> = LazyLock::new(|| {
    macro_rules! files {
        ($($name:literal),*) => { [$(($name, include_str!(concat!("../boards/", $name, ".toml")))),*] };
    }
    let files =
        files!("infinite", "picaria", "picaria-13", "rota", "shisima", "tsoro", "advanced-teeko", "five-in-a-row");
    let read = |(name, text): (&str, &str)| Some((name.parse().ok()?, file::read(text).ok()?));
    files.map(|file| read(file).expect("every built-in file is a preset's")).into()
});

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
        Preset::Infinite,
        Preset::Picaria,
        Preset::Picaria13,
        Preset::Rota,
        Preset::Shisima,
        Preset::Tsoro,
        Preset::AdvancedTeeko,
        Preset::FiveInARow,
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
            Preset::Infinite => "infinite",
            Preset::Picaria => "picaria",
            Preset::Picaria13 => "picaria-13",
            Preset::Rota => "rota",
            Preset::Shisima => "shisima",
            Preset::Tsoro => "tsoro",
            Preset::AdvancedTeeko => "advanced-teeko",
            Preset::FiveInARow => "five-in-a-row",
        }
    }

    /// Where it is listed.
    #[doc(hidden)]
    pub fn group(self) -> PresetGroup {
        match self {
            Preset::Standard | Preset::Misere | Preset::Oxo | Preset::TicTacToe | Preset::Infinite => {
                PresetGroup::First
            }
            _ if self.rules().cells().len() < Size::square(5).cells().len() => PresetGroup::Traditional,
            _ => PresetGroup::Large,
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
            _ => FILES.iter().find(|(preset, _)| *preset == self).expect("the other presets are files").1,
        }
    }

    /// The preset that is played on `board`.
    pub(crate) fn with_board(board: Board) -> Option<Preset> {
        FILES.iter().find(|(_, options)| options.board == Some(board)).map(|&(preset, _)| preset)
    }
}
named_values!(Preset, "game", "tapatan" => Preset::ThreeMensMorris);
