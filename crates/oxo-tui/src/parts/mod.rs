//! What several screens draw.

pub(crate) mod graph;
pub(crate) mod moves;
pub(crate) mod picture;
pub(crate) mod players;
pub(crate) mod scroll;
pub(crate) mod stage;
pub(crate) mod stepper;
pub(crate) mod values;
