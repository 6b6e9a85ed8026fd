//! `oxo.Game`.

use oxo_engine::Encoding;
use oxo_rules::{Move, Outcome, Phase, Player, Position};
use oxo_text::{DiagramLayout, Text, plain_board};
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};

use crate::arrays::{Array, filled};
use crate::names::{cell_names, move_name, player_name, read_player};
use crate::rules::{Rules, read_rules};
use crate::words::value_error;

pyo3::create_exception!(
    oxo,
    IllegalMoveError,
    PyValueError,
    "A move that cannot be read or played. The game is unchanged."
);

/// For pickle: the class, its arguments, and the moves with whether a draw was agreed.
type Reduced<'py> = (Bound<'py, PyType>, (Rules, String), (Bound<'py, PyList>, bool));

/// A game in progress. Moves are strings such as "b2" and "a1-c3", and the players are "X" and "O".
///
/// >>> game = Game("tic-tac-toe")
/// >>> game.play("b2")
/// >>> game.position
/// '.../.X./... O'
#[pyclass(module = "oxo", eq)]
#[derive(Clone, PartialEq)]
pub(crate) struct Game(pub(crate) oxo_rules::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules=None, position=None, *, moves=None, **options))]
    fn new(
        rules: Option<&Bound<'_, PyAny>>,
        position: Option<&str>,
        moves: Option<&Bound<'_, PyAny>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let rules = read_rules(rules, options)?;
        let start = match position {
            Some(text) => rules.parse_position(text).map_err(value_error)?,
            None => Position::new(rules),
        };
        let mut game = Game(oxo_rules::Game::from_position(start));
        moves.map_or(Ok(()), |moves| game.play_all(moves))?;
        Ok(game)
    }

    /// The rules that it is played under.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules())
    }

    /// The rows from the top, then the player to move: "XO./.X./..O X".
    #[getter]
    fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// The rows from the top: board[row][column] is "X", "O" or ".", or "_" where a drawn board has no point.
    #[getter]
    fn board(&self) -> Vec<String> {
        self.position().split(' ').take(1).flat_map(|rows| rows.split('/')).map(str::to_owned).collect()
    }

    /// Each player's stones: oldest first under the oldest-stone rule, and otherwise in reading order.
    #[getter]
    fn stones(&self) -> std::collections::BTreeMap<char, Vec<String>> {
        let cells = |player| self.0.position().order(player).map(|cell| cell.to_string()).collect();
        Player::BOTH.into_iter().map(|player| (player.letter(), cells(player))).collect()
    }

    /// The player to move.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        player_name(py, self.0.position().turn()).clone()
    }

    /// "placing" or "moving".
    #[getter]
    fn phase(&self) -> &'static str {
        match self.0.position().phase() {
            Phase::Placing => "placing",
            Phase::Moving => "moving",
        }
    }

    /// How many stones each player has yet to place.
    #[getter]
    fn in_hand<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let hands = PyDict::new(py);
        for player in Player::BOTH {
            hands.set_item(player_name(py, player), self.0.position().in_hand(player))?;
        }
        Ok(hands)
    }

    /// The moves played so far.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.moves().iter().map(|&mv| move_name(py, mv)))
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// "X" or "O"; None for a draw and while the game goes on.
    #[getter]
    fn winner<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyString>> {
        Some(player_name(py, self.0.outcome()?.winner()?).clone())
    }

    /// Why it ended: "line", "misere", "blocked", "repetition", "agreement" or "exhausted";
    /// None while it goes on.
    #[getter]
    fn reason(&self) -> Option<&'static str> {
        self.0.outcome().map(Outcome::reason)
    }

    /// The cells of the line that ended the game, if one did.
    #[getter]
    fn final_line<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        cell_names(py, self.0.outcome().map(Outcome::line).unwrap_or_default())
    }

    /// Every legal move; none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let position = self.0.position();
        if position.phase() == Phase::Placing && !self.is_over() {
            return cell_names(py, position.placements());
        }
        // A tuple of known length is allocated once.
        let mut moves = position.legal_moves();
        let count = if self.is_over() { 0 } else { moves.clone().count() };
        PyTuple::new(py, (0..count).map(|_| moves.next().map(|mv| move_name(py, mv))))
    }

    /// Plays a move, or raises IllegalMoveError with the reason.
    #[pyo3(signature = (text, /))]
    fn play(&mut self, text: &str) -> PyResult<()> {
        let refuse = IllegalMoveError::new_err::<String>;
        let mv = self.0.position().parse_move(text).map_err(|error| refuse(error.to_string()))?;
        self.0.play(mv).map_err(|error| refuse(error.to_string()))
    }

    /// The legal moves as integer actions, which index `Rules.actions()`.
    fn legal_actions(&self) -> Vec<usize> {
        let mut actions = Vec::with_capacity(32);
        self.for_each_legal(|action, _| actions.push(action));
        actions
    }

    /// A numpy array with 1 for each legal action, and 0 for the others.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        filled(py, self.encoding().action_count(), |mask| self.for_each_legal(|action, _| mask[action] = 1))
    }

    /// A numpy array of the position as `player`, or else the mover, sees it: their stones by cell, the opponent's,
    /// and the two counts in hand. Under the oldest-stone rule a stone is its place in the order, and otherwise 1.
    #[pyo3(signature = (player=None))]
    fn observation<'py>(&self, py: Python<'py>, player: Option<char>) -> PyResult<Array<'py, i8>> {
        let (position, encoding) = (self.0.position(), self.encoding());
        let viewer = player.map_or(Ok(position.turn()), read_player)?;
        filled(py, encoding.observation_len(), |zeros| encoding.observe(&position, viewer, zeros))
    }

    /// Plays an integer action, or raises IllegalMoveError with the reason.
    #[pyo3(signature = (action, /))]
    fn play_action(&mut self, action: &Bound<'_, PyAny>) -> PyResult<()> {
        let number = match action.extract::<usize>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(action.py()) => usize::MAX,
            number => number?,
        };
        let unknown = || IllegalMoveError::new_err(format!("these rules have no action {action}"));
        let mv = self.encoding().move_of(&self.0.position(), number).ok_or_else(unknown)?;
        self.0.play(mv).map_err(|error| IllegalMoveError::new_err(error.to_string()))
    }

    /// The integer action of a legal move. Any other raises IllegalMoveError.
    #[pyo3(signature = (text, /))]
    fn action_of(&self, text: &str) -> PyResult<usize> {
        let (wanted, mut found) = (self.0.position().parse_move(text).ok(), None);
        self.for_each_legal(|action, mv| found = found.or((Some(mv) == wanted).then_some(action)));
        found.ok_or_else(|| IllegalMoveError::new_err(format!("{text:?} is not a legal move")))
    }

    /// Ends the game in a draw that both players have agreed to. Raises IllegalMoveError if it is over.
    fn agree_draw(&mut self) -> PyResult<()> {
        self.0.agree_draw().map_err(|error| IllegalMoveError::new_err(error.to_string()))
    }

    /// Takes back the last move, and an agreed draw that followed it, and returns the move.
    /// Raises IndexError if there is none.
    fn undo<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let mv = self.0.undo().ok_or_else(|| PyIndexError::new_err("there is no move to undo"))?;
        Ok(move_name(py, mv).clone())
    }

    /// An independent game with the same history.
    fn copy(&self) -> Game {
        self.clone()
    }

    fn __copy__(&self) -> Game {
        self.clone()
    }

    /// The state is a tuple, because pickle skips `__setstate__` for an empty one in some protocols.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let agreed = self.0.outcome() == Some(Outcome::Agreement);
        Ok((py.get_type::<Game>(), (self.rules(), self.0.positions()[0].to_string()), (self.moves(py)?, agreed)))
    }

    /// The first release's pickles hold the moves alone.
    fn __setstate__(&mut self, state: &Bound<'_, PyTuple>) -> PyResult<()> {
        state.get_item(0)?.extract::<Vec<String>>()?.iter().try_for_each(|text| self.play(text))?;
        if state.len() > 1 && state.get_item(1)?.is_truthy()? { self.agree_draw() } else { Ok(()) }
    }

    fn __repr__(&self) -> String {
        format!("Game({}, '{}')", self.rules().literal(), self.0.position())
    }

    fn __str__(&self) -> String {
        format!("{}\n{}", plain_board(&self.0.position()), Text::default().caption(&self.0))
    }

    fn _repr_svg_(&self) -> String {
        Text::default().diagram(&self.0, DiagramLayout::default())
    }
}

impl Game {
    /// Plays a move in notation, or an integer action.
    pub(crate) fn play_any(&mut self, choice: &Bound<'_, PyAny>) -> PyResult<()> {
        choice.extract::<String>().ok().map(|text| self.play(&text)).unwrap_or_else(|| self.play_action(choice))
    }

    fn encoding(&self) -> Encoding {
        Encoding::of(self.0.rules())
    }

    fn for_each_legal(&self, visit: impl FnMut(usize, Move)) {
        if !self.is_over() {
            self.encoding().for_each_legal(&self.0.position(), visit);
        }
    }

    /// Plays any iterable of moves, or one string of them with spaces between.
    fn play_all(&mut self, moves: &Bound<'_, PyAny>) -> PyResult<()> {
        let moves = if moves.is_instance_of::<PyString>() { &moves.call_method0("split")? } else { moves };
        for (number, text) in (1..).zip(moves.try_iter()?) {
            let text: String = text?.extract()?;
            self.play(&text).map_err(|error| {
                IllegalMoveError::new_err(format!("move {number} ({text}): {}", error.value(moves.py())))
            })?;
        }
        Ok(())
    }
}
