use std::time::Duration;

use oxo_engine::{
    Engine, Habit, Job, Level, Limit, Mark, Pattern, PuzzleRequest, Reason, Remark, Task, Value, Verdict,
};
use oxo_rules::{Game, Player, Preset};

use crate::{game_after, game_at};

#[test]
fn hints_give_their_reasons() {
    let engine = Engine::new().with_limit(Limit::Nodes(2000));
    for (flags, position, reason) in [
        ("standard", "XX./OO./... X", Reason::WinsNow),
        ("tic-tac-toe", "XX./.O./... O", Reason::Blocks),
        ("tic-tac-toe", "XO./.X./..O X", Reason::DoubleThreat),
        ("tic-tac-toe", "X../.../... O", Reason::OnlyMove),
        ("tic-tac-toe", ".../.../... X", Reason::Holds),
        ("achi", ".../.../... X", Reason::ForcesWin),
        ("achi", ".../.X./... O", Reason::Resists),
        ("--size 7", "......./......./......./...X.../......./......./....... O", Reason::Promising),
    ] {
        let hint = engine.hint(&game_at(flags, position), &Job::new()).unwrap().unwrap();
        assert_eq!(hint.reason, reason, "{position}");
    }
    assert_eq!(engine.hint(&game_at("standard", "XXX/OO./... O"), &Job::new()), Ok(None));
}

#[test]
fn a_review_marks_each_move_that_changed_the_result() {
    let review = Engine::new().review(&game_after("tic-tac-toe", "a1 b1 c1 b2 a3 b3"), &Job::new()).unwrap();
    let marked: Vec<_> = review.moves.iter().filter(|reviewed| reviewed.mark == Some(Mark::Mistake)).collect();
    let told: Vec<_> = marked.iter().map(|reviewed| format!("{} {:?}", reviewed.mv, reviewed.better)).collect();
    assert_eq!(told, ["b1 [b2]", "c1 [a2, a3, b2]", "a3 [b3]"]);
    assert_eq!(review.graph, [0.0, 0.0, 1.0, 0.0, 0.0, -1.0, -1.0]);
    assert!(review.exact);
}

#[test]
fn repeating_a_won_position_into_a_draw_is_a_mistake() {
    let mut game = game_at("oxo", "XX./OOX/.O. O");
    for mv in ["b3-a3", "c2-c3", "a3-b3", "c3-c2"].repeat(2) {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let last = Engine::new().review(&game, &Job::new()).unwrap().moves.pop().unwrap();
    assert_eq!((last.mark, last.after.unwrap().value), (Some(Mark::Mistake), Value::Draw));
}

#[test]
fn puzzles_have_a_single_solution() {
    let (engine, job) = (Engine::new(), Job::new());
    let mut tasks = Vec::new();
    for (preset, seed) in
        Preset::ALL.iter().filter(|preset| preset.rules().width() == 3).flat_map(|p| (0..8).map(move |s| (p, s)))
    {
        let mut request = PuzzleRequest::default();
        (request.seed, request.streak) = (seed, seed as u32);
        let puzzle = engine.next_puzzle(preset.rules(), &request, &job).unwrap();
        assert_eq!(engine.next_puzzle(preset.rules(), &request, &job).as_ref(), Ok(&puzzle));
        let mut game = Game::from_position(puzzle.position);
        let analysis = engine.analyze(&game, &job).unwrap();
        let verdict = analysis.verdict.unwrap();
        let good = analysis.moves.iter().filter(|rated| rated.verdict.unwrap().value == verdict.value);
        assert_eq!(good.map(|rated| rated.mv).collect::<Vec<_>>(), puzzle.solution[..1]);
        puzzle.solution.iter().for_each(|&mv| game.play(mv).unwrap());
        match puzzle.task {
            Task::Win { moves } => {
                assert_eq!((verdict.value, verdict.plies.unwrap().div_ceil(2) as usize), (Value::Win, moves));
                assert_eq!(puzzle.solution.len(), 2 * moves - 1);
            }
            _ => assert_eq!(verdict.value, Value::Draw),
        }
        tasks.push(puzzle.task);
    }
    assert!(tasks.contains(&Task::Hold) && tasks.contains(&Task::Win { moves: 2 }));
}

#[test]
fn a_review_by_search_finds_where_the_game_went() {
    let game = game_after("--size 9 --movement none", "e5 f5 f4 d6 g3 d5 h2 i1 a9 e4 b9 d3 a1 d4 c9 d7");
    let review = Engine::new().with_limit(Limit::Nodes(200_000)).review(&game, &Job::new()).unwrap();
    let wasted = &review.moves[8];
    assert!(wasted.mark.is_some() && !wasted.better.is_empty() && wasted.refutation.is_some(), "{review:#?}");
    assert!(!review.exact && review.graph[11..].iter().all(|&outlook| outlook == -1.0), "{:?}", review.graph);
}

#[test]
fn a_review_remarks_on_how_a_game_began_and_ended() {
    let remarks = |game: &Game| Engine::new().review(game, &Job::new()).unwrap().remarks;
    let verdict = |value, plies| Verdict { value, plies: Some(plies) };
    let (mut resigned, mut agreed) = (game_after("achi", "b2"), game_after("tic-tac-toe", "a1 b1"));
    resigned.resign(Player::X).unwrap();
    agreed.agree_draw().unwrap();
    assert_eq!(remarks(&resigned), [Remark::Resigned { player: Player::X, verdict: Some(verdict(Value::Win, 10)) }]);
    resigned.reopen();
    resigned.resign(Player::O).unwrap();
    assert_eq!(remarks(&resigned)[0], Remark::LostFromStart { player: Player::O, verdict: verdict(Value::Loss, 11) });
    assert_eq!(remarks(&agreed), [Remark::AgreedWhenWinning { player: Player::X, verdict: verdict(Value::Win, 5) }]);
}

#[test]
fn a_hint_names_the_habit_the_card_and_the_good_moves() {
    let engine = Engine::new();
    let hint = |flags, moves| engine.hint(&game_after(flags, moves), &Job::new()).unwrap().unwrap();
    assert_eq!(hint("tic-tac-toe", "a1 b1 a2 b2").habit, Some(Habit::Win));
    assert_eq!(hint("tic-tac-toe", "a1 b2 a2").habit, Some(Habit::OnlySafeMove));
    assert_eq!([hint("achi", "").card, hint("--movement lines --endless", "").card], [Some(1); 2]);
    assert_eq!(hint("infinite", "").good.unwrap().pattern, Some(Pattern::Edges));
    let corners = hint("tic-tac-toe", "b2").good.unwrap();
    assert_eq!((corners.pattern, corners.named().count(), corners.legal), (Some(Pattern::Corners), 4, 8));
}

#[test]
fn facing_two_threats_a_hint_and_perfect_block_one() {
    let engine = Engine::new().with_limit(Limit::Nodes(2000));
    for (flags, moves, threats) in [
        ("tic-tac-toe", "a1 b1 b2 c3 a3", "[c1, a2]"),
        ("--size 9 --line 4 --movement none", "d5 a1 e5 a9 f5", "[c5, g5]"),
    ] {
        let game = game_after(flags, moves);
        let hint = engine.hint(&game, &Job::new()).unwrap().unwrap();
        assert_eq!(format!("{:?}", Vec::from_iter(hint.dangers)), threats);
        let perfect = (0..8).map(|seed| engine.choose(&game, Level::Perfect, seed, &Job::new()).unwrap().unwrap().mv);
        assert!(perfect.chain([hint.mv]).all(|mv| hint.dangers.contains(mv.to())), "{flags}");
    }
}

#[test]
fn a_review_by_search_repeats() {
    let game = game_after("five-in-a-row", "f6 g7 g5 e7 f7 a1 f5 a2 h5 e5");
    let review = || Engine::new().with_limit(Limit::Time(Duration::from_millis(20))).review(&game, &Job::new());
    assert_eq!(review(), review());
}
