use super::gradient::{Gradient, parts, parts_mut};
use super::*;

struct Silent;

impl Progress for Silent {
    fn begin(&self, _: &str, _: usize) {}
    fn advance(&self, _: usize) {}
}

#[test]
fn every_layers_slopes_match_a_numerical_estimate() {
    const NUDGE: f32 = 2e-3;
    let mut rng = Rng::new(1);
    let examples =
        positions::gather(&positions::snapshots(0, 50, &mut rng), None, 1, &mut rng, &|_| {});
    let batch = [examples[0], examples[77], examples[300]];
    let network = Network::untrained(1);
    for (part, slopes) in parts(&Gradient::of(&network, &batch).layers).enumerate() {
        let loss = |place: usize, by: f32| {
            let mut nudged = network.clone();
            parts_mut(&mut nudged.layers).nth(part).unwrap()[place] += by;
            Gradient::of(&nudged, &batch).loss
        };
        let mut error = 0.0;
        let mut size = 0.0;
        for place in (0..40).map(|_| rng.below(slopes.len())) {
            let estimate = (loss(place, NUDGE) - loss(place, -NUDGE)) / (2.0 * NUDGE);
            error += (estimate - slopes[place]).abs();
            size += estimate.abs();
        }
        assert!(error < 0.02 * size, "part {part} is off by {error} in {size}");
    }
}

#[test]
fn it_learns_and_a_resumed_run_on_other_cores_gives_the_same_weights() {
    let finish = |checkpoint: Checkpoint, threads: usize| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let mut trainer = Trainer::new(checkpoint, &Silent);
            while trainer.next_round().is_some() {}
            trainer.checkpoint
        })
    };
    let whole = finish(Checkpoint::new(Course { seed: 3, rounds: 2, positions: 2000 }), 2);
    assert!(whole.rounds[1].agreement > 0.9, "{}", whole.rounds[1].agreement);
    let killed =
        serde_json::to_string(&Checkpoint { rounds: whole.rounds[..1].to_vec(), ..whole }).unwrap();
    assert!(finish(serde_json::from_str(&killed).unwrap(), 1) == whole);
}
