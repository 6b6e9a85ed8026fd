use crate::{DEFAULT_CONFIG, Folder, LOG, MENU, PAUSE, assert_has, stderr, stdout};

const VISIT: &str = "z\nc\n4\n1\n11\n3\n2\n\n3\n\"~/mis partidas.log\"\n3\nviejo.log\n\n\ne\n\nS\n";

#[test]
fn the_menu_is_exact() {
    let folder = Folder::with_config(DEFAULT_CONFIG);
    assert_eq!(folder.transcript("s\nj\n"), MENU);
    let none = "Registro: oxo.log\nTodavía no se ha jugado ninguna partida.";
    assert_eq!(folder.transcript("\u{feff} E \r\nlo que sea\nS"), format!("{MENU}\n{none}\n\n{PAUSE}{MENU}"));
}

#[test]
fn settings_are_saved_and_statistics_shown() {
    let folder = Folder::with_config("estadisticas = 'oxo.log'\r\nCOMIENZO=1\r\nFICHACENTRAL=2");
    folder.write("oxo.log", "intacto");
    folder.write("viejo.log", LOG);
    let home = folder.path("home");
    let transcript = folder.transcript(VISIT).replace(home.to_str().unwrap(), "HOME");
    insta::assert_snapshot!(transcript);
    assert_eq!(folder.read("oxo.cfg"), "COMIENZO=3\nFICHACENTRAL=2\nESTADISTICAS=viejo.log\n");
    assert_eq!(folder.read("oxo.log"), "intacto");
}

#[test]
fn the_end_of_input_at_any_prompt_ends_at_once() {
    let folder = Folder::empty();
    let transcript = |input: &str| {
        folder.write("oxo.cfg", DEFAULT_CONFIG);
        folder.transcript(input)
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
    let folder = Folder::with_config(DEFAULT_CONFIG);
    let bad = [b"\xff\xfe\n", "7".repeat(10_000_000).as_bytes(), b"\n"].concat();
    let transcript = folder.transcript([&bad[..], b"c\n3\n", &bad, b"\n\n\xff\nj\n", &bad].concat());
    assert_eq!(transcript.matches("no es texto UTF-8").count(), 3);
    assert_eq!(transcript.matches("supera el límite").count(), 3);
    assert_eq!(folder.read("oxo.cfg"), DEFAULT_CONFIG);
}

#[test]
fn a_value_that_would_do_harm_is_not_saved() {
    let folder = Folder::with_config(DEFAULT_CONFIG);
    let transcript = folder.transcript("c\n3\na\x1b[2Jb\n\"\"\ncarpeta/\n./oxo.cfg\n");
    assert_has(&transcript, "«a\\u{1b}[2Jb» no es un valor válido de ESTADISTICAS");
    assert_has(&transcript, "ESTADISTICAS no puede ser este mismo archivo");
    assert_eq!(folder.read("oxo.cfg"), DEFAULT_CONFIG);
}

#[test]
fn a_faulty_config_is_named_with_its_line() {
    let folder = Folder::empty();
    let failure = || stderr(folder.oxo(&["classic", "--config", "a/b.cfg"], "s\n").code(1).stdout(""));
    assert_has(&failure(), "a/b.cfg: no existe");
    for (config, message) in [
        ("\nCOMIENZO=11", ", línea 2: «11» no es un valor válido de COMIENZO; debe ser 1, 2 o 3."),
        ("COMIENZO=1\n\x1b[2J=1", ", línea 2: clave desconocida «\\u{1b}[2J»"),
        ("COMIENZO=1\nCOMIENZO=1", ", línea 2: COMIENZO está repetida; ya aparece en la línea 1."),
        ("COMIENZO=1", ", línea 1: el archivo termina y falta la clave FICHACENTRAL."),
        (&"x".repeat(10_000_000), ": supera el límite de 65536 bytes."),
    ] {
        folder.write("a/b.cfg", config);
        assert_has(&failure(), &format!("a/b.cfg{message}"));
    }
}

#[test]
fn the_credits_need_no_config_and_other_arguments_are_refused() {
    let folder = Folder::empty();
    let credits = stdout(folder.oxo(&["classic", "-g"], "").success());
    assert_has(&credits, env!("CARGO_PKG_VERSION"));
    assert_has(&credits, "los desarrolladores de oxo");
    folder.oxo(&["classic", "-x"], "").code(2);
    folder.oxo(&["classic", "oxo.cfg"], "").code(2);
}
