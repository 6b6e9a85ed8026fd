//! Checking who wins a placing game, by playing advice against every answer.
//!
//! The *hero* is the side that is said to win, and the *foe* the other. Each position that is checked gives a *zone*:
//! the hero still wins if the foe is given every empty cell outside it.

use std::collections::HashMap;

use oxo_rules::{Cell, CellSet, Symmetry};

use super::{Checked, require};
use crate::prover::claim::{ATTACKER, DEFENDER, Placing, SYMMETRIC_PLIES, UNLIMITED};
use crate::{Cancelled, Job};

/// This bounds the memory. What is forgotten is checked again.
const MOST_REMEMBERED: usize = 2_000_000;

pub(in crate::prover) enum Step {
    /// The hero's move, or the order in which to try the foe's.
    Moves(Vec<Cell>),
    /// The defender answers one cell of each pair with the other.
    Pairs(Vec<[Cell; 2]>),
}

/// Where the checker gets its steps. Bad advice can only make the check fail.
pub(in crate::prover) trait Advice {
    fn advise(&self, game: &Placing, one_sided: bool, ply: usize, job: &Job) -> Result<Step, Cancelled>;
}

pub(super) struct PlacingChecker<'a> {
    pub(super) lines: &'a [CellSet],
    pub(super) symmetries: &'a [Symmetry],
    pub(super) advice: &'a dyn Advice,
    pub(super) one_sided: bool,
    pub(super) job: &'a Job,
    pub(super) hero: usize,
    pub(super) zones: HashMap<Placing, CellSet>,
    pub(super) steps: usize,
}

impl PlacingChecker<'_> {
    pub(super) fn zone(&mut self, mut game: Placing, ply: usize) -> Checked<CellSet> {
        self.job.check()?;
        let out_of_reach = self.drop_what_cannot_matter(&mut game);
        if game.live[ATTACKER].is_empty() {
            return require(self.hero == DEFENDER).map(|()| out_of_reach);
        } else if let Some(&zone) = self.zones.get(&game) {
            return Ok(zone | out_of_reach);
        }
        let zone = if game.mover == self.hero { self.hero_moves(&game, ply) } else { self.foe_moves(&game, ply) }?;
        if self.zones.len() == MOST_REMEMBERED {
            self.zones.clear();
        }
        self.zones.insert(game, zone);
        self.steps += 1;
        Ok(zone | out_of_reach)
    }

    /// What each of a side's lines lacks.
    fn lacking(&self, game: &Placing, side: usize) -> Vec<CellSet> {
        game.live[side].iter().map(|&line| self.lines[usize::from(line)] & game.empty).collect()
    }

    /// Drops each line that cannot be completed before another, or with the stones that are left, and the cells that
    /// are then on no line. Returns the cells of the lines that there were too few stones for.
    fn drop_what_cannot_matter(&self, game: &mut Placing) -> CellSet {
        let (mut out_of_reach, mut used) = (CellSet::EMPTY, CellSet::EMPTY);
        for side in [ATTACKER, DEFENDER] {
            let (lacking, mut kept) = (self.lacking(game, side), Vec::new());
            for (at, &cells) in lacking.iter().enumerate() {
                let is_sooner =
                    |(other, &less): (usize, &CellSet)| (less - cells).is_empty() && (less != cells || other < at);
                if side == ATTACKER && cells.len() > game.stones[ATTACKER].into() {
                    out_of_reach |= cells;
                } else if !lacking.iter().enumerate().any(is_sooner) {
                    used |= cells;
                    kept.push(game.live[side][at]);
                }
            }
            game.live[side] = kept;
        }
        game.empty = used;
        out_of_reach
    }

    fn hero_moves(&mut self, game: &Placing, ply: usize) -> Checked<CellSet> {
        require(game.stones[self.hero] > 0)?;
        // The theorem of Erdős and Selfridge.
        let potential: f64 = self.lacking(game, ATTACKER).iter().map(|cells| 0.5f64.powi(cells.len() as i32)).sum();
        if let Some(last) = self.lacking(game, self.hero).into_iter().find(|cells| cells.len() == 1) {
            return Ok(last);
        } else if self.hero == DEFENDER
            && game.stones[ATTACKER] != UNLIMITED
            && game.stones[DEFENDER] == UNLIMITED
            && potential < 1.0
        {
            return Ok(game.empty);
        }
        match self.advice.advise(game, self.one_sided, ply, self.job)? {
            Step::Moves(cells) if cells.len() == 1 && game.empty.contains(cells[0]) => {
                Ok(self.zone(game.play(cells[0], self.lines), ply + 1)? | cells[0])
            }
            _ => require(false).map(|()| CellSet::EMPTY),
        }
    }

    fn foe_moves(&mut self, game: &Placing, ply: usize) -> Checked<CellSet> {
        let foe_lines = self.lacking(game, game.mover);
        require(foe_lines.iter().all(|cells| cells.len() > 1))?;
        let mut zone = match self.advice.advise(game, self.one_sided, ply, self.job)? {
            Step::Pairs(pairs) => self.after_pairs(game.clone(), &pairs, ply)?,
            Step::Moves(order) => self.every_move(game, &order, ply)?,
        };
        // With the cells outside the zone, the foe must still be unable to complete a line at once.
        for cells in foe_lines {
            zone |= (cells - zone).iter().take(2usize.saturating_sub((cells & zone).len())).collect::<CellSet>();
        }
        Ok(zone)
    }

    /// The defender gets a cell of each pair. For every line that does not hold both, the attacker is given both.
    fn after_pairs(&mut self, mut game: Placing, pairs: &[[Cell; 2]], ply: usize) -> Checked<CellSet> {
        require(self.hero == DEFENDER && !pairs.is_empty())?;
        let before = game.empty;
        for &[a, b] in pairs {
            let pair = CellSet::from(a) | b;
            require((pair & game.empty).len() == 2 && game.stones[DEFENDER] > 0)?;
            game.live[ATTACKER].retain(|&line| !(pair - self.lines[usize::from(line)]).is_empty());
            game.live[DEFENDER].retain(|&line| (pair & self.lines[usize::from(line)]).is_empty());
            game.stones[DEFENDER] -= u8::from(game.stones[DEFENDER] != UNLIMITED);
            game.empty = game.empty - pair;
        }
        require(self.lacking(&game, ATTACKER).iter().all(|cells| !cells.is_empty()))?;
        Ok((before - game.empty) | self.zone(game, ply)?)
    }

    /// The answer to one move also answers every move outside its zone, and so do its images. A move is answered too
    /// if some answered cell is on all of its lines: the hero then uses that cell in its place.
    fn every_move(&mut self, game: &Placing, order: &[Cell], ply: usize) -> Checked<CellSet> {
        let lines = [self.lacking(game, ATTACKER), self.lacking(game, DEFENDER)];
        let keeps = |symmetry: &&Symmetry| {
            lines.iter().all(|lines| lines.iter().all(|&cells| lines.contains(&symmetry.cells(cells))))
        };
        let symmetries = &self.symmetries[..if ply <= SYMMETRIC_PLIES { self.symmetries.len() } else { 1 }];
        let symmetries: Vec<_> = symmetries.iter().filter(keeps).collect();
        let stand_ins = |cell: Cell, answered: CellSet| {
            lines.iter().flatten().filter(|cells| cells.contains(cell)).fold(answered, |common, &cells| common & cells)
        };
        let (mut zone, mut answered) = (CellSet::EMPTY, CellSet::EMPTY);
        for &cell in order {
            if game.empty.contains(cell) && stand_ins(cell, answered).is_empty() {
                let answer = self.zone(game.play(cell, self.lines), ply + 1)?;
                for answer in symmetries.iter().map(|symmetry| symmetry.cells(answer)) {
                    if !(game.empty - answer - answered).is_empty() {
                        (zone, answered) = (zone | answer, answered | (game.empty - answer));
                    }
                }
            }
        }
        for cell in game.empty - answered {
            let stand_ins = stand_ins(cell, answered);
            require(!stand_ins.is_empty())?;
            zone |= (stand_ins & zone).iter().chain(stand_ins).take(1).collect::<CellSet>();
        }
        Ok(zone)
    }
}
