//! `oxo rules`.

use oxo_rules::Preset;
use serde_json::json;

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say};
use crate::rule_flags::RuleFlags;

/// List the presets, or explain the rules that the flags give
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo rules\n  oxo rules --game teeko --misere")]
pub(crate) struct Args {
    /// Print the presets, or the rules given, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, rules) = (context.text, self.rules.rules(context)?);
        let presets = Preset::ALL.iter();
        match (self.rules.given(), self.json) {
            (true, true) => output::json(&rules)?,
            (true, false) => {
                say!("{}\n{rules}\n\n{}", text.rules_title(rules), text.rules_sentences(rules).join("\n"))?
            }
            (false, true) => output::json(
                &presets.map(|preset| json!({"name": preset, "rules": preset.rules()})).collect::<Vec<_>>(),
            )?,
            (false, false) => {
                presets.into_iter().try_for_each(|preset| say!("{preset:<18} {}", text.describe(preset)))?
            }
        }
        Ok(())
    }
}
