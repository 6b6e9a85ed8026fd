//! Checking the arguments of misère.

use std::collections::HashMap;

use oxo_rules::{Cell, CellSet, Movement, Player, Position, Symmetry};

use super::{Checked, require};
use crate::Job;
use crate::prover::claim::jumps_freely;

/// The player who is not to move can answer every move with its image. Their stones are then always the image of
/// stones that make no line, and the cell that they need is always free.
pub(super) fn mirror(position: &Position, symmetry: Symmetry) -> Checked<()> {
    let (rules, leader) = (position.rules(), position.turn());
    let pairs_up = |cell| symmetry.cell(cell) != cell && symmetry.cell(symmetry.cell(cell)) == cell;
    let keeps_moves = |cell| symmetry.cells(rules.reach(cell)) == rules.reach(symmetry.cell(cell));
    let mut mirrored = position.order(leader).map(|cell| symmetry.cell(cell));
    require(
        rules.misere()
            && rules
                .cells()
                .iter()
                .all(|cell| rules.cells().contains(symmetry.cell(cell)) && pairs_up(cell) && keeps_moves(cell))
            && rules.lines().into_iter().all(|line| rules.has_line(symmetry.cells(line)))
            && symmetry.cells(rules.closed()) == rules.closed()
            && symmetry.cells(position.stones(leader)) == position.stones(!leader)
            && (!rules.oldest() || position.order(!leader).all(|cell| mirrored.next() == Some(cell))),
    )
}

/// `player` is never left with only moves that make a line, or with none. Returns the steps taken.
pub(super) fn counting(
    position: &Position,
    player: Player,
    regions: &[CellSet],
    gaps: &[usize],
    job: &Job,
) -> Checked<usize> {
    let rules = position.rules();
    let covered =
        regions.iter().try_fold(rules.cells(), |left, &region| (region - left).is_empty().then_some(left - region));
    let is_listable = |region: &CellSet| region.len() <= 16 || regions.len() == 1;
    require(covered == Some(CellSet::EMPTY) && regions.iter().all(is_listable) && gaps.len() == rules.stones() + 1)?;
    require(rules.misere() && !rules.oldest() && rules.closed().is_empty())?;
    let targets = regions
        .iter()
        .map(|&region| (0..=region.len()).map(|stones| fewest_targets(position, region, stones)).collect());
    let targets: Vec<Vec<usize>> = targets.collect();
    let mut checker = CountingChecker { position, targets: &targets, gaps, job, safe: HashMap::new(), steps: 0 };
    checker.check_gaps()?;
    let count = |region: &CellSet, player| (*region & position.stones(player)).len();
    let kind = |own: &Vec<usize>| targets.iter().take_while(|&other| other != own).count();
    let counts =
        regions.iter().zip(&targets).map(|(region, own)| [count(region, player), count(region, !player), kind(own)]);
    let counts = counts.collect();
    require(checker.is_safe(counts, position.turn() == player)?)?;
    Ok(checker.steps)
}

struct CountingChecker<'a> {
    position: &'a Position,
    /// By region, and by the player's stones in it.
    targets: &'a [Vec<usize>],
    gaps: &'a [usize],
    job: &'a Job,
    safe: HashMap<(Vec<[usize; 3]>, bool), bool>,
    steps: usize,
}

impl CountingChecker<'_> {
    fn check_gaps(&mut self) -> Checked<()> {
        let (rules, lines) = (self.position.rules(), self.position.rules().lines());
        // Each gap has a line of its own, which has stones on all its other cells.
        let shortest = lines.iter().map(|line| line.len()).min().unwrap_or(2);
        let busiest = rules.cells().iter().map(|cell| lines.iter().filter(|line| line.contains(cell)).count()).max();
        let is_obvious = |stones: &usize| (self.gaps[*stones] + 1) * (shortest - 1) > stones * busiest.unwrap_or(0);
        let doubtful: Vec<_> = (0..=rules.stones()).filter(|stones| !is_obvious(stones)).collect();
        // A stone that jumps can leave the line that its gap would complete, unless there is a second.
        let (twice, once): (Vec<_>, _) =
            doubtful.into_iter().partition(|&stones| stones == rules.stones() && jumps_freely(self.position));
        let singles: Vec<_> = lines.iter().map(|&line| (line, line)).collect();
        let pairs = lines.iter().enumerate().flat_map(|(at, &a)| lines[..at].iter().map(move |&b| (a | b, a & b)));
        let pairs: Vec<_> = pairs.filter(|(_, common)| !common.is_empty()).collect();
        self.bound_gaps(&once, &singles, CellSet::EMPTY, CellSet::EMPTY)?;
        self.bound_gaps(&twice, &pairs, CellSet::EMPTY, CellSet::EMPTY)
    }

    /// Checks the gaps of each number of stones in `sizes`. It adds to `stones` every choice of `shapes`, each less one
    /// of the cells that can be its gap. Other stones make no gap.
    fn bound_gaps(
        &mut self,
        sizes: &[usize],
        shapes: &[(CellSet, CellSet)],
        stones: CellSet,
        gaps: CellSet,
    ) -> Checked<()> {
        self.job.check()?;
        self.steps += 1;
        require(sizes.iter().all(|&size| size < stones.len() || gaps.len() <= self.gaps[size]))?;
        for (at, &(cells, choices)) in shapes.iter().enumerate() {
            if sizes.last().is_some_and(|&most| (stones | cells).len() <= most + 1) && (cells & gaps).is_empty() {
                for gap in choices - stones {
                    self.bound_gaps(sizes, &shapes[at + 1..], stones | (cells - gap), gaps | gap)?;
                }
            }
        }
        Ok(())
    }

    /// Plays the game in which all that is known of a region is the player's stones in it, the opponent's, and the
    /// number of a region that is like it.
    fn is_safe(&mut self, mut regions: Vec<[usize; 3]>, own_turn: bool) -> Checked<bool> {
        self.job.check()?;
        regions.sort_by_key(|&[own, theirs, kind]| (own, usize::MAX - theirs, kind));
        let rules = self.position.rules();
        let [own, theirs] = [0, 1].map(|side| regions.iter().map(|region| region[side]).sum::<usize>());
        if own + theirs == rules.placements() {
            let targets: usize = regions.iter().map(|&[own, _, kind]| self.targets[kind][own]).sum();
            return Ok(rules.movement() == Movement::None || targets > theirs + self.gaps[own]);
        } else if let Some(&known) = self.safe.get(&(regions.clone(), own_turn)) {
            return Ok(known);
        }
        let barred = if own + theirs == 0 { rules.cells().len() - self.position.placements().len() } else { 0 };
        // The player needs more good cells than can be gaps, and the opponent must have no bad one.
        let (mut good, mut all, needed) = (0, 0, self.gaps[own] + barred + 1);
        for (at, &[own, theirs, kind]) in regions.iter().enumerate() {
            let (empty, mut next) = (self.targets[kind].len() - 1 - own - theirs, regions.clone());
            next[at][usize::from(!own_turn)] += 1;
            if empty > 0 && if own_turn { good < needed } else { good == all } {
                good += if self.is_safe(next, !own_turn)? { empty } else { 0 };
            }
            all += empty;
        }
        let safe = if own_turn { good >= needed } else { good == all };
        self.steps += 1;
        self.safe.insert((regions, own_turn), safe);
        Ok(safe)
    }
}

/// The fewest other cells of a region that so many stones in it can move to.
fn fewest_targets(position: &Position, region: CellSet, stones: usize) -> usize {
    if region.len() > 16 {
        return if jumps_freely(position) && stones > 0 { region.len() - stones } else { 0 };
    }
    let (rules, cells): (_, Vec<Cell>) = (position.rules(), region.iter().collect());
    let subsets = (0..1u32 << cells.len()).filter(|subset| subset.count_ones() as usize == stones);
    let targets = subsets.map(|subset| {
        let held: CellSet = (0..cells.len()).filter(|bit| subset >> bit & 1 == 1).map(|bit| cells[bit]).collect();
        (held.iter().fold(CellSet::EMPTY, |reached, cell| reached | rules.reach(cell)) & (region - held)).len()
    });
    targets.min().unwrap_or(0)
}
