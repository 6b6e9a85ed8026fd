//! Which tables the browser has stored, and which the site ships. Only an engine worker reads one.

use std::collections::BTreeMap;
use std::sync::Mutex;

use oxo_engine::{Engine, Readiness};
use oxo_rules::Rules;
use oxo_service::{Tables, lock};
use oxo_wasm::Browser;
use serde::Deserialize;

/// By [`name`].
#[derive(Deserialize)]
pub(crate) struct Available {
    stored: Vec<String>,
    /// With the size of each download.
    shipped: BTreeMap<String, u64>,
}

static AVAILABLE: Mutex<Available> = Mutex::new(Available { stored: Vec::new(), shipped: BTreeMap::new() });

pub(crate) fn set_available(available: Available) {
    *lock(&AVAILABLE) = available;
}

/// The rules as their table writes them. History plays no part in values.
pub(crate) fn name(rules: Rules) -> String {
    rules.with_endless(false).to_string()
}

pub(crate) struct SiteTables;

impl Tables for SiteTables {
    fn readiness(&self, rules: Rules) -> Readiness {
        if lock(&AVAILABLE).stored.contains(&name(rules)) {
            Readiness::Ready
        } else {
            Engine::on(&Browser).readiness(rules)
        }
    }

    fn download(&self, rules: Rules) -> Option<u64> {
        lock(&AVAILABLE).shipped.get(&name(rules)).copied()
    }
}
