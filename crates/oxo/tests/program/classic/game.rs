use std::collections::BTreeSet;

use super::player::{PLACE, Player, WHERE, WHICH};
use super::{DEFAULT_CONFIG, MENU, PAUSE, transcript_of};
use crate::harness::{Oxo, assert_has, program, run};

/// What a whole game must print, given its line in the log and the time at which it began.
fn expected_transcript(line: &str, began: &str) -> String {
    let [pid, date, starter, centre, winner, seconds, count, sequence] = line.split('|').collect::<Vec<_>>()[..] else {
        panic!("{line}")
    };
    let name = |player: &str| if player == "1" { "humano" } else { "ordenador" };
    let draw = |[_, a, b, c, d, e, f, g, h, i]: [char; 10]| {
        let rule = "---+---+---     ---+---+---";
        format!(
            "\n {a} | {b} | {c}       1 | 2 | 3\n{rule}\n {d} | {e} | {f}       4 | 5 | 6\n{rule}\n {g} | {h} | {i}       7 | 8 | 9\n\n"
        )
    };
    let (mut text, mut board) = (MENU.to_owned(), [' '; 10]);
    for (played, mv) in sequence.split(':').enumerate() {
        let (player, from, to) = (&mv[..1], mv[2..3].parse().unwrap(), mv[4..].parse().unwrap());
        let stone = ['X', 'O'][played % 2];
        text += &format!("{}Movimientos: {played}    Hora de inicio: {began}\n", draw(board));
        text += &format!("Turno del {}, con la ficha {stone}.\n", name(player));
        text += &match (player, from, to) {
            ("1", 0_usize, 0_usize..) => PLACE.to_owned(),
            ("1", ..) => format!("{WHICH}{WHERE}"),
            (_, 0, _) => format!("El ordenador coloca en la casilla {to}.\n"),
            _ => format!("El ordenador mueve de la casilla {from} a la {to}.\n"),
        };
        (board[from], board[to]) = (' ', stone);
    }
    let cheer = if winner == "1" { ", ha ganado usted" } else { " al ordenador, que ha ganado" };
    let centre = if centre == "1" { "no se puede mover" } else { "se puede mover" };
    format!(
        "{text}{}¡Enhorabuena{cheer}!\n\nPartida: {pid}\nFecha: {date}\nComienzo: el {}\nFicha central: {centre}\n\
        Ganador: el {}\nTiempo: {seconds} s\nMovimientos: {count}\nJugada: {sequence}\n\n{PAUSE}{MENU}",
        draw(board),
        name(starter),
        name(winner),
    )
}

#[test]
fn a_whole_game_is_shown_and_logged() {
    for (starter, centre) in [(1, 2), (2, 1)] {
        let oxo = Oxo::with_config(&format!("COMIENZO={starter}\nFICHACENTRAL={centre}\nESTADISTICAS=año 1.log"));
        let today = || jiff::Timestamp::now().strftime("%d-%m-%y").to_string();
        let before = today();
        let mut player = Player::start(&oxo);
        player.play_until(PAUSE);
        player.answer("");
        let log = oxo.read("año 1.log");
        let line = log.strip_suffix('\n').unwrap();
        let fields: Vec<&str> = line.split('|').collect();
        let (winner, count) = (player.moves.last().unwrap()[0], player.moves.len());
        assert!([before, today()].contains(&fields[1].to_owned()));
        let (pid, date, seconds, sequence) = (fields[0], fields[1], fields[5], player.sequence());
        assert_eq!(line, format!("{pid}|{date}|{starter}|{centre}|{winner}|{seconds}|{count}|{sequence}"));
        let began = &player.seen.split_once("Hora de inicio: ").unwrap().1[..8];
        assert_eq!(player.seen, expected_transcript(line, began));
        player.leave();
        run(oxo.other(program(), &["check", "--dialect", "plain", "año 1.log"]), "").with(0);
        assert!(!oxo.path("home").exists());
    }
}

#[test]
fn a_wrong_answer_says_why_and_costs_no_turn() {
    let oxo = Oxo::with_config(&DEFAULT_CONFIG.replace("=2", "=1"));
    let mut player = Player::start(&oxo);
    let no_cell = "Eso no es una casilla: escriba un número del 1 al 9.";
    for wrong in ["", "0", "10", "-1", "b2", "\x1b[2J", &"9".repeat(400)] {
        assert_eq!(player.answer(wrong), format!("{no_cell}\n{PLACE}"));
    }
    player.play_until(WHICH);
    let (empty, theirs) = (player.cells(0)[0], player.cells(2)[0]);
    let ours = player.cells(1).into_iter().find(|&cell| cell != 5).unwrap();
    assert_eq!(player.answer(empty), format!("La casilla {empty} está vacía.\n{WHICH}"));
    assert_eq!(player.answer(theirs), format!("La ficha de la casilla {theirs} es del ordenador.\n{WHICH}"));
    assert_eq!(player.answer(5), format!("La ficha central no se puede mover.\n{WHICH}"));
    assert_eq!(player.answer(ours), WHERE);
    for taken in [ours, theirs] {
        assert_eq!(player.answer(taken), format!("La casilla {taken} está ocupada.\n{WHERE}"));
    }
    assert_eq!(player.answer("v"), WHICH);
    player.play_until(PAUSE);
    assert!(oxo.read("oxo.log").ends_with(&format!("|{}\n", player.sequence())));
}

#[test]
fn the_lot_is_drawn_for_each_game_and_never_logged() {
    let oxo = Oxo::with_config(&DEFAULT_CONFIG.replace("=1", "=3"));
    let mut player = Player::start(&oxo);
    for _ in 0..40 {
        player.play_until(PAUSE);
        player.next_game();
    }
    let log = oxo.read("oxo.log");
    let starters: BTreeSet<_> = log.lines().map(|line| line.split('|').nth(2).unwrap()).collect();
    assert_eq!(starters, BTreeSet::from(["1", "2"]));
    oxo.run("check --dialect plain oxo.log", "").with(0);
}

#[test]
fn fifty_games_at_once_follow_a_line_with_no_end() {
    let oxo = Oxo::with_config(DEFAULT_CONFIG);
    let old = "7|02-01-26|1|2|1|3|5|1.0.1:2.0.4:1.0.2:2.0.9:1.0.3";
    oxo.write("oxo.log", old);
    let players: Vec<Player> = (0..50).map(|_| Player::start(&oxo)).collect();
    std::thread::scope(|scope| {
        for mut player in players {
            scope.spawn(move || {
                player.play_until(PAUSE);
                player.leave();
            });
        }
    });
    let log = oxo.read("oxo.log");
    assert_eq!((log.lines().next(), log.lines().count()), (Some(old), 51));
    assert_eq!(oxo.run("check oxo.log", "").with(0).out, "oxo.log: dialect plain; games: 51; faults: 0\n");
}

#[test]
fn the_end_of_input_in_a_game_logs_nothing() {
    for prompt in [PLACE, WHICH, WHERE] {
        let oxo = Oxo::with_config(DEFAULT_CONFIG);
        let mut player = Player::start(&oxo);
        player.play_until(if prompt == PLACE { PLACE } else { WHICH });
        if prompt == WHERE {
            assert_eq!(player.answer(player.cells(1)[0]), WHERE);
        }
        let log = || std::fs::read(oxo.path("oxo.log")).ok();
        let before = log();
        player.leave();
        assert_eq!(log(), before);
    }
}

#[test]
fn an_unwritable_log_is_reported_before_the_game() {
    for (log, why) in [("falta/oxo.log", "no existe su carpeta"), ("oxo.cfg", "este mismo archivo")] {
        let oxo = Oxo::with_config(&DEFAULT_CONFIG.replace("oxo.log", log));
        let transcript = transcript_of(&oxo, "j\n\ns\n");
        assert_has(&transcript, &format!("{why}.\nLa partida no empieza."));
        assert!(transcript.ends_with(&format!("{PAUSE}{MENU}")) && !transcript.contains("Turno"));
    }
}
