//! A game with its history.

use std::collections::HashMap;

use crate::{IllegalMove, Move, Outcome, Phase, Player, Position, Rules};

const REPETITIONS_TO_DRAW: u8 = 3;
/// Room for this many moves is made at once: growing to it is a large part of a short playout.
const SHORT_GAME: usize = 16;

/// A position and the moves that led to it: repetition, resignation, agreement, undo and redo.
///
/// ```
/// use oxo_rules::{Game, IllegalMove, Rules};
/// let mut game = Game::new(Rules::default());
/// let centre = "b2".parse().unwrap();
/// game.play(centre).unwrap();
/// assert!(matches!(game.play(centre), Err(IllegalMove::Occupied(_))));
/// assert_eq!(game.undo(), Some(centre));
/// assert_eq!(game.redo(), Some(centre));
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// Moves taken back, the next to redo last.
    undone: Vec<Move>,
    occurrences: HashMap<Position, u8>,
    outcome: Option<Outcome>,
}

impl From<Rules> for Game {
    fn from(rules: Rules) -> Game {
        Game::new(rules)
    }
}

impl Game {
    /// A game from its start.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::new(rules))
    }

    /// A game that starts at `start`, with no history before it.
    pub fn from_position(start: Position) -> Game {
        let mut game = Game {
            positions: Vec::with_capacity(SHORT_GAME),
            moves: Vec::with_capacity(SHORT_GAME),
            undone: Vec::new(),
            occurrences: HashMap::new(),
            outcome: None,
        };
        game.arrive_at(start);
        game
    }

    /// The rules that it is played under.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.position().rules()
    }

    /// The current position.
    #[inline]
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The starting position, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played, without those taken back.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves taken back, the next to redo last.
    pub fn undone(&self) -> &[Move] {
        &self.undone
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every legal move; none once the game has ended in any way.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.position().legal_moves().take(if self.outcome.is_none() { usize::MAX } else { 0 })
    }

    /// How often `position` has occurred, as far as the draw by repetition goes: 0 where it cannot apply.
    pub fn occurrences(&self, position: &Position) -> usize {
        self.occurrences.get(position).map_or(0, |&count| count.into())
    }

    /// Whether arriving at `position` once more would draw by repetition.
    pub fn would_draw(&self, position: &Position) -> bool {
        self.occurrences(position) + 1 >= REPETITIONS_TO_DRAW.into()
    }

    /// Plays `mv` and forgets the moves that could have been redone. An illegal move changes nothing.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.advance(mv)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last move, and a resignation or an agreement that followed it.
    pub fn undo(&mut self) -> Option<Move> {
        let left = self.position();
        let mv = self.moves.pop()?;
        self.positions.pop();
        if let Some(count) = self.occurrences.get_mut(&left) {
            *count -= 1;
        }
        self.undone.push(mv);
        self.outcome = None;
        Some(mv)
    }

    /// Plays again the last move that was taken back.
    pub fn redo(&mut self) -> Option<Move> {
        self.advance(*self.undone.last()?).ok()?;
        self.undone.pop()
    }

    /// Whether [`redo`](Game::redo) would play a move.
    pub fn can_redo(&self) -> bool {
        self.outcome.is_none() && !self.undone.is_empty()
    }

    /// Ends the game with a loss for `player`, whoever's turn it is.
    pub fn resign(&mut self, player: Player) -> Result<(), IllegalMove> {
        self.declare(Outcome::Resignation { winner: !player })
    }

    /// Ends the game in a draw that both players have agreed to.
    pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.declare(Outcome::Agreement)
    }

    fn declare(&mut self, outcome: Outcome) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.outcome = Some(outcome);
        Ok(())
    }

    /// Takes back a resignation or an agreement, and says whether there was one.
    pub fn reopen(&mut self) -> bool {
        self.outcome.take_if(|outcome| outcome.is_declared()).is_some()
    }

    /// The game as it stood after its first `plies` moves, with nothing to redo and no resignation or agreement.
    pub fn truncated(&self, plies: usize) -> Game {
        let mut game = Game::from_position(self.positions[0]);
        for (&mv, &position) in self.moves.iter().zip(&self.positions[1..]).take(plies) {
            game.moves.push(mv);
            game.arrive_at(position);
        }
        game
    }

    #[inline]
    fn advance(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let next = self.position().play(mv)?;
        self.moves.push(mv);
        self.arrive_at(next);
        Ok(())
    }

    fn arrive_at(&mut self, position: Position) {
        self.positions.push(position);
        self.outcome = position.outcome();
        if position.phase() == Phase::Moving && !position.rules().endless() {
            let count = self.occurrences.entry(position).or_default();
            *count += 1;
            if *count == REPETITIONS_TO_DRAW {
                self.outcome = Some(Outcome::Repetition);
            }
        }
    }
}

/// Games are equal when their start, moves and outcome are. What could be redone does not count.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (self.positions[0], &self.moves, self.outcome) == (other.positions[0], &other.moves, other.outcome)
    }
}

impl Eq for Game {}
