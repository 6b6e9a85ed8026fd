//! Reads numbers from a screen, however they are rounded and written.

/// A number as it was shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Figure {
    value: f64,
    decimals: i32,
}

/// The numbers in a line, without its dates and lists of moves.
pub(super) fn figures(line: &str) -> Vec<Figure> {
    let tokens = line.split(|c: char| !c.is_ascii_digit() && !".,:/-".contains(c));
    let tokens = tokens.map(|token| token.trim_end_matches(|c: char| !c.is_ascii_digit())).filter_map(|token| {
        // `bc` writes a half as .50, and a row of dots may lead up to a number.
        let digits = token.trim_start_matches(|c: char| !c.is_ascii_digit());
        let is_list = [&['.'][..], &['-', '/']].iter().any(|marks| digits.matches(*marks).count() > 1);
        (!is_list).then_some(if token.len() == digits.len() + 1 && token.starts_with('.') { token } else { digits })
    });
    let figure = |number: &str| {
        let number = number.replace(',', ".");
        let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i32);
        Some(Figure { value: number.parse().ok()?, decimals })
    };
    tokens.flat_map(|token| token.split([':', '/', '-'])).filter_map(figure).collect()
}

impl Figure {
    /// Whether it is `exact` rounded or cut to the decimals shown, or divided as whole numbers.
    pub(super) fn is(self, exact: f64) -> bool {
        let scale = 10_f64.powi(self.decimals.min(4));
        let shown = (self.value * scale + 1e-6).floor();
        let has_thousands_mark = self.decimals == 3 && shown == exact.floor();
        let is_near = [(exact * scale).floor(), (exact * scale).round(), exact.floor() * scale].contains(&shown);
        // A share that is cut or rounded to a whole number would match any 0 or 1.
        shown > 0.0 && (exact >= 1.0 || self.decimals > 0) && (is_near || has_thousands_mark)
    }
}

/// A folded line without the numbers that have a unit of time after them: `13 s` is no count of games.
pub(super) fn without_times(line: &str) -> String {
    let is_unit = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphabetic());
        ["s", "h", "min"].contains(&word) || ["seg", "minut", "hora"].iter().any(|unit| word.starts_with(unit))
    };
    let words = Vec::from_iter(line.split_whitespace());
    let is_time = |at: usize| {
        let is_bare = words[at].ends_with(|c: char| c.is_ascii_digit());
        is_unit(words[at]) || is_bare && words.get(at + 1).is_some_and(|next| is_unit(next) && !next.contains(':'))
    };
    Vec::from_iter((0..words.len()).filter(|&at| !is_time(at)).map(|at| words[at])).join(" ")
}

/// Whether a folded line shows this many seconds: as such, as minutes, or split into hours, minutes and seconds.
pub(super) fn shows_duration(line: &str, seconds: f64) -> bool {
    let figures = figures(line);
    let joined = |parts: &[Figure]| Figure {
        value: parts.iter().fold(0.0, |sum, part| sum * 60.0 + part.value),
        decimals: parts.last().map_or(0, |last| last.decimals),
    };
    let is_in_minutes = |figure: &Figure| line.contains("min") && figure.decimals > 0 && figure.is(seconds / 60.0);
    (1..=3).any(|count| figures.windows(count).any(|parts| joined(parts).is(seconds)))
        || figures.iter().any(is_in_minutes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_may_be_written_in_many_ways_but_must_be_the_right_one() {
        let mean = 5229.0 / 13.0;
        for right in
            ["402", "media....:402.23 s", "402,2", "402.00", "402.23076923076923", "6 min 42 s", "00:06:42", "6.70 min"]
        {
            assert!(shows_duration(right, mean), "{right}");
        }
        for wrong in ["373", "403", "402.5", "6 min", "6 min 13 s", "4020", "06-42-25", "1.6.42"] {
            assert!(!shows_duration(wrong, mean), "{wrong}");
        }
        assert_eq!(without_times("13 partidas de 6 min 13 segundos, o 33s"), "13 partidas de o");
        for total in ["5.229", "5,229 s", "1h 27m 9s", "87:09"] {
            assert!(shows_duration(total, 5229.0), "{total}");
        }
    }
}
