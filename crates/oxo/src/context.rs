//! What every command starts with: the language, and the folders where things are kept.

use oxo_engine::Engine;
use oxo_records::{Home, Store};
use oxo_text::{Describe, Language, Text, t};

use crate::failure::Failure;

pub(crate) struct Context {
    pub(crate) text: Text,
    home: Option<Home>,
}

impl Context {
    pub(crate) fn new(language: Option<Language>) -> Context {
        Context { text: Text::new(language.unwrap_or_else(Language::detect)), home: Home::locate() }
    }

    pub(crate) fn home(&self) -> Result<&Home, Failure> {
        self.home.as_ref().ok_or_else(|| Failure::Data(t!(self.text, "no-home")))
    }

    pub(crate) fn engine(&self) -> Engine {
        self.home.as_ref().map_or_else(Engine::new, |home| Engine::with_cache(home.tables()))
    }

    /// The saved games. A game can go on without them, and shows the failure as its notice.
    pub(crate) fn store(&self) -> Result<Store, Failure> {
        Store::open(&self.home()?.database()).map_err(|error| self.failure(error))
    }

    /// The saved games, for a command that has no reason to create the database.
    pub(crate) fn existing_store(&self) -> Result<Store, Failure> {
        Store::open_existing(&self.home()?.database()).map_err(|error| self.failure(error))
    }

    /// Bad data or a failed operation, in the user's language.
    pub(crate) fn failure(&self, error: impl Describe) -> Failure {
        Failure::Data(error.describe(self.text))
    }
}
