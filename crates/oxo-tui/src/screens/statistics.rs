//! The figures of the saved games, and the record by game and by opponent.

use oxo_records::{GameSummary, SavedStatistics, StoreError, Tally};
use oxo_referee::Background;
use oxo_rules::Player;
use oxo_text::{SHADES, bar, clock, t};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::input::{Input, Key};
use crate::page::Page;
use crate::parts::scroll::Scroll;
use crate::screen::{Next, Screen};

/// A chart shows only its most played rows.
const MOST_ROWS: usize = 30;

pub(crate) struct Statistics {
    counting: Option<Background<Result<SavedStatistics, StoreError>>>,
    /// The figures, or the words to show until there are some.
    figures: Result<SavedStatistics, String>,
    scroll: Scroll,
}

impl Statistics {
    pub(crate) fn new(context: &Context) -> Statistics {
        let counting = context.store.clone().ok().map(|store| context.spawn(move |_, _| store.statistics()));
        let figures = Err(context.store.clone().err().unwrap_or_default());
        Statistics { counting, figures, scroll: Scroll::default() }
    }
}

fn summary(page: &Page, figures: &SavedStatistics) -> Vec<Line<'static>> {
    let text = page.text;
    let mean = text.decimal(figures.mean_moves.unwrap_or(0.0), 1);
    let totals = t!(
        text,
        "tui-stats-totals",
        games = figures.games,
        unfinished = figures.unfinished,
        time = clock(figures.total_seconds)
    );
    let means =
        t!(text, "tui-stats-means", plies = mean, time = clock(figures.mean_seconds.unwrap_or(0.0).round() as u128));
    let special = |(id, game): (&str, &Option<GameSummary>)| {
        let game = game.as_ref()?;
        let plies = t!(text, "plies", count = game.moves.len());
        let words =
            t!(text, "tui-stats-game", id = game.id.to_string(), plies = plies, time = clock(game.seconds.into()));
        Some(Span::styled(format!("{:15}", t!(text, id)), page.theme.faint()) + Span::raw(words))
    };
    let specials = [
        ("tui-stats-fastest", &figures.fastest),
        ("tui-stats-slowest", &figures.slowest),
        ("tui-stats-fewest", &figures.fewest_moves),
        ("tui-stats-most", &figures.most_moves),
    ];
    let centre = figures.centre_occupied.map(|centre| Line::from(text.describe(&centre)));
    let damaged = (figures.unreadable > 0).then(|| t!(text, "record-unreadable", count = figures.unreadable).into());
    let lines = [totals.into(), means.into()].into_iter().chain(specials.into_iter().filter_map(special));
    lines.chain(centre).chain(damaged).collect()
}

/// A bar for each row, split in three as `legend` names.
fn chart(
    page: &Page,
    width: u16,
    title: &str,
    legend: [(&str, Style); 3],
    rows: Vec<(String, Tally)>,
) -> Vec<Line<'static>> {
    if rows.is_empty() {
        return Vec::new();
    }
    let mut heading = Line::from(Span::styled(t!(page.text, title), page.theme.accent()));
    for (block, (id, style)) in SHADES.into_iter().zip(legend) {
        heading.push_span(Span::styled(format!("  {block} {}", t!(page.text, id)), style));
    }
    let mut lines = vec![Line::default(), heading];
    let names = usize::from(width) * 2 / 5;
    for (mut name, tally) in rows.into_iter().take(MOST_ROWS) {
        while Span::raw(&name).width() >= names.max(1) {
            name.pop();
        }
        let padding = " ".repeat(names - Span::raw(&name).width());
        let mut line = Line::from(name + &padding);
        let counts = [tally.wins, tally.draws, tally.losses];
        line.extend(bar(tally, width / 4).into_iter().zip(legend).map(|(part, (_, style))| Span::styled(part, style)));
        line.extend(
            counts.into_iter().zip(legend).map(|(count, (_, style))| Span::styled(format!(" {count:>3}"), style)),
        );
        lines.push(line);
    }
    lines
}

impl Screen for Statistics {
    fn draw(&self, page: &mut Page, area: Rect) {
        let (text, theme, width) = (page.text, page.theme, Scroll::width(area));
        let mut lines = vec![Line::styled(t!(text, "tui-stats-title"), theme.accent())];
        match &self.figures {
            _ if self.counting.is_some() => lines.push(page.waiting(&t!(text, "tui-stats-counting"), None)),
            Err(failure) => lines.push(Line::styled(failure.as_str(), theme.bad())),
            Ok(figures) if figures.games == 0 => lines.push(t!(text, "record-none").into()),
            Ok(figures) => {
                lines.extend(summary(page, figures));
                let draws = ("record-drawn", theme.faint());
                let legend = [("record-won", theme.good()), draws, ("record-lost", theme.bad())];
                lines.extend(chart(page, width, "record-by-opponent", legend, text.record_against_levels(figures)));
                let rows = figures.head_to_head.iter().map(|pair| (text.describe(pair), pair.tally));
                lines.extend(chart(page, width, "record-head-to-head", legend, rows.collect()));
                let rows = figures.by_game.iter().filter(|row| row.against_computer.games() > 0);
                let rows = rows.map(|row| (text.distinct_title(row.rules), row.against_computer));
                lines.extend(chart(page, width, "record-against-computer", legend, rows.collect()));
                let legend =
                    [("record-x-won", theme.stone(Player::X)), draws, ("record-o-won", theme.stone(Player::O))];
                let rows = figures.by_game.iter().map(|row| (text.distinct_title(row.rules), row.x));
                lines.extend(chart(page, width, "record-by-game", legend, rows.collect()));
            }
        }
        self.scroll.draw(page, area, lines);
    }

    fn input(&mut self, input: Input, _: &Context) -> Next {
        self.scroll.input(input)
    }

    fn keys(&self) -> Vec<Key> {
        Scroll::KEYS.into()
    }

    fn poll(&mut self, context: &Context) {
        if let Some(result) = Background::finish(&mut self.counting) {
            self.figures = result.map_err(|error| context.text.describe(&error));
        }
    }

    fn is_busy(&self) -> bool {
        self.counting.is_some()
    }
}
