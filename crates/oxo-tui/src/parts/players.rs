//! The two players: whose turn it is, their stones in hand and the score.

use oxo_records::Participant;
use oxo_referee::{Score, Seat};
use oxo_rules::{ByPlayer, Game, Player};
use oxo_text::{Text, t};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::page::Page;

/// More stones than this are counted, not drawn.
const MOST_DRAWN: usize = 12;

/// The name, or else what kind of player it is.
pub(crate) fn name(seat: &Seat, text: Text) -> String {
    text.describe(&Participant::from(seat))
}

pub(crate) fn letter(page: &Page, player: Player) -> Span<'static> {
    Span::styled(format!("{player} "), page.theme.letter(player))
}

pub(crate) fn draw(page: &mut Page, area: &mut Rect, game: &Game, seats: &ByPlayer<Seat>, score: Score, roomy: bool) {
    let (position, theme) = (game.position(), page.theme);
    for player in Player::BOTH {
        let to_move = game.outcome().is_none() && position.turn() == player;
        let who = Line::from(vec![
            Span::styled(if to_move { "▸ " } else { "  " }, theme.accent()),
            letter(page, player),
            Span::styled(name(&seats[player], page.text), if to_move { Style::new().bold() } else { Style::new() }),
        ]);
        let wins = Span::styled(format!(" {}", score.wins[player]), Style::new().bold());
        let hand = match position.in_hand(player) {
            0 => String::new(),
            count if roomy && count <= MOST_DRAWN => "●".repeat(count),
            count => format!(" ●{count} "),
        };
        let hand = Span::styled(hand, theme.stone(player));
        if roomy {
            page.row(area, who, wins);
            let id = if position.in_hand(player) == 0 { "tui-all-placed" } else { "tui-in-hand" };
            page.top(area, 1, Span::styled(format!("    {} ", t!(page.text, id)), theme.faint()) + hand);
        } else {
            page.row(area, who, hand + wins);
        }
    }
    if roomy {
        let label = Span::styled(format!("  = {}", t!(page.text, "tui-draws")), theme.faint());
        page.row(area, label, score.draws.to_string());
    }
}
