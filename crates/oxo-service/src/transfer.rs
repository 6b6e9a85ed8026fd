//! The saved games as a game file, out and in.

use oxo_records::game_file::{self, BadGame};
use oxo_records::{Batch, Imported, StoreError};
use oxo_text::{Text, t};
use serde_json::{Value, json};

use crate::{Service, ServiceError, limits};

impl Service {
    /// A game that cannot be read is named, and hides no other.
    pub(crate) fn export(&self) -> Result<Value, ServiceError> {
        let store = self.history()?;
        let (mut file, mut unreadable) = (Vec::new(), Vec::new());
        game_file::write_header(&mut file).map_err(|_| ServiceError::Internal)?;
        for id in store.ids()? {
            match store.load(id) {
                Ok((_, record)) => game_file::write_game(&mut file, &record).map_err(|_| ServiceError::Internal)?,
                Err(StoreError::BadGame { .. }) => unreadable.push(id),
                Err(StoreError::NoSuchGame { .. }) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(json!({"file": String::from_utf8_lossy(&file), "unreadable": unreadable}))
    }

    pub(crate) fn import(&self, file: &[u8], text: Text) -> Result<Value, ServiceError> {
        if file.len() > limits::FILE_BYTES {
            return Err(ServiceError::TooLarge(limits::FILE_BYTES));
        }
        let (mut batch, mut rejected, mut reasons) = (Batch::default(), 0, Vec::new());
        game_file::read(file, |game| match game {
            Ok(record) => batch.push(&record),
            Err(BadGame { line, problem }) => {
                rejected += 1;
                if reasons.len() < limits::IMPORT_REASONS {
                    reasons.push(json!({"line": line, "text": text.describe(&problem)}));
                }
            }
        })?;
        let Imported { added, known, updated, .. } = self.history()?.import(&batch)?;
        let mut words = match added + known + updated + rejected {
            0 => t!(text, "import-empty"),
            _ => t!(text, "import-done", added = added, known = known, rejected = rejected),
        };
        if updated > 0 {
            self.reload();
            words = format!("{words} {}", t!(text, "import-updated", count = updated));
        }
        Ok(
            json!({"added": added, "known": known, "updated": updated, "rejected": rejected, "reasons": reasons, "text": words}),
        )
    }
}
