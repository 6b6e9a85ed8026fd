//! Lists that the store keeps for each set of rules, as JSON among its settings.

use oxo_records::{Store, StoreError};
use oxo_rules::Rules;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A board's whole text can be long, so the setting is named by its FNV-1a hash.
fn key(name: &str, rules: Rules) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{name}.{:016x}", rules.with_endless(false).to_string().bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

pub(crate) fn load<T: DeserializeOwned>(store: &Store, name: &str, rules: Rules) -> Vec<T> {
    let json = store.setting(&key(name, rules)).ok().flatten();
    json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

pub(crate) fn save<T: Serialize>(store: &Store, name: &str, rules: Rules, list: &[T]) -> Result<(), StoreError> {
    store.set_setting(&key(name, rules), &serde_json::json!(list).to_string())
}
