//! How many *gaps* a number of stones can have: cells that would complete a line.

use std::collections::HashSet;

use oxo_rules::{CellSet, Rules, Symmetry};

use crate::budget::{Budget, Stop};

/// Cells, of which any one of `gaps` is a gap once all the others have stones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape {
    cells: CellSet,
    gaps: CellSet,
}

/// Shapes, with those that are images of each other together.
pub(super) struct Shapes {
    shapes: Vec<Shape>,
    /// Where each such class starts.
    classes: Vec<usize>,
}

/// A bound that takes no search: each gap needs nearly a line of stones, and each stone is on only so many lines.
pub(super) fn rough_bound(rules: Rules, lines: &[CellSet], stones: usize) -> usize {
    let through = |cell| lines.iter().filter(|line| line.contains(cell)).count();
    let needed = lines.iter().map(|line| line.len() - 1).min().unwrap_or(1);
    stones * rules.cells().iter().map(through).max().unwrap_or(0) / needed
}

impl Shapes {
    pub(super) fn of_lines(lines: &[CellSet], symmetries: &[Symmetry]) -> Shapes {
        Shapes::new(lines.iter().map(|&line| Shape { cells: line, gaps: line }), symmetries)
    }

    /// For the gaps that complete two lines at once. A stone can jump to any other gap from the one line there.
    pub(super) fn of_crossings(lines: &[CellSet], symmetries: &[Symmetry]) -> Shapes {
        let pairs = (0..lines.len()).flat_map(|at| lines[..at].iter().map(move |&other| (lines[at], other)));
        let shapes = pairs.map(|(a, b)| Shape { cells: a | b, gaps: a & b });
        Shapes::new(shapes.filter(|shape| !shape.gaps.is_empty()), symmetries)
    }

    fn new(all: impl Iterator<Item = Shape>, symmetries: &[Symmetry]) -> Shapes {
        let (mut shapes, mut classes, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for shape in all {
            classes.extend((!seen.contains(&shape)).then_some(shapes.len()));
            let image =
                |symmetry: &Symmetry| Shape { cells: symmetry.cells(shape.cells), gaps: symmetry.cells(shape.gaps) };
            shapes.extend(symmetries.iter().map(image).filter(|&image| seen.insert(image)));
        }
        Shapes { shapes, classes }
    }

    /// The most gaps that so many stones can have. It tries every union of shapes, each less a gap.
    pub(super) fn most_gaps(&self, stones: usize, budget: &mut Budget) -> Result<usize, Stop> {
        let start = Shape { cells: CellSet::EMPTY, gaps: CellSet::EMPTY };
        self.classes
            .iter()
            .try_fold(0, |most, &first| Ok(most.max(extend(start, &self.shapes[first..], 1, stones, budget)?)))
    }
}

/// The most gaps from adding one of the first `choices` shapes to `union`, and then any later ones.
fn extend(union: Shape, shapes: &[Shape], choices: usize, stones: usize, budget: &mut Budget) -> Result<usize, Stop> {
    budget.spend(1)?;
    let mut most = union.gaps.len();
    for (at, shape) in shapes.iter().enumerate().take(choices) {
        let cells = union.cells | shape.cells;
        if (shape.cells & union.gaps).is_empty() && cells.len() <= stones + union.gaps.len() + 1 {
            for gap in shape.gaps - union.cells {
                let next = Shape { cells, gaps: union.gaps | gap };
                most = most.max(extend(next, &shapes[at + 1..], usize::MAX, stones, budget)?);
            }
        }
    }
    Ok(most)
}
