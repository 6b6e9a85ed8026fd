//! Games in links, which need no server to open. `docs/site.md` has the format.

mod format;
mod receiving;

pub(crate) use self::format::{GameLink, LinkedGame};
