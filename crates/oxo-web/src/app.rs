//! What all requests share.

use std::sync::Arc;

use oxo_text::Language;

use crate::pairing::Pairing;
use crate::reach::Reach;
use crate::work::Workshop;

pub(crate) struct App {
    /// For a browser that asks for none of ours.
    pub(crate) language: Language,
    pub(crate) reach: Reach,
    pub(crate) pairing: Pairing,
    pub(crate) workshop: Arc<Workshop>,
}
