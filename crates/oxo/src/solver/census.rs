//! A census, for people.

use std::io;

use oxo_engine::Census;
use oxo_text::{SHADES, Text, t};

use crate::output::say;

/// The widest bar, which with its figures fits in 80 columns.
const BAR: u64 = 40;

pub(super) fn tell(text: Text, census: &Census) -> io::Result<()> {
    let &Census { reachable, wins, losses, draws, longest, .. } = census;
    say!("\n{}", t!(text, "census-counts", reachable = reachable, wins = wins, losses = losses, draws = draws))?;
    let (Some(position), Some(&[mover_wins, _])) = (census.longest_position, census.distances.last()) else {
        return Ok(());
    };
    let [won, _, lost] = SHADES;
    let titles = ["census-plies", "census-wins", "census-losses"].map(|id| t!(text, id));
    say!("\n{:>7} {:>12} {:>12}", titles[0], format!("{won} {}", titles[1]), format!("{lost} {}", titles[2]))?;
    let most = census.distances.iter().map(|[wins, losses]| wins + losses).max().unwrap_or(1);
    let bar = |shade: &str, count: u64| shade.repeat((count * BAR).div_ceil(most) as usize);
    for (plies, &[wins, losses]) in census.distances.iter().enumerate() {
        say!("{}", format!("{plies:>7} {wins:>12} {losses:>12}  {}{}", bar(won, wins), bar(lost, losses)).trim_end())?;
    }
    let player = if mover_wins > 0 { position.turn() } else { !position.turn() }.to_string();
    let plies = t!(text, "plies", count = longest);
    say!("\n{}", t!(text, "census-longest", plies = plies, player = player, position = position.to_string()))
}
