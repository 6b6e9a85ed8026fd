//! The page's files, embedded as they are written, so that `oxo web` needs no JavaScript tools. Internal to oxo.

use include_dir::{Dir, File, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// The contents of a file in `src`, such as `main.js`.
pub fn file(name: &str) -> Option<&'static [u8]> {
    FILES.get_file(name).map(File::contents)
}
