//! What all requests share.

use std::sync::Arc;

use oxo_text::Language;

use crate::addresses::Addresses;
use crate::pairing::Pairing;
use crate::runner::Runner;

pub(crate) struct App {
    /// For a browser that asks for none of ours.
    pub(crate) language: Language,
    pub(crate) addresses: Addresses,
    pub(crate) pairing: Pairing,
    pub(crate) runner: Arc<Runner>,
}
