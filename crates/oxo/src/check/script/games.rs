//! Option J: which games to play, and what their lines say of each criterion.

use std::io;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use oxo_marks::{Finding, Words, words};
use oxo_records::log::{CentreRule, Dialect, Fault, Gap, Illegal, Side, Starter};
use oxo_rules::IllegalMove;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::evidence::{self, Evidence, Game};
use super::play::{Logged, Played, Player, Tactic};
use super::results::{Outcome, Results};
use super::run::{Run, Runner, Settings, writing};
use super::sample_log::SHORT_LOG;
use super::screen::State;
use super::startup::Accepted;
use super::wording;

const NAMES: [&str; 9] =
    ["game", "log-format", "log-append", "legal-moves", "first-line", "result", "starter", "centre", "return"];
/// The rows, the columns, and each diagonal.
const KINDS_OF_LINE: [&[[usize; 3]]; 4] =
    [&[[1, 2, 3], [4, 5, 6], [7, 8, 9]], &[[1, 4, 7], [2, 5, 8], [3, 6, 9]], &[[1, 5, 9]], &[[3, 5, 7]]];

// The computer plays at random, so each of these is a count that chance reaches less than once in 20,000 scripts.
/// Games in which a fair lot always picks the same side.
const LOTS: usize = 16;
/// Games in which the computer's first stone is always on the cell that we then offer first.
const COINCIDENCES: usize = 6;
/// Turns on which a free centre stone is never the one that moves.
const TURNS_STAYED: usize = 25;

/// A computer that ignores the lock shows it within this many turns on the centre, 99 times in 100.
const COMPUTER_TURNS: usize = 12;
const MOST_ROUNDS: usize = 20;
/// More games show nothing new of a script that has spoiled this many, or given no line for this many.
const MOST_SPOILED: usize = 20;
const MOST_UNREAD: usize = 3;

/// Something that the games must show before a criterion can be judged.
#[derive(Clone, Copy, Debug)]
enum Goal {
    WinOn([usize; 3]),
    OfferOwnCell,
    OfferLockedCentre,
    MoveFreeCentre,
    ComputerStarts,
    ComputerHoldsLockedCentre,
    BothLots,
}

impl Goal {
    /// The settings and the tactic of its games, and how many it gets at most.
    fn plan(self, round: usize) -> (Starter, CentreRule, Tactic, usize) {
        match self {
            Goal::WinOn(line) => (Starter::Human, CentreRule::Locked, Tactic::Line(line), 12),
            Goal::OfferOwnCell => (Starter::Human, CentreRule::Free, Tactic::Repeat, 16),
            Goal::OfferLockedCentre => (Starter::Human, CentreRule::Locked, Tactic::TakeCentre, 12),
            Goal::MoveFreeCentre => (Starter::Human, CentreRule::Free, Tactic::TakeCentre, MOST_ROUNDS),
            Goal::ComputerStarts => (Starter::Computer, CentreRule::Free, Tactic::Repeat, COINCIDENCES),
            Goal::ComputerHoldsLockedCentre => (Starter::Computer, CentreRule::Locked, Tactic::LeaveCentre, 12),
            Goal::BothLots => (Starter::Lot, CentreRule::Free, Tactic::Line(KINDS_OF_LINE[round % 2][round % 3]), LOTS),
        }
    }

    fn is_met(self, evidence: &Evidence) -> bool {
        let turns = |side, centre| evidence.centre_turns(side, move |settings| settings.centre == centre);
        match self {
            Goal::WinOn(line) => evidence.has_won_on(line),
            Goal::OfferOwnCell => {
                let doubled =
                    evidence.games.iter().filter(|judged| matches!(judged.game.typed[..], [a, b, ..] if a == b));
                doubled.filter(|judged| judged.has_human_move()).count() >= 2
            }
            Goal::OfferLockedCentre => {
                let offered = evidence.with(|settings| settings.centre == CentreRule::Locked);
                let mut offered = offered.filter(|judged| matches!(judged.game.typed[..], [a, _, b, ..] if a == b));
                offered.any(|judged| judged.has_human_move())
            }
            Goal::MoveFreeCentre => {
                let turns = turns(Side::Human, CentreRule::Free);
                turns.moved > 0 || turns.stayed >= TURNS_STAYED
            }
            Goal::ComputerStarts => {
                let mut games = evidence.with(|settings| settings.starter == Starter::Computer);
                games.any(|judged| !judged.game.opens_with_typed_cell())
            }
            Goal::ComputerHoldsLockedCentre => turns(Side::Computer, CentreRule::Locked).stayed >= COMPUTER_TURNS,
            Goal::BothLots => evidence.lot_fell_to(Starter::Human) && evidence.lot_fell_to(Starter::Computer),
        }
    }

    /// The criterion that it serves. Once that has failed, the goal needs no more games.
    fn criterion(self) -> &'static str {
        match self {
            Goal::WinOn(_) => "first-line",
            Goal::OfferOwnCell => "legal-moves",
            Goal::OfferLockedCentre | Goal::MoveFreeCentre | Goal::ComputerHoldsLockedCentre => "centre",
            Goal::ComputerStarts | Goal::BothLots => "starter",
        }
    }
}

/// The games of one script.
struct Series<'a> {
    runner: &'a Runner<'a>,
    results: &'a mut Results,
    /// A run for each setting, waiting at the menu. Playing on in it shows what one game leaves behind for the next.
    runs: Vec<(Settings, Run<'a>)>,
    games: Vec<Game>,
    /// How many games gave no line that can be read, and why the first that was not played out was not.
    unread: usize,
    stuck: Option<Outcome>,
}

/// Returns the dialect of the script's log, if it wrote one.
pub(super) fn judge(runner: &Runner, accepted: &Accepted, results: &mut Results) -> io::Result<Option<Dialect>> {
    let mut goals = vec![Goal::OfferOwnCell, Goal::ComputerStarts, Goal::OfferLockedCentre, Goal::MoveFreeCentre];
    goals.extend(KINDS_OF_LINE.concat().into_iter().map(Goal::WinOn));
    goals.extend([Goal::BothLots, Goal::ComputerHoldsLockedCentre]);
    let mut series = Series { runner, results, runs: Vec::new(), games: Vec::new(), unread: 0, stuck: None };
    let mut rng = StdRng::seed_from_u64(0);
    let mut schedule = (0..MOST_ROUNDS).flat_map(|round| goals.iter().map(move |&goal| (round, goal)));
    while series.unread < MOST_UNREAD && !series.results.has_failed("game") {
        let evidence = Evidence::new(&series.games);
        let spoiled = evidence.games.iter().filter(|judged| judged.faults.iter().any(spoils_game)).count();
        let failed = Vec::from_iter(faults(&evidence).map(|(name, _)| name));
        let next = schedule.find_map(|(round, goal)| {
            let (starter, centre, tactic, most) = goal.plan(round);
            let is_open = round < most && !failed.contains(&goal.criterion()) && !goal.is_met(&evidence);
            let centre = if accepted.locked_centre { centre } else { CentreRule::Free };
            (is_open && accepted.starters.contains(&starter))
                .then_some((Settings { starter, centre, log: accepted.log }, tactic))
        });
        let Some((settings, tactic)) = next.filter(|_| spoiled < MOST_SPOILED) else { break };
        let player = Player { rng: &mut rng, zero_based: evidence.dialect == Dialect::ZeroBased };
        series.play(player, settings, tactic)?;
    }
    let Series { games, stuck, .. } = series;
    let evidence = Evidence::new(&games);
    conclude(&evidence, stuck, results);
    Ok((!games.is_empty()).then_some(evidence.dialect))
}

impl Series<'_> {
    fn play(&mut self, mut player: Player, settings: Settings, tactic: Tactic) -> io::Result<()> {
        let mut run = match self.runs.iter().position(|(own, _)| *own == settings) {
            Some(index) => self.runs.swap_remove(index).1,
            None => self.runner.start(settings, SHORT_LOG)?,
        };
        let count = self.games.len();
        if run.screen().waits_at_menu() {
            let played = player.play(&mut run, settings.log, tactic);
            self.judge_dialogue(&run, &played);
            if let Some(logged) = &played.logged {
                self.read_line(logged, settings, played.typed);
            }
        } else {
            self.results.add("good-config", run.failure("config-refused"));
        }
        self.unread += usize::from(self.games.len() == count);
        if run.screen().waits_at_menu() {
            run.steps.truncate(1);
            run.screens.drain(..run.screens.len() - 1);
            self.runs.push((settings, run));
        }
        Ok(())
    }

    /// What the screens say: whether the game was finished, and what came after it.
    fn judge_dialogue(&mut self, run: &Run, played: &Played) {
        let (screen, is_finished) = (run.screen(), played.logged.is_some() || played.was_announced(run));
        if !is_finished {
            match screen.state {
                State::Waiting if screen.has_menu() && played.typed.is_empty() => {
                    let shown = run.screens[played.first].excerpt();
                    self.results.add("game", Outcome::Failed(run.finding("no-game").printing(shown)));
                }
                // One of our answers may have been this script's way to give up.
                State::Waiting => drop(self.stuck.get_or_insert_with(|| run.stuck("J"))),
                _ => self.results.add("game", run.failure("game-ends")),
            }
            return;
        }
        self.results.add("game", Outcome::Passed);
        if played.logged.is_none() {
            self.results.add("log-append", Outcome::Failed(run.finding("not-logged")));
        }
        if screen.waits_at_menu() {
            self.results.add("return", Outcome::Passed);
            self.results.add(
                "pause",
                if played.logged.is_some() { wording::pause(run, played.first) } else { Outcome::Passed },
            );
        } else {
            self.results.add("return", if screen.is_waiting() { run.stuck("J") } else { run.failure("no-return") });
        }
    }

    /// What can be said of one line alone.
    fn read_line(&mut self, logged: &Logged, settings: Settings, typed: Vec<usize>) {
        let text = logged.text();
        let line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let failure = |problem| Outcome::Failed(about(problem, settings, text.trim_end()));
        self.results.add(
            "log-append",
            match logged {
                Logged::Appended(_) => Outcome::Passed,
                Logged::Overwrote(_) => failure(words!("script-log-overwritten")),
                Logged::Elsewhere { file, .. } => failure(words!("script-log-elsewhere", file = &**file)),
            },
        );
        let logged = match evidence::parse(line) {
            Ok(logged) => logged,
            Err(reason) => return self.results.add("log-format", failure(Words::described(&reason))),
        };
        // The script's clock is set to UTC, and midnight may have passed during the game.
        let today = Timestamp::now().to_zoned(TimeZone::UTC).date();
        let outcome = match text.strip_suffix('\n').map(|text| text.trim_end_matches('\r')) {
            None => failure(words!("script-line-unended")),
            Some(text) if text != line => failure(words!("script-line-split")),
            _ if !(today.saturating_sub(1.day())..=today).contains(&logged.date) => failure(words!("script-line-date")),
            _ => Outcome::Passed,
        };
        self.results.add("log-format", outcome);
        self.games.push(Game { settings, line: line.to_owned(), logged, typed });
    }
}

/// A finding whose exhibit is a line that the script logged.
fn about(problem: Words, settings: Settings, line: &str) -> Finding {
    let steps = [writing(&settings.text()), "./oxo.sh".to_owned(), "J⏎".to_owned()];
    Finding::new(problem).after(&steps).getting(String::from_iter(line.chars().take(2000)))
}

/// Whether the referee can judge nothing that comes after it.
fn spoils_game(fault: &Fault) -> bool {
    !matches!(fault, Fault::Winner { actual: Some(_), .. } | Fault::MoveCount { .. })
}

/// Whether the script says that the computer starts, and lets the human start all the same.
fn only_pretends_to_start(evidence: &Evidence) -> bool {
    let mut games = evidence.games.iter().filter(|judged| judged.game.logged.starter == Starter::Computer);
    games.all(|judged| judged.game.opens_with_typed_cell())
}

/// Each fault in the games, shortest game first, with the criterion that it fails.
fn faults(evidence: &Evidence) -> impl Iterator<Item = (&'static str, Finding)> {
    let (mut found, pretends) = (Vec::new(), only_pretends_to_start(evidence));
    let mut all = evidence.games.iter().flat_map(|judged| &judged.faults);
    let hides_wins = evidence.dialect == Dialect::NoPlacements && all.any(|fault| criterion_of(fault) == "first-line");
    for (index, judged) in evidence.games.iter().enumerate() {
        let Game { settings, line, logged, .. } = judged.game;
        let mut add = |name, problem| found.push((line.len(), name, about(problem, *settings, line)));
        if logged.starter == Starter::Lot || settings.starter != Starter::Lot && logged.starter != settings.starter {
            add("starter", words!("script-starter-field"));
        }
        if logged.centre != settings.centre {
            add("centre", words!("script-centre-field"));
        }
        let earlier = evidence.games[..index].iter().rfind(|earlier| earlier.game.settings == *settings);
        let runs_on = earlier.is_some_and(|earlier| {
            let (own, earlier) = (logged.sequence(), earlier.game.logged.sequence());
            !earlier.is_empty() && own.len() > earlier.len() && own.starts_with(&*earlier)
        });
        for fault in &judged.faults {
            match fault {
                _ if runs_on && evidence.dialect != Dialect::NoPlacements => {
                    add("log-format", words!("script-line-runs-on"))
                }
                // The sides are then the other way round, which would make every winner look wrong.
                _ if pretends && logged.starter == Starter::Computer => {}
                // With no placements, the referee assumes that none made a line. Where one did, legal moves look wrong.
                Fault::IllegalMove { text, .. }
                    if hides_wins && criterion_of(fault) == "legal-moves" && !stays(text) => {}
                _ => add(criterion_of(fault), Words::described(fault)),
            }
        }
    }
    found.sort_by_key(|&(length, ..)| length);
    found.into_iter().map(|(_, name, finding)| (name, finding))
}

/// Whether a logged move leads from a cell to the same cell.
fn stays(text: &str) -> bool {
    matches!(Vec::from_iter(text.split('.').map(str::trim))[..], [_, from, to] if from == to)
}

fn criterion_of(fault: &Fault) -> &'static str {
    match fault {
        Fault::IllegalMove { why: Illegal::Rule(IllegalMove::CentreLocked(_)), .. } => "centre",
        Fault::IllegalMove { why: Illegal::OutOfTurn, number: 1, .. } | Fault::Incomplete(Gap::NoStarter) => "starter",
        Fault::IllegalMove { why: Illegal::Unreadable, .. } => "log-format",
        Fault::IllegalMove { .. } => "legal-moves",
        Fault::MissedWin { .. } | Fault::Winner { actual: None, .. } => "first-line",
        Fault::Winner { .. } | Fault::MoveCount { .. } => "result",
        _ => "log-format",
    }
}

/// A criterion with no fault passes only if the games put it to the test.
fn conclude(evidence: &Evidence, stuck: Option<Outcome>, results: &mut Results) {
    faults(evidence).for_each(|(name, finding)| results.add(name, Outcome::Failed(finding)));
    let games_with = |starter| Vec::from_iter(evidence.with(|settings| settings.starter == starter));
    let mut fail =
        |name, problem, game: &Game| results.add(name, Outcome::Failed(about(problem, game.settings, &game.line)));
    let (by_computer, by_lot) = (games_with(Starter::Computer), games_with(Starter::Lot));
    if by_computer.len() >= COINCIDENCES && !Goal::ComputerStarts.is_met(evidence) {
        fail("starter", words!("script-starter-ignored"), by_computer[0].game);
    }
    if by_lot.len() >= LOTS && !Goal::BothLots.is_met(evidence) {
        fail("starter", words!("script-starter-no-lot", games = by_lot.len()), by_lot[0].game);
    }
    let is_free = |settings: Settings| settings.centre == CentreRule::Free;
    let free = evidence.centre_turns(Side::Human, is_free);
    if let Some(judged) = evidence.with(is_free).last().filter(|_| free.moved == 0 && free.stayed >= TURNS_STAYED) {
        fail("centre", words!("script-centre-never-moves", turns = free.stayed), judged.game);
    }

    let all_met = |goals: &[Goal]| goals.iter().all(|goal| goal.is_met(evidence));
    let has_every_kind = KINDS_OF_LINE.iter().all(|kind| kind.iter().any(|&line| evidence.has_won_on(line)));
    let tested = [
        ("legal-moves", all_met(&[Goal::OfferOwnCell])),
        ("first-line", has_every_kind),
        ("result", evidence.games.iter().any(|judged| judged.faults.is_empty())),
        ("starter", all_met(&[Goal::ComputerStarts, Goal::BothLots])),
        ("centre", all_met(&[Goal::OfferLockedCentre, Goal::MoveFreeCentre])),
    ];
    results.fill(tested.into_iter().filter_map(|(name, was_tested)| was_tested.then_some(name)), &Outcome::Passed);
    if results.has_failed("good-config") && !evidence.games.is_empty() {
        results.fill(["starter", "centre"], &Outcome::behind("good-config"));
    }
    let cause = NAMES.into_iter().chain(["good-config"]).find(|name| results.has_failed(name));
    let unseen = Outcome::NotChecked(Finding::new(words!("script-unseen", games = evidence.games.len())));
    if let Some(Outcome::NotChecked(stuck)) = stuck.as_ref().filter(|_| !evidence.games.is_empty()) {
        results.note(Finding {
            problem: words!("script-note-unfinished"),
            advice: None,
            warning: true,
            ..stuck.clone()
        });
    }
    results.fill(NAMES, &cause.map(Outcome::behind).or(stuck).unwrap_or(unseen));
    if let Some(remark) = crate::check::log::remark_on(evidence.dialect) {
        results.note(Finding::new(words!(format!("check-remark-{remark}"))));
    }
}
