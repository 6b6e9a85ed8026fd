//! What the page needs before it can draw anything.

use std::collections::BTreeMap;

use oxo_engine::Level;
use oxo_records::MAX_NAME_CHARS;
use oxo_referee::Who;
use oxo_rules::{Preset, RuleOption};
use oxo_text::{Language, Text, t};
use serde_json::{Value, json};

use crate::view::{PresetView, RulesView};
use crate::{Caller, Service, limits};

/// The page's messages without their `web-`, each variable left as `{name}`.
fn messages(text: Text) -> BTreeMap<&'static str, String> {
    let lines = text.language().sources().iter().flat_map(|source| source.lines());
    let keys = lines.filter_map(|line| Some(line.strip_prefix("web-")?.split_once(" =")?.0));
    keys.filter(|key| !key.starts_with("error-") && !key.starts_with("cli-"))
        .map(|key| (key, text.template(&format!("web-{key}"))))
        .collect()
}

impl Service {
    pub(crate) fn hello(&self, &Caller { is_host, text, .. }: &Caller) -> Value {
        let language = |language: Language| {
            let name = t!(Text::new(language), "web-language-name");
            json!({"code": language.code(), "name": name})
        };
        let level = |level: &Level| json!({"name": level.name(), "title": text.describe(level)});
        let option = |option: &RuleOption| {
            let mut view = json!(option);
            view["label"] = json!(text.option_label(option.name));
            view
        };
        json!({
            "host": is_host,
            "language": text.language().code(),
            "languages": Language::ALL.map(language),
            "messages": messages(text),
            "rules": RulesView::new(self.rules.filter(|_| is_host).unwrap_or_default(), text),
            "presets": Preset::ALL.iter().map(|&preset| PresetView::new(preset, text)).collect::<Vec<_>>(),
            "options": RuleOption::ALL.iter().map(option).collect::<Value>(),
            "levels": Level::ALL.iter().map(level).collect::<Value>(),
            "opponent": Who::DEFAULT_OPPONENT.to_string(),
            "limits": {"name": MAX_NAME_CHARS, "moves": limits::PLIES, "file": limits::FILE_BYTES},
            "latest": is_host.then(|| self.rooms.latest()),
        })
    }
}
