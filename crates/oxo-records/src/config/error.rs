//! Why `oxo.cfg` is refused.

use std::io;

use super::Key;

/// The largest `oxo.cfg` that is read.
pub const MAX_CONFIG_BYTES: usize = 64 << 10;

/// Why the settings could not be loaded or used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum ConfigError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than {MAX_CONFIG_BYTES} bytes")]
    TooLarge,
    /// A missing key is reported on the last line.
    #[error("line {line}: {fault}")]
    Invalid { line: usize, fault: SettingError },
    #[error("ESTADISTICAS starts with ~/ and there is no home folder")]
    NoHome,
    #[error("ESTADISTICAS names the configuration file itself")]
    LogIsConfig,
}

/// What is wrong with a setting, or with a line of the file. Quoted text is shortened but otherwise raw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum SettingError {
    #[error("{0:?} is not KEY=value")]
    NotASetting(String),
    #[error("{0:?} is not a key")]
    UnknownKey(String),
    #[error("{key} was already set on line {first}")]
    Repeated { key: Key, first: usize },
    #[error("{0} is missing")]
    Missing(Key),
    #[error("{value:?} is not a value for {key}")]
    Value { key: Key, value: String },
}
