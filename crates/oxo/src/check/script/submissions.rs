//! Works out whose each script is.

use std::fs;
use std::path::{Path, PathBuf};

const SCRIPT: &str = "oxo.sh";
const DEEPEST: usize = 4;
const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];
/// So many entries with a script are more than one student's versions.
const SURELY_A_CLASS: usize = 4;

pub(super) struct Submission {
    pub(super) student: String,
    /// What was handed in.
    pub(super) entry: PathBuf,
    pub(super) script: Option<PathBuf>,
}

/// A submission for each argument, or for each entry of one that is a class. `report` is an earlier run's output.
pub(super) fn find(arguments: &[PathBuf], report: Option<&Path>) -> Vec<Submission> {
    let report = report.and_then(|report| report.canonicalize().ok());
    let mut found = Vec::new();
    for argument in arguments {
        let is_own = |entry: &PathBuf| entry.is_dir() || is_script(entry) || is_archive(entry);
        let entries = children(argument).into_iter().filter(is_own).filter(|entry| entry.canonicalize().ok() != report);
        let class: Vec<Submission> = entries.map(Submission::of).collect();
        let least = if arguments.len() == 1 && !argument.join(SCRIPT).exists() { 2 } else { SURELY_A_CLASS };
        if class.iter().filter(|submission| submission.script.is_some()).count() >= least {
            found.extend(class);
        } else {
            found.push(Submission::of(argument.clone()));
        }
    }
    let names: Vec<String> = found.iter().map(|submission| submission.student.clone()).collect();
    for submission in &mut found {
        if names.iter().filter(|&name| *name == submission.student).count() > 1 {
            submission.student = submission.file();
        }
    }
    found
}

impl Submission {
    fn of(entry: PathBuf) -> Submission {
        let whole = std::path::absolute(&entry).unwrap_or_else(|_| entry.clone());
        let name = match whole.parent() {
            _ if entry.is_dir() => whole.file_name(),
            Some(folder) if whole.ends_with(SCRIPT) => folder.file_name(),
            _ => whole.file_stem(),
        };
        let name = name.unwrap_or(whole.as_os_str()).to_string_lossy();
        // Moodle adds a number and its own words to each student's name.
        let bare = name.split_once("_assignsubmission_").and_then(|(numbered, _)| numbered.rsplit_once('_'));
        let student = bare.map_or(&*name, |(student, _)| student).to_owned();
        let script = if entry.is_dir() { script_in(&entry) } else { Some(entry.clone()) };
        Submission { student, script: script.filter(|script| !is_archive(script)), entry }
    }

    pub(super) fn file(&self) -> String {
        self.script.as_ref().unwrap_or(&self.entry).to_string_lossy().into_owned()
    }

    /// Whether the script had to be looked for in a folder.
    pub(super) fn is_misplaced(&self) -> bool {
        self.script.as_ref().is_some_and(|script| *script != self.entry && *script != self.entry.join(SCRIPT))
    }
}

/// The nearest `oxo.sh`, or else the nearest script of any name.
fn script_in(folder: &Path) -> Option<PathBuf> {
    let (mut level, mut scripts) = (children(folder), Vec::new());
    for _ in 0..DEEPEST {
        scripts.extend(level.iter().filter(|entry| is_script(entry)).cloned());
        level = level.iter().filter(|entry| !entry.is_symlink()).flat_map(|entry| children(entry)).collect();
    }
    let is_named = |script: &&PathBuf| script.file_name().is_some_and(|name| name.eq_ignore_ascii_case(SCRIPT));
    scripts.iter().find(is_named).or(scripts.first()).cloned()
}

/// In order, without the hidden ones.
pub(super) fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> =
        shown.filter(|entry| entry.file_name() != "__MACOSX").map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    paths
}

pub(super) fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sh")) && path.is_file()
}

fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| ARCHIVES.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
