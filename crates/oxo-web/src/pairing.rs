//! The secret that gives another device the host's rights.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use oxo_engine::System;
use oxo_service::{Token, lock};

pub(crate) struct Pairing {
    /// Read at each use, so that servers with one home agree, and deleting it unpairs everything.
    file: Option<PathBuf>,
    /// The secret while no file can hold one. It ends with the server.
    unsaved: Mutex<Option<Token>>,
}

impl Pairing {
    pub(crate) fn new(file: Option<PathBuf>) -> Pairing {
        Pairing { file, unsaved: Mutex::default() }
    }

    pub(crate) fn admits(&self, offered: &str) -> bool {
        self.saved().or_else(|| lock(&self.unsaved).clone()).is_some_and(|secret| secret.is(offered))
    }

    /// The part of a link that pairs whoever opens it. The secret is made when it is first wanted.
    pub(crate) fn fragment(&self) -> String {
        let mut unsaved = lock(&self.unsaved);
        let secret = self.saved().or_else(|| unsaved.clone()).unwrap_or_else(|| {
            let secret = Token::new(&System);
            if self.file.as_ref().is_none_or(|file| write_privately(file, secret.as_str()).is_err()) {
                *unsaved = Some(secret.clone());
            }
            secret
        });
        format!("/pair?secret={}", secret.as_str())
    }

    pub(crate) fn revoke(&self) -> io::Result<()> {
        let mut unsaved = lock(&self.unsaved);
        if let Some(file) = self.file.as_ref().filter(|_| self.saved().is_some()) {
            fs::remove_file(file)?;
        }
        *unsaved = None;
        Ok(())
    }

    /// A file that is empty or cut short must not become a secret that is easy to guess.
    fn saved(&self) -> Option<Token> {
        Token::read(fs::read_to_string(self.file.as_ref()?).ok()?.trim_start_matches('\u{feff}').trim())
    }
}

/// A temporary file is its owner's alone.
fn write_privately(file: &Path, secret: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(draft, "{secret}")?;
    draft.persist(file).map(drop).map_err(Into::into)
}
