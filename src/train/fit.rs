//! Fitting the network to examples, with AdamW.

use super::Example;
use super::gradient::{Gradient, parts, parts_mut};
use crate::bots::neural::{Network, favourite};
use crate::rules::Rng;
use rayon::prelude::*;

pub const BATCH: usize = 1024;
/// A batch is always cut the same way, so that the result does not depend on the number of cores.
const SHARD: usize = 128;
const TOP_RATE: f32 = 3e-3;
const DECAY: f32 = 0.02;

/// Takes `steps` batches at random from `examples`. Returns the mean loss over the last tenth.
pub fn fit(
    network: &mut Network,
    examples: &[Example],
    steps: usize,
    mut rng: Rng,
    progress: &(dyn Fn(usize) + Sync),
) -> f32 {
    let mut moments: Vec<_> =
        parts(&network.layers).map(|part| [(); 2].map(|()| vec![0.0_f32; part.len()])).collect();
    let mut late_loss = 0.0;
    let late_steps = steps.div_ceil(10);
    for step in 1..=steps {
        let batch: Vec<Example> = (0..BATCH).map(|_| examples[rng.below(examples.len())]).collect();
        let gradient = summed(network, &batch);
        // The rate climbs while the moments settle, and then falls to nothing.
        let done = step as f32 / steps as f32;
        let rate = TOP_RATE * (20.0 * done).min(1.0 - done);
        let [mean_bias, square_bias] =
            [0.9_f32, 0.99].map(|keep| 1.0 / (1.0 - keep.powi(step as i32)));
        for ((values, slopes), [means, squares]) in
            parts_mut(&mut network.layers).zip(parts(&gradient.layers)).zip(&mut moments)
        {
            for ((value, slope), (mean, square)) in
                values.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                // The tiny constants keep idle units out of the slow subnormal numbers.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.99 * *square + 0.01 * slope * slope + 1e-12;
                *value -=
                    rate * (*mean * mean_bias / (*square * square_bias).sqrt() + DECAY * *value);
            }
        }
        if step + late_steps > steps {
            late_loss += gradient.loss / (BATCH * late_steps) as f32;
        }
        progress(1);
    }
    // Four places play as well as nine, in half the file.
    for value in parts_mut(&mut network.layers).flatten() {
        *value = (*value * 1e4).round() / 1e4;
    }
    late_loss
}

fn summed(network: &Network, batch: &[Example]) -> Gradient {
    if batch.len() <= SHARD {
        return Gradient::of(network, batch);
    }
    let (left, right) = batch.split_at(batch.len() / 2);
    let (left, right) = rayon::join(|| summed(network, left), || summed(network, right));
    left.plus(right)
}

/// The share of `examples` on which the network's favourite move is the teacher's.
pub fn agreement(network: &Network, examples: &[Example]) -> f32 {
    let agrees = |example: &&Example| {
        favourite(network.forward(&example.features)) == usize::from(example.label)
    };
    examples.par_iter().filter(agrees).count() as f32 / examples.len() as f32
}
