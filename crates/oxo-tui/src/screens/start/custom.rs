//! The form for custom rules, which takes the place of the list of games.

use crossterm::event::KeyCode;
use oxo_rules::{Centre, MAX_SIDE, MIN_SIDE, Movement, Options, Rules, RulesError};
use oxo_text::{Text, t};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::choices::cycle;
use crate::page::{Page, window};
use crate::screen::Input;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Columns,
    Rows,
    Stones,
    Line,
    Movement,
    Misere,
    Centre,
    Diagonals,
    Squares,
    Endless,
}

const FIELDS: [(Field, &str); 10] = [
    (Field::Columns, "tui-custom-columns"),
    (Field::Rows, "tui-custom-rows"),
    (Field::Stones, "tui-custom-stones"),
    (Field::Line, "tui-custom-line"),
    (Field::Movement, "tui-custom-movement"),
    (Field::Misere, "tui-custom-misere"),
    (Field::Centre, "tui-custom-centre"),
    (Field::Diagonals, "tui-custom-diagonals"),
    (Field::Squares, "tui-custom-squares"),
    (Field::Endless, "tui-custom-endless"),
];

pub(super) struct Form {
    /// Every option is set, though together they may make no game.
    options: Options,
    row: usize,
}

impl Form {
    pub(super) fn new(rules: Rules) -> Form {
        Form { options: rules.options(), row: 0 }
    }

    pub(super) fn rules(&self) -> Result<Rules, RulesError> {
        self.options.build()
    }

    /// Says whether the input was for the form.
    pub(super) fn input(&mut self, input: Input) -> bool {
        match input {
            Input::Row(row) => self.row = row,
            Input::Key(KeyCode::Up | KeyCode::BackTab) | Input::Wheel(KeyCode::Up) => {
                self.row = (self.row + FIELDS.len() - 1) % FIELDS.len();
            }
            Input::Key(KeyCode::Down | KeyCode::Tab) | Input::Wheel(_) => self.row = (self.row + 1) % FIELDS.len(),
            Input::Key(KeyCode::Left | KeyCode::Char('-')) => self.change(-1),
            Input::Key(KeyCode::Right | KeyCode::Char('+' | ' ')) => self.change(1),
            _ => return false,
        }
        true
    }

    fn change(&mut self, step: isize) {
        let options = &mut self.options;
        let count = |count: usize, least, most| count.saturating_add_signed(step).clamp(least, most);
        let flip = |switch: &mut Option<bool>| *switch = switch.map(|on| !on);
        match (FIELDS[self.row].0, &mut options.size) {
            (Field::Columns, Some(size)) => size.width = count(size.width, MIN_SIDE, MAX_SIDE),
            (Field::Rows, Some(size)) => size.height = count(size.height, MIN_SIDE, MAX_SIDE),
            (Field::Columns | Field::Rows, None) => {}
            (Field::Stones, _) => options.stones = options.stones.map(|stones| count(stones, 1, MAX_SIDE * MAX_SIDE)),
            (Field::Line, _) => options.line = options.line.map(|line| count(line, 1, MAX_SIDE)),
            (Field::Movement, _) => options.movement = options.movement.map(|now| cycle(Movement::ALL, now, step)),
            (Field::Centre, _) => options.centre = options.centre.map(|now| cycle(Centre::ALL, now, step)),
            (Field::Misere, _) => flip(&mut options.misere),
            (Field::Diagonals, _) => flip(&mut options.diagonals),
            (Field::Squares, _) => flip(&mut options.squares),
            (Field::Endless, _) => flip(&mut options.endless),
        }
    }

    fn value(&self, field: Field, text: Text) -> Option<String> {
        let options = self.options;
        let switch = |on: bool| t!(text, if on { "tui-yes" } else { "tui-no" });
        Some(match field {
            Field::Columns => options.size?.width.to_string(),
            Field::Rows => options.size?.height.to_string(),
            Field::Stones => options.stones?.to_string(),
            Field::Line => options.line?.to_string(),
            Field::Movement => t!(text, &format!("short-{}", options.movement?)),
            Field::Centre => t!(text, &format!("short-{}", options.centre?)),
            Field::Misere => switch(options.misere?),
            Field::Diagonals => switch(options.diagonals?),
            Field::Squares => switch(options.squares?),
            Field::Endless => switch(options.endless?),
        })
    }

    pub(super) fn draw(&self, page: &mut Page, mut area: Rect) {
        for index in window(FIELDS.len(), self.row, area.height) {
            let (field, label) = FIELDS[index];
            let value = self.value(field, page.text).unwrap_or_default();
            let label = Span::styled(format!(" {}", t!(page.text, label)), page.theme.faint());
            if index == self.row {
                let row = super::stepper(page, &mut area, label, &value);
                page.buffer.set_style(row, page.theme.chosen());
            } else {
                let row = page.row(&mut area, label, format!("{value}   "));
                page.clickable(row, Input::Row(index));
            }
        }
    }
}
