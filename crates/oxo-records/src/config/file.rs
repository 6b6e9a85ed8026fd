//! `oxo.cfg` on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Config, ConfigError, MAX_CONFIG_BYTES};
use crate::folder::{folder_of, sync_folder_of};

impl Config {
    /// Reads the file at `path`.
    pub fn load(path: &Path) -> Result<Config, ConfigError> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_CONFIG_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_CONFIG_BYTES {
            return Err(ConfigError::TooLarge);
        }
        Config::parse(&bytes)
    }

    /// Replaces the file at `path` atomically. Its permissions stay, and so does a link to it.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let path = fs::canonicalize(path)?;
        let permissions = fs::metadata(&path)?.permissions();
        // Renaming would get round the protection.
        if permissions.readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let mut file = NamedTempFile::new_in(folder_of(&path))?;
        file.write_all(self.to_string().as_bytes())?;
        file.as_file().set_permissions(permissions)?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        sync_folder_of(&path);
        Ok(())
    }

    /// Where the log is, for settings kept in the file at `config_path`.
    pub fn log_path(&self, config_path: &Path) -> Result<PathBuf, ConfigError> {
        let log = match self.log.strip_prefix("~/") {
            Some(rest) => std::env::home_dir().ok_or(ConfigError::NoHome)?.join(rest.trim_start_matches('/')),
            None => config_path.parent().unwrap_or(config_path).join(&self.log),
        };
        match (fs::canonicalize(&log), fs::canonicalize(config_path)) {
            (Ok(log), Ok(config)) if log == config => Err(ConfigError::LogIsConfig),
            _ => Ok(log),
        }
    }
}
