use std::fs;
use std::io::{Cursor, Write};

use ::zip::ZipWriter;
use ::zip::write::SimpleFileOptions;
use oxo_text::Text;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tempfile::TempDir;

use super::*;

const CODE: &[u8] = b"def set_board_up(): return stones, select_st, move_st, draw_txt";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        let stored = SimpleFileOptions::default().compression_method(::zip::CompressionMethod::Stored);
        archive.start_file(*name, if contents.is_empty() { stored } else { SimpleFileOptions::default() }).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

/// For each student in `argument`: the name, and the files that a run gets or else why there is no run.
fn found_in(files: &[(&str, &[u8])], argument: &str) -> Vec<(String, String)> {
    let assignment = Assignment {
        main_file: "abs_board.py",
        rank: |name, source| source.contains("def set_board_up").then_some(u8::from(name != "abs_board.py")),
        only_likeliest: false,
        is_course_file: |name| name == "constants.py" || name.starts_with("main"),
        shared_file: Some("constants.py"),
        nothing_found: "board-obstacle-no-board",
        criteria: &[],
        optional: Vec::new(),
        unused: Vec::new(),
    };
    let (folder, scratch) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    for (name, contents) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), contents).unwrap();
    }
    let options = Options { files: vec![folder.path().join(argument)], ..Options::default() };
    let summary = |submission: Submission| match &submission.candidates {
        Ok(candidates) => {
            let files = submission.read(&submission.files[candidates[0]]).unwrap();
            assert!(files[0].1.starts_with(CODE));
            let names = files.iter().map(|(path, _)| path.to_string_lossy().replace('\\', "/"));
            (submission.student, Vec::from_iter(names).join(" "))
        }
        Err(obstacle) => (submission.student, format!("! {}", obstacle.problem.format(Text::default()))),
    };
    submissions(&assignment, &options, scratch.path()).into_iter().map(summary).collect()
}

fn with_a_board(archive: &[u8]) -> String {
    let found =
        found_in(&[("class.zip", archive)], "class.zip").into_iter().filter(|(_, files)| !files.starts_with('!'));
    Vec::from_iter(found.map(|(student, _)| student)).join(" ")
}

#[track_caller]
fn assert_found(found: Vec<(String, String)>, expected: &[(&str, &str)]) {
    assert_eq!(Vec::from_iter(found.iter().map(|(student, files)| (&**student, &**files))), expected);
}

#[test]
fn moodles_folders_and_flat_files_are_grouped_by_student() {
    let inner = zipped(&[("p1/abs_board.py", CODE)]);
    let download = zipped(&[
        ("Anna Puig_101_assignsubmission_file/abs_board.py", CODE),
        ("Anna Puig_101_assignsubmission_onlinetext/onlinetext.html", b"hello"),
        ("Anna Puig_102_assignsubmission_file_abs_board.py", CODE),
        ("Anna Puig_102_assignsubmission_file_constants.py", b"x"),
        ("Anna Puig_102_assignsubmission_file_main_txt.py", b"x"),
        ("Biel_de_Vic_103_assignsubmission_file_work.zip", &inner),
        ("Carla_104_assignsubmission_onlinetext_/onlinetext.html", b"sorry"),
    ]);
    let expected = [
        ("Anna Puig (101)", "abs_board.py onlinetext.html"),
        ("Anna Puig (102)", "abs_board.py constants.py main_txt.py"),
        ("Biel_de_Vic", "work.zip/p1/abs_board.py"),
        ("Carla", "! no Python file defines set_board_up"),
    ];
    assert_found(found_in(&[("class.zip", &download)], "class.zip"), &expected);
}

#[test]
fn a_file_named_alone_gets_only_the_files_that_are_its_own() {
    let board = [CODE, b"\nimport helper"].concat();
    let files: [(&str, &[u8]); 7] = [
        ("desk/abs_board.py", &board),
        ("desk/anna.py", &board),
        ("desk/constants.py", b""),
        ("desk/helper.py", b"open('words.txt')"),
        ("desk/main_txt.py", b""),
        ("desk/marks.csv", b""),
        ("desk/words.txt", b""),
    ];
    let own = "abs_board.py constants.py helper.py main_txt.py words.txt";
    assert_found(found_in(&files, "desk/abs_board.py"), &[("desk", own)]);
    assert_found(found_in(&files, "desk/anna.py"), &[("anna", "anna.py constants.py")]);
}

#[test]
fn a_zip_past_a_limit_spoils_only_its_student() {
    let names = Vec::from_iter((0..=MOST_ENTRIES).map(|number| format!("{number}.txt")));
    let board = zipped(&[("abs_board.py", CODE)]);
    let class = zipped(&[
        ("PA1/broken.zip", b"PK\x03\x04"),
        ("PA1/climbs.zip", &zipped(&[("../../../abs_board.py", CODE), ("/also.txt", b"")])),
        ("PA1/many.zip", &zipped(&Vec::from_iter(names.iter().map(|name| (&**name, &b""[..]))))),
        ("PA1/nested.zip", &zipped(&[("a.zip", &zipped(&[("b.zip", &board)]))])),
        ("PA1/plain/abs_board.py", CODE),
    ]);
    let found = found_in(&[("class.zip", &class)], "class.zip");
    let expected = ["cannot be opened", "abs_board.py also.txt", "limit", "limit", "abs_board.py"];
    assert_eq!(found.len(), expected.len());
    found.iter().zip(expected).for_each(|((_, files), part)| assert!(files.contains(part), "{files}"));
}

#[test]
fn no_name_spoils_a_class() {
    let (long, deep) = (format!("anna/{}.txt", "é".repeat(300)), format!("anna/{}deep.txt", "a/".repeat(3000)));
    let odd = "anna/why? \"<this>\" *|:\x07.txt";
    for name in ["anna\\", "ANNA", "anna/notes/../..", &long, &deep, odd, "anna/aux.py", "anna/dots.../notes. "] {
        let archive = zipped(&[(name, b""), ("anna\\abs_board.py", CODE), ("biel/abs_board.py", CODE)]);
        assert_eq!(with_a_board(&archive), "anna biel", "{name}");
    }
}

#[test]
fn a_name_reads_as_its_system_wrote_it() {
    let spellings: [(&[u8], &str); 4] =
        [("Nu\u{301}ria".as_bytes(), "Núria"), (b"N\xa3ria", "Núria"), (b"\xb7lex", "Àlex"), (b"\xe0scar", "Óscar")];
    for (spelled, name) in spellings {
        let stand_in = "Q".repeat(spelled.len());
        let archive = zipped(&[(&format!("{stand_in}/abs_board.py"), CODE), ("biel/abs_board.py", CODE)]);
        assert_eq!(with_a_board(&replaced(&archive, stand_in.as_bytes(), spelled)), format!("biel {name}"));
    }
}

#[test]
fn a_damaged_entry_spoils_only_its_student() {
    let inner = zipped(&[("abs_board.py", CODE)]);
    let names = ["anna/abs_board.py", "anna/constants.py", "anna/notes.txt", "biel/abs_board.py"];
    let sound = zipped(&Vec::from_iter(names.map(|name| (name, CODE)).into_iter().chain([("carla.zip", &inner[..])])));
    for (lost, left) in
        [(names[0], "biel carla"), (names[1], "biel carla"), (names[2], "anna biel carla"), ("carla.zip", "anna biel")]
    {
        let mut archive = sound.clone();
        archive[sound.windows(lost.len()).position(|window| window == lost.as_bytes()).unwrap() + lost.len() + 20] ^=
            0xff;
        assert_eq!(with_a_board(&archive), left, "{lost}");
    }
}

#[test]
fn random_damage_never_gives_a_board_that_was_not_handed_in() {
    let inner = zipped(&[("abs_board.py", CODE)]);
    let sound = zipped(&[("anna/abs_board.py", CODE), ("biel.py", CODE), ("carla.zip", &inner)]);
    let (mut rng, mut counts) = (StdRng::seed_from_u64(1), [0; 4]);
    for _ in 0..300 {
        let mut archive = sound.clone();
        for _ in 0..rng.random_range(1..=3) {
            // The directory at the end holds most of the fields.
            let reach = if rng.random() { 200 } else { sound.len() };
            archive[sound.len() - rng.random_range(1..=reach)] = [0, 1, 0xff, rng.random()][rng.random_range(0..4)];
        }
        counts[with_a_board(&archive).split_whitespace().count().min(3)] += 1;
    }
    assert!(counts[0] > 0 && counts[2] > 0 && counts[3] > 0, "{counts:?}");
}
