//! Rooms: a room is one series of games, with the tokens that admit people to it.

mod actions;
mod keeping;
mod keys;
mod live;
mod presence;
mod registry;
mod snapshot;
mod state;
mod view;

pub(crate) use keeping::shared_room_of;
pub(crate) use keys::Role;
pub use live::Follower;
pub(crate) use live::Room;
pub(crate) use registry::{Pass, Rooms};
