//! Times the statistics of a million-line log: `cargo bench -p oxo-records --bench log_stats`.

use std::convert::Infallible;
use std::io::{BufWriter, Write};
use std::time::Instant;

use oxo_records::log::{CentreRule, Side, Summary, game_line};
use oxo_records::stats::CentreOccupied;
use oxo_rules::Game;

const LINES: usize = 1_000_000;
const DISTINCT_GAMES: usize = 2000;

fn main() {
    let mut dice = 1;
    let games: Vec<Game> = (0..DISTINCT_GAMES).map(|_| random_game(&mut dice)).collect();
    let date = jiff::civil::date(2026, 3, 5);
    let lines: Vec<String> =
        (0..).zip(&games).map(|(seconds, game)| game_line(game, 4321, date, Side::Human, seconds).unwrap()).collect();
    let lengths = || games.iter().map(|game| game.moves().len());
    let mean_moves = lengths().sum::<usize>() as f64 / DISTINCT_GAMES as f64;
    let shortest = games.iter().min_by_key(|game| game.moves().len()).unwrap();
    let centre_occupied = CentreOccupied::in_game(shortest);
    let most_moves = lengths().max().unwrap() as u64;
    drop(games);

    let (Summary { statistics, centre_occupied: centre, .. }, skipped) = time("games", &lines);
    assert_eq!((statistics.games(), skipped), (LINES as u64, 0));
    assert_eq!(statistics.total_seconds(), (LINES * (DISTINCT_GAMES - 1) / 2) as u128);
    assert_eq!(statistics.mean_moves(), Some(mean_moves));
    assert_eq!(statistics.most_moves().unwrap().moves, most_moves);
    assert_eq!(centre, centre_occupied);

    let (summary, skipped) = time("skipped lines", &["4321|05-03-26|1|2|1|47|ocho".to_owned()]);
    assert_eq!((summary.statistics.games(), skipped), (0, LINES));
}

fn random_game(dice: &mut u64) -> Game {
    let mut game = Game::new(CentreRule::Free.rules());
    while game.outcome().is_none() {
        *dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let choice = (*dice >> 33) as usize % game.legal_moves().count();
        game.play(game.legal_moves().nth(choice).unwrap()).unwrap();
    }
    game
}

/// Writes a log that repeats `lines`, and returns its statistics and how many lines were skipped.
fn time(what: &str, lines: &[String]) -> (Summary, usize) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut writer = BufWriter::new(log.as_file());
    lines.iter().cycle().take(LINES).for_each(|line| writeln!(writer, "{line}").unwrap());
    writer.flush().unwrap();

    let (start, mut skipped) = (Instant::now(), 0);
    let count = |_| {
        skipped += 1;
        Ok::<(), Infallible>(())
    };
    let Ok(summary) = Summary::of_file(log.path(), count).unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let megabytes = log.as_file().metadata().unwrap().len() / 1_000_000;
    let peak = peak_memory().unwrap_or_else(|| "unknown".to_owned());
    println!("{LINES} {what} ({megabytes} MB): {seconds:.3} s, peak memory {peak}");
    (summary, skipped)
}

/// The most that the whole process has had resident, where Linux tells it.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
