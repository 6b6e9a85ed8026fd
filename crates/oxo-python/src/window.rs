//! The referee and the words behind the Pygame window, which only draws and passes on clicks.

use oxo_engine::Level;
use oxo_referee::{Activity, LiveGame, Proposal, Question, Referee, Refusal, Seat, Who};
use oxo_rules::{ByPlayer, Cell, Phase, Player};
use oxo_text::{Text, t};
use pyo3::prelude::*;

use crate::engine::ENGINE;
use crate::game::Game;
use crate::names::read_player;
use crate::rules::Rules;
use crate::words::{text_in, value_error};

/// A series of games in the window. No method waits for the computer.
#[pyclass(module = "oxo._native")]
pub(crate) struct WindowGame {
    live: LiveGame,
    text: Text,
    /// Why the last click was refused.
    refusal: Option<Refusal>,
}

#[pymethods]
impl WindowGame {
    #[new]
    fn new(rules: &Rules, x: &str, o: &str, seed: Option<u64>, language: Option<&str>) -> PyResult<Self> {
        let seat = |who: &str| who.parse().map(|who| Seat::new(who, "")).map_err(value_error);
        let referee = Referee::new(rules.0, ByPlayer { x: seat(x)?, o: seat(o)? }).seeded(seed);
        Ok(WindowGame {
            // The window polls on every frame, so it needs no waking.
            live: LiveGame::new(referee, ENGINE.clone(), || {}),
            text: text_in(language)?,
            refusal: None,
        })
    }

    /// Who can take a seat.
    #[staticmethod]
    fn players() -> Vec<String> {
        players().map(|who| who.to_string()).collect()
    }

    /// Who plays O unless the user says otherwise.
    #[staticmethod]
    fn default_opponent() -> String {
        Who::DEFAULT_OPPONENT.to_string()
    }

    /// A message that takes no arguments.
    fn say(&self, id: &str) -> String {
        t!(self.text, id)
    }

    /// A copy of the game as it stands.
    #[getter]
    fn game(&self) -> Game {
        Game(self.live.game().clone())
    }

    #[getter]
    fn title(&self) -> String {
        self.text.rules_title(self.live.game().rules())
    }

    /// The rule that would surprise someone who sees only the board.
    #[getter]
    fn surprise(&self) -> Option<String> {
        self.text.surprise(self.live.game().rules())
    }

    /// For each track, the places to join up.
    #[getter]
    fn track_paths(&self) -> Vec<Vec<(f64, f64)>> {
        let rules = self.live.game().rules();
        rules.tracks().into_iter().map(|(from, to)| rules.track_path(from, to)).collect()
    }

    /// The stones that are the next of their players to move.
    #[getter]
    fn oldest(&self) -> Vec<String> {
        let playing = Player::BOTH.into_iter().filter(|_| self.live.game().outcome().is_none());
        playing.filter_map(|player| self.live.position().oldest(player)).map(|cell| cell.to_string()).collect()
    }

    /// The points where a stone may not be placed, while stones are placed.
    #[getter]
    fn closed(&self) -> Vec<String> {
        let position = self.live.position();
        position
            .rules()
            .closed()
            .iter()
            .filter(|_| position.phase() == Phase::Placing)
            .map(|cell| cell.to_string())
            .collect()
    }

    #[getter]
    fn selected(&self) -> Option<String> {
        self.live.selected().map(|cell| cell.to_string())
    }

    /// Where the selected stone may go.
    #[getter]
    fn targets(&self) -> Vec<String> {
        let position = self.live.position();
        let oldest = position.oldest(position.turn()).filter(|_| self.live.is_humans_turn());
        let cells = self.live.selected().or(oldest).map(|from| position.destinations(from));
        cells.into_iter().flatten().map(|cell| cell.to_string()).collect()
    }

    /// The hinted move.
    #[getter]
    fn hint(&self) -> Option<String> {
        self.live.hint().map(|hint| hint.mv.to_string())
    }

    #[getter]
    fn can_undo(&self) -> bool {
        self.live.can_undo()
    }

    #[getter]
    fn is_humans_turn(&self) -> bool {
        self.live.is_humans_turn()
    }

    #[getter]
    fn can_offer_draw(&self) -> bool {
        self.live.human_side().is_some_and(|side| self.live.may_propose(Proposal::Draw, side))
    }

    /// What waits for a yes or a no.
    #[getter]
    fn question(&self) -> Option<String> {
        Some(match self.live.question()? {
            Question::Offer(offer) => t!(self.text, "window-ask-offer", offer = self.text.offer(offer, &self.names())),
            // The window has no button for resigning.
            Question::Restart | Question::Resign(_) => t!(self.text, "window-ask-new"),
        })
    }

    /// Why a click was refused, or what the engine has to say.
    #[getter]
    fn notice(&self) -> String {
        match (&self.refusal, self.live.hint(), self.live.activity()) {
            (Some(refusal), ..) => self.text.describe(refusal),
            _ if let Some(declined) = self.live.declined_offer() => self.text.fate(declined, &self.names()),
            (_, Some(hint), _) => self.text.describe(hint),
            (.., Some((Activity::Hinting, _))) => t!(self.text, "window-hinting"),
            _ if self.live.moved_by_search() => t!(self.text, "by-search"),
            _ => String::new(),
        }
    }

    /// Whose turn it is and what they are to do, or how the game ended.
    #[getter]
    fn status(&self) -> String {
        let (position, names) = (self.live.position(), self.names());
        if let Some(outcome) = self.live.game().outcome() {
            return self.text.outcome(outcome, &names);
        }
        let id = match (position.phase(), self.live.selected()) {
            _ if self.live.is_computers_turn() => "window-thinking",
            (Phase::Placing, _) => "window-place",
            _ if let Some(cell) = position.oldest(position.turn()) => {
                return t!(self.text, "ask-oldest", player = &names[position.turn()], cell = cell.to_string());
            }
            (Phase::Moving, None) => "window-select",
            (Phase::Moving, Some(_)) => "window-move",
        };
        t!(self.text, id, player = &names[position.turn()])
    }

    /// Who plays `player`, and how many stones they hold, in words.
    fn seat(&self, player: char) -> PyResult<(String, String)> {
        let player = read_player(player)?;
        let count = self.live.position().in_hand(player);
        let who = self.text.describe(&self.live.seats()[player].who());
        Ok((who, t!(self.text, "window-in-hand", count = count)))
    }

    /// Gives `player`'s side to the next kind of player.
    fn change_seat(&mut self, player: char) -> PyResult<()> {
        let player = read_player(player)?;
        let now = self.live.seats()[player].who();
        let next = players().skip_while(|&who| who != now).nth(1).unwrap_or(Who::Human);
        self.live.reseat(player, Seat::new(next, ""));
        self.report(Ok(()));
        Ok(())
    }

    /// A click on a cell.
    fn click(&mut self, cell: &str) -> PyResult<()> {
        let step = self.live.click(cell.parse::<Cell>().map_err(value_error)?);
        self.report(step.map(drop));
        Ok(())
    }

    fn deselect(&mut self) {
        self.live.deselect();
        self.report(Ok(()));
    }

    fn undo(&mut self) {
        self.live.undo();
        self.report(Ok(()));
    }

    /// Starts a new game. If one is in progress, it only asks.
    fn restart(&mut self) {
        self.report(Ok(()));
        self.live.ask_restart();
    }

    fn offer_draw(&mut self) {
        let offered = self.live.human_side().map_or(Ok(()), |side| self.live.propose(Proposal::Draw, side));
        self.report(offered);
    }

    /// Answers the `question`, if there is one.
    fn answer(&mut self, yes: bool) {
        let answered = self.live.reply(yes);
        self.report(answered);
    }

    /// Starts looking for a hint, which `poll` brings.
    fn ask_hint(&mut self) {
        let asked = self.live.ask_hint();
        self.report(asked);
    }

    /// Collects the engine's finished work, and says whether there is anything new to draw.
    fn poll(&mut self) -> bool {
        let changed = self.live.poll();
        if changed {
            self.refusal = None;
        }
        changed
    }
}

impl WindowGame {
    fn names(&self) -> ByPlayer<String> {
        self.text.players(self.live.seats())
    }

    fn report(&mut self, result: Result<(), Refusal>) {
        self.refusal = result.err();
        self.live.dismiss();
    }
}

fn players() -> impl Iterator<Item = Who> {
    [Who::Human].into_iter().chain(Level::ALL.iter().copied().map(Who::Computer))
}
