//! The referee and the words behind the Pygame window, which only draws and passes on clicks.

use std::thread::{self, JoinHandle};

use oxo_engine::{Cancelled, Hint, Job, Level};
use oxo_referee::{Referee, Reply, Seat, Who};
use oxo_rules::{ByPlayer, Cell, Phase, Player};
use oxo_text::{Language, Text, t};
use pyo3::prelude::*;

use crate::engine::ENGINE;
use crate::game::Game;
use crate::rules::{Rules, value_error};

/// Work on another thread. Dropping it cancels the work.
struct Task<T> {
    job: Job,
    thread: Option<JoinHandle<Result<T, Cancelled>>>,
}

impl<T: Send + 'static> Task<T> {
    fn start(job: Job, work: impl FnOnce() -> Result<T, Cancelled> + Send + 'static) -> Task<T> {
        Task { job, thread: Some(thread::spawn(work)) }
    }

    fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    /// The answer, once.
    fn take(&mut self) -> Option<T> {
        let finished = self.thread.take_if(|thread| thread.is_finished())?;
        finished.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

/// A series of games in the window. No method waits for the computer.
#[pyclass(module = "oxo._native")]
pub(crate) struct WindowGame {
    referee: Referee,
    text: Text,
    reply: Option<Task<Reply>>,
    hinting: Option<Task<Option<Hint>>>,
    hint: Option<Hint>,
    /// Why a click was refused, or what the hint says.
    #[pyo3(get)]
    notice: String,
}

#[pymethods]
impl WindowGame {
    #[new]
    fn new(rules: &Rules, x: &str, o: &str, seed: Option<u64>, language: Option<&str>) -> PyResult<Self> {
        let seat = |who: &str| who.parse().map(|who| Seat::new(who, "")).map_err(value_error);
        let language = language.map_or_else(|| Ok(Language::detect()), str::parse);
        Ok(WindowGame {
            referee: Referee::new(rules.0, ByPlayer { x: seat(x)?, o: seat(o)? }).seeded(seed),
            text: Text::new(language.map_err(value_error)?),
            reply: None,
            hinting: None,
            hint: None,
            notice: String::new(),
        })
    }

    /// Who can take a seat.
    #[staticmethod]
    fn players() -> Vec<String> {
        players().map(|who| who.to_string()).collect()
    }

    /// A message that takes no arguments.
    fn say(&self, id: &str) -> String {
        t!(self.text, id)
    }

    /// A copy of the game as it stands.
    #[getter]
    fn game(&self) -> Game {
        Game(self.referee.game().clone())
    }

    #[getter]
    fn title(&self) -> String {
        self.text.rules_title(self.referee.game().rules())
    }

    /// The pairs of cells between which stones slide.
    #[getter]
    fn tracks(&self) -> Vec<(String, String)> {
        let tracks = self.referee.game().rules().tracks();
        tracks.into_iter().map(|(from, to)| (from.to_string(), to.to_string())).collect()
    }

    #[getter]
    fn selected(&self) -> Option<String> {
        self.referee.selected().map(|cell| cell.to_string())
    }

    /// Where the selected stone may go.
    #[getter]
    fn targets(&self) -> Vec<String> {
        let cells = self.referee.selected().map(|from| self.referee.position().destinations(from));
        cells.into_iter().flatten().map(|cell| cell.to_string()).collect()
    }

    /// The hinted move.
    #[getter]
    fn hint(&self) -> Option<String> {
        self.hint.as_ref().map(|hint| hint.mv.to_string())
    }

    #[getter]
    fn can_undo(&self) -> bool {
        self.referee.can_undo()
    }

    #[getter]
    fn is_humans_turn(&self) -> bool {
        self.referee.game().outcome().is_none() && !self.referee.is_computers_turn()
    }

    /// Whose turn it is and what they are to do, or how the game ended.
    #[getter]
    fn status(&self) -> String {
        let (position, names) = (self.referee.position(), self.text.players(self.referee.seats()));
        if let Some(outcome) = self.referee.game().outcome() {
            return self.text.outcome(outcome, &names);
        }
        let id = match (position.phase(), self.referee.selected()) {
            _ if self.referee.is_computers_turn() => "window-thinking",
            (Phase::Placing, _) => "window-place",
            (Phase::Moving, None) => "window-select",
            (Phase::Moving, Some(_)) => "window-move",
        };
        t!(self.text, id, player = &names[position.turn()])
    }

    /// Who plays `player`, and how many stones they hold, in words.
    fn seat(&self, player: char) -> PyResult<(String, String)> {
        let player = read_player(player)?;
        let count = self.referee.position().in_hand(player);
        let who = self.text.describe(&self.referee.seats()[player].who());
        Ok((who, t!(self.text, "window-in-hand", count = count)))
    }

    /// Gives `player`'s side to the next kind of player.
    fn change_seat(&mut self, player: char) -> PyResult<()> {
        let player = read_player(player)?;
        let now = self.referee.seats()[player].who();
        let next = players().skip_while(|&who| who != now).nth(1).unwrap_or(Who::Human);
        self.referee.reseat(player, Seat::new(next, ""));
        self.forget_advice();
        Ok(())
    }

    /// A click on a cell.
    fn touch(&mut self, cell: &str) -> PyResult<()> {
        let before = self.referee.position();
        match self.referee.touch(cell.parse::<Cell>().map_err(value_error)?) {
            Err(refusal) => self.notice = self.text.describe(&refusal),
            Ok(_) if self.referee.position() != before => self.forget_advice(),
            // The hint stays while its stone is being picked up.
            Ok(_) => self.notice = self.hint_text(),
        }
        Ok(())
    }

    fn deselect(&mut self) {
        self.referee.deselect();
    }

    fn undo(&mut self) {
        self.referee.undo();
        self.forget_advice();
    }

    fn restart(&mut self) {
        self.referee.restart();
        self.forget_advice();
    }

    /// Starts looking for a hint, which `poll` brings.
    fn ask_hint(&mut self) {
        if self.is_humans_turn() && !self.hinting.as_ref().is_some_and(Task::is_running) {
            let (game, job) = (self.referee.game().clone(), Job::new());
            self.hinting = Some(Task::start(job.clone(), move || ENGINE.hint(&game, &job)));
            self.notice = t!(self.text, "window-hinting");
        }
    }

    /// Starts the computer's turn if it is due, takes what has finished, and says whether anything changed.
    ///
    /// The computer's move waits until `may_move`, so that people can follow the game.
    fn poll(&mut self, may_move: bool) -> bool {
        if let Some(turn) = self.referee.computer_turn() {
            self.reply = Some(Task::start(turn.job().clone(), move || turn.think(&ENGINE)));
        }
        if let Some(hint) = self.hinting.as_mut().and_then(Task::take) {
            self.hint = hint;
            self.notice = self.hint_text();
            return true;
        }
        let reply = self.reply.as_mut().filter(|_| may_move).and_then(Task::take);
        let Some(choice) = reply.and_then(|reply| self.referee.accept(reply)) else { return false };
        self.notice = if choice.by_search { t!(self.text, "by-search") } else { String::new() };
        true
    }
}

impl WindowGame {
    fn hint_text(&self) -> String {
        self.hint.as_ref().map(|hint| self.text.describe(hint)).unwrap_or_default()
    }

    fn forget_advice(&mut self) {
        (self.hinting, self.hint) = (None, None);
        self.notice.clear();
    }
}

fn players() -> impl Iterator<Item = Who> {
    [Who::Human].into_iter().chain(Level::ALL.iter().copied().map(Who::Computer))
}

fn read_player(letter: char) -> PyResult<Player> {
    Player::from_letter(letter).ok_or_else(|| value_error("a player is X or O"))
}
