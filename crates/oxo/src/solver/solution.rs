//! What a table says about a position.

use oxo_engine::{Analysis, Census, Engine, Job, Level, Value, Verdict, Verification};
use oxo_rules::{Game, Move, Phase, Player, Rules};
use oxo_text::{Text, labelled_board, signed, spaced, t};

use super::census;
use crate::failure::Failure;
use crate::output::say;

/// A drawn line is shown this far into the moving phase.
const DRAWN_MOVES_SHOWN: usize = 6;

#[derive(serde::Serialize)]
pub(super) struct Solution {
    #[serde(flatten)]
    pub(super) verdict: Option<Verdict>,
    #[serde(flatten)]
    pub(super) census: Option<Census>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) verified: Option<Verification>,
}

impl Solution {
    pub(super) fn tell(&self, text: Text, engine: &Engine, game: &Game) -> Result<(), Failure> {
        let (rules, mover, start) = (game.rules(), game.position().turn(), engine.analyze(game, &Job::new())?);
        say!("{}", text.rules_title(rules))?;
        start.verdict.map_or(Ok(()), |verdict| say!("{}", conclusion(text, mover, verdict)))?;
        if game.outcome().is_none() {
            say!("\n{}\n\n{}", t!(text, "solve-openings", player = mover.to_string()), openings(rules, &start))?;
            say!("{}\n{}", t!(text, "solve-line"), perfect_line(text, engine, game.clone(), start.verdict)?)?;
        }
        if let Some(census) = &self.census {
            census::tell(text, census)?;
        }
        if let Some(checked) = self.verified {
            say!("\n{}", t!(text, "solve-verified", successors = checked.successors, searched = checked.searched))?;
        }
        Ok(())
    }
}

/// `verdict` is the mover's.
pub(super) fn conclusion(text: Text, mover: Player, Verdict { value, plies }: Verdict) -> String {
    let player = match value {
        Value::Draw => return t!(text, "solve-value-draw"),
        Value::Win => mover.to_string(),
        Value::Loss => (!mover).to_string(),
    };
    // The winner's own moves: one who is not to move has a ply fewer to go.
    match text
        .distance(Verdict { value, plies: plies.map(|plies| plies.saturating_sub((value == Value::Loss).into())) })
    {
        Some(moves) => t!(text, "solve-value-win-in", player = player, moves = moves),
        None => t!(text, "solve-value-win", player = player),
    }
}

fn openings(rules: Rules, start: &Analysis) -> String {
    let mark = |mv: Move| {
        let unplayable = || start.position.stone_at(mv.to()).map_or(".".to_owned(), |player| player.to_string());
        start.verdict_of(mv).map_or_else(unplayable, |verdict| signed(Some(verdict)))
    };
    if start.position.phase() == Phase::Moving {
        return start.moves.iter().map(|rated| format!("  {:<8}{:>4}\n", rated.mv, mark(rated.mv))).collect();
    } else if rules.is_drawn() {
        return labelled_board(rules, |cell| mark(Move::Place(cell))) + "\n";
    }
    let cells: Vec<_> = rules.cells().iter().collect();
    let letters: String = cells[..rules.width()].iter().map(|cell| format!("{:>5}", cell.letter())).collect();
    (1..).zip(cells.chunks(rules.width())).fold(format!("  {letters}\n"), |board, (number, row)| {
        let marks = row.iter().map(|&cell| mark(Move::Place(cell)));
        format!("{board}{number:>2}{}\n", marks.map(|mark| format!("{mark:>5}")).collect::<String>())
    })
}

fn perfect_line(text: Text, engine: &Engine, mut game: Game, verdict: Option<Verdict>) -> Result<String, Failure> {
    let (given, placements) = (game.moves().len(), game.rules().placements() - game.position().placed());
    let longest = if verdict == Some(Verdict::DRAW) { placements + DRAWN_MOVES_SHOWN } else { usize::MAX };
    while game.moves().len() - given < longest
        && let Some(choice) = engine.choose(&game, Level::Perfect, 0, &Job::new())?
        && game.play(choice.mv).is_ok()
    {}
    let ending = match game.outcome() {
        Some(outcome) => text.describe(&outcome),
        None => t!(text, "solve-line-goes-on"),
    };
    Ok(format!("{}\n{ending}", spaced(&game.moves()[given..])))
}
