//! A match: a number of games between two entrants, who change colours after each.

use std::collections::HashSet;

use oxo_engine::{Analysis, Cancelled, Engine, Job, Level};
use oxo_rules::{ByPlayer, Game, IllegalMove, Move, Outcome, Player, Position};

use crate::computer::move_seed;

/// Two computers may never finish, so their game is stopped after this many plies.
pub const UNATTENDED_PLIES: usize = 500;

/// How one entrant has done.
#[derive(Clone, Debug, Default)]
pub struct EntrantResult {
    /// Games won with each colour.
    pub wins_as: ByPlayer<u32>,
    /// Moves made.
    pub moves: u64,
    /// The moves made where the choice changed the result: some legal move was worse than another.
    pub decisions: u64,
    /// The decisions that kept the position's value.
    pub right_decisions: u64,
    /// The positions of the decisions.
    pub decided_in: HashSet<Position>,
}

impl EntrantResult {
    /// Games won.
    pub fn wins(&self) -> u32 {
        self.wins_as.x + self.wins_as.o
    }
}

/// The result of a match so far.
#[derive(Clone, Debug, Default)]
pub struct MatchResult {
    /// Games finished.
    pub games: u32,
    /// Each entrant, under the colour that they had in the first game.
    pub entrants: ByPlayer<EntrantResult>,
    /// Games drawn.
    pub draws: u32,
    /// The draws that were stopped at [`UNATTENDED_PLIES`].
    pub stopped: u32,
    /// Whether `perfect` had to play without a table.
    pub by_search: bool,
    /// Whether the decisions are counted: that was asked for, and every move's value has been known.
    pub graded: bool,
}

impl MatchResult {
    /// The games that each colour won, whoever played it.
    pub fn wins_by_colour(&self) -> ByPlayer<u32> {
        ByPlayer::from_fn(|colour| self.entrants.x.wins_as[colour] + self.entrants.o.wins_as[colour])
    }
}

/// A match in progress. An entrant is a level, or else the caller, who [plays](Match::play) its moves.
#[derive(Debug)]
pub struct Match {
    start: Game,
    levels: ByPlayer<Option<Level>>,
    games: u32,
    seed: Option<u64>,
    game: Game,
    /// The values of the moves on offer, while the match is graded.
    analysis: Option<Analysis>,
    result: MatchResult,
}

impl Match {
    /// `games` games that each go on from `start`. `levels` has the colours of the first.
    pub fn new(start: Game, levels: ByPlayer<Option<Level>>, games: u32, seed: Option<u64>) -> Match {
        Match { game: start.clone(), start, levels, games, seed, analysis: None, result: MatchResult::default() }
    }

    /// This match, with each move compared with perfect play.
    pub fn graded(mut self) -> Match {
        self.result.graded = true;
        self
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The result so far.
    pub fn result(&self) -> &MatchResult {
        &self.result
    }

    /// Plays on until the caller is to move for an entrant, which it gives, or until the match is over.
    pub fn run(&mut self, engine: &Engine, job: &Job) -> Result<Option<Player>, Cancelled> {
        let engine = if self.seed.is_some() { engine.repeatable() } else { engine.clone() };
        while self.result.games < self.games {
            let plies = self.game.moves().len() - self.start.moves().len();
            if self.game.outcome().is_some() || plies >= UNATTENDED_PLIES {
                self.finish_game();
                continue;
            }
            if self.result.graded {
                let analysis = engine.analyze(&self.game, job)?;
                self.result.graded = analysis.moves.iter().all(|rated| rated.verdict.is_some());
                self.analysis = self.result.graded.then_some(analysis);
            }
            let entrant = self.entrant(self.game.position().turn());
            let Some(level) = self.levels[entrant] else { return Ok(Some(entrant)) };
            let seed = self.seed.map(|seed| move_seed(seed, self.result.games.into(), &self.game));
            let choice = engine.choose(&self.game, level, seed.unwrap_or_else(|| engine.host().random()), job)?;
            let choice = choice.expect("the game is not over");
            self.result.by_search |= choice.by_search;
            self.play(choice.mv).expect("the engine's moves are legal");
        }
        Ok(None)
    }

    /// Plays the move that [`run`](Match::run) asked for.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let position = self.game.position();
        self.game.play(mv)?;
        let entrant = self.entrant(position.turn());
        let result = &mut self.result.entrants[entrant];
        result.moves += 1;
        let Some(analysis) = self.analysis.take() else { return Ok(()) };
        let best = analysis.verdict.map(|verdict| verdict.value);
        let mistakes = analysis.moves.iter().filter(|rated| rated.verdict.map(|verdict| verdict.value) != best);
        let mistakes: Vec<Move> = mistakes.map(|rated| rated.mv).collect();
        if !mistakes.is_empty() {
            result.decisions += 1;
            result.right_decisions += u64::from(!mistakes.contains(&mv));
            result.decided_in.insert(position);
        }
        Ok(())
    }

    /// Who plays `colour` in this game.
    fn entrant(&self, colour: Player) -> Player {
        if self.result.games % 2 == 1 { !colour } else { colour }
    }

    fn finish_game(&mut self) {
        match self.game.outcome().and_then(Outcome::winner) {
            Some(colour) => {
                let entrant = self.entrant(colour);
                self.result.entrants[entrant].wins_as[colour] += 1;
            }
            None => self.result.draws += 1,
        }
        self.result.stopped += u32::from(self.game.outcome().is_none());
        self.result.games += 1;
        self.game = self.start.clone();
    }
}
