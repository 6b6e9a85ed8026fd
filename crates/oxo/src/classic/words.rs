//! The menu's language, and the texts that the assignment fixes to the character.

use oxo_text::{Language, Text};

pub(super) const SPANISH: Text = Text::new(Language::Spanish);
pub(crate) const MENU: &str = "C)CONFIGURACIÓN\nJ)JUGAR\nE)ESTADÍSTICAS\nS)SALIR";
pub(crate) const PROMPT: &str = "“OXO”. Introduzca una opción >>";
pub(crate) const PAUSE: &str = "Pulse INTRO para continuar";
