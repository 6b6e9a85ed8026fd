//! Words for rule options and boards.

use crate::{Text, t};

impl Text {
    /// What a form calls the option with this name, or the size's `columns` and `rows`.
    pub fn option_label(self, name: &str) -> String {
        t!(self, &format!("label-{name}"))
    }
}
