//! `oxo classic --init`.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};

use oxo_records::config::Config;

use super::words::SPANISH;
use crate::failure::Failure;
use crate::output::say;

pub(super) const CONFIG: &str = "oxo.cfg";
const LAUNCHER: &str = "oxo.sh";
const WINDOWS_LAUNCHER: &str = "oxo.cmd";

pub(super) fn write_files() -> Result<(), Failure> {
    let config = create(CONFIG, Config::default().to_string().as_bytes(), 0o666);
    let launcher = launcher().and_then(|script| create(LAUNCHER, &script, 0o777));
    let for_windows = cfg!(windows).then(|| {
        let script = std::env::current_exe().map(|program| windows_launcher(&program.to_string_lossy()));
        (WINDOWS_LAUNCHER, script.and_then(|script| create(WINDOWS_LAUNCHER, script.as_bytes(), 0o777)))
    });
    [(CONFIG, config), (LAUNCHER, launcher)].into_iter().chain(for_windows).try_for_each(
        |(name, created)| match created {
            Ok(()) => Ok(say!("Se ha creado {name}.")?),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Ok(say!("{name} ya existe y se deja como está.")?)
            }
            Err(error) => Err(Failure::Data(format!("No se puede crear {name}: {}.", SPANISH.describe(&error)))),
        },
    )
}

/// The script, with this program's path between its single quotes, byte for byte.
fn launcher() -> io::Result<Vec<u8>> {
    let (before, after) = include_str!("launcher.sh").split_once("@PROGRAM@").expect("the script has its gap");
    let program = std::env::current_exe()?;
    let pieces: Vec<_> = program.as_os_str().as_encoded_bytes().split(|&byte| byte == b'\'').collect();
    Ok([before.as_bytes(), &pieces.join(&br"'\''"[..]), after.as_bytes()].concat())
}

/// cmd.exe loses its place in a file with bare line feeds, and expands a single `%`.
fn windows_launcher(program: &str) -> String {
    include_str!("launcher.cmd").replace('\n', "\r\n").replace("@PROGRAM@", &program.replace('%', "%%"))
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn create(name: &str, contents: &[u8], mode: u32) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    let mut file = options.write(true).create_new(true).open(name)?;
    // Half a file would be kept by the next --init, which overwrites nothing.
    file.write_all(contents).and_then(|()| file.sync_all()).inspect_err(|_| drop(fs::remove_file(name)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_windows_launcher_holds_its_program_as_text() {
        let script = super::windows_launcher(r"C:\100% Núria\oxo.exe");
        assert!(script.contains("\r\nset \"program=C:\\100%% Núria\\oxo.exe\"\r\n"), "{script}");
    }
}
