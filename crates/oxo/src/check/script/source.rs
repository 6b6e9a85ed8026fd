//! Reading a submission, as its author's editor saved it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::submissions::{children, is_script};

const LARGEST_FILE: u64 = 1 << 20;
const MOST_FILES: usize = 100;

/// A script, and the small files that lie beside it or one folder down.
pub(super) struct Script {
    pub(super) name: PathBuf,
    pub(super) files: Vec<(PathBuf, Vec<u8>)>,
    /// The name of the shell in its first line, if it has one.
    pub(super) shell: Option<String>,
    /// Whether it had line ends or an encoding that no shell takes.
    pub(super) converted: bool,
}

impl Script {
    pub(super) fn read(path: &Path) -> io::Result<Script> {
        let (folder, source) = (path.with_file_name("."), read_small(path)?);
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        let beside = children(&folder);
        let below: Vec<PathBuf> = beside.iter().flat_map(|entry| children(entry)).collect();
        let companion = |file: &PathBuf| {
            let (name, bytes) = (file.strip_prefix(&folder).ok()?.to_owned(), read_small(file).ok()?);
            Some((name, if is_script(file) { for_unix(&bytes) } else { bytes }))
        };
        let mut files: Vec<_> = beside.iter().chain(&below).filter_map(companion).take(MOST_FILES).collect();
        let unix = for_unix(&source);
        let (shell, converted) = (shell_of(&unix), unix != source);
        files.push((name.clone(), unix));
        Ok(Script { name, files, shell, converted })
    }

    /// How a student would start it.
    pub(super) fn invocation(&self) -> String {
        format!("./{}", self.name.display())
    }
}

pub(super) fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        about if !about.is_file() => Err(io::ErrorKind::InvalidInput.into()),
        about if about.len() > LARGEST_FILE => Err(io::ErrorKind::FileTooLarge.into()),
        _ => fs::read(path),
    }
}

fn for_unix(source: &[u8]) -> Vec<u8> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit))).into_bytes()
    };
    let text = match source {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => rest.to_vec(),
    };
    // Where line feeds part the lines, a carriage return inside one is the script's own, as in `tr -d`.
    let end = if text.trim_ascii_end().contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = text.split(|&byte| byte == end);
    Vec::from_iter(lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line))).join(&b'\n')
}

/// By its name alone: the student's machine may keep it in another folder.
fn shell_of(source: &[u8]) -> Option<String> {
    let first = String::from_utf8_lossy(source.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?);
    let mut names = first.split_whitespace().filter_map(|word| word.rsplit('/').next());
    names.find(|name| *name != "env" && !name.starts_with('-')).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::for_unix;

    #[test]
    fn every_editors_file_reads_the_same() {
        let clean = "#!/bin/sh\necho año\n";
        let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for saved in [
            marked.clone().into(),
            clean.replace('\n', "\r").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            Vec::from(clean),
        ] {
            assert_eq!(for_unix(&saved), clean.as_bytes());
        }
        assert_eq!(for_unix(b"tr -d '\r'\nexit\n"), b"tr -d '\r'\nexit\n");
    }
}
