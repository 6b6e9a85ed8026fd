//! A position in a game, with its key and its line counts, for playing moves and taking them back.

use oxo_rules::{Cell, CellSet, Game, Move, Movement, Phase, Player, Position};

use super::geometry::Geometry;
use super::key::{Key, key_change, key_of};
use super::line_counts::{LineCounts, union};

pub(super) struct Board<'a> {
    position: Position,
    key: Key,
    pub(super) counts: LineCounts<'a>,
    /// The positions that the game has seen twice, sorted by key. Arriving at one is a finished draw.
    drawn: Vec<(Key, Position)>,
}

/// The positions that would end `game` by repetition, sorted by key.
pub(super) fn drawn_in(game: &Game) -> Vec<(Key, Position)> {
    let repeated = game.positions().iter().filter(|position| game.would_draw(position));
    let mut drawn: Vec<_> = repeated.map(|position| (key_of(position), *position)).collect();
    drawn.sort_by_key(|&(key, _)| key);
    drawn.dedup();
    drawn
}

impl<'a> Board<'a> {
    pub(super) fn new(geometry: &'a Geometry, game: &Game) -> Board<'a> {
        let position = game.position();
        Board { position, key: key_of(&position), counts: LineCounts::new(geometry, &position), drawn: drawn_in(game) }
    }

    #[inline(always)]
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    #[inline(always)]
    pub(super) fn key(&self) -> Key {
        self.key
    }

    /// Plays a legal move, and returns what to give to [`take_back`](Board::take_back).
    #[inline(always)]
    pub(super) fn play(&mut self, mv: Move) -> (Position, Key) {
        let (before, key) = (self.position, self.key);
        self.position = before.play(mv).expect("the search tries only legal moves");
        self.key ^= key_change(&before, mv, &self.position);
        if let Some(from) = mv.from() {
            self.counts.remove(from, before.turn());
        }
        self.counts.add(mv.to(), before.turn());
        (before, key)
    }

    #[inline(always)]
    pub(super) fn take_back(&mut self, mv: Move, before: (Position, Key)) {
        (self.position, self.key) = before;
        self.counts.remove(mv.to(), self.position.turn());
        if let Some(from) = mv.from() {
            self.counts.add(from, self.position.turn());
        }
    }

    /// Whether the move that led here drew the game, given that nobody has won.
    #[inline(always)]
    pub(super) fn is_drawn(&self) -> bool {
        match self.position.phase() {
            Phase::Placing => self.position.placements().is_empty(),
            Phase::Moving => self.drawn.binary_search_by_key(&self.key, |&(key, _)| key).is_ok(),
        }
    }

    /// Whether any position of this game is a draw by repetition.
    #[inline(always)]
    pub(super) fn has_repetitions(&self) -> bool {
        !self.drawn.is_empty()
    }

    /// False only if no move from here draws by repetition.
    #[inline(always)]
    pub(super) fn may_repeat(&self) -> bool {
        let (mover, here) = (self.position.turn(), &self.position);
        self.drawn.iter().any(|(_, drawn)| {
            drawn.stones(!mover) == here.stones(!mover) && (drawn.stones(mover) - here.stones(mover)).len() == 1
        })
    }

    /// The empty cells of the unblocked lines where `player` lacks exactly `need` stones.
    #[inline(always)]
    pub(super) fn gaps(&self, player: Player, need: usize) -> CellSet {
        union(self.counts.lines(player, need)) - self.position.stones(player)
    }

    /// The stones that `player` could move to `cell` on their next turn, once their hand is empty.
    #[inline(always)]
    pub(super) fn stones_reaching(&self, cell: Cell, player: Player) -> CellSet {
        let movable = self.position.oldest(player).map_or(self.position.stones(player), CellSet::from);
        movable & self.counts.geometry.sources(cell)
    }

    /// For how many more plies the players place stones, if each may use any empty cell, and otherwise 0.
    #[inline(always)]
    pub(super) fn free_placements(&self) -> u32 {
        if self.position.placements() == self.position.empty_cells() { placements_left(&self.position) } else { 0 }
    }
}

/// How many more stones are placed if nobody makes a line.
#[inline(always)]
pub(super) fn placements_left(position: &Position) -> u32 {
    let rules = position.rules();
    (2 * rules.stones() - position.placed()).min((position.empty_cells() - rules.closed()).len()) as u32
}

/// How many more plies the game can last, if that has a bound.
pub(super) fn plies_left(position: &Position) -> Option<u32> {
    (position.rules().movement() == Movement::None).then(|| placements_left(position))
}
