//! The drivers' remembered choices.

use super::{Store, StoreError};

impl Store {
    /// A choice that a driver asked to have remembered.
    #[doc(hidden)]
    pub fn setting(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.read(|tables| tables.setting(key))
    }

    /// Remembers a choice.
    #[doc(hidden)]
    pub fn set_setting(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.write(|tables| tables.set_setting(key, value))
    }
}
