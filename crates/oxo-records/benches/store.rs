//! Start-up, saving and statistics with 100,000 saved games: `cargo bench -p oxo-records --bench store`.

use std::error::Error;
use std::time::Instant;

use jiff::Timestamp;
use oxo_records::{Batch, GameRecord, Participant, Store};
use oxo_rules::{ByPlayer, Game, Preset};

const GAMES: u64 = 100_000;
const SAVES: u32 = 1000;
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "perfect"];

/// A finished game that depends only on `number`.
fn finished(number: u64) -> Result<GameRecord, Box<dyn Error>> {
    let mut game = Game::new(Preset::ALL[number as usize % Preset::ALL.len()].rules());
    while game.outcome().is_none() {
        let choice = (number as usize * 7919 + game.moves().len().pow(3)) % 10_007;
        let moves: Vec<_> = game.legal_moves().collect();
        game.play(moves[choice % moves.len()])?;
    }
    let level = LEVELS[number as usize % LEVELS.len()];
    let players = ByPlayer { x: Participant::new("Ada", "human"), o: Participant::new("", level) };
    let started = Timestamp::from_second(1_700_000_000 + number as i64)?;
    Ok(GameRecord::new(game, players, started, number % 600))
}

fn timed<T>(what: &str, repeats: u32, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let answer = work();
    println!("{what:<28}{:>10.3} ms", (start.elapsed() / repeats).as_secs_f64() * 1e3);
    answer
}

/// Plays one endless game, saving every move, and times its first and its last stretch.
fn long_game(store: &Store) -> Result<(), Box<dyn Error>> {
    let mut record =
        GameRecord::new(Game::new("oxo --endless".parse()?), finished(0)?.players, Timestamp::UNIX_EPOCH, 0);
    let mut moves =
        ["a1", "b1", "c2", "a2", "b3", "c3"].iter().chain(["a1-b2", "b1-c1", "b2-a1", "c1-b1"].iter().cycle());
    let mut slot = None;
    let mut play = |count| {
        moves.by_ref().take(count).try_for_each(|mv| {
            let unchanged = record.game.moves().len();
            record.game.play(mv.parse()?)?;
            slot = Some(store.save_from(slot, &record, unchanged)?);
            Ok::<_, Box<dyn Error>>(())
        })
    };
    timed("a save, moves 1 to 1,000", SAVES, || play(1000))?;
    play(18_000)?;
    timed("a save, up to move 20,000", SAVES, || play(1000))?;
    assert_eq!(store.load(slot.ok_or("not saved")?.id())?.1.game.moves().len(), 20_000);
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("games.db");
    let (mut batch, mut moves, mut seconds) = (Batch::default(), 0, 0);
    for number in 0..GAMES {
        let record = finished(number)?;
        moves += record.game.moves().len();
        seconds += u128::from(record.seconds);
        batch.push(&record);
    }
    let mut playing = finished(GAMES)?;
    playing.game.undo();

    let store = Store::open(&path)?;
    let first = store.save_from(None, &playing, 0)?;
    assert_eq!(timed("import", 1, || store.import(&batch))?.added as u64, GAMES);
    assert_eq!(timed("import again", 1, || store.import(&batch))?.added, 0);
    let last =
        timed("one save", SAVES, || (0..SAVES).try_fold(first, |slot, _| store.save_from(Some(slot), &playing, 0)))?;
    drop(store);
    long_game(&Store::open(&folder.path().join("long.db"))?)?;

    let (store, resumed) = timed("open and load latest game", 1, || {
        let store = Store::open(&path)?;
        let resumed = store.load(store.latest_unfinished()?.ok_or("no unfinished game")?)?;
        Ok::<_, Box<dyn Error>>((store, resumed))
    })?;
    assert_eq!(resumed, (last, playing));

    let figures = timed("statistics", 1, || store.statistics())?;
    assert_eq!((figures.games, figures.unfinished, figures.total_seconds), (GAMES, 1, seconds));
    assert_eq!(figures.mean_moves, Some(moves as f64 / GAMES as f64));
    assert_eq!((figures.by_game.len(), figures.by_opponent.len()), (Preset::ALL.len(), LEVELS.len()));
    Ok(())
}
