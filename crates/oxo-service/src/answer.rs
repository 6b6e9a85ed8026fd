//! A response, or the work that will give one.

use serde::Serialize;

use crate::{Errand, Response};

/// What a request comes to.
#[derive(Debug)]
pub enum Answer {
    /// Its response.
    Ready(Response),
    /// Work for the engine. Run it, and [`Service::finish`](crate::Service::finish) gives the response.
    Errand(Box<Errand>),
}

impl<T: Serialize> From<&T> for Answer {
    fn from(view: &T) -> Answer {
        Answer::Ready(Response::of(view))
    }
}
