//! How much each criterion weighs, and which may fail without failing the submission.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use oxo_rules::{decode, excerpt};
use oxo_text::{Text, printable, printable_path, t};
use serde::Deserialize;

use crate::Assignment;

const LARGEST_FILE: u64 = 64 << 10;
const HEAVIEST: f64 = 1e6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rubric {
    pub(crate) entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) weight: f64,
    pub(crate) optional: bool,
}

/// What a teacher's file changes.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Changes {
    optional: Option<Vec<String>>,
    #[serde(default)]
    weights: BTreeMap<String, f64>,
}

impl Rubric {
    /// The assignment's rubric, with the changes in `path` if there is one. The error is a sentence.
    pub(crate) fn load(assignment: &Assignment, path: Option<&Path>, text: Text) -> Result<Rubric, String> {
        let Some(path) = path else { return Rubric::new(assignment, Changes::default(), text) };
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
        let rubric = match read {
            Err(error) => Err(text.describe(&error)),
            Ok(size) if size as u64 > LARGEST_FILE => Err(t!(text, "rubric-large")),
            Ok(_) => Rubric::parse(assignment, &decode(&bytes), text),
        };
        rubric.map_err(|why| t!(text, "rubric-unusable", file = printable_path(path), detail = printable(&why)))
    }

    fn parse(assignment: &Assignment, source: &str, text: Text) -> Result<Rubric, String> {
        let source = source.replace("\r\n", "\n").replace('\r', "\n");
        let changes = toml::from_str(&source).map_err(|error: toml::de::Error| {
            let line = source.bytes().take(error.span().unwrap_or_default().start).filter(|&b| b == b'\n').count();
            let quoted = excerpt(source.lines().nth(line).unwrap_or_default());
            t!(text, "rubric-syntax", line = line + 1, text = quoted, detail = error.message())
        })?;
        Rubric::new(assignment, changes, text)
    }

    fn new(assignment: &Assignment, changes: Changes, text: Text) -> Result<Rubric, String> {
        let names = Vec::from_iter(assignment.criteria.iter().map(|&(name, _)| name));
        let mut named = changes.weights.keys().chain(changes.optional.iter().flatten());
        if let Some(unknown) = named.find(|name| !names.contains(&name.as_str())) {
            return Err(t!(text, "rubric-unknown", name = excerpt(unknown), known = names.join(", ")));
        }
        if let Some((name, _)) = changes.weights.iter().find(|(_, weight)| !(0.0..=HEAVIEST).contains(*weight)) {
            return Err(t!(text, "rubric-weight", name = name));
        }
        let used = assignment.criteria.iter().filter(|(name, _)| !assignment.unused.contains(name));
        let entries = Vec::from_iter(used.map(|&(name, weight)| Entry {
            name,
            weight: changes.weights.get(name).copied().unwrap_or(weight.into()),
            optional: match &changes.optional {
                Some(optional) => optional.iter().any(|listed| listed == name),
                None => assignment.optional.contains(&name),
            },
        }));
        if entries.iter().all(|entry| entry.weight == 0.0) {
            return Err(t!(text, "rubric-weightless"));
        }
        Ok(Rubric { entries })
    }
}

impl Assignment {
    /// The default rubric, as a file for `--rubric` with comments in the teacher's language.
    pub fn default_rubric(&self, text: Text) -> String {
        let comment = |id| String::from_iter(t!(text, id).lines().map(|line| format!("# {line}\n")));
        let settings = Vec::from_iter(self.criteria.iter().map(|(name, weight)| format!("{name} = {weight}")));
        let width = settings.iter().map(String::len).max().unwrap_or(0);
        let weights =
            self.criteria.iter().zip(&settings).map(|((name, _), setting)| {
                format!("{setting:width$}  # {}\n", t!(text, &format!("criterion-{name}")))
            });
        let has_wording = self.criteria.iter().any(|&(name, _)| name == "menu");
        format!(
            "{}{}optional = {:?}\n\n{}[weights]\n{}",
            comment("rubric-about-optional"),
            if has_wording { comment("rubric-about-wording") } else { String::new() },
            self.optional,
            comment("rubric-about-weights"),
            String::from_iter(weights)
        )
    }
}
