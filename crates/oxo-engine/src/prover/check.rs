//! Checking a proof. This file knows the rules and nothing of the searches, and believes nothing that they say.

use std::collections::HashSet;

use oxo_rules::{Cell, CellSet, Move, Player, Position, Rules};

use super::ProofError;
use super::lemma::{Justification, Lemma};
use crate::Job;

/// What a checked lemma, or a reply with its lemma, lets the defender do.
struct Defence {
    zone: CellSet,
    /// A stone can be got into each of these.
    blocks: Vec<CellSet>,
    stones: usize,
}

impl Defence {
    fn stops(&self, line: CellSet) -> bool {
        self.blocks.iter().any(|&block| (block - line).is_empty())
    }
}

/// The most stones that the second player needs to block every line, if the lemmas show that they can.
pub(super) fn blockade(rules: Rules, lemmas: &[Lemma], job: &Job) -> Result<usize, ProofError> {
    let (all_lines, symmetries) = (rules.lines(), rules.symmetries());
    let lines_of = |lemma: &Lemma| -> Vec<CellSet> {
        all_lines
            .iter()
            .zip(0..u128::BITS)
            .filter(|&(_, bit)| lemma.lines >> bit & 1 == 1)
            .map(|(&line, _)| line)
            .collect()
    };
    let mut stones: Vec<usize> = Vec::new();
    let checked = |number: usize, stones: &[usize]| {
        let (&stones, lemma) = (stones.get(number)?, &lemmas[number]);
        let blocks = lines_of(lemma).into_iter().map(|line| line & lemma.zone).collect();
        Some(Defence { zone: lemma.zone, blocks, stones })
    };
    for lemma in lemmas {
        job.check()?;
        let needed = match &lemma.justification {
            Justification::Parts { pairs, parts } => {
                let pairs = pairs.iter().map(|&[a, b]| {
                    let zone = CellSet::from(a) | b;
                    (a != b).then(|| Defence { zone, blocks: vec![zone], stones: 1 })
                });
                let parts: Option<Vec<_>> =
                    pairs.chain(parts.iter().map(|&part| checked(part as usize, &stones))).collect();
                parts.and_then(|parts| together(lemma.zone, &lines_of(lemma), &parts))
            }
            Justification::Replies(replies) => {
                let replies = replies.iter().map(|reply| {
                    let (then, turn) =
                        (checked(reply.then as usize, &stones)?, symmetries.get(usize::from(reply.symmetry))?);
                    let blocks =
                        then.blocks.into_iter().chain([reply.stone.into()]).map(|block| turn.cells(block)).collect();
                    let zone = turn.cells(then.zone | reply.stone);
                    (!then.zone.contains(reply.stone)).then_some(Defence { zone, blocks, stones: then.stones + 1 })
                });
                replies.collect::<Option<Vec<_>>>().and_then(|replies| one_of(lemma.zone, &lines_of(lemma), &replies))
            }
        };
        stones.push(needed.ok_or(ProofError::Unsound)?);
    }
    let whole = checked(lemmas.len().wrapping_sub(1), &stones).ok_or(ProofError::Unsound)?;
    let sound = (whole.zone - rules.cells()).is_empty() && all_lines.iter().all(|&line| whole.stops(line));
    if sound { Ok(whole.stones) } else { Err(ProofError::Unsound) }
}

/// Defences in separate zones can all be kept up at once.
fn together(zone: CellSet, lines: &[CellSet], parts: &[Defence]) -> Option<usize> {
    parts.iter().try_fold(zone, |unused, part| (part.zone - unused).is_empty().then_some(unused - part.zone))?;
    let all_stopped = lines.iter().all(|&line| parts.iter().any(|part| part.stops(line)));
    all_stopped.then(|| parts.iter().map(|part| part.stones).sum())
}

/// Each reply stops every line, and one of them is left whatever the attacker takes. A reply that needs the cell that
/// was taken will still do, if it has no use for some other cell that is on every line through that one.
fn one_of(zone: CellSet, lines: &[CellSet], replies: &[Defence]) -> Option<usize> {
    let stops_all = |reply: &Defence| (reply.zone - zone).is_empty() && lines.iter().all(|&line| reply.stops(line));
    let spare = zone - replies.iter().fold(zone, |needed, reply| needed & reply.zone);
    let is_answered = |attack: Cell| {
        !lines.iter().filter(|line| line.contains(attack)).fold(spare, |spare, &line| spare & line).is_empty()
    };
    let sound = replies.iter().all(stops_all) && zone.iter().all(is_answered);
    replies.iter().map(|reply| reply.stones).max().filter(|_| sound)
}

/// Where the checker of a win gets the moves to try. Bad advice can only make the check fail.
pub(super) trait Advice {
    /// For X, a way to win in `moves`. For O, a way to keep X from that.
    fn advise(&mut self, position: &Position, moves: usize) -> Result<Option<Cell>, ProofError>;
}

/// Plays the advice against every answer: X wins in `moves` and no fewer. Returns how many positions that took.
pub(super) fn win(rules: Rules, moves: usize, advice: &mut dyn Advice, job: &Job) -> Result<usize, ProofError> {
    let mut checker = WinChecker { lines: rules.lines(), advice, job, settled: HashSet::new(), positions: 0 };
    let start = Position::new(rules);
    let sound = checker.wins(&start, moves)? && checker.cannot_win(&start, moves - 1)?;
    if sound { Ok(checker.positions) } else { Err(ProofError::Unsound) }
}

struct WinChecker<'a> {
    lines: Vec<CellSet>,
    advice: &'a mut dyn Advice,
    job: &'a Job,
    /// X's and O's stones, X's moves left, and whether they are enough.
    settled: HashSet<(CellSet, CellSet, usize, bool)>,
    positions: usize,
}

impl WinChecker<'_> {
    /// This bounds the memory. What is forgotten is checked again.
    const MOST_SETTLED: usize = 100_000;

    fn wins(&mut self, position: &Position, moves: usize) -> Result<bool, ProofError> {
        if moves == 0 || position.is_over() {
            return Ok(false);
        } else if self.fewest_lacking(position) == 1 {
            return Ok(position.successors().any(|(_, next)| next.winner() == Some(Player::X)));
        }
        self.once(position, moves, true, |checker| {
            let Some(next) = checker.follow(position, moves)?.filter(|next| !next.is_over()) else { return Ok(false) };
            next.successors().try_fold(true, |all, (_, after)| Ok(all && checker.wins(&after, moves - 1)?))
        })
    }

    fn cannot_win(&mut self, position: &Position, moves: usize) -> Result<bool, ProofError> {
        if position.winner() == Some(Player::O) || self.fewest_lacking(position) > moves {
            return Ok(true);
        }
        self.once(position, moves, false, |checker| {
            position.successors().try_fold(true, |all, (_, next)| {
                if !all || next.winner() == Some(Player::X) {
                    return Ok(false);
                } else if next.is_over() || checker.potential(&next, moves - 1) < 1.0 {
                    return Ok(true);
                }
                checker.follow(&next, moves - 1)?.map_or(Ok(false), |after| checker.cannot_win(&after, moves - 1))
            })
        })
    }

    /// How many stones X lacks for each line that O has not blocked.
    fn lacking(&self, position: &Position) -> impl Iterator<Item = usize> {
        let open = self.lines.iter().filter(|&&line| (line & position.stones(Player::O)).is_empty());
        open.map(|&line| (line - position.stones(Player::X)).len())
    }

    fn fewest_lacking(&self, position: &Position) -> usize {
        self.lacking(position).min().unwrap_or(usize::MAX)
    }

    /// By the theorem of Erdős and Selfridge, if this is under one with O to move, X makes no line in `moves`.
    fn potential(&self, position: &Position, moves: usize) -> f64 {
        self.lacking(position).filter(|&lacking| lacking <= moves).map(|lacking| 1.0 / f64::from(1 << lacking)).sum()
    }

    fn follow(&mut self, position: &Position, moves: usize) -> Result<Option<Position>, ProofError> {
        Ok(self.advice.advise(position, moves)?.and_then(|cell| position.play(Move::Place(cell)).ok()))
    }

    fn once(
        &mut self,
        position: &Position,
        moves: usize,
        enough: bool,
        check: impl FnOnce(&mut Self) -> Result<bool, ProofError>,
    ) -> Result<bool, ProofError> {
        self.job.check()?;
        let claim = (position.stones(Player::X), position.stones(Player::O), moves, enough);
        if !self.settled.contains(&claim) {
            if !check(self)? {
                return Ok(false);
            } else if self.settled.len() == WinChecker::MOST_SETTLED {
                self.settled.clear();
            }
            self.settled.insert(claim);
            self.positions += 1;
        }
        Ok(true)
    }
}
