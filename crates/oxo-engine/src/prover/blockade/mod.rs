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
use super::budget::Budget;
use super::field::{Field, Weights, set_of};
use super::lemma::{Lemma, Reason, Reference, Rejoinder};
use crate::cpu::Cpu;
use crate::word::Word;

/// So many replies are looked at for a pairing before any is searched, which makes proofs a hundred times smaller.
const REPLIES_WEIGHED: usize = 10;
/// A live line needs a pair however much it lacks, so in choosing a reply it counts for this besides its potential.
const LIVE_LINE: u32 = Weights::ONE / 16;
/// A lemma or a remembered state, with what it points to and the room that its collection takes to grow.
const ENTRY_BYTES: usize = 250;

/// A lemma, with what the search needs to know of it.
#[derive(Clone, Copy)]
struct Held<W> {
    lemma: Reference,
    zone: W,
    /// The most that the defender places.
    stones: usize,
}

#[derive(Clone, Copy)]
enum Answer<W, T = Held<W>> {
    Holds(T),
    /// The attacker seems to win, with these cells.
    Falls(W),
}

/// The lemmas, of which the last is about the empty board, and how many of the `most` stones that takes.
pub(super) fn prove<W: Word>(
    cpu: impl Cpu,
    field: &Field<W>,
    most: usize,
    budget: &mut Budget<'_>,
) -> Result<Option<(Vec<Lemma>, usize)>, ProofError> {
    let mut search = Search { cpu, field, lines: Lines::new(field), known: HashMap::new(), lemmas: Vec::new(), budget };
    let start = State { live: set_of(0..field.lines.len()), empty: field.all() };
    let Some(Answer::Holds(held)) = search.hold(start, most, true)? else { return Ok(None) };
    search.add(start.live, &[], &[held]);
    Ok(Some((search.lemmas, held.stones)))
}

struct Search<'a, 'b, C, W> {
    cpu: C,
    field: &'a Field<W>,
    lines: Lines<W>,
    known: HashMap<State<W>, Answer<W>>,
    lemmas: Vec<Lemma>,
    budget: &'a mut Budget<'b>,
}

impl<C: Cpu, W: Word> Search<'_, '_, C, W> {
    /// The attacker is to move, and the defender may place `most` stones. Unless `deep`, there is no answer where it
    /// would take a search.
    fn hold(&mut self, state: State<W>, most: usize, deep: bool) -> Result<Option<Answer<W>>, ProofError> {
        self.budget.step()?;
        if (self.known.len() + self.lemmas.len()) * ENTRY_BYTES > self.budget.bytes {
            return Err(ProofError::OutOfMemory);
        }
        let (mut pairs, mut parts) = (Vec::new(), Vec::new());
        let mut rest = match self.reduce(state, &mut pairs) {
            Ok(rest) => rest,
            Err(cells) => return Ok(Some(Answer::Falls(cells))),
        };
        if pairs.len() + self.lines.apart(rest) > most {
            return Ok(Some(Answer::Falls(state.empty)));
        }
        let mut left = most - pairs.len();
        while rest.live != W::ZERO {
            let part = self.lines.first_part(rest);
            rest.live = rest.live ^ part.live;
            let serves = |known: &&Answer<W>| !matches!(known, Answer::Holds(held) if held.stones > left);
            let answer = if let Some(&answer) = self.known.get(&part).filter(serves) {
                answer
            } else if let Some(pairs) = self.lines.pairing(self.cpu, part).filter(|pairs| pairs.len() <= left) {
                Answer::Holds(self.add(part.live, &pairs, &[]))
            } else if left == 0 {
                return Ok(Some(Answer::Falls(state.empty)));
            } else if deep {
                self.try_attacks(part, left)?
            } else {
                return Ok(None);
            };
            self.known.insert(part, answer);
            match answer {
                Answer::Holds(held) => {
                    left -= held.stones;
                    parts.push(held);
                }
                Answer::Falls(cells) => return Ok(Some(Answer::Falls(cells | set_of(pairs.concat())))),
            }
        }
        Ok(Some(Answer::Holds(match (&pairs[..], &parts[..]) {
            ([], &[whole]) => whole,
            _ => self.add(state.live, &pairs, &parts),
        })))
    }

    fn try_attacks(&mut self, state: State<W>, most: usize) -> Result<Answer<W>, ProofError> {
        let (weights, worth) = (self.lines.weights(state), self.lines.worth_playing(state));
        let symmetries: Vec<_> = (0..self.field.symmetries.len()).filter(|&g| self.is_symmetric(state, g)).collect();
        // The cells that some reply needs, and those that all of them do.
        let (mut zone, mut unanswered) = (W::ZERO, state.empty);
        let (mut replies, mut stones) = (Vec::new(), 0);
        while let Some(attack) = weights.heaviest(unanswered & worth) {
            let attacked = State { empty: state.empty ^ W::bit(attack), ..state };
            let (stone, held) = match self.try_replies(attacked, most)? {
                Answer::Holds(reply) => reply,
                Answer::Falls(cells) => return Ok(Answer::Falls(cells | W::bit(attack))),
            };
            stones = stones.max(held.stones + 1);
            for &g in &symmetries {
                let needed = self.field.image(g, held.zone | W::bit(stone));
                if unanswered & !needed != W::ZERO {
                    (zone, unanswered) = (zone | needed, unanswered & needed);
                    replies.push(Rejoinder { stone: self.field.cells[stone], then: held.lemma, symmetry: g as u8 });
                }
            }
        }
        // What is left has a better cell, which the defender uses in its place.
        for cell in unanswered.bits() {
            let betters = self.lines.betters(state, cell) & worth;
            if betters & zone == W::ZERO {
                zone = zone | W::bit(betters.lowest());
            }
        }
        Ok(Answer::Holds(self.push(state.live, zone, stones, Reason::Replies(replies.into()))))
    }

    /// The defender is to move.
    fn try_replies(&mut self, state: State<W>, most: usize) -> Result<Answer<W, (usize, Held<W>)>, ProofError> {
        let (mut open, mut used) = (self.lines.worth_playing(state), W::ZERO);
        for threat in state.live.bits().map(|line| self.lines.lacking(state, line)).filter(|cells| cells.count() == 1) {
            (open, used) = (open & threat, used | threat);
        }
        let replies = self.in_order(state, open);
        let glances = replies.iter().take(REPLIES_WEIGHED).map(|&cell| (cell, false));
        for (cell, deep) in glances.chain(replies.iter().map(|&cell| (cell, true))) {
            if open & W::bit(cell) != W::ZERO {
                match self.hold(self.lines.after_block(state, cell), most - 1, deep)? {
                    Some(Answer::Holds(held)) => return Ok(Answer::Holds((cell, held))),
                    Some(Answer::Falls(cells)) => (open, used) = (open & cells, used | cells | W::bit(cell)),
                    None => {}
                }
            }
        }
        Ok(Answer::Falls(used))
    }

    /// The replies by their weight, and the heaviest of them by what they leave.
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
        self.field.image(g, state.empty) == state.empty && lines().all(|line| is_live(self.field.image(g, line)))
    }

    fn add(&mut self, live: W, pairs: &[[usize; 2]], parts: &[Held<W>]) -> Held<W> {
        let zone = parts.iter().fold(set_of(pairs.iter().flatten().copied()), |zone: W, part| zone | part.zone);
        let stones = pairs.len() + parts.iter().map(|part| part.stones).sum::<usize>();
        let pairs = pairs.iter().map(|pair| pair.map(|cell| self.field.cells[cell])).collect();
        self.push(live, zone, stones, Reason::Parts { pairs, parts: parts.iter().map(|part| part.lemma).collect() })
    }

    fn push(&mut self, live: W, zone: W, stones: usize, reason: Reason) -> Held<W> {
        self.lemmas.push(Lemma { zone: self.field.unpack(zone), lines: live.widen(), reason });
        Held { lemma: self.lemmas.len() as Reference - 1, zone, stones }
    }
}
