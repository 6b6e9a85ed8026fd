//! What the page needs before it can draw anything.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use oxo_engine::Level;
use oxo_rules::Preset;
use oxo_text::{Language, Text, t};
use serde_json::json;

use super::{Reply, Shared};
use crate::access::Visitor;
use crate::app::blocking;
use crate::view::{PresetView, RulesView};

/// The variables that the page fills in by itself.
const PLACEHOLDERS: [&str; 9] = ["cell", "cells", "count", "from", "memory", "move", "name", "player", "to"];

/// The page's messages without their `web-`, each variable left as `{name}`.
fn messages(text: Text) -> BTreeMap<&'static str, String> {
    let lines = text.language().sources().iter().flat_map(|source| source.lines());
    let keys = lines.filter_map(|line| Some(line.strip_prefix("web-")?.split_once(" =")?.0));
    let placeholders = || PLACEHOLDERS.map(|name| (name, format!("{{{name}}}").into()));
    keys.filter(|key| !key.starts_with("error-") && !key.starts_with("cli-"))
        .map(|key| (key, text.format(&format!("web-{key}"), placeholders())))
        .collect()
}

pub(super) async fn hello(State(app): Shared, Visitor { is_host, text, .. }: Visitor) -> Reply {
    let rules = RulesView::new(app.rules.filter(|_| is_host).unwrap_or_default(), text);
    let latest = if is_host { blocking(move || Ok(app.rooms.latest())).await? } else { None };
    let language =
        |language: Language| json!({"code": language.code(), "name": t!(Text::new(language), "web-language-name")});
    let level = |level: &Level| json!({"name": level.name(), "title": text.describe(level)});
    Ok(Json(json!({
        "host": is_host,
        "language": text.language().code(),
        "languages": Language::ALL.map(language),
        "messages": messages(text),
        "rules": rules,
        "presets": Preset::ALL.iter().map(|&preset| PresetView::new(preset, text)).collect::<Vec<_>>(),
        "levels": Level::ALL.iter().map(level).collect::<Vec<_>>(),
        "latest": latest,
    })))
}
