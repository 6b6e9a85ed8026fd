//! The rule flags that every command shares, made from the table of options.

use clap::{Arg, ArgAction, ArgMatches, Command};
use oxo_rules::{OptionError, Options, Preset, RuleOption, Rules};

use crate::context::Context;
use crate::failure::Failure;

const HEADING: &str = "Rules";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleFlags {
    options: Options,
}

impl RuleFlags {
    /// Whether any rule flag was given.
    pub(crate) fn given(&self) -> bool {
        *self != RuleFlags::default()
    }

    pub(crate) fn rules(&self, context: &Context) -> Result<Rules, Failure> {
        self.options.build().map_err(|error| Failure::Usage(context.text.describe(&error)))
    }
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
        command.next_help_heading(HEADING).arg(game).args(RuleOption::ALL.iter().map(flag))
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
        for option in RuleOption::ALL {
            if let Some(value) = matches.get_one::<String>(option.name) {
                let refused = |error| clap::Error::raw(clap::error::ErrorKind::ValueValidation, error);
                option.set(&mut self.options, value).map_err(refused)?;
            }
        }
        Ok(())
    }
}
