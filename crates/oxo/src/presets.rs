//! `oxo rules`.

use oxo_rules::{Preset, PresetGroup};
use serde_json::json;

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say};
use crate::rule_flags::RuleFlags;

/// List the presets, or explain the rules that the flags give
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  oxo rules\n  oxo rules --game teeko --misere\n  oxo rules --game rota --export > my-board.toml"
)]
pub(crate) struct Args {
    /// Print the presets, or the rules given, as JSON
    #[arg(long)]
    json: bool,
    /// Print the rules as a board file, to change and play with --board
    #[arg(long, conflicts_with = "json")]
    export: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, rules) = (context.text, self.rules.rules(context)?);
        if self.export {
            return Ok(say!("{}", rules.to_board_file().trim_end())?);
        }
        let entry = |preset: &Preset| json!({"name": preset, "group": preset.group().name(), "rules": preset.rules()});
        match (self.rules.given(), self.json) {
            (true, true) => output::json(&rules)?,
            (true, false) => {
                say!("{}\n{rules}\n\n{}", text.rules_title(rules), text.rules_sentences(rules).join("\n"))?
            }
            (false, true) => output::json(&Preset::ALL.iter().map(entry).collect::<Vec<_>>())?,
            (false, false) => {
                let mut presets = PresetGroup::ALL.iter().flat_map(|group| group.presets());
                presets.try_for_each(|preset| say!("{preset:<18} {}", text.describe(&preset)))?
            }
        }
        Ok(())
    }
}
