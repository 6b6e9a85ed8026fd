//! The secret that makes its holder the host, and the one-time codes by which a browser gets it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use oxo_engine::System;
use oxo_service::{Token, lock};

pub(crate) struct Pairing {
    /// Read at each use, so that servers with one home agree, and deleting it unpairs everything.
    file: Option<PathBuf>,
    /// The secret while no file can hold one. It ends with the server.
    unsaved: Mutex<Option<Token>>,
    codes: Mutex<Vec<Code>>,
}

struct Code {
    token: Token,
    issued: Instant,
    lifetime: Duration,
}

impl Pairing {
    /// Makes sure that the file holds a secret, and that only its owner can read it.
    pub(crate) fn new(file: Option<PathBuf>) -> Pairing {
        let pairing = Pairing { file, unsaved: Mutex::default(), codes: Mutex::default() };
        pairing.secret();
        #[cfg(unix)]
        if let Some(file) = pairing.file() {
            let _ = fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600));
        }
        pairing
    }

    /// The file, if it holds the secret.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.saved().and(self.file.as_deref())
    }

    pub(crate) fn admits(&self, offered: &str) -> bool {
        self.saved().or_else(|| lock(&self.unsaved).clone()).is_some_and(|secret| secret.is(offered))
    }

    /// The secret, made anew if there is none.
    pub(crate) fn secret(&self) -> Token {
        let mut unsaved = lock(&self.unsaved);
        self.saved().or_else(|| unsaved.clone()).unwrap_or_else(|| {
            let secret = Token::new(&System);
            if self.file.as_ref().is_none_or(|file| write_privately(file, secret.as_str()).is_err()) {
                *unsaved = Some(secret.clone());
            }
            secret
        })
    }

    pub(crate) fn issue_code(&self, lifetime: Duration) -> Token {
        let token = Token::new(&System);
        lock(&self.codes).push(Code { token: token.clone(), issued: Instant::now(), lifetime });
        token
    }

    /// Gives the secret for a code, once.
    pub(crate) fn redeem(&self, offered: &str) -> Option<Token> {
        let code = lock(&self.codes).extract_if(.., |code| code.token.is(offered)).next()?;
        (code.issued.elapsed() < code.lifetime).then(|| self.secret())
    }

    /// Ends the secret and every code.
    pub(crate) fn revoke(&self) -> io::Result<()> {
        let mut unsaved = lock(&self.unsaved);
        self.file().map_or(Ok(()), fs::remove_file)?;
        *unsaved = None;
        lock(&self.codes).clear();
        Ok(())
    }

    /// A file that is empty or cut short must not become a secret that is easy to guess.
    fn saved(&self) -> Option<Token> {
        Token::read(oxo_rules::decode(&fs::read(self.file.as_ref()?).ok()?).trim())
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
