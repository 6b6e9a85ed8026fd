//! Looking up and formatting messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};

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
    ///
    /// In a debug build, and so in every test, a missing argument panics.
    pub fn format<'a>(self, id: &str, args: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let mut errors = Vec::new();
        let words = self.resolve(id, &FluentArgs::from_iter(args), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        words
    }

    /// The message `id` with `{name}` in place of each argument, for a driver that fills them in later.
    pub fn template(self, id: &str) -> String {
        // Fluent writes an argument that it was not given as `{$name}`.
        self.resolve(id, &FluentArgs::new(), &mut Vec::new()).replace("{$", "{")
    }

    /// Puts a value or an error into words.
    pub fn describe(self, subject: &impl Describe) -> String {
        subject.describe(self)
    }

    fn resolve(self, id: &str, args: &FluentArgs, errors: &mut Vec<FluentError>) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        pattern.map_or(id.into(), |pattern| bundle.format_pattern(pattern, Some(args), errors)).into_owned()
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
