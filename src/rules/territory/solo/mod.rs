//! Solo: fence off the board while the balls try to hit your trail.

mod ball;
mod field;
#[cfg(test)]
mod tests;

pub use ball::Ball;
pub use field::{Difficulty, Field, Squares};

use super::picture;
use crate::grid::{Direction, Map};
use crate::rules::{Cause, Death, Event, Hold, Moves, Opening, Outcome, Rng, Rules, Seat, Speed};
use std::time::Duration;

const MAX_LIVES: u32 = 5;
const AFTER_A_LIFE: Hold = Hold { time: Duration::from_millis(960), skippable: false };
const AFTER_A_LEVEL: Hold = Hold { time: Duration::from_millis(1500), skippable: true };

/// A game of Territory Solo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    field: Field,
    speed: Speed,
    rng: Rng,
    /// The last move, which a new start hides.
    pub(crate) moved: Option<Direction>,
    /// If the last tick ended in a new start, the field just before that.
    pub(crate) before_reset: Option<Field>,
}

impl Solo {
    pub fn start(speed: Speed, difficulty: Difficulty, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            field: Field::new(difficulty, &mut rng),
            speed,
            rng,
            moved: None,
            before_reset: None,
        }
    }

    /// A game on Normal. The border is land, whether or not the picture shows it.
    pub(crate) fn from_picture(picture: &str) -> Self {
        let marks = Map::from_picture(picture);
        let mut solo = Self::start(Speed::Normal, Difficulty::Normal, 0);
        let border = solo.field.player.land;
        (solo.field.player, solo.field.trail) = picture::walker(&marks, 'A');
        solo.field.player.land = solo.field.player.land | border;
        solo.field.balls = marks.all('o').map(|at| Ball { at, dx: 1, dy: 1 }).collect();
        solo
    }

    /// The first three stages of a tick, any of which may cost a life.
    fn move_all(&mut self, way: Direction, events: &mut Vec<Event>) -> Result<(), Death> {
        let field = &mut self.field;
        field.player.walk(way);
        let at = field.player.head;
        let balls = field.balls.iter().map(|ball| ball.at).collect::<Squares>();
        if field.player.trail.contains(at) {
            return Err(Death { cause: Cause::OwnTrail, at });
        }
        if balls.contains(at) {
            return Err(Death { cause: Cause::Ball, at });
        }

        if field.player.is_capturing() {
            let taken = field.player.claim(balls);
            field.player.land = field.player.land | taken;
            field.player.trail = Squares::EMPTY;
            field.trail.clear();
            field.score += taken.count() * field.level;
            events.push(Event::Captured { seat: 0, at, squares: taken.squares().collect() });
        }
        let mut extended = field.player;
        extended.extend_trail();

        if field.balls_move_on(field.tick) {
            for ball in field.balls.iter_mut() {
                ball.roll(extended.land);
            }
        }
        if let Some(ball) = field.balls.iter().find(|ball| extended.trail.contains(ball.at)) {
            return Err(Death { cause: Cause::Ball, at: ball.at });
        }
        field.player = extended;
        if !extended.is_home() {
            field.trail.push(at);
        }
        Ok(())
    }

    fn lose_a_life(&mut self, death: Death, events: &mut Vec<Event>) {
        self.field.lives -= 1;
        self.field.death = Some(death);
        events.push(Event::Died { seat: 0, death });
        if self.field.lives > 0 {
            self.before_reset = Some(self.field.clone());
            self.field.respawn();
        }
    }

    fn clear_the_level(&mut self, events: &mut Vec<Event>) {
        let field = &mut self.field;
        let bonus = field.level * (100 + 50 * (field.percent() - Field::GOAL_PERCENT));
        events.push(Event::LevelCleared { level: field.level, bonus });
        field.score += bonus;
        field.lives = MAX_LIVES.min(field.lives + 1);
        self.before_reset = Some(field.clone());
        field.level += 1;
        field.lay_out_level(&mut self.rng);
    }
}

impl Rules for Solo {
    type Board = Field;

    fn board(&self) -> &Field {
        &self.field
    }

    fn step(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        let from = self.field.player.head;
        let way = self.field.player.resolve(moves[0]);
        self.moved = Some(way);
        self.before_reset = None;
        self.field.tick += 1;
        match self.move_all(way, events) {
            Err(death) => {
                self.field.player.head = from;
                self.lose_a_life(death, events);
            }
            Ok(()) if self.field.percent() >= Field::GOAL_PERCENT => self.clear_the_level(events),
            Ok(()) => {}
        }
    }

    fn tick(&self) -> u32 {
        self.field.tick
    }

    fn interval(&self) -> Duration {
        super::interval(self.speed)
    }

    fn opening(&self) -> Opening {
        Opening::Countdown
    }

    fn hold(&self) -> Option<Hold> {
        let before = self.before_reset.as_ref()?;
        Some(if before.death.is_some() { AFTER_A_LIFE } else { AFTER_A_LEVEL })
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.field.lives == 0).then_some(Outcome::Lost)
    }

    fn seats(&self) -> usize {
        1
    }

    fn score(&self, _: Seat) -> u32 {
        self.field.score
    }

    fn heading(&self, _: Seat) -> Option<Direction> {
        self.field.death.is_none().then_some(self.field.player.heading)
    }

    fn allows(&self, _: Seat, direction: Direction) -> bool {
        self.field.player.allows(direction)
    }
}
