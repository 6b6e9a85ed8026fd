//! Reads the text of `oxo.cfg` as editors leave it.

use oxo_rules::{decode, excerpt};

use super::quoting::uncommented;
use super::{Config, ConfigError, Key, SettingError};
use crate::text::lines;

impl Config {
    /// Reads the contents of a file.
    pub fn parse(bytes: &[u8]) -> Result<Config, ConfigError> {
        let text = decode(bytes);
        let mut config = Config::default();
        let mut set_on = [None; Key::ALL.len()];
        let mut last = 1;
        let says_something = |content: &str| !content.is_empty() && !content.starts_with('#');
        for (line, content) in (1..).zip(lines(&text)).filter(|(_, content)| says_something(content)) {
            let invalid = |fault| ConfigError::Invalid { line, fault };
            let (key, value) = setting(content).map_err(invalid)?;
            if let Some(first) = set_on[key as usize].replace(line) {
                return Err(invalid(SettingError::Repeated { key, first }));
            }
            config.set(key, uncommented(key, value)).map_err(invalid)?;
            last = line;
        }
        match Key::ALL.into_iter().find(|&key| set_on[key as usize].is_none()) {
            Some(key) => Err(ConfigError::Invalid { line: last, fault: SettingError::Missing(key) }),
            None => Ok(config),
        }
    }
}

fn setting(line: &str) -> Result<(Key, &str), SettingError> {
    let (name, value) = line.split_once('=').ok_or_else(|| SettingError::NotASetting(excerpt(line)))?;
    let exported = name.strip_prefix("export").filter(|rest| rest.starts_with(char::is_whitespace));
    let name = exported.unwrap_or(name).trim();
    let key = Key::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name));
    Ok((key.ok_or_else(|| SettingError::UnknownKey(excerpt(name)))?, value))
}
