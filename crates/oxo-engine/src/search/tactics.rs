//! Threats that can be read off the board. All of it is exact, so proofs may rest on it.

use oxo_rules::{Cell, CellSet, Move, Movement, Player};

use super::board::{Board, NEAR};

/// What the threats on the board mean for the mover, in a game that is not over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tactic {
    /// The mover can win in this many plies.
    Wins(u32),
    /// Any move that does not go to one of these cells loses in two plies.
    Block(CellSet),
    /// Any move that does not go to one of these cells loses in four plies.
    Parry(CellSet),
    /// Nothing is forced.
    Free,
}

impl Board {
    /// The most urgent tactic that plays out within `plies`.
    #[inline]
    pub(super) fn tactic(&self, plies: u32) -> Tactic {
        let (position, mover) = (self.position(), self.position().turn());
        if position.rules().misere() || plies == 0 {
            return Tactic::Free;
        }
        if !self.winning_cells(mover).is_empty() {
            return Tactic::Wins(1);
        }
        let threats = self.winning_cells(!mover);
        if plies >= 2 && !threats.is_empty() {
            return Tactic::Block(threats.single().map_or(CellSet::EMPTY, CellSet::from));
        }
        if plies >= 3 && !(self.forks(mover) & position.placements()).is_empty() {
            return Tactic::Wins(3);
        }
        let forks = if plies >= 4 { self.forks(!mover) } else { CellSet::EMPTY };
        if forks.is_empty() {
            return Tactic::Free;
        }
        let stops_all = forks.iter().fold(position.empty_cells(), |cells, fork| {
            let threats = self.threats_from(!mover, fork);
            cells & if threats.len() == 2 { threats | fork } else { fork.into() }
        });
        Tactic::Parry(stops_all | self.gaps(mover, 2))
    }

    /// The cells where `player`, on their next turn, could complete a line.
    #[inline]
    pub(super) fn winning_cells(&self, player: Player) -> CellSet {
        let (position, rules) = (self.position(), self.position().rules());
        let gaps = self.gaps(player, 1);
        if gaps.is_empty() || position.in_hand(player) > 0 {
            return gaps;
        }
        let stones = position.stones(player);
        self.lines_needing(player, 1)
            .filter_map(|line| {
                let gap = (line - stones).first()?;
                (stones - line).iter().any(|spare| rules.reach(spare).contains(gap)).then_some(gap)
            })
            .collect()
    }

    /// The cells where a stone from `player`'s hand would threaten to win with another in two places.
    #[inline]
    fn forks(&self, player: Player) -> CellSet {
        let stones = self.position().stones(player);
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for line in self.lines_needing(player, 2) {
            twice |= once & (line - stones);
            once |= line - stones;
        }
        if twice.is_empty() || self.position().in_hand(player) < 2 {
            return CellSet::EMPTY;
        }
        twice.iter().filter(|&cell| self.threats_from(player, cell).len() >= 2).collect()
    }

    /// The cells that a stone of `player`'s on the empty `cell` would newly threaten.
    fn threats_from(&self, player: Player, cell: Cell) -> CellSet {
        self.threats_through(player, cell) - cell
    }

    /// The gaps of the lines through `cell` where `player` lacks two stones.
    pub(super) fn threats_through(&self, player: Player, cell: Cell) -> CellSet {
        let lines = self.lines_needing(player, 2).filter(|line| line.contains(cell));
        lines.fold(CellSet::EMPTY, |all, line| all | line) - self.position().stones(player)
    }

    /// Whether `player` is too far from every line to win within `plies`, whatever is played.
    #[inline]
    pub(super) fn out_of_reach(&self, player: Player, plies: u32) -> bool {
        let (position, rules) = (self.position(), self.position().rules());
        let maker = if rules.misere() { !player } else { player };
        let turns = (plies as usize + usize::from(position.turn() == maker)) / 2;
        let placing_throughout = position.placed() + (plies as usize) < rules.placements();
        // A stone that moves may unspoil a line, and one that slides may be blocked in.
        let lines_tell = match rules.movement() {
            Movement::None => true,
            Movement::Jump => placing_throughout || plies == 1,
            _ => placing_throughout,
        };
        lines_tell && turns <= NEAR && (1..=turns).all(|need| self.lines_needing(maker, need).next().is_none())
    }

    /// The legal moves that go to one of `cells`, each with a guess at its merit.
    pub(super) fn list_moves(&self, cells: CellSet, moves: &mut Vec<(i32, Move)>) {
        let position = self.position();
        let sign = if position.rules().misere() { -1 } else { 1 };
        if position.in_hand(position.turn()) > 0 {
            let cells = (position.placements() & cells).iter();
            return moves.extend(cells.map(|cell| (sign * self.appeal(cell), Move::Place(cell))));
        }
        let mut appeals = [None; Cell::COUNT];
        for from in position.stones(position.turn()) {
            let targets = position.destinations(from) & cells;
            let usefulness = if targets.is_empty() { 0 } else { self.usefulness(from) };
            moves.extend(targets.iter().map(|to| {
                let appeal = *appeals[to.index()].get_or_insert_with(|| self.appeal(to));
                (sign * (appeal - usefulness), Move::Shift { from, to })
            }));
        }
    }
}
