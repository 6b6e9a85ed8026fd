//! `oxo classic`, `oxo stats --log` and `oxo check`.

mod game;
mod logs;
mod menu;
pub(crate) mod player;

use crate::harness::Oxo;

const MENU: &str = "C)CONFIGURACIÓN\nJ)JUGAR\nE)ESTADÍSTICAS\nS)SALIR\n“OXO”. Introduzca una opción >>\n";
pub(crate) const PAUSE: &str = "Pulse INTRO para continuar\n";
pub(crate) const DEFAULT_CONFIG: &str = "COMIENZO=1\nFICHACENTRAL=2\nESTADISTICAS=oxo.log\n";

/// Every kind of line: a header, a game that replays, a blank, one cut off, one unreadable and one with no moves.
const LOG: &str = "PARTIDA|FECHA|COMIENZOP|CENTRAL|GANADOR|TIEMPO|MOVIMIENTOS|JUGADA\r\n\
    310|14-02-26|1|2|1|40|7|1.0.1:2.0.4:1.0.5:2.0.8:1.0.2:2.0.7:1.5.3\r\n\
    \r\n\
    310|15/02/2026|2|1|2|3700|31|2.0.9:1.0.1:2.0…\r\n\
    311|16-02-26|1|2|1|pronto|9|\r\n\
    312|17-02-2026|3|2|1|10|10";

/// What the menu prints for this input, after which it must end well.
fn transcript_of(oxo: &Oxo, input: impl Into<Vec<u8>>) -> String {
    oxo.run("classic", input).cleanly()
}
