//! Practising a strategy.

use std::sync::LazyLock;

use oxo_engine::{Advice, Engine, Job, Value};
use oxo_records::Store;
use oxo_referee::{Drill, DrillFeedback, Seat, side_to_learn};
use oxo_rules::{ByPlayer, Game, Player};

use crate::saving::store;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::new);

fn drill(flags: &str, player: Player, store: &Store) -> Drill {
    Drill::new(
        ENGINE.strategy(flags.parse().unwrap(), player, &Job::new()).unwrap(),
        ENGINE.host(),
        Some(store.clone()),
    )
}

fn play(drill: &mut Drill, mv: &str) -> DrillFeedback {
    drill.play(mv.parse().unwrap()).unwrap();
    drill.feedback().unwrap().clone()
}

fn known(drill: &Drill) -> usize {
    drill.known().iter().filter(|&&known| known).count()
}

#[test]
fn every_game_brings_a_new_card_until_all_are_known() {
    for (flags, player) in
        [("achi", Player::X), ("achi", Player::O), ("infinite", Player::X), ("oxo", Player::O), ("rota", Player::X)]
    {
        let store = store();
        let mut drill = drill(flags, player, &store);
        while !drill.is_mastered() {
            let before = known(&drill);
            while !drill.is_over() {
                let mv = drill.strategy().advice(&drill.game().position()).unwrap().mv();
                assert!(matches!(play(&mut drill, &mv.to_string()), DrillFeedback::Right(_)));
            }
            let winner = drill.game().outcome().and_then(|outcome| outcome.winner());
            assert_eq!(winner, (drill.strategy().value == Value::Win).then_some(player), "{flags}");
            assert!(known(&drill) > before, "{flags}");
            drill.next_game();
        }
        assert!(!drill.is_over(), "there is still practice");
        assert!(self::drill(flags, player, &store).is_mastered() && known(&self::drill(flags, !player, &store)) == 0);
        drill.start_again();
        assert_eq!(known(&self::drill(flags, player, &store)), 0);
    }
}

#[test]
fn a_mirrored_move_is_right_another_good_one_is_acknowledged_and_a_miss_is_asked_again() {
    let mut drill = drill("infinite", Player::X, &store());
    for edge in ["b1", "a2", "c2", "b3"] {
        drill.next_game();
        assert!(matches!(play(&mut drill, edge), DrillFeedback::Right(Advice::Card(0, _))) && drill.known()[0]);
    }
    drill.next_game();
    assert!(matches!(play(&mut drill, "b2"), DrillFeedback::Wrong(..)) && drill.game().moves().is_empty());
    let told = drill.told().unwrap().to_string();
    assert!(matches!(play(&mut drill, &told), DrillFeedback::Right(_)) && !drill.known()[0]);

    let mut drill = self::drill("tic-tac-toe", Player::X, &store());
    let (start, own) = (drill.game().position(), drill.strategy().cards()[0].mv);
    let other = start.legal_moves().find(|&mv| !drill.strategy().is_followed_by(&start, mv)).unwrap();
    assert!(matches!(play(&mut drill, &other.to_string()), DrillFeedback::AlsoRight(..)) && drill.told().is_none());
    play(&mut drill, &own.to_string());
    assert!(drill.known()[0]);
}

#[test]
fn the_opponent_turns_the_cards_at_random() {
    let mut drill = drill("tic-tac-toe", Player::O, &store());
    let mut first_move = || {
        drill.next_game();
        drill.game().moves()[0]
    };
    let seen: std::collections::HashSet<_> = (0..500).map(|_| first_move()).collect();
    assert_eq!(seen.len(), 9);
}

#[test]
fn a_loss_leads_to_the_side_that_is_worth_learning() {
    let side = |flags: &str, moves: &str, resigns| {
        let mut game = Game::new(flags.parse().unwrap());
        moves.split(' ').for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        game.resign(resigns).unwrap();
        let seats = ByPlayer { x: Seat::computer(oxo_engine::Level::Easy), o: Seat::human("") };
        side_to_learn(&game, &seats, &ENGINE.review(&game, &Job::new()).unwrap())
    };
    assert_eq!(side("tic-tac-toe", "b2 b1", Player::O), Some(Player::O));
    assert_eq!(side("achi", "b2", Player::O), Some(Player::X));
    assert_eq!(side("achi", "b2", Player::X), None);
}
