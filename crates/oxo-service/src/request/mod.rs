//! Who asks, and what for.

pub(crate) mod actions;
pub(crate) mod bodies;
mod caller;
mod route;

pub use self::caller::Caller;
pub use self::route::Route;
