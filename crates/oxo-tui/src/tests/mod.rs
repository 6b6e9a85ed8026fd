//! The screens, driven by keys and clicks and read from a buffer.

mod boards;
mod drawing;
mod draws;
mod learning;
mod memory;
#[cfg(unix)]
mod panic;
mod playing;
mod rig;
mod slips;
