//! What one student handed in.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{LARGEST_FILE, Obstacle};

const MOST_FILES_COPIED: usize = 200;
const MOST_BYTES_COPIED: usize = 8 << 20;

/// One student's files.
#[derive(Clone, Debug)]
pub struct Submission {
    pub(crate) student: String,
    /// Moodle's number for the student in this assignment.
    pub(crate) participant: Option<String>,
    /// What was handed in.
    pub(crate) shown: PathBuf,
    pub(crate) files: Vec<SubmittedFile>,
    /// Which of `files` may be the main one, likeliest first; or else why there is none.
    pub(crate) candidates: Result<Vec<usize>, Obstacle>,
}

/// A file of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubmittedFile {
    /// Its place in a copy of the submission.
    pub relative: PathBuf,
    /// Its name for people, in which a zip stands as a folder.
    pub(crate) shown: PathBuf,
    /// Where it is on disk.
    pub(crate) source: PathBuf,
}

impl Submission {
    /// The places and contents of `main` and then of the other small files, those nearest to it first.
    pub fn read(&self, main: &SubmittedFile) -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
        let mut others = Vec::from_iter(self.files.iter().filter(|file| file.relative != main.relative));
        others.sort_by_key(|file| {
            let common = file.relative.iter().zip(&main.relative).take_while(|(one, other)| one == other).count();
            let distance = file.relative.iter().count() + main.relative.iter().count() - 2 * common;
            (file.relative.extension() != main.relative.extension(), distance)
        });
        let (mut files, mut room) = (vec![(main.relative.clone(), main.read()?)], MOST_BYTES_COPIED);
        for file in others.into_iter().take(MOST_FILES_COPIED) {
            if let Some(bytes) = file.read().ok().filter(|bytes| bytes.len() <= room) {
                room -= bytes.len();
                files.push((file.relative.clone(), bytes));
            }
        }
        Ok(files)
    }

    pub(crate) fn file(&self) -> String {
        self.shown.to_string_lossy().into_owned()
    }
}

impl SubmittedFile {
    /// Its path within the submission, with `/` on every system.
    pub(crate) fn name(&self) -> String {
        Vec::from_iter(self.relative.iter().map(|part| part.to_string_lossy())).join("/")
    }

    pub(crate) fn file_name(&self) -> String {
        self.relative.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn read(&self) -> io::Result<Vec<u8>> {
        read_plain_file(&self.source, LARGEST_FILE)
    }
}

/// Refuses a file that is too large, and anything that could block or never end, such as a pipe.
pub(crate) fn read_plain_file(path: &Path, largest: u64) -> io::Result<Vec<u8>> {
    let about = path.metadata()?;
    if !about.is_file() || about.len() > largest {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(largest).read_to_end(&mut bytes)?;
    Ok(bytes)
}
