//! Every named idea, checked against a plain solver and the rules.

use std::collections::{HashMap, HashSet};

use oxo_engine::{Engine, Job, Motif, Refutation, Value, Verdict};
use oxo_rules::{Cell, CellSet, Game, Move, Outcome, Player, Position, Preset};

use crate::{plain, rules, small_presets};

/// Whether `player` could complete a line on `cell` if it were their turn, worked out from the geometry.
fn could_complete(position: &Position, player: Player, cell: Cell) -> bool {
    let (rules, stones) = (position.rules(), position.stones(player));
    let moves_in = |from| rules.reach(from).contains(cell) && rules.has_line((stones - from) | cell);
    match position.in_hand(player) {
        0 => position.oldest(player).map_or(stones, CellSet::from).iter().any(moves_in),
        _ => !rules.closed().contains(cell) && rules.has_line(stones | cell),
    }
}

fn after(position: Position, line: &[Move]) -> Position {
    line.iter().fold(position, |position, &mv| position.play(mv).unwrap())
}

/// Checks all that the refutation's sentence says.
pub(crate) fn check(start: Position, refutation: &Refutation, truth: &HashMap<Position, Verdict>) {
    let (line, verdict) = (&refutation.line, refutation.verdict.unwrap());
    for played in 1..=line.len() {
        let position = after(start, &line[..played]);
        let Verdict { value, plies } = truth[&position];
        assert_eq!(
            if position.turn() == refutation.player { value } else { !value },
            verdict.value,
            "{start} {line:?}"
        );
        assert_eq!(plies.map(|plies| plies + played as u32), verdict.plies, "{start} {line:?}");
    }
    let Some(idea) = refutation.idea else { return };
    let (shown, cells) = (after(start, &line[..idea.plies]), idea.cells);
    let winner = if verdict.value == Value::Win { refutation.player } else { !refutation.player };
    let threatened = |cell| shown.empty_cells().contains(cell) && could_complete(&shown, winner, cell);
    let opens = |(mv, next): (Move, Position)| {
        mv.from().is_some_and(|from| cells.contains(from) && could_complete(&next, winner, from))
    };
    let loses_in =
        |plies| shown.turn() != winner && truth[&shown] == Verdict { value: Value::Loss, plies: Some(plies) };
    let completed = shown.outcome() == Some(Outcome::Line { winner, cells });
    let holds = match idea.motif {
        Motif::Line => completed && idea.plies == 1 && refutation.missed,
        Motif::MissedBlock => {
            completed && start.empty_cells().contains(line[1].to()) && could_complete(&start, winner, line[1].to())
        }
        Motif::Unguarded => completed && line[0].from().is_some_and(|from| cells.contains(from)),
        Motif::MadeLine => idea.plies == 1 && shown.outcome() == Some(Outcome::Misere { winner, cells }),
        Motif::DoubleThreat => loses_in(2) && cells.len() > 1 && cells.iter().all(threatened),
        Motif::OutOfReach => {
            loses_in(2) && threatened(cells.single().unwrap()) && shown.legal_moves().all(|mv| !cells.contains(mv.to()))
        }
        Motif::Overload => {
            let threat = (cells & shown.empty_cells()).single().unwrap();
            let blocks: Vec<_> = shown.successors().filter(|(mv, _)| mv.to() == threat).collect();
            loses_in(2) && threatened(threat) && !blocks.is_empty() && blocks.into_iter().all(opens)
        }
        Motif::Zugzwang => loses_in(2) && shown.successors().all(opens),
        Motif::OnlyLines => {
            let lines = shown.successors().all(|(_, next)| shown.rules().has_line(next.stones(!winner)));
            loses_in(1) && lines && cells == shown.legal_moves().map(Move::to).collect::<CellSet>()
        }
        Motif::BlockedIn => shown.outcome() == Some(Outcome::Blocked { winner }),
        Motif::Block => {
            let threat = could_complete(&after(start, &line[..1]), refutation.player, line[1].to());
            threat && cells == line[1].to().into() && verdict == Verdict::DRAW
        }
        other => panic!("{other:?} with no history"),
    };
    if matches!(idea.motif, Motif::Zugzwang | Motif::Overload) {
        let stone = (idea.opened & cells & shown.stones(!winner)).single().unwrap();
        let leaving = shown.successors().filter(|(mv, _)| mv.from() == Some(stone));
        let mut replies = leaving.flat_map(|(_, next)| next.successors());
        assert!(replies.any(|(_, end)| end.outcome().is_some_and(|end| (idea.opened - end.line()).is_empty())));
    }
    assert!(idea.threats.iter().all(threatened));
    assert!(holds, "{start:?}: {refutation:?}");
}

#[test]
fn every_mistake_is_refuted_truly_and_most_by_a_named_idea() {
    let (engine, job, mut motifs) = (Engine::new(), Job::new(), HashSet::new());
    for rules in small_presets().map(Preset::rules).chain([rules("--size 4x3 --stones 4 --movement king")]) {
        let solved = plain::solve(rules);
        let truth: HashMap<_, _> = solved.iter().copied().collect();
        let (mut mistakes, mut named) = (0, 0);
        for &(position, verdict) in solved.iter().step_by(solved.len() / 1200 + 1) {
            for (mv, next) in position.successors() {
                let mut game = Game::from_position(position);
                game.play(mv).unwrap();
                let reviewed = engine.review(&game, &job).unwrap().moves.remove(0);
                assert_eq!(reviewed.mark.is_some(), !truth[&next].value < verdict.value);
                let missed_win = verdict == Verdict { value: Value::Win, plies: Some(1) } && !next.is_over();
                assert_eq!(reviewed.refutation.is_some(), reviewed.mark.is_some() || missed_win);
                let Some(refutation) = reviewed.refutation else { continue };
                assert_eq!(refutation.missed, refutation.line[0] != mv);
                assert!(!refutation.missed || reviewed.better.contains(&refutation.line[0]));
                check(position, &refutation, &truth);
                motifs.extend(refutation.idea.map(|idea| idea.motif));
                mistakes += usize::from(reviewed.mark.is_some());
                named += usize::from(reviewed.mark.is_some() && refutation.idea.is_some());
            }
        }
        let three_by_three = rules.cells() == Preset::Standard.rules().cells();
        assert!(!three_by_three || named * 5 >= mistakes * 4, "{rules}: {named} of {mistakes}");
    }
    assert_eq!(motifs.len(), 10, "{motifs:?}");
}

#[test]
fn all_that_a_hint_says_is_true() {
    let (engine, job) = (Engine::new(), Job::new());
    for preset in small_presets() {
        let solved = plain::solve(preset.rules());
        let truth: HashMap<_, _> = solved.iter().copied().collect();
        for &(position, verdict) in solved.iter().step_by(solved.len() / 400 + 1) {
            let Some(hint) = engine.hint(&Game::from_position(position), &job).unwrap() else { continue };
            let next = position.play(hint.mv).unwrap();
            assert_eq!(
                (hint.standing, hint.verdict, !truth[&next].value),
                (Some(verdict), Some(verdict), verdict.value)
            );
            assert!(hint.threats.iter().all(|cell| could_complete(&next, hint.player, cell)));
            if verdict.value == Value::Draw {
                let losing = next.successors().filter(|(_, after)| truth[after].value == Value::Win).count();
                assert_eq!(hint.traps, (losing > 0).then(|| (losing, next.legal_moves().count())));
            }
            let good = position.successors().filter(|(_, next)| !truth[next].value == verdict.value).count();
            assert_eq!(hint.good.map(|good| good.count), (verdict.value != Value::Loss).then_some(good));
            let keeps = |mv| !truth[&position.play(mv).unwrap()].value == verdict.value;
            assert!(hint.good.is_none_or(|good| good.named().all(keeps) && !good.exceptions().any(keeps)));
            assert!(hint.dangers.iter().all(|cell| could_complete(&position, !hint.player, cell)));
            assert!(hint.pitfall.is_none_or(|(mv, _)| truth[&position.play(mv).unwrap()].value == Value::Win));
        }
    }
}
