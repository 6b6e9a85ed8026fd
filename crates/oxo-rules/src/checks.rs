//! Filling in the defaults of some options, and the reasons why they may make no game.

use crate::board::Layout;
use crate::option_table::SHORTEST_LINE;
use crate::rules::Flags;
use crate::{
    Centre, MAX_ORDERED_STONES, MAX_SIDE, MIN_SIDE, Movement, OptionError, Options, Player, Position, Rules, Size,
};

const STONES_IN_A_SQUARE: usize = 4;

/// Why some options make no game. Where another value would work, the reason carries one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum RulesError {
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error("a board has {MIN_SIDE} to {MAX_SIDE} columns and rows, so {size} is not possible; try size {nearest}")]
    Size { size: Size, nearest: Size },
    #[error("a line of {line} is too short; use a line of {shortest} or more")]
    LineTooShort { line: usize, shortest: usize },
    #[error("a line of {line} fits nowhere on a {size} board; use a line of {longest} or less")]
    LineTooLong { line: usize, size: Size, longest: usize },
    #[error("{stones} stones each are fewer than a line needs; use {fewest} stones or more")]
    TooFewStones { stones: usize, fewest: usize },
    #[error("{stones} stones each leave no empty cell on a {size} board; use {most} stones or fewer")]
    TooManyStones { stones: usize, size: Size, most: usize },
    #[error("a {size} board has no centre cell; use centre free, or a size with odd sides such as {nearest}")]
    NoCentre { size: Size, nearest: Size },
    #[error("this board has its own points and lines, so {option} does not apply to it")]
    FixedByBoard { option: &'static str },
    #[error("movement {movement} does not suit this board; use movement {instead}")]
    MovementUnfit { movement: Movement, instead: Movement },
    #[error("this board has no point in its middle; use centre free")]
    NoMiddlePoint,
    #[error("this board has no room for {stones} stones each; use {most} stones or fewer")]
    NoRoom { stones: usize, most: usize },
    #[error("each player starts with {fewest} stones on the board; use {fewest} stones or more")]
    FewerThanStart { fewest: usize },
    #[error("the oldest-stone rule keeps the order of at most {most} stones each; use {most} stones or fewer")]
    TooManyInOrder { most: usize },
    #[error("the start position is already won")]
    StartIsWon,
}

impl RulesError {
    /// The name of the option to change, for a form to mark.
    pub fn option(&self) -> Option<&'static str> {
        Some(match self {
            RulesError::Option(OptionError::Unknown(_)) => return None,
            RulesError::Option(OptionError::Value { option, .. }) | RulesError::FixedByBoard { option } => option,
            RulesError::Option(OptionError::Board(_)) | RulesError::StartIsWon => "board",
            RulesError::Size { .. } => "size",
            RulesError::LineTooShort { .. } | RulesError::LineTooLong { .. } => "line",
            RulesError::MovementUnfit { .. } => "movement",
            RulesError::NoCentre { .. } | RulesError::NoMiddlePoint => "centre",
            RulesError::TooFewStones { .. }
            | RulesError::TooManyStones { .. }
            | RulesError::NoRoom { .. }
            | RulesError::FewerThanStart { .. }
            | RulesError::TooManyInOrder { .. } => "stones",
        })
    }
}

impl Options {
    /// Fills in the defaults and checks that the options make a game.
    pub fn build(self) -> Result<Rules, RulesError> {
        let options = self.over_preset();
        let layout = options.board.map(|board| board.layout());
        layout.map_or(Ok(()), |layout| options.check_left_to(layout))?;
        let drawn = layout.is_some_and(|layout| layout.drawn);
        let size = match layout {
            Some(layout) => layout.size,
            None => checked_size(options.size.unwrap_or(Size::square(MIN_SIDE)))?,
        };
        let shortest_listed = layout.and_then(|layout| layout.lines.iter().map(|line| line.len()).min());
        let line = shortest_listed.filter(|_| drawn).map_or_else(|| checked_line(options.line, size), Ok)?;
        let movement = checked_movement(options.movement, layout)?;
        let squares = options.squares.unwrap_or(false);
        let fewest = shortest_listed.into_iter().chain(squares.then_some(STONES_IN_A_SQUARE)).fold(line, usize::min);
        let oldest = options.oldest.unwrap_or(false) && movement != Movement::None;
        let limits = StoneLimits { size, layout, movement, oldest };
        let rules = Rules {
            width: size.width as u8,
            height: size.height as u8,
            stones: limits.checked_stones(options.stones, fewest)? as u8,
            line: line as u8,
            movement,
            centre: options.centre.unwrap_or_default(),
            flags: Flags::default()
                .with(Flags::MISERE, options.misere.unwrap_or(false))
                .with(Flags::DIAGONALS, options.diagonals.unwrap_or(true))
                .with(Flags::SQUARES, squares)
                .with(Flags::ENDLESS, options.endless.unwrap_or(false))
                .with(Flags::OLDEST, oldest),
            board: options.board,
        };
        check_centre(rules)?;
        let start = Position::new(rules);
        let has_line = Player::BOTH.into_iter().any(|player| rules.has_line(start.stones(player)));
        if movement == Movement::None && start.is_over() && !has_line {
            // Every stone starts on the board, so there would be no move at all.
            return Err(RulesError::MovementUnfit { movement, instead: checked_movement(None, layout)? });
        }
        if start.is_over() || rules.has_line(start.stones(Player::X)) {
            return Err(RulesError::StartIsWon);
        }
        Ok(rules)
    }

    /// Refuses the options that the board itself decides.
    fn check_left_to(self, layout: &Layout) -> Result<(), RulesError> {
        let given = [
            ("size", self.size.is_some()),
            ("line", layout.drawn && self.line.is_some()),
            ("diagonals", layout.drawn && self.diagonals == Some(false)),
            ("squares", layout.drawn && self.squares == Some(true)),
        ];
        given
            .into_iter()
            .find(|&(_, given)| given)
            .map_or(Ok(()), |(option, _)| Err(RulesError::FixedByBoard { option }))
    }
}

pub(crate) fn checked_size(size: Size) -> Result<Size, RulesError> {
    let nearest = Size { width: size.width.clamp(MIN_SIDE, MAX_SIDE), height: size.height.clamp(MIN_SIDE, MAX_SIDE) };
    if size == nearest { Ok(size) } else { Err(RulesError::Size { size, nearest }) }
}

fn checked_line(line: Option<usize>, size: Size) -> Result<usize, RulesError> {
    let longest = size.width.max(size.height);
    match line {
        Some(line) if line < SHORTEST_LINE => Err(RulesError::LineTooShort { line, shortest: SHORTEST_LINE }),
        Some(line) if line > longest => Err(RulesError::LineTooLong { line, size, longest }),
        Some(line) => Ok(line),
        None => Ok(match size.width.min(size.height) {
            3 => 3,
            4 | 5 => 4,
            _ => 5,
        }),
    }
}

fn checked_movement(movement: Option<Movement>, layout: Option<&Layout>) -> Result<Movement, RulesError> {
    let has_tracks = layout.is_some_and(|layout| layout.neighbours.is_some());
    let usual = if has_tracks { Movement::Lines } else { Movement::Jump };
    match movement.unwrap_or(usual) {
        movement @ (Movement::Jump | Movement::None) => Ok(movement),
        movement if movement == usual || !layout.is_some_and(|layout| layout.drawn) => Ok(movement),
        movement => Err(RulesError::MovementUnfit { movement, instead: usual }),
    }
}

fn check_centre(rules: Rules) -> Result<(), RulesError> {
    let size = rules.size();
    match rules.centre_cell() {
        None if rules.centre() != Centre::Free && rules.board().is_some() => Err(RulesError::NoMiddlePoint),
        None if rules.centre() != Centre::Free => {
            Err(RulesError::NoCentre { size, nearest: Size { width: size.width | 1, height: size.height | 1 } })
        }
        _ => Ok(()),
    }
}

/// What limits the number of stones.
struct StoneLimits {
    size: Size,
    layout: Option<&'static Layout>,
    movement: Movement,
    oldest: bool,
}

impl StoneLimits {
    fn checked_stones(&self, stones: Option<usize>, fewest: usize) -> Result<usize, RulesError> {
        let cells = self.layout.map_or(self.size.cells(), |layout| layout.points).len();
        let open = cells - self.layout.map_or(0, |layout| layout.closed.len());
        let started = self.layout.map_or(0, |layout| layout.start.x.len());
        let fitting = ((cells - 1) / 2).min(open / 2);
        // Without a moving phase, spare stones do no harm: they stay in hand.
        let (usual, most) = match self.movement {
            Movement::None => (open.div_ceil(2), cells),
            _ if self.oldest => (fitting.min(MAX_ORDERED_STONES), fitting),
            _ => (fitting, fitting),
        };
        let all_started = started >= fewest && self.movement != Movement::None;
        match stones.unwrap_or(if all_started { started } else { usual }) {
            stones if stones < started => Err(RulesError::FewerThanStart { fewest: started }),
            stones if stones < fewest => Err(RulesError::TooFewStones { stones, fewest }),
            stones if stones > most && self.layout.is_some() => Err(RulesError::NoRoom { stones, most: usual }),
            stones if stones > most => Err(RulesError::TooManyStones { stones, size: self.size, most: usual }),
            stones if stones > usual && self.oldest => Err(RulesError::TooManyInOrder { most: usual }),
            stones => Ok(stones),
        }
    }
}
