//! Backpropagation of the cross-entropy loss, a batch at a time.

use super::Example;
use crate::bots::neural::{INPUTS, Layer, Network, softmax};
use ndarray::{Array2, ArrayView1, ArrayView2, Axis};

/// In training a risky move gets this head start, so the network must rank it far below the teacher's.
/// A slightly longer way costs a step, but a lost tail costs the game.
const MARGIN: f32 = 12.0;

/// Sums over a batch.
pub struct Gradient {
    /// The slope of the loss for each weight and bias.
    pub layers: [Layer; 3],
    pub loss: f32,
}

fn weights(layer: &Layer) -> ArrayView2<'_, f32> {
    let outputs = layer.biases.len();
    ArrayView2::from_shape((layer.weights.len() / outputs, outputs), &layer.weights)
        .expect("a layer has whole rows")
}

fn sums(layer: &Layer, inputs: &Array2<f32>) -> Array2<f32> {
    inputs.dot(&weights(layer)) + ArrayView1::from(&layer.biases)
}

/// A layer's slopes, from what went into it and the slopes of what came out.
fn slopes(inputs: &Array2<f32>, errors: &Array2<f32>) -> Layer {
    let weights = inputs.t().dot(errors);
    let weights = weights.as_standard_layout().into_owned().into_raw_vec_and_offset().0;
    Layer { weights, biases: errors.sum_axis(Axis(0)).to_vec() }
}

/// The slopes of a layer's inputs. A unit that was cut off at zero passes nothing back.
fn pass_back(layer: &Layer, inputs: &Array2<f32>, errors: &Array2<f32>) -> Array2<f32> {
    let mut back = errors.dot(&weights(layer).t());
    back.zip_mut_with(inputs, |error, &input| *error = if input > 0.0 { *error } else { 0.0 });
    back
}

impl Gradient {
    pub fn of(network: &Network, batch: &[Example]) -> Self {
        let [first, second, last] = &network.layers;
        let inputs: Vec<[f32; INPUTS]> =
            batch.iter().map(|example| example.features.inputs()).collect();
        let inputs = Array2::from(inputs);
        let rectify = |sum: f32| crate::math::float::most(sum, 0.0);
        let lower = sums(first, &inputs).mapv_into(rectify);
        let upper = sums(second, &lower).mapv_into(rectify);

        let mut errors = sums(last, &upper);
        let mut loss = 0.0;
        for (mut row, example) in errors.rows_mut().into_iter().zip(batch) {
            let label = usize::from(example.label);
            let handicap =
                |turn: usize| if example.risky[turn] && turn != label { MARGIN } else { 0.0 };
            let mut shares = softmax(std::array::from_fn(|turn| row[turn] + handicap(turn)));
            loss -= shares[label].max(f32::MIN_POSITIVE).ln();
            shares[label] -= 1.0;
            // Slopes too small to matter would end as subnormal numbers, which are very slow.
            row.assign(&ArrayView1::from(
                &shares.map(|error| if error.abs() < 1e-8 { 0.0 } else { error }),
            ));
        }
        let upper_errors = pass_back(last, &upper, &errors);
        let lower_errors = pass_back(second, &lower, &upper_errors);
        let layers = [
            slopes(&inputs, &lower_errors),
            slopes(&lower, &upper_errors),
            slopes(&upper, &errors),
        ];
        Self { layers, loss }
    }

    pub fn plus(mut self, other: Self) -> Self {
        for (ours, theirs) in parts_mut(&mut self.layers).zip(parts(&other.layers)) {
            for (ours, theirs) in ours.iter_mut().zip(theirs) {
                *ours += theirs;
            }
        }
        Self { loss: self.loss + other.loss, ..self }
    }
}

/// Every list of numbers in a network, always in the same order.
pub fn parts(layers: &[Layer; 3]) -> impl Iterator<Item = &Vec<f32>> {
    layers.iter().flat_map(|layer| [&layer.weights, &layer.biases])
}

pub fn parts_mut(layers: &mut [Layer; 3]) -> impl Iterator<Item = &mut Vec<f32>> {
    layers.iter_mut().flat_map(|layer| [&mut layer.weights, &mut layer.biases])
}
