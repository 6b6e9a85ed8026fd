//! The two players, and a pair of anything indexed by them.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// One of the two players. `!player` is the other one.
///
/// ```
/// use oxo_rules::Player;
/// assert_eq!(!Player::X, Player::O);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Player {
    /// Both players, in playing order.
    pub const BOTH: [Player; 2] = [Player::X, Player::O];

    /// The player's letter in notation.
    pub const fn letter(self) -> char {
        match self {
            Player::X => 'X',
            Player::O => 'O',
        }
    }

    /// Reads a letter as people type it: either case, and zero for O.
    pub const fn from_letter(letter: char) -> Option<Player> {
        match letter {
            'X' | 'x' => Some(Player::X),
            'O' | 'o' | '0' => Some(Player::O),
            _ => None,
        }
    }
}

impl Not for Player {
    type Output = Player;

    #[inline]
    fn not(self) -> Player {
        match self {
            Player::X => Player::O,
            Player::O => Player::X,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// One value for each player.
///
/// ```
/// use oxo_rules::{ByPlayer, Player};
/// let names = ByPlayer { x: "first", o: "second" };
/// assert_eq!(names[Player::O], "second");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ByPlayer<T> {
    /// X's value.
    pub x: T,
    /// O's value.
    pub o: T,
}

impl<T> ByPlayer<T> {
    /// Builds the pair from a function of the player.
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        ByPlayer { x: value(Player::X), o: value(Player::O) }
    }

    /// Exchanges the two values.
    pub fn swap(&mut self) {
        std::mem::swap(&mut self.x, &mut self.o);
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        match player {
            Player::X => &self.x,
            Player::O => &self.o,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::X => &mut self.x,
            Player::O => &mut self.o,
        }
    }
}
