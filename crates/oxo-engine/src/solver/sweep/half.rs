//! The ways to fill one half of the free cells.

use oxo_rules::{ByPlayer, Player};

use crate::cpu::Cpu;
use crate::solver::board::Board;
use crate::word::Word;

/// Each player's cells.
pub(in crate::solver) type Stones = ByPlayer<u32>;
/// Each player's number of stones.
pub(super) type Counts = ByPlayer<usize>;

/// A half's fillings with given counts. Filling number `class * symmetries + g` is that class's first member under
/// symmetry `g`; one that is its own image has several numbers.
#[derive(Default)]
pub(super) struct Fillings {
    pub(super) all: Vec<Stones>,
    pub(super) classes: usize,
    pub(super) empty_cells: usize,
    /// For each filling and each of its empty cells: the filling with that player's stone added.
    successors: ByPlayer<Vec<u32>>,
}

impl Fillings {
    #[inline(always)]
    pub(super) fn successors(&self, player: Player, filling: usize) -> &[u32] {
        &self.successors[player][filling * self.empty_cells..][..self.empty_cells]
    }
}

pub(super) struct Half {
    pub(super) cells: u32,
    /// A set of the half's cells, packed, read as digits in base three.
    ternary: Vec<u32>,
    /// Each filling's number, by its code in base three.
    numbers: Vec<u32>,
    by_counts: Vec<Fillings>,
}

impl Half {
    /// Splits `free` as evenly as the symmetries allow, each half being its own image; the larger comes first.
    pub(super) fn split(cpu: impl Cpu, board: &Board<u32>, free: u32, symmetries: usize) -> (Half, Half) {
        let orbit = |cell| board.images(u32::bit(cell))[..symmetries].iter().fold(0, |orbit, image| orbit | image);
        let mut orbits: Vec<u32> = free.bits().map(orbit).collect();
        orbits.sort_by_key(|orbit| std::cmp::Reverse((orbit.count(), *orbit)));
        orbits.dedup();
        let mut halves = [0u32; 2];
        for orbit in orbits {
            halves[1] |= orbit;
            if halves[1].count() > halves[0].count() {
                halves.reverse();
            }
        }
        let half = |cells| Half::new(cpu, board, cells, symmetries);
        rayon::join(|| half(halves[0]), || half(halves[1]).with_successors_by_symmetry(symmetries))
    }

    fn new(cpu: impl Cpu, board: &Board<u32>, cells: u32, symmetries: usize) -> Half {
        let size = cells.count();
        let mut half = Half {
            cells,
            ternary: (0..u32::bit(size)).map(|set| set.bits().map(|bit| 3u32.pow(bit as u32)).sum()).collect(),
            numbers: vec![u32::MAX; 3usize.pow(size as u32)],
            by_counts: std::iter::repeat_with(Fillings::default).take((size + 1) * (size + 1)).collect(),
        };
        cpu.run(
            #[inline(always)]
            || {
                half.number_fillings(cpu, board, symmetries);
                half.link_successors(cpu);
            },
        );
        half
    }

    #[inline(always)]
    fn number_fillings(&mut self, cpu: impl Cpu, board: &Board<u32>, symmetries: usize) {
        let size = self.cells.count();
        for x in 0..u32::bit(size) {
            let x = x.deposit(self.cells, cpu);
            for o in 0..u32::bit(size - x.count()) {
                let o = o.deposit(self.cells & !x, cpu);
                if self.numbers[self.code(cpu, Stones { x, o })] != u32::MAX {
                    continue;
                }
                let slot = x.count() * (size + 1) + o.count();
                self.by_counts[slot].classes += 1;
                self.by_counts[slot].empty_cells = size - (x | o).count();
                // Backwards, so that a filling with several numbers is known by its least.
                let images = board.images(x).into_iter().zip(board.images(o)).take(symmetries);
                let first = self.by_counts[slot].all.len();
                self.by_counts[slot].all.extend(images.map(|(x, o)| Stones { x, o }));
                for number in (first..first + symmetries).rev() {
                    let code = self.code(cpu, self.by_counts[slot].all[number]);
                    self.numbers[code] = number as u32;
                }
            }
        }
    }

    #[inline(always)]
    fn link_successors(&mut self, cpu: impl Cpu) {
        for slot in 0..self.by_counts.len() {
            let Fillings { all, empty_cells, .. } = &mut self.by_counts[slot];
            all.shrink_to_fit();
            let mut successors = ByPlayer::from_fn(|_| Vec::with_capacity(all.len() * *empty_cells));
            for &stones in &self.by_counts[slot].all {
                let code = self.code(cpu, stones);
                for cell in (!(stones.x | stones.o)).extract(self.cells, cpu).bits() {
                    let digit = self.ternary[1 << cell] as usize;
                    successors.x.push(self.numbers[code + digit]);
                    successors.o.push(self.numbers[code + 2 * digit]);
                }
            }
            self.by_counts[slot].successors = successors;
        }
    }

    /// Renumbers the successors `g * classes + class`, which is the order that a transposed band has.
    fn with_successors_by_symmetry(mut self, symmetries: usize) -> Half {
        let (size, symmetries) = (self.cells.count(), symmetries as u32);
        for slot in 0..self.by_counts.len() {
            for (player, step) in [(Player::X, size + 1), (Player::O, 1)] {
                let classes = self.by_counts.get(slot + step).map_or(0, |next| next.classes as u32);
                for number in &mut self.by_counts[slot].successors[player] {
                    *number = *number % symmetries * classes + *number / symmetries;
                }
            }
        }
        self
    }

    #[inline(always)]
    fn code(&self, cpu: impl Cpu, stones: Stones) -> usize {
        let digits = |set: u32| self.ternary[set.extract(self.cells, cpu) as usize] as usize;
        digits(stones.x) + 2 * digits(stones.o)
    }

    /// The number of the filling that `stones` give this half.
    #[inline(always)]
    pub(super) fn number(&self, cpu: impl Cpu, stones: Stones) -> usize {
        self.numbers[self.code(cpu, stones)] as usize
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> u64 {
        let words = |Fillings { all, successors, .. }: &Fillings| 2 * all.capacity() + 2 * successors.x.capacity();
        4 * (self.numbers.len() + self.by_counts.iter().map(words).sum::<usize>()) as u64
    }

    /// The fillings with these counts, if the half has room for them.
    pub(super) fn fillings(&self, counts: Counts) -> Option<&Fillings> {
        let size = self.cells.count();
        (counts.x + counts.o <= size).then(|| &self.by_counts[counts.x * (size + 1) + counts.o])
    }
}
