//! A response, or the work that will give one.

use serde::Serialize;

use crate::{EngineTask, Response};

/// What handling a request gives.
#[derive(Debug)]
pub enum Handled {
    /// Its response.
    Ready(Response),
    /// Work for the engine. Run it, and [`Service::finish`](crate::Service::finish) gives the response.
    Task(Box<EngineTask>),
}

impl<T: Serialize> From<&T> for Handled {
    fn from(view: &T) -> Handled {
        Handled::Ready(Response::of(view))
    }
}
