//! `oxo.cfg`: the three settings of the classic game.

mod error;
#[cfg(feature = "system")]
mod file;
mod key;
mod quoting;
mod text;

use std::fmt;

use oxo_rules::excerpt;

pub use error::{ConfigError, MAX_CONFIG_BYTES, SettingError};
pub use key::Key;
use quoting::quoted_if_needed;

use crate::log::{CentreRule, Starter};
use crate::text::unquoted;

/// The longest value of ESTADISTICAS, which is the longest path on Linux.
pub const MAX_PATH_BYTES: usize = 4095;

/// Settings that are known to save and load again unchanged. They print as the file's text.
///
/// ```
/// use oxo_records::config::{Config, Key};
/// let mut config = Config::default();
/// config.set(Key::Starter, "3").unwrap();
/// assert!(config.set(Key::Starter, "11").is_err());
/// assert_eq!(config.to_string(), "COMIENZO=3\nFICHACENTRAL=2\nESTADISTICAS=oxo.log\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// COMIENZO.
    pub starter: Starter,
    /// FICHACENTRAL.
    pub centre: CentreRule,
    log: String,
}

impl Default for Config {
    fn default() -> Config {
        Config { starter: Starter::Human, centre: CentreRule::Free, log: "oxo.log".to_owned() }
    }
}

impl Config {
    /// A setting's value as text.
    pub fn get(&self, key: Key) -> String {
        match key {
            Key::Starter => (self.starter as u8).to_string(),
            Key::Centre => (self.centre as u8).to_string(),
            Key::Log => self.log.clone(),
        }
    }

    /// Changes a setting. `value` is read as in the file, without the blanks and quotes around it.
    pub fn set(&mut self, key: Key, value: &str) -> Result<(), SettingError> {
        let value = unquoted(value);
        let refused = || SettingError::Value { key, value: excerpt(value) };
        let digit = || value.parse::<u64>().ok().filter(|_| value.len() == 1);
        match key {
            Key::Starter => self.starter = digit().and_then(Starter::from_number).ok_or_else(refused)?,
            Key::Centre => self.centre = digit().and_then(CentreRule::from_number).ok_or_else(refused)?,
            Key::Log if names_a_file(value) && quoted_if_needed(key, value).is_some() => {
                value.clone_into(&mut self.log)
            }
            Key::Log => return Err(refused()),
        }
        Ok(())
    }
}

fn names_a_file(path: &str) -> bool {
    let name = path.rsplit(std::path::is_separator).next().unwrap_or_default();
    !matches!(name, "" | "." | "..") && path != "~" && path.len() <= MAX_PATH_BYTES && !path.contains(char::is_control)
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Key::ALL
            .into_iter()
            .try_for_each(|key| writeln!(f, "{key}={}", quoted_if_needed(key, &self.get(key)).ok_or(fmt::Error)?))
    }
}
