//! Putting a build in a folder that may be being served, and may hold other things.

use std::path::Path;
use std::{fs, io};

use crate::Result;
use crate::build::{Build, MARK, PREFIX};

/// Refuses a folder where a build would overwrite another site.
pub(crate) fn check(folder: &Path) -> Result<()> {
    let is_ours = fs::read_to_string(folder.join("index.html")).is_ok_and(|page| page.contains(MARK));
    let taken = ["index.html", "manifest.json", "offline.js"].into_iter().find(|name| folder.join(name).exists());
    match taken {
        Some(name) if !is_ours => Err(format!("{} is not oxo's: choose another folder", folder.join(name).display()))?,
        _ => Ok(()),
    }
}

/// Nothing names the new build until it is whole, and the old one goes last.
pub(crate) fn write(folder: &Path, build: &Build) -> io::Result<()> {
    for (path, bytes) in &build.files {
        replace(&folder.join(&build.name).join(path), bytes)?;
    }
    for (path, text) in &build.entries {
        replace(&folder.join(path), text.as_bytes())?;
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(PREFIX) && name != build.name && entry.path().join("workers/keeper.wasm.bin").exists() {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let draft = path.with_added_extension("partial");
    fs::write(&draft, bytes)?;
    fs::rename(draft, path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_replaces_the_last_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::create_dir(folder.join("build-notes")).unwrap();
        let [old, new] = [b"old", b"new"].map(|module| Build::new(module, module, [].into_iter()).unwrap());
        for build in [&old, &new] {
            check(folder).unwrap();
            write(folder, build).unwrap();
        }
        assert!(folder.join("build-notes").exists() && !folder.join(&old.name).exists());
        let page = fs::read_to_string(folder.join("index.html")).unwrap();
        let linked: Vec<_> = page.split('"').filter(|word| word.starts_with("./")).collect();
        assert!(linked.len() > 20 && linked.iter().all(|path| folder.join(path).is_file()), "{page}");

        fs::write(folder.join("index.html"), "<p>Mine</p>").unwrap();
        assert!(check(folder).unwrap_err().to_string().contains("index.html is not oxo's"));
    }
}
