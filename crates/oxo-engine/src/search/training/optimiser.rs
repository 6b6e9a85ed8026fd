//! Gradient descent (Adam) on the weights: guesses towards results, and merits towards the search's choices.

use std::array::from_fn;

use oxo_rules::{Cell, Move, Player};
use rand::Rng;

use super::self_play::Sample;
use crate::search::evaluator::axes::{FEATURES, SHAPES, SHAPES_BY_NEED};
use crate::search::evaluator::network::{
    BOTH, CHANNELS, DIFFERENCE_SCALE, HANDS, HIDDEN, LEAK, ONE, SUM_SCALE, at, rows_of,
};
use crate::search::evaluator::{Network, Role};
use crate::search::geometry::Geometry;

/// How much the choice of move counts beside the result.
const POLICY_LOSS_WEIGHT: f32 = 0.1;
/// By the stones that a shape lacks: how large its weights start, and how fast they move. The common shapes are summed
/// over the whole board, and the rare ones must stand out against them.
const SIZES: [f32; 5] = [3.0, 2.0, 1.0, 0.4, 0.12];

pub(super) struct Optimiser {
    pub(super) weights: Vec<f32>,
    /// Running means of each weight's gradient and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

/// The gradient of one batch, and its errors.
struct Gradients {
    weights: Vec<f32>,
    /// By feature, to be shared out among the shapes' weights.
    features: Vec<[f32; BOTH]>,
    errors: [f32; 2],
}

fn size(index: usize) -> f32 {
    match index {
        ..at::BIAS => {
            let need = SHAPES_BY_NEED.iter().rposition(|&(first, _)| first <= index / CHANNELS % SHAPES);
            SIZES[need.unwrap_or(SIZES.len() - 1)]
        }
        at::BIAS..at::TOTAL => 0.3,
        at::TOTAL..at::HAND | at::GUESS..at::ROLE => 0.5,
        _ => 1.0,
    }
}

pub(super) fn random_weights(random: &mut impl Rng) -> Vec<f32> {
    (0..at::END).map(|index| size(index) * random.random_range(-0.3..0.3)).collect()
}

impl Optimiser {
    pub(super) fn new(weights: Vec<f32>) -> Optimiser {
        Optimiser { weights, moments: vec![(0.0, 0.0); at::END], steps: 0 }
    }

    /// Takes one step, and returns the mean squared error of the guesses and the cross entropy of the choices.
    pub(super) fn step(&mut self, batch: &[&Sample], rate: f32) -> [f32; 2] {
        // The activations come from the rounded weights, so that what is learned is what the search will see.
        let network = Network::new(&self.weights);
        let mut gradients =
            Gradients { weights: vec![0.0; at::END], features: vec![[0.0; BOTH]; FEATURES], errors: [0.0; 2] };
        batch.iter().for_each(|sample| self.backpropagate(sample, &network, &mut gradients));
        for (feature, activations) in gradients.features.iter().enumerate() {
            for (viewer, activations) in Player::BOTH.into_iter().zip(activations.chunks(CHANNELS)) {
                rows_of(feature, viewer).iter().for_each(|&row| add(&mut gradients.weights[row..], activations, 1.0));
            }
        }
        self.steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        for (index, (mean, square)) in self.moments.iter_mut().enumerate() {
            let gradient = gradients.weights[index];
            (*mean, *square) = (0.9 * *mean + 0.1 * gradient, 0.999 * *square + 0.001 * gradient * gradient);
            self.weights[index] -= rate * size(index) * *mean / (square.sqrt() + 1e-6);
        }
        gradients.errors.map(|error| error / batch.len() as f32)
    }

    fn backpropagate(&self, sample: &Sample, network: &Network, gradients: &mut Gradients) {
        let (geometry, mover) = (Geometry::of(sample.position.rules()), sample.position.turn());
        let axes = || {
            geometry
                .axes()
                .empty
                .iter()
                .zip(&sample.features)
                .map(|(&(cell, _), &feature)| (cell.index(), usize::from(feature)))
        };
        // Between X's activations first and the mover's first, either way.
        let swap_sides = |mut activations: [f32; BOTH]| {
            let (first, second) = activations.split_at_mut(CHANNELS);
            if mover == Player::O {
                first.swap_with_slice(second);
            }
            activations
        };
        let mut sums = [None; Cell::COUNT];
        for (cell, feature) in axes() {
            let (sums, row) = (sums[cell].get_or_insert(network.bias.0), &network.features[feature].0);
            *sums = from_fn(|index| sums[index].wrapping_add(row[index]));
        }
        let activations =
            sums.map(|sums| sums.map_or([0.0; BOTH], |sums| swap_sides(sums.map(|sum| f32::from(sum.max(0)) / ONE))));
        let mut totals = [0.0; BOTH];
        activations.iter().for_each(|activations| add(&mut totals, activations, 1.0));

        let mut by_cell = [self.backpropagate_result(sample, &totals, gradients); Cell::COUNT];
        self.backpropagate_choice(sample, &activations, &mut by_cell, gradients);
        for (by_cell, activations) in by_cell.iter_mut().zip(&activations) {
            *by_cell = swap_sides(from_fn(|index| if activations[index] > 0.0 { by_cell[index] } else { 0.0 }));
            by_cell.chunks(CHANNELS).for_each(|half| add(&mut gradients.weights[at::BIAS..], half, 1.0));
        }
        axes().for_each(|(cell, feature)| add(&mut gradients.features[feature], &by_cell[cell], 1.0));
    }

    /// Returns the gradient with respect to any one cell's activations.
    fn backpropagate_result(&self, sample: &Sample, totals: &[f32; BOTH], gradients: &mut Gradients) -> [f32; BOTH] {
        let hand = at::HAND + sample.position.in_hand(sample.position.turn()).min(HANDS - 1) * HIDDEN;
        let (own, other) = totals.split_at(CHANNELS);
        let totals: [f32; BOTH] = from_fn(|index| match index.checked_sub(CHANNELS) {
            None => (own[index] - other[index]) * DIFFERENCE_SCALE,
            Some(index) => (own[index] + other[index]) * SUM_SCALE,
        });
        let row = |start: usize| &self.weights[start..start + HIDDEN];
        let mut hidden: [f32; HIDDEN] = from_fn(|unit| row(hand)[unit]);
        (0..BOTH).for_each(|index| add(&mut hidden, row(at::TOTAL + index * HIDDEN), totals[index]));
        let hidden = hidden.map(|unit| unit.max(LEAK * unit));
        // Certainty would need an infinite guess.
        let error = dot(&hidden, row(at::GUESS)).tanh() - sample.result.clamp(-0.98, 0.98);
        gradients.errors[0] += error * error;
        add(&mut gradients.weights[at::GUESS..], &hidden, error);
        let by_unit: [f32; HIDDEN] =
            from_fn(|unit| error * row(at::GUESS)[unit] * if hidden[unit] > 0.0 { 1.0 } else { LEAK });
        add(&mut gradients.weights[hand..], &by_unit, 1.0);
        let by_input: [f32; BOTH] = from_fn(|index| {
            add(&mut gradients.weights[at::TOTAL + index * HIDDEN..], &by_unit, totals[index]);
            dot(&by_unit, row(at::TOTAL + index * HIDDEN))
        });
        from_fn(|index| {
            let sign = if index < CHANNELS { 1.0 } else { -1.0 };
            sign * by_input[index % CHANNELS] * DIFFERENCE_SCALE + by_input[CHANNELS + index % CHANNELS] * SUM_SCALE
        })
    }

    fn backpropagate_choice(
        &self,
        sample: &Sample,
        activations: &[[f32; BOTH]],
        by_cell: &mut [[f32; BOTH]],
        gradients: &mut Gradients,
    ) {
        let Some(best) = sample.best else { return };
        let stones = sample.position.stones(sample.position.turn());
        let row = |cell| at::ROLE + BOTH * if stones.contains(cell) { Role::Source } else { sample.role } as usize;
        let mut merits = [0.0; Cell::COUNT];
        for cell in sample.cells | stones {
            merits[cell.index()] = dot(&activations[cell.index()], &self.weights[row(cell)..][..BOTH]);
        }
        let cells = |mv: Move| mv.from().into_iter().chain([mv.to()]).map(Cell::index);
        let odds = |mv| cells(mv).map(|cell| merits[cell]).sum::<f32>().clamp(-60.0, 60.0).exp();
        let moves = sample.position.legal_moves().filter(|&mv| sample.cells.contains(mv.to()) || mv == best);
        let moves: Vec<_> = moves.map(|mv| (mv, odds(mv))).collect();
        let whole: f32 = moves.iter().map(|(_, odds)| odds).sum();
        gradients.errors[1] -= (odds(best) / whole).ln();
        let mut errors = [0.0; Cell::COUNT];
        for (mv, odds) in moves {
            cells(mv).for_each(|cell| errors[cell] += POLICY_LOSS_WEIGHT * (odds / whole - f32::from(mv == best)));
        }
        for cell in sample.cells | stones {
            add(&mut gradients.weights[row(cell)..], &activations[cell.index()], errors[cell.index()]);
            add(&mut by_cell[cell.index()], &self.weights[row(cell)..], errors[cell.index()]);
        }
    }
}

#[inline]
fn add(sums: &mut [f32], terms: &[f32], times: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}

#[inline]
fn dot(these: &[f32], those: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (these, those) in these.as_chunks::<8>().0.iter().zip(those.as_chunks::<8>().0) {
        lanes = from_fn(|lane| lanes[lane] + these[lane] * those[lane]);
    }
    lanes.iter().sum()
}
