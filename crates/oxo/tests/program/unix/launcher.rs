//! `oxo.sh`, as `oxo classic --init` writes it and as a checkout has it.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::time::{Duration, SystemTime};

use crate::classic::DEFAULT_CONFIG;
use crate::harness::{self, Oxo, assert_has, run};

const AWKWARD: &str = "it's \"año\" $(1) `x`";
const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Another process writes it: a thread that forked while this one held it open would make it "busy".
fn install(oxo: &Oxo, source: &str, name: &str) {
    let script = r#"mkdir -p "$(dirname "$1")" && cp "$0" "$1" && chmod +x "$1""#;
    run(oxo.other("sh", &["-c", script, source, name]), "").with(0);
}

#[test]
fn the_written_launcher_needs_no_path_and_works_from_anywhere() {
    let oxo = Oxo::new();
    let (program, game) = (format!("bin {AWKWARD}/oxo"), oxo.path(AWKWARD));
    install(&oxo, harness::program().to_str().unwrap(), &program);
    fs::create_dir(&game).unwrap();
    let mut init = oxo.other(oxo.path(&program), &["classic", "--init"]);
    init.current_dir(&game);
    run(init, "").with(0);
    assert_eq!(fs::read_to_string(game.join("oxo.cfg")).unwrap(), DEFAULT_CONFIG);

    let launch = |args: &[&str], input: &str| {
        let mut command = oxo.other(game.join("oxo.sh"), args);
        command.env("PATH", oxo.path("nothing"));
        run(command, input)
    };
    let log = format!("Registro: {}\n", game.join("oxo.log").display());
    assert_has(&launch(&[], "e\n").with(0).out, &log);
    assert_has(&launch(&["-g"], "").with(0).out, "los desarrolladores de oxo");
    for args in [&["--init"][..], &["-g", "-g"], &[""]] {
        assert_eq!(launch(args, "").refused(2), "Uso: oxo.sh [-g]\n");
    }
    symlink(game.join("oxo.sh"), oxo.path("link")).unwrap();
    assert_has(&run(oxo.other(oxo.path("link"), &[]), "e\n").out, &format!("{AWKWARD}/oxo.log"));
    fs::remove_file(oxo.path(&program)).unwrap();
    launch(&[], "").with(1);
}

#[test]
fn in_a_checkout_the_launcher_builds_only_when_it_must() {
    let oxo = Oxo::new();
    let inside = |name: &str| format!("{AWKWARD}/{name}");
    install(&oxo, &format!("{CHECKOUT}/oxo.sh"), &inside("oxo.sh"));
    ["Cargo.toml", "Cargo.lock", "crates/oxo/Cargo.toml"].iter().for_each(|name| oxo.write(&inside(name), ""));
    oxo.write("echo", "#!/bin/sh\nprintf '%s|' \"${0##*/}\" \"$@\"\n");
    install(&oxo, "echo", "bin/cargo");
    let launch = |args: &[&str]| {
        let mut command = oxo.other(oxo.path(&inside("oxo.sh")), args);
        command.env("PATH", format!("{}:{}", oxo.path("bin").display(), std::env::var("PATH").unwrap()));
        command.env_remove("CARGO_TARGET_DIR");
        run(command, "")
    };
    let arguments = format!("classic|--config|{}/oxo.cfg|", fs::canonicalize(oxo.path(AWKWARD)).unwrap().display());
    let built = format!("cargo|run|--quiet|--release|--package|oxo|--|{arguments}");
    launch(&["-x"]).refused(2);
    assert_eq!(launch(&["-g"]).with(0).out, format!("{built}-g|"));
    install(&oxo, "echo", &inside("target/release/oxo"));
    assert_eq!(launch(&[]).with(0).out, format!("oxo|{arguments}"));
    let source = File::create(oxo.path(&inside("crates/oxo/main.rs"))).unwrap();
    source.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    assert_eq!(launch(&[]).with(0).out, built);
}
