//! Every board that this process has met. They are never freed, which is what lets rules and positions be `Copy`.

use std::collections::HashMap;
use std::num::NonZeroU16;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use super::{Board, BoardFault, Layout};

const SHELF: usize = 128;
/// A board takes 3 to 15 KB.
const MOST_BOARDS: usize = SHELF * SHELF - 1;

/// By number, on shelves that are made as they are needed. Reading takes no lock.
static LAYOUTS: [OnceLock<Box<[OnceLock<Layout>; SHELF]>>; SHELF] = [const { OnceLock::new() }; _];
static KNOWN: LazyLock<Mutex<HashMap<&'static Layout, Board>>> = LazyLock::new(Mutex::default);

fn slot(number: usize) -> &'static OnceLock<Layout> {
    &LAYOUTS[number / SHELF].get_or_init(|| Box::new([const { OnceLock::new() }; _]))[number % SHELF]
}

impl Board {
    /// The board with this layout: the same one every time.
    pub(super) fn register(layout: Layout) -> Result<Board, BoardFault> {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&board) = known.get(&layout) {
            return Ok(board);
        }
        if known.len() == MOST_BOARDS {
            return Err(BoardFault::TooManyBoards { most: MOST_BOARDS });
        }
        let number = NonZeroU16::MIN.saturating_add(known.len() as u16);
        known.insert(slot(number.get().into()).get_or_init(|| layout), Board(number));
        Ok(Board(number))
    }

    /// Out of line, so that the code for plain grids stays small enough to inline.
    #[inline(never)]
    pub(crate) fn layout(self) -> &'static Layout {
        slot({ self.0 }.get().into()).get().expect("only `register` makes a board")
    }
}
