//! What a table says about the start of a game.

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
    pub(super) fn tell(&self, text: Text, engine: &Engine, rules: Rules) -> Result<(), Failure> {
        let start = engine.analyze(&Game::new(rules), &Job::new())?;
        say!("{}\n{}\n", text.rules_title(rules), conclusion(text, start.verdict))?;
        say!("{}\n\n{}", t!(text, "solve-openings"), openings(rules, &start))?;
        say!("{}\n{}", t!(text, "solve-line"), perfect_line(text, engine, rules, start.verdict)?)?;
        if let Some(census) = &self.census {
            census::tell(text, census)?;
        }
        if let Some(checked) = self.verified {
            say!("\n{}", t!(text, "solve-verified", successors = checked.successors, searched = checked.searched))?;
        }
        Ok(())
    }
}

pub(super) fn conclusion(text: Text, verdict: Option<Verdict>) -> String {
    let Some(Verdict { value, plies }) = verdict.filter(|&verdict| verdict != Verdict::DRAW) else {
        return t!(text, "solve-value-draw");
    };
    let player = if value == Value::Win { Player::X } else { Player::O }.to_string();
    // The winner's own moves: O has one ply fewer to go.
    match text.distance(Verdict { value, plies: plies.map(|plies| plies - u32::from(value == Value::Loss)) }) {
        Some(moves) => t!(text, "solve-value-win-in", player = player, moves = moves),
        None => t!(text, "solve-value-win", player = player),
    }
}

fn openings(rules: Rules, start: &Analysis) -> String {
    let mark = |mv| start.verdict_of(mv).map_or(".".to_owned(), |verdict| signed(Some(verdict)));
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

fn perfect_line(text: Text, engine: &Engine, rules: Rules, verdict: Option<Verdict>) -> Result<String, Failure> {
    let longest = if verdict == Some(Verdict::DRAW) { rules.placements() + DRAWN_MOVES_SHOWN } else { usize::MAX };
    let mut game = Game::new(rules);
    while game.moves().len() < longest
        && let Some(choice) = engine.choose(&game, Level::Perfect, 0, &Job::new())?
        && game.play(choice.mv).is_ok()
    {}
    let ending = match game.outcome() {
        Some(outcome) => text.describe(&outcome),
        None => t!(text, "solve-line-goes-on"),
    };
    Ok(format!("{}\n{ending}", spaced(game.moves())))
}
