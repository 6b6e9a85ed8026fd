//! A game in line mode.

use std::ops::ControlFlow::{self, Break, Continue};

use oxo_engine::Engine;
use oxo_referee::{Proposal, Referee, Step, UNATTENDED_PLIES};
use oxo_rules::{ByPlayer, IllegalMove, Move, Outcome};
use oxo_text::{Text, t};

use super::board::{announce, draw, draw_and_list, list, question};
use super::coaching::{heading, print_analysis, print_review};
use super::command::{Command, print_help};
use super::console::Console;
use super::saving;
use crate::context::Context;
use crate::failure::Failure;
use crate::input::is_interactive;
use crate::output::say;
use crate::progress::watch;

const COMMANDS: &[Command] = &[
    Command::Undo,
    Command::Redo,
    Command::Hint,
    Command::Analyze,
    Command::Board,
    Command::Resign,
    Command::Draw,
    Command::Accept,
    Command::Decline,
    Command::Review,
    Command::Rematch,
    Command::Help,
    Command::Quit,
];

struct LineGame {
    text: Text,
    engine: Engine,
    console: Console,
    referee: Referee,
    told_of_search: bool,
    saving: saving::Watch,
}

/// Plays until the game or the input ends, or the player quits.
pub(crate) fn play(context: &Context, referee: Referee) -> Result<(), Failure> {
    let text = context.text;
    let mut game = LineGame {
        text,
        engine: context.engine(),
        console: Console::new(text),
        referee,
        told_of_search: false,
        saving: saving::Watch::default(),
    };
    let played = game.introduce().and_then(|()| game.run());
    game.referee.set_attended(false);
    if matches!(played, Ok(()) | Err(Failure::Interrupted)) {
        saving::report_on_exit(text, &game.referee)?;
    }
    played
}

impl LineGame {
    fn players(&self) -> ByPlayer<String> {
        self.text.players(self.referee.seats())
    }

    fn introduce(&self) -> Result<(), Failure> {
        let (text, game) = (self.text, self.referee.game());
        say!("{}", heading(text, game, &self.players()))?;
        say!("{}", text.rules_sentences(game.rules()).join("\n"))?;
        if self.referee.human_side().is_some() {
            say!("{}", t!(text, "line-welcome"))?;
        }
        if let Some(last) = game.moves().last() {
            say!("{}", t!(text, "line-resumed", count = game.moves().len(), mv = last.to_string()))?;
        }
        self.show()
    }

    fn run(&mut self) -> Result<(), Failure> {
        let attended = self.referee.human_side().is_some();
        let last_ply = self.referee.game().moves().len() + UNATTENDED_PLIES;
        loop {
            if !self.referee.awaits_computer() {
                if self.ask()?.is_break() {
                    return Ok(());
                }
            } else if attended || self.referee.game().moves().len() < last_ply {
                self.play_computer()?;
            } else {
                return Ok(say!("{}", t!(self.text, "line-stopped", plies = UNATTENDED_PLIES))?);
            }
        }
    }

    fn play_computer(&mut self) -> Result<(), Failure> {
        let choice = watch(self.text, |job| self.referee.play_computer(&self.engine, job))?;
        let Some(choice) = choice else { return self.report_answer() };
        if choice.by_search && !std::mem::replace(&mut self.told_of_search, true) {
            say!("{}", t!(self.text, "by-search"))?;
        }
        self.report_move(choice.mv)?;
        if let Some(offer) = self.referee.offer() {
            say!("{}", t!(self.text, "line-ask-offer", offer = self.text.offer(offer, &self.players())))?;
        }
        Ok(())
    }

    fn report_answer(&mut self) -> Result<(), Failure> {
        if let Some(answered) = self.referee.last_offer() {
            say!("{}", self.text.fate(answered, &self.players()))?;
        }
        self.show_if_over()
    }

    /// Offers a draw, or answers the offer of one, for the person whose turn it is.
    fn offer_or_answer(&mut self, command: Command) -> Result<(), Failure> {
        let side = self.referee.position().turn();
        let done = match command {
            Command::Draw => self.referee.propose(Proposal::Draw, side),
            _ => self.referee.answer(side, command == Command::Accept),
        };
        match done {
            Err(refusal) => Ok(say!("{}", self.text.describe(&refusal))?),
            Ok(()) if command == Command::Draw => self.show_if_over(),
            Ok(()) => self.report_answer(),
        }
    }

    fn show_if_over(&mut self) -> Result<(), Failure> {
        self.check_saving();
        if self.referee.game().outcome().is_some() { self.show() } else { Ok(()) }
    }

    /// Takes one line from a person. After the end of the game only one at a terminal is asked.
    fn ask(&mut self) -> Result<ControlFlow<()>, Failure> {
        let (text, position) = (self.text, self.referee.position());
        let question = if self.referee.game().outcome().is_none() {
            question(text, &position, self.referee.selected(), &self.players()[position.turn()])
        } else if is_interactive() && self.referee.human_side().is_some() {
            t!(text, "line-ask-next")
        } else {
            return Ok(Break(()));
        };
        let Some(line) = self.console.ask(&question)? else {
            say!("{}", t!(text, "line-end-of-input"))?;
            return Ok(Break(()));
        };
        if let Some(command) = Command::read(&line, COMMANDS, text) {
            return self.run_command(command);
        }
        match self.referee.enter(&line) {
            Ok(Step::Played(mv)) => self.report_move(mv)?,
            Ok(Step::Selected(_) | Step::Deselected) => {}
            Err(refusal) => say!("{}", text.describe(&refusal))?,
        }
        Ok(Continue(()))
    }

    fn run_command(&mut self, command: Command) -> Result<ControlFlow<()>, Failure> {
        let (text, engine, game) = (self.text, &self.engine, self.referee.game());
        let over = game.outcome().is_some();
        match command {
            Command::Quit => return Ok(Break(())),
            Command::Help | Command::Skip => print_help(text, game.rules(), COMMANDS)?,
            Command::Board => say!("{}", draw_and_list(text, &game.position()))?,
            Command::Undo => self.undo_or_redo(Referee::undo, "line-nothing-to-undo")?,
            Command::Redo => self.undo_or_redo(Referee::redo, "line-nothing-to-redo")?,
            Command::Hint | Command::Analyze | Command::Resign if over => {
                say!("{}", text.describe(&IllegalMove::GameOver))?;
            }
            Command::Hint => {
                let hint = watch(text, |job| engine.repeatable().hint(game, job))?;
                hint.iter().try_for_each(|hint| say!("{}", text.describe(hint)))?;
            }
            Command::Analyze => {
                print_analysis(text, &watch(text, |job| engine.repeatable().analyze(game, job))?)?;
            }
            Command::Review => {
                let review = watch(text, |job| engine.repeatable().review(game, job))?;
                print_review(text, game, self.referee.seats(), &review)?;
            }
            Command::Resign => {
                self.referee.resign(game.position().turn()).map_err(|why| Failure::Data(text.describe(&why)))?;
                self.check_saving();
                self.show()?;
            }
            Command::Draw | Command::Accept | Command::Decline => self.offer_or_answer(command)?,
            Command::Rematch if over => {
                self.referee.rematch();
                let (score, players) = (self.referee.score(), self.players());
                say!("{}", heading(text, self.referee.game(), &players))?;
                let (x, o, draws) = (score.wins.x, score.wins.o, score.draws);
                say!("{}", t!(text, "line-score", x = x, o = o, draws = draws))?;
                self.show()?;
            }
            Command::Rematch => say!("{}", t!(text, "line-not-over"))?,
        }
        Ok(Continue(()))
    }

    /// Undoes or redoes, and says which moves that took back or played again.
    fn undo_or_redo(&mut self, step: fn(&mut Referee) -> bool, refusal: &str) -> Result<(), Failure> {
        let (text, before) = (self.text, self.referee.game().moves().to_vec());
        let agreed = self.referee.game().outcome() == Some(Outcome::Agreement);
        if !step(&mut self.referee) {
            return Ok(say!("{}", t!(text, refusal))?);
        }
        self.check_saving();
        let after = self.referee.game().moves();
        let news = match (&before[after.len().min(before.len())..], after.get(before.len()..)) {
            ([], Some(redone @ [_, ..])) => t!(text, "line-redone", moves = list(text, redone)),
            ([], _) if agreed => t!(text, "line-agreement-undone"),
            ([], _) => t!(text, "line-resignation-undone"),
            (undone, _) => t!(text, "line-undone", moves = list(text, undone)),
        };
        say!("{news}")?;
        self.show()
    }

    fn report_move(&mut self, mv: Move) -> Result<(), Failure> {
        self.check_saving();
        say!("{}", announce(self.text, &self.players()[!self.referee.position().turn()], mv))?;
        self.show()
    }

    /// Draws the board, unless the computer's reply is about to change it, and gives the result if there is one.
    fn show(&self) -> Result<(), Failure> {
        if !self.referee.is_computers_turn() || self.referee.human_side().is_none() {
            say!("{}", draw(self.text, &self.referee.position()))?;
        }
        if let Some(outcome) = self.referee.game().outcome() {
            say!("{}", self.text.outcome(outcome, &self.players()))?;
        }
        Ok(())
    }

    fn check_saving(&mut self) {
        self.saving.check(self.text, &self.referee);
    }
}
