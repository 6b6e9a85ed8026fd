//! The settings and the log that a script is tried with.

pub(super) const CONFIG: &str = "COMIENZO=1\nFICHACENTRAL=2\nESTADISTICAS=oxo.log\n";
/// Many scripts run their settings as shell code, so each of these is harmless as that too.
pub(super) const MALFORMED: [&str; 4] = [
    "esto-no-es-una-configuracion\n",
    "COMIENZO=1\nESTADISTICAS=oxo.log\n",
    "COMIENZO=7\nFICHACENTRAL=2\nESTADISTICAS=oxo.log\n",
    "COMIENZO=1\nFICHACENTRAL=7\nESTADISTICAS=oxo.log\n",
];
pub(super) const GAMES: usize = 13;

/// A log in the assignment's format. No other figure in it, nor any total or mean, is the number of games.
pub(super) fn sample_log() -> String {
    let games = [
        "1|2|1|47|5|1.0.1:2.0.4:1.0.2:2.0.5:1.0.3",
        "2|1|2|25|7|2.0.5:1.0.1:2.0.3:1.0.2:2.0.8:1.0.9:2.8.7",
        "1|2|2|62|8|1.0.2:2.0.1:1.0.3:2.0.5:1.0.7:2.0.8:1.2.4:2.8.9",
    ];
    (5200..).zip(games.iter().cycle().take(GAMES)).map(|(pid, game)| format!("{pid}|22-11-25|{game}\n")).collect()
}
