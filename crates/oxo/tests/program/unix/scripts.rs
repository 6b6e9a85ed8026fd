//! `oxo check --script`.

use serde_json::Value;

use crate::harness::{Oxo, assert_has};

const GOOD: &str = include_str!("student.sh");
const PAUSE: &str = "echo \"Pulse INTRO para continuar\"\n    read -r nada";

fn edited(old: &str, new: &str) -> String {
    assert!(GOOD.contains(old), "{old}");
    GOOD.replace(old, new)
}

/// The report on each script, which are handed in as one class.
fn reports(scripts: &[String], seconds: u32) -> Vec<Value> {
    let oxo = Oxo::new();
    for (index, script) in scripts.iter().enumerate() {
        oxo.write(&format!("class/{index:02}/oxo.sh"), script);
    }
    let ended = oxo.run(&format!("check --script class --json --timeout {seconds}"), "");
    let reports: Vec<Value> = serde_json::from_str(&ended.out).unwrap();
    assert_eq!(reports.len(), scripts.len());
    ended.with(reports.iter().any(|report| report["status"] == "fail").into());
    reports
}

fn failed(report: &Value) -> String {
    let criteria = report["criteria"].as_array().unwrap().iter().filter(|criterion| criterion["result"] == "failed");
    Vec::from_iter(criteria.map(|criterion| criterion["name"].as_str().unwrap())).join(" ")
}

#[test]
fn every_style_passes() {
    let styles = [
        GOOD.to_owned(),
        format!("\u{feff}{}", GOOD.replace('\n', "\r\n")),
        GOOD.replace('\n', "\r"),
        edited("#!/bin/bash\n", ""),
        edited("#!/bin/bash", "#!/bin/sh").replace("[ -f oxo.cfg ]", "[[ -f oxo.cfg ]]"),
        edited("read -r -p", "read -r -n 1 -p"),
        edited("read -r -p", "read -r -e -p"),
        edited(PAUSE, "read -r -s -p 'Pulse INTRO para continuar'"),
        edited("while true", "read -r -p 'Tu nombre: ' nombre\nwhile true"),
        edited("    clear\n", "    printf '\\033[2J\\033[3;1H  O X O\\033[5;1H'\n"),
        edited("segundos: $total\"", "segundos: $total\"; read -r -p 'Más...'; echo 'La más corta: 25'"),
        edited("S | s) exit", "S | s) echo Adiós; read -r -t 1; exit"),
        include_str!("../../../src/classic/launcher.sh").to_owned(),
    ];
    for (style, report) in reports(&styles, 120).iter().enumerate() {
        assert_eq!(report["verdict"], "pass", "style {style}: {:#}", report["failure"]);
    }
}

#[test]
fn each_bug_fails_its_own_criterion_and_no_other() {
    let bugs = [
        ("starts", "esac", "esak"),
        ("credits", "    exit\nfi", "fi"),
        ("credits", "echo \"Grupo 12\"", ":"),
        ("no-config", "fallo \"no existe\"", "exit"),
        ("bad-config", "[123]", "[0-9]"),
        ("bad-config", "fallo FICHACENTRAL", "echo mal"),
        ("menu", "“OXO”", "\"OXO\""),
        ("menu", "J)JUGAR", "J) JUGAR"),
        ("menu", "\\nS)SALIR", ""),
        ("pause", "continuar", "continuar."),
        ("pause", "read -r nada", ":"),
        ("exit", "S | s) exit", "S | s) :"),
        ("statistics", "segundos: $total", "media: $((total / 0 + 1))\"; :\""),
        ("statistics", "e) estadisticas", "e) echo Pendiente"),
        ("statistics", "estadisticas ;;", "estadisticas; exit ;;"),
        ("log-intact", "    partidas=", "    sort -t'|' -k6 -n -o \"$registro\" \"$registro\"\n    partidas="),
    ];
    let reports = reports(&bugs.map(|(_, old, new)| edited(old, new)), 120);
    for ((criterion, _, new), report) in bugs.iter().zip(&reports) {
        assert_eq!((&*failed(report), &report["verdict"]), (*criterion, &"fail".into()), "{new}: {report:#}");
    }
    let quotes = "line 5, character 1: expected '“' (U+201C), and got '\"' (U+0022)";
    assert_eq!(reports[6]["failure"]["problem"], quotes);
    assert_eq!(reports[9]["failure"]["got"], "Pulse INTRO para continuar.");
}

#[test]
fn what_cannot_be_run_is_not_assessed_and_what_never_stops_is_stopped() {
    let needs = [edited("/bin/bash", "/usr/bin/env no-such-shell"), edited("wc -l", "no-such-tool")];
    for report in reports(&needs, 120) {
        assert_eq!((&report["verdict"], &*failed(&report)), (&"not-assessed".into(), ""));
        assert_has(report["obstacle"]["problem"].as_str().unwrap(), "no-such-");
    }
    for report in reports(&["while :; do :; done".into(), "yes".into()], 1) {
        assert_has(report["failure"]["problem"].as_str().unwrap(), "had to be stopped");
    }
}

#[test]
fn a_class_gets_the_table_and_the_files_and_is_left_as_it_was() {
    let oxo = Oxo::new();
    oxo.write("class/anna/p1/oxo.sh", edited("registro=", ". ./ayuda.sh\nregistro="));
    oxo.write("class/anna/p1/ayuda.sh", "rm ayuda.sh\r\n");
    oxo.write("class/anna/p1/oxo.log", "mine");
    oxo.write("class/=biel.sh", edited("ESTADÍSTICAS", "ESTADISTICAS"));
    oxo.write("class/carla.zip", "");
    let ended = oxo.run("check --script class --csv marks.csv --report pages --timeout 120", "").with(1);
    assert_eq!(ended.err, "");
    assert_has(
        &ended.out,
        "Result        Student  Passed\n\
        FAIL          =biel    8/9     failed: The menu\n\
        PASS          anna     9/9\n\
        NOT ASSESSED  carla    -       no shell script was found\n",
    );
    assert_has(&oxo.read("marks.csv"), "\r\n\"'=biel\",\"FAIL\",8,1,0,\"passed\",");
    assert_has(&oxo.read("pages/biel.html"), "E)ESTADISTICAS");
    assert_eq!(oxo.read("class/anna/p1/oxo.log") + &oxo.read("class/anna/p1/ayuda.sh"), "minerm ayuda.sh\r\n");
    assert_has(&oxo.run("check --script class/=biel.sh --lang ca", "").out, "línia 3, caràcter 8");
    oxo.run("check a.log --csv marks.csv", "").with(2);
}
