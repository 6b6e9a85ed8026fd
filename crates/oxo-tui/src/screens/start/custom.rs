//! The form for custom rules, which takes the place of the list of games.

use crossterm::event::KeyCode;
use oxo_rules::{OptionKind, Options, RuleOption, Rules, RulesError};
use oxo_text::{Text, t};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::choices::cycle;
use crate::input::Input;
use crate::layout::window;
use crate::page::Page;
use crate::parts::stepper;

/// One row of the form: an option, or one side of the size.
#[derive(Clone, Copy)]
struct Field {
    option: &'static RuleOption,
    /// The name of the row's label.
    name: &'static str,
    /// Which part of a value such as `4x3` the row holds.
    part: usize,
}

impl Field {
    fn of(option: &'static RuleOption) -> Vec<Field> {
        let names: &[_] = if let OptionKind::Size { .. } = option.kind { &["columns", "rows"] } else { &[option.name] };
        names.iter().enumerate().map(|(part, &name)| Field { option, name, part }).collect()
    }

    /// The parts of the option's value.
    fn parts(self, options: &Options) -> Vec<String> {
        let value = self.option.get(options).unwrap_or_default();
        match self.option.kind {
            OptionKind::Size { .. } => value.split('x').map(str::to_owned).collect(),
            _ => vec![value],
        }
    }
}

pub(super) struct Form {
    /// Every option is set, though together they may make no game.
    options: Options,
    fields: Vec<Field>,
    row: usize,
}

impl Form {
    pub(super) fn new(rules: Rules) -> Form {
        let options = rules.options();
        let fields = RuleOption::ALL.iter().filter(|option| option.get(&options).is_some()).flat_map(Field::of);
        Form { options, fields: fields.collect(), row: 0 }
    }

    pub(super) fn rules(&self) -> Result<Rules, RulesError> {
        self.options.build()
    }

    /// Says whether the input was for the form.
    pub(super) fn input(&mut self, input: Input) -> bool {
        match input {
            Input::Row(row) => self.row = row,
            Input::Key(KeyCode::Up | KeyCode::BackTab) | Input::Wheel(KeyCode::Up) => {
                self.row = (self.row + self.fields.len() - 1) % self.fields.len();
            }
            Input::Key(KeyCode::Down | KeyCode::Tab) | Input::Wheel(_) => self.row = (self.row + 1) % self.fields.len(),
            Input::Key(KeyCode::Left | KeyCode::Char('-')) => self.change(-1),
            Input::Key(KeyCode::Right | KeyCode::Char('+' | ' ')) => self.change(1),
            _ => return false,
        }
        true
    }

    fn change(&mut self, step: isize) {
        let field = self.fields[self.row];
        let mut parts = field.parts(&self.options);
        let now = parts[field.part].as_str();
        parts[field.part] = match field.option.kind {
            OptionKind::Size { min, max } | OptionKind::Number { min, max } => {
                now.parse().unwrap_or(min).saturating_add_signed(step).clamp(min, max).to_string()
            }
            OptionKind::Choice { values } => cycle(values, now, step).to_owned(),
            _ => (now != "true").to_string(),
        };
        field.option.set(&mut self.options, &parts.join("x")).expect("the table's own values are readable");
    }

    fn value(&self, field: Field, text: Text) -> String {
        let value = field.parts(&self.options).swap_remove(field.part);
        match field.option.kind {
            OptionKind::Choice { .. } => t!(text, &format!("short-{value}")),
            OptionKind::Flag { .. } => t!(text, if value == "true" { "tui-yes" } else { "tui-no" }),
            _ => value,
        }
    }

    pub(super) fn draw(&self, page: &mut Page, mut area: Rect) {
        for index in window(self.fields.len(), self.row, area.height) {
            let field = self.fields[index];
            let value = self.value(field, page.text);
            let label = Span::styled(format!(" {}", page.text.option_label(field.name)), page.theme.faint());
            if index == self.row {
                let row = stepper::draw(page, &mut area, label, &value);
                page.buffer.set_style(row, page.theme.chosen());
            } else {
                let row = page.row(&mut area, label, format!("{value}   "));
                page.clickable(row, Input::Row(index));
            }
        }
    }
}
