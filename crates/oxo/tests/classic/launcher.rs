use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::time::{Duration, SystemTime};

use crate::{DEFAULT_CONFIG, Folder, OXO, assert_has, run, stdout};

const AWKWARD: &str = "it's \"año\" $(1) `x`";
const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Another process writes it: a thread that forked while this one held it open would make it "busy".
fn install(folder: &Folder, source: &str, name: &str) {
    let script = r#"mkdir -p "$(dirname "$1")" && cp "$0" "$1" && chmod +x "$1""#;
    run(folder.command("sh", &["-c", script, source, name]), "").success();
}

#[test]
fn the_written_launcher_needs_no_path_and_works_from_anywhere() {
    let folder = Folder::empty();
    let (program, game) = (format!("bin {AWKWARD}/oxo"), folder.path(AWKWARD));
    install(&folder, OXO, &program);
    fs::create_dir(&game).unwrap();
    let mut init = folder.command(folder.path(&program), &["classic", "--init"]);
    init.current_dir(&game);
    run(init, "").success();
    assert_eq!(fs::read_to_string(game.join("oxo.cfg")).unwrap(), DEFAULT_CONFIG);

    let launch = |args: &[&str], input: &str| {
        let mut command = folder.command(game.join("oxo.sh"), args);
        command.env("PATH", folder.path("nothing"));
        run(command, input)
    };
    let log = format!("Registro: {}\n", game.join("oxo.log").display());
    assert_has(&stdout(launch(&[], "e\n").success()), &log);
    assert_has(&stdout(launch(&["-g"], "").success()), "los desarrolladores de oxo");
    for args in [&["--init"][..], &["-g", "-g"], &[""]] {
        launch(args, "").code(2).stderr("Uso: oxo.sh [-g]\n");
    }
    symlink(game.join("oxo.sh"), folder.path("link")).unwrap();
    assert_has(&stdout(run(folder.command(folder.path("link"), &[]), "e\n")), &format!("{AWKWARD}/oxo.log"));
    fs::remove_file(folder.path(&program)).unwrap();
    launch(&[], "").code(1);
}

#[test]
fn init_overwrites_nothing() {
    let folder = Folder::with_config("mío");
    let printed = "oxo.cfg ya existe y se deja como está.\nSe ha creado oxo.sh.\n";
    folder.oxo(&["classic", "--init"], "").success().stdout(printed);
    folder.write("oxo.sh", "mío");
    folder.oxo(&["classic", "--init"], "").success();
    assert_eq!([folder.read("oxo.cfg"), folder.read("oxo.sh")], ["mío"; 2]);
}

#[test]
fn in_a_checkout_the_launcher_builds_only_when_it_must() {
    let folder = Folder::empty();
    let inside = |name: &str| format!("{AWKWARD}/{name}");
    install(&folder, &format!("{CHECKOUT}/oxo.sh"), &inside("oxo.sh"));
    ["Cargo.toml", "Cargo.lock", "crates/oxo/Cargo.toml"].iter().for_each(|name| folder.write(&inside(name), ""));
    folder.write("echo", "#!/bin/sh\nprintf '%s|' \"${0##*/}\" \"$@\"\n");
    install(&folder, "echo", "bin/cargo");
    let launch = |args: &[&str]| {
        let mut command = folder.command(folder.path(&inside("oxo.sh")), args);
        command.env("PATH", format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap()));
        command.env_remove("CARGO_TARGET_DIR");
        run(command, "")
    };
    let arguments = format!("classic|--config|{}/oxo.cfg|", fs::canonicalize(folder.path(AWKWARD)).unwrap().display());
    let built = format!("cargo|run|--quiet|--release|--package|oxo|--|{arguments}");
    launch(&["-x"]).code(2).stdout("");
    launch(&["-g"]).success().stdout(format!("{built}-g|"));
    install(&folder, "echo", &inside("target/release/oxo"));
    launch(&[]).success().stdout(format!("oxo|{arguments}"));
    let source = File::create(folder.path(&inside("crates/oxo/main.rs"))).unwrap();
    source.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    launch(&[]).success().stdout(built);
}
