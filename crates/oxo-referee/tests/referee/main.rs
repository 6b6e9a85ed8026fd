//! The referee, as a driver uses it.

mod drill;
mod live;
mod offers;
mod puzzles;
mod saving;

use oxo_engine::{Engine, Job, Level};
use oxo_records::Store;
use oxo_referee::{Referee, Refusal, Saving, Seat, Step};
use oxo_rules::{ByPlayer, Cell, IllegalMove, Player};

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn friends(flags: &str) -> Referee {
    Referee::new(flags.parse().unwrap(), ByPlayer { x: Seat::human("first"), o: Seat::human("second") })
}

fn against_computer(computer: Player) -> Referee {
    let seats =
        ByPlayer::from_fn(|side| if side == computer { Seat::computer(Level::Random) } else { Seat::human("") });
    Referee::new("--size 5".parse().unwrap(), seats).seeded(Some(1))
}

fn enter(referee: &mut Referee, typed: &str) {
    for text in typed.split_whitespace() {
        referee.enter(text).unwrap();
    }
}

fn any_move(referee: &mut Referee) {
    if referee.play_computer(&Engine::new(), &Job::new()).unwrap().is_none() {
        referee.play(referee.game().legal_moves().next().unwrap()).unwrap();
    }
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn clicks_select_reselect_put_back_and_move() {
    let mut referee = friends("three-mens-morris");
    enter(&mut referee, "a1 b1 c2 a2 a3 b3");
    assert_eq!(referee.touch(cell("b1")), Err(IllegalMove::NotYours(cell("b1")).into()));
    assert_eq!(referee.touch(cell("a1")), Ok(Step::Selected(cell("a1"))));
    assert_eq!(referee.touch(cell("c3")), Err(IllegalMove::NotAdjacent { from: cell("a1"), to: cell("c3") }.into()));
    assert_eq!(referee.selected(), Some(cell("a1")));
    assert_eq!(referee.touch(cell("c2")), Ok(Step::Selected(cell("c2"))));
    assert_eq!(referee.touch(cell("c2")), Ok(Step::Deselected));
    enter(&mut referee, "c2");
    assert_eq!(referee.touch(cell("c3")), Ok(Step::Played("c2-c3".parse().unwrap())));
    assert_eq!(referee.selected(), None);
}

#[test]
fn with_one_empty_cell_choosing_the_stone_is_the_whole_move() {
    let mut referee = friends("standard");
    enter(&mut referee, "a1 b1 c1 b2 a2 c2 b3 a3");
    assert_eq!(referee.enter("1"), Ok(Step::Played("a1-c3".parse().unwrap())));
}

#[test]
fn undo_returns_to_the_humans_turn_and_redo_comes_back() {
    for (computer, plies, after_undo) in [(Player::O, 4, 2), (Player::O, 3, 2), (Player::X, 3, 1), (Player::X, 2, 1)] {
        let mut referee = against_computer(computer);
        (0..plies).for_each(|_| any_move(&mut referee));
        let before = referee.game().clone();
        assert!(referee.undo() && !referee.is_computers_turn());
        assert_eq!(referee.game().moves().len(), after_undo);
        assert_eq!(referee.can_undo(), computer == Player::O);
        assert!(referee.redo() && !referee.redo());
        assert_eq!(referee.game(), &before);
    }
}

#[test]
fn a_late_reply_is_dropped_even_if_the_same_position_is_back() {
    let changes: [fn(&mut Referee); 3] = [
        |referee| assert!(referee.undo() && referee.redo()),
        |referee| {
            referee.restart();
            enter(referee, "c3");
        },
        |referee| assert!(referee.resign(Player::X).is_ok() && referee.undo()),
    ];
    for change in changes {
        let mut referee = against_computer(Player::O);
        enter(&mut referee, "c3");
        assert_eq!(referee.enter("a1"), Err(Refusal::ComputersTurn));
        let late = referee.computer_turn().unwrap().think(&Engine::new()).unwrap();
        assert!(referee.computer_turn().is_none());
        change(&mut referee);
        assert_eq!(referee.accept(late), None);
        let fresh = referee.computer_turn().unwrap().think(&Engine::new()).unwrap();
        assert!(referee.accept(fresh).is_some());
    }
}

#[test]
fn dropping_the_referee_stops_the_computer() {
    let turn = against_computer(Player::X).computer_turn().unwrap();
    assert!(turn.job().is_cancelled());
}

#[test]
fn win_undo_redo_is_one_game_in_the_score_and_the_store() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("games.db")).unwrap();
    let mut referee = friends("standard").saving_to(Some(store.clone()));
    enter(&mut referee, X_WINS);
    assert!(referee.undo());
    assert_eq!(referee.score().wins.x, 0);
    assert!(referee.redo());
    assert_eq!((referee.score().wins.x, store.page(None, 9).unwrap().games.len()), (1, 1));

    referee.rematch();
    assert_eq!((referee.seats().o.name(), referee.score().wins), ("first", ByPlayer { x: 0, o: 1 }));
    assert_eq!(store.page(None, 9).unwrap().games.len(), 1, "a game with no move is not kept");
    enter(&mut referee, "b2");
    let &Saving::Saved(id) = referee.saving() else { panic!("{:?}", referee.saving()) };
    let resumed = Referee::resume(store.clone(), id).unwrap();
    assert_eq!((resumed.game(), resumed.seats()), (referee.game(), referee.seats()));
    assert_eq!(store.page(None, 9).unwrap().games.len(), 2);
}

#[test]
fn a_seed_repeats_a_game_but_not_its_rematch() {
    let play = |referee: &mut Referee| {
        (0..6).for_each(|_| any_move(referee));
        referee.game().clone()
    };
    let mut referee = against_computer(Player::X);
    let first = play(&mut referee);
    assert_eq!(first, play(&mut against_computer(Player::X)));
    referee.restart();
    assert_ne!(first, play(&mut referee));
}

#[test]
fn a_click_on_a_stone_only_selects_it() {
    let mut referee = friends("standard");
    enter(&mut referee, "a1 b1 c1 b2 a2 c2 b3 a3");
    assert_eq!(referee.click(cell("a1")), Ok(Step::Selected(cell("a1"))));
    assert_eq!(referee.click(cell("a2")), Ok(Step::Selected(cell("a2"))));
    assert_eq!(referee.click(cell("c3")), Ok(Step::Played("a2-c3".parse().unwrap())));
}

#[test]
fn cancelling_finished_work_does_not_make_its_move_stale() {
    let mut referee = against_computer(Player::X);
    let turn = referee.computer_turn().unwrap();
    let job = turn.job().clone();
    let decided = turn.think(&Engine::new()).unwrap();
    job.cancel();
    assert!(referee.accept(decided).is_some());
}

#[test]
fn the_computers_turn_can_travel_as_text() {
    let (mut here, mut there) = (against_computer(Player::O), against_computer(Player::O));
    enter(&mut here, "c3");
    enter(&mut there, "c3");
    let sent = serde_json::to_string(&there.computer_turn().unwrap()).unwrap();
    let decided = serde_json::from_str::<oxo_referee::ComputerTurn>(&sent).unwrap().think(&Engine::new()).unwrap();
    let sent_back = serde_json::to_string(&decided).unwrap();
    assert_eq!(here.accept(serde_json::from_str(&sent_back).unwrap()), None, "it is another referee's");
    let choice = there.accept(serde_json::from_str(&sent_back).unwrap());
    assert!(choice.is_some());
    assert_eq!(choice, here.play_computer(&Engine::new(), &Job::new()).unwrap());
}

#[test]
fn trying_again_gives_the_person_a_move_and_from_the_end_the_one_that_lost() {
    let mut played = friends("tic-tac-toe");
    enter(&mut played, "b2 b1 a1 c3 a3 c1 a2");
    let review = Engine::new().review(played.game(), &Job::new()).unwrap();
    let kept = |seats: ByPlayer<Seat>, ply| {
        let again = Referee::continuing(played.game().clone(), seats.clone()).try_again(Some(&review), ply);
        assert_eq!(again.seats(), &seats);
        again.game().moves().len()
    };
    let (person, computer) = (Seat::human(""), Seat::computer(Level::Easy));
    let as_o = || ByPlayer { x: computer.clone(), o: person.clone() };
    assert_eq!([0, 1, 2, 5, 6, 7, 99].map(|ply| kept(as_o(), ply)), [0, 1, 1, 5, 5, 1, 1]);
    assert_eq!(kept(ByPlayer { x: person, o: computer }, 2), 2, "the computer's mistake stays, to be punished");
}
