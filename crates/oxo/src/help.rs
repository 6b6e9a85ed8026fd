//! `--help` in the user's language. What has no translation stays in English.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::{Arg, Command};
use oxo_text::{Help, Language};

/// `command` in the language of `--lang`, or else the system's. `None` for English.
pub(crate) fn translated(mut command: Command, arguments: &[OsString]) -> Option<Command> {
    let help = Help::new(asked_language(arguments).unwrap_or_else(Language::detect))?;
    // Only then are there `--help`, `--version` and the `help` command to translate.
    command.build();
    Some(translate(command, &help))
}

/// Parsing stops at `--help`, so a later `--lang` has to be looked for.
fn asked_language(arguments: &[OsString]) -> Option<Language> {
    let mut words = arguments.iter().filter_map(|argument| argument.to_str()).flat_map(|word| word.splitn(2, '='));
    words.find(|word| *word == "--lang").and_then(|_| words.next()?.parse().ok())
}

fn translate(command: Command, help: &Help) -> Command {
    let name = command.get_name().to_owned();
    let style = *command.get_styles().get_usage();
    let usage = word(help, "Usage");
    let template = format!("{{about-with-newline}}\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let examples = command.get_after_help().map(|after| examples(help, &after.to_string())).unwrap_or_default();
    let after = Vec::from_iter(help.get(&format!("{name}-after")).into_iter().chain([examples])).join("\n\n");
    let about = help.get(&name).map(StyledStr::from).or_else(|| command.get_about().cloned()).unwrap_or_default();
    // Headings are kept for as long as the program runs, which is only until they are printed.
    let heading: &'static str = word(help, "Commands").leak();
    let command = command.help_template(template).about(about).long_about(None).after_help(after);
    let command =
        command.subcommand_help_heading(heading).mut_args(|argument| translate_argument(argument, &name, help));
    translate_usage(command, help).mut_subcommands(|command| translate(command, help))
}

/// clap has no setting for the word `OPTIONS`, so it is replaced in the finished line.
fn translate_usage(mut command: Command, help: &Help) -> Command {
    let usage = command.render_usage().to_string().trim_start_matches("Usage: ").to_owned();
    let replace = |usage: String, english| usage.replace(english, &word(help, english).to_uppercase());
    command.override_usage(["OPTIONS", "COMMAND"].into_iter().fold(usage, replace))
}

fn translate_argument(argument: Arg, command: &str, help: &Help) -> Arg {
    let Some(mut words) = explanation(help, command, &argument) else { return argument };
    let takes_values = argument.get_action().takes_values();
    let defaults = argument.get_default_values().iter().map(|value| value.to_string_lossy().into_owned());
    let values = argument.get_possible_values().into_iter().map(|value| value.get_name().to_owned());
    for (label, list) in [("default", Vec::from_iter(defaults)), ("values", values.collect())] {
        if takes_values && !list.is_empty() {
            words += &format!(" [{}: {}]", word(help, label), list.join(", "));
        }
    }
    let usual = if argument.is_positional() { "Arguments" } else { "Options" };
    let heading: &'static str = word(help, argument.get_help_heading().unwrap_or(usual)).leak();
    let names = argument.get_value_names().unwrap_or_default().iter();
    let names: Vec<&'static str> = names.map(|name| &*word(help, name).leak()).collect();
    let argument = argument.help(words).long_help(None).help_heading(heading);
    if takes_values {
        argument.value_names(names).hide_default_value(true).hide_possible_values(true)
    } else {
        argument
    }
}

/// With no command, oxo takes the arguments of `play`.
fn explanation(help: &Help, command: &str, argument: &Arg) -> Option<String> {
    let owners = [if command == "oxo" { "play" } else { command }, "any"];
    owners.iter().find_map(|owner| help.get(&format!("{owner}-{}", argument.get_id())))
}

fn word(help: &Help, english: &str) -> String {
    help.get(&format!("word-{}", english.to_lowercase())).unwrap_or_else(|| english.to_owned())
}

/// The example commands, without their English comments.
fn examples(help: &Help, after: &str) -> String {
    let mut lines = after.lines().skip_while(|line| !line.starts_with("Example"));
    let heading = lines.next().map(|heading| word(help, heading.trim_end_matches(':')) + ":");
    let commands = lines.map(|line| line.split(" # ").next().unwrap_or(line).trim_end().to_owned());
    Vec::from_iter(heading.into_iter().chain(commands)).join("\n")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    fn shown(arguments: &str) -> String {
        let arguments: Vec<OsString> = arguments.split(' ').map(OsString::from).collect();
        translated(Cli::command(), &arguments).unwrap().try_get_matches_from(&arguments).unwrap_err().to_string()
    }

    #[test]
    fn help_follows_the_language_wherever_the_flag_is() {
        for arguments in ["oxo match --help --lang ca", "oxo --lang=ca match -h", "oxo --lang ca help match"] {
            let help = shown(arguments);
            for words in [
                "Ús: oxo match [OPCIONS] --x <NIVELL>",
                "--games <N>",
                "fins a un milió [per defecte: 10]",
                "Regles:",
                "Exemple:",
            ] {
                assert!(help.contains(words), "{words} is not in:\n{help}");
            }
            assert!(!help.contains("Print") && !help.contains("default"), "{help}");
        }
        let help = shown("oxo --help --lang es");
        assert!(help.contains("Uso: oxo [OPCIONES] [ORDEN]") && help.contains("Juega una partida"), "{help}");
        assert!(translated(Cli::command(), &["--lang".into(), "en".into()]).is_none());
    }

    #[test]
    fn every_command_and_flag_is_translated() {
        let oxo = Cli::command();
        for help in Language::ALL.into_iter().filter_map(Help::new) {
            for command in oxo.get_subcommands().chain([&oxo]) {
                let name = command.get_name();
                assert!(help.get(name).is_some(), "help.ftl lacks {name}");
                for argument in command.get_arguments() {
                    assert!(
                        explanation(&help, name, argument).is_some(),
                        "help.ftl lacks {name}-{}",
                        argument.get_id()
                    );
                }
            }
        }
    }
}
