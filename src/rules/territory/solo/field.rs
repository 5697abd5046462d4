use super::Ball;
use crate::grid::{Direction, Square, SquareSet};
use crate::rules::territory::Walker;
use crate::rules::{Death, Rng};
use serde::{Deserialize, Serialize};

/// A set of squares of Solo's board.
pub type Squares = SquareSet<20, 7>;

const INNER_SQUARES: u32 = 18 * 18;
/// Where a level starts, and then the other places to which a lost life may return.
const STARTS: [(Square, Direction); 4] = [
    (Square::new(9, 19), Direction::Right),
    (Square::new(0, 9), Direction::Down),
    (Square::new(10, 0), Direction::Left),
    (Square::new(19, 10), Direction::Up),
];
const BALL_CLEARANCE: u8 = 6;

/// On easy there is one ball fewer, and they move at half speed.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
}

/// All that can be seen of a game of Solo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub player: Walker<20, 7>,
    /// Oldest square first.
    pub trail: Vec<Square>,
    pub death: Option<Death>,
    pub balls: Vec<Ball>,
    pub difficulty: Difficulty,
    pub level: u32,
    pub lives: u32,
    pub score: u32,
    pub tick: u32,
}

impl Field {
    pub const GOAL_PERCENT: u32 = 75;

    pub(super) fn new(difficulty: Difficulty, rng: &mut Rng) -> Self {
        let player = fresh_player();
        let trail = Vec::new();
        let balls = Vec::new();
        let mut field = Self {
            player,
            trail,
            death: None,
            balls,
            difficulty,
            level: 1,
            lives: 3,
            score: 0,
            tick: 0,
        };
        field.lay_out_level(rng);
        field
    }

    /// The share of the inner squares that is owned, rounded down.
    pub fn percent(&self) -> u32 {
        100 - ((!self.player.land).count() * 100).div_ceil(INNER_SQUARES)
    }

    pub fn balls_move_on(&self, tick: u32) -> bool {
        self.difficulty == Difficulty::Normal || tick.is_multiple_of(2)
    }

    /// Whether a ball will reach the trail as it stands before the shortest way home is walked.
    pub fn is_threatened(&self) -> bool {
        let Some(steps) = self.player.steps_home() else { return true };
        let rolls = (1..steps).filter(|step| self.balls_move_on(self.tick + step)).count();
        self.balls.iter().copied().any(|mut ball| {
            (0..rolls).any(|_| {
                ball.roll(self.player.land);
                self.player.trail.contains(ball.at)
            })
        })
    }

    pub(super) fn lay_out_level(&mut self, rng: &mut Rng) {
        self.player = fresh_player();
        self.trail.clear();
        let is_clear = |&square: &Square| distance(square, self.player.head) >= BALL_CLEARANCE;
        let mut places: Vec<Square> = (!self.player.land).squares().filter(is_clear).collect();
        let count = (self.level as usize + usize::from(self.difficulty == Difficulty::Normal))
            .min(places.len());
        let ball = |_| {
            let at = places.remove(rng.below(places.len()));
            let (dx, dy) = [(1, 1), (1, -1), (-1, 1), (-1, -1)][rng.below(4)];
            Ball { at, dx, dy }
        };
        self.balls = (0..count).map(ball).collect();
    }

    /// Clears the trail, and moves to the start that is furthest from its nearest ball.
    pub(super) fn respawn(&mut self) {
        let clearance =
            |start: Square| self.balls.iter().map(|ball| distance(ball.at, start)).min();
        let best = STARTS.into_iter().min_by_key(|&(start, _)| std::cmp::Reverse(clearance(start)));
        (self.player.head, self.player.heading) = best.unwrap_or(STARTS[0]);
        self.player.trail = Squares::EMPTY;
        self.death = None;
        self.trail.clear();
    }
}

fn fresh_player() -> Walker<20, 7> {
    let land = Squares::from_fn(|Square { x, y }| [x, y].iter().any(|side| [0, 19].contains(side)));
    Walker { head: STARTS[0].0, heading: STARTS[0].1, land, trail: Squares::EMPTY }
}

/// In the larger of the two axes.
fn distance(a: Square, b: Square) -> u8 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}
