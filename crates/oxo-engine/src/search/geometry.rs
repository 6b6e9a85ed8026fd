//! The rules' lines and moves in the forms that the search reads, worked out once for each set of rules.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use oxo_rules::{Cell, CellSet, Rules};

use super::evaluator::Axes;

/// How many sets of rules are remembered.
const KEPT: usize = 8;

pub(super) struct Geometry {
    rules: Rules,
    pub(super) lines: Vec<CellSet>,
    /// How many words have a bit for each line.
    pub(super) words: usize,
    through: Vec<u64>,
    sources: [CellSet; Cell::COUNT],
    axes: OnceLock<Axes>,
}

impl Geometry {
    pub(super) fn of(rules: Rules) -> Arc<Geometry> {
        static RECENT: Mutex<Vec<Arc<Geometry>>> = Mutex::new(Vec::new());
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = recent.iter().position(|geometry| geometry.rules == rules);
        let geometry = known.map_or_else(|| Arc::new(Geometry::new(rules)), |place| recent.remove(place));
        recent.insert(0, Arc::clone(&geometry));
        recent.truncate(KEPT);
        geometry
    }

    fn new(rules: Rules) -> Geometry {
        let lines = rules.lines();
        let words = lines.len().div_ceil(64);
        let mut through = vec![0; Cell::COUNT * words];
        for (index, line) in lines.iter().enumerate() {
            line.iter().for_each(|cell| through[cell.index() * words + index / 64] |= 1 << (index % 64));
        }
        let mut sources = [CellSet::EMPTY; Cell::COUNT];
        for from in rules.cells() {
            rules.reach(from).iter().for_each(|to| sources[to.index()] |= from);
        }
        Geometry { rules, lines, words, through, sources, axes: OnceLock::new() }
    }

    /// A bit for each line that passes through `cell`.
    #[inline]
    pub(super) fn through(&self, cell: Cell) -> &[u64] {
        &self.through[cell.index() * self.words..][..self.words]
    }

    /// The cells from which a stone can move to `cell`.
    #[inline]
    pub(super) fn sources(&self, cell: Cell) -> CellSet {
        self.sources[cell.index()]
    }

    pub(super) fn axes(&self) -> &Axes {
        self.axes.get_or_init(|| Axes::new(self.rules.cells(), &self.lines))
    }
}
