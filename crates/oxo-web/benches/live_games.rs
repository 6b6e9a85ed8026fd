//! Many live games on loopback, each making a move a second, and the size of the page.
//!
//! `cargo bench -p oxo-web --bench live_games -- [GAMES] [SECONDS]`
//!
//! A move's time runs from when it was due until the opponent's stream has shown it, so a server that falls behind
//! is charged for the wait. The players share the process, and so the cores, with the server.

#[path = "../tests/api/client.rs"]
mod client;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use oxo_records::{Home, Store};
use oxo_rules::{Game, Move, Player};
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

use crate::client::{Client, Endpoint, Pass, serve};

const RULES: &str = "--game oxo --endless";
const MOST_GAMES: u32 = 2000;
const MOST_SECONDS: u32 = 600;

/// Two players who each follow the game.
struct Pair {
    passes: [Pass; 2],
    streams: [Client; 2],
    version: Value,
}

impl Pair {
    fn seat(server: &Endpoint) -> Pair {
        let [x, o, _] = Client::connect(server).seat_two(RULES);
        let mut streams = [&x, &o].map(|pass| {
            let mut stream = Client::connect(server);
            assert_eq!(stream.follow(pass).status, 200);
            stream
        });
        let version = streams[0].event(|_| true)["version"].take();
        Pair { passes: [x, o], streams, version }
    }

    /// Gives the moves that were acknowledged, and the time of each.
    fn play(mut self, server: &Endpoint, start: Instant, seconds: u32) -> (Vec<Move>, Vec<Duration>) {
        let mut client = Client::connect(server);
        let mut game = Game::new(RULES.parse().unwrap());
        let mut times = Vec::new();
        for second in 0..seconds {
            let mover = usize::from(game.position().turn() == Player::O);
            let going_on = game.position().successors().filter(|(_, next)| !next.is_over());
            let (mv, _) = going_on.choose(&mut rand::rng()).expect("a move that ends nothing");
            let due = start + Duration::from_secs(second.into());
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let request = json!({"version": self.version, "action": "move", "move": mv});
            self.version = client.room(("POST", "/actions"), &self.passes[mover], request).ok()["version"].take();
            let seen = self.streams[1 - mover].event(|room| room["version"] == self.version);
            times.push(due.elapsed());
            self.streams[mover].event(|room| room["version"] == self.version);
            game.play(mv).unwrap();
            assert_eq!(seen["moves"], json!(game.moves()));
        }
        (game.moves().to_vec(), times)
    }
}

/// Everything that a first visit loads, plain and as sent to a browser.
fn page_bytes(server: &Endpoint) -> (usize, usize) {
    let mut client = Client::connect(server);
    let mut wanted = vec!["/".to_owned(), "/api/hello".to_owned()];
    let (mut known, mut plain, mut deflated) = (BTreeSet::new(), 0, 0);
    while let Some(path) = wanted.pop() {
        let response = client.call(&format!("GET {path}"), "", Value::Null);
        assert_eq!(response.status, 200, "{path}");
        plain += response.body.len();
        deflated += Client::connect(server).download(&path, "gzip").body.len();
        let source = String::from_utf8(response.body).unwrap();
        let linking = source.lines().filter(|line| {
            ["import ", "@import ", "<link ", "<script "].iter().any(|start| line.trim().starts_with(start))
        });
        let quoted = linking.flat_map(|line| line.split(['"', '\''])).map(|word| word.trim_start_matches('.'));
        wanted.extend(
            quoted.filter(|word| word.starts_with('/')).map(str::to_owned).filter(|file| known.insert(file.clone())),
        );
    }
    (plain, deflated)
}

fn main() {
    let mut numbers = std::env::args().skip(1).filter_map(|argument| argument.parse::<u32>().ok());
    let games = numbers.next().unwrap_or(1000).clamp(1, MOST_GAMES);
    let seconds = numbers.next().unwrap_or(30).clamp(1, MOST_SECONDS);
    let home = tempfile::tempdir().unwrap();
    let server = serve(home.path());

    let (plain, deflated) = page_bytes(&server);
    println!("page: {} kB as sent, {} kB uncompressed", deflated / 1000, plain / 1000);
    assert!(deflated < 150_000);

    let pairs: Vec<_> = (0..games).map(|_| Pair::seat(&server)).collect();
    let start = Instant::now() + Duration::from_secs(3);
    let begin = |(pair, index): (Pair, u32)| {
        let start = start + Duration::from_secs(1) * index / games;
        let server = server.clone();
        std::thread::spawn(move || pair.play(&server, start, seconds))
    };
    let threads: Vec<_> = pairs.into_iter().zip(0..).map(begin).collect();
    let (mut played, times): (Vec<_>, Vec<_>) = threads.into_iter().map(|thread| thread.join().unwrap()).unzip();

    let store = Store::open(&Home::at(home.path()).database()).unwrap();
    let mut saved: Vec<_> =
        store.page(None, usize::MAX).unwrap().games.into_iter().map(|(game, _)| game.moves).collect();
    played.sort();
    saved.sort();
    assert!(played == saved, "the saved games are not the acknowledged ones");

    let mut times = times.concat();
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{games} games, {} moves, all saved and all seen by both players", times.len());
    println!("p50 {:.1?}, p90 {:.1?}, p99 {:.1?}, longest {:.1?}", at(50), at(90), at(99), at(100));
}
