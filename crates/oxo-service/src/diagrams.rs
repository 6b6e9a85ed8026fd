//! Diagrams for the page to save.

use oxo_referee::Transcript;
use oxo_text::{DiagramLayout, Text};
use serde::Deserialize;
use serde_json::json;

use crate::request::bodies::{parse, replay};
use crate::task::Work;
use crate::{Handled, Service, ServiceError};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DiagramRequest {
    game: Transcript,
    strip: bool,
    values: bool,
}

impl Service {
    pub(crate) fn diagram(&self, body: &[u8], text: Text) -> Result<Handled, ServiceError> {
        let DiagramRequest { game, strip, values } = parse(body)?;
        let game = replay(&game)?;
        if values {
            return self.ask(Work::Diagram { game, strip }, text);
        }
        Ok(Handled::from(&json!({"svg": text.diagram(&game, DiagramLayout { strip, bare: false })})))
    }
}
