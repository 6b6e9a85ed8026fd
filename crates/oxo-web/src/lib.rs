//! The server and the page behind `oxo web`. Internal to oxo: what is supported is the HTTP API, in
//! `docs/http-api.md`.

mod access;
mod app;
mod assets;
mod error;
mod limits;
mod message;
mod pairing;
mod reach;
mod room;
mod routes;
mod server;
mod view;
mod work;

pub use message::parse_message;
pub use reach::PublicUrl;
pub use server::{Config, DEFAULT_PORT, Server};
