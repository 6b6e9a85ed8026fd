//! Pasted text, which is either moves or nothing at all: never keys.

use std::collections::VecDeque;

use oxo_rules::{Phase, Position, Rules};

/// The pasted moves that have yet to be played.
#[derive(Default)]
pub(crate) struct Pasted(VecDeque<String>);

impl Pasted {
    /// `None` unless every word is a cell, a move or a move number, so that prose plays nothing.
    pub(crate) fn read(text: &str, rules: Rules) -> Option<Pasted> {
        let unnumbered = |word: &str| match word.split_once('.') {
            Some((number, rest)) if number.parse::<u32>().is_ok() => rest.trim_matches(['.', ',']).to_owned(),
            _ => word.trim_matches(',').to_owned(),
        };
        let words: VecDeque<_> = text.split_whitespace().map(unnumbered).filter(|word| !word.is_empty()).collect();
        words
            .iter()
            .flat_map(|word| word.split(','))
            .all(|entry| rules.parse_entry(entry).is_ok())
            .then_some(Pasted(words))
    }

    /// The next thing to enter in `position`. A comma separates two entries, unless it joins the cells of one move.
    pub(crate) fn next(&mut self, position: &Position) -> Option<String> {
        let word = self.0.pop_front()?;
        let whole = position.phase() == Phase::Moving && position.rules().parse_entry(&word).is_ok();
        let Some((first, rest)) = word.split_once(',').filter(|_| !whole) else { return Some(word) };
        self.0.push_front(rest.to_owned());
        Some(first.to_owned())
    }
}
