//! Rooms: a room is one series of games, with the tokens that admit people to it.

mod keeping;
mod play;
mod registry;
mod state;

pub(crate) use play::Room;
pub(crate) use registry::{Pass, Rooms};
pub(crate) use state::{Role, RoomView};
