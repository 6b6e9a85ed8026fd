//! Judges a game whose placements are left out, as in the assignment's own example: some placements must fit it.

use std::sync::OnceLock;

use oxo_rules::{IllegalMove, Move, Phase, Player, Position};

use super::sequence::{Sequence, numbers};
use super::{CentreRule, Fault, Gap, Illegal, LoggedGame, Side, numbered_cell};

const PLACEMENTS: u64 = 6;

/// Whether MOVIMIENTOS is this many moves, with or without the placements.
pub(super) fn count_fits(logged: &LoggedGame, moves: u64) -> bool {
    // The first player can win with the fifth placement.
    logged.moves == moves || logged.moves == moves + PLACEMENTS || (moves, logged.moves) == (0, 5)
}

/// What is wrong with `logged`, whose own moves are `sequence`, whichever way the stones were placed.
pub(super) fn check(logged: &LoggedGame, sequence: &Sequence) -> Vec<Fault> {
    let first = sequence.moves().next().and_then(numbers).and_then(|[player, ..]| Side::from_number(player));
    let starter = logged.starter.side().or(first);
    let (mut mover, mut played) = (starter.unwrap_or(Side::Human), 0);
    let mut possible = Vec::new();
    for text in sequence.moves() {
        let before = if played == 0 { placed(logged.centre) } else { &possible };
        if before.iter().all(Position::is_over) && numbers(text).is_some() {
            return vec![Fault::MissedWin { number: played }];
        }
        match read(text, mover).and_then(|mv| play(before, mv)) {
            Ok(after) => possible = after,
            Err(why) => return vec![Fault::illegal(played + 1, text, why)],
        }
        (mover, played) = (!mover, played + 1);
    }
    let winner = match (played, logged.moves) {
        _ if sequence.cut_off => return vec![Fault::Incomplete(Gap::CutOff)],
        // A game that was won by placing has nothing to write.
        (0, 5) => Some(starter.unwrap_or(logged.winner)),
        (0, 6) => Some(starter.map_or(logged.winner, |starter| !starter)),
        (0, _) => return vec![Fault::Incomplete(Gap::NoMoves)],
        _ if possible.iter().any(Position::is_over) => Some(!mover),
        (_, claimed) if claimed > played + PLACEMENTS => return vec![Fault::Incomplete(Gap::CutOff)],
        _ => None,
    };
    let count = (!count_fits(logged, played)).then_some(Fault::MoveCount { logged: logged.moves, actual: played });
    wrong_winner(logged, winner).into_iter().chain(count).collect()
}

fn wrong_winner(logged: &LoggedGame, actual: Option<Side>) -> Option<Fault> {
    (actual != Some(logged.winner)).then_some(Fault::Winner { logged: logged.winner, actual })
}

fn read(text: &[u8], mover: Side) -> Result<Move, Illegal> {
    let [player, from, to] = numbers(text).ok_or(Illegal::Unreadable)?;
    if player != mover as u64 {
        return Err(Illegal::OutOfTurn);
    }
    let cell = |number| numbered_cell(number).ok_or(Illegal::NoSuchCell);
    Ok(Move::Shift { from: cell(from)?, to: cell(to)? })
}

/// The positions after `mv`. If it is legal in none, the reason is that of the position where it comes nearest.
fn play(before: &[Position], mv: Move) -> Result<Vec<Position>, Illegal> {
    let after: Vec<Position> = before.iter().filter_map(|position| position.play(mv).ok()).collect();
    if !after.is_empty() {
        return Ok(after);
    }
    let nearness = |why: &IllegalMove| match why {
        IllegalMove::CentreLocked(_) => 3,
        IllegalMove::Occupied(_) => 2,
        IllegalMove::GameOver => 0,
        _ => 1,
    };
    let refusals = before.iter().filter_map(|position| position.check(mv).err());
    Err(Illegal::Rule(refusals.max_by_key(nearness).unwrap_or(IllegalMove::GameOver)))
}

/// Every position in which the moving phase can begin.
fn placed(centre: CentreRule) -> &'static [Position] {
    static PLACED: [OnceLock<Vec<Position>>; 2] = [const { OnceLock::new() }; 2];
    PLACED[usize::from(centre == CentreRule::Free)].get_or_init(|| {
        let mut positions = vec![Position::new(centre.rules())];
        while positions[0].phase() == Phase::Placing {
            positions = positions.iter().flat_map(Position::successors).map(|(_, next)| next).collect();
            positions.retain(|position| !position.is_over());
            let cells = |position: &Position| Player::BOTH.map(|player| Vec::from_iter(position.stones(player)));
            positions.sort_by_cached_key(cells);
            positions.dedup();
        }
        positions
    })
}
