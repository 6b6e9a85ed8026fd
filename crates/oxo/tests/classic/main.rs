//! `oxo classic`, `oxo stats --log` and `oxo check` through the real program.

mod game;
#[cfg(unix)]
mod launcher;
mod logs;
mod menu;
mod player;
#[cfg(unix)]
mod scripts;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use assert_cmd::assert::Assert;
use tempfile::TempDir;

const OXO: &str = env!("CARGO_BIN_EXE_oxo");
const MENU: &str = "C)CONFIGURACIÓN\nJ)JUGAR\nE)ESTADÍSTICAS\nS)SALIR\n“OXO”. Introduzca una opción >>\n";
const PAUSE: &str = "Pulse INTRO para continuar\n";
const DEFAULT_CONFIG: &str = "COMIENZO=1\nFICHACENTRAL=2\nESTADISTICAS=oxo.log\n";

/// Every kind of line: a header, a game that replays, a blank, one cut off, one unreadable and one with no moves.
const LOG: &str = "PARTIDA|FECHA|COMIENZOP|CENTRAL|GANADOR|TIEMPO|MOVIMIENTOS|JUGADA\r\n\
    310|14-02-26|1|2|1|40|7|1.0.1:2.0.4:1.0.5:2.0.8:1.0.2:2.0.7:1.5.3\r\n\
    \r\n\
    310|15/02/2026|2|1|2|3700|31|2.0.9:1.0.1:2.0…\r\n\
    311|16-02-26|1|2|1|pronto|9|\r\n\
    312|17-02-2026|3|2|1|10|10";

/// A scratch folder that is the current folder and the home of whatever runs in it.
struct Folder(TempDir);

impl Folder {
    fn empty() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn with_config(config: &str) -> Folder {
        let folder = Folder::empty();
        folder.write("oxo.cfg", config);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(&self.0).env("LANGUAGE", "en").env("LC_ALL", "C");
        command.env("HOME", self.path("home")).env("OXO_HOME", self.path("home"));
        command
    }

    fn oxo(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
        run(self.command(OXO, args), input)
    }

    /// What the menu prints for this input, after which it must end well.
    fn transcript(&self, input: impl Into<Vec<u8>>) -> String {
        stdout(self.oxo(&["classic"], input).success().stderr(""))
    }
}

fn run(command: Command, input: impl Into<Vec<u8>>) -> Assert {
    assert_cmd::Command::from_std(command).write_stdin(input).assert()
}

fn stdout(ended: Assert) -> String {
    String::from_utf8(ended.get_output().stdout.clone()).unwrap()
}

fn stderr(ended: Assert) -> String {
    String::from_utf8(ended.get_output().stderr.clone()).unwrap()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
