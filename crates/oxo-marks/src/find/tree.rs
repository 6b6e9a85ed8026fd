//! Folders and zip files as one tree.

use std::fs;
use std::path::{Path, PathBuf};

use super::zip::Unpacker;
use super::{MOST_ENTRIES, Obstacle, SubmittedFile, is_clutter, unreadable};

const DEEPEST: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// Where it is on disk.
    pub(super) path: PathBuf,
    /// Its name for people, in which a zip stands as a folder.
    pub(super) shown: PathBuf,
    /// How many zips it is inside.
    zips: usize,
}

pub(super) struct Tree<'a> {
    unpacker: Unpacker<'a>,
}

impl Node {
    pub(super) fn new(path: &Path) -> Node {
        Node { path: path.to_owned(), shown: path.to_owned(), zips: 0 }
    }

    pub(super) fn name(&self) -> String {
        self.shown.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn has_children(&self) -> bool {
        self.path.is_dir() || self.is_zip()
    }

    fn is_zip(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && self.path.is_file()
    }
}

impl<'a> Tree<'a> {
    pub(super) fn new(scratch: &'a Path) -> Tree<'a> {
        Tree { unpacker: Unpacker::new(scratch) }
    }

    /// In the order of their names, without the clutter.
    pub(super) fn children(&mut self, node: &Node) -> Result<Vec<Node>, Obstacle> {
        let (folder, zips) = match node.is_zip() {
            true => (self.unpacker.unpacked(&node.path, node.zips)?, node.zips + 1),
            false => (node.path.clone(), node.zips),
        };
        let entries = fs::read_dir(&folder).map_err(|error| unreadable(&error))?.flatten();
        let mut children = Vec::from_iter(entries.map(|entry| entry.file_name()).map(|name| Node {
            path: folder.join(&name),
            shown: node.shown.join(&name),
            zips,
        }));
        children.retain(|child| !is_clutter(&child.name()));
        children.sort_by_cached_key(|child| (child.name().to_lowercase(), child.name()));
        Ok(children)
    }

    /// The files in and under `node`, nearest first, each named as if `node` were at `place`. What cannot be opened
    /// goes to `troubles`. Links under `node` are left out: they could lead to the teacher's files or a neighbour's.
    pub(super) fn files(&mut self, node: &Node, place: &Path, troubles: &mut Vec<Obstacle>) -> Vec<SubmittedFile> {
        let (mut level, mut files, mut room) = (vec![(node.clone(), place.to_owned())], Vec::new(), MOST_ENTRIES);
        for _ in 0..DEEPEST {
            for (node, relative) in std::mem::take(&mut level) {
                if !node.has_children() {
                    files.push(SubmittedFile { relative, shown: node.shown, source: node.path });
                    continue;
                }
                let children = self.children(&node).map_err(|trouble| troubles.push(trouble)).unwrap_or_default();
                for child in children.into_iter().filter(|child| !child.path.is_symlink()).take(room) {
                    let relative = relative.join(child.name());
                    level.push((child, relative));
                    room -= 1;
                }
            }
        }
        files
    }

    /// Why `file` is empty, if its zip would not give it up.
    pub(super) fn damage(&self, file: &SubmittedFile) -> Option<&Obstacle> {
        self.unpacker.damaged.get(&file.source)
    }
}
