//! Which moves win or hold, in a form that is short to say.

use oxo_rules::{Cell, CellSet, Move, Position};

use crate::Value;

/// Up to this many moves are named one by one.
const FEW: usize = 4;
/// Fewer moves than this are quicker to name than to describe.
const LEAST_IN_A_PATTERN: usize = 3;

/// A description that fits some of the legal moves, and none of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind", content = "cell", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// Placing on a corner.
    Corners,
    /// Placing on the border, but not on a corner.
    Edges,
    /// Placing next to this stone, in its row or its column.
    Beside(Cell),
    /// Placing diagonally next to this stone.
    DiagonalTo(Cell),
    /// Placing next to this stone in any direction.
    Around(Cell),
    /// Moving this stone.
    From(Cell),
    /// Moving a stone to this cell.
    To(Cell),
}

/// The moves of a position that are worth at least some value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct GoodMoves {
    /// That value: a win or a draw.
    pub value: Value,
    /// How many they are.
    pub count: usize,
    /// How many moves are legal.
    pub legal: usize,
    /// What they have in common, if that is simple.
    pub pattern: Option<Pattern>,
    #[serde(rename = "moves", serialize_with = "write_named")]
    named: [Option<Move>; FEW],
    #[serde(serialize_with = "write_named")]
    exceptions: [Option<Move>; FEW],
}

fn write_named<S: serde::Serializer>(named: &[Option<Move>; FEW], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(named.iter().flatten())
}

impl GoodMoves {
    /// Those of `values`, which has every legal move, that are worth `value` or more. Any move is worth a loss, so that
    /// gives `None`.
    pub(super) fn new(position: &Position, values: &[(Move, Value)], value: Value) -> Option<GoodMoves> {
        let (good, bad): (Vec<_>, Vec<_>) = values.iter().copied().partition(|&(_, own)| own >= value);
        let if_few = |moves: &[(Move, Value)]| {
            std::array::from_fn(|index| moves.get(index).filter(|_| moves.len() <= FEW).map(|&(mv, _)| mv))
        };
        let fits = |pattern: &Pattern| values.iter().all(|&(mv, own)| pattern.includes(position, mv) == (own >= value));
        let worth_describing = (LEAST_IN_A_PATTERN..values.len()).contains(&good.len());
        (value != Value::Loss).then(|| GoodMoves {
            value,
            count: good.len(),
            legal: values.len(),
            pattern: patterns(position).filter(|_| worth_describing).find(fits),
            named: if_few(&good),
            exceptions: if_few(&bad),
        })
    }

    /// All of them if they are few, and otherwise none.
    pub fn named(&self) -> impl Iterator<Item = Move> + use<> {
        self.named.into_iter().flatten()
    }

    /// All the other legal moves if they are few, and otherwise none.
    pub fn exceptions(&self) -> impl Iterator<Item = Move> + use<> {
        self.exceptions.into_iter().flatten()
    }
}

fn patterns(position: &Position) -> impl Iterator<Item = Pattern> {
    let (rules, empty) = (position.rules(), position.empty_cells());
    let stones: CellSet = rules.cells() - empty;
    let near = stones.iter().flat_map(|cell| [Pattern::Beside(cell), Pattern::DiagonalTo(cell), Pattern::Around(cell)]);
    // A drawn board's points need not lie as their names suggest.
    let placing = [Pattern::Corners, Pattern::Edges].into_iter().chain(near).filter(move |_| !rules.is_drawn());
    placing.chain(stones.iter().map(Pattern::From)).chain(empty.iter().map(Pattern::To))
}

impl Pattern {
    fn includes(self, position: &Position, mv: Move) -> bool {
        let (rules, to) = (position.rules(), mv.to());
        let borders = [[0, rules.width() - 1].contains(&to.column()), [0, rules.height() - 1].contains(&to.row())];
        let apart = |cell: Cell| (cell.column().abs_diff(to.column()), cell.row().abs_diff(to.row()));
        match (self, mv.from()) {
            (Pattern::Corners, None) => borders == [true, true],
            (Pattern::Edges, None) => borders[0] != borders[1],
            (Pattern::Beside(cell), None) => matches!(apart(cell), (0, 1) | (1, 0)),
            (Pattern::DiagonalTo(cell), None) => apart(cell) == (1, 1),
            (Pattern::Around(cell), None) => matches!(apart(cell), (0 | 1, 0 | 1)),
            (Pattern::From(cell), Some(from)) => from == cell,
            (Pattern::To(cell), Some(_)) => to == cell,
            _ => false,
        }
    }
}
