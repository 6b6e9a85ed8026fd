//! Reading a strategy: its habits, and then its cards one by one.

use std::sync::Arc;

use crossterm::event::KeyCode;
use oxo_engine::{Strategy, StrategyError};
use oxo_referee::{Background, Drill};
use oxo_rules::{Player, Rules};
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::board::Marks;
use crate::context::Context;
use crate::input::{Input, Key};
use crate::layout::{centred, cut_top};
use crate::page::Page;
use crate::parts::scroll::Scroll;
use crate::parts::{moves, stage};
use crate::screen::{Next, Screen};
use crate::screens::drill::Drilling;
use crate::screens::solve::SolvePrompt;

pub(crate) struct Learn {
    rules: Rules,
    player: Player,
    finding: Option<Background<Result<Arc<Strategy>, StrategyError>>>,
    drill: Option<Result<Drill, StrategyError>>,
    /// The card on show, from 1. The habits come before the first.
    card: usize,
    scroll: Scroll,
    solving: SolvePrompt,
}

impl Learn {
    pub(crate) fn new(rules: Rules, player: Player) -> Learn {
        let (scroll, solving) = (Scroll::default(), SolvePrompt::default());
        Learn { rules, player, finding: None, drill: None, card: 0, scroll, solving }
    }

    fn drill(&self) -> Option<&Drill> {
        self.drill.as_ref()?.as_ref().ok()
    }

    fn find(&mut self, context: &Context) {
        let (rules, player) = (self.rules, self.player);
        self.finding = Some(context.spawn(move |engine, job| engine.strategy(rules, player, job)));
        (self.drill, self.card) = (None, 0);
        self.solving.check(rules, context);
    }

    fn draw_wait(&self, page: &mut Page, area: Rect) {
        let (text, mut area) = (page.text, centred(area, 56, 8));
        page.heading(&mut area, &text.rules_title(self.rules));
        let lines = match &self.drill {
            Some(Err(error)) => {
                let offer = if self.solving.is_suggested() { t!(text, "tui-offer") } else { String::new() };
                vec![Line::styled(text.describe(error), page.theme.bad()), offer.into()]
            }
            _ => {
                vec![page.waiting(&t!(text, "tui-learn-finding"), self.finding.as_ref().and_then(Background::progress))]
            }
        };
        cut_top(&mut area, 1);
        page.paragraph(&mut area, lines);
    }

    fn draw_habits(&self, page: &mut Page, area: Rect, drill: &Drill) {
        let (text, theme, strategy) = (page.text, page.theme, drill.strategy());
        let [first, second] = text.habits(self.rules).map(|habit| Line::styled(habit, Style::new().bold()));
        let progress = match text.mastery(drill) {
            Some(words) => Line::styled(words, theme.good()),
            None => Line::styled(text.drill_progress(drill), theme.faint()),
        };
        let title = Line::styled(text.strategy_title(strategy), theme.accent());
        let rules = Line::styled(text.rules_sentences(self.rules).join(" "), theme.faint());
        let paragraphs = [title, rules, text.describe(strategy).into(), first, second, progress];
        self.scroll.draw(page, area, paragraphs.into_iter().flat_map(|line| [Line::default(), line]).skip(1).collect());
    }
}

fn draw_card(page: &mut Page, area: Rect, drill: &Drill, index: usize) {
    let (text, strategy) = (page.text, drill.strategy());
    let card = &strategy.cards()[index];
    let mut panel = stage::draw(page, area, &card.position, &Marks { hint: Some(card.mv), ..Marks::default() });
    if panel.height >= stage::ROOMY {
        page.heading(&mut panel, &text.strategy_title(strategy));
        cut_top(&mut panel, 1);
    }
    let tick = if drill.known()[index] { " ✓" } else { "" };
    let title = Line::styled(text.card_title(strategy, index) + tick, page.theme.letter(strategy.player));
    page.paragraph(&mut panel, vec![title, text.describe(card).into()]);
}

impl Screen for Learn {
    fn draw(&self, page: &mut Page, area: Rect) {
        match (self.drill(), self.card.checked_sub(1)) {
            (None, _) => self.draw_wait(page, area),
            (Some(drill), None) => self.draw_habits(page, area, drill),
            (Some(drill), Some(index)) => draw_card(page, area, drill, index),
        }
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        let cards = self.drill().map_or(0, |drill| drill.known().len());
        match (input, &mut self.drill) {
            (Input::Key(KeyCode::Char('o')), _) => {
                self.player = !self.player;
                self.find(context);
            }
            (Input::Key(KeyCode::Char('s')), _) => return self.solving.open(),
            (Input::Key(KeyCode::Enter), Some(Ok(drill))) => return Next::open(Drilling::new(drill.clone())),
            (Input::Key(KeyCode::Char('z')), Some(Ok(drill))) => drill.start_again(),
            (Input::Key(KeyCode::Up | KeyCode::Down) | Input::Wheel(_), _) if self.card == 0 => {
                return self.scroll.input(input);
            }
            _ if let Some(card) = moves::step(input, self.card, cards) => self.card = card,
            _ => return Next::Unused,
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Key> {
        let Some(drill) = self.drill() else { return self.solving.key().into_iter().chain([Key::BACK]).collect() };
        vec![
            Key::new(KeyCode::Right, "tui-key-cards"),
            Key::new(KeyCode::Enter, "tui-key-drill"),
            Key::letter('o', "tui-key-side"),
            Key::BACK,
            Key { works: drill.known().contains(&true), ..Key::letter('z', "tui-key-forget") },
        ]
    }

    fn poll(&mut self, context: &Context) {
        self.solving.poll();
        if let Some(found) = Background::finish(&mut self.finding) {
            self.drill = Some(found.map(|found| Drill::new(found, context.engine.host(), context.store.clone().ok())));
        }
    }

    fn shown(&mut self, context: &Context) {
        match &mut self.drill {
            // This reads what the drill has saved meanwhile.
            Some(Ok(drill)) => drill.next_game(),
            _ => self.find(context),
        }
    }

    fn is_busy(&self) -> bool {
        self.finding.is_some() || self.solving.is_busy()
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.rules)
    }
}
