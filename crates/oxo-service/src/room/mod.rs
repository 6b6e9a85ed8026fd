//! Rooms: a room is one series of games, with the tokens that admit people to it.

mod actions;
mod by_link;
mod events;
mod keys;
mod live;
mod names;
mod presence;
mod record;
mod registry;
mod snapshot;
mod state;
mod view;

pub(crate) use keys::Role;
pub use live::Follower;
pub(crate) use live::Room;
pub(crate) use record::{offer_in_room_of, shared_room_of};
pub(crate) use registry::{Pass, Rooms};
