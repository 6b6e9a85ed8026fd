//! The screens, driven by keys and clicks and read from a buffer.

mod accidents;
mod boards;
mod drawing;
mod draws;
mod harness;
mod learning;
#[cfg(unix)]
mod panic;
mod playing;
mod saving;
