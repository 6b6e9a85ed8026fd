//! The engine's work, and the account of what is out.

mod ledger;
mod work;

pub(crate) use self::ledger::{Ledger, Purpose};
pub use self::work::{Errand, ErrandId, ErrandKind, Finding};
pub(crate) use self::work::{Found, Work};
