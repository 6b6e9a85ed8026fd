//! `oxo match`.

use oxo_engine::{Cancelled, Engine, Job, Level};
use oxo_referee::{Referee, Seat};
use oxo_rules::{ByPlayer, Player, Rules};
use oxo_text::{Text, t};

use crate::context::Context;
use crate::failure::Failure;
use crate::line::UNATTENDED_PLIES;
use crate::output::{self, say, warn};
use crate::progress::watch;
use crate::rule_flags::RuleFlags;

const MOST_GAMES: i64 = 1_000_000;

/// Play two levels against each other and print the score
///
/// They change colours after each game. A game that reaches 500 plies is stopped and counts as a draw. Nothing is saved.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  oxo match --x hard --o medium --games 100 --seed 1")]
pub(crate) struct Args {
    /// The level that is X in the first game: random, easy, medium, hard or perfect
    #[arg(long, value_name = "LEVEL")]
    x: Level,
    /// The level that is O in the first game
    #[arg(long, value_name = "LEVEL")]
    o: Level,
    /// How many games, up to a million
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
    games: u32,
    /// Make the match repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the score as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

/// The score so far. `x` and `o` are the levels as the flags give them, whichever colour they won with.
#[derive(serde::Serialize)]
struct Standing {
    rules: Rules,
    levels: ByPlayer<Level>,
    games: u32,
    wins: ByPlayer<u32>,
    draws: u32,
    /// The draws that were stopped at [`UNATTENDED_PLIES`].
    stopped: u32,
    by_search: bool,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let mut standing = Standing {
            rules: self.rules.rules(context)?,
            levels: ByPlayer { x: self.x, o: self.o },
            games: 0,
            wins: ByPlayer::default(),
            draws: 0,
            stopped: 0,
            by_search: false,
        };
        let engine = context.engine();
        let played = watch(context.text, |job| standing.play(self.games, self.seed, &engine, job));
        if standing.by_search {
            warn(&t!(context.text, "by-search"));
        }
        // After Ctrl-C the games that were finished still count.
        if self.json { output::json(&standing) } else { standing.print(context.text) }?;
        Ok(played?)
    }
}

impl Standing {
    fn play(&mut self, games: u32, seed: Option<u64>, engine: &Engine, job: &Job) -> Result<(), Cancelled> {
        let seats = ByPlayer::from_fn(|player| Seat::computer(self.levels[player]));
        let mut referee = Referee::new(self.rules, seats).seeded(seed);
        while self.games < games {
            while referee.game().moves().len() < UNATTENDED_PLIES
                && let Some(choice) = referee.play_computer(engine, job)?
            {
                self.by_search |= choice.by_search;
            }
            let (outcome, swapped) = (referee.game().outcome(), self.games % 2 == 1);
            match outcome.and_then(|outcome| outcome.winner()) {
                Some(winner) => self.wins[if swapped { !winner } else { winner }] += 1,
                None => self.draws += 1,
            }
            self.stopped += u32::from(outcome.is_none());
            self.games += 1;
            referee.rematch();
        }
        Ok(())
    }

    fn print(&self, text: Text) -> std::io::Result<()> {
        say!("{}", t!(text, "match-games", rules = text.rules_title(self.rules), count = self.games))?;
        for player in Player::BOTH {
            let level = text.describe(&self.levels[player]);
            let first = player.to_string();
            say!("{}", t!(text, "match-wins", level = level, first = first, count = self.wins[player]))?;
        }
        say!("{}", t!(text, "match-draws", count = self.draws))?;
        if self.stopped > 0 {
            say!("{}", t!(text, "match-stopped", count = self.stopped, plies = UNATTENDED_PLIES))?;
        }
        Ok(())
    }
}
