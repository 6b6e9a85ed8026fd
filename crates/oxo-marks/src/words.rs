//! Text that is not yet in a language. One assessment is shown in the teacher's language, and in English as JSON.

use std::collections::BTreeMap;

use oxo_text::{Describe, FluentValue, Language, Text};
use serde::Deserialize;

/// A message and its arguments: `words!("mark-total", passed = 3_usize)`.
#[macro_export]
macro_rules! words {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Words::Message {
            say: $id.to_string(),
            arguments: [$((stringify!($name).to_owned(), $crate::Words::from($value))),*].into(),
        }
    };
}

/// A message, or a value that is the same in every language.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Words {
    /// Text that is shown as it is.
    Plain(String),
    /// A number, by which a message may choose a plural.
    Number(f64),
    /// The same thing in each of [`Language::ALL`].
    #[serde(skip)]
    Translated(Vec<String>),
    /// In JSON, `{"say": ID, NAME: ARGUMENT, ...}`.
    Message {
        /// The message's id.
        say: String,
        /// Its arguments.
        #[serde(flatten)]
        arguments: BTreeMap<String, Words>,
    },
}

impl Words {
    /// A typed value or error.
    pub fn described(subject: &impl Describe) -> Words {
        Words::Translated(Language::ALL.iter().map(|&language| Text::new(language).describe(subject)).collect())
    }

    /// The words in one language.
    pub fn format(&self, text: Text) -> String {
        match self {
            Words::Plain(plain) => plain.clone(),
            Words::Number(number) => number.to_string(),
            Words::Translated(all) => all[text.language() as usize].clone(),
            Words::Message { say, arguments } => {
                let value = |argument: &Words| match argument {
                    Words::Number(number) => FluentValue::from(*number),
                    other => FluentValue::from(other.format(text)),
                };
                text.format(say, arguments.iter().map(|(name, argument)| (name.as_str(), value(argument))))
            }
        }
    }
}

impl From<String> for Words {
    fn from(plain: String) -> Words {
        Words::Plain(plain)
    }
}

impl From<&str> for Words {
    fn from(plain: &str) -> Words {
        Words::Plain(plain.to_owned())
    }
}

impl From<usize> for Words {
    fn from(number: usize) -> Words {
        Words::Number(number as f64)
    }
}

impl From<f64> for Words {
    fn from(number: f64) -> Words {
        Words::Number(number)
    }
}
