//! The numbered values that `oxo.cfg` and `oxo.log` share.

use std::ops::Not;

use oxo_rules::{Cell, Centre, Options, Preset, Rules};

const SIDE: usize = 3;

/// One of the two sides of a classic game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Written 1.
    Human = 1,
    /// Written 2.
    Computer = 2,
}

impl Side {
    #[inline]
    pub(crate) fn from_number(number: u64) -> Option<Side> {
        Starter::from_number(number)?.side()
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::Human => Side::Computer,
            Side::Computer => Side::Human,
        }
    }
}

/// Who starts: COMIENZO, and COMIENZOP in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// Written 1.
    Human = 1,
    /// Written 2.
    Computer = 2,
    /// Chosen at random, written 3. Only other programs put it in a log.
    Lot = 3,
}

impl Starter {
    #[inline]
    pub(crate) fn from_number(number: u64) -> Option<Starter> {
        [Starter::Human, Starter::Computer, Starter::Lot].into_iter().find(|&s| s as u64 == number)
    }

    /// The side that starts, unless it is left to chance.
    #[inline]
    pub fn side(self) -> Option<Side> {
        match self {
            Starter::Human => Some(Side::Human),
            Starter::Computer => Some(Side::Computer),
            Starter::Lot => None,
        }
    }
}

/// Whether a stone on the centre may move: FICHACENTRAL, and CENTRAL in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CentreRule {
    /// Written 1.
    Locked = 1,
    /// Written 2.
    Free = 2,
}

impl CentreRule {
    #[inline]
    pub(crate) fn from_number(number: u64) -> Option<CentreRule> {
        [CentreRule::Locked, CentreRule::Free].into_iter().find(|&rule| rule as u64 == number)
    }

    /// The rules of the classic game: three stones each, jumping, and no draws.
    pub fn rules(self) -> Rules {
        let mut options = Options::default();
        options.game = Some(Preset::Oxo);
        options.endless = Some(true);
        options.centre = Some(if self == CentreRule::Locked { Centre::Locked } else { Centre::Free });
        options.build().expect("a 3x3 board has a centre")
    }
}

/// A cell's number on the classic board: 1 to 9 in reading order.
pub fn cell_number(cell: Cell) -> usize {
    cell.row() * SIDE + cell.column() + 1
}

/// The cell of the classic board that has this number.
pub fn numbered_cell(number: u64) -> Option<Cell> {
    let index = usize::try_from(number.checked_sub(1)?).ok().filter(|&index| index < SIDE * SIDE)?;
    Cell::new(index % SIDE, index / SIDE)
}

/// Reads digits with blanks around them; `None` for anything else, or past `u64`.
#[inline(always)]
pub(crate) fn whole_number(text: &[u8]) -> Option<u64> {
    // Nearly every number in a log has one or two digits and no blanks, and these skip the loops.
    match *text {
        [units @ b'0'..=b'9'] => Some((units - b'0').into()),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => Some((10 * (tens - b'0') + (units - b'0')).into()),
        _ => any_whole_number(text),
    }
}

#[inline]
fn any_whole_number(text: &[u8]) -> Option<u64> {
    let digits = text.trim_ascii();
    if digits.is_empty() {
        return None;
    }
    digits.iter().try_fold(0_u64, |number, byte| {
        let digit = byte.is_ascii_digit().then(|| u64::from(byte - b'0'))?;
        number.checked_mul(10)?.checked_add(digit)
    })
}
