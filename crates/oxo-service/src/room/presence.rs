//! Who is following a room, and what they are shown. None of it waits for the store.

use std::sync::Arc;
use std::time::Duration;

use super::keys::Role;
use super::snapshot::Snapshot;
use crate::{ServiceError, limits};

pub(super) type Wake = Box<dyn Fn() + Send + Sync>;

/// Why a room has left memory. Its followers' streams end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Closing {
    /// It can be opened again, as it was saved.
    Unloaded,
    Deleted,
}

struct Subscriber {
    number: u64,
    token: String,
    wake: Wake,
}

pub(super) struct Presence {
    pub(super) snapshot: Arc<Snapshot>,
    pub(super) closed: Option<Closing>,
    /// When the room was last asked for, by the host's uptime.
    pub(super) used: Duration,
    subscribers: Vec<Subscriber>,
    admitted: u64,
}

impl Presence {
    pub(super) fn new(snapshot: Arc<Snapshot>, used: Duration) -> Presence {
        Presence { snapshot, closed: None, used, subscribers: Vec::new(), admitted: 0 }
    }

    /// A token's role can change while it follows, as when its seat is freed.
    pub(super) fn role_of(&self, token: &str) -> Role {
        self.snapshot.keys.role(token).unwrap_or(Role::Watcher)
    }

    pub(super) fn count(&self, role: Role) -> usize {
        self.subscribers.iter().filter(|subscriber| self.role_of(&subscriber.token) == role).count()
    }

    pub(super) fn has_players(&self) -> bool {
        self.count(Role::Watcher) < self.subscribers.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.subscribers.is_empty()
    }

    pub(super) fn admit(&mut self, token: &str, wake: Wake) -> Result<u64, ServiceError> {
        let role = self.role_of(token);
        if self.count(role) >= limits::FOLLOWERS_PER_ROLE {
            return Err(ServiceError::TooManyStreams);
        }
        self.admitted += 1;
        self.subscribers.push(Subscriber { number: self.admitted, token: token.to_owned(), wake });
        Ok(self.admitted)
    }

    pub(super) fn dismiss(&mut self, number: u64) {
        self.subscribers.retain(|subscriber| subscriber.number != number);
    }

    pub(super) fn wake_all(&self) {
        self.subscribers.iter().for_each(|subscriber| (subscriber.wake)());
    }
}
