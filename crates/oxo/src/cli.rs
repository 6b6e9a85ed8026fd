//! The list of commands.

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
    Resume(crate::resume::Args),
    Review(crate::review::Args),
    Puzzle(crate::puzzle::Args),
    Match(crate::contest::Args),

    Classic(crate::classic::Args),
    Stats(crate::stats::Args),
    Check(crate::check::Args),
    Games(crate::games::list::Args),
    Export(crate::games::export::Args),
    Import(crate::games::import::Args),

    Rules(crate::presets::Args),
    Perft(crate::perft::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let context = &Context::new(self.lang);
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => args.run(context),
            Command::Resume(args) => args.run(context),
            Command::Review(args) => args.run(context),
            Command::Puzzle(args) => args.run(context),
            Command::Match(args) => args.run(context),

            Command::Classic(args) => args.run(),
            Command::Stats(args) => args.run(context),
            Command::Check(args) => args.run(context),
            Command::Games(args) => args.run(context),
            Command::Export(args) => args.run(context),
            Command::Import(args) => args.run(context),

            Command::Rules(args) => args.run(context),
            Command::Perft(args) => args.run(context),
        }
    }
}
