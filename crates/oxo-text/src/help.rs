//! The translations of `--help`. Its English is written beside each flag, so no English file holds it.

use fluent_bundle::{FluentBundle, FluentResource};

use crate::Language;

/// The help of one language.
pub struct Help(FluentBundle<FluentResource>);

impl Help {
    /// `None` for English.
    pub fn new(language: Language) -> Option<Help> {
        let source = match language {
            Language::English => return None,
            Language::Spanish => include_str!("../locales/es/help.ftl"),
            Language::Catalan => include_str!("../locales/ca/help.ftl"),
        };
        let mut bundle = FluentBundle::default();
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed));
        Some(Help(bundle))
    }

    /// The message `id`, if it has been translated.
    pub fn get(&self, id: &str) -> Option<String> {
        Some(self.0.format_pattern(self.0.get_message(id)?.value()?, None, &mut Vec::new()).into_owned())
    }
}
