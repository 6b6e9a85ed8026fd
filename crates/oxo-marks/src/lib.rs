//! The mark sheet of a class: a table, a CSV file and HTML pages. Internal to oxo: its API is not stable.
//!
//! `oxo check --script` and `oxo-check-board` each judge submissions into [`Row`]s, and show them through a [`Sheet`].

mod csv;
mod html;
mod row;
mod sheet;
mod terminal;

pub use row::{Criterion, Finding, Mark, Row, Verdict};
pub use sheet::Sheet;
pub use terminal::Detail;
