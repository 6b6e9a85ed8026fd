//! JUGADA taken apart, before any dialect gives its numbers a meaning.

use encoding_rs::WINDOWS_1252;
use memchr::memmem;

use super::fields::whole_number;

/// The `player.from.to` of one move.
pub(super) type Numbers = [u64; 3];

pub(super) struct Sequence<'a> {
    whole_moves: &'a [u8],
    /// Whether it stops at dots, or in the middle of a move.
    pub(super) cut_off: bool,
}

impl<'a> Sequence<'a> {
    pub(super) fn new(text: &'a [u8]) -> Sequence<'a> {
        let marks: [&[u8]; 3] = [b"..", "…".as_bytes(), &WINDOWS_1252.encode("…").0];
        let dots = marks.iter().filter_map(|mark| memmem::find(text, mark)).min();
        let text = &text[..dots.unwrap_or(text.len())];
        let (before, last) = text.split_at(memchr::memrchr(b':', text).map_or(0, |colon| colon + 1));
        let partial = is_start_of_a_move(last);
        Sequence { whole_moves: if partial { before } else { text }, cut_off: dots.is_some() || partial }
    }

    /// Each move's text, without the blanks around it.
    pub(super) fn moves(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let moves = self.whole_moves.split(|&byte| byte == b':');
        moves.map(<[u8]>::trim_ascii).filter(|text| !text.is_empty())
    }
}

pub(super) fn numbers(text: &[u8]) -> Option<Numbers> {
    let mut parts = text.splitn(3, |&byte| byte == b'.').map(whole_number);
    Some([parts.next()??, parts.next()??, parts.next()??])
}

fn is_start_of_a_move(text: &[u8]) -> bool {
    let text = text.trim_ascii();
    let parts = || text.strip_suffix(b".").unwrap_or(text).split(|&byte| byte == b'.');
    parts().count() < 3 && parts().all(|part| whole_number(part).is_some())
}
