//! A perceptron with two hidden layers, and its form in JSON.

use super::features::{Features, INPUTS};
use crate::rules::Rng;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const HIDDEN: usize = 256;
/// Left, straight on and right.
pub const OUTPUTS: usize = 3;
/// The inputs and outputs of each layer.
const SHAPE: [(usize, usize); 3] = [(INPUTS, HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, OUTPUTS)];
/// Far above what training gives, and low enough that no sum can overflow.
const LARGEST_WEIGHT: f32 = 1e4;

/// The weights between one row of units and the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    /// A row for each input, one after another, with a weight for each output.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

/// Weights that are known to have the right shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Network {
    pub(crate) layers: [Layer; 3],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a JSON object with a version and layers")]
struct Stored {
    version: u64,
    layers: Vec<Layer>,
}

impl From<Network> for Stored {
    fn from(network: Network) -> Self {
        Self { version: Network::VERSION, layers: network.layers.into() }
    }
}

impl TryFrom<Stored> for Network {
    type Error = String;

    fn try_from(Stored { layers, .. }: Stored) -> Result<Self, String> {
        let layers = <[Layer; 3]>::try_from(layers)
            .map_err(|layers| format!("a network has 3 layers, not {}", layers.len()))?;
        for (number, (Layer { weights, biases }, (inputs, outputs))) in
            (1..).zip(layers.iter().zip(SHAPE))
        {
            if (weights.len(), biases.len()) != (inputs * outputs, outputs) {
                return Err(format!(
                    "layer {number} needs {inputs}x{outputs} weights and {outputs} biases, not {} and {}",
                    weights.len(),
                    biases.len()
                ));
            }
            if let Some(wild) =
                weights.iter().chain(biases).find(|value| value.abs() > LARGEST_WEIGHT)
            {
                return Err(format!(
                    "layer {number} holds {wild:e}, and the limit is {LARGEST_WEIGHT}"
                ));
            }
        }
        Ok(Self { layers })
    }
}

impl Network {
    /// It fixes the shape, and the meaning of every input.
    pub const VERSION: u64 = 1;

    /// Read afresh on each call, so that it takes no memory until it is wanted.
    pub fn built_in() -> Arc<Self> {
        // A browser fetches the file when a neural pilot is chosen, and gives the pilot its network.
        let text = if cfg!(target_family = "wasm") {
            ""
        } else {
            include_str!("../../../../assets/neural.json")
        };
        Arc::new(serde_json::from_str(text).expect("a test reads the built-in weights"))
    }

    /// Random weights, scaled so that each layer passes on about as much as it is given.
    pub fn untrained(seed: u64) -> Self {
        const GRAIN: usize = 1 << 20;
        let mut rng = Rng::new(seed);
        let layers = SHAPE.map(|(inputs, outputs)| {
            let reach = (6.0 / inputs as f32).sqrt();
            let draw = |_| reach * (rng.below(2 * GRAIN) as f32 / GRAIN as f32 - 1.0);
            Layer { weights: (0..inputs * outputs).map(draw).collect(), biases: vec![0.0; outputs] }
        });
        Self { layers }
    }

    /// How much it favours each move, before the softmax.
    ///
    /// Every sum is taken in one order and none is fused, so it is the same on every machine.
    pub fn forward(&self, features: &Features) -> [f32; OUTPUTS] {
        let [first, second, last] = &self.layers;
        let hidden = rectified(second, &rectified(first, &features.inputs()));
        let mut outputs: [f32; OUTPUTS] = std::array::from_fn(|output| last.biases[output]);
        for (value, row) in hidden.iter().zip(last.weights.as_chunks::<OUTPUTS>().0) {
            for (output, weight) in outputs.iter_mut().zip(row) {
                *output += value * weight;
            }
        }
        outputs
    }
}

/// A hidden layer. Most of its inputs are zero, and their rows are skipped.
#[multiversion::multiversion(targets = "simd")]
fn rectified(layer: &Layer, inputs: &[f32]) -> [f32; HIDDEN] {
    /// Few enough sums to stay in registers.
    const BLOCK: usize = 64;
    let mut active = [0; HIDDEN];
    let mut count = 0;
    for (input, &value) in inputs.iter().enumerate() {
        active[count] = input;
        count += usize::from(value != 0.0);
    }
    let mut outputs = [0.0; HIDDEN];
    let blocks = layer.weights.as_chunks::<BLOCK>().0;
    for (block, outputs) in outputs.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let mut sums = layer.biases.as_chunks::<BLOCK>().0[block];
        for &input in &active[..count] {
            let value = inputs[input];
            let weights = &blocks[input * (HIDDEN / BLOCK) + block];
            for lane in 0..BLOCK {
                sums[lane] += value * weights[lane];
            }
        }
        for lane in 0..BLOCK {
            outputs[lane] = crate::math::float::most(sums[lane], 0.0);
        }
    }
    outputs
}

/// Outputs as shares that add up to one.
pub fn softmax(outputs: [f32; OUTPUTS]) -> [f32; OUTPUTS] {
    let top = outputs.into_iter().fold(f32::MIN, f32::max);
    let raised = outputs.map(|output| (output - top).exp());
    raised.map(|value| value / raised.iter().sum::<f32>())
}

/// The place of the highest output.
pub fn favourite(outputs: [f32; OUTPUTS]) -> usize {
    (0..OUTPUTS).max_by(|&a, &b| outputs[a].total_cmp(&outputs[b])).unwrap_or(1)
}
