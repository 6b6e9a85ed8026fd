//! The on-disk table cache. A file's modification time says when its table was last used.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use oxo_rules::Rules;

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
    max_bytes: u64,
}

impl DiskCache {
    /// The most that the cache holds, unless the table built last is larger by itself.
    pub const MAX_BYTES: u64 = 1_000_000_000;

    /// The cache in `folder`, which is made when a table is first written.
    pub fn new(folder: impl Into<PathBuf>) -> DiskCache {
        DiskCache { folder: folder.into(), max_bytes: DiskCache::MAX_BYTES }
    }

    /// Whether there is a file of this version for these rules. Its checksum is tested when it is loaded.
    pub fn holds(&self, rules: Rules) -> bool {
        let rules = rules.with_endless(false);
        rules_of(&self.path(rules)) == Some(rules)
    }

    /// The cache's files, by name. Other files in the folder are left out.
    pub fn list(&self) -> io::Result<Vec<CachedTable>> {
        let describe = |(path, metadata): (PathBuf, fs::Metadata)| CachedTable {
            bytes: metadata.len(),
            rules: rules_of(&path).filter(|_| !is_partial(&path)),
            path,
        };
        Ok(self.files()?.into_iter().map(describe).collect())
    }

    fn files(&self) -> io::Result<Vec<(PathBuf, fs::Metadata)>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| is_partial(path) || path.extension().is_some_and(|extension| extension == TABLE));
        paths.sort();
        // Another process may delete a file at any time.
        Ok(paths.into_iter().filter_map(|path| path.metadata().ok().map(|metadata| (path, metadata))).collect())
    }

    /// Deletes the cache's files, and returns what they were.
    pub fn clear(&self) -> io::Result<Vec<CachedTable>> {
        let tables = self.list()?;
        tables.iter().try_for_each(|table| fs::remove_file(&table.path))?;
        Ok(tables)
    }

    fn path(&self, rules: Rules) -> PathBuf {
        let mut flags = rules.to_string();
        // A board is too long for a file name, so its checksum is used. The file's first line detects a collision.
        if let Some(board) = rules.board().map(|board| board.to_string()) {
            flags = flags.replace(&board, &format!("{:08x}", crc32fast::hash(board.as_bytes())));
        }
        let name = flags.replace(" --", "_").replace("--", "").replace(' ', "-");
        self.folder.join(name).with_extension(TABLE)
    }

    /// The plan's table, if it is there and undamaged. A damaged file is deleted.
    pub(crate) fn load(&self, plan: Plan) -> Option<Table> {
        let path = self.path(plan.rules);
        let table = file::read(plan, &mut BufReader::new(File::open(&path).ok()?));
        // Either fails in a read-only cache, which is still worth reading.
        let _ = match table {
            Some(_) => File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now())),
            None => fs::remove_file(path),
        };
        table
    }

    pub(crate) fn save(&self, table: &Table) -> io::Result<()> {
        let path = self.path(table.rules());
        fs::create_dir_all(&self.folder)?;
        // No sync: if power fails before the bytes reach the disk, the checksum says so.
        let mut partial =
            tempfile::Builder::new().prefix("").suffix(&format!(".{PARTIAL}")).tempfile_in(&self.folder)?;
        table.write(&mut partial)?;
        partial.persist(&path)?;
        self.evict_all_but(&path)
    }

    /// Deletes abandoned files, and then the least recently used tables until the rest fit within the bound.
    fn evict_all_but(&self, kept: &Path) -> io::Result<()> {
        let (partials, mut tables): (Vec<_>, Vec<_>) =
            self.files()?.into_iter().partition(|(path, _)| is_partial(path));
        for (path, metadata) in partials {
            if metadata.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER) {
                let _ = fs::remove_file(path);
            }
        }
        tables.sort_by_key(|(_, metadata)| metadata.modified().ok());
        let mut total: u64 = tables.iter().map(|(_, metadata)| metadata.len()).sum();
        for (path, metadata) in tables.iter().filter(|(path, _)| path != kept) {
            // If another process has just deleted the file, its bytes are gone all the same.
            if total > self.max_bytes && (fs::remove_file(path).is_ok() || !path.exists()) {
                total -= metadata.len();
            }
        }
        Ok(())
    }
}

fn is_partial(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == PARTIAL)
}

fn rules_of(path: &Path) -> Option<Rules> {
    file::read_header(&mut BufReader::new(File::open(path).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_recently_used_tables_go_and_the_one_just_built_stays() {
        let folder = tempfile::tempdir().unwrap();
        let mut cache = DiskCache::new(folder.path());
        let plans =
            ["jump", "king", "lines", "orthogonal"].map(|how| Plan::new(format!("--movement {how}").parse().unwrap()));
        let held = |cache: &DiskCache| plans.map(|plan| cache.holds(plan.rules));
        let age = |path: &Path, hours| {
            let file = File::options().write(true).create(true).truncate(false).open(path).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
        };
        for (&plan, hours) in plans.iter().zip([4, 3, 2]) {
            cache.save(&Table::blank(plan)).unwrap();
            age(&cache.path(plan.rules), hours);
        }
        cache.load(plans[0]).unwrap();
        cache.max_bytes = cache.list().unwrap().iter().map(|table| table.bytes).sum::<u64>() + 100;
        cache.save(&Table::blank(plans[3])).unwrap();
        assert_eq!(held(&cache), [true, false, true, true]);

        let others = [("killed.partial", 2), ("being-written.partial", 0), ("notes.txt", 9)];
        others.iter().for_each(|&(name, hours)| age(&folder.path().join(name), hours));
        cache.max_bytes = 1;
        cache.save(&Table::blank(plans[1])).unwrap();
        assert_eq!(held(&cache), [false, true, false, false]);
        assert_eq!(others.map(|(name, _)| folder.path().join(name).exists()), [false, true, true]);
    }
}
