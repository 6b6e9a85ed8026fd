//! Strategies, against the rules and a plain solver.

use std::collections::HashMap;
use std::sync::Arc;

use oxo_engine::{Engine, Flaw, Habit, Job, Strategy, StrategyError, StrategyKind, Value, check_strategy};
use oxo_rules::Player::{self, O, X};
use oxo_rules::{Move, Position};

use crate::{plain, rules, small_presets};

fn strategy(flags: &str, player: Player) -> Arc<Strategy> {
    Engine::new().strategy(rules(flags), player, &Job::new()).unwrap()
}

fn moves(strategy: &Strategy) -> Vec<(Position, Move)> {
    strategy.cards().iter().map(|card| (card.position, card.mv)).collect()
}

#[test]
fn few_cards_keep_the_value_and_none_can_be_spared() {
    for (flags, player, value, most) in [
        ("achi", X, Value::Win, 4),
        ("tapatan", X, Value::Win, 5),
        ("infinite", X, Value::Win, 14),
        ("tic-tac-toe", X, Value::Draw, 3),
        ("tic-tac-toe", O, Value::Draw, 13),
        ("standard", X, Value::Draw, 5),
        ("standard", O, Value::Draw, 16),
        ("oxo", X, Value::Draw, 7),
        ("oxo", O, Value::Draw, 29),
        ("misere", X, Value::Draw, 24),
        ("misere", O, Value::Draw, 51),
        ("nine-holes", O, Value::Draw, 57),
    ] {
        let found = strategy(flags, player);
        let cards = moves(&found);
        assert_eq!((found.value, found.kind), (value, StrategyKind::Complete), "{flags} {player}");
        assert!(cards.len() <= most, "{flags} {player}: {}", cards.len());
        assert_eq!(cards[0].0.placed(), usize::from(player == O));
        let check = |cards: &[_]| check_strategy(found.rules, player, value == Value::Win, cards);
        assert_eq!(check(&cards), Ok(()));
        for removed in 0..cards.len() {
            let fewer = [&cards[..removed], &cards[removed + 1..]].concat();
            assert!(matches!(check(&fewer), Err(Flaw::NoMove(_))), "{flags} {player} {removed}");
        }
    }
}

#[test]
fn the_same_rules_give_the_same_cards_also_after_a_trip_as_json() {
    let first = strategy("oxo", O);
    let sent: Strategy = serde_json::from_str(&serde_json::to_string(&*strategy("oxo", O)).unwrap()).unwrap();
    assert_eq!(first.cards(), sent.cards());
}

#[test]
fn the_check_refuses_a_draw_or_a_cycle_that_is_called_a_win() {
    let flaw = |flags| check_strategy(rules(flags), X, true, &moves(&strategy(flags, X)));
    assert!(matches!(flaw("tic-tac-toe"), Err(Flaw::BadEnding(_))));
    assert!(matches!(flaw("oxo"), Err(Flaw::NoProgress(_))));
}

#[test]
fn the_check_refuses_a_move_that_loses() {
    // Every position has a card, so only the choice of moves can be at fault.
    let solved = plain::solve(rules("tic-tac-toe"));
    let cards: Vec<_> =
        solved.iter().filter_map(|(position, _)| Some((*position, position.legal_moves().next()?))).collect();
    assert!(matches!(check_strategy(rules("tic-tac-toe"), O, false, &cards), Err(Flaw::BadEnding(_))));
}

#[test]
fn all_that_a_card_says_is_true() {
    for preset in small_presets() {
        let (truth, engine): (HashMap<_, _>, _) = (plain::solve(preset.rules()).into_iter().collect(), Engine::new());
        let traps = |next: Position| {
            let slips = next.successors().filter(|(_, after)| !truth[after].value < truth[&next].value);
            (slips.count(), next.legal_moves().count())
        };
        for player in Player::BOTH {
            let found = engine.strategy(preset.rules(), player, &Job::new()).unwrap();
            assert_eq!(found.kind == StrategyKind::Defence, found.value == Value::Loss);
            for card in found.cards() {
                assert_eq!((card.position.turn(), Habit::at(&card.position)), (player, None));
                for (mv, next) in card.position.successors() {
                    let verdict = card.verdict_of(mv).unwrap();
                    assert_eq!(
                        (!verdict.value, verdict.plies),
                        (truth[&next].value, truth[&next].plies.map(|n| n + 1))
                    );
                    if card.verdict().value == Value::Loss && verdict.plies > Some(2) {
                        assert!(traps(next).0 <= card.traps.0, "{preset} {card:?}");
                    }
                }
                assert_eq!(card.traps, traps(card.position.play(card.mv).unwrap()));
            }
        }
    }
}

#[test]
fn a_large_game_has_opening_cards_and_an_unsolved_one_none() {
    let found = strategy("--size 4 --stones 4 --line 4 --movement king", O);
    assert_eq!((found.kind, found.cards().len()), (StrategyKind::Opening, 12));
    assert!(found.cards().is_sorted_by_key(|card| card.position.placed()));
    assert_eq!(Engine::new().strategy(rules("five-in-a-row"), X, &Job::new()).err(), Some(StrategyError::NoTable));
}
