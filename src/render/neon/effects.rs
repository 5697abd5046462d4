//! Waves, sparks and shockwaves. Each is a pure function of an event and its age, so nothing is
//! simulated or stored, and an export matches the window.

use super::board::BoardPainter;
use super::palette::{CYAN, GOLD, RED, VIOLET, WHITE, mix};
use super::shape::{Ink, Outline};
use crate::grid::Square;
use crate::render::Colour;
use crate::rules::{Event, Rng};
use std::f32::consts::TAU;

impl BoardPainter<'_> {
    pub(super) fn effects(&mut self) {
        for (event, age) in &self.view.motion.effects {
            let age = *age;
            match **event {
                Event::Ate { at, .. } => self.burst(at, RED, 1.6, 10, age * 2.0),
                Event::AteBonus { at, .. } => self.burst(at, GOLD, 3.0, 22, age * 1.4),
                Event::BonusPlaced { at } => self.ring(at, GOLD, 2.0, age * 2.0),
                Event::BonusGone { at } => self.sparks(at, GOLD, 0.9, 6, age * 2.0),
                Event::Captured { seat, at, ref squares } => {
                    self.wave(at, squares, self.colour(seat), age)
                }
                Event::LevelCleared { .. } => {
                    self.burst(
                        Square::new(self.scene.size.width / 2, self.scene.size.height / 2),
                        GOLD,
                        12.0,
                        40,
                        age,
                    );
                }
                Event::PickedUp { item, .. } => self.burst(item.at, WHITE, 2.0, 14, age * 1.6),
                Event::Twisted { at, .. } => self.ring(at, CYAN, 1.6, age * 2.0),
                Event::RunningOut { .. } => {}
                Event::ExitOpened { at } => self.burst(at, GOLD, 6.0, 30, age),
                Event::Crashed { at, .. } => self.burst(at, RED, 4.0, 24, age * 1.3),
                Event::ChainLost { at } => self.sparks(at, GOLD, 1.2, 8, age * 2.0),
                Event::WallsRose { ref squares } => {
                    self.wave(self.scene.size.middle(), squares, VIOLET, age)
                }
                Event::Died { seat, death } => {
                    self.ring(death.at, WHITE, 9.0, age * 1.3);
                    self.burst(death.at, self.colour(seat), 4.0, 28, age);
                }
            }
        }
    }

    /// `life` runs from 0 to 1, and `reach` is in squares.
    fn burst(&mut self, at: Square, colour: Colour, reach: f32, count: u32, life: f32) {
        self.ring(at, colour, 0.8 * reach, life);
        self.sparks(at, colour, reach, count, life);
    }

    fn ring(&mut self, at: Square, colour: Colour, reach: f32, life: f32) {
        let fade = (1.0 - life).powi(2);
        if life < 1.0 {
            let radius = (0.3 + reach * ease_out(life)) * self.side;
            let ring =
                Outline::Ring { centre: self.centre(at), radius, thickness: 0.07 * self.side };
            self.canvas
                .shape(ring, Ink::flat(colour, 0.8 * fade).glowing(0.45 * self.side, 0.4 * fade));
        }
    }

    fn sparks(&mut self, at: Square, colour: Colour, reach: f32, count: u32, life: f32) {
        let mut rng = Rng::new(self.scene.size.index(at) as u64);
        let ink = Ink::flat(mix(colour, WHITE, 0.35), 1.0 - life)
            .glowing(0.25 * self.side, 0.5 * (1.0 - life));
        for spark in (0..count).filter(|_| life < 1.0) {
            let mut jitter = || rng.below(1000) as f32 / 1000.0;
            let (down, across) = (TAU * (spark as f32 + jitter()) / count as f32).sin_cos();
            let distance = reach * (0.4 + 0.6 * jitter()) * ease_out(life);
            let [from, to] = [distance * (0.8 + 0.2 * life), distance]
                .map(|it| self.offset(self.centre(at), it * across, it * down));
            self.canvas.shape(Outline::line(from, to, 0.05 * self.side), ink);
        }
    }

    /// Light runs through the new land from where the trail came home.
    fn wave(&mut self, from: Square, squares: &[Square], colour: Colour, age: f32) {
        let distance = |square: Square| self.scene.size.distance(from, square, false) as f32;
        let furthest = squares.iter().map(|&square| distance(square)).fold(1.0, f32::max);
        for &square in squares {
            let lit_for = (age - 0.45 * distance(square) / furthest) / 0.4;
            if (0.0..1.0).contains(&lit_for) {
                self.canvas.fill(
                    self.square_area(square),
                    mix(colour, WHITE, 0.55),
                    0.75 * (1.0 - lit_for).powi(2),
                );
            }
        }
    }
}

fn ease_out(life: f32) -> f32 {
    1.0 - (1.0 - life).powi(3)
}
