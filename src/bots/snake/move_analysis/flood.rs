//! The room that a move leaves, found a whole wave at a time on one bit a spot.

use crate::bots::snake::route::streets::{Spot, Streets};
use crate::bots::snake::route::timeline::Timeline;

/// Words of nothing at each end, so that a shift by a row needs no bounds check.
const MARGIN: usize = 2;

#[derive(Clone)]
struct Spots(Vec<u64>);

impl Spots {
    fn none(streets: &Streets) -> Self {
        Self(vec![0; streets.spots().div_ceil(64).next_multiple_of(8) + 2 * MARGIN])
    }

    fn has(&self, spot: Spot) -> bool {
        self.0[MARGIN + spot / 64] >> (spot % 64) & 1 == 1
    }

    fn set(&mut self, spot: Spot, is_member: bool) {
        let word = &mut self.0[MARGIN + spot / 64];
        *word = *word & !(1 << (spot % 64)) | u64::from(is_member) << (spot % 64);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// The empty squares that the head could go on to.
    pub squares: u32,
    /// Whether empty squares lead to the tail. Then the snake can go round that loop for ever,
    /// whatever food appears on it.
    pub has_tail: bool,
    /// Whether some way that eats nothing gets to a square of the body just after the tail has
    /// left it. From there the snake can follow its tail.
    pub has_door: bool,
}

pub struct Flood {
    empty: Spots,
    reached: Spots,
    /// The last wave, and room for the next.
    crest: Spots,
    next: Spots,
}

impl Flood {
    pub fn new(streets: &Streets) -> Self {
        let none = Spots::none(streets);
        Self { empty: none.clone(), reached: none.clone(), crest: none.clone(), next: none }
    }

    pub fn look_at(&mut self, timeline: &Timeline) {
        for (word, spots) in self.empty.0[MARGIN..].iter_mut().zip(timeline.free_at.chunks(64)) {
            *word = empty_bits(spots);
        }
    }

    /// Whether the last [`Flood::room`] took in this spot.
    pub fn covers(&self, spot: Spot) -> bool {
        self.reached.has(spot)
    }

    /// The room after a step to `to`.
    pub fn room(
        &mut self,
        streets: &Streets,
        timeline: &Timeline,
        to: Spot,
        meals: &[Spot],
    ) -> Room {
        let eats = meals.contains(&to);
        // A meal leaves the tail where it is.
        let lasting = &timeline.body[..timeline.body.len() - usize::from(!eats)];
        self.empty.set(timeline.body[timeline.body.len() - 1], !eats);
        self.reached.0.fill(0);
        self.reached.set(to, true);
        self.crest.0.copy_from_slice(&self.reached.0);
        let mut has_door = false;
        let others = meals.iter().filter(|&&meal| meal != to);
        for &meal in others.clone() {
            self.empty.set(meal, false);
        }
        // After each wave one more square of the body can be entered.
        let mut doors = Spots::none(streets);
        let delay =
            std::iter::repeat_n(None, if eats { meals_to_allow(streets, timeline) } else { 0 });
        for door in delay.chain(lasting.iter().rev().map(Some)) {
            door.inspect(|&&door| doors.set(door, true));
            let (has_grown, meets) = self.spread(streets, &doors);
            has_door = meets;
            if has_door || !has_grown {
                break;
            }
        }
        for &meal in others {
            self.empty.set(meal, true);
        }
        let mut tail = Spots::none(streets);
        tail.set(lasting[lasting.len() - 1], true);
        self.crest.0.copy_from_slice(&self.reached.0);
        let mut has_grown = true;
        let mut has_tail = false;
        while has_grown {
            let meets;
            (has_grown, meets) = self.spread(streets, &tail);
            has_tail |= meets;
        }
        let squares = self.reached.0.iter().map(|word| word.count_ones()).sum::<u32>() - 1;
        Room { squares, has_tail, has_door }
    }

    /// One wave. Returns whether it took in anything, and whether it broke on any of `sought`.
    fn spread(&mut self, streets: &Streets, sought: &Spots) -> (bool, bool) {
        let Self { empty, reached, crest, next } = self;
        let (mut has_grown, mut meets) =
            wave(&crest.0, streets.stride, [&empty.0, &sought.0], &mut reached.0, &mut next.0);
        for &(_, to) in streets.jumps.iter().filter(|&&(from, _)| crest.has(from)) {
            meets |= sought.has(to);
            if empty.has(to) && !reached.has(to) {
                reached.set(to, true);
                next.set(to, true);
                has_grown = true;
            }
        }
        std::mem::swap(crest, next);
        (has_grown, meets)
    }
}

/// After a meal the next food may fall on the only way out and hold the tail back, and so may the one
/// after that. The fuller the board, the likelier that is.
fn meals_to_allow(streets: &Streets, timeline: &Timeline) -> usize {
    let length = timeline.body.len();
    1 + 12 * length / (streets.floor - length)
}

#[multiversion::multiversion(targets = "simd")]
fn empty_bits(free_at: &[u16]) -> u64 {
    free_at.iter().zip(0..).fold(0, |bits, (&opens, bit)| bits | u64::from(opens == 0) << bit)
}

#[multiversion::multiversion(targets = "simd")]
fn wave(
    crest: &[u64],
    stride: usize,
    masks: [&[u64]; 2],
    reached: &mut [u64],
    next: &mut [u64],
) -> (bool, bool) {
    let count = crest.len() - 2 * MARGIN;
    let words = stride / 64;
    let bits = stride % 64;
    let from = |start: usize| &crest[start..][..count];
    let before = from(MARGIN - 1);
    let here = from(MARGIN);
    let after = from(MARGIN + 1);
    let far_above = from(MARGIN - words - 1);
    let above = from(MARGIN - words);
    let below = from(MARGIN + words);
    let far_below = from(MARGIN + words + 1);
    let [empty, sought] = masks.map(|mask| &mask[MARGIN..][..count]);
    let reached = &mut reached[MARGIN..][..count];
    let next = &mut next[MARGIN..][..count];
    let mut grown = 0;
    let mut met = 0;
    for at in 0..count {
        let along = here[at] << 1 | before[at] >> 63 | here[at] >> 1 | after[at] << 63;
        // In two shifts, since one of 64 is not allowed.
        let down = above[at] << bits | far_above[at] >> 1 >> (63 - bits);
        let up = below[at] >> bits | far_below[at] << 1 << (63 - bits);
        let edge = (along | down | up) & !reached[at];
        next[at] = edge & empty[at];
        reached[at] |= next[at];
        grown |= next[at];
        met |= edge & sought[at];
    }
    (grown != 0, met != 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Pilot;
    use crate::bots::snake::foresight::Foresight;
    use crate::bots::snake::greedy_dfs::GreedyDfs;
    use crate::grid::Size;
    use crate::rules::snake::custom_tests::random_maze;
    use crate::rules::snake::{Options, SnakeGame};
    use crate::rules::{Rng, Rules, STRAIGHT_ON};
    use proptest::{prop_assert_eq, proptest};
    use std::sync::Arc;

    proptest! {
        #![proptest_config(crate::seeded_cases(120))]

        /// The widths cover rows that are shorter than a word, as long as one, and longer.
        #[test]
        fn it_agrees_with_a_plain_search(width in proptest::sample::select(vec![7, 12, 62, 63, 64, 100]), wrap: bool, in_maze: bool, seed: u64) {
            let maze = in_maze.then(|| Arc::new(random_maze(&mut Rng::new(seed))));
            let size = maze.as_ref().map_or(Size::new(width, 6), |maze| maze.size());
            let mut game = SnakeGame::start(Options { maze, ..Options::classic(size, wrap) }, seed);
            let streets = Streets::of(game.board());
            let mut flood = Flood::new(&streets);
            let mut moves = STRAIGHT_ON;
            while game.outcome().is_none() && game.tick() < 600 {
                let board = game.board();
                let timeline = Timeline::of(&streets, &board.snakes[0]);
                flood.look_at(&timeline);
                for (way, to) in board.open_moves(0) {
                    let room = flood.room(&streets, &timeline, streets.spot(to), &[streets.spot(board.food[0])]);
                    prop_assert_eq!(room.has_tail, Foresight::new(&board.after_step(0, way), 0).reach_now().tail.is_some());
                }
                moves[0] = Some(GreedyDfs::default().steer(board, 0));
                game.step(&moves, &mut Vec::new());
            }
        }
    }
}
