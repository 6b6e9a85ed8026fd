//! A proof that a defender can block every line, as a list of lemmas, each resting on earlier ones.

use oxo_rules::{Cell, CellSet};

/// A lemma's place in the list.
pub(super) type LemmaId = u32;

/// "If the cells of `zone` are empty and the attacker is to move, the defender can get a stone into each of `lines` by
/// playing in the zone alone." It holds whatever is on the other cells.
#[derive(Clone, Debug)]
pub(super) struct Lemma {
    pub(super) zone: CellSet,
    /// A bit for each of [`Rules::lines`](oxo_rules::Rules::lines).
    pub(super) lines: u128,
    pub(super) justification: Justification,
}

#[derive(Clone, Debug)]
pub(super) enum Justification {
    /// The zone falls into pairs of cells and other lemmas' zones. The defender answers where the attacker plays.
    Parts { pairs: Box<[[Cell; 2]]>, parts: Box<[LemmaId]> },
    /// Whatever the attacker plays, one of these has no need of that cell.
    Replies(Box<[DefenderReply]>),
}

/// A stone and the lemma that applies after it, both mapped by one of
/// [`Rules::symmetries`](oxo_rules::Rules::symmetries).
#[derive(Clone, Copy, Debug)]
pub(super) struct DefenderReply {
    pub(super) stone: Cell,
    pub(super) then: LemmaId,
    pub(super) symmetry: u8,
}
