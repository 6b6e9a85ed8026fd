//! The languages, and the files that hold each.

use std::str::FromStr;

macro_rules! sources {
    ($code:literal) => {
        sources!($code: "game", "offers", "boards", "cli", "solving", "coach", "learn", "log", "games", "web", "devices",
            "site"; "marks", "marks-board", "marks-script", "line", "tui", "window")
    };
    // The areas after the semicolon are not the page's, so the static site need not download them.
    ($code:literal: $($area:literal),*; $($native:literal),*) => {
        &[
            $(include_str!(concat!("../locales/", $code, "/", $area, ".ftl")),)*
            $(#[cfg(not(target_arch = "wasm32"))] include_str!(concat!("../locales/", $code, "/", $native, ".ftl")),)*
        ]
    };
}

/// A language that oxo speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `es`
    Spanish,
    /// `ca`
    Catalan,
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 3] = [Language::English, Language::Spanish, Language::Catalan];

    /// Its two-letter code.
    pub const fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Spanish => "es",
            Language::Catalan => "ca",
        }
    }

    /// The text of its Fluent files.
    pub const fn sources(self) -> &'static [&'static str] {
        match self {
            Language::English => sources!("en"),
            Language::Spanish => sources!("es"),
            Language::Catalan => sources!("ca"),
        }
    }
}

/// Reads a code or a locale: `es`, `ca-ES`, `es_MX.UTF-8`.
impl FromStr for Language {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Language, &'static str> {
        let code = tag.trim().split(['-', '_', '.', '@']).next().unwrap_or_default();
        Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code)).ok_or("use en, es or ca")
    }
}
