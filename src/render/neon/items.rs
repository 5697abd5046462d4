//! The sprite of each kind of item, in the 2026 look.

use super::board::BoardPainter;
use super::palette::{GOLD, MAGENTA, WHITE, mix};
use super::shape::{Ink, Outline, Point};
use crate::render::Colour;
use crate::rules::{Item, ItemKind, Timer};
use std::f32::consts::TAU;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    UnderSnakes,
    OverSnakes,
}

impl BoardPainter<'_> {
    pub(super) fn items(&mut self, layer: Layer) {
        for (place, item) in self.scene.items.iter().enumerate() {
            let centre = self.centre(item.at);
            match (item.kind, layer) {
                (ItemKind::Food, Layer::UnderSnakes) => {
                    self.orb(centre, 0.3 * (1.0 + 0.07 * self.pulse(1.0)), MAGENTA)
                }
                (ItemKind::Bonus, Layer::UnderSnakes) => self.diamond(centre),
                (ItemKind::Ball, Layer::OverSnakes) => self.orb(self.slid(place, item), 0.33, GOLD),
                (ItemKind::Food | ItemKind::Bonus, Layer::OverSnakes)
                | (ItemKind::Ball, Layer::UnderSnakes) => continue,
            }
            if let Some(timer) = item.timer {
                self.time_left(centre, timer);
            }
        }
    }

    /// Where an item that moves is, on its way from the square that it had a tick ago.
    fn slid(&self, place: usize, item: &Item) -> Point {
        let before = self.view.before().and_then(|scene| scene.items.get(place));
        let is_near = |before: &&Item| self.scene.size.distance(before.at, item.at, false) <= 2;
        let from = self.centre(before.filter(is_near).unwrap_or(item).at);
        let to = self.centre(item.at);
        let progress = self.view.motion.progress;
        (from.0 + (to.0 - from.0) * progress, from.1 + (to.1 - from.1) * progress)
    }

    fn orb(&mut self, centre: Point, radius: f32, colour: Colour) {
        let radius = (radius * self.side).max(1.5);
        let ink = Ink::flat(colour, 1.0)
            .cored(mix(colour, WHITE, 0.9), radius)
            .glowing(3.0 * radius, 0.6);
        self.canvas.shape(Outline::disc(centre, radius), ink);
    }

    fn diamond(&mut self, centre: Point) {
        let radius = (0.36 + 0.03 * self.pulse(1.5)) * self.side;
        let ink = Ink::flat(GOLD, 1.0).cored(WHITE, 0.7 * radius).glowing(2.5 * radius, 0.55);
        self.canvas.shape(Outline::diamond(centre, radius), ink);
    }

    /// As a ring of dots.
    fn time_left(&mut self, centre: Point, timer: Timer) {
        const DOTS: u32 = 16;
        for dot in 0..(timer.left * DOTS).div_ceil(timer.total) {
            let (sine, cosine) = (TAU * dot as f32 / DOTS as f32).sin_cos();
            let place = self.offset(centre, 0.56 * sine, -0.56 * cosine);
            self.canvas.shape(Outline::disc(place, 0.05 * self.side), Ink::flat(GOLD, 1.0));
        }
    }
}
