//! A submission's files, made ready for this machine's shell.

use std::path::{Path, PathBuf};

use oxo_rules::decode;

/// A script and the files that came with it.
pub(super) struct Script {
    /// The script is the first.
    pub(super) files: Vec<(PathBuf, Vec<u8>)>,
    /// The messages that say what was changed in it.
    pub(super) assumptions: Vec<&'static str>,
}

impl Script {
    pub(super) fn new(mut files: Vec<(PathBuf, Vec<u8>)>) -> Script {
        let mut assumptions = Vec::new();
        for (index, (path, bytes)) in files.iter_mut().enumerate() {
            if index == 0 || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sh")) {
                let unix = for_unix(bytes);
                let private = with_own_temporary_files(&unix);
                assumptions.extend((unix.as_bytes() != bytes).then_some("script-assumed-line-ends"));
                assumptions.extend((private != unix).then_some("script-assumed-tmp"));
                *bytes = private.into_bytes();
            }
        }
        assumptions.sort_unstable();
        assumptions.dedup();
        Script { files, assumptions }
    }

    pub(super) fn folder(&self) -> &Path {
        self.files[0].0.parent().unwrap_or(Path::new(""))
    }

    /// How a student would start it.
    pub(super) fn invocation(&self) -> PathBuf {
        Path::new(".").join(self.files[0].0.file_name().unwrap_or_default())
    }

    /// The shell in its first line, by name alone: the student's machine may keep it in another folder.
    pub(super) fn shell(&self) -> Option<String> {
        let source = String::from_utf8_lossy(&self.files[0].1);
        let words = source.strip_prefix("#!")?.lines().next()?.split_whitespace();
        let mut names = words.filter_map(|word| word.rsplit('/').next());
        names.find(|name| *name != "env" && !name.starts_with('-')).map(str::to_owned)
    }
}

fn for_unix(source: &[u8]) -> String {
    let text = decode(source);
    // Where line feeds part the lines, a carriage return inside one is the script's own, as in `tr -d`.
    if text.trim_end().contains('\n') {
        text.replace("\r\n", "\n")
    } else {
        text.replace("\r\n", "\n").replace('\r', "\n")
    }
}

/// Stands for the run's own `TMPDIR` in a script's text.
pub(super) const TEMPORARY: &str = "@OXO_TMPDIR@";

/// A script may not write in the machine's `/tmp`, so a file that it keeps there moves to its own `TMPDIR`.
fn with_own_temporary_files(source: &str) -> String {
    let is_in_name = |c: char| c.is_alphanumeric() || "._-${}".contains(c);
    let mut pieces = source.split("/tmp/");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| {
        let is_one_name = !piece.trim_start_matches(is_in_name).starts_with('/');
        let starts_path = !done.ends_with(is_in_name) && !done.ends_with([')', '~']);
        format!("{done}{}/{piece}", if starts_path && is_one_name { TEMPORARY } else { "/tmp" })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
            b"#!/bin/sh\necho a\xf1o\n".to_vec(),
            Vec::from(clean),
        ] {
            assert_eq!(for_unix(&saved), clean);
        }
        assert_eq!(for_unix(b"tr -d '\r'\nexit\n"), "tr -d '\r'\nexit\n");
    }

    #[test]
    fn only_files_directly_in_tmp_move() {
        assert_eq!(with_own_temporary_files("sort >/tmp/a.$$ /tmp/"), format!("sort >{TEMPORARY}/a.$$ {TEMPORARY}/"));
        for kept in ["rm /tmp/theirs/a", "cat $HOME/tmp/a ~/tmp/a ./tmp/a /var/tmp/a"] {
            assert_eq!(with_own_temporary_files(kept), kept);
        }
    }
}
