//! Verdicts packed a byte each.
//!
//! ```text
//! 0        a draw, or not decided yet
//! 2d + 1   the mover loses in d plies
//! 2d + 2   the mover wins in d plies
//! ```
//!
//! Misère breaks the tie between a distance's parity and the winner, so both are kept. A byte holds distances to 126;
//! a tier that goes beyond gets a second plane of high bytes.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::{Value, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(u32);

impl Code {
    pub(super) const DRAW: Code = Code(0);
    /// The farthest distance that two bytes hold.
    pub(super) const FARTHEST: u32 = (u16::MAX as u32 - 2) / 2;
    const TOP_MERIT: u32 = 1 << 20;

    #[inline(always)]
    pub(super) const fn loss(plies: u32) -> Code {
        Code(2 * plies + 1)
    }

    #[inline(always)]
    pub(super) const fn win(plies: u32) -> Code {
        Code(2 * plies + 2)
    }

    /// A position in which the player who just moved has a line.
    pub(super) const fn after_line(misere: bool) -> Code {
        if misere { Code::win(0) } else { Code::loss(0) }
    }

    #[inline(always)]
    pub(super) fn value(self) -> Value {
        match self.0 {
            0 => Value::Draw,
            code if code % 2 == 1 => Value::Loss,
            _ => Value::Win,
        }
    }

    pub(super) fn verdict(self) -> Verdict {
        Verdict::new(self.value(), self.0.checked_sub(1).map(|code| code / 2))
    }

    /// How good it is to move to this position: a quick loss for the opponent is greatest, and a quick win least.
    #[inline(always)]
    pub(super) fn merit(self) -> u32 {
        let decided = if self.0 % 2 == 1 { Code::TOP_MERIT - self.0 } else { self.0 };
        if self.0 == 0 { Code::TOP_MERIT / 2 } else { decided }
    }

    /// The position whose best move has this [`merit`](Code::merit).
    #[inline(always)]
    pub(super) fn with_best_move(merit: u32) -> Code {
        let decided = if merit > Code::TOP_MERIT / 2 { Code::TOP_MERIT - merit + 3 } else { merit + 1 };
        Code(if merit == Code::TOP_MERIT / 2 { 0 } else { decided })
    }
}

/// Codes that threads fill in together. Each is written at most once, or again with the same value.
pub(super) struct Codes {
    pub(super) low: Vec<AtomicU8>,
    /// Empty until it is needed.
    pub(super) high: Vec<AtomicU8>,
}

fn zeroes(len: usize) -> Vec<AtomicU8> {
    std::iter::repeat_with(AtomicU8::default).take(len).collect()
}

impl Codes {
    pub(super) fn draws(len: usize) -> Codes {
        Codes { low: zeroes(len), high: Vec::new() }
    }

    pub(super) fn make_room_for(&mut self, plies: u32) {
        if Code::win(plies).0 > u8::MAX.into() && self.high.is_empty() {
            self.high = zeroes(self.low.len());
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Code {
        let high = self.high.get(index).map_or(0, |byte| byte.load(Acquire));
        Code(u32::from(high) << 8 | u32::from(self.low[index].load(Relaxed)))
    }

    /// The high byte goes last, so that a reader who comes between the two sees a code of a round long past.
    #[inline(always)]
    pub(super) fn set(&self, index: usize, code: Code) {
        self.low[index].store(code.0 as u8, Relaxed);
        if let Some(byte) = self.high.get(index) {
            byte.store((code.0 >> 8) as u8, Release);
        }
    }
}
