//! `oxo match`.

use oxo_engine::Level;
use oxo_referee::{Match, MatchResult, UNATTENDED_PLIES};
use oxo_rules::{ByPlayer, Game, Player, Rules};
use oxo_text::{Text, t};
use serde_json::{Value, json};

use crate::context::Context;
use crate::failure::Failure;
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

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (rules, engine) = (self.rules.rules(context)?, context.engine());
        let mut play =
            Match::new(Game::new(rules), ByPlayer { x: Some(self.x), o: Some(self.o) }, self.games, self.seed);
        let played = watch(context.text, |job| play.run(&engine, job));
        let result = play.result();
        if result.by_search {
            warn(&t!(context.text, "by-search"));
        }
        // After Ctrl-C the games that were finished still count.
        if self.json { output::json(&self.as_json(rules, result)) } else { self.print(context.text, rules, result) }?;
        Ok(played.map(drop)?)
    }

    fn levels(&self) -> ByPlayer<Level> {
        ByPlayer { x: self.x, o: self.o }
    }

    fn as_json(&self, rules: Rules, result: &MatchResult) -> Value {
        json!({
            "rules": rules,
            "levels": self.levels(),
            "games": result.games,
            "wins": ByPlayer::from_fn(|entrant| result.entrants[entrant].wins()),
            "wins_as": ByPlayer::from_fn(|entrant| result.entrants[entrant].wins_as),
            "wins_by_colour": result.wins_by_colour(),
            "draws": result.draws,
            "stopped": result.stopped,
            "by_search": result.by_search,
        })
    }

    fn print(&self, text: Text, rules: Rules, result: &MatchResult) -> std::io::Result<()> {
        say!("{}", t!(text, "match-games", rules = text.rules_title(rules), count = result.games))?;
        for entrant in Player::BOTH {
            let (level, first) = (text.describe(&self.levels()[entrant]), entrant.to_string());
            let ByPlayer { x, o } = result.entrants[entrant].wins_as;
            say!("{}", t!(text, "match-wins", level = level, first = first, count = x + o, x = x, o = o))?;
        }
        let ByPlayer { x, o } = result.wins_by_colour();
        say!("{}", t!(text, "match-colours", x = x, o = o))?;
        say!("{}", t!(text, "match-draws", count = result.draws))?;
        if result.stopped > 0 {
            say!("{}", t!(text, "match-stopped", count = result.stopped, plies = UNATTENDED_PLIES))?;
        }
        Ok(())
    }
}
