use std::fs;

use oxo_records::config::{Config, ConfigError, Key, SettingError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "COMIENZO=3\nFICHACENTRAL=1\nESTADISTICAS=mis partidas/año $(x).log\n";

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let untidy = "\u{feff}\r\n estadisticas = \"mis partidas/año $(x).log\" \r\n\n # COMIENZO=2, años atrás\nFichaCentral='1'\t\rCOMIENZO =3";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| untidy.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let latin = CLEAN.chars().map(|c| c as u8).collect();
    for bytes in [CLEAN.into(), latin, untidy.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(Config::parse(&bytes).unwrap().to_string(), CLEAN);
    }
}

#[test]
fn what_a_shell_lets_surround_a_setting_is_passed_over() {
    for (value, name) in [
        ("oxo.log  # el registro", "oxo.log"),
        ("oxo.log;#nota", "oxo.log"),
        ("\"a # b.log\" # no \"c.log\"", "a # b.log"),
        ("'a.log' #2", "a.log"),
        ("a#b.log", "a#b.log"),
        ("partidas #2.log", "partidas #2.log"),
    ] {
        let text = format!("COMIENZO=3  # note\nexport FICHACENTRAL='1';\t#1 fija\nESTADISTICAS={value}");
        let config = Config::parse(text.as_bytes()).unwrap();
        assert_eq!(Key::ALL.map(|key| config.get(key)), ["3", "1", name]);
    }
}

#[test]
fn a_fault_comes_with_its_line() {
    let value = |key, value: &str| SettingError::Value { key, value: value.to_owned() };
    let cases: [(&[u8], usize, SettingError); 7] = [
        (b"COMIENZO=11", 1, value(Key::Starter, "11")),
        (b"\r\nFICHACENTRAL=3", 2, value(Key::Centre, "3")),
        (b"ESTADISTICAS=logs/", 1, value(Key::Log, "logs/")),
        (b"COMIENZO=1\ncomienzo=1", 2, SettingError::Repeated { key: Key::Starter, first: 1 }),
        (b"COMIENZO=1\nNIVEL=1", 2, SettingError::UnknownKey("NIVEL".into())),
        (b"echo hola", 1, SettingError::NotASetting("echo hola".into())),
        (b"COMIENZO=1\nFICHACENTRAL=1\n", 2, SettingError::Missing(Key::Log)),
    ];
    for (bytes, expected_line, expected_fault) in cases {
        let Err(ConfigError::Invalid { line, fault }) = Config::parse(bytes) else { panic!("{bytes:?}") };
        assert_eq!((line, fault), (expected_line, expected_fault));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_accepted_loads_again(name in "[ \"'“”=~/.añ#;1\n\r\u{1a}\u{a0}\u{feff}]{0,8}") {
        let mut config = Config::default();
        let accepted = config.set(Key::Log, &name).is_ok();
        prop_assert!(accepted || config == Config::default());
        prop_assert_eq!(Config::parse(config.to_string().as_bytes()).unwrap(), config);
    }
}

#[test]
fn the_log_is_found_from_the_folder_of_the_settings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("oxo.cfg");
    fs::write(&path, CLEAN).unwrap();
    let log_path = |name: &str| {
        let mut config = Config::default();
        config.set(Key::Log, name).unwrap();
        config.log_path(&path)
    };
    assert_eq!(log_path("a/b.log").unwrap(), folder.path().join("a/b.log"));
    let elsewhere = std::env::temp_dir().join("b.log");
    assert_eq!(log_path(elsewhere.to_str().unwrap()).unwrap(), elsewhere);
    assert_eq!(log_path("~/b.log").unwrap(), std::env::home_dir().unwrap().join("b.log"));
    assert!(matches!(log_path("./oxo.cfg"), Err(ConfigError::LogIsConfig)));
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.cfg"), folder.path().join("oxo.cfg"));
    fs::write(&real, CLEAN).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    symlink(&real, &link).unwrap();
    Config::default().save(&link).unwrap();
    assert_eq!(Config::load(&real).unwrap(), Config::default());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o664);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
