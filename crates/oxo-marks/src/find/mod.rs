//! Works out whose each file is, and which of a student's files may be the main one. Nothing here runs them.

mod moodle;
mod submission;
#[cfg(test)]
mod tests;
mod tree;
mod zip;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use oxo_rules::decode;

use self::moodle::MoodleName;
pub(crate) use self::submission::read_plain_file;
pub use self::submission::{Submission, SubmittedFile};
use self::tree::{Node, Tree};
use crate::{Assignment, Finding, Options, Words, words};

const LARGEST_FILE: u64 = 1 << 20;
const MOST_ENTRIES: usize = 20_000;
const MOST_CANDIDATES: usize = 6;
/// How many folders, each the only thing in the last, may wrap a class.
const MOST_WRAPPERS: usize = 4;
/// So many entries with a main file are more than one student's versions.
const SURELY_A_CLASS: usize = 4;
const OTHER_FORMATS: [&str; 6] = [".rar", ".7z", ".tar", ".gz", ".tgz", ".ipynb"];

/// Why a submission cannot be checked.
pub(crate) type Obstacle = Box<Finding>;

/// Something that one student handed in. In Moodle's download a student may have several.
struct Entry {
    node: Node,
    moodle: Option<MoodleName>,
    /// Whether it was named on the command line, and not found in a class.
    is_argument: bool,
    /// The file that its class supplies.
    shared: Option<Node>,
}

struct Finder<'a> {
    assignment: &'a Assignment,
    tree: Tree<'a>,
    /// The pages of an earlier run, which may lie among the submissions.
    report: Option<PathBuf>,
}

/// A submission for each student in the arguments. Zips are unpacked into `scratch`.
pub(crate) fn submissions(assignment: &Assignment, options: &Options, scratch: &Path) -> Vec<Submission> {
    let report = options.report.as_ref().and_then(|report| report.canonicalize().ok());
    let mut finder = Finder { assignment, tree: Tree::new(scratch), report };
    let (mut students, mut places) = (Vec::<Vec<Entry>>::new(), HashMap::new());
    for entry in options.files.iter().flat_map(|file| finder.entries(Node::new(file), options.files.len() == 1)) {
        let folder = entry.node.shown.parent().map(Path::to_owned);
        let owner = entry.moodle.as_ref().map(|name| (folder, name.participant.clone(), name.student.clone()));
        let place = owner.map_or(students.len(), |owner| *places.entry(owner).or_insert(students.len()));
        students.resize_with(students.len().max(place + 1), Vec::new);
        students[place].push(entry);
    }
    let mut found = Vec::from_iter(students.iter().map(|entries| finder.submission(entries)));
    rename_namesakes(&mut found, |one| one.participant.as_ref().map(|number| format!("{} ({number})", one.student)));
    rename_namesakes(&mut found, |one| Some(one.file()));
    found
}

fn rename_namesakes(submissions: &mut [Submission], rename: impl Fn(&Submission) -> Option<String>) {
    let mut counts = HashMap::<String, usize>::new();
    for submission in submissions.iter() {
        *counts.entry(submission.student.clone()).or_default() += 1;
    }
    for submission in submissions.iter_mut().filter(|submission| counts[&submission.student] > 1) {
        submission.student = rename(submission).unwrap_or_else(|| submission.student.clone());
    }
}

impl Finder<'_> {
    /// One entry, or one for each thing in `argument` if that is a class.
    fn entries(&mut self, argument: Node, is_alone: bool) -> Vec<Entry> {
        let moodle = MoodleName::parse(&argument.name());
        let children = if moodle.is_none() { self.unwrapped(&argument) } else { Vec::new() };
        if !self.is_class(&children, is_alone) {
            return vec![Entry { node: argument, moodle, is_argument: true, shared: None }];
        }
        let shared = children.iter().find(|child| Some(&*child.name()) == self.assignment.shared_file).cloned();
        let entries = children.into_iter().filter_map(|node| {
            let (name, moodle) = (node.name(), MoodleName::parse(&node.name()));
            let is_work = self.assignment.is_source(&name) || is_other_format(&name);
            let is_student = moodle.is_some() || node.has_children() || is_work && !self.is_course_file(&name);
            is_student.then(|| Entry { node, moodle, is_argument: false, shared: shared.clone() })
        });
        entries.collect()
    }

    /// The children of `node`, or of the one folder that it holds.
    fn unwrapped(&mut self, node: &Node) -> Vec<Node> {
        let mut children = vec![node.clone()];
        for _ in 0..=MOST_WRAPPERS {
            match &children[..] {
                [only] if only.has_children() && MoodleName::parse(&only.name()).is_none() => {
                    children = self.tree.children(only).unwrap_or_default();
                    children.retain(|child| self.report.is_none() || child.path.canonicalize().ok() != self.report);
                }
                _ => break,
            }
        }
        children
    }

    fn is_class(&mut self, children: &[Node], is_alone: bool) -> bool {
        if children.iter().any(|child| MoodleName::parse(&child.name()).is_some()) {
            return true;
        }
        let is_project =
            |name: &str| name == self.assignment.main_file || name.starts_with("main") && self.is_course_file(name);
        let least =
            if is_alone && !children.iter().any(|child| is_project(&child.name())) { 2 } else { SURELY_A_CLASS };
        let holders = children.iter().filter(|child| {
            let files = self.tree.files(child, Path::new(&child.name()), &mut Vec::new());
            let may_be_main = |file| self.rank(file).is_some() || self.has_main_name(file);
            !self.is_course_file(&child.name()) && files.iter().any(may_be_main)
        });
        holders.take(least).count() == least
    }

    fn submission(&mut self, entries: &[Entry]) -> Submission {
        let (mut files, mut troubles) = (Vec::new(), Vec::new());
        for Entry { node, moodle, .. } in entries {
            let own_name = moodle.as_ref().map(|name| name.file.clone()).filter(|name| !name.is_empty());
            let place = own_name.unwrap_or_else(|| if node.has_children() { String::new() } else { node.name() });
            files.extend(self.tree.files(node, Path::new(&place), &mut troubles));
        }
        let Entry { node, moodle, is_argument, shared } = &entries[0];
        let is_one_file = moodle.is_none() && !node.has_children();
        let candidates = self.candidates(&files, is_one_file, troubles);
        if is_one_file && *is_argument {
            self.add_companions(node, &mut files);
        }
        if let Some(name) = self.assignment.shared_file.filter(|name| !files.iter().any(|one| one.file_name() == *name))
        {
            let supplied = shared.clone().unwrap_or_else(|| Node::new(Path::new(name)));
            files.extend(self.tree.files(&supplied, Path::new(name), &mut Vec::new()).into_iter().take(1));
        }
        let name = self.student_name(node);
        let moodle = moodle.clone().or_else(|| MoodleName::parse(&name));
        let (student, participant) = moodle.map_or((name, None), |name| (name.student, Some(name.participant)));
        Submission { student, participant, shown: node.shown.clone(), files, candidates }
    }

    fn candidates(
        &self,
        files: &[SubmittedFile],
        is_one_file: bool,
        troubles: Vec<Obstacle>,
    ) -> Result<Vec<usize>, Obstacle> {
        let sources = files.iter().filter(|file| self.assignment.is_source(&file.file_name()));
        if let Some(damage) = sources.into_iter().find_map(|file| self.tree.damage(file)) {
            return Err(damage.clone());
        }
        let mut ranked = Vec::from_iter((0..files.len()).filter_map(|index| Some((self.rank(&files[index])?, index))));
        ranked.sort_unstable();
        if let Some(&(best, _)) = ranked.first() {
            ranked.retain(|&(rank, _)| rank == best || !self.assignment.only_likeliest);
            return Ok(ranked.into_iter().take(MOST_CANDIDATES).map(|(_, index)| index).collect());
        }
        let other = files.iter().map(SubmittedFile::file_name).find(|name| is_other_format(name));
        match (files.iter().position(|file| is_one_file || self.has_main_name(file)), other) {
            (Some(index), None) => files[index].read().map(|_| vec![index]).map_err(|error| unreadable(&error)),
            _ if let Some(trouble) = troubles.into_iter().next() => Err(trouble),
            (_, Some(name)) => Err(obstacle(words!("mark-obstacle-format", name = name), "mark-help-format")),
            (None, None) => {
                let help = words!("mark-help-nothing", name = self.assignment.main_file);
                Err(Box::new(Finding::new(words!(self.assignment.nothing_found)).advising(help)))
            }
        }
    }

    /// A file that is named alone may lie among other people's. So of the files beside it, it gets only the shared
    /// one; and, if it has the name that the assignment gives it, the course's files and those that its code names.
    fn add_companions(&mut self, main: &Node, files: &mut Vec<SubmittedFile>) {
        let folder = main.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut beside = self.tree.children(&Node::new(folder)).unwrap_or_default();
        beside.retain(|node| node.name() != main.name() && !node.path.is_symlink());
        let is_in_project = main.name() == self.assignment.main_file || self.is_course_file(&main.name());
        let mut next = 0;
        while let Some(file) = files.get(next) {
            next += 1;
            let is_source = self.assignment.is_source(&file.file_name());
            let bytes = if is_source { file.read().unwrap_or_default() } else { continue };
            let source = decode(&bytes);
            let is_wanted = |node: &mut Node| {
                let name = node.name();
                let is_module = node.path.is_dir() || self.assignment.is_source(&name);
                let word = if is_module { name.split('.').next().unwrap_or_default() } else { &name };
                Some(&*name) == self.assignment.shared_file
                    || is_in_project && (self.is_course_file(&name) || has_word(&source, word))
            };
            for node in Vec::from_iter(beside.extract_if(.., is_wanted)) {
                files.extend(self.tree.files(&node, Path::new(&node.name()), &mut Vec::new()));
            }
        }
    }

    /// The entry's own name, or its folder's if it has a name that every student's file has.
    fn student_name(&self, node: &Node) -> String {
        let mut path = node.shown.clone();
        if node.name() == self.assignment.main_file || self.is_course_file(&node.name()) {
            path.pop();
        } else if !node.path.is_dir() {
            path.set_extension("");
        }
        let whole = if path.file_name().is_some() {
            path
        } else {
            Path::new(".").join(path).canonicalize().unwrap_or_default()
        };
        whole.file_name().map_or_else(|| node.name(), |name| name.to_string_lossy().into_owned())
    }

    fn rank(&self, file: &SubmittedFile) -> Option<u8> {
        let name = Some(file.file_name()).filter(|name| self.assignment.is_source(name))?;
        (self.assignment.rank)(&name, &decode(&file.read().ok()?))
    }

    fn has_main_name(&self, file: &SubmittedFile) -> bool {
        file.file_name() == self.assignment.main_file
    }

    fn is_course_file(&self, name: &str) -> bool {
        (self.assignment.is_course_file)(name)
    }
}

fn has_word(source: &str, word: &str) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let is_whole = |at: usize| !source[..at].ends_with(is_letter) && !source[at + word.len()..].starts_with(is_letter);
    source.match_indices(word).any(|(at, _)| is_whole(at))
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "__pycache__", "venv", "site-packages", "node_modules"].contains(&name)
}

fn is_other_format(name: &str) -> bool {
    OTHER_FORMATS.iter().any(|extension| name.to_lowercase().ends_with(extension))
}

fn obstacle(problem: Words, help: &str) -> Obstacle {
    Box::new(Finding::new(problem).advising(words!(help)))
}

fn unreadable(error: &io::Error) -> Obstacle {
    match error.kind() {
        io::ErrorKind::FileTooLarge => obstacle(words!("mark-obstacle-large"), "mark-help-large"),
        _ => {
            let problem = words!("mark-obstacle-unreadable", error = Words::described(error));
            obstacle(problem, "mark-help-unreadable")
        }
    }
}
