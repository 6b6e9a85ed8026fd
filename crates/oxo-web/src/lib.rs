//! The server behind `oxo web`: sockets, access and streams around `oxo_service`.
//! Internal to oxo: what is supported is the HTTP API, in `docs/http-api.md`.

mod access;
mod accounts;
mod addresses;
mod app;
mod assets;
mod connections;
mod error;
mod events;
mod limits;
mod pairing;
mod routes;
mod runner;
mod server;

pub use addresses::PublicUrl;
pub use server::{Config, DEFAULT_PORT, Server};
