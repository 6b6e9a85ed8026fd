//! Every parser of a request's body, for the fuzzer.

use oxo_referee::{Seat, read_move};
use oxo_rules::{Game, Rules};

use crate::forms::{RulesForm, SetupForm};
use crate::request::actions::{Act, Action, Join, MoveText};
use crate::request::bodies::{self, NewPuzzle, Seated, parse};

/// Reads and checks `bytes` as every kind of request body. Says whether any kind accepts it.
#[doc(hidden)]
pub fn parse_message(bytes: &[u8]) -> bool {
    let game = Game::new(Rules::default());
    let playable = |answer: MoveText| Ok(read_move(&game, &answer.text).map(drop)?);
    let results = [
        bodies::game(bytes).map(drop),
        Seated::read(bytes).map(drop),
        parse(bytes).map(|join: Join| drop(Seat::human(&join.name))),
        parse(bytes).and_then(|act: Act| if let Action::Move(answer) = act.action { playable(answer) } else { Ok(()) }),
        parse(bytes).and_then(playable),
        parse(bytes).and_then(|form: RulesForm| Ok(form.read().map(drop)?)),
        parse(bytes).and_then(|form: SetupForm| form.read().map(drop)),
        parse(bytes).and_then(|puzzle: NewPuzzle| Ok(puzzle.rules.parse::<Rules>().map(drop)?)),
    ];
    // Wording a refusal handles the input too.
    let worded = results.map(|result| result.map_err(|error| error.response(oxo_text::Text::default())));
    worded.iter().any(Result::is_ok)
}
