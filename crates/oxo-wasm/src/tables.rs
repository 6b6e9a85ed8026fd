//! What the keeper knows of tables, none of which it holds itself.

use std::collections::BTreeMap;
use std::sync::Mutex;

use oxo_engine::{Engine, Readiness};
use oxo_rules::Rules;
use oxo_service::{Tables, lock};
use serde::Deserialize;

use crate::browser::Browser;

/// By [`name`].
#[derive(Deserialize)]
pub(crate) struct Known {
    kept: Vec<String>,
    /// With the size of each download.
    shipped: BTreeMap<String, u64>,
}

static KNOWN: Mutex<Known> = Mutex::new(Known { kept: Vec::new(), shipped: BTreeMap::new() });

pub(crate) fn learn(known: Known) {
    *lock(&KNOWN) = known;
}

/// The rules as their table writes them. History plays no part in values.
pub(crate) fn name(rules: Rules) -> String {
    rules.with_endless(false).to_string()
}

pub(crate) struct SiteTables;

impl Tables for SiteTables {
    fn readiness(&self, rules: Rules) -> Readiness {
        if lock(&KNOWN).kept.contains(&name(rules)) { Readiness::Ready } else { Engine::on(&Browser).readiness(rules) }
    }

    fn download(&self, rules: Rules) -> Option<u64> {
        lock(&KNOWN).shipped.get(&name(rules)).copied()
    }
}
