//! Keeping tables from one run to the next.

use std::fmt::Debug;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};

use oxo_rules::Rules;

use super::{Plan, Table};

/// Where they are kept. A browser has none.
pub(crate) trait Cellar: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn holds(&self, rules: Rules) -> bool;
    /// The plan's table, if it is there and sound.
    fn load(&self, plan: Plan) -> Option<Table>;
    fn save(&self, table: &Table) -> io::Result<()>;
}
