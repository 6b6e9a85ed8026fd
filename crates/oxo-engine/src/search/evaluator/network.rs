//! The weights that turn shapes into a position's score and into the merit of each move. `scripts/tune-search` makes
//! them.
//!
//! Each cell adds up a row of [`CHANNELS`] numbers for each shape on its axes, once as each player sees it, and clips
//! the sums at zero. An activation can thus answer to a crossing, such as two open threes, and not to either alone. A
//! move's merit is a weighted sum of its cells' activations. The score comes from the activations' totals over the
//! board and the stones in hand, through one hidden layer.

use std::sync::LazyLock;

use oxo_rules::{Movement, Player, Position};

use super::axes::{FEATURES, SHAPES};

pub(in crate::search) const CHANNELS: usize = 16;
/// A cell's activations for X and then O, or in the weights for the mover and then the other player.
pub(in crate::search) const BOTH: usize = 2 * CHANNELS;
pub(in crate::search) const HIDDEN: usize = 24;
/// More stones in hand than one less than this are all alike.
pub(in crate::search) const HANDS: usize = 8;
/// An activation of 1 as an integer: small enough that a board's total fits 16 bits.
pub(in crate::search) const ONE: f32 = 128.0;
/// An activation is shifted up by this, and its weight in a merit scaled, so that the high half of their product is the
/// merit.
pub(super) const ACTIVATION_SHIFT: u32 = 3;
const ROLE_SCALE: f32 = (MERIT << (16 - ACTIVATION_SHIFT)) as f32 / ONE;
/// The hidden layer sees each activation's two totals as their difference and their sum, times these. Sums are large,
/// and learning is unsteady unless they are scaled down.
pub(in crate::search) const DIFFERENCE_SCALE: f32 = 0.2;
pub(in crate::search) const SUM_SCALE: f32 = 0.03;
/// A hidden unit below zero is multiplied by this.
pub(in crate::search) const LEAK: f32 = 0.125;
/// A merit greater by this makes a move `e` times as likely to be the best.
pub(in crate::search) const MERIT: i32 = 64;
/// The files hold each weight times this, rounded.
pub(in crate::search) const FILE_SCALE: f32 = 1024.0;

/// Where each part starts among the weights.
pub(in crate::search) mod at {
    use super::{BOTH, CHANNELS, HANDS, HIDDEN, SHAPES};

    /// By what is on the cell (nothing, the viewer's stone, the other's), whose shape it is, shape and activation.
    pub(in crate::search) const SHAPE: usize = 0;
    /// By activation.
    pub(in crate::search) const BIAS: usize = SHAPE + 3 * 2 * SHAPES * CHANNELS;
    /// By difference or sum, activation and hidden unit.
    pub(in crate::search) const TOTAL: usize = BIAS + CHANNELS;
    /// By stones in hand and hidden unit.
    pub(in crate::search) const HAND: usize = TOTAL + BOTH * HIDDEN;
    /// By hidden unit.
    pub(in crate::search) const GUESS: usize = HAND + HANDS * HIDDEN;
    /// By [`Role`](super::Role) and activation.
    pub(in crate::search) const ROLE: usize = GUESS + HIDDEN;
    pub(in crate::search) const END: usize = ROLE + 3 * BOTH;
}

/// What a cell is to a move.
#[derive(Clone, Copy)]
pub(in crate::search) enum Role {
    Target,
    /// The target of a move that a tactic forces.
    Answer,
    Source,
}

/// The kinds of game that have weights of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::search) enum Style {
    Placing,
    Jumping,
    Sliding,
    Misere,
}

impl Style {
    /// With more stones than this in hand, the moving phase is too far off to matter.
    const FEW_STONES: usize = 12;

    pub(in crate::search) fn of(position: &Position) -> Style {
        match position.rules().movement() {
            _ if position.rules().misere() => Style::Misere,
            _ if position.in_hand(position.turn()) > Style::FEW_STONES => Style::Placing,
            Movement::None => Style::Placing,
            Movement::Jump => Style::Jumping,
            _ => Style::Sliding,
        }
    }

    pub(in crate::search) fn network(self) -> &'static Network {
        static NETWORKS: [LazyLock<Network>; 4] = [
            LazyLock::new(|| Network::new(&read(include_str!("weights/placing.txt")))),
            LazyLock::new(|| Network::new(&read(include_str!("weights/jumping.txt")))),
            LazyLock::new(|| Network::new(&read(include_str!("weights/sliding.txt")))),
            LazyLock::new(|| Network::new(&read(include_str!("weights/misere.txt")))),
        ];
        &NETWORKS[self as usize]
    }
}

/// The weights in the text of a file.
pub(in crate::search) fn read(file: &str) -> Vec<f32> {
    let numbers = file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    numbers.map(|number| f32::from(number.parse::<i16>().expect("weights are integers")) / FILE_SCALE).collect()
}

/// For the activations that `viewer` sees, where the rows of a feature's two shapes start among the weights.
pub(in crate::search) fn rows_of(feature: usize, viewer: Player) -> [usize; 2] {
    let (stone, x, o) = (feature / (SHAPES * SHAPES), feature / SHAPES % SHAPES, feature % SHAPES);
    let (stone, shapes) = if viewer == Player::X { (stone, [x, o]) } else { ((3 - stone) % 3, [o, x]) };
    [0, 1].map(|whose| at::SHAPE + ((stone * 2 + whose) * SHAPES + shapes[whose]) * CHANNELS)
}

/// A cell's activations, or what is added to them, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::search) struct Activations(pub(in crate::search) [i16; BOTH]);

/// The weights, arranged for speed.
pub(in crate::search) struct Network {
    pub(in crate::search) features: Vec<Activations>,
    pub(in crate::search) bias: Activations,
    /// These two are by mover first.
    pub(super) roles: [[Activations; 3]; 2],
    pub(super) totals: [[[f32; HIDDEN]; BOTH]; 2],
    pub(super) hands: [[f32; HIDDEN]; HANDS],
    pub(super) guess: [f32; HIDDEN],
}

impl Network {
    pub(in crate::search) fn new(weights: &[f32]) -> Network {
        use std::array::from_fn;
        assert_eq!(weights.len(), at::END);
        let whole: Vec<i16> = weights[..at::TOTAL].iter().map(|weight| (weight * ONE).round() as i16).collect();
        let feature = |feature| {
            let rows = Player::BOTH.map(|viewer| rows_of(feature, viewer));
            Activations(from_fn(|index| rows[index / CHANNELS].iter().map(|row| whole[row + index % CHANNELS]).sum()))
        };
        let seen_by = |mover: usize, index: usize| (index + mover * CHANNELS) % BOTH;
        let role = |mover, role| {
            Activations(from_fn(|index| (weights[at::ROLE + role * BOTH + seen_by(mover, index)] * ROLE_SCALE) as i16))
        };
        let total = |mover, index| {
            let sign = if seen_by(mover, index) < CHANNELS { 1.0 } else { -1.0 };
            let [difference, sum] =
                [0, CHANNELS].map(|first| &weights[at::TOTAL + (first + index % CHANNELS) * HIDDEN..]);
            from_fn(|unit| (sign * difference[unit] * DIFFERENCE_SCALE + sum[unit] * SUM_SCALE) / ONE)
        };
        Network {
            features: (0..FEATURES).map(feature).collect(),
            bias: Activations(from_fn(|index| whole[at::BIAS + index % CHANNELS])),
            roles: from_fn(|mover| from_fn(|index| role(mover, index))),
            totals: from_fn(|mover| from_fn(|index| total(mover, index))),
            hands: from_fn(|hand| from_fn(|unit| weights[at::HAND + hand * HIDDEN + unit])),
            guess: from_fn(|unit| weights[at::GUESS + unit]),
        }
    }
}
