//! Drawing the start screen.

use crossterm::event::KeyCode;
use oxo_referee::Who;
use oxo_rules::{Player, Preset, PresetGroup};
use oxo_text::{printable, t};
use ratatui::layout::{Position as Point, Rect};
use ratatui::text::{Line, Span};

use super::{Mode, Start, games};
use crate::board::stone;
use crate::input::{Input, Key};
use crate::layout::{centred, cut_left, cut_top, window, wrapped};
use crate::page::Page;
use crate::parts::{picture, stepper};
use crate::screen::Screen;

const LIST_WIDTH: u16 = 34;

impl Start {
    /// The other screens that this one leads to.
    pub(super) fn places(&self) -> Vec<Key> {
        let others = [
            Key::letter('l', "tui-key-learn"),
            Key::letter('p', "tui-key-puzzles"),
            Key::letter('g', "tui-key-games"),
            Key::letter('s', "tui-key-stats"),
        ];
        self.unfinished.map(|_| Key::letter('c', "tui-key-continue")).into_iter().chain(others).collect()
    }
}

pub(super) fn draw(start: &Start, page: &mut Page, area: Rect) {
    let mut area = centred(area, 76, 21);
    if area.height >= 20 {
        let rows = area.height - 17;
        banner(start, page, cut_top(&mut area, rows));
    }
    let wide = area.width >= 60;
    let width = if wide { LIST_WIDTH } else { area.width };
    let mut left = cut_left(&mut area, width);
    let customising = matches!(start.mode, Mode::Customising(_));
    let roomy = left.height >= 16;
    if roomy {
        page.heading(&mut left, &t!(page.text, if customising { "tui-custom" } else { "tui-start-game" }));
    }
    let below = if customising { 0 } else { 4 + u16::from(roomy) } + if wide { 0 } else { 3 };
    let rows = left.height.saturating_sub(below).max(1);
    let list = cut_top(&mut left, rows);
    match &start.mode {
        Mode::Customising(form) => form.draw(page, list),
        _ => draw_games(start, page, list),
    }
    if wide {
        cut_left(&mut area, 4);
        let rows = area.height.saturating_sub(4).min(13);
        if let Some(rules) = start.rules() {
            picture::draw(page, Rect { height: rows, ..area }, &picture::sample(rules));
        }
        cut_top(&mut area, rows + 1);
        page.render(area, wrapped(caption(start, page)).centered());
    } else {
        page.top(&mut left, 3, wrapped(caption(start, page)));
    }
    if !customising {
        if roomy {
            page.heading(&mut left, &t!(page.text, "tui-start-players"));
        }
        draw_players(start, page, left);
    }
}

/// The program's name in stones, and the ways to the other screens.
fn banner(start: &Start, page: &mut Page, mut area: Rect) {
    let logo = cut_left(&mut area, 22);
    for (x, player) in (logo.x + 3..).step_by(6).zip([Player::O, Player::X, Player::O]) {
        stone::draw(player, Point::new(x, logo.y + 1), 5, page.theme.stone(player), page.buffer);
    }
    page.top(&mut area, 1, Line::from(format!(" {}", t!(page.text, "tui-tagline"))));
    if matches!(start.mode, Mode::Choosing) {
        for keys in start.places().chunks(3) {
            page.key_bar(cut_top(&mut area, 1), keys, &[]);
        }
    }
}

fn draw_games(start: &Start, page: &mut Page, mut area: Rect) {
    /// A row of the list: a game by its place in `games`, or the heading of a group.
    enum Row {
        Game(usize),
        Heading(PresetGroup),
    }
    let games = games();
    let group = |index: usize| games[index].map_or(PresetGroup::First, Preset::group);
    let heading = |index: usize| (index > 0 && group(index) != group(index - 1)).then(|| Row::Heading(group(index)));
    let rows: Vec<_> =
        (0..games.len()).flat_map(|index| heading(index).into_iter().chain([Row::Game(index)])).collect();
    let chosen = games.iter().position(|&game| game == start.choices.preset).unwrap_or(0);
    let chosen_row = rows.iter().position(|row| matches!(row, Row::Game(index) if *index == chosen)).unwrap_or(0);
    for row in &rows[window(rows.len(), chosen_row, area.height)] {
        let index = match *row {
            Row::Game(index) => index,
            Row::Heading(group) => {
                page.heading(&mut area, &page.text.describe(&group));
                continue;
            }
        };
        let (title, rules) = match games[index] {
            Some(preset) => (page.text.preset_title(preset), preset.rules()),
            None => (t!(page.text, "tui-custom"), start.choices.custom),
        };
        let arrow = Span::styled(if index == chosen { "▸ " } else { "  " }, page.theme.accent());
        let size = if rules.is_drawn() {
            t!(page.text, "board-points", count = rules.cells().len())
        } else {
            rules.size().to_string()
        };
        let size = Span::styled(size + " ", page.theme.faint());
        let row = page.row(&mut area, arrow + Span::raw(title), size);
        if index == chosen {
            page.buffer.set_style(row, page.theme.chosen());
        }
        page.clickable(row, Input::Row(index));
    }
}

/// The chosen game in a sentence, or what is wrong.
fn caption(start: &Start, page: &Page) -> Line<'static> {
    let text = page.text;
    match (&start.failure, &start.mode, start.choices.preset) {
        (Some(failure), ..) => Line::styled(failure.clone(), page.theme.bad()),
        (_, Mode::Customising(form), _) => match form.rules() {
            Ok(rules) => text.rules_title(rules).into(),
            Err(error) => Line::styled(text.describe(&error), page.theme.bad()),
        },
        (_, _, Some(preset)) => text.describe(&preset).into(),
        (_, _, None) => t!(text, "tui-custom-caption", rules = text.rules_title(start.choices.custom)).into(),
    }
}

fn draw_players(start: &Start, page: &mut Page, mut area: Rect) {
    let (choices, text, theme) = (&start.choices, page.text, page.theme);
    let label = |key: char, id: &str| {
        Span::styled(format!("{key} "), theme.accent()) + Span::styled(t!(text, id), theme.faint())
    };
    stepper::draw(page, &mut area, label(' ', "tui-start-opponent"), &text.describe(&choices.opponent));
    let starter = t!(text, &format!("tui-starts-{}", choices.starter.name()));
    let row = page.row(&mut area, label('f', "tui-start-first"), format!("{starter}   "));
    page.clickable(row, Input::Key(KeyCode::Char('f')));
    let names = ["tui-start-name", "tui-start-opponent-name"];
    for (which, id) in names.into_iter().enumerate().take(1 + usize::from(choices.opponent == Who::Human)) {
        let name = printable(&choices.names[which]);
        let value = match start.mode {
            Mode::Naming(typing) if typing == which => Span::styled(format!(" {name}_  "), theme.chosen()),
            _ if name.is_empty() => Span::styled("…   ", theme.faint()),
            _ => Span::raw(format!(" {name}   ")),
        };
        let row = page.row(&mut area, label('n', id), value);
        page.clickable(row, Input::Key(KeyCode::Char('n')));
    }
}
