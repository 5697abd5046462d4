//! What both territory modes share.

use super::Walker;
use crate::grid::{Direction, Map, Square, SquareSet};
use crate::rules::Rng;

pub fn assert_sound<const SIDE: usize, const WORDS: usize>(
    walker: &Walker<SIDE, WORDS>,
    trail: &[Square],
    alive: bool,
) {
    assert_eq!(
        (walker.trail, walker.trail.count() as usize),
        (trail.iter().copied().collect(), trail.len())
    );
    assert!(
        trail
            .windows(2)
            .all(|pair| Direction::ALL.iter().any(|&way| pair[0].toward(way) == pair[1]))
    );
    assert!(!walker.trail.meets(walker.land));
    assert!(!alive || walker.is_home() || trail.last() == Some(&walker.head));
}

/// Capture as the rules word it, one square at a time.
fn naive_claim(barrier: &Map<bool>, trail: &[Square], rivals: &[Square]) -> Vec<Square> {
    let size = barrier.size();
    let mut seen = barrier.clone();
    let mut regions = Vec::new();
    for start in size.squares() {
        let mut region = Vec::new();
        let mut stack = vec![start];
        while let Some(square) = stack.pop() {
            if !std::mem::replace(&mut seen[square], true) {
                region.push(square);
                stack
                    .extend(Direction::ALL.iter().filter_map(|&way| size.step(square, way, false)));
            }
        }
        regions.push(region);
    }
    let largest = regions.iter().map(Vec::len).max().unwrap();
    let is_spared = |region: &Vec<Square>| match rivals.iter().all(|&rival| barrier[rival]) {
        true => region.len() == largest,
        false => rivals.iter().any(|rival| region.contains(rival)),
    };
    regions
        .into_iter()
        .filter(|region| !is_spared(region))
        .flatten()
        .chain(trail.iter().copied())
        .collect()
}

fn check_capture<const SIDE: usize, const WORDS: usize>() {
    let size = SquareSet::<SIDE, WORDS>::SIZE;
    let mut rng = Rng::new(SIDE as u64);
    for _ in 0..1000 {
        let density = rng.below(90);
        let barrier = Map::from_fn(size, |_| rng.below(100) < density);
        let (trail, land): (Vec<_>, Vec<_>) =
            size.squares().filter(|&at| barrier[at]).partition(|_| rng.below(4) == 0);
        let rivals: Vec<_> =
            (0..=rng.below(3)).map(|_| size.square(rng.below(size.area()))).collect();
        let set = |squares: &[Square]| squares.iter().copied().collect::<SquareSet<SIDE, WORDS>>();
        let walker = Walker {
            head: Square::default(),
            heading: Direction::Up,
            land: set(&land),
            trail: set(&trail),
        };
        assert_eq!(walker.claim(set(&rivals)), set(&naive_claim(&barrier, &trail, &rivals)));
    }
}

#[test]
fn capture_agrees_with_a_naive_flood_fill_on_random_boards() {
    check_capture::<15, 4>();
    check_capture::<20, 7>();
}

#[test]
fn a_path_avoids_the_trail_and_does_not_start_with_a_reversal() {
    let walker = |picture| super::picture::walker::<15, 4>(&Map::from_picture(picture), 'A').0;
    assert_eq!(walker("a > > A").steps_home(), Some(5));
    assert_eq!(walker("a A").steps_home(), Some(0));
    assert_eq!(walker("a A").steps_to(SquareSet::of(Square::new(0, 0)), 9), Some(3));
    assert_eq!(walker("A < <\n > > ^\n a . .").steps_home(), None);
}
