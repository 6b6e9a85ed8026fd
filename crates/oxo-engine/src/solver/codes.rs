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

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::pages;
use crate::cpu::Cpu;
use crate::word::Word;
use crate::{Value, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(u16);

impl Code {
    pub(super) const DRAW: Code = Code(0);
    /// The farthest distance that two bytes hold.
    pub(super) const FARTHEST: u32 = (u16::MAX as u32 - 2) / 2;
    const DRAWN_MERIT: u16 = 1 << 15;

    #[inline(always)]
    pub(super) const fn loss(plies: u32) -> Code {
        Code(2 * plies as u16 + 1)
    }

    #[inline(always)]
    pub(super) const fn win(plies: u32) -> Code {
        Code(2 * plies as u16 + 2)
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

    /// `None` for a draw.
    #[inline(always)]
    pub(super) fn plies(self) -> Option<u32> {
        self.0.checked_sub(1).map(|code| u32::from(code / 2))
    }

    pub(super) fn verdict(self) -> Verdict {
        Verdict::new(self.value(), self.plies())
    }

    /// How good it is to move to this position: a quick loss for the opponent is greatest, and a quick win least.
    #[inline(always)]
    pub(super) fn merit(self) -> u16 {
        let decided = if self.0 % 2 == 1 { u16::MAX - self.0 / 2 } else { self.0 / 2 };
        if self.0 == 0 { Code::DRAWN_MERIT } else { decided }
    }

    /// The position whose best move has this [`merit`](Code::merit).
    #[inline(always)]
    pub(super) fn with_best_move(merit: u16) -> Code {
        let decided = if merit > Code::DRAWN_MERIT { 2 * (u16::MAX - merit) + 4 } else { merit.wrapping_mul(2) + 1 };
        Code(if merit == Code::DRAWN_MERIT { 0 } else { decided })
    }
}

pub(super) struct Codes {
    pub(super) low: Vec<u8>,
    /// Empty until it is needed.
    pub(super) high: Vec<u8>,
}

impl Codes {
    pub(super) fn draws(len: usize) -> Codes {
        Codes { low: pages::zeroes(len), high: Vec::new() }
    }

    pub(super) fn widen_for(&mut self, plies: u32) {
        if Code::win(plies).0 > u8::MAX.into() && self.high.is_empty() {
            self.high = pages::zeroes(self.low.len());
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Code {
        Code(u16::from_le_bytes([self.low[index], self.high.get(index).copied().unwrap_or(0)]))
    }

    /// The [`merit`](Code::merit)s of the codes from `first` on.
    #[inline(always)]
    pub(super) fn merits(&self, first: usize, merits: &mut [u16]) {
        if self.high.is_empty() {
            merits.iter_mut().zip(&self.low[first..]).for_each(|(merit, &low)| *merit = Code(low.into()).merit());
        } else {
            merits.iter_mut().zip(first..).for_each(|(merit, index)| *merit = self.get(index).merit());
        }
    }

    /// Tells `found` how far into `range` each position with this code lies.
    #[inline(always)]
    pub(super) fn find(&self, cpu: impl Cpu, range: Range<usize>, code: Code, mut found: impl FnMut(usize)) {
        for offset in (0..range.len()).step_by(32) {
            let rest = &self.low[range.start + offset..];
            let same_low = match rest.first_chunk() {
                Some(bytes) => cpu.find(bytes, code.0 as u8),
                None => rest.iter().rev().fold(0, |bits, &low| bits << 1 | u32::from(low == code.0 as u8)),
            };
            for bit in same_low.bits() {
                let offset = offset + bit;
                if offset < range.len() && (self.high.is_empty() || self.get(range.start + offset) == code) {
                    found(offset);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, index: usize, code: Code) {
        self.shared().set(index, code);
    }

    #[inline(always)]
    pub(super) fn shared(&mut self) -> SharedCodes<'_> {
        SharedCodes { low: atomic(&mut self.low), high: atomic(&mut self.high) }
    }
}

/// Codes that threads fill in together, and that nobody reads meanwhile. All who write one write the same.
#[derive(Clone, Copy)]
pub(super) struct SharedCodes<'a> {
    low: &'a [AtomicU8],
    high: &'a [AtomicU8],
}

impl SharedCodes<'_> {
    #[inline(always)]
    pub(super) fn set(self, index: usize, code: Code) {
        let [low, high] = code.0.to_le_bytes();
        self.low[index].store(low, Relaxed);
        if let Some(byte) = self.high.get(index) {
            byte.store(high, Relaxed);
        }
    }
}

#[allow(unsafe_code, reason = "plain bytes are scanned 32 at a time, and atomic ones one by one")]
#[inline(always)]
fn atomic(bytes: &mut [u8]) -> &[AtomicU8] {
    // SAFETY: `AtomicU8` has the layout of `u8`, and the borrow keeps every other access out.
    unsafe { &*(std::ptr::from_mut(bytes) as *const [AtomicU8]) }
}
