//! Users' text: decoding it, and quoting it in an error.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

const EXCERPT_CHARS: usize = 40;
/// The detector is slow, so it reads only this far past the first byte that is not ASCII.
const DETECTED_BYTES: usize = 64 << 10;

/// The text of a file, without its byte-order mark: UTF-8, UTF-16 with a mark, or a legacy encoding such as Latin-1.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // The hint settles a doubt in favour of Western European text, such as Spanish and Catalan.
    detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes).0
}

/// The start of rejected input, so that an error never carries megabytes.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(EXCERPT_CHARS).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn text_is_the_same_however_it_was_saved() {
        for word in ["Núria", "año", "Èric Col·lell", "Çà", "Ñ", "“José”…", "plain"] {
            let text = format!("{}name: {word}", "# ASCII\n".repeat(DETECTED_BYTES / 4));
            let marked = format!("\u{feff}{text}");
            let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
            let latin = WINDOWS_1252.encode(&text).0.into_owned();
            let utf8 = [&text, &marked].map(|text| text.clone().into_bytes());
            for bytes in utf8.into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin]) {
                assert!(decode(&bytes) == text, "{word}");
            }
        }
    }

    #[test]
    fn a_character_at_the_end_of_the_sample_is_still_utf8() {
        let text = "€".repeat(DETECTED_BYTES);
        assert!(decode(text.as_bytes()) == text);
    }
}
