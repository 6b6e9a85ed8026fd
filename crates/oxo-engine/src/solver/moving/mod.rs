//! The moving phase, by retrograde analysis: round `d` un-moves the positions decided at distance `d`.
//!
//! In a round, each [`Bundle`] first finds what it can decide, reading only its own rows. Then all of that is stored,
//! which writes anywhere and reads nothing. What is never decided is a draw.

mod bundle;
mod tracks;

use std::sync::atomic::AtomicU32;

use self::bundle::{Bundle, Patterns};
use super::board::Board;
use super::codes::Code;
use super::error::SolveError;
use super::meter::Meter;
use super::tier::Tier;
use crate::cpu::Cpu;
use crate::word::Word;

/// How many rounds there will be is not known, so the progress bar gives each this share of what is left.
const SHARE_OF_A_ROUND: f64 = 0.12;

/// `work` is what the whole phase counts for on the meter.
pub(super) fn solve<W: Word>(
    cpu: impl Cpu,
    board: &Board<W>,
    mut work: f64,
    meter: &Meter,
) -> Result<Tier<W>, SolveError> {
    let Tier { layout, mut codes, .. } = Tier::new(cpu, board, board.rules.placements(), None);
    let patterns = &Patterns::new(board, &layout);
    // By row: the farthest distance written there, so that rounds skip quiet rows.
    let latest: Vec<_> = std::iter::repeat_with(AtomicU32::default).take(layout.rows()).collect();
    let mut bundles: Vec<_> = layout.bundles().map(Bundle::new).collect();
    let shared = codes.shared();
    layout.in_parallel(&mut bundles, |bundle, ()| {
        cpu.run(
            #[inline(always)]
            || bundle.start(cpu, patterns, shared),
        );
        meter.advance(0.0)
    })?;
    // No position is farther than the table can say, even after every placement has been added.
    for plies in 0..Code::FARTHEST - board.rules.placements() as u32 {
        let work_of_a_bundle = work * SHARE_OF_A_ROUND / bundles.len() as f64 / 2.0;
        work *= 1.0 - SHARE_OF_A_ROUND;
        codes.widen_for(plies);
        let shared = codes.shared();
        layout.in_parallel(&mut bundles, |bundle, ()| {
            cpu.run(
                #[inline(always)]
                || bundle.store(cpu, patterns, plies, shared, &latest),
            );
            meter.advance(work_of_a_bundle)
        })?;
        layout.in_parallel(&mut bundles, |bundle, scratch| {
            cpu.run(
                #[inline(always)]
                || bundle.unmove(cpu, patterns, plies, (&codes, &latest), scratch),
            );
            meter.advance(work_of_a_bundle)
        })?;
        if !bundles.iter().any(Bundle::has_decided) {
            meter.advance(work)?;
            return Ok(Tier { layout, codes, longest: plies });
        }
    }
    Err(SolveError::TooLong)
}
