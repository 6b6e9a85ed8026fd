//! Offers between people, and the computer's draws.

use oxo_engine::{Engine, Job, Level};
use oxo_referee::{Fate, Proposal, Referee, Refusal, Seat};
use oxo_rules::Player::{O, X};
use oxo_rules::{ByPlayer, Game, Outcome};

use crate::{X_WINS, enter, friends};

fn apart() -> Referee {
    let mut referee = friends("standard");
    referee.set_remote(true);
    referee
}

fn fate(referee: &Referee) -> Option<Fate> {
    referee.last_offer().map(|(_, fate)| fate)
}

/// Few enough moves for a blunder to lose slowly.
const NARROW: &str = "oxo";
/// Enough moves to shuffle for long without repeating a position.
const ROOMY: &str = "--size 4 --stones 4 --line 4";

/// A drawn game, `shuffled` plies into its moving phase.
fn level_game(rules: &str, shuffled: usize) -> Game {
    let (engine, mut game) = (Engine::new(), Game::new(rules.parse().unwrap()));
    while game.moves().len() < game.rules().placements() + shuffled {
        let best = engine.analyze(&game, &Job::new()).unwrap().best;
        let unseen = |&mv: &_| game.occurrences(&game.position().play(mv).unwrap());
        game.play(best.into_iter().min_by_key(unseen).unwrap()).unwrap();
    }
    game
}

fn against(level: Level, game: Game) -> Referee {
    Referee::continuing(game, ByPlayer { x: Seat::human(""), o: Seat::computer(level) }).seeded(Some(1))
}

fn computers_answer(mut referee: Referee) -> Option<Fate> {
    referee.propose(Proposal::Draw, X).unwrap();
    assert!(referee.awaits_computer());
    assert_eq!(referee.play_computer(&Engine::new(), &Job::new()), Ok(None));
    assert_eq!(referee.game().outcome().is_some(), fate(&referee) == Some(Fate::Accepted));
    fate(&referee)
}

#[test]
fn at_one_keyboard_a_draw_is_agreed_at_once_and_can_be_undone() {
    let mut referee = friends("standard");
    enter(&mut referee, "a1");
    referee.propose(Proposal::Draw, O).unwrap();
    assert_eq!((referee.game().outcome(), referee.score().draws), (Some(Outcome::Agreement), 1));
    assert!(referee.undo());
    assert_eq!((referee.game().outcome(), referee.game().moves().len()), (None, 1));
}

#[test]
fn an_offer_is_answered_withdrawn_or_lapses() {
    let mut referee = apart();
    referee.propose(Proposal::Draw, X).unwrap();
    assert_eq!(referee.answer(X, true), Err(Refusal::NoOffer));
    assert_eq!(referee.withdraw(O), Err(Refusal::NoOffer));
    enter(&mut referee, "a1");
    assert_eq!(referee.propose(Proposal::Undo, X), Err(Refusal::OfferWaits));
    enter(&mut referee, "b2");
    assert_eq!((referee.offer(), fate(&referee)), (None, Some(Fate::Lapsed)));

    referee.propose(Proposal::Undo, X).unwrap();
    assert_eq!(referee.taken_back_for(X).len(), 2);
    referee.withdraw(X).unwrap();
    assert_eq!(fate(&referee), Some(Fate::Withdrawn));
    referee.propose(Proposal::Draw, O).unwrap();
    referee.answer(X, false).unwrap();
    assert_eq!((fate(&referee), referee.offers_settled(), referee.game().outcome()), (Some(Fate::Declined), 3, None));
}

#[test]
fn two_offers_of_a_rematch_agree_and_the_offer_follows_its_maker() {
    let mut referee = apart();
    assert_eq!(referee.propose(Proposal::Rematch, X), Err(Refusal::NotOver));
    enter(&mut referee, X_WINS);
    referee.propose(Proposal::Rematch, X).unwrap();
    referee.propose(Proposal::Rematch, O).unwrap();
    let (offer, fate) = referee.last_offer().unwrap();
    assert_eq!((referee.seats()[offer.by].name(), fate, referee.opener()), ("first", Fate::Accepted, O));
    assert!(referee.game().moves().is_empty());
}

#[test]
fn the_computer_takes_a_draw_after_a_while_unless_it_sees_a_win() {
    assert_eq!(computers_answer(against(Level::Perfect, level_game(NARROW, 8))), Some(Fate::Declined));
    assert_eq!(computers_answer(against(Level::Perfect, level_game(NARROW, 10))), Some(Fate::Accepted));

    let blundered = (10..40).step_by(2).find_map(|shuffled| {
        let mut game = level_game(NARROW, shuffled);
        let analysis = Engine::new().analyze(&game, &Job::new()).unwrap();
        let slow_loss = analysis.moves.iter().find(|rated| rated.verdict.unwrap().plies > Some(3))?;
        game.play(slow_loss.mv).ok().map(|()| game)
    });
    let answer = |level| computers_answer(against(level, blundered.clone().unwrap()));
    assert_eq!([Level::Perfect, Level::Easy].map(answer), [Some(Fate::Declined), Some(Fate::Accepted)]);
}

#[test]
fn the_computer_offers_a_draw_once_after_a_long_shuffle() {
    let offers_at = |referee: &mut Referee| {
        referee.play_computer(&Engine::new(), &Job::new()).unwrap().unwrap();
        referee.offer().map(|offer| (offer.kind, offer.by))
    };
    assert_eq!(offers_at(&mut against(Level::Perfect, level_game(ROOMY, 39))), None);
    let mut referee = against(Level::Perfect, level_game(ROOMY, 41));
    assert_eq!(offers_at(&mut referee), Some((Proposal::Draw, O)));
    let best = Engine::new().analyze(referee.game(), &Job::new()).unwrap().best;
    let unseen = |&mv: &_| referee.game().occurrences(&referee.position().play(mv).unwrap());
    referee.play(best.into_iter().min_by_key(unseen).unwrap()).unwrap();
    assert_eq!((offers_at(&mut referee), fate(&referee)), (None, Some(Fate::Lapsed)));
}
