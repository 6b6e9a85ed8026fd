//! Option J: a game against the random computer.

use std::io;
use std::path::Path;

use jiff::Zoned;
use jiff::tz::TimeZone;
use oxo_engine::{Engine, Job, Level};
use oxo_records::log::{Line, Side, append, cell_number, game_line, numbered_cell};
use oxo_referee::{Referee, Refusal, Seat};
use oxo_rules::{ByPlayer, Cell, IllegalMove, Move, Phase, Player, Position};

use super::console::{Console, Stop};
use super::settings;
use super::words::SPANISH;
use crate::output::{say, warn};

pub(super) fn play(console: &mut Console, config_path: &Path) -> Result<(), Stop> {
    let config = settings::load(config_path)?;
    let log = match settings::writable_log(&config, config_path) {
        Ok(log) => log,
        Err(why) => {
            return Ok(say!("\n{why}\nLa partida no empieza. Puede elegir otro registro con la opción C.")?);
        }
    };
    let by_lot = || if rand::random() { Side::Human } else { Side::Computer };
    let starter = config.starter.side().unwrap_or_else(by_lot);
    let mut seats = ByPlayer { x: Seat::human(""), o: Seat::computer(Level::Random) };
    if starter == Side::Computer {
        seats.swap();
    }
    let mut referee = Referee::new(config.centre.rules(), seats);
    let began = referee.started().to_zoned(TimeZone::system());
    let engine = Engine::new();
    while referee.game().outcome().is_none() {
        show_turn(&referee, &began)?;
        if referee.play_computer(&engine, &Job::new())?.is_none() {
            human_turn(console, &mut referee)?;
        }
    }
    let (pid, seconds) = (std::process::id(), referee.elapsed().as_secs());
    let line = game_line(referee.game(), pid, began.date(), starter, seconds).expect("there are no draws");
    // The log comes before the screen, which a closed pipe may cut short.
    let logged = append(&log, &line);
    let shown = show_ending(&referee, &line);
    if let Err(error) = logged {
        let rescue = format!("{} Guarde esta línea:\n{line}", settings::unwritable(&log, &error));
        say!("\n{rescue}").inspect_err(|_| warn(&rescue))?;
    }
    Ok(shown?)
}

fn human_turn(console: &mut Console, referee: &mut Referee) -> Result<(), Stop> {
    if referee.position().phase() == Phase::Placing {
        return console.insist("Casilla donde coloca su ficha (1-9) >>", |answer| {
            referee.play(Move::Place(cell(answer)?)).map_err(explain)
        });
    }
    loop {
        let from = console.insist("Casilla de la ficha que mueve (1-9) >>", |answer| {
            let from = cell(answer)?;
            referee.select(from).map(|()| from).map_err(explain)
        })?;
        let moved = console.insist("Casilla de destino (1-9; V para elegir otra ficha) >>", |answer| {
            if answer.eq_ignore_ascii_case("v") {
                return Ok(false);
            }
            referee.play(Move::Shift { from, to: cell(answer)? }).map(|()| true).map_err(explain)
        })?;
        if moved {
            return Ok(());
        }
    }
}

fn cell(answer: &str) -> Result<Cell, String> {
    let cell = answer.parse().ok().and_then(numbered_cell);
    cell.ok_or_else(|| "Eso no es una casilla: escriba un número del 1 al 9.".to_owned())
}

/// The shared messages name cells as `b2`, and here they are numbered.
fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(IllegalMove::Occupied(cell)) => {
            format!("La casilla {} está ocupada.", cell_number(cell))
        }
        Refusal::Illegal(IllegalMove::NoStone(cell)) => {
            format!("La casilla {} está vacía.", cell_number(cell))
        }
        Refusal::Illegal(IllegalMove::NotYours(cell)) => {
            format!("La ficha de la casilla {} es del ordenador.", cell_number(cell))
        }
        Refusal::Illegal(IllegalMove::CentreLocked(_)) => "La ficha central no se puede mover.".to_owned(),
        other => SPANISH.describe(&other),
    }
}

/// The stones, and beside them the numbers of the cells.
fn board(position: &Position) -> String {
    let cells: Vec<Cell> = position.rules().cells().iter().collect();
    let draw = |row: &[Cell], mark: &dyn Fn(Cell) -> String| {
        row.iter().map(|&cell| mark(cell)).collect::<Vec<_>>().join(" | ")
    };
    let stone = |cell| position.stone_at(cell).map_or(' ', Player::letter).to_string();
    let number = |cell| cell_number(cell).to_string();
    let rows = cells.chunks(position.rules().width());
    let rows: Vec<_> = rows.map(|row| format!(" {}       {}", draw(row, &stone), draw(row, &number))).collect();
    rows.join("\n---+---+---     ---+---+---\n")
}

fn show_turn(referee: &Referee, began: &Zoned) -> io::Result<()> {
    let (position, moves) = (referee.position(), referee.game().moves().len());
    let mover = if referee.is_computers_turn() { "ordenador" } else { "humano" };
    show_board(referee)?;
    say!("Movimientos: {moves}    Hora de inicio: {}", began.strftime("%H:%M:%S"))?;
    say!("Turno del {mover}, con la ficha {}.", position.turn())
}

/// The computer's move, if it made the last one, and then the board.
fn show_board(referee: &Referee) -> io::Result<()> {
    let position = referee.position();
    let by_computer = !referee.seats()[!position.turn()].is_human();
    if let Some(mv) = referee.game().moves().last().filter(|_| by_computer) {
        let to = cell_number(mv.to());
        match mv.from().map(cell_number) {
            Some(from) => say!("El ordenador mueve de la casilla {from} a la {to}.")?,
            None => say!("El ordenador coloca en la casilla {to}.")?,
        }
    }
    say!("\n{}\n", board(&position))
}

fn show_ending(referee: &Referee, line: &str) -> io::Result<()> {
    show_board(referee)?;
    let Line::Game(game) = Line::parse(1, line.as_bytes()) else { return say!("{line}") };
    match game.winner {
        Side::Human => say!("¡Enhorabuena, ha ganado usted!")?,
        Side::Computer => say!("¡Enhorabuena al ordenador, que ha ganado!")?,
    }
    say!("\n{}", SPANISH.describe(&game))
}
