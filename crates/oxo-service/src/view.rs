//! Rules and boards as the page draws them, with all that it would otherwise need a rule to know.

use std::collections::BTreeMap;

use oxo_referee::{Seat, Who};
use oxo_rules::{ByPlayer, Cell, CellSet, Game, Move, Phase, Player, Position, Preset, RuleOption, Rules};
use oxo_text::{Text, t};
use serde::Serialize;

use crate::drawing::Drawing;

#[derive(Serialize)]
pub(crate) struct RulesView {
    flags: String,
    preset: Option<Preset>,
    title: String,
    description: String,
    options: Rules,
    /// What a form shows for each option that applies.
    fields: BTreeMap<&'static str, String>,
    width: usize,
    height: usize,
    tracks: Vec<(Cell, Cell)>,
    drawing: Option<Drawing>,
}

impl RulesView {
    pub(crate) fn new(rules: Rules, text: Text) -> RulesView {
        let options = rules.options();
        RulesView {
            flags: rules.to_string(),
            preset: rules.preset(),
            title: text.rules_title(rules),
            description: text.rules_sentences(rules).join(" "),
            options: rules,
            fields: RuleOption::ALL.iter().filter_map(|option| Some((option.name, option.get(&options)?))).collect(),
            width: rules.width(),
            height: rules.height(),
            tracks: rules.tracks(),
            drawing: Drawing::of(rules),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct PresetView {
    #[serde(flatten)]
    rules: RulesView,
    group: &'static str,
    group_title: String,
    /// Stones for its small picture.
    sample: ByPlayer<CellSet>,
}

impl PresetView {
    pub(crate) fn new(preset: Preset, text: Text) -> PresetView {
        const SAMPLE_STONES: usize = 12;
        let mut position = Position::new(preset.rules());
        while position.placed() < SAMPLE_STONES && position.phase() == Phase::Placing {
            let mut quiet: Vec<_> = position.successors().filter(|(_, next)| !next.is_over()).collect();
            // Any arithmetic will do that scatters the stones, and differently for each preset.
            let scatter = preset.name().len() + 5 * position.placed();
            let Some(index) = scatter.checked_rem(quiet.len()) else { break };
            position = quiet.swap_remove(index).1;
        }
        PresetView {
            rules: RulesView { description: text.describe(&preset), ..RulesView::new(preset.rules(), text) },
            group: preset.group().name(),
            group_title: text.describe(&preset.group()),
            sample: ByPlayer::from_fn(|player| position.stones(player)),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct BoardView {
    position: Position,
    turn: Player,
    phase: &'static str,
    /// Oldest first, if they are `ordered`.
    stones: ByPlayer<Vec<Cell>>,
    /// Whether their order counts, as it does under `--oldest`.
    ordered: bool,
    /// The stones that must be their players' next to move.
    oldest: CellSet,
    /// The points that take no placement, while stones are placed.
    closed: CellSet,
    hand: ByPlayer<usize>,
    legal: Vec<Move>,
    /// Where each legal move, and each of the last two played, comes from and goes to.
    steps: BTreeMap<String, (Option<Cell>, Cell)>,
    /// The moves that a single cell names, by that cell.
    shortcuts: BTreeMap<Cell, Move>,
    last: Option<Move>,
    lines: Vec<CellSet>,
    outcome: Option<OutcomeView>,
}

#[derive(Serialize)]
struct OutcomeView {
    result: &'static str,
    reason: &'static str,
    text: String,
}

impl BoardView {
    pub(crate) fn new(game: &Game, text: Text) -> BoardView {
        let position = game.position();
        let shortcut = |mv: Move| {
            let names = |&cell: &Cell| position.move_for_cell(cell) == Some(mv);
            Some(([mv.to()].into_iter().chain(mv.from()).find(names)?, mv))
        };
        let latest = game.moves().iter().rev().take(2).copied();
        BoardView {
            position,
            turn: position.turn(),
            phase: if position.phase() == Phase::Moving { "moving" } else { "placing" },
            stones: ByPlayer::from_fn(|player| position.order(player).collect()),
            ordered: game.rules().oldest(),
            oldest: Player::BOTH
                .into_iter()
                .filter(|_| game.outcome().is_none())
                .filter_map(|player| position.oldest(player))
                .collect(),
            closed: if position.phase() == Phase::Placing { game.rules().closed() } else { CellSet::EMPTY },
            hand: ByPlayer::from_fn(|player| position.in_hand(player)),
            legal: game.legal_moves().collect(),
            steps: game.legal_moves().chain(latest).map(|mv| (mv.to_string(), (mv.from(), mv.to()))).collect(),
            shortcuts: game.legal_moves().filter_map(shortcut).collect(),
            last: game.moves().last().copied(),
            lines: game.outcome().map_or_else(Vec::new, |outcome| game.rules().lines_among(outcome.line())),
            outcome: game.outcome().map(|outcome| OutcomeView {
                result: outcome.result(),
                reason: outcome.reason(),
                text: text.describe(&outcome),
            }),
        }
    }
}

/// A game, without who plays it.
#[derive(Serialize)]
pub(crate) struct GameView {
    rules: RulesView,
    start: Position,
    first: Player,
    moves: Vec<Move>,
    board: BoardView,
}

impl GameView {
    pub(crate) fn new(game: &Game, text: Text) -> GameView {
        let start = game.positions()[0];
        GameView {
            rules: RulesView::new(game.rules(), text),
            start,
            first: start.turn(),
            moves: game.moves().to_vec(),
            board: BoardView::new(game, text),
        }
    }
}

/// What to call whoever sits in `seat`. A saved game does not hold who opened its series, so it cannot number people
/// as a room does.
pub(crate) fn seat_name(seat: &Seat, player: Player, text: Text) -> String {
    match (seat.name(), seat.who()) {
        ("", Who::Human) => t!(text, "unnamed-seat", player = player.to_string()),
        ("", computer) => text.describe(&computer),
        (name, _) => name.to_owned(),
    }
}
