//! The four callables of `abs_board`.

use oxo_rules::{Cell, Move, Outcome, Phase, Player, Position};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyTuple, PyType};

use crate::constants::Constants;
use crate::names::cell_at;
use crate::options::{is_given, set_keywords, set_option};
use crate::rules::Rules;

type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// The game that the four callables share. Its rules are endless, so it keeps no history.
#[pyclass(module = "oxo._native")]
pub(crate) struct Board {
    position: Position,
    over: bool,
    picked: Option<Cell>,
    colors: [Py<PyAny>; 2],
    /// Each player's `Stone` for each cell, made on first use: a driver asks for them all on every frame.
    made: Vec<[Option<Py<PyAny>>; 2]>,
}

/// Starts a game and returns (stones, select_st, move_st, draw_txt), which share it.
///
/// What the arguments leave out comes from BSIZ, ST_PLAYER, MISERE, LINE and PLAYER_COLOR in the module
/// `constants`, if there is one. Failing that the board is 3x3, each player has (size**2 - 1) // 2 stones
/// and a line is a full side. Keywords are the options of oxo.Rules. Impossible rules raise ValueError.
#[pyfunction]
#[pyo3(signature = (stones_per_player=None, size=None, misere=None, **options))]
pub(crate) fn set_board_up<'py>(
    py: Python<'py>,
    stones_per_player: Argument<'_, 'py>,
    size: Argument<'_, 'py>,
    misere: Argument<'_, 'py>,
    options: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyTuple>> {
    let board = Bound::new(py, Board::new(py, stones_per_player, size, misere, options)?)?;
    (
        board.getattr(intern!(py, "stones"))?,
        board.getattr(intern!(py, "select_st"))?,
        board.getattr(intern!(py, "move_st"))?,
        board.getattr(intern!(py, "draw_txt"))?,
    )
        .into_pyobject(py)
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (stones_per_player=None, size=None, misere=None, **options))]
    fn new<'py>(
        py: Python<'py>,
        stones_per_player: Argument<'_, 'py>,
        size: Argument<'_, 'py>,
        misere: Argument<'_, 'py>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Self> {
        let mut given = oxo_rules::Options::default();
        set_keywords(&mut given, options)?;
        for (name, value) in [("stones", stones_per_player), ("size", size), ("misere", misere)] {
            value.map_or(Ok(()), |value| set_option(&mut given, name, value))?;
        }
        // A board file or a preset gives every rule, except that this board never draws by repetition.
        let complete = given.game.is_some() || is_given("board", options)?;
        if complete && !is_given("endless", options)? {
            given.endless = None;
        }
        let constants = Constants::import(py)?;
        Ok(Board {
            position: Position::new(constants.rules(given, complete)?),
            over: false,
            picked: None,
            colors: constants.colors()?,
            made: Vec::new(),
        })
    }

    /// The rules that the arguments and `constants` gave.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.position.rules())
    }

    /// The stones on the board, a selected one included, each a Stone(x, y, color).
    fn stones<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        static STONE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        self.made.resize_with(Cell::COUNT, Default::default);
        let stones = PyList::empty(py);
        for player in Player::BOTH {
            for cell in self.position.stones(player) {
                let stone = match &mut self.made[cell.index()][player as usize] {
                    Some(stone) => stone,
                    unmade => {
                        let fields = (cell.column(), cell.row(), &self.colors[player as usize]);
                        unmade.insert(STONE.import(py, "oxo._stone", "Stone")?.call1(fields)?.unbind())
                    }
                };
                stones.append(&*stone)?;
            }
        }
        Ok(stones)
    }

    /// Selects the stone in column i and row j, if it is the mover's and can move, and says whether it did.
    fn select_st(&mut self, i: &Bound<'_, PyAny>, j: &Bound<'_, PyAny>) -> PyResult<bool> {
        let stone = cell_at(self.position.rules(), i, j)?.filter(|&cell| !self.position.destinations(cell).is_empty());
        self.picked = stone.or(self.picked);
        Ok(stone.is_some())
    }

    /// Puts the selected stone in column i and row j, if it may go there. Returns (selected, player, end).
    fn move_st<'py>(&mut self, i: &Bound<'py, PyAny>, j: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
        if let Some(to) = cell_at(self.position.rules(), i, j)? {
            let mv = self.picked.map_or(Move::Place(to), |from| Move::Shift { from, to });
            if let Ok(next) = self.position.play(mv) {
                (self.position, self.over, self.picked) = (next, next.is_over(), None);
            }
        }
        self.state(i.py())
    }

    /// Prints the board, and the winner once there is one.
    #[pyo3(signature = (end=None), text_signature = "($self, end=False)")]
    fn draw_txt(this: &Bound<'_, Self>, end: Argument<'_, '_>) -> PyResult<()> {
        // The board knows by itself whether the game has ended.
        let _ = end;
        // The borrow ends here: printing runs Python code, which may come back to this board.
        let text = this.borrow().text();
        this.py().import("builtins")?.call_method1("print", (text,)).map(drop)
    }
}

impl Board {
    /// `(selected, player, end)`. There are only eight, so each is made once.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        static STATES: [PyOnceLock<Py<PyTuple>>; 8] = [const { PyOnceLock::new() }; 8];
        let placing = self.position.phase() == Phase::Placing;
        let selected = !self.over && (placing || self.picked.is_some());
        let player = self.position.turn() as usize;
        let state = STATES[4 * usize::from(selected) + 2 * player + usize::from(self.over)]
            .get_or_try_init(py, || (selected, player, self.over).into_pyobject(py).map(Bound::unbind))?;
        Ok(state.bind(py).clone())
    }

    fn text(&self) -> String {
        let rules = self.position.rules();
        let mut text = "\n   i =".to_owned();
        text.extend((0..rules.width()).map(|column| format!("{column:>3} ")));
        for cell in
            (0..rules.height()).flat_map(|row| (0..rules.width()).filter_map(move |column| Cell::new(column, row)))
        {
            if cell.column() == 0 {
                text.truncate(text.trim_end().len());
                text += &format!("\nj = {:<2}", cell.row());
            }
            let empty = if rules.cells().contains(cell) { '.' } else { ' ' };
            let stone = self.position.stone_at(cell).map_or(empty, Player::letter);
            let (open, close) = if self.picked == Some(cell) { ('[', ']') } else { (' ', ' ') };
            text.extend([' ', open, stone, close]);
        }
        let name = |player: Player| format!("Player {} ({player})", player as usize);
        let turn = self.position.turn();
        let status = match (self.position.outcome(), self.position.phase()) {
            (None, Phase::Placing) => {
                format!("{} places a stone: {} in hand.", name(turn), self.position.in_hand(turn))
            }
            (None, Phase::Moving) => format!("{} moves a stone.", name(turn)),
            (Some(Outcome::Misere { winner, .. }), _) => {
                format!("{} wins: the other player made a line.", name(winner))
            }
            (Some(Outcome::Blocked { winner }), _) => {
                format!("{} wins: the other player cannot move.", name(winner))
            }
            (Some(outcome), _) => outcome
                .winner()
                .map_or_else(|| "Nobody made a line.".to_owned(), |winner| format!("{} wins.", name(winner))),
        };
        // The exercise names cells by (i, j), so the order is given that way.
        let order = Player::BOTH.into_iter().filter(|&player| rules.oldest() && self.position.stones(player).len() > 1);
        let order = order.map(|player| {
            let cells = self.position.order(player).map(|cell| format!("({}, {})", cell.column(), cell.row()));
            format!("{}, oldest first: {}\n", name(player), oxo_text::spaced(cells))
        });
        format!("{}\n{}{status}", text.trim_end(), order.collect::<String>())
    }
}
