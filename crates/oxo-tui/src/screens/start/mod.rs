//! The start screen: the game, the opponent, the names and who starts.

mod choices;
mod custom;
mod view;

use crossterm::event::KeyCode;
use oxo_engine::Level;
use oxo_records::{GameId, MAX_NAME_CHARS, Store};
use oxo_referee::{PuzzleSchedule, Referee, Who};
use oxo_rules::{Player, Preset, PresetGroup, Rules};
use ratatui::layout::Rect;

use self::choices::{Choices, Starter, cycle};
use self::custom::Form;
use crate::context::Context;
use crate::input::{Input, Key};
use crate::page::Page;
use crate::screen::{Next, Screen};
use crate::screens::games::Games;
use crate::screens::learn::Learn;
use crate::screens::puzzles::Puzzles;
use crate::screens::statistics::Statistics;

enum Mode {
    Choosing,
    /// Typing one of the two names.
    Naming(usize),
    Customising(Form),
}

pub(crate) struct Start {
    choices: Choices,
    mode: Mode,
    unfinished: Option<GameId>,
    failure: Option<String>,
}

/// The games of the list: the short list of presets, the custom rules, then the other groups.
fn games() -> Vec<Option<Preset>> {
    let mut games: Vec<_> = PresetGroup::ALL.iter().flat_map(|group| group.presets()).map(Some).collect();
    games.insert(PresetGroup::First.presets().count(), None);
    games
}

impl Start {
    pub(crate) fn new(context: &Context) -> Start {
        Start { choices: Choices::recall(context), mode: Mode::Choosing, unfinished: None, failure: None }
    }

    fn play(&self, context: &Context) -> Next {
        self.choices.remember(context);
        Next::play(self.choices.referee().saving_to(context.store.clone().ok()))
    }

    fn choose(&mut self, input: Input, context: &Context) -> Next {
        let choices = &mut self.choices;
        let opponents: Vec<_> = Level::ALL.iter().map(|&level| Who::Computer(level)).chain([Who::Human]).collect();
        let key = match input {
            Input::Row(row) if games()[row] == choices.preset => KeyCode::Enter,
            Input::Row(row) => {
                choices.preset = games()[row];
                return Next::Stay;
            }
            Input::Key(key) | Input::Wheel(key) => key,
            _ => return Next::Unused,
        };
        match key {
            KeyCode::Enter => return self.play(context),
            KeyCode::Up => choices.preset = cycle(&games(), choices.preset, -1),
            KeyCode::Down => choices.preset = cycle(&games(), choices.preset, 1),
            KeyCode::Left => choices.opponent = cycle(&opponents, choices.opponent, -1),
            KeyCode::Right => choices.opponent = cycle(&opponents, choices.opponent, 1),
            KeyCode::Char('f') => choices.starter = cycle(&Starter::ALL, choices.starter, 1),
            KeyCode::Char('n') => self.mode = Mode::Naming(0),
            KeyCode::Char('e') => self.mode = Mode::Customising(Form::new(choices.rules())),
            KeyCode::Char('l') => return Next::open(Learn::new(choices.rules(), Player::X)),
            KeyCode::Char('p') => return Next::open(Puzzles::new(PuzzleSchedule::new(choices.rules()), context)),
            KeyCode::Char('g') => return Next::open(Games::default()),
            KeyCode::Char('s') => return Next::open(Statistics::new(context)),
            KeyCode::Char('c') if let Some(id) = self.unfinished => {
                match context.stored(|store| Referee::resume(store.clone(), id)) {
                    Ok(referee) => return Next::play(referee),
                    Err(failure) => self.failure = Some(failure),
                }
            }
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn type_name(&mut self, which: usize, input: Input, context: &Context) {
        let has_next = which == 0 && self.choices.opponent == Who::Human;
        let name = &mut self.choices.names[which];
        match input {
            Input::Key(KeyCode::Char(letter)) if name.chars().count() < MAX_NAME_CHARS => name.push(letter),
            Input::Key(KeyCode::Backspace) => drop(name.pop()),
            Input::Key(KeyCode::Enter | KeyCode::Tab) if has_next => self.mode = Mode::Naming(1),
            Input::Key(KeyCode::Enter | KeyCode::Tab | KeyCode::Esc) | Input::Row(_) => {
                self.mode = Mode::Choosing;
                self.choices.remember(context);
            }
            _ => {}
        }
    }
}

impl Screen for Start {
    fn draw(&self, page: &mut Page, area: Rect) {
        view::draw(self, page, area);
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        self.failure = None;
        match &mut self.mode {
            Mode::Choosing => return self.choose(input, context),
            &mut Mode::Naming(which) => self.type_name(which, input, context),
            Mode::Customising(form) => match (input, form.rules()) {
                (Input::Key(KeyCode::Enter), Ok(rules)) => {
                    (self.choices.preset, self.choices.custom, self.mode) = (None, rules, Mode::Choosing);
                    self.choices.remember(context);
                }
                (Input::Key(KeyCode::Esc), _) => self.mode = Mode::Choosing,
                _ if form.input(input) => {}
                _ => return Next::Unused,
            },
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Key> {
        let done = Key::new(KeyCode::Enter, "tui-key-done");
        match self.mode {
            Mode::Naming(_) => vec![done],
            Mode::Customising(_) => {
                let change = Key::new(KeyCode::Right, "tui-key-change");
                vec![done, Key::new(KeyCode::Down, "tui-key-option"), change, Key::new(KeyCode::Esc, "tui-key-cancel")]
            }
            Mode::Choosing => {
                let mut keys = vec![
                    Key::new(KeyCode::Enter, "tui-key-play"),
                    Key::new(KeyCode::Down, "tui-key-game"),
                    Key::new(KeyCode::Right, "tui-key-opponent"),
                    Key::letter('e', "tui-key-edit"),
                    Key::letter('f', "tui-key-first"),
                    Key::letter('n', "tui-key-names"),
                ];
                keys.extend(self.places());
                keys
            }
        }
    }

    fn shown(&mut self, context: &Context) {
        self.unfinished = context.stored(Store::latest_unfinished).unwrap_or(None);
    }

    fn takes_text(&self) -> bool {
        matches!(self.mode, Mode::Naming(_))
    }

    fn rules(&self) -> Option<Rules> {
        match &self.mode {
            Mode::Customising(form) => form.rules().ok(),
            _ => Some(self.choices.rules()),
        }
    }
}
