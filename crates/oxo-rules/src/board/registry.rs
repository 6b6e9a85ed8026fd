//! Interns every board that this process has read. Boards are never freed, which lets rules and positions be `Copy`.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::{Board, Layout};

/// Indexed by a board's number less one. Reading takes no lock.
static LAYOUTS: boxcar::Vec<Layout> = boxcar::Vec::new();
static KNOWN: LazyLock<Mutex<HashMap<&'static Layout, Board>>> = LazyLock::new(Mutex::default);

impl Board {
    /// The board with this layout: the same one every time.
    pub(super) fn register(layout: Layout) -> Board {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&board) = known.get(&layout) {
            return board;
        }
        let number = u32::try_from(LAYOUTS.push(layout) + 1).ok().and_then(NonZeroU32::new);
        let board = Board(number.expect("four billion boards would take over a terabyte"));
        known.insert(board.layout(), board);
        board
    }

    /// Out of line, so that the code for plain grids stays small enough to inline.
    #[inline(never)]
    pub(crate) fn layout(self) -> &'static Layout {
        &LAYOUTS[{ self.0 }.get() as usize - 1]
    }
}
