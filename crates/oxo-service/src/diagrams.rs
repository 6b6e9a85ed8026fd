//! Diagrams for the page to save.

use oxo_referee::Transcript;
use oxo_text::Text;
use serde::Deserialize;
use serde_json::json;

use crate::errand::{Purpose, Work};
use crate::request::{bodies, parse};
use crate::{Answer, Service, ServiceError, lock};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Wanted {
    game: Transcript,
    strip: bool,
    values: bool,
}

impl Service {
    pub(crate) fn diagram(&self, body: &[u8], text: Text) -> Result<Answer, ServiceError> {
        let Wanted { game, strip, values } = parse(body)?;
        let game = bodies::replay(&game)?;
        if values {
            return Ok(Answer::Errand(
                lock(&self.errands).issue(Work::Diagram { game, strip }, Purpose::Tell, text)?.into(),
            ));
        }
        Ok(Answer::from(&json!({"svg": if strip { text.strip(&game, None) } else { text.diagram(&game, None) }})))
    }
}
