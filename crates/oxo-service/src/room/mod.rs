//! Rooms: a room is one series of games, with the tokens that admit people to it.

mod actions;
mod keys;
mod live;
mod presence;
mod record;
mod registry;
mod snapshot;
mod state;
mod view;

pub(crate) use keys::Role;
pub use live::Follower;
pub(crate) use live::Room;
pub(crate) use record::shared_room_of;
pub(crate) use registry::{Pass, Rooms};
