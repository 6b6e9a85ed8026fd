//! A full disk, and a limit on the size of files.

use super::after_shell;
use crate::classic::player::Player;
use crate::classic::{DEFAULT_CONFIG, PAUSE};
use crate::harness::{Dialogue, Oxo, assert_has, run};
use crate::saved_games::survival::{ENDLESS, endless_moves};

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_the_classic_line_is_printed() {
    let oxo = Oxo::with_config(&DEFAULT_CONFIG.replace("oxo.log", "/dev/full"));
    let mut player = Player::start(&oxo);
    player.play_until(PAUSE);
    let (_, rescued) = player.seen.split_once("/dev/full: el disco está lleno. Guarde esta línea:\n").unwrap();
    let line = rescued.lines().next().unwrap();
    assert!(line.ends_with(&player.sequence()));
    oxo.run("check /dev/stdin", line).with(0);
}

#[test]
fn a_write_that_fails_halfway_leaves_the_log_as_it_was() {
    let oxo = Oxo::with_config(DEFAULT_CONFIG);
    // A block is 512 or 1024 bytes, by the shell. The log is a little short of one, so its line starts and cannot end.
    run(oxo.other("sh", &["-c", "ulimit -f 1; trap '' XFSZ; printf %2000s '' >block"]), "");
    let old = "\n".repeat(oxo.read("block").len() - 12);
    oxo.write("oxo.log", &old);
    let mut player = Player::at(Dialogue::new(after_shell(&oxo, "ulimit -f 1", "classic")));
    player.play_until(PAUSE);
    assert_has(&player.seen, "Guarde esta línea:");
    assert_eq!(oxo.read("oxo.log"), old);
}

#[test]
fn past_a_limit_on_file_size_play_goes_on_and_says_so() {
    let oxo = Oxo::new();
    oxo.says(ENDLESS, "a1");
    let ended = run(after_shell(&oxo, "ulimit -f 100", ENDLESS), endless_moves(60).join("\n"));
    assert_has(&ended.with(0).err, "not being saved");
    assert_eq!(oxo.json("games").as_array().unwrap().len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_census_that_does_not_fit_does_not_call_the_rules_too_big_to_solve() {
    for (language, words) in [("en", "can be solved"), ("es", "se pueden resolver"), ("ca", "es poden resoldre")] {
        let (oxo, args) =
            (Oxo::new(), format!("solve --size 4 --line 3 --stones 3 --oldest --census --lang {language}"));
        assert_has(&run(after_shell(&oxo, "ulimit -v 600000", &args), "").refused(1), words);
    }
}
