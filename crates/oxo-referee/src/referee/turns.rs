//! Handing out the computer's turn, and taking back what it decided.

use oxo_engine::{Cancelled, Choice, Engine, Job};
use oxo_rules::Player;

use super::Referee;
use crate::computer::{Decision, Prompt, Thinking, TurnId, move_seed};
use crate::{ComputerMove, ComputerTurn, Offer, Proposal, Who};

impl Referee {
    /// Whether the computer is to move.
    #[inline]
    pub fn is_computers_turn(&self) -> bool {
        self.game().outcome().is_none() && !self.seats[self.position().turn()].is_human()
    }

    /// Whether a person is to move.
    pub fn is_humans_turn(&self) -> bool {
        self.check_humans_turn().is_ok()
    }

    /// Whether the computer is to move, or to answer an offer.
    pub fn awaits_computer(&self) -> bool {
        self.prompt().is_some()
    }

    /// The computer's turn, if it is due and has not been handed out. Think on any thread, then [`accept`](Referee::accept).
    pub fn computer_turn(&mut self) -> Option<ComputerTurn> {
        if self.thinking.as_ref().is_some_and(|thinking| !thinking.job.is_cancelled()) {
            return None;
        }
        let (side, prompt) = self.prompt()?;
        let Who::Computer(level) = self.seats[side].who() else { return None };
        let seed = self.seed.map(|seed| move_seed(seed, self.series.restarts, self.game()));
        let (id, job) = (TurnId::new(), Job::new());
        self.thinking = Some(Thinking { id, job: job.clone() });
        Some(ComputerTurn { game: self.game().clone(), side, level, seed, prompt, id, job })
    }

    /// Whether `decided` answers the turn that was handed out, and so is not stale.
    #[doc(hidden)]
    pub fn expects(&self, decided: &ComputerMove) -> bool {
        self.thinking.as_ref().is_some_and(|thinking| thinking.id == decided.id)
    }

    /// Does what the computer decided, unless the game has changed since its turn was taken. Gives the move, if it
    /// played one.
    pub fn accept(&mut self, decided: ComputerMove) -> Option<Choice> {
        self.thinking.take_if(|thinking| thinking.id == decided.id)?;
        let (side, _) = self.prompt()?;
        match decided.decision {
            Decision::AnswerDraw { accepts } => self.answer(side, accepts).ok().and(None),
            Decision::Move { choice, offers_draw } => {
                self.record.game.play(choice?.mv).ok()?;
                if self.human_side().is_none() {
                    self.saver.note_player_act();
                }
                self.moved();
                if offers_draw && self.game().outcome().is_none() {
                    self.series.offers.open = Some(Offer { kind: Proposal::Draw, by: side });
                    self.series.computer_has_offered = true;
                }
                choice
            }
        }
    }

    /// Thinks and acts on this thread, if the game [awaits the computer](Referee::awaits_computer). Gives the move, if
    /// it played one.
    pub fn play_computer(&mut self, engine: &Engine, job: &Job) -> Result<Option<Choice>, Cancelled> {
        self.thinking = None;
        let Some(turn) = self.computer_turn() else { return Ok(None) };
        let decided = turn.think_under(engine, job).inspect_err(|_| self.thinking = None)?;
        Ok(self.accept(decided))
    }

    fn prompt(&self) -> Option<(Player, Prompt)> {
        if let Some(offer) = self.offer().filter(|offer| !self.seats[!offer.by].is_human()) {
            return Some((!offer.by, Prompt::AnswerDraw));
        }
        let side = self.position().turn();
        let may_offer_draw = self.seats[!side].is_human() && !self.series.computer_has_offered;
        self.is_computers_turn().then_some((side, Prompt::Move { may_offer_draw }))
    }
}
