//! The server and the page behind `oxo web`: sockets, access and streams around `oxo_service`.
//! Internal to oxo: what is supported is the HTTP API, in `docs/http-api.md`.

mod access;
mod app;
mod assets;
mod connections;
mod error;
mod events;
mod limits;
mod pairing;
mod reach;
mod routes;
mod server;
mod work;

pub use reach::PublicUrl;
pub use server::{Config, DEFAULT_PORT, Server};
