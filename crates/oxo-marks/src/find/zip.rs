//! Unpacks zips into a scratch folder, within limits, whichever system made them and whichever reads them.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use oem_cp::code_table::DECODING_TABLE_CP850;
use oxo_rules::excerpt;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::{LARGEST_FILE, MOST_ENTRIES, Obstacle, is_clutter, obstacle};
use crate::words;

const LARGEST_ZIP: u64 = 256 << 20;
const MOST_UNPACKED: u64 = 2 << 30;
const DEEPEST_ZIP: usize = 3;
const MOST_COMPONENTS: usize = 16;
const LONGEST_NAME_BYTES: usize = 200;

pub(super) struct Unpacker<'a> {
    scratch: &'a Path,
    opened: HashMap<PathBuf, Result<PathBuf, Obstacle>>,
    /// The entries that could not be read. Each is left as an empty file, and spoils no other.
    pub(super) damaged: HashMap<PathBuf, Obstacle>,
    room: u64,
}

/// A plain file in a zip, and where it goes.
struct Member {
    index: usize,
    components: Vec<String>,
    size: u64,
}

impl<'a> Unpacker<'a> {
    pub(super) fn new(scratch: &'a Path) -> Unpacker<'a> {
        Unpacker { scratch, opened: HashMap::new(), damaged: HashMap::new(), room: MOST_UNPACKED }
    }

    /// The folder with the contents of a zip that is inside `depth` others.
    pub(super) fn unpacked(&mut self, path: &Path, depth: usize) -> Result<PathBuf, Obstacle> {
        if !self.opened.contains_key(path) {
            let folder = self.damaged.get(path).cloned().map_or_else(|| self.unpack(path, depth), Err);
            self.opened.insert(path.to_owned(), folder);
        }
        self.opened[path].clone()
    }

    fn unpack(&mut self, path: &Path, depth: usize) -> Result<PathBuf, Obstacle> {
        let mut archive = ZipArchive::new(BufReader::new(File::open(path).map_err(damage)?)).map_err(damage)?;
        let members = members(&archive);
        let size = members.iter().map(|member| member.size).fold(0, u64::saturating_add);
        if depth >= DEEPEST_ZIP || members.len() > MOST_ENTRIES || size > self.room.min(LARGEST_ZIP) {
            return Err(obstacle(words!("mark-obstacle-zip-limit"), "mark-help-zip-limit"));
        }
        self.room -= size;
        let folder = self.scratch.join(self.opened.len().to_string());
        fs::create_dir(&folder).map_err(damage)?;
        for member in members {
            let file = folder.join(PathBuf::from_iter(&member.components));
            let contents = read(&mut archive, &member).unwrap_or_else(|error| {
                self.damaged.insert(file.clone(), damage(error));
                Vec::new()
            });
            file.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&file, contents))
                .map_err(damage)?;
        }
        Ok(folder)
    }
}

fn damage(error: impl ToString) -> Obstacle {
    obstacle(words!("mark-obstacle-zip", error = excerpt(&error.to_string())), "mark-help-zip")
}

/// Reads one byte past the size that the entry claims: that checks the checksum, and inflates no more than claimed.
fn read(archive: &mut ZipArchive<BufReader<File>>, member: &Member) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    let size = archive.by_index(member.index)?.take(member.size + 1).read_to_end(&mut contents)?;
    if size as u64 == member.size { Ok(contents) } else { Err(io::Error::other("wrong size")) }
}

/// Large files are no source code, and are left in. So are links, which could lead anywhere.
fn members(archive: &ZipArchive<BufReader<File>>) -> Vec<Member> {
    let member = |index| {
        let entry = archive.by_index_data(index).ok()?;
        let components = components(&name(entry.name_raw()))?;
        let is_small = entry.size() <= LARGEST_FILE || components.last()?.to_lowercase().ends_with(".zip");
        (is_small && !entry.is_symlink()).then(|| Member { index, components, size: entry.size() })
    };
    let mut members = Vec::from_iter((0..archive.len()).filter_map(member));
    // Where a name is both a folder's and a file's, in any letter case, the folder has it.
    let key = |components: &[String]| components.join("/").to_lowercase();
    let folders: HashSet<String> =
        members.iter().flat_map(|one| (1..one.components.len()).map(|end| key(&one.components[..end]))).collect();
    members.retain(|member| !folders.contains(&key(&member.components)));
    members
}

/// A Mac writes UTF-8 without saying so, and each accent apart from its letter. Windows in Western Europe writes
/// code page 850, which has capitals such as À and Ó that the format's own code page 437 lacks.
fn name(raw: &[u8]) -> String {
    match str::from_utf8(raw) {
        Ok(name) => name.nfc().collect(),
        Err(_) => oem_cp::decode_string_complete_table(raw, &DECODING_TABLE_CP850),
    }
}

/// A file's name as safe steps down; `None` for a folder or for clutter. Windows tools write backslashes.
fn components(name: &str) -> Option<Vec<String>> {
    let parts = Vec::from_iter(name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty()));
    let is_file = !name.ends_with(['/', '\\']) && (1..=MOST_COMPONENTS).contains(&parts.len());
    (is_file && !parts.iter().any(|part| is_clutter(part))).then(|| parts.into_iter().map(portable).collect())
}

/// A name that this system can create. A long one loses its middle, and so keeps its extension.
fn portable(part: &str) -> String {
    let mut name = part.trim_end_matches(['.', ' ']).replace(|c: char| c.is_control() || "<>:\"|?*".contains(c), "_");
    if name.len() > LONGEST_NAME_BYTES {
        let half = LONGEST_NAME_BYTES / 2;
        name.replace_range(name.floor_char_boundary(half)..name.ceil_char_boundary(name.len() - half), "");
    }
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = stem.len() == 4 && ["com", "lpt"].contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
    let is_device = is_port || ["con", "prn", "aux", "nul"].contains(&&*stem);
    if cfg!(windows) && is_device { format!("_{name}") } else { name }
}
