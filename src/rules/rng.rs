use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A seeded generator whose draws never change, because replays depend on them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number below `bound`, from exactly one draw.
    ///
    /// `rand`'s range sampling may redraw, and may change between versions. The bias of this
    /// mapping is under one part in 10^15 for any board.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A generator for a job that takes any number of draws, at the cost of one of this one's.
    pub fn branch(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// One of `choices`, or `None` if there are none.
    pub fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let place = self.below(choices.clone().count());
        choices.nth(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values come from a separate implementation of SplitMix64 and xoshiro256++.
    #[test]
    fn draws_are_pinned() {
        let mut rng = Rng::new(1);
        assert_eq!([400, 397, 10_000, 3].map(|bound| rng.below(bound)), [324, 296, 1001, 2]);
    }
}
