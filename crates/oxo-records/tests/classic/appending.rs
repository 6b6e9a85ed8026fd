use std::fs;
use std::sync::Barrier;

use oxo_records::log::{append, check_writable};

#[test]
fn fifty_appends_at_once_give_fifty_lines_after_an_unended_one() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("oxo.log");
    fs::write(&log, "old").unwrap();
    let lines: Vec<String> = (10..60).map(|number| number.to_string().repeat(9000)).collect();
    let start = Barrier::new(lines.len());
    std::thread::scope(|scope| {
        for line in &lines {
            scope.spawn(|| {
                start.wait();
                append(&log, line).unwrap();
            });
        }
    });
    let text = fs::read_to_string(&log).unwrap();
    let mut found: Vec<&str> = text.strip_prefix("old\n").unwrap().lines().collect();
    found.sort_unstable();
    assert!(found == lines);
}

#[test]
fn checking_creates_nothing_and_finds_what_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    check_writable(&folder.path().join("oxo.log")).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert!(check_writable(folder.path()).is_err());
    assert!(check_writable(&folder.path().join("missing/oxo.log")).is_err());
}

#[test]
fn a_log_in_utf16_stays_in_utf16() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        let log = tempfile::NamedTempFile::new().unwrap();
        fs::write(&log, utf16("\u{feff}1")).unwrap();
        ["2", "3"].iter().for_each(|line| append(log.path(), line).unwrap());
        assert_eq!(fs::read(&log).unwrap(), utf16("\u{feff}1\n2\n3\n"));
    }
}
