//! `oxo cache`.

use oxo_engine::DiskCache;
use oxo_text::{printable_path, t};
use serde_json::json;

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Action {
    List,
    Clear,
}

/// List or clear the solved tables kept on disk
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  oxo cache\n  oxo cache clear")]
pub(crate) struct Args {
    /// Clearing loses nothing: a table is built again when it is needed
    #[arg(value_enum, default_value = "list")]
    action: Action,
    /// Print the files listed or cleared as a JSON array
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, path) = (context.text, context.home()?.tables());
        let (folder, cache) = (printable_path(&path), DiskCache::new(&path));
        let tables = if self.action == Action::Clear { cache.clear() } else { cache.list() }
            .map_err(|error| Failure::file(text, "cache-failed", &path, &error))?;
        let size = text.bytes(tables.iter().map(|table| table.bytes).sum());
        if self.json {
            let objects = tables
                .iter()
                .map(|table| json!({"path": table.path.to_string_lossy(), "bytes": table.bytes, "rules": table.rules}));
            output::json(&objects.collect::<Vec<_>>())?;
        } else if tables.is_empty() {
            say!("{}", t!(text, "cache-empty", folder = folder))?;
        } else if self.action == Action::Clear {
            say!("{}", t!(text, "cache-cleared", count = tables.len(), size = size))?;
        } else {
            say!("{}", t!(text, "cache-folder", folder = folder))?;
            for table in tables {
                let title = table.rules.map_or_else(|| t!(text, "cache-unusable"), |rules| text.rules_title(rules));
                say!("{:>8}  {title}", text.bytes(table.bytes))?;
            }
            say!("{}", t!(text, "cache-total", size = size, limit = text.bytes(DiskCache::MAX_BYTES)))?;
        }
        Ok(())
    }
}
