//! Every style of script passes, and every single bug fails its own criterion alone.

use super::{BUGS, GAME, STYLES, edited, graded, notes, reports};
use crate::harness::{Oxo, assert_has};

/// Keeps a test short that is not about the game.
const NO_GAME: (&str, &str) = ("j) jugar", "j) :");

#[test]
fn every_style_passes() {
    let reports = reports(&STYLES.map(|style| format!("{GAME}{style}")), "");
    for (style, report) in reports.iter().enumerate() {
        assert_eq!((&report["verdict"], &report["mark"]), (&"pass".into(), &10.0.into()), "style {style}: {report:#}");
    }
    assert_eq!(notes(&reports[0]), "");
    assert_has(&notes(&reports[3]), "0 to 8");
    assert_has(&notes(&reports[4]), "the assignment's example has it as 2");
}

#[test]
fn our_own_game_passes() {
    let oxo = Oxo::new();
    oxo.run("classic --init", "").with(0);
    let report = &super::marked(&oxo, "oxo.sh")[0];
    assert_eq!((&report["verdict"], &*notes(report)), (&"pass".into(), ""), "{:#}", report["failure"]);
}

/// Each bug in one of the styles. `scripts/bench-marking --all` tries each in every style.
#[test]
fn each_bug_fails_its_own_criterion_and_no_other() {
    let bugs = Vec::from_iter(BUGS.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))));
    // The other styles replace the logging, or take many more answers.
    let scripts = bugs.iter().zip(STYLES[..3].iter().cycle()).map(|(bug, style)| GAME.replace(bug[2], bug[3]) + style);
    let reports = reports(&Vec::from_iter(scripts), "");
    for (bug, report) in bugs.iter().zip(&reports) {
        assert_eq!(
            (&*graded(report, "failed"), &report["verdict"]),
            (bug[0], &"fail".into()),
            "{}: {report:#}",
            bug[1]
        );
    }
    let failure = |name| &reports[bugs.iter().position(|bug| bug[1] == name).unwrap()]["failure"];
    let quotes = "line 5, character 1: expected '“' (U+201C), and got '\"' (U+0022)";
    assert_eq!(failure("straight quotes")["problem"], quotes);
    assert_eq!(failure("a full stop")["got"], "Pulse INTRO para continuar.");
    assert_has(failure("one digit of the count")["problem"].as_str().unwrap(), "the number of games (13)");
    assert_has(failure("no antidiagonal")["got"].as_str().unwrap(), "|1.0.");
}

#[test]
fn a_script_may_be_saved_and_started_in_many_ways() {
    let clean = edited(&[NO_GAME]);
    let scripts = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace("#!/bin/bash\n", ""),
        clean.replace("#!/bin/bash", "#!/bin/sh"),
        clean.replace("    clear\n", "    printf '\\033[2J\\033[3;1H  O X O\\033[5;1H'\n"),
        clean.replace("S | s) exit", "S | s) echo Adiós; read -r -t 1; exit"),
    ];
    for report in reports(&scripts, "") {
        assert_eq!(graded(&report, "failed"), "game", "{report:#}");
        assert_has(&graded(&report, "passed"), "menu pause exit settings statistics");
    }
}

#[test]
fn a_dialogue_that_cannot_be_followed_neither_passes_nor_fails() {
    let password = "until [ \"$o\" = abracadabra ]; do read -r -p 'Di la palabra mágica: ' o; done";
    let scripts = [
        edited(&[("j) jugar", &format!("j) {password}"))]),
        edited(&[("c) configurar", &format!("c) {password}"))]),
        edited(&[("    cargar\n", &format!("    cargar\n    {password}\n"))]),
    ];
    let reports = reports(&scripts, "");
    for report in &reports {
        assert_eq!((&report["verdict"], &*graded(report, "failed")), (&"not-assessed".into(), ""), "{report:#}");
        assert_has(report["obstacle"]["printed"].as_str().unwrap(), "palabra mágica");
    }
    assert_eq!((&reports[0]["mark"], &reports[0]["pending"]), (&5.7.into(), &4.3.into()));
    assert_eq!(graded(&reports[1], "not-checked"), "settings");
}

#[test]
fn what_is_not_installed_leaves_a_script_not_assessed() {
    let needs = [edited(&[("/bin/bash", "/usr/bin/env no-such-shell")]), edited(&[("calcular; ", "no-such-tool; ")])];
    for report in reports(&needs, "") {
        assert_eq!((&report["verdict"], &*graded(&report, "failed")), (&"not-assessed".into(), ""));
        assert_has(report["obstacle"]["problem"].as_str().unwrap(), "no-such-");
    }
}

#[test]
fn what_never_stops_fails_and_what_only_waits_is_not_assessed() {
    let scripts = ["while :; do :; done", "yes", "command -p sleep 600"].map(str::to_owned);
    let reports = reports(&scripts, "--timeout 1");
    for report in &reports[..2] {
        assert_eq!(graded(report, "failed"), "starts");
        assert_has(report["failure"]["problem"].as_str().unwrap(), "never stops computing or printing");
    }
    // Elsewhere a script that sleeps cannot be told from one that reads.
    if cfg!(target_os = "linux") {
        assert_eq!(reports[2]["verdict"], "not-assessed");
    }
}
