//! Mirroring in misère. A player who answers each move with its image, under a symmetry that swaps the cells in pairs,
//! is never blocked and never makes a line first.

use oxo_rules::{Game, Position, Rules, Symmetry};

use super::claim::Claim;

/// The symmetries that swap the cells in pairs.
pub(super) fn mirrors(rules: Rules, symmetries: &[Symmetry]) -> Vec<Symmetry> {
    let swaps = |symmetry: &Symmetry, cell| symmetry.cell(cell) != cell && symmetry.cell(symmetry.cell(cell)) == cell;
    let all_swapped = |symmetry: &Symmetry| rules.misere() && rules.cells().iter().all(|cell| swaps(symmetry, cell));
    symmetries.iter().copied().filter(all_swapped).collect()
}

/// The claims that either player can mirror from here on.
pub(super) fn claims(game: &Game, mirrors: &[Symmetry]) -> Vec<Claim> {
    let position = game.position();
    let starts = position.successors().map(|(mv, next)| (Some(mv), next)).chain([(None, position)]);
    let starts =
        starts.filter(|(_, start)| !mirrors.is_empty() && !start.rules().has_line(start.stones(!start.turn())));
    let claims = starts.flat_map(|(first, start)| {
        let kept = mirrors.iter().filter(move |&&symmetry| is_mirrored(&start, symmetry));
        kept.map(move |&symmetry| Claim::Mirror { symmetry, first })
    });
    claims.collect()
}

fn is_mirrored(position: &Position, symmetry: Symmetry) -> bool {
    let (leader, image) = (position.turn(), symmetry.position(position));
    image.stones(leader) == position.stones(!leader) && image.order(leader).eq(position.order(!leader))
}
