//! What a proof can claim, and when each argument applies. The searches find claims, and the [checker](super::check)
//! tests them.

use oxo_rules::{Cell, CellSet, Move, Movement, Phase, Player, Position, Symmetry};

use super::Argument;
use crate::{Bounds, Value, Verdict};

/// The side that has to make a line.
pub(super) const ATTACKER: usize = 0;
/// The side that only has to stop that, which a line of its own also does.
pub(super) const DEFENDER: usize = 1;
/// More stones than any board has cells.
pub(super) const UNLIMITED: u8 = u8::MAX;
/// Symmetry is used up to this many moves from the position.
pub(super) const SYMMETRIC_PLIES: usize = 6;

#[derive(Clone, Debug)]
pub(super) enum Claim {
    /// The game is over.
    Over(Value),
    /// The answer to a question about placing. If the mover succeeds, it is by `first`.
    Placing { question: Question, attacker_wins: bool, first: Option<Cell>, blockers: u8 },
    /// On an empty board, X could follow any winning strategy of O's a move sooner. So O has none.
    Stealing,
    /// In misère, the follower answers each move with its image. If that is the mover, they start with `first`.
    Mirror { symmetry: Symmetry, first: Option<Move> },
    /// In misère, `player` always has more moves than the opponent's stones and their own near-lines can take away.
    /// With `n` stones, at most `gaps[n]` cells would complete a line; where all are placed and can jump, two lines.
    /// Stones move within their `regions`.
    Counting { player: Player, regions: Vec<CellSet>, gaps: Vec<usize> },
    /// The verdicts of a winning move, or else of all the moves.
    Search(Vec<(Move, Verdict)>),
}

impl Claim {
    /// What it says of the player who is to move at `position`.
    pub(super) fn bounds(&self, position: &Position) -> Bounds {
        let (mover, stays_put) = (position.turn(), position.rules().movement() == Movement::None);
        let at_least = |player: Player, worst| Bounds { worst, best: Value::Win }.seen_by(player, mover);
        match *self {
            Claim::Over(value) => Bounds::exactly(value),
            Claim::Placing { question: Question { attacker, kind }, attacker_wins, .. } => {
                match (kind, attacker_wins) {
                    (Kind::Attack | Kind::Within(_), true) => at_least(attacker, Value::Win),
                    (Kind::Attack, false) if stays_put => at_least(!attacker, Value::Draw),
                    (Kind::Block, false) => at_least(!attacker, Value::Draw),
                    _ => Bounds::UNKNOWN,
                }
            }
            Claim::Stealing => at_least(mover, Value::Draw),
            Claim::Mirror { first, .. } => at_least(if first.is_some() { mover } else { !mover }, Value::Draw),
            Claim::Counting { player, .. } => at_least(player, Value::Draw),
            Claim::Search(ref moves) => {
                moves.iter().map(|(_, verdict)| verdict.value).max().map_or(Bounds::UNKNOWN, Bounds::exactly)
            }
        }
    }

    pub(super) fn argument(&self, position: &Position) -> Argument {
        match self {
            Claim::Over(_) => Argument::Over,
            Claim::Placing { attacker_wins: true, .. } => Argument::Attack,
            Claim::Placing { question, .. } if question.kind != Kind::Block => Argument::Defence,
            Claim::Placing { .. } if position.rules().movement() == Movement::None => Argument::Blockade,
            Claim::Placing { .. } => Argument::Fortress,
            Claim::Stealing => Argument::Stealing,
            Claim::Mirror { .. } => Argument::Mirror,
            Claim::Counting { .. } => Argument::Counting,
            Claim::Search(_) => Argument::Search,
        }
    }

    /// A move by which the mover gets what the claim promises them.
    pub(super) fn first_move(&self) -> Option<Move> {
        match self {
            Claim::Placing { first, .. } => first.map(Move::Place),
            Claim::Mirror { first, .. } => *first,
            Claim::Search(moves) => moves.iter().max_by_key(|(_, verdict)| verdict).map(|&(mv, _)| mv),
            _ => None,
        }
    }

    pub(super) fn blockers(&self) -> Option<usize> {
        match *self {
            Claim::Placing { question, blockers, .. } if question.kind == Kind::Block => Some(blockers.into()),
            _ => None,
        }
    }
}

/// The exact distance of a win, if the claims give it.
pub(super) fn plies(claims: &[Claim], position: &Position) -> Option<u32> {
    let within = |claim: &Claim, wins: bool| match *claim {
        Claim::Placing { question: Question { attacker, kind: Kind::Within(moves) }, attacker_wins, .. } => {
            (attacker_wins == wins).then_some((attacker, u32::from(moves)))
        }
        _ => None,
    };
    claims.iter().find_map(|claim| match claim {
        Claim::Over(value) => (*value != Value::Draw).then_some(0),
        Claim::Search(moves) => moves.iter().map(|&(_, verdict)| verdict).max()?.plies,
        _ => {
            let (attacker, moves) = within(claim, true)?;
            let no_sooner =
                moves == 1 || claims.iter().any(|other| within(other, false) == Some((attacker, moves - 1)));
            no_sooner.then_some(2 * moves - u32::from(attacker == position.turn()))
        }
    })
}

/// Whether `attacker` can force a line while placing stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Question {
    pub(super) attacker: Player,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// As the game is, with every stone in hand.
    Attack,
    /// With at most so many moves.
    Within(u8),
    /// With any number of stones, against a defender whose lines do not count. Where stones jump, the defender has to
    /// keep one back: the blockers then never move, and that one jumps about for ever.
    Block,
}

/// A position of the game in which two sides only place stones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Placing {
    pub(super) empty: CellSet,
    /// By side: its live lines, as numbered by [`Rules::lines`](oxo_rules::Rules::lines). Each lacks its `empty` cells.
    pub(super) live: [Vec<u16>; 2],
    /// By side: how many more stones it may place.
    pub(super) stones: [u8; 2],
    pub(super) mover: usize,
}

impl Question {
    /// The placing game that answers this about a position that is not over, if the rules allow it.
    pub(super) fn game(self, position: &Position, lines: &[CellSet]) -> Option<Placing> {
        let (rules, attacker) = (position.rules(), self.attacker);
        let (empty, mover) = (position.empty_cells() - rules.closed(), usize::from(position.turn() != attacker));
        let live = |player: Player, with_closed: bool| {
            let usable = empty | position.stones(player) | if with_closed { rules.closed() } else { CellSet::EMPTY };
            let usable = usable - position.stones(!player);
            (0..lines.len() as u16).filter(|&line| (lines[usize::from(line)] - usable).is_empty()).collect::<Vec<_>>()
        };
        let attack = |most: usize| {
            let stones = if most >= empty.len().div_ceil(2) { UNLIMITED } else { most as u8 };
            ([live(attacker, false), live(!attacker, false)], [stones, UNLIMITED])
        };
        let (live, stones) = match self.kind {
            _ if rules.misere() || position.phase() == Phase::Moving => return None,
            Kind::Attack => attack(position.in_hand(attacker)),
            Kind::Within(most) if usize::from(most) <= position.in_hand(attacker) => attack(most.into()),
            Kind::Block if rules.movement() == Movement::None => ([live(attacker, false), Vec::new()], [UNLIMITED; 2]),
            // The attacker can move to a closed point, so it counts as theirs.
            Kind::Block if jumps_freely(position) => {
                ([live(attacker, true), Vec::new()], [UNLIMITED, position.in_hand(!attacker).checked_sub(1)? as u8])
            }
            _ => return None,
        };
        let is_complete = |&line: &u16| (lines[usize::from(line)] & empty).is_empty();
        (!live[ATTACKER].iter().any(is_complete)).then_some(Placing { empty, live, stones, mover })
    }
}

impl Placing {
    /// The position after the mover's stone.
    pub(super) fn play(&self, cell: Cell, lines: &[CellSet]) -> Placing {
        let mut next = Placing { empty: self.empty - cell, mover: 1 - self.mover, ..self.clone() };
        next.live[next.mover].retain(|&line| !lines[usize::from(line)].contains(cell));
        next.stones[self.mover] -= u8::from(self.stones[self.mover] != UNLIMITED);
        next
    }
}

/// Whether any stone can move to any empty cell.
pub(super) fn jumps_freely(position: &Position) -> bool {
    let rules = position.rules();
    !rules.oldest() && rules.cells().iter().all(|from| rules.reach(from) == rules.cells() - from)
}

/// Whether the first stone is kept from a cell that later ones may have, which the placing game knows nothing of.
pub(super) fn is_opening_restricted(position: &Position) -> bool {
    position.placements() != position.empty_cells() - position.rules().closed()
}

/// Stealing needs a spare stone to do no harm, and so stones that stay put and do not run out.
pub(super) fn can_steal(position: &Position) -> bool {
    let rules = position.rules();
    let fills_board = rules.placements() == (rules.cells() - rules.closed()).len();
    let plain = !rules.misere() && rules.movement() == Movement::None;
    plain && fills_board && position.placed() == 0 && !is_opening_restricted(position)
}
