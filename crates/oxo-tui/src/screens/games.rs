//! The saved games: resume one, review it or delete it.

use crossterm::event::KeyCode;
use oxo_records::{GameId, GameSummary, StoreError, UnreadableGame};
use oxo_referee::Referee;
use oxo_rules::{Game, Outcome, Player};
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::{centred, cut_left, cut_top, window};
use crate::page::Page;
use crate::parts::{picture, players};
use crate::screen::{Next, Screen};
use crate::screens::review::Review;

/// Games are read this many at a time, as the list is scrolled.
const BATCH: usize = 100;
const PAGE: usize = 10;
const DETAIL_WIDTH: u16 = 28;

#[derive(Default)]
pub(crate) struct Games {
    games: Vec<(GameSummary, Game)>,
    unreadable: Vec<UnreadableGame>,
    /// Where the list goes on, once a batch has been read and if it does.
    older: Option<Option<GameId>>,
    chosen: usize,
    confirming: bool,
    failure: Option<String>,
}

impl Games {
    fn choose(&mut self, index: usize, context: &Context) -> Result<(), String> {
        while index + BATCH / 2 >= self.games.len() && self.older != Some(None) {
            let page = context.stored(|store| store.page(self.older.flatten(), BATCH))?;
            self.games.extend(page.games);
            self.unreadable.extend(page.unreadable);
            self.older = Some(page.next);
        }
        self.chosen = index.min(self.games.len().saturating_sub(1));
        Ok(())
    }

    fn current(&self) -> Option<&GameSummary> {
        self.games.get(self.chosen).map(|(summary, _)| summary)
    }

    fn act(&mut self, input: Input, context: &Context) -> Result<Next, String> {
        let Some(game) = self.current() else { return Ok(Next::Unused) };
        let (id, unfinished) = (game.id, game.outcome.is_none());
        let load = || context.stored(|store| Referee::resume(store.clone(), id));
        let key = match input {
            Input::Row(index) if index != self.chosen => {
                return self.choose(index, context).map(|()| Next::Stay);
            }
            Input::Row(_) => KeyCode::Enter,
            Input::Key(key) | Input::Wheel(key) => key,
            _ => return Ok(Next::Unused),
        };
        let index = match key {
            KeyCode::Enter if unfinished => return Ok(Next::play(load()?)),
            KeyCode::Enter | KeyCode::Char('w') => return Ok(Next::open(Review::new(&load()?))),
            KeyCode::Delete | KeyCode::Char('d') => {
                self.confirming = true;
                self.chosen
            }
            KeyCode::Up => self.chosen.saturating_sub(1),
            KeyCode::Down => self.chosen + 1,
            KeyCode::PageUp => self.chosen.saturating_sub(PAGE),
            KeyCode::PageDown => self.chosen + PAGE,
            KeyCode::Home => 0,
            _ => return Ok(Next::Unused),
        };
        self.choose(index, context).map(|()| Next::Stay)
    }

    fn delete(&mut self, context: &Context) -> Result<Next, String> {
        context.stored(|store| match store.delete(self.games[self.chosen].0.id) {
            Err(StoreError::NoSuchGame { .. }) => Ok(()),
            deleted => deleted,
        })?;
        self.games.remove(self.chosen);
        self.choose(self.chosen, context).map(|()| Next::Stay)
    }

    fn draw_list(&self, page: &mut Page, mut area: Rect) {
        let (text, theme) = (page.text, page.theme);
        let digits = self.games.first().map_or(0, |(newest, _)| newest.id.to_string().len());
        for index in window(self.games.len(), self.chosen, area.height) {
            let (game, _) = &self.games[index];
            let date = game.date.unwrap_or_else(|| page.zone.to_datetime(game.started).date());
            let number = format!("{} {:>digits$}  {date}  ", if index == self.chosen { '▸' } else { ' ' }, game.id);
            let (result, style) = match game.outcome.map(Outcome::winner) {
                Some(Some(winner)) => (t!(text, "games-ended-line", winner = winner.to_string()), theme.stone(winner)),
                Some(None) => (t!(text, "value-draw"), Style::new()),
                None => (t!(text, "games-unfinished"), theme.faint()),
            };
            let title = Span::styled(number, theme.faint()) + Span::raw(text.distinct_title(game.rules));
            let row = page.row(&mut area, title, Span::styled(format!(" {result} "), style));
            if index == self.chosen {
                page.buffer.set_style(row, theme.chosen());
            }
            page.clickable(row, Input::Row(index));
        }
    }

    fn draw_detail(&self, page: &mut Page, mut area: Rect) {
        let Some((summary, game)) = self.games.get(self.chosen) else {
            return;
        };
        let text = page.text;
        for player in Player::BOTH {
            page.top(&mut area, 1, players::letter(page, player) + Span::raw(text.describe(&summary.players[player])));
        }
        let plies = t!(text, "plies", count = game.moves().len());
        let length = format!("{plies}, {}", oxo_text::clock(summary.seconds.into()));
        page.top(&mut area, 2, Line::styled(length, page.theme.faint()));
        let rows = area.height.saturating_sub(3).min(13);
        picture::draw(page, cut_top(&mut area, rows), game);
        if let Some(outcome) = game.outcome() {
            page.paragraph(&mut area, text.describe(&outcome));
        }
    }
}

impl Screen for Games {
    fn draw(&self, page: &mut Page, area: Rect) {
        let mut area = centred(area, area.width.saturating_sub(2).min(96), 40);
        page.heading(&mut area, &t!(page.text, "tui-games-title"));
        let message = match (&self.failure, self.current()) {
            (Some(failure), _) => Line::styled(failure.as_str(), page.theme.bad()),
            (None, Some(game)) if self.confirming => {
                Line::styled(t!(page.text, "tui-games-delete", id = game.id.to_string()), page.theme.bad())
            }
            _ if !self.unreadable.is_empty() => Line::styled(page.text.describe(&self.unreadable[0]), page.theme.bad()),
            (None, Some(_)) => Line::default(),
            (None, None) => t!(page.text, "games-none").into(),
        };
        page.paragraph(&mut area, message);
        let width = if area.width >= 72 { area.width - DETAIL_WIDTH - 2 } else { area.width };
        self.draw_list(page, cut_left(&mut area, width));
        cut_left(&mut area, 2);
        self.draw_detail(page, area);
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let result = match std::mem::take(&mut self.confirming) {
            true if input == Input::Key(KeyCode::Char('y')) => self.delete(context),
            true => Ok(Next::Stay),
            false => self.act(input, context),
        };
        self.failure = result.as_ref().err().cloned();
        result.unwrap_or(Next::Stay)
    }

    fn keys(&self) -> Vec<Key> {
        let delete = Key::letter('d', "tui-key-delete");
        match self.current() {
            None => vec![Key::BACK],
            Some(_) if self.confirming => {
                vec![Key::letter('y', "tui-key-delete"), Key::letter('n', "tui-key-cancel")]
            }
            Some(game) if game.outcome.is_some() => {
                vec![Key::new(KeyCode::Enter, "tui-key-review"), delete, Key::BACK]
            }
            Some(_) => {
                vec![
                    Key::new(KeyCode::Enter, "tui-key-continue"),
                    Key::letter('w', "tui-key-review"),
                    delete,
                    Key::BACK,
                ]
            }
        }
    }

    fn shown(&mut self, context: &Context) {
        self.failure = self.choose(self.chosen, context).err();
    }
}
