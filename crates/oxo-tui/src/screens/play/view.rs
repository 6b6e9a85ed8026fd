//! How a game in progress looks.

use oxo_referee::{Activity, Question};
use oxo_rules::Phase;
use oxo_text::t;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Play;
use crate::board::Marks;
use crate::layout::cut_top;
use crate::page::Page;
use crate::parts::{moves, players, stage, values};

/// Rows kept for messages, so that the move list does not jump about.
const MESSAGE_ROWS: u16 = 5;

impl Play {
    pub(super) fn show(&self, page: &mut Page, area: Rect) {
        let game = self.live.game();
        let mut panel = stage::draw(page, area, &game.position(), &self.marks(page));
        let roomy = panel.height >= stage::ROOMY;
        if roomy {
            page.heading(&mut panel, &page.text.rules_title(game.rules()));
        }
        players::draw(page, &mut panel, game, self.live.seats(), self.live.score(), roomy);
        cut_top(&mut panel, roomy.into());
        let messages = match self.urgent(page) {
            Some(urgent) if panel.height < MESSAGE_ROWS => vec![urgent],
            urgent => [self.status(page)].into_iter().chain(urgent.or_else(|| self.remark(page))).collect(),
        };
        let used = page.paragraph(&mut panel, messages).height;
        if roomy {
            cut_top(&mut panel, MESSAGE_ROWS.saturating_sub(used));
            page.heading(&mut panel, &t!(page.text, "tui-moves"));
        }
        moves::draw(page, panel, game, game.moves().len(), None);
    }

    fn marks(&self, page: &Page) -> Marks {
        let (cursor, selected) = (self.pointer.cursor(), self.live.selected());
        let labels =
            self.live.analysis().map(|analysis| values::labels(analysis, selected.or(Some(cursor)), page.theme));
        Marks {
            cursor: Some(cursor).filter(|_| !self.is_over() && self.live.human_side().is_some()),
            selected,
            hint: self.live.hint().map(|hint| hint.mv),
            labels: labels.unwrap_or_default(),
            ..stage::marks(self.live.game())
        }
    }

    /// What the game waits for, or how it ended.
    fn status(&self, page: &Page) -> Line<'static> {
        let (text, position) = (page.text, self.live.position());
        if let Some(outcome) = self.live.game().outcome() {
            let style = outcome.winner().map_or(Style::new().bold(), |winner| page.theme.letter(winner));
            return Line::styled(text.outcome(outcome, &text.players(self.live.seats())), style);
        }
        if let Some((Activity::Thinking, progress)) = self.live.activity() {
            return page.waiting(&t!(text, "tui-thinking"), progress);
        }
        let player = position.turn().to_string();
        let words = match (self.live.selected(), position.phase()) {
            (Some(cell), _) => t!(text, "tui-choose-destination", cell = cell.to_string()),
            _ if let Some(cell) = position.oldest(position.turn()) => {
                t!(text, "ask-oldest", player = player, cell = cell.to_string())
            }
            (None, Phase::Moving) => t!(text, "tui-choose-stone", player = player),
            (None, _) => t!(text, "tui-place", player = player),
        };
        self.pointer.prompt(words, page.theme)
    }

    /// A question, or the answer to what was just asked. In a small window it takes the place of the status.
    fn urgent(&self, page: &Page) -> Option<Line<'static>> {
        let (text, theme, names) = (page.text, page.theme, page.text.players(self.live.seats()));
        let (words, style) = match (self.live.question(), &self.error, self.live.hint()) {
            (Some(Question::Resign(side)), ..) => (t!(text, "tui-ask-resign", player = &names[side]), theme.bad()),
            (Some(Question::Restart), ..) => (t!(text, "tui-ask-restart"), theme.bad()),
            (_, Some(error), _) => (error.clone(), theme.bad()),
            (.., Some(hint)) => (text.describe(hint), theme.accent()),
            (Some(Question::Offer(offer)), ..) => {
                (t!(text, "tui-ask-offer", offer = text.offer(offer, &names)), theme.accent())
            }
            _ => (text.fate(self.live.declined_offer()?, &names), theme.accent()),
        };
        Some(Line::styled(words, style))
    }

    /// What else is most worth saying under the status.
    fn remark(&self, page: &Page) -> Option<Line<'static>> {
        let text = page.text;
        let words = if let Some((Activity::Hinting | Activity::Analysing, progress)) = self.live.activity() {
            return Some(page.waiting(&t!(text, "tui-analysing"), progress));
        } else if let Some(analysis) = self.live.analysis() {
            let (player, verdict) = (analysis.position.turn().to_string(), text.describe(&analysis.verdict));
            t!(text, "tui-value", player = player, verdict = verdict)
        } else if self.solving.is_suggested() {
            t!(text, "tui-offer")
        } else {
            self.live.moved_by_search().then(|| t!(text, "by-search"))?
        };
        Some(Line::styled(words, page.theme.faint()))
    }
}
