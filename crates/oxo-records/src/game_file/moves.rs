//! The moves of a game as people write them: numbered, marked and commented.

/// The annotations and separators that may follow a move.
const AFTER_A_MOVE: [char; 4] = ['!', '?', ',', ';'];

/// The text of `line` that is in no comment. `in_braces` says whether a `{comment}` is open, before and after it.
pub(super) fn uncommented<'a>(mut line: &'a str, in_braces: &mut bool) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    loop {
        if *in_braces {
            let Some((_, rest)) = line.split_once('}') else { return pieces };
            line = rest;
        }
        let (piece, rest) = line.split_at(line.find(['{', '#']).unwrap_or(line.len()));
        pieces.push(piece);
        *in_braces = rest.starts_with('{');
        if !*in_braces {
            return pieces;
        }
        line = rest;
    }
}

/// The move in `word`, without a number before it (`2.`, `2...`) or marks after it; `None` if there is none.
pub(super) fn plain(word: &str) -> Option<&str> {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let unnumbered =
        if after_digits.starts_with(['.', '…']) { after_digits.trim_start_matches(['.', '…']) } else { word };
    Some(unnumbered.trim_end_matches(AFTER_A_MOVE)).filter(|mv| !mv.is_empty())
}
