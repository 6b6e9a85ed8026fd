//! The rule flags that every command shares, made from the table of options.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command};
use oxo_rules::{Board, OptionError, Options, Preset, RuleOption, Rules};
use oxo_text::Text;

use crate::context::Context;
use crate::failure::Failure;

const HEADING: &str = "Rules";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleFlags {
    options: Options,
    board: Option<PathBuf>,
}

impl RuleFlags {
    /// Whether any rule flag was given.
    pub(crate) fn given(&self) -> bool {
        *self != RuleFlags::default()
    }

    pub(crate) fn rules(&self, context: &Context) -> Result<Rules, Failure> {
        let file = self.board.as_deref().map(|path| read_board(path, context.text)).transpose()?;
        self.options
            .over(file.unwrap_or_default())
            .build()
            .map_err(|error| Failure::Usage(context.text.describe(&error)))
    }
}

/// Reads a board file, or the word that stands for a board in printed rules.
fn read_board(path: &Path, text: Text) -> Result<Options, Failure> {
    if let Some(word) = path.to_str().filter(|word| Board::looks_like_word(word) && !path.exists()) {
        return format!("--board={word}").parse().map_err(|error: OptionError| Failure::Usage(text.describe(&error)));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Board::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::file(text, "board-unreadable", path, &error))?;
    Options::from_board_file(&bytes).map_err(|error| Failure::Usage(text.board_error(&path.to_string_lossy(), &error)))
}

fn flag(option: &'static RuleOption) -> Arg {
    let flag = Arg::new(option.name).long(option.flag).visible_aliases(option.alias).help(option.help);
    let checked = |value: &str| -> Result<String, OptionError> {
        option.set(&mut Options::default(), value).map(|()| value.to_owned())
    };
    match option.flag_value() {
        Some(value) => flag.action(ArgAction::Set).num_args(0).default_missing_value(value),
        None => flag.value_name(option.placeholder).value_parser(checked),
    }
}

impl clap::Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        let game = Arg::new("game")
            .long("game")
            .value_name("NAME")
            .value_parser(clap::value_parser!(Preset))
            .help("A preset, which the other flags override; `oxo rules` lists them [default: standard]");
        let board = Arg::new("board")
            .long("board")
            .value_name("FILE")
            .value_parser(clap::value_parser!(PathBuf))
            .conflicts_with("game")
            .help("A board file, which the other flags override; `oxo rules --game rota --export` writes one");
        command.next_help_heading(HEADING).args([game, board]).args(RuleOption::ALL.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        RuleFlags::augment_args(command)
    }
}

impl clap::FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<RuleFlags, clap::Error> {
        let mut flags = RuleFlags::default();
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.options.game = matches.get_one("game").copied();
        self.board = matches.get_one("board").cloned();
        for option in RuleOption::ALL {
            if let Some(value) = matches.get_one::<String>(option.name) {
                let refused = |error| clap::Error::raw(clap::error::ErrorKind::ValueValidation, error);
                option.set(&mut self.options, value).map_err(refused)?;
            }
        }
        Ok(())
    }
}
