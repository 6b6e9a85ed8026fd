//! The names of the settings.

use std::fmt;

/// The name of a setting. It prints as in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// COMIENZO.
    Starter,
    /// FICHACENTRAL.
    Centre,
    /// ESTADISTICAS.
    Log,
}

impl Key {
    /// The keys, in the order in which they are written.
    pub const ALL: [Key; 3] = [Key::Starter, Key::Centre, Key::Log];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Key::Starter => "COMIENZO",
            Key::Centre => "FICHACENTRAL",
            Key::Log => "ESTADISTICAS",
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
