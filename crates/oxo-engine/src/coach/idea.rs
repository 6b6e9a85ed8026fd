//! The ideas that decide games, read from the rules' own successors and lines.

use oxo_rules::{Cell, CellSet, Game, Move, Outcome, Player, Position};

use crate::threats::{threats, winning_cells};

/// An idea that shows later in a line than this is too remote to explain its first move.
const FARTHEST: usize = 10;

/// A kind of idea. The loser is the player whom it works against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Motif {
    /// The move wins with a line. The cells are the line's.
    Line,
    /// The move leaves open a line, which the opponent completes. The cells are the line's.
    MissedBlock,
    /// The move takes a stone off a line, which the opponent completes there. The cells are the line's.
    Unguarded,
    /// In misère, the move makes a line. The cells are the line's.
    MadeLine,
    /// Lines are threatened on two cells or more, and no move stops them all.
    DoubleThreat,
    /// A line is threatened on a cell that the loser has no move to.
    OutOfReach,
    /// A line is threatened on a cell, and every move there opens another. The cells are that one and those opened.
    Overload,
    /// Every move of the loser's opens a line. The cells are those of the stones that would do so.
    Zugzwang,
    /// In misère, every move of the loser's makes a line. The cells are those that they can go to.
    OnlyLines,
    /// The loser has no move. The cells are their stones'.
    BlockedIn,
    /// A position occurs for the third time.
    Repetition,
    /// The reply takes the cell on which a line was threatened.
    Block,
}

impl Motif {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Motif::Line => "line",
            Motif::MissedBlock => "missed-block",
            Motif::Unguarded => "unguarded",
            Motif::MadeLine => "made-line",
            Motif::DoubleThreat => "double-threat",
            Motif::OutOfReach => "out-of-reach",
            Motif::Overload => "overload",
            Motif::Zugzwang => "zugzwang",
            Motif::OnlyLines => "only-lines",
            Motif::BlockedIn => "blocked-in",
            Motif::Repetition => "repetition",
            Motif::Block => "block",
        }
    }
}

/// An idea, as it shows on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Idea {
    /// Its kind.
    pub motif: Motif,
    /// The cells to mark.
    #[serde(deserialize_with = "read_cells")]
    pub cells: CellSet,
    /// How many moves of its line are played before the board shows it.
    pub plies: usize,
    /// In a zugzwang or an overload, a line that the winner makes when the loser's stone leaves it.
    #[serde(default, deserialize_with = "read_cells")]
    pub opened: CellSet,
    /// Those of the cells on which the winner threatens a line.
    #[serde(default, deserialize_with = "read_cells")]
    pub threats: CellSet,
}

fn read_cells<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<CellSet, D::Error> {
    <Vec<Cell> as serde::Deserialize>::deserialize(deserializer).map(CellSet::from_iter)
}

impl Idea {
    fn new(motif: Motif, cells: CellSet, plies: usize) -> Idea {
        Idea { motif, cells, plies, opened: CellSet::EMPTY, threats: CellSet::EMPTY }
    }

    /// What `winner` wins by when `line` is played from `start`, a position that `game` has reached or could reach.
    pub(super) fn of_win(game: &Game, start: &Position, line: &[Move], winner: Player) -> Option<Idea> {
        (1..=FARTHEST).zip(positions_along(start, line)).find_map(|(plies, position)| {
            let (motif, cells) = match position.outcome() {
                None if position.turn() != winner => return trap(game, &position, plies),
                Some(Outcome::Blocked { .. }) => (Motif::BlockedIn, position.stones(!winner)),
                Some(Outcome::Misere { cells, .. }) if plies == 1 => (Motif::MadeLine, cells),
                Some(Outcome::Line { cells, .. }) if plies == 1 => (Motif::Line, cells),
                Some(Outcome::Line { cells, .. }) if plies == 2 => {
                    (if line[0].from() == Some(line[1].to()) { Motif::Unguarded } else { Motif::MissedBlock }, cells)
                }
                _ => return None,
            };
            Some(Idea::new(motif, cells, plies))
        })
    }

    /// Why `line` draws: a repetition within two plies, or a reply that blocks the threat made by its first move.
    pub(super) fn of_draw(game: &Game, start: &Position, line: &[Move]) -> Option<Idea> {
        let positions: Vec<_> = positions_along(start, line).take(2).collect();
        if let Some(index) = positions.iter().position(|position| game.would_draw(position)) {
            return Some(Idea::new(Motif::Repetition, CellSet::EMPTY, index + 1));
        }
        let blocked = line.get(1).map(|reply| reply.to()).filter(|&cell| threats(&positions[0]).contains(cell))?;
        Some(Idea::new(Motif::Block, blocked.into(), 2))
    }
}

fn positions_along(start: &Position, line: &[Move]) -> impl Iterator<Item = Position> {
    line.iter().scan(*start, |position, &mv| {
        *position = position.play(mv).ok()?;
        Some(*position)
    })
}

/// Why every move from `position` loses at once, or to the reply, if it does.
fn trap(game: &Game, position: &Position, plies: usize) -> Option<Idea> {
    let targets: CellSet = position.legal_moves().map(Move::to).collect();
    if position.successors().all(|(_, next)| next.winner() == Some(!position.turn())) {
        return Some(Idea::new(Motif::OnlyLines, targets, plies));
    }
    let (mut threatened, mut guards, mut line) = (CellSet::EMPTY, CellSet::EMPTY, None);
    for (mv, next) in position.successors() {
        let cells = Some(winning_cells(&next)).filter(|cells| !cells.is_empty() && !game.would_draw(&next))?;
        match cells & position.empty_cells() {
            CellSet::EMPTY => {
                guards |= mv.from()?;
                line = line.or_else(|| line_made(&next));
            }
            open => threatened |= open,
        }
    }
    let (motif, cells) = match threatened.single() {
        None if threatened.is_empty() => (Motif::Zugzwang, guards),
        None => (Motif::DoubleThreat, threatened),
        Some(cell) if targets.contains(cell) => (Motif::Overload, threatened | guards),
        Some(_) => (Motif::OutOfReach, threatened),
    };
    let opened = line.filter(|_| matches!(motif, Motif::Zugzwang | Motif::Overload)).unwrap_or_default();
    Some(Idea { motif, cells, plies, opened, threats: threatened })
}

/// A line that the player to move can make.
fn line_made(position: &Position) -> Option<CellSet> {
    let lines = |next: Position| next.rules().lines_among(next.stones(position.turn()));
    position.successors().find_map(|(_, next)| lines(next).first().copied())
}
