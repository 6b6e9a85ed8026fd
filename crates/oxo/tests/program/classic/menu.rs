use super::{DEFAULT_CONFIG, LOG, MENU, PAUSE, transcript_of};
use crate::harness::{Oxo, assert_has};

const VISIT: &str = "z\nc\n4\n1\n11\n3\n2\n\n3\n\"falta/mis partidas.log\"\n3\nviejo.log\n\n\ne\n\nS\n";

#[test]
fn the_menu_is_exact() {
    let oxo = Oxo::with_config(DEFAULT_CONFIG);
    assert_eq!(transcript_of(&oxo, "s\nj\n"), MENU);
    let none = "Registro: oxo.log\nTodavía no se ha jugado ninguna partida.";
    assert_eq!(transcript_of(&oxo, "\u{feff} E \r\nlo que sea\nS"), format!("{MENU}\n{none}\n\n{PAUSE}{MENU}"));
}

#[test]
fn settings_are_saved_and_statistics_shown() {
    let oxo = Oxo::with_config("estadisticas = 'oxo.log'\r\nCOMIENZO=1\r\nFICHACENTRAL=2");
    oxo.write("oxo.log", "intacto");
    oxo.write("viejo.log", LOG);
    let transcript = transcript_of(&oxo, VISIT);
    insta::assert_snapshot!(transcript);
    assert_eq!(oxo.read("oxo.cfg"), "COMIENZO=3\nFICHACENTRAL=2\nESTADISTICAS=viejo.log\n");
    assert_eq!(oxo.read("oxo.log"), "intacto");
}

#[test]
fn the_end_of_input_at_any_prompt_ends_at_once() {
    let oxo = Oxo::new();
    let transcript = |input: &str| {
        oxo.write("oxo.cfg", DEFAULT_CONFIG);
        transcript_of(&oxo, input)
    };
    let whole = transcript(VISIT);
    for (answers, (end, _)) in (1..).zip(VISIT.match_indices('\n')).take(VISIT.lines().count() - 1) {
        let part = transcript(&VISIT[..=end]);
        let prompts = part.matches(">>\n").count() + part.matches(PAUSE).count();
        assert!(whole.starts_with(&part) && prompts == answers + 1, "{part}");
    }
    assert_eq!(transcript(""), MENU);
}

#[test]
fn unusable_lines_are_refused_at_every_kind_of_prompt() {
    let oxo = Oxo::with_config(DEFAULT_CONFIG);
    let bad = [b"\xff\xfe\n", "7".repeat(10_000_000).as_bytes(), b"\n"].concat();
    let transcript = transcript_of(&oxo, [&bad[..], b"c\n3\n", &bad, b"\n\n\xff\nj\n", &bad].concat());
    assert_eq!(transcript.matches("no es texto UTF-8").count(), 3);
    assert_eq!(transcript.matches("supera el límite").count(), 3);
    assert_eq!(oxo.read("oxo.cfg"), DEFAULT_CONFIG);
}

#[test]
fn a_value_that_would_do_harm_is_not_saved() {
    let oxo = Oxo::with_config(DEFAULT_CONFIG);
    let transcript = transcript_of(&oxo, "c\n3\na\x1b[2Jb\n\"\"\ncarpeta/\n./oxo.cfg\n");
    assert_has(&transcript, "«a\\u{1b}[2Jb» no es un valor válido de ESTADISTICAS");
    assert_has(&transcript, "ESTADISTICAS no puede ser este mismo archivo");
    assert_eq!(oxo.read("oxo.cfg"), DEFAULT_CONFIG);
}

#[test]
fn a_faulty_config_is_named_with_its_line() {
    let oxo = Oxo::new();
    let failure = || oxo.run("classic --config a/b.cfg", "s\n").refused(1);
    assert_has(&failure(), "a/b.cfg: no existe");
    for (config, message) in [
        ("\nCOMIENZO=11", ", línea 2: «11» no es un valor válido de COMIENZO; debe ser 1, 2 o 3."),
        ("COMIENZO=1\n\x1b[2J=1", ", línea 2: clave desconocida «\\u{1b}[2J»"),
        ("COMIENZO=1\nCOMIENZO=1", ", línea 2: COMIENZO está repetida; ya aparece en la línea 1."),
        ("COMIENZO=1", ", línea 1: el archivo termina y falta la clave FICHACENTRAL."),
        (&"x".repeat(10_000_000), ": supera el límite de 65536 bytes."),
    ] {
        oxo.write("a/b.cfg", config);
        assert_has(&failure(), &format!("a/b.cfg{message}"));
    }
}

#[test]
fn the_credits_need_no_config_and_other_arguments_are_refused() {
    let oxo = Oxo::new();
    let credits = oxo.run("classic -g", "").with(0).out;
    assert_has(&credits, env!("CARGO_PKG_VERSION"));
    assert_has(&credits, "los desarrolladores de oxo");
    oxo.run("classic -x", "").with(2);
    oxo.run("classic oxo.cfg", "").with(2);
}

#[test]
fn init_overwrites_nothing() {
    let oxo = Oxo::with_config("mío");
    assert_has(&oxo.says("classic --init", ""), "oxo.cfg ya existe y se deja como está.\nSe ha creado oxo.sh.\n");
    oxo.write("oxo.sh", "mío");
    oxo.says("classic --init", "");
    assert_eq!([oxo.read("oxo.cfg"), oxo.read("oxo.sh")], ["mío"; 2]);
}
