//! Teaching the neural pilot by DAgger: the teacher labels its own games, then those that the
//! network gets itself into, and each round the network trains again on all of them.

pub mod exam;
mod fit;
mod gradient;
mod positions;
#[cfg(test)]
mod tests;

use crate::bots::neural::{Features, Network, OUTPUTS};
use crate::rules::Rng;
use crate::rules::snake::Board;
use serde::{Deserialize, Serialize};

/// A position and the teacher's move in it.
#[derive(Clone, Copy)]
struct Example {
    features: Features,
    label: u8,
    /// The moves that would crash, or lose the tail.
    risky: [bool; OUTPUTS],
}

/// Everything that the weights depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub seed: u64,
    pub rounds: usize,
    /// Those gathered in each round.
    pub positions: usize,
}

/// What one round of training gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// All those gathered so far.
    pub positions: usize,
    pub loss: f32,
    /// With the teacher, on games that are never trained on.
    pub agreement: f32,
    pub network: Network,
}

/// Enough to go on from. It holds no positions: each round's are played again from its network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub version: u64,
    pub course: Course,
    pub rounds: Vec<Round>,
}

impl Checkpoint {
    pub const VERSION: u64 = 1;

    pub fn new(course: Course) -> Self {
        Self { version: Self::VERSION, course, rounds: Vec::new() }
    }
}

/// Hears how training is going.
pub trait Progress: Sync {
    fn begin(&self, task: &str, work: usize);
    fn advance(&self, work: usize);
}

/// A course in progress, with every position gathered so far.
pub struct Trainer<'a> {
    pub checkpoint: Checkpoint,
    progress: &'a dyn Progress,
    snapshots: Vec<Board>,
    examples: Vec<Example>,
    unseen: Vec<Example>,
}

impl<'a> Trainer<'a> {
    /// Gathers again whatever the rounds in `checkpoint` had gathered.
    pub fn new(checkpoint: Checkpoint, progress: &'a dyn Progress) -> Self {
        let Course { seed, positions, .. } = checkpoint.course;
        let mut rng = Rng::new(seed);
        let moves = positions.min(400_000) as u32;
        progress.begin("The teacher's games", positions.div_ceil(4));
        let snapshots = positions::snapshots(3, moves, &mut rng);
        let others = positions::snapshots(1, moves, &mut rng);
        let unseen = positions::gather(&others, None, positions.div_ceil(4), &mut rng, &|work| {
            progress.advance(work)
        });
        let mut trainer = Self { checkpoint, progress, snapshots, examples: Vec::new(), unseen };
        for round in 0..trainer.checkpoint.rounds.len() {
            trainer.gather(round);
        }
        trainer
    }

    /// Plays and learns for one more round, unless the course is over.
    pub fn next_round(&mut self) -> Option<&Round> {
        let Course { seed, rounds, positions } = self.checkpoint.course;
        let round = self.checkpoint.rounds.len();
        if round >= rounds {
            return None;
        }
        self.gather(round);
        let last = self.checkpoint.rounds.last();
        let mut network =
            last.map_or_else(|| Network::untrained(seed), |last| last.network.clone());
        // The last round is the longest, since its network is the one that is kept.
        let passes = if round + 1 == rounds { 24 } else { 6 };
        let steps = (passes * positions).div_ceil(fit::BATCH);
        let progress = self.progress;
        progress.begin(&format!("Round {}: learning", round + 1), steps);
        let loss = fit::fit(&mut network, &self.examples, steps, self.rng(round, 1), &|work| {
            progress.advance(work)
        });
        let agreement = fit::agreement(&network, &self.unseen);
        self.checkpoint.rounds.push(Round {
            positions: self.examples.len(),
            loss,
            agreement,
            network,
        });
        self.checkpoint.rounds.last()
    }

    fn gather(&mut self, round: usize) {
        let count = self.checkpoint.course.positions;
        let progress = self.progress;
        let pupil = round.checked_sub(1).map(|last| &self.checkpoint.rounds[last].network);
        progress.begin(&format!("Round {}: playing", round + 1), count);
        let mut rng = self.rng(round, 0);
        self.examples.extend(positions::gather(&self.snapshots, pupil, count, &mut rng, &|work| {
            progress.advance(work)
        }));
    }

    /// A stream of its own for each half of each round, so that a resumed run draws the same.
    fn rng(&self, round: usize, half: u64) -> Rng {
        Rng::new(self.checkpoint.course.seed ^ (2 * round as u64 + half + 1) << 40)
    }
}
