//! A table as bytes.
//!
//! ```text
//! oxo table 2 --size 5x5 --line 4 --stones 12 --movement jump\n
//! for each kept tier, from the last:  the number of planes (1 or 2), then each plane
//! CRC-32 of all that, little-endian
//! ```
//!
//! Every size follows from the rules, so nothing that the file says is trusted with an allocation.

use std::io::{self, BufRead, Read, Write};

use oxo_rules::{Board, Rules};

use super::codes::Code;
use super::{Plan, Table};

/// The version must change whenever the order or the meaning of the bytes does. A file of another length is
/// refused anyway.
const SIGNATURE: &str = "oxo table 2 ";
/// The rules may hold a whole board.
const LONGEST_HEADER: u64 = 200 + Board::MAX_FILE_BYTES as u64;
const CHUNK: usize = 1 << 16;

fn header(rules: Rules) -> String {
    format!("{SIGNATURE}{rules}\n")
}

/// The rules that a file of this version says it solves.
pub(super) fn read_header(file: &mut impl BufRead) -> Option<Rules> {
    let mut line = String::new();
    file.take(LONGEST_HEADER).read_line(&mut line).ok()?;
    line.strip_prefix(SIGNATURE)?.parse().ok().filter(|&rules| header(rules) == line)
}

impl Table {
    /// Writes the table as a file that [`Engine::load`](crate::Engine::load) of the same release reads.
    pub fn write(&self, file: &mut impl Write) -> io::Result<()> {
        let mut checksum = crc32fast::Hasher::new();
        let mut put = |bytes: &[u8]| {
            checksum.update(bytes);
            file.write_all(bytes)
        };
        put(header(self.rules()).as_bytes())?;
        for codes in self.lookup().codes() {
            put(&[if codes.high.is_empty() { 1 } else { 2 }])?;
            codes.low.chunks(CHUNK).chain(codes.high.chunks(CHUNK)).try_for_each(&mut put)?;
        }
        file.write_all(&checksum.finalize().to_le_bytes())
    }
}

/// The plan's table, if the file holds exactly that, whole.
pub(crate) fn read(plan: Plan, file: &mut impl BufRead) -> Option<Table> {
    read_header(file).filter(|&rules| rules == plan.rules)?;
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(header(plan.rules).as_bytes());
    let mut take = |bytes: &mut [u8]| file.read_exact(bytes).ok().map(|()| checksum.update(bytes));
    let mut table = Table::blank(plan);
    for codes in table.lookup_mut().codes_mut() {
        let mut planes = [0];
        take(&mut planes)?;
        match planes[0] {
            1 => {}
            2 => codes.widen_for(Code::FARTHEST),
            _ => return None,
        }
        codes.low.chunks_mut(CHUNK).chain(codes.high.chunks_mut(CHUNK)).try_for_each(&mut take)?;
    }
    let mut rest = Vec::new();
    file.take(5).read_to_end(&mut rest).ok()?;
    (rest == checksum.finalize().to_le_bytes()).then_some(table)
}

/// Reads any bytes as a table file, then as damage to a good one, which must never be believed.
#[cfg(fuzzing)]
#[doc(hidden)]
pub fn fuzz_table_file(bytes: &[u8]) {
    static GOOD: std::sync::LazyLock<(Plan, Vec<u8>)> = std::sync::LazyLock::new(|| {
        let (plan, mut file) = (Plan::new(Rules::default()), Vec::new());
        Table::build(plan, &crate::Job::new()).unwrap().write(&mut file).unwrap();
        (plan, file)
    });
    let (plan, good) = &*GOOD;
    read(*plan, &mut &*bytes);
    let Some((at, damage)) = bytes.split_first_chunk::<2>() else { return };
    let mut file = good.clone();
    // CRC-32 is certain to notice any damage that lies within four bytes.
    file.iter_mut().skip(u16::from_le_bytes(*at).into()).zip(damage).take(4).for_each(|(byte, flip)| *byte ^= flip);
    assert_eq!(read(*plan, &mut &*file).is_some(), file == *good);
}
