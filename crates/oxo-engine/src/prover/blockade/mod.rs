//! Proving that the second player can block every line, even if their own lines count for nothing.
//!
//! This is a depth-first AND/OR search whose leaves are [`pairing`]s. Each success names the *zone* of cells that it
//! uses, and answers every attack outside that zone as well, so only attacks within all zones so far are tried. A
//! failure likewise names the cells that the attacker used, and only replies among them are tried. Nothing rests on a
//! failure being right.

mod pairing;
mod state;

use std::cmp::Reverse;
use std::collections::HashMap;

use self::state::{Lines, State};
use super::ProofError;
use super::budget::ProofBudget;
use super::lemma::{DefenderReply, Justification, Lemma, LemmaId};
use super::packed_board::{PackedBoard, Weights, set_of};
use crate::cpu::Cpu;
use crate::word::Word;

/// This many replies are tried for a pairing before any is searched, which makes proofs a hundred times smaller.
const REPLIES_WEIGHED: usize = 10;
/// When replies are ordered, each unblocked line adds this to its potential, since it needs a pair however long it is.
const LIVE_LINE: u32 = Weights::ONE / 16;
/// The bytes of a lemma or a remembered state, with its heap data and the spare capacity of its collection.
const ENTRY_BYTES: usize = 250;

/// A lemma, with what the search needs to know of it.
#[derive(Clone, Copy)]
struct ProvenLemma<W> {
    lemma: LemmaId,
    zone: W,
    /// The most that the defender places.
    stones: usize,
}

#[derive(Clone, Copy)]
enum Blocking<W, T = ProvenLemma<W>> {
    Holds(T),
    /// The attacker seems to win, with these cells.
    Fails(W),
}

/// The lemmas, of which the last is about the empty board, and how many of the `most` stones that takes.
pub(super) fn prove<W: Word>(
    cpu: impl Cpu,
    board: &PackedBoard<W>,
    most: usize,
    budget: &mut ProofBudget<'_>,
) -> Result<Option<(Vec<Lemma>, usize)>, ProofError> {
    let mut search = Search { cpu, board, lines: Lines::new(board), known: HashMap::new(), lemmas: Vec::new(), budget };
    let start = State { live: set_of(0..board.lines.len()), empty: board.all() };
    let Some(Blocking::Holds(held)) = search.hold(start, most, true)? else { return Ok(None) };
    search.add(start.live, &[], &[held]);
    Ok(Some((search.lemmas, held.stones)))
}

struct Search<'a, 'b, C, W> {
    cpu: C,
    board: &'a PackedBoard<W>,
    lines: Lines<W>,
    known: HashMap<State<W>, Blocking<W>>,
    lemmas: Vec<Lemma>,
    budget: &'a mut ProofBudget<'b>,
}

impl<C: Cpu, W: Word> Search<'_, '_, C, W> {
    /// The attacker is to move, and the defender may place `most` stones. Unless `deep`, there is no answer where it
    /// would take a search.
    fn hold(&mut self, state: State<W>, most: usize, deep: bool) -> Result<Option<Blocking<W>>, ProofError> {
        self.budget.step()?;
        if (self.known.len() + self.lemmas.len()) * ENTRY_BYTES > self.budget.bytes {
            return Err(ProofError::OutOfMemory);
        }
        let (mut pairs, mut parts) = (Vec::new(), Vec::new());
        let mut rest = match self.reduce(state, &mut pairs) {
            Ok(rest) => rest,
            Err(cells) => return Ok(Some(Blocking::Fails(cells))),
        };
        if pairs.len() + self.lines.apart(rest) > most {
            return Ok(Some(Blocking::Fails(state.empty)));
        }
        let mut left = most - pairs.len();
        while rest.live != W::ZERO {
            let part = self.lines.first_part(rest);
            rest.live = rest.live ^ part.live;
            let serves = |known: &&Blocking<W>| !matches!(known, Blocking::Holds(held) if held.stones > left);
            let answer = if let Some(&answer) = self.known.get(&part).filter(serves) {
                answer
            } else if let Some(pairs) = self.lines.pairing(self.cpu, part).filter(|pairs| pairs.len() <= left) {
                Blocking::Holds(self.add(part.live, &pairs, &[]))
            } else if left == 0 {
                return Ok(Some(Blocking::Fails(state.empty)));
            } else if deep {
                self.try_attacks(part, left)?
            } else {
                return Ok(None);
            };
            self.known.insert(part, answer);
            match answer {
                Blocking::Holds(held) => {
                    left -= held.stones;
                    parts.push(held);
                }
                Blocking::Fails(cells) => return Ok(Some(Blocking::Fails(cells | set_of(pairs.concat())))),
            }
        }
        Ok(Some(Blocking::Holds(match (&pairs[..], &parts[..]) {
            ([], &[whole]) => whole,
            _ => self.add(state.live, &pairs, &parts),
        })))
    }

    fn try_attacks(&mut self, state: State<W>, most: usize) -> Result<Blocking<W>, ProofError> {
        let (weights, worth) = (self.lines.weights(state), self.lines.worth_playing(state));
        let symmetries: Vec<_> = (0..self.board.symmetries.len()).filter(|&g| self.is_symmetric(state, g)).collect();
        // The cells that some reply needs, and those that all of them do.
        let (mut zone, mut unanswered) = (W::ZERO, state.empty);
        let (mut replies, mut stones) = (Vec::new(), 0);
        while let Some(attack) = weights.heaviest(unanswered & worth) {
            let attacked = State { empty: state.empty ^ W::bit(attack), ..state };
            let (stone, held) = match self.try_replies(attacked, most)? {
                Blocking::Holds(reply) => reply,
                Blocking::Fails(cells) => return Ok(Blocking::Fails(cells | W::bit(attack))),
            };
            stones = stones.max(held.stones + 1);
            for &g in &symmetries {
                let needed = self.board.image(g, held.zone | W::bit(stone));
                if unanswered & !needed != W::ZERO {
                    (zone, unanswered) = (zone | needed, unanswered & needed);
                    replies.push(DefenderReply { stone: self.board.cells[stone], then: held.lemma, symmetry: g as u8 });
                }
            }
        }
        // Each cell that is left is dominated by another, which the defender uses in its place.
        for cell in unanswered.bits() {
            let dominators = self.lines.dominators(state, cell) & worth;
            if dominators & zone == W::ZERO {
                zone = zone | W::bit(dominators.lowest());
            }
        }
        Ok(Blocking::Holds(self.push(state.live, zone, stones, Justification::Replies(replies.into()))))
    }

    /// The defender is to move.
    fn try_replies(
        &mut self,
        state: State<W>,
        most: usize,
    ) -> Result<Blocking<W, (usize, ProvenLemma<W>)>, ProofError> {
        let (mut open, mut used) = (self.lines.worth_playing(state), W::ZERO);
        for threat in state.live.bits().map(|line| self.lines.lacking(state, line)).filter(|cells| cells.count() == 1) {
            (open, used) = (open & threat, used | threat);
        }
        let replies = self.in_order(state, open);
        let pairing_tries = replies.iter().take(REPLIES_WEIGHED).map(|&cell| (cell, false));
        for (cell, deep) in pairing_tries.chain(replies.iter().map(|&cell| (cell, true))) {
            if open & W::bit(cell) != W::ZERO {
                match self.hold(self.lines.after_block(state, cell), most - 1, deep)? {
                    Some(Blocking::Holds(held)) => return Ok(Blocking::Holds((cell, held))),
                    Some(Blocking::Fails(cells)) => (open, used) = (open & cells, used | cells | W::bit(cell)),
                    None => {}
                }
            }
        }
        Ok(Blocking::Fails(used))
    }

    /// The replies, heaviest first. The first few are then ordered by the potential that is left after them.
    fn in_order(&self, state: State<W>, replies: W) -> Vec<usize> {
        let weights = self.lines.weights(state);
        let mut replies: Vec<_> = replies.bits().collect();
        replies.sort_by_key(|&cell| Reverse(weights.of(cell)));
        let weighed = REPLIES_WEIGHED.min(replies.len());
        replies[..weighed].sort_by_cached_key(|&cell| {
            let left = self.reduce(self.lines.after_block(state, cell), &mut Vec::new());
            left.map_or(u32::MAX, |left| self.lines.weights(left).potential + LIVE_LINE * left.live.count() as u32)
        });
        replies
    }

    fn reduce(&self, state: State<W>, pairs: &mut Vec<[usize; 2]>) -> Result<State<W>, W> {
        self.cpu.run(
            #[inline(always)]
            || self.lines.reduce(state, pairs),
        )
    }

    fn is_symmetric(&self, state: State<W>, g: usize) -> bool {
        let lines = || state.live.bits().map(|line| self.lines.lacking(state, line));
        let is_live = |cells| lines().any(|line| line == cells);
        self.board.image(g, state.empty) == state.empty && lines().all(|line| is_live(self.board.image(g, line)))
    }

    fn add(&mut self, live: W, pairs: &[[usize; 2]], parts: &[ProvenLemma<W>]) -> ProvenLemma<W> {
        let zone = parts.iter().fold(set_of(pairs.iter().flatten().copied()), |zone: W, part| zone | part.zone);
        let stones = pairs.len() + parts.iter().map(|part| part.stones).sum::<usize>();
        let pairs = pairs.iter().map(|pair| pair.map(|cell| self.board.cells[cell])).collect();
        self.push(
            live,
            zone,
            stones,
            Justification::Parts { pairs, parts: parts.iter().map(|part| part.lemma).collect() },
        )
    }

    fn push(&mut self, live: W, zone: W, stones: usize, justification: Justification) -> ProvenLemma<W> {
        self.lemmas.push(Lemma { zone: self.board.unpack(zone), lines: live.widen(), justification });
        ProvenLemma { lemma: self.lemmas.len() as LemmaId - 1, zone, stones }
    }
}
