//! A position, and what may be played from it.

mod legality;
mod order;

use std::hash::{Hash, Hasher};

use crate::ages::Ages;
use crate::{ByPlayer, Cell, CellSet, Centre, IllegalMove, LegalMoves, Move, Movement, Outcome, Player, Rules};

/// Which kind of move a position asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Stones come from the hand. A game with no moving phase stays here.
    Placing,
    /// Stones on the board move.
    Moving,
}

/// The stones on a board and the player to move, under known rules: a small `Copy` value with no history.
/// Where only the oldest stone moves, it includes the order of the stones.
///
/// ```
/// use oxo_rules::{Player, Rules};
/// let position = Rules::default().parse_position("XX./OO./... X").unwrap();
/// let won = position.play("c1".parse().unwrap()).unwrap();
/// assert_eq!(won.outcome().unwrap().winner(), Some(Player::X));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    // Kept by role, not by letter, so that playing a move needs no branch on the player.
    mover: CellSet,
    waiter: CellSet,
    /// The mover's and the waiter's, or zeros where order does not count.
    ages: [Ages; 2],
    rules: Rules,
    turn: Player,
    placed: u8,
    /// Whether the last move made a line.
    lined: bool,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mover, self.waiter, self.turn).hash(state);
        if self.rules.oldest() {
            self.order_key().hash(state);
        }
    }
}

impl Position {
    /// The start of a game, with X to move: the empty board, unless the board has a start position.
    pub fn new(rules: Rules) -> Position {
        let start = |player| rules.layout().map_or(&[][..], |layout| &layout.start[player]).iter().copied();
        Position::unchecked(rules, ByPlayer::from_fn(start), Player::X)
    }

    /// Each player's stones come oldest first.
    pub(crate) fn unchecked(
        rules: Rules,
        mut order: ByPlayer<impl Iterator<Item = Cell> + Clone>,
        turn: Player,
    ) -> Position {
        let ages = [turn, !turn].map(|player| if rules.oldest() { Ages::of(order[player].clone()) } else { Ages(0) });
        let [mover, waiter]: [CellSet; 2] = [turn, !turn].map(|player| order[player].by_ref().collect());
        let placed = (mover | waiter).len() as u8;
        Position { mover, waiter, ages, rules, turn, placed, lined: rules.has_line(waiter) }
    }

    /// This position of plain rules, spelled so that the compiler drops what other rules need.
    #[inline(always)]
    pub(crate) fn known_plain(&self) -> Position {
        Position { ages: [Ages(0); 2], rules: Rules { oldest: false, board: None, ..self.rules }, ..*self }
    }

    /// The rules that it is played under.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The player to move; once the game is over, the one who would have moved.
    #[inline]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The cells that hold `player`'s stones.
    #[inline]
    pub fn stones(&self, player: Player) -> CellSet {
        if player == self.turn { self.mover } else { self.waiter }
    }

    /// The cells that hold no stone.
    #[inline(always)]
    pub fn empty_cells(&self) -> CellSet {
        self.rules.cells() - self.mover - self.waiter
    }

    /// Whose stone is on `cell`.
    pub fn stone_at(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.stones(player).contains(cell))
    }

    /// How many stones both players have on the board.
    #[inline]
    pub const fn placed(&self) -> usize {
        self.placed as usize
    }

    /// How many stones `player` has yet to place.
    pub fn in_hand(&self, player: Player) -> usize {
        self.rules.stones() - self.stones(player).len()
    }

    /// Whether stones are being placed or moved.
    #[inline]
    pub fn phase(&self) -> Phase {
        let all_placed = self.placed() == 2 * self.rules.stones();
        if all_placed && self.rules.movement() != Movement::None { Phase::Moving } else { Phase::Placing }
    }

    #[inline]
    pub(crate) const fn has_line(&self) -> bool {
        self.lined
    }

    /// The cells where a stone may be placed now.
    #[inline(always)]
    pub fn placements(&self) -> CellSet {
        if self.lined || self.placed() == 2 * self.rules.stones() {
            CellSet::EMPTY
        } else if self.placed == 0 {
            self.rules.cells() - self.rules.closed() - self.rules.centre_under(Centre::Late)
        } else {
            self.empty_cells() - self.rules.closed()
        }
    }

    /// Where the stone on `from` may move now.
    #[inline]
    pub fn destinations(&self, from: Cell) -> CellSet {
        if self.check_stone(from).is_ok() { self.open_reach(from) } else { CellSet::EMPTY }
    }

    /// The mover's stones that the rules let move now, whether or not they have anywhere to go.
    #[inline(always)]
    pub(crate) fn movable_stones(&self) -> CellSet {
        if self.lined || self.phase() == Phase::Placing {
            return CellSet::EMPTY;
        }
        let stones =
            if self.rules.oldest() { self.oldest(self.turn).map_or(CellSet::EMPTY, CellSet::from) } else { self.mover };
        stones - self.rules.centre_under(Centre::Locked)
    }

    #[inline]
    fn open_reach(&self, from: Cell) -> CellSet {
        self.rules.reach(from) - self.mover - self.waiter
    }

    /// Every legal move; none once the game is over.
    #[inline(always)]
    pub fn legal_moves(&self) -> LegalMoves {
        LegalMoves::of(self)
    }

    /// How many legal moves there are, without making them.
    #[inline(always)]
    pub(crate) fn move_count(&self) -> usize {
        let open = match (self.phase(), self.rules.movement()) {
            (Phase::Placing, _) => return self.placements().len(),
            (Phase::Moving, Movement::Jump) if self.rules.is_plain() => {
                let locked = !(self.mover & self.rules.centre_under(Centre::Locked)).is_empty();
                (self.rules.stones() - usize::from(locked)) * (self.rules.width() * self.rules.height() - self.placed())
            }
            (Phase::Moving, _) => self.count_slides(),
        };
        if self.lined { 0 } else { open }
    }

    #[inline(always)]
    fn count_slides(&self) -> usize {
        let (steps, empty) = (self.rules.steps(), self.empty_cells());
        self.movable_stones().iter().map(|from| steps.from(from, empty).len()).sum()
    }

    /// Whether the game has ended here, history aside.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// How the game has ended here, history aside.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.ending())
    }

    /// Who has won here: the quick part of [`outcome`](Position::outcome), for searches.
    #[inline]
    pub fn winner(&self) -> Option<Player> {
        if self.lined {
            Some(if self.rules.misere() { self.turn } else { !self.turn })
        } else {
            (self.phase() == Phase::Moving && self.is_over()).then_some(!self.turn)
        }
    }

    fn ending(&self) -> Outcome {
        let Some(winner) = self.winner() else { return Outcome::Exhausted };
        if !self.lined {
            return Outcome::Blocked { winner };
        }
        let cells = self.rules.lines_among(self.waiter).into_iter().flatten().collect();
        if self.rules.misere() { Outcome::Misere { winner, cells } } else { Outcome::Line { winner, cells } }
    }

    /// The position after `mv`.
    #[inline]
    pub fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        self.check(mv).map(|()| self.after(mv))
    }

    /// Every legal move with the position that it leads to.
    #[inline]
    pub fn successors(&self) -> impl Iterator<Item = (Move, Position)> + use<> {
        let position = *self;
        self.legal_moves().map(move |mv| (mv, position.after(mv)))
    }

    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let (moved, placed) = match mv {
            Move::Place(cell) => (self.mover | cell, self.placed + 1),
            Move::Shift { from, to } => ((self.mover - from) | to, self.placed),
        };
        let lined = self.rules.has_line(moved);
        let ages = [self.ages[1], if self.rules.oldest() { self.ages[0].after(self.mover, mv) } else { Ages(0) }];
        Position { mover: self.waiter, waiter: moved, ages, rules: self.rules, turn: !self.turn, placed, lined }
    }

    /// The move that naming one cell stands for: a placement; where only the oldest stone moves, its move to that cell;
    /// or, when a single cell is empty in the moving phase, that stone's move to it. `None` when a second cell is
    /// needed. The move may still be illegal.
    pub fn move_for_cell(&self, cell: Cell) -> Option<Move> {
        match (self.phase(), self.oldest(self.turn)) {
            (Phase::Placing, _) => Some(Move::Place(cell)),
            (Phase::Moving, Some(from)) if !self.mover.contains(cell) => Some(Move::Shift { from, to: cell }),
            (Phase::Moving, _) => self.empty_cells().single().map(|to| Move::Shift { from: cell, to }),
        }
    }
}
