//! A folder for one run of a submission, removed afterwards.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::TempDir;

use super::lock;
use crate::find::read_plain_file;

const LARGEST_READ: u64 = 4 << 20;

/// Held while a file is written or a process is started. A child that was forked meanwhile would hold the file
/// open until it runs its program, and Linux refuses to run a file that is open for writing.
pub(super) static WRITING: Mutex<()> = Mutex::new(());

/// A run's own folders. It may read them all, and write in all but [`Scratch::tools`].
#[derive(Debug)]
pub struct Scratch {
    root: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    /// Empty folders.
    pub fn new() -> io::Result<Scratch> {
        let folder = tempfile::Builder::new().prefix("oxo-run-").tempdir()?;
        // The system's rules name real paths. On Windows those have a prefix that many programs cannot take.
        let root = if cfg!(windows) { folder.path().to_owned() } else { folder.path().canonicalize()? };
        let scratch = Scratch { root, _folder: folder };
        scratch.writable().iter().try_for_each(fs::create_dir)?;
        Ok(scratch)
    }

    /// Where the submission's files go.
    pub fn work(&self) -> PathBuf {
        self.root.join("work")
    }

    /// Its `HOME`.
    pub fn home(&self) -> PathBuf {
        self.root.join("home")
    }

    /// Its `TMPDIR`.
    pub fn temporary(&self) -> PathBuf {
        self.root.join("tmp")
    }

    /// Where the checker's own files go.
    pub fn tools(&self) -> PathBuf {
        self.root.join("tools")
    }

    /// The folders in which the submission may write.
    pub fn writable(&self) -> [PathBuf; 3] {
        [self.work(), self.home(), self.temporary()]
    }

    /// The folder that holds the others.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Writes an executable file, with its folders. Only before the submission has run: it follows links.
    pub fn write(&self, path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
        let _writing = lock(&WRITING);
        options.write(true).create(true).truncate(true).open(path)?.write_all(contents.as_ref())
    }

    /// Reads a small file that the submission may have written, unless it leads out of these folders.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let real = path.canonicalize()?;
        if !real.starts_with(self.root.canonicalize()?) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        read_plain_file(&real, LARGEST_READ)
    }

    /// The files in the writable folders.
    pub fn files(&self) -> Vec<PathBuf> {
        entries(self.writable().into()).filter(|(_, about)| about.is_file()).map(|(path, _)| path).collect()
    }
}

/// Everything under `folders`, without following links.
pub(super) fn entries(mut folders: Vec<PathBuf>) -> impl Iterator<Item = (PathBuf, fs::Metadata)> {
    let mut listing: Option<fs::ReadDir> = None;
    std::iter::from_fn(move || {
        loop {
            let Some(Ok(entry)) = listing.as_mut().and_then(Iterator::next) else {
                listing = fs::read_dir(folders.pop()?).ok();
                continue;
            };
            if let Ok(about) = entry.metadata() {
                folders.extend(about.is_dir().then(|| entry.path()));
                return Some((entry.path(), about));
            }
        }
    })
}
