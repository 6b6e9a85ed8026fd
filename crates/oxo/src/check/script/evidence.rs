//! What the lines that a script has logged show, as judged by the referee of `oxo check`.

use oxo_records::log::{Checker, Dialect, Fault, Line, Log, LoggedGame, Side, Starter, cell_number};
use oxo_rules::{Move, Player};

use super::play::CENTRE;
use super::run::Settings;

/// A finished game whose line can be read.
pub(super) struct Game {
    pub(super) settings: Settings,
    pub(super) line: String,
    pub(super) logged: LoggedGame<'static>,
    /// The cells that were typed, as the script numbers them.
    pub(super) typed: Vec<usize>,
}

/// A game, judged in the dialect of them all.
pub(super) struct Judged<'a> {
    pub(super) game: &'a Game,
    pub(super) faults: Vec<Fault>,
    /// Its moves with cells 1 to 9, and 0 as the origin of a placement. Empty if they are not all legal.
    moves: Vec<(Side, usize, usize)>,
    /// The line that ended it, in order, if that is known.
    pub(super) winning_line: Option<Vec<usize>>,
}

pub(super) struct Evidence<'a> {
    pub(super) dialect: Dialect,
    pub(super) games: Vec<Judged<'a>>,
}

/// What a side did on its turns to move while it had a stone on the centre.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CentreTurns {
    pub(super) moved: usize,
    pub(super) stayed: usize,
}

impl Game {
    /// Each `player.from.to`, as the script wrote it.
    fn written_moves(&self) -> Vec<[usize; 3]> {
        let numbers = |text: &str| Vec::from_iter(text.split('.').flat_map(|number| number.trim().parse())).try_into();
        self.logged.sequence().split(':').flat_map(numbers).collect()
    }

    /// Its line with MOVIMIENTOS put right, so that a wrong count does not hide the dialect or the moves.
    fn recounted(&self) -> String {
        let (mut fields, count) = (Vec::from_iter(self.line.split('|')), self.written_moves().len().to_string());
        fields[6] = &count;
        fields.join("|")
    }

    /// Whether the first stone is on the first cell that was typed, as it always is when the human starts.
    pub(super) fn opens_with_typed_cell(&self) -> bool {
        matches!(self.written_moves().first(), Some(&[_, 0, cell]) if self.typed.first() == Some(&cell))
    }
}

impl<'a> Evidence<'a> {
    pub(super) fn new(games: &'a [Game]) -> Evidence<'a> {
        let log = String::from_iter(games.iter().map(|game| game.recounted() + "\n"));
        let dialect = Log::ranked(log.as_bytes()).map_or(Dialect::Plain, |(ranking, _)| ranking.best());
        // A game may run on from the last one of its process, so each process has a checker of its own.
        let mut checkers = std::collections::HashMap::new();
        let mut judge = |game: &'a Game| {
            let faults = checkers.entry(game.logged.pid).or_insert_with(|| Checker::new(dialect)).check(&game.logged);
            Judged::new(game, dialect, faults)
        };
        Evidence { dialect, games: games.iter().map(&mut judge).collect() }
    }

    pub(super) fn with(&self, wanted: impl Fn(Settings) -> bool) -> impl Iterator<Item = &Judged<'a>> {
        self.games.iter().filter(move |judged| wanted(judged.game.settings))
    }

    pub(super) fn has_won_on(&self, line: [usize; 3]) -> bool {
        self.games.iter().any(|judged| judged.winning_line.as_deref() == Some(&line))
    }

    /// Whether a game for which the lot was to decide was started by `starter`.
    pub(super) fn lot_fell_to(&self, starter: Starter) -> bool {
        self.with(|settings| settings.starter == Starter::Lot).any(|judged| judged.game.logged.starter == starter)
    }

    pub(super) fn centre_turns(&self, side: Side, wanted: impl Fn(Settings) -> bool) -> CentreTurns {
        let mut turns = CentreTurns::default();
        for judged in self.with(wanted) {
            // Where the placements are not logged, a human who starts on the centre is still known to hold it.
            let starts_there =
                judged.game.logged.starter == Starter::Human && judged.game.typed.first() == Some(&CENTRE);
            let mut holder = (self.dialect == Dialect::NoPlacements && starts_there).then_some(Side::Human);
            for &(mover, from, to) in &judged.moves {
                if mover == side && from != 0 {
                    turns.moved += usize::from(from == CENTRE);
                    turns.stayed += usize::from(from != CENTRE && holder == Some(side));
                }
                holder = if to == CENTRE { Some(mover) } else { holder.filter(|_| from != CENTRE) };
            }
        }
        turns
    }
}

impl<'a> Judged<'a> {
    fn new(game: &'a Game, dialect: Dialect, faults: Vec<Fault>) -> Judged<'a> {
        let (mut judged, written) =
            (Judged { game, faults, moves: Vec::new(), winning_line: None }, game.written_moves());
        if dialect == Dialect::NoPlacements {
            if judged.faults.iter().all(|fault| fault.move_number().is_none()) {
                let side = |player| if player == Side::Human as usize { Side::Human } else { Side::Computer };
                judged.moves = written.iter().map(|&[player, from, to]| (side(player), from, to)).collect();
                judged.winning_line =
                    (game.typed.len() == 3 && game.logged.winner == Side::Human).then(|| game.typed.clone());
            }
        } else {
            if let Some(replay) = parse(&game.recounted()).ok().and_then(|logged| dialect.replay(&logged)) {
                let starter = replay.starter.unwrap_or(Side::Human);
                let moves = replay.game.moves().iter().zip([starter, !starter].into_iter().cycle());
                judged.moves = Vec::from_iter(moves.map(|(&mv, side)| match mv {
                    Move::Place(cell) => (side, 0, cell_number(cell)),
                    Move::Shift { from, to } => (side, cell_number(from), cell_number(to)),
                }));
                let winner = if judged.moves.len() % 2 == 1 { Player::X } else { Player::O };
                judged.winning_line =
                    Some(replay.game.position().stones(winner).into_iter().map(cell_number).collect());
            }
        }
        judged.winning_line.iter_mut().for_each(|line| line.sort_unstable());
        judged
    }

    pub(super) fn has_human_move(&self) -> bool {
        self.moves.iter().any(|&(side, from, _)| side == Side::Human && from != 0)
    }
}

/// The game in `line`, or else the referee's reason why it is none.
pub(super) fn parse(line: &str) -> Result<LoggedGame<'static>, oxo_records::log::SkipReason> {
    match Line::parse(1, line.as_bytes()) {
        Line::Game(logged) => Ok(logged.kept()),
        Line::Skipped(skipped) => Err(skipped.reason),
    }
}
