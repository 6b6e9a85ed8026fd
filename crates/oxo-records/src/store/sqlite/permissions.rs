//! Keeping the database from other accounts: it holds names, and the tokens with which seats are played.
//!
//! SQLite gives a new `-wal` or `-shm` file the database's permissions. On Windows, a user's folders are private
//! already.

use std::fs::{self, File};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

const GROUP_AND_OTHERS: u32 = 0o077;

/// Creates the database's file for its owner alone, or takes others' access away from it and from the files beside it.
///
/// Errors are left for SQLite to report. A file on a read-only disk, or one that another account owns, stays as it is.
pub(super) fn make_private(database: &Path) {
    // Closing a file drops every lock that the process has on it, so no other thread may have opened it by then.
    static CREATING: Mutex<()> = Mutex::new(());
    let _alone = CREATING.lock().unwrap_or_else(PoisonError::into_inner);
    if !database.exists() {
        drop(File::options().append(true).create(true).mode(0o600).open(database));
    }
    // SQLite follows links, and puts its other files beside the real one.
    let Ok(database) = fs::canonicalize(database) else { return };
    for suffix in ["", "-wal", "-shm"] {
        let mut path = database.clone().into_os_string();
        path.push(suffix);
        let mode = fs::metadata(&path).ok().filter(|file| file.is_file()).map(|file| file.permissions().mode());
        if let Some(mode) = mode.filter(|mode| mode & GROUP_AND_OTHERS != 0) {
            let _ = fs::set_permissions(&path, fs::Permissions::from_mode(mode & !GROUP_AND_OTHERS));
        }
    }
}
