//! A game that the command line spells out.

use oxo_referee::read_move;
use oxo_rules::{Game, Position, Rules};
use oxo_text::{printable, t};

use crate::context::Context;
use crate::failure::Failure;

/// The game after `moves`, from `position` or else from the start. Both may be empty.
pub(crate) fn read(context: &Context, rules: Rules, position: &str, moves: &str) -> Result<Game, Failure> {
    let start = if position.is_empty() { Ok(Position::new(rules)) } else { rules.parse_position(position) };
    let mut game = Game::from_position(start.map_err(|error| context.failure(error))?);
    for (number, word) in
        (1..).zip(moves.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()))
    {
        read_move(&game, word).and_then(|mv| Ok(game.play(mv)?)).map_err(|refusal| {
            let fault = context.text.describe(&refusal);
            Failure::Data(t!(context.text, "given-bad-move", number = number, mv = printable(word), fault = fault))
        })?;
    }
    Ok(game)
}
