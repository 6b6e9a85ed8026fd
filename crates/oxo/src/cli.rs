//! The list of commands.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches};
use oxo_text::Language;

use crate::context::Context;
use crate::failure::Failure;

/// Three in a row with moving stones: play it, learn it, solve it
#[derive(Debug, clap::Parser)]
#[command(name = "oxo", version)]
#[command(after_help = "With no command, oxo plays.\n\nExample:\n  oxo --game achi --o hard")]
pub(crate) struct Cli {
    /// Language of the messages: en, es or ca [default: from the locale]
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: crate::play::Args,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Play(crate::play::Args),
    Web(crate::web::Args),
    Resume(crate::resume::Args),
    Review(crate::review::Args),
    Puzzle(crate::puzzle::Args),
    Strategy(crate::strategy::Args),
    Diagram(crate::diagram::Args),
    Match(crate::match_play::Args),

    Classic(crate::classic::Args),
    Stats(crate::stats::Args),
    Check(crate::check::Args),
    Games(crate::games::list::Args),
    Export(crate::games::export::Args),
    Import(crate::games::import::Args),

    Rules(crate::presets::Args),
    Solve(crate::solver::solve::Args),
    Analyze(crate::solver::analyze::Args),
    Positions(crate::solver::positions::Args),
    Cache(crate::solver::cache::Args),
    Perft(crate::perft::Args),
    Completions(crate::manual::Completions),
    Man(crate::manual::Man),
}

impl Cli {
    /// Parses the arguments, or exits with the usage. A game's flag in front of a command would be silently ignored,
    /// so it is refused.
    pub(crate) fn from_command_line() -> Cli {
        let mut command = Cli::command();
        let arguments: Vec<_> = std::env::args_os().collect();
        let matches = command.try_get_matches_from_mut(&arguments).unwrap_or_else(|error| {
            let is_help = error.kind() == ErrorKind::DisplayHelp;
            let translated = is_help.then(|| crate::help::translated(Cli::command(), &arguments)).flatten();
            translated.and_then(|command| command.try_get_matches_from(&arguments).err()).unwrap_or(error).exit()
        });
        let given = |arg: &&clap::Arg| matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
        let local = |arg: &&clap::Arg| !arg.is_global_set() && matches.try_contains_id(arg.get_id().as_str()).is_ok();
        let misplaced = command.get_arguments().filter(local).find(given).map(ToString::to_string);
        if let (Some(flag), Some(name)) = (misplaced, matches.subcommand_name()) {
            command.error(ErrorKind::ArgumentConflict, format!("'{flag}' must come after '{name}'")).exit();
        }
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub(crate) fn run(self) -> Result<(), Failure> {
        let context = &Context::new(self.lang);
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => args.run(context),
            Command::Web(args) => args.run(context),
            Command::Resume(args) => args.run(context),
            Command::Review(args) => args.run(context),
            Command::Puzzle(args) => args.run(context),
            Command::Strategy(args) => args.run(context),
            Command::Diagram(args) => args.run(context),
            Command::Match(args) => args.run(context),

            Command::Classic(args) => args.run(),
            Command::Stats(args) => args.run(context),
            Command::Check(args) => args.run(context),
            Command::Games(args) => args.run(context),
            Command::Export(args) => args.run(context),
            Command::Import(args) => args.run(context),

            Command::Rules(args) => args.run(context),
            Command::Solve(args) => args.run(context),
            Command::Analyze(args) => args.run(context),
            Command::Positions(args) => args.run(context),
            Command::Cache(args) => args.run(context),
            Command::Perft(args) => args.run(context),
            Command::Completions(args) => args.run(Cli::command()),
            Command::Man(args) => args.run(Cli::command(), context.text),
        }
    }
}
