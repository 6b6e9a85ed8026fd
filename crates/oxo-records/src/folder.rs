//! The folder that holds a file.

use std::fs::File;
use std::path::Path;

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new name survive a power cut, on the systems that can sync a folder.
pub(crate) fn sync_folder_of(file: &Path) {
    let _ = File::open(folder_of(file)).and_then(|folder| folder.sync_all());
}
