//! Every screen, at every size, in every language and with any colours.

use std::collections::HashSet;

use oxo_rules::Preset;
use oxo_text::{Language, Text};
use ratatui::style::Color;

use super::harness::{Fixture, TestApp};
use super::learning::question;
use crate::Opening;
use crate::theme::Theme;

fn every_screen(fixture: &Fixture) -> Vec<(&'static str, TestApp)> {
    fixture.save("", "a1 b1 a2 b2 a3", "easy", 12);
    fixture.save("", "a1 b1 a2 b2 c3 b3", "hard", 75);
    fixture.save("tic-tac-toe", "b2 a1 c1 a3 a2 c2 b1 b3 c3", "hard", 40);
    fixture.save("teeko", "c3 b2", "medium", 5);
    let (menu, rules) = (|| fixture.open(Opening::Menu), Preset::TicTacToe.rules());
    let screens = [
        ("start", menu(), ""),
        ("names", menu(), "→→→nAda"),
        ("custom", menu(), "e→↓↓↓↓→"),
        ("games", menu(), "g↓"),
        ("statistics", menu(), "s"),
        ("placing", fixture.play("tic-tac-toe", "b2 b1"), "v"),
        ("moving", fixture.play("three-mens-morris", "a1 b1 c1 b2 b3 c2"), "vb3"),
        ("won", fixture.play("", "a1 b1 a2 b2 a3"), ""),
        ("help", fixture.play("achi", ""), "?"),
        ("review", fixture.play("tic-tac-toe", "b2 b1 a1 c3 a2 c2 a3"), "wn"),
        ("puzzle", fixture.open(Opening::Puzzles(super::learning::seeded(rules, 1))), ""),
        ("solve", question(fixture, Preset::Grand.rules()), ""),
    ];
    let pressed = |(name, mut app, keys): (_, TestApp, _)| {
        app.press(keys);
        (name, app)
    };
    screens.into_iter().map(pressed).collect()
}

#[test]
fn screens() {
    for (name, mut app) in every_screen(&Fixture::new()) {
        insta::assert_snapshot!(name, format!("{}{}\n{}", app.screen(), "~".repeat(80), app.screen_at(40, 12)));
    }
}

#[test]
fn every_screen_draws_at_any_size_and_through_a_resize() {
    let fixture = Fixture::new();
    let large = ["--size 11", "--size 11x3 --movement king", "--size 3x11 --movement lines"];
    for (name, mut app) in
        every_screen(&fixture).into_iter().chain(large.map(|flags| (flags, fixture.play(flags, "a1 c3"))))
    {
        let before = app.screen();
        for width in [0, 1, 2, 3, 7, 16, 23, 40, 60, 72] {
            for height in [0, 1, 2, 3, 5, 8, 12, 17, 21] {
                app.buffer(width, height);
            }
        }
        for (width, height) in [(40, 12), (80, 24), (40, 60), (480, 154)] {
            let screen = app.screen_at(width, height);
            assert!(screen.lines().filter(|line| !line.is_empty()).count() > 2, "{name}:\n{screen}");
        }
        assert_eq!(app.screen(), before, "{name}");
    }
}

#[test]
fn the_board_grows_with_the_window() {
    let mut app = Fixture::new().play("", "b2");
    let ink = [(40, 12), (80, 24), (160, 48), (480, 154)]
        .map(|(width, height)| app.screen_at(width, height).matches('█').count());
    assert!(ink.is_sorted_by(|smaller, larger| smaller < larger), "{ink:?}");
}

#[test]
fn every_screen_is_translated() {
    let screens = Language::ALL.map(|language| {
        let fixture = Fixture { text: Text::new(language), ..Fixture::new() };
        every_screen(&fixture).into_iter().map(|(_, mut app)| app.screen_at(100, 40)).collect::<Vec<_>>()
    });
    let mut seen = HashSet::new();
    for screen in screens.into_iter().flatten() {
        assert!(!["tui-", "record-", "games-", "{$"].iter().any(|id| screen.contains(id)), "{screen}");
        assert!(seen.insert(screen));
    }
}

#[test]
fn marks_differ_by_shape_at_every_scale() {
    let fixture = Fixture { theme: Theme::Mono, ..Fixture::new() };
    let mut app = fixture.play("oxo", "a1 b1 c1 b2 b3 c2");
    app.press("a1←↓");
    for (width, height, selected, cursor) in
        [(40, 7, "{ X }", "[ ● ]"), (40, 12, "║ X ║", "┃ ● ┃"), (80, 24, "╔═", "┏━")]
    {
        let screen = app.screen_at(width, height);
        assert!([selected, cursor, "(", "●"].iter().all(|mark| screen.contains(mark)), "{screen}");
    }
    let mut app = fixture.play("tic-tac-toe", "a1 b2 c3 c1");
    let screen = app.press("v").screen_at(40, 12);
    assert!([" X ", " O ", "(O)", "+2", "-1"].iter().all(|mark| screen.contains(mark)), "{screen}");
}

#[test]
fn each_theme_keeps_to_colours_that_its_terminal_can_show() {
    let colours = |theme| {
        let screens = every_screen(&Fixture { theme, ..Fixture::new() }).into_iter();
        let cells = screens.flat_map(|(_, mut app)| app.buffer(80, 24).content);
        cells.map(|cell| (cell.fg, cell.bg)).collect::<HashSet<_>>()
    };
    assert_eq!(colours(Theme::Mono), HashSet::from([(Color::Reset, Color::Reset)]));
    // White, black and yellow would vanish on one background or the other.
    let on_any_background = [Color::Reset, Color::Red, Color::Green, Color::Cyan, Color::Magenta];
    assert_eq!(colours(Theme::Basic), on_any_background.map(|ink| (ink, Color::Reset)).into());
    let own = |colour| matches!(colour, Color::Indexed(16..));
    assert!(colours(Theme::Rich).into_iter().all(|(ink, paper)| own(ink) && own(paper) && ink != paper));
}

#[test]
fn the_environment_chooses_the_theme() {
    let theme = |term: &str, no_color: &str| {
        Theme::detect(|name| match name {
            "TERM" => term.to_owned(),
            "NO_COLOR" => no_color.to_owned(),
            _ => String::new(),
        })
    };
    assert_eq!(theme("xterm-256color", ""), Theme::Rich);
    assert_eq!(theme("xterm-256color", "1"), Theme::Mono);
    assert_eq!(theme("linux", ""), if cfg!(windows) { Theme::Rich } else { Theme::Basic });
}
