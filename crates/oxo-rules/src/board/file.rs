//! Reading a board file.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::draft::{Draft, PLACE_SHAPE};
use super::entry::SourceText;
use super::{Board, BoardError, BoardFault};
use crate::option_table::SHORTEST_LINE;
use crate::text::{decode, excerpt};
use crate::{MAX_SIDE, Options, RuleOption};

type Value<'a> = Spanned<DeValue<'a>>;

impl Options {
    /// The board and the options in a board file, which are known to make a game.
    ///
    /// ```
    /// let file = r#"
    ///     points = "a1 b1 c1 a2 b2 c2 b3"
    ///     tracks = ["a1 b1 c1", "a2 b2 c2", "b1 b2 b3"]
    ///     line = 3
    /// "#;
    /// let rules = oxo_rules::Options::from_board_file(file.as_bytes())?.build()?;
    /// assert_eq!((rules.cells().len(), rules.lines().len()), (7, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_board_file(bytes: &[u8]) -> Result<Options, BoardError> {
        if bytes.len() > Board::MAX_FILE_BYTES {
            return Err(BoardFault::TooLong { most: Board::MAX_FILE_BYTES }.at(None));
        }
        // TOML itself refuses a lone CR, a no-break space and the end-of-file mark of DOS.
        let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        read(text.trim_end_matches(['\0', '\x1a']))
    }
}

pub(crate) fn read(text: &str) -> Result<Options, BoardError> {
    let breaks = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut reader =
        Reader { text, breaks, draft: Draft::default(), options: Options::default(), lines: HashMap::new() };
    let (table, errors) = DeTable::parse_recoverable(text);
    // Letter case does not matter in a board file, though TOML wants `true` and `false` in lower case.
    let is_boolean = |word: &str| ["true", "false"].iter().any(|boolean| boolean.eq_ignore_ascii_case(word));
    if let Some(error) =
        errors.iter().find(|error| !error.span().and_then(|span| text.get(span)).is_some_and(is_boolean))
    {
        return Err(BoardFault::Syntax(error.message().to_owned()).at(error.span().and_then(|span| reader.line(span))));
    }
    reader.table("", table.get_ref())?;
    reader.finish()
}

struct Reader<'a> {
    text: &'a str,
    /// Where each line ends.
    breaks: Vec<usize>,
    draft: Draft,
    options: Options,
    /// The line of each option, and of the start.
    lines: HashMap<&'static str, Option<usize>>,
}

impl Reader<'_> {
    fn line(&self, span: Range<usize>) -> Option<usize> {
        Some(1 + self.breaks.partition_point(|&end| end < span.start))
    }

    fn table(&mut self, prefix: &str, table: &DeTable) -> Result<(), BoardError> {
        let mut pairs: Vec<_> = table.iter().collect();
        pairs.sort_by_key(|(key, _)| key.span().start);
        let mut seen = HashSet::new();
        for (key, value) in pairs {
            let (line, key) = (self.line(key.span()), format!("{prefix}{}", key.get_ref().to_ascii_lowercase()));
            if !seen.insert(key.clone()) {
                return Err(BoardFault::Syntax("duplicate key".to_owned()).at(line));
            }
            self.pair(&key, value, line)?;
        }
        Ok(())
    }

    fn pair(&mut self, key: &str, value: &Value, line: Option<usize>) -> Result<(), BoardError> {
        let shape = |key, example| BoardFault::Shape { key, example }.at(line);
        match (key, value.get_ref()) {
            ("name", _) => {
                let name = value.get_ref().as_str();
                self.draft.name = SourceText { line, text: name.ok_or(shape("name", "\"My board\""))?.to_owned() };
            }
            ("start", DeValue::Table(table)) => {
                self.lines.insert("start", line);
                self.table("start.", table)?;
            }
            ("start", _) => return Err(shape("start", "{ x = \"a1 b1\", o = \"a3 b3\" }")),
            ("places", DeValue::Table(table)) => {
                for (point, value) in table {
                    let line = self.line(point.span());
                    let place = place(value).ok_or(PLACE_SHAPE.at(line))?;
                    self.draft.places.push((SourceText { line, text: point.get_ref().to_string() }, place));
                }
            }
            ("places", _) => return Err(PLACE_SHAPE.at(line)),
            _ if let Some(option) = RuleOption::named(key) => {
                self.lines.insert(option.name, line);
                let written = value.get_ref().as_str().or(self.text.get(value.span())).unwrap_or_default();
                option.set(&mut self.options, written).map_err(|error| BoardFault::rules(error).at(line))?;
            }
            _ => {
                let entries = self.entries(value);
                let (key, list) = self.draft.list(key).ok_or_else(|| BoardFault::UnknownKey(excerpt(key)).at(line))?;
                *list = entries.ok_or(shape(key, "[\"a1 b1 c1\", \"a2 b2 c2\"]"))?;
                self.lines.insert(key, line);
            }
        }
        Ok(())
    }

    /// Reads `"a1 b1"`, `["a1 b1", "a2 b2"]` or `[["a1", "b1"], ["a2", "b2"]]`. An entry that names nothing is left
    /// out.
    fn entries(&self, value: &Value) -> Option<Vec<SourceText>> {
        let entry = |item: &Value| {
            let words = item.get_ref().as_array().map_or(std::slice::from_ref(item), |words| words);
            let words: Option<Vec<_>> = words.iter().map(|word| word.get_ref().as_str()).collect();
            Some(SourceText { line: self.line(item.span()), text: words?.join(" ") })
        };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        let entries: Vec<SourceText> = items.iter().map(entry).collect::<Option<_>>()?;
        Some(entries.into_iter().filter(|entry| entry.names().next().is_some()).collect())
    }

    fn finish(mut self) -> Result<Options, BoardError> {
        let line_of = |key: &str| self.lines.get(key).copied().flatten();
        self.draft.size = self.options.size.map(|size| SourceText { line: line_of("size"), text: size.to_string() });
        if !self.draft.is_plain_grid() {
            if self.draft.is_drawn() {
                self.draft.run = self.options.line.take();
            }
            if self.draft.run.is_some_and(|run| !(SHORTEST_LINE..=MAX_SIDE).contains(&run)) {
                return Err(BoardFault::Shape { key: "line", example: "3" }.at(line_of("line")));
            }
            let board = self.draft.finish().map_err(|error| match error.fault {
                BoardFault::NoLines => error.fault.at(line_of("lines").or(line_of("line")).or(line_of("points"))),
                _ => error,
            })?;
            self.options = Options { size: None, board: Some(board), ..self.options };
        }
        match self.options.build() {
            Ok(_) => Ok(self.options),
            Err(error) => {
                let key = error.option().map(|option| if option == "board" { "start" } else { option });
                Err(BoardFault::rules(error).at(key.and_then(line_of)))
            }
        }
    }
}

fn place(value: &Value) -> Option<[f64; 2]> {
    let number = |value: &Value| match value.get_ref() {
        DeValue::Integer(number) if number.radix() == 10 => number.as_str().parse().ok(),
        DeValue::Float(number) => number.as_str().parse().ok(),
        _ => None,
    };
    let [x, y] = &value.get_ref().as_array()?[..] else { return None };
    Some([number(x)?, number(y)?])
}
