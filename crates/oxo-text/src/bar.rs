//! A record drawn as a bar of characters.

use oxo_records::Tally;

/// For wins, draws and losses. They differ without colour.
pub const SHADES: [&str; 3] = ["█", "▒", "░"];

/// The three parts of a bar. Their boundaries are rounded, and not their lengths, so that every bar is `width` wide.
///
/// ```
/// let tally = oxo_records::Tally { wins: 1, draws: 1, losses: 1 };
/// assert_eq!(oxo_text::bar(tally, 4), ["█", "▒▒", "░"]);
/// ```
pub fn bar(tally: Tally, width: u16) -> [String; 3] {
    let boundary = |games: u64| (games * u64::from(width) + tally.games() / 2) / tally.games().max(1);
    let edges = [0, tally.wins, tally.wins + tally.draws, tally.games()].map(boundary);
    std::array::from_fn(|part| SHADES[part].repeat((edges[part + 1] - edges[part]) as usize))
}
