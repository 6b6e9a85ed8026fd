//! What every screen is given.

use std::sync::mpsc::Sender;
use std::time::Duration;

use jiff::tz::TimeZone;
use oxo_engine::{Engine, Job};
use oxo_records::{Store, StoreError};
use oxo_referee::Background;
use oxo_text::Text;

use crate::events::Event;
use crate::theme::Theme;

/// What the screens share. None of them changes it.
pub(crate) struct Context {
    pub(crate) text: Text,
    pub(crate) theme: Theme,
    pub(crate) engine: Engine,
    /// The saved games, or why there are none.
    pub(crate) store: Result<Store, String>,
    pub(crate) wake: Sender<Event>,
    /// The least time that the computer takes, so that the eye can follow.
    pub(crate) pause: Duration,
    pub(crate) zone: TimeZone,
}

impl Context {
    pub(crate) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine, &Job) -> T + Send + 'static,
    ) -> Background<T> {
        let engine = self.engine.clone();
        Background::start(Job::new(), move |job| work(&engine, job), self.waker())
    }

    /// Wakes the event loop from another thread, unless it has ended.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake = self.wake.clone();
        move || drop(wake.send(Event::Wake))
    }

    /// Uses the saved games, with any failure put into words.
    pub(crate) fn stored<T>(&self, work: impl FnOnce(&Store) -> Result<T, StoreError>) -> Result<T, String> {
        work(self.store.as_ref()?).map_err(|error| self.text.describe(&error))
    }

    pub(crate) fn recall(&self, key: &str) -> Option<String> {
        self.stored(|store| store.setting(key)).ok()?
    }

    /// A setting that cannot be saved is no reason to stop: the first move tells the player that saving fails.
    pub(crate) fn remember(&self, key: &str, value: &str) {
        if self.recall(key).as_deref() != Some(value) {
            let _ = self.stored(|store| store.set_setting(key, value));
        }
    }
}
