//! Where oxo keeps its files.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

/// The folders for saved games and cached tables. Naming them creates nothing.
///
/// ```
/// let home = oxo_records::Home::at("portable");
/// assert!(home.database().starts_with("portable"));
/// ```
#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    cache: PathBuf,
}

impl Home {
    /// `OXO_HOME` if it is set and not empty, else the platform's data and cache folders.
    /// `None` for a user who has no home folder.
    pub fn locate() -> Option<Home> {
        if let Some(path) = env::var_os("OXO_HOME").filter(|path| !path.is_empty()) {
            return Some(Home::at(path));
        }
        let platform = choose_native_strategy().ok()?;
        Some(Home { data: platform.data_dir().join("oxo"), cache: platform.cache_dir().join("oxo") })
    }

    /// Everything under one folder.
    pub fn at(path: impl Into<PathBuf>) -> Home {
        let data = path.into();
        Home { cache: data.clone(), data }
    }

    /// The file of saved games and settings.
    pub fn database(&self) -> PathBuf {
        self.data.join("games.db")
    }

    /// The folder of solved tables, which can be deleted at any time.
    pub fn tables(&self) -> PathBuf {
        self.cache.join("tables")
    }
}
