//! `normal` and `easy`: one round of look-ahead, against every reply.

use super::{after, discounts, worth};
use crate::bots::{Appraisal, Explanation, Pilot};
use crate::grid::Direction;
use crate::rules::territory::duel::{Position, Squares};
use crate::rules::{Rng, Seat};
use arrayvec::ArrayVec;

const TERMS: [&str; 7] =
    ["territory", "potential", "danger", "attack", "greed", "dead end", "result"];
type Terms = [f32; TERMS.len()];

static DELAY: [f32; 226] = discounts(0.93);

struct Temper {
    attack: f32,
    /// The weight of the worst reply. The mean of all replies has the rest.
    caution: f32,
}

const NORMAL: Temper = Temper { attack: 8.0, caution: 0.7 };
const EASY: Temper = Temper { attack: 4.0, caution: 0.4 };

pub struct Normal(pub Rng);

impl Pilot<Position> for Normal {
    fn steer(&mut self, position: &Position, seat: Seat) -> Direction {
        NORMAL.choose(position, seat, &mut self.0)
    }

    fn explain(&mut self, position: &Position, seat: Seat) -> Option<Explanation> {
        Some(NORMAL.explain(position, seat, None))
    }
}

/// `normal`, but bolder, half asleep, and now and then careless.
pub struct Easy(pub Rng);

fn is_coasting(position: &Position, seat: Seat) -> bool {
    let player = &position.players[seat];
    (position.round + 1) % 2 == 1 && player.clear_moves().any(|way| way == player.heading)
}

impl Pilot<Position> for Easy {
    fn steer(&mut self, position: &Position, seat: Seat) -> Direction {
        let player = &position.players[seat];
        if is_coasting(position, seat) {
            return player.heading;
        }
        let slip = if self.0.below(5) == 0 { self.0.pick(player.clear_moves()) } else { None };
        slip.unwrap_or_else(|| EASY.choose(position, seat, &mut self.0))
    }

    fn explain(&mut self, position: &Position, seat: Seat) -> Option<Explanation> {
        let remark = match is_coasting(position, seat) {
            true => "It goes straight on odd rounds, whatever the scores.",
            false => "One time in five it moves at random.",
        };
        Some(EASY.explain(position, seat, Some(remark)))
    }
}

impl Temper {
    fn choose(&self, position: &Position, seat: Seat, rng: &mut Rng) -> Direction {
        let moves = position.players[seat].moves();
        pick_best(moves.map(|way| (way, self.appraise(position, seat, way).iter().sum())), rng)
    }

    fn explain(
        &self,
        position: &Position,
        seat: Seat,
        remark: Option<&'static str>,
    ) -> Explanation {
        let moves = position.players[seat].moves();
        let moves =
            moves.map(|way| Appraisal::new(way, &self.appraise(position, seat, way))).collect();
        Explanation { terms: &TERMS, moves, remark }
    }

    /// The blend is linear, so blending each term gives terms that still add up to the score.
    fn appraise(&self, position: &Position, seat: Seat, own: Direction) -> Terms {
        let mut worst = Terms::default();
        let mut worst_sum = f32::MAX;
        let mut total = Terms::default();
        let mut replies = 0.0;
        for reply in position.players[1 - seat].moves() {
            let terms = match after(position, seat, own, reply) {
                (_, Some(outcome)) => [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, worth(outcome, seat)],
                (next, None) => self.terms(&next, seat),
            };
            if terms.iter().sum::<f32>() < worst_sum {
                worst = terms;
                worst_sum = terms.iter().sum();
            }
            total = std::array::from_fn(|term| total[term] + terms[term]);
            replies += 1.0;
        }
        std::array::from_fn(|term| {
            self.caution * worst[term] + (1.0 - self.caution) * total[term] / replies
        })
    }

    fn terms(&self, position: &Position, seat: Seat) -> Terms {
        let me = &position.players[seat];
        let enemy = &position.players[1 - seat];
        let territory = me.land.count() as f32 - enemy.land.count() as f32;
        let (potential, danger) = match me.steps_home() {
            None => (0.0, -200.0),
            Some(0) => (0.0, 0.0),
            Some(home) => (
                0.95 * me.claim(Squares::of(enemy.head)).count() as f32 * DELAY[home as usize - 1],
                enemy
                    .steps_to(me.trail, home + 1)
                    .map_or(0.0, |cut| if cut <= home { -200.0 } else { -25.0 }),
            ),
        };
        let lead = match enemy.steps_home() {
            Some(0) => 0,
            Some(home) => me.steps_to(enemy.trail, home - 1).map_or(0, |cut| home - cut),
            None => me.steps_to(enemy.trail, u32::MAX).map_or(0, |_| u32::MAX),
        };
        let greed = -0.05 * me.trail.count() as f32;
        let dead_end = if me.clear_moves().next().is_none() { -500.0 } else { 0.0 };
        [territory, potential, danger, self.attack * lead.min(5) as f32, greed, dead_end, 0.0]
    }
}

/// The move with the highest score. Ties break at random.
pub(super) fn pick_best(
    scored: impl Iterator<Item = (Direction, f32)>,
    rng: &mut Rng,
) -> Direction {
    let scored: ArrayVec<_, 3> = scored.collect();
    let best = scored.iter().map(|&(_, score)| score).fold(f32::MIN, f32::max);
    rng.pick(scored.iter().filter(|&&(_, score)| score == best))
        .map_or(Direction::Up, |&(way, _)| way)
}
