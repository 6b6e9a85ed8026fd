//! Tables on disk.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use oxo_rules::Rules;

use super::Cellar;
use super::{Plan, Table, file};

const TABLE: &str = "table";
/// A table being written has this extension until it is whole.
const PARTIAL: &str = "partial";
/// A partial file this old was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// A file in the cache.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CachedTable {
    /// Where it is.
    pub path: PathBuf,
    /// Its size.
    pub bytes: u64,
    /// The rules that it solves. `None` if it is unfinished or from another version.
    pub rules: Option<Rules>,
}

/// A folder of solved tables. Any of them may be deleted at any time.
#[derive(Clone, Debug)]
pub struct DiskCache {
    folder: PathBuf,
}

impl DiskCache {
    /// The cache in `folder`, which is made when a table is first written.
    pub fn new(folder: impl Into<PathBuf>) -> DiskCache {
        DiskCache { folder: folder.into() }
    }

    /// Whether there is a file of this version for these rules. Its checksum is tested when it is loaded.
    pub fn holds(&self, rules: Rules) -> bool {
        let rules = rules.with_endless(false);
        rules_of(&self.path(rules)) == Some(rules)
    }

    /// The cache's files, by name. Other files in the folder are left out.
    pub fn list(&self) -> io::Result<Vec<CachedTable>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut tables = Vec::new();
        for entry in entries {
            let path = entry?.path();
            if let Some(extension) = path.extension().filter(|&extension| extension == TABLE || extension == PARTIAL) {
                let rules = rules_of(&path).filter(|_| extension == TABLE);
                tables.push(CachedTable { bytes: path.metadata()?.len(), rules, path });
            }
        }
        tables.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(tables)
    }

    /// Deletes the cache's files, and returns what they were.
    pub fn clear(&self) -> io::Result<Vec<CachedTable>> {
        let tables = self.list()?;
        tables.iter().try_for_each(|table| fs::remove_file(&table.path))?;
        Ok(tables)
    }

    fn path(&self, rules: Rules) -> PathBuf {
        let mut flags = rules.to_string();
        // A whole board makes no file name. The file's first line tells apart two with the same checksum.
        if let Some(board) = rules.board().map(|board| board.to_string()) {
            flags = flags.replace(&board, &format!("{:08x}", crc32fast::hash(board.as_bytes())));
        }
        let name = flags.replace(" --", "_").replace("--", "").replace(' ', "-");
        self.folder.join(name).with_extension(TABLE)
    }
}

impl Cellar for DiskCache {
    fn holds(&self, rules: Rules) -> bool {
        DiskCache::holds(self, rules)
    }

    /// A damaged file is deleted, so that nobody counts on it again.
    fn load(&self, plan: Plan) -> Option<Table> {
        let path = self.path(plan.rules);
        let opened = File::open(&path).ok()?;
        let table = file::read(plan, &mut BufReader::new(opened));
        if table.is_none() {
            let _ = fs::remove_file(path);
        }
        table
    }

    fn save(&self, table: &Table) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        for partial in self.list()?.iter().filter(|file| file.path.extension().is_some_and(|end| end == PARTIAL)) {
            if partial.path.metadata()?.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER) {
                fs::remove_file(&partial.path)?;
            }
        }
        // No sync: if power fails before the bytes reach the disk, the checksum says so.
        let mut partial =
            tempfile::Builder::new().prefix("").suffix(&format!(".{PARTIAL}")).tempfile_in(&self.folder)?;
        table.write(&mut partial)?;
        partial.persist(self.path(table.rules()))?;
        Ok(())
    }
}

fn rules_of(path: &Path) -> Option<Rules> {
    file::read_header(&mut BufReader::new(File::open(path).ok()?))
}
