//! Threat-space search: wins by placements that each threaten a line, so that each reply is forced, until one threatens
//! two.
//!
//! Every threat builds on the one before. Wins that need two unrelated threats are left to the search.

use oxo_rules::{Cell, CellSet, Player};

use crate::cpu::{Cpu, with_best_cpu};
use crate::search::board::Board;
use crate::search::line_counts::{LineCounts, union};

/// The most threats that one search tries, over all its branches.
const MOST_THREATS: u32 = 48;

pub(super) struct ThreatSequence {
    pub(super) first: Cell,
    pub(super) plies: u32,
    /// One more stone of the defender's could stop it only here, or by threatening a line at once.
    pub(super) defences: CellSet,
}

struct ThreatSearch<'a, 'b> {
    counts: &'a mut LineCounts<'b>,
    attacker: Player,
    threats_left: u32,
}

impl Board<'_> {
    /// How `attacker` would win within `plies` if it were their turn. Those plies must all be free placements, and
    /// neither player may be one stone from a line.
    #[inline(always)]
    pub(super) fn threat_sequence(&mut self, attacker: Player, plies: u32) -> Option<ThreatSequence> {
        if plies < 3 {
            return None;
        }
        let empty = self.position().empty_cells();
        ThreatSearch { counts: &mut self.counts, attacker, threats_left: MOST_THREATS }
            .threat_sequence(empty, empty, None, plies)
    }
}

impl ThreatSearch<'_, '_> {
    /// Tries the threats on the cells of `promising`, or only on `block` if the defender's last reply threatens it.
    fn threat_sequence(
        &mut self,
        empty: CellSet,
        promising: CellSet,
        block: Option<Cell>,
        plies: u32,
    ) -> Option<ThreatSequence> {
        with_best_cpu!(cpu => cpu.run(#[inline(always)] || self.try_threats(empty, promising, block, plies)))
    }

    #[inline(always)]
    fn try_threats(
        &mut self,
        empty: CellSet,
        promising: CellSet,
        block: Option<Cell>,
        plies: u32,
    ) -> Option<ThreatSequence> {
        let (attacker, cells) = (self.attacker, block.map_or(promising, CellSet::from) & empty);
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for line in self.counts.lines(attacker, 2) {
            twice |= once & line;
            once |= line & cells;
        }
        let fork = self.fork(empty, twice);
        if fork.is_some() || plies < 5 {
            return fork;
        }
        for cell in once {
            let Some(reply) = self.threats(empty, cell).single() else { continue };
            let empty = empty - cell - reply;
            let opened = union(self.counts.lines_through(cell, attacker, 3).filter(|line| !line.contains(reply)));
            let promising = (if block.is_some() { opened | promising } else { opened }) & empty;
            if promising.is_empty() {
                continue;
            }
            let counters = union(self.counts.lines_through(reply, !attacker, 2).filter(|line| !line.contains(cell)));
            let block = (counters & empty).single();
            if block.is_none() && !(counters & empty).is_empty() {
                continue;
            }
            self.threats_left = self.threats_left.checked_sub(1)?;
            self.counts.add(cell, attacker);
            self.counts.add(reply, !attacker);
            let found = self.threat_sequence(empty, promising, block, plies - 2).map(|rest| {
                // With one more stone on such a line, the reply would have been a threat.
                let counters = union(self.counts.lines_through(reply, !attacker, 2)) & empty;
                ThreatSequence { first: cell, plies: rest.plies + 2, defences: rest.defences | counters | cell | reply }
            });
            self.counts.remove(reply, !attacker);
            self.counts.remove(cell, attacker);
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// A stone on one of `cells` that makes two threats. A defence has to stop every such stone.
    #[inline(always)]
    fn fork(&self, empty: CellSet, cells: CellSet) -> Option<ThreatSequence> {
        let forks = cells.iter().filter_map(|cell| {
            let threats = self.threats(empty, cell);
            let defences = match threats.len() {
                0 | 1 => return None,
                2 => threats | cell,
                _ => cell.into(),
            };
            Some(ThreatSequence { first: cell, plies: 3, defences })
        });
        forks.reduce(|fork, other| ThreatSequence { defences: fork.defences & other.defences, ..fork })
    }

    /// The cells that a stone on `cell` would threaten.
    #[inline(always)]
    fn threats(&self, empty: CellSet, cell: Cell) -> CellSet {
        (union(self.counts.lines_through(cell, self.attacker, 2)) & empty) - cell
    }
}
