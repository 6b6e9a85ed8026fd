//! Looking up and formatting messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Language;

/// Formats a message: `t!(text, "plies", count = 3)`. Arguments are numbers or strings.
#[macro_export]
macro_rules! t {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($id, [$((stringify!($name), $crate::FluentValue::from($value))),*])
    };
}

/// A typed value or error that can be put into words.
pub trait Describe {
    /// The words, safe to print.
    fn describe(&self, text: Text) -> String;
}

/// The messages of one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text(Language);

impl Text {
    /// The messages of `language`. They are parsed when the first is needed.
    pub const fn new(language: Language) -> Text {
        Text(language)
    }

    /// The language.
    pub const fn language(self) -> Language {
        self.0
    }

    /// Formats the message `id`; [`t!`] is the short way. An unknown id comes back as it is.
    pub fn format<'a>(self, id: &str, args: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(args)), &mut Vec::new()).into_owned()
    }

    /// Puts a value or an error into words.
    pub fn describe(self, subject: &impl Describe) -> String {
        subject.describe(self)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.0 as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.0.code().parse().into_iter().collect());
            // Terminals show the isolation marks as boxes, and none of the languages runs right to left.
            bundle.set_use_isolating(false);
            for source in self.0.sources() {
                let resource = FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(parsed, _)| parsed);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}
