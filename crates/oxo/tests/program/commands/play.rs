use serde_json::json;

use crate::harness::{Oxo, TWO_PEOPLE, assert_in_order};

const SIX_PLACED: &str = "a1;b1;c2;a2;b3;c1";

#[test]
fn a_whole_game_reads_as_a_transcript() {
    let args = "--game achi --o human --x-name Ada --o-name Grace";
    let lines = "b2;b2;1;undo;redo;c3;board;a3;b1;c1;a2;c2;a1;b2-a1;b2;a3;a2";
    insta::assert_snapshot!(Oxo::new().says(args, lines));
}

#[test]
fn every_typed_form_is_the_same_move() {
    for typed in ["a1-c3", "A1 C3", "a1c3", " 1 9 ", "1-9", "1,9", "a1;c3", "b3;a1;;9", "a1-c3\r;"] {
        let oxo = Oxo::new();
        oxo.says("--game oxo --o human", &format!("{SIX_PLACED};{typed}"));
        assert_eq!(oxo.json("games")[0]["moves"][6], "a1-c3", "{typed}");
    }
}

#[test]
fn a_refused_move_says_why_and_asks_again() {
    let lines = format!("a1-b2;{SIX_PLACED};b1-b2;a1-c3;a1-a2;c3;d4;hello;a1;a1;a1-b2");
    let output = Oxo::new().says("--game tapatan --o human", &lines);
    let asked = "X to move a stone: a1-b2, c2-b2, c2-c3, b3-b2, b3-a3, b3-c3.";
    assert_in_order(
        &output,
        &[
            "still being placed",
            "b1 is not yours",
            "c3 is not adjacent to a1",
            "a2 is occupied",
            "no stone on c3",
            "d4 is not on the board",
            "\"hello\" is not a cell",
            "Move a1 where: b2?",
            asked,
            "X moves a1-b2.",
        ],
    );
}

#[test]
fn each_ending_is_named() {
    let shuffle = "a1-a3;b1-b2;a3-a1;b2-b1";
    for (flags, lines, ending) in [
        ("", "1;4;2;5;3".to_owned(), "X wins with the line a1 b1 c1."),
        ("--misere", "1;4;2;5;3".to_owned(), "O wins: X made the line a1 b1 c1."),
        ("", "5;resign".to_owned(), "X wins: O resigned."),
        ("--movement none", "5;1;9;3;2;8;4;6;7".to_owned(), "Draw: nothing more can be placed."),
        ("--stones 3", format!("{SIX_PLACED};{shuffle};{shuffle}"), "Draw by repetition"),
    ] {
        let output = Oxo::new().says(&format!("{TWO_PEOPLE} {flags}"), &format!("{lines};b2"));
        let last_lines: Vec<_> = output.lines().rev().take(2).collect();
        assert!(last_lines[1].starts_with(ending), "{output}");
    }
}

#[test]
fn undo_and_redo_take_the_computers_reply_along() {
    let oxo = Oxo::new();
    let output = oxo.says("--seed 1", "undo;redo;b2;undo;redo;rematch;undo;quit;a1");
    assert_in_order(
        &output,
        &[
            "X against Computer, medium (O)",
            "nothing to undo",
            "nothing to redo",
            "Taken back: b2, ",
            "Played again: b2, ",
            "not over yet",
        ],
    );
    assert_eq!(oxo.json("games")[0]["moves"], json!([]));
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_differ() {
    let game = |seed| Oxo::new().says(&format!("--size 7 --x easy --o medium --seed {seed}"), "");
    assert_eq!(game(7), game(7));
    assert_ne!(game(7), game(8));
}

#[test]
fn two_computers_stop_under_endless_rules() {
    let output = Oxo::new().says("--x perfect --o perfect --endless", "");
    assert_in_order(&output, &["played 500 plies with no result", "oxo resume 1"]);
}

#[test]
fn perfect_says_once_when_it_is_searching() {
    let notices = |size| {
        let output = Oxo::new().says(&format!("--size {size} --o perfect"), "a1;c3;a3;quit");
        output.matches("playing by search").count()
    };
    assert_eq!((notices("3"), notices("11 --line 3")), (0, 1));
}

#[test]
fn bad_input_is_named_and_play_goes_on() {
    let mut input = b"\xff\xfe\n99999999999999999999999\n\x1b[2J\n".to_vec();
    input.extend(vec![b'a'; 10_000_000]);
    input.extend(b"\nb2");
    let run = Oxo::new().run(TWO_PEOPLE, input);
    assert_in_order(
        &run.out,
        &["not valid UTF-8", "is not on the board", "\\u{1b}[2J", "limit of 8192", "X plays b2.", "input has ended"],
    );
    assert!(run.status == 0 && run.out.len() < 2000 && !run.out.contains('\x1b'));
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let output = Oxo::new().says("--x-name A\x1b[2Jda", "");
    assert!(output.contains("da (X)") && !output.contains('\x1b'));
}

#[test]
fn bad_usage_has_status_2() {
    for (args, cause) in [
        ("play --x robot", "use human, random"),
        ("play --size 12", "Try size 11x11"),
        ("play --seed 99999999999999999999", "--seed"),
        ("--o hard play", "must come after"),
        ("match --x human --o easy", "unknown level"),
        ("match --x easy --o easy --games 0", "--games"),
    ] {
        let run = Oxo::new().run(args, "");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{args}: {}", run.err);
    }
}

#[test]
fn commands_are_read_in_english_and_in_the_language() {
    let output = Oxo::new().says("--o human --lang ca", "b2;DESFÉS;redo;ajuda;surt");
    assert_in_order(&output, &["Desfet: b2.", "Refet: b2.", "  abandona: ", "oxo resume 1"]);
    assert!(!output.contains("line-"), "{output}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let oxo = Oxo::new();
    let mut dialogue = oxo.start(TWO_PEOPLE);
    dialogue.wait_for("X to place");
    dialogue.close_output();
    dialogue.send("help");
    dialogue.finish().cleanly();
}

#[test]
fn two_people_agree_a_draw_at_once() {
    let oxo = Oxo::new();
    let out = oxo.says(TWO_PEOPLE, "b2;accept;draw");
    assert!(out.contains("There is no such offer.") && out.contains("Draw by agreement"), "{out}");
    assert_eq!(oxo.json("games")[0]["reason"], "agreement");
}

#[test]
fn the_computer_declines_an_early_draw_and_offers_one_after_a_long_shuffle() {
    let oxo = Oxo::new();
    assert!(oxo.says("play --plain --o hard", "draw").contains("Computer, hard (O) declined the offer of a draw."));
    oxo.says("play --plain --game oxo --endless --x perfect --o perfect", "");
    let endless = oxo.says("export 1", "").replace("o: perfect", "o: human").replace("\nid:", "\n# id:");
    oxo.says("import -", &endless.repeat(2));
    let out = oxo.says("resume 2 --plain", "accept");
    assert!(out.contains("offers a draw") && out.contains("Draw by agreement"), "{out}");
    let out = oxo.says("resume 3 --plain", "decline;draw");
    assert!(out.contains("O declined") && out.contains("(X) accepted the offer of a draw."), "{out}");
}

#[test]
fn the_list_of_games_fits_in_80_columns() {
    let (oxo, name) = (Oxo::new(), "Wolfeschlegelsteinhausenbergerdorff");
    oxo.says(&format!("--size 4 --misere --oldest --o human --x-name {name} --o-name {name}"), "a1;quit");
    let list = oxo.says("games", "");
    assert!(list.contains("Wolfe") && list.lines().all(|line| line.chars().count() <= 80), "{list}");
    assert_eq!(oxo.json("games")[0]["players"]["x"]["name"], name);
}
