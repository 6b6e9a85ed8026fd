//! Showing by counting that, in misère, a player always has a move that makes no line.
//!
//! Few stones can have only few [gaps](super::gaps), so while more cells than that are
//! open to the player, one is safe. Stones that slide could be shut in, so the board is cut into small *regions*, the
//! player spreads out over them, and each stone then stays in its own. Only the number of stones in each is tracked.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use oxo_rules::{CellSet, Movement, Player, Position, Rules, Symmetry};

use super::claim::{Claim, jumps_freely};
use super::gaps::{Shapes, rough_bound};
use crate::budget::{Budget, Stop};

/// The regions, the gaps, and what has been worked out from them.
pub(super) struct Counting {
    rules: Rules,
    regions: Vec<CellSet>,
    /// By region and by a number of stones in it: the fewest of its other cells that they can move to.
    targets: Vec<Vec<usize>>,
    /// As in [`Claim::Counting`].
    gaps: Vec<usize>,
    safe: HashMap<(Vec<Region>, bool), bool>,
}

/// Regions that are alike have one `kind`, the number of the first of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Region {
    own: u8,
    theirs: Reverse<u8>,
    kind: u8,
}

impl Counting {
    /// `None` where counting cannot work.
    pub(super) fn new(
        position: &Position,
        symmetries: &[Symmetry],
        budget: &mut Budget,
    ) -> Result<Option<Counting>, Stop> {
        let rules = position.rules();
        if !rules.misere() || rules.oldest() || !rules.closed().is_empty() {
            return Ok(None);
        }
        let (regions, targets) = if rules.movement() == Movement::None || jumps_freely(position) {
            (vec![rules.cells()], vec![(0..=rules.cells().len()).rev().collect()])
        } else {
            let regions = blocks(rules);
            let targets = regions.iter().map(|&region| fewest_targets(rules, region)).collect();
            (regions, targets)
        };
        let (lines, stones) = (rules.lines(), rules.stones());
        let gaps = (0..=stones).map(|count| rough_bound(rules, &lines, count)).collect();
        let mut counting = Counting { rules, regions, targets, gaps, safe: HashMap::new() };
        if counting.saves(position, budget)? == Player::BOTH.len() {
            return Ok(Some(counting));
        }
        // Each size takes several times as long as the last, so it stops as soon as even these gaps are too many.
        counting.gaps.fill(0);
        let shapes = Shapes::of_lines(&lines, symmetries);
        for count in 1..=stones {
            if counting.saves(position, budget)? == 0 {
                return Ok(None);
            } else if count < stones {
                counting.gaps[count..stones].fill(shapes.most_gaps(count, budget)?);
            }
        }
        counting.gaps[stones] = match rules.movement() {
            Movement::None => rough_bound(rules, &lines, stones),
            _ if jumps_freely(position) => Shapes::of_crossings(&lines, symmetries).most_gaps(stones, budget)?,
            _ => shapes.most_gaps(stones, budget)?,
        };
        Ok((counting.saves(position, budget)? > 0).then_some(counting))
    }

    /// How many of the players are safe, with the gaps as they now stand.
    fn saves(&mut self, position: &Position, budget: &mut Budget) -> Result<usize, Stop> {
        self.safe.clear();
        Player::BOTH.into_iter().map(|player| Ok(usize::from(self.claim(position, player, budget)?.is_some()))).sum()
    }

    pub(super) fn claim(
        &mut self,
        position: &Position,
        player: Player,
        budget: &mut Budget,
    ) -> Result<Option<Claim>, Stop> {
        let region = |(&cells, targets): (&CellSet, &Vec<usize>)| Region {
            own: (cells & position.stones(player)).len() as u8,
            theirs: Reverse((cells & position.stones(!player)).len() as u8),
            kind: self.targets.iter().take_while(|&other| other != targets).count() as u8,
        };
        let regions = self.regions.iter().zip(&self.targets).map(region).collect();
        let safe = self.is_safe(regions, position.turn() == player, budget)?;
        Ok(safe.then(|| Claim::Counting { player, regions: self.regions.clone(), gaps: self.gaps.clone() }))
    }

    fn is_safe(&mut self, mut regions: Vec<Region>, own_turn: bool, budget: &mut Budget) -> Result<bool, Stop> {
        budget.spend(1)?;
        let own: usize = regions.iter().map(|region| usize::from(region.own)).sum();
        let theirs: usize = regions.iter().map(|region| usize::from(region.theirs.0)).sum();
        if own + theirs == self.rules.placements() {
            let targets = regions.iter().map(|region| self.targets[usize::from(region.kind)][usize::from(region.own)]);
            return Ok(self.rules.movement() == Movement::None || targets.sum::<usize>() > theirs + self.gaps[own]);
        }
        regions.sort_unstable();
        let key = (regions, own_turn);
        if let Some(&known) = self.safe.get(&key) {
            return Ok(known);
        }
        // The cells that the player may be kept from: gaps, and at the first move the centre.
        let barred = self.rules.cells().len() - Position::new(self.rules).placements().len();
        let (mut unsafe_cells, mut safe) = (self.gaps[own] + if own + theirs == 0 { barred } else { 0 }, !own_turn);
        for (at, &Region { own, theirs, kind }) in key.0.iter().enumerate() {
            let empty = self.regions[usize::from(kind)].len() - usize::from(own + theirs.0);
            let mut next = key.0.clone();
            next[at] = Region { own: own + u8::from(own_turn), theirs: Reverse(theirs.0 + u8::from(!own_turn)), kind };
            if empty > 0 && self.is_safe(next, !own_turn, budget)? == own_turn {
                if !own_turn || empty > unsafe_cells {
                    safe = own_turn;
                    break;
                }
                unsafe_cells -= empty;
            }
        }
        self.safe.insert(key, safe);
        Ok(safe)
    }
}

/// Blocks of two columns by two rows, and smaller ones along an odd side.
fn blocks(rules: Rules) -> Vec<CellSet> {
    let mut blocks = BTreeMap::new();
    for cell in rules.cells() {
        let place = (cell.row() / 2, cell.column() / 2);
        *blocks.entry(place).or_insert(CellSet::EMPTY) |= CellSet::from(cell);
    }
    blocks.into_values().collect()
}

fn fewest_targets(rules: Rules, region: CellSet) -> Vec<usize> {
    let mut subsets = vec![(CellSet::EMPTY, CellSet::EMPTY)];
    for cell in region {
        subsets
            .extend(subsets.clone().into_iter().map(|(stones, reached)| (stones | cell, reached | rules.reach(cell))));
    }
    let mut fewest = vec![usize::MAX; region.len() + 1];
    for (stones, reached) in subsets {
        fewest[stones.len()] = fewest[stones.len()].min((reached & (region - stones)).len());
    }
    fewest
}
