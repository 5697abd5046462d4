//! The sprite of each kind of item, in the 2026 look.

use super::board::BoardPainter;
use super::palette::{GOLD, GROUND, LEAF, RED, WHITE, mix};
use super::shape::{Ink, Outline, Point};
use crate::render::view::{Tone, item_tone};
use crate::rules::{Event, Item, ItemKind, Timer};
use crate::scene::Scene;
use std::f32::consts::TAU;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    UnderSnakes,
    OverSnakes,
}

impl BoardPainter<'_> {
    pub(super) fn items(&mut self, layer: Layer) {
        for (place, item) in self.scene.items.iter().enumerate() {
            let is_over_snakes = item.kind == ItemKind::Ball || item.worn_by.is_some();
            if is_over_snakes != (layer == Layer::OverSnakes) {
                continue;
            }
            let centre = self.slid(place, item);
            match item.kind {
                ItemKind::Food => self.apple(centre),
                ItemKind::Bonus => self.diamond(centre),
                ItemKind::Ball => self.mine(centre),
                kind => {
                    let is_running_out = item.timer.is_some_and(Timer::is_running_out);
                    let fade = if is_running_out { 0.3 + 0.3 * self.pulse(2.0) } else { 0.0 };
                    self.strokes(kind.into(), centre, self.tone(item_tone(item)), fade);
                }
            }
            if let Some(timer) = self.scene.shown_timer(place) {
                self.time_left(centre, timer);
            }
            let pips = self.scene.pips(item);
            for pip in 0..pips {
                let across = 0.22 * (f32::from(pip) - f32::from(pips - 1) / 2.0);
                let dot = Outline::disc(self.offset(centre, across, -0.62), 0.08 * self.side);
                self.canvas.shape(dot, Ink::flat(WHITE, 1.0));
            }
        }
    }

    /// Where an item that moves is, on its way from the square that it had a tick ago.
    fn slid(&self, place: usize, item: &Item) -> Point {
        // Items keep their places in the list for as long as none comes or goes.
        let is_same_list = |scene: &&Scene| {
            let has_meal = self.scene.events.iter().any(|it| matches!(it, Event::Ate { .. }));
            scene.items.len() == self.scene.items.len() && !has_meal
        };
        let before = self.view.before().filter(is_same_list).map(|scene| &scene.items[place]);
        let is_near = |before: &&Item| {
            before.kind == item.kind && self.scene.size.distance(before.at, item.at, false) <= 2
        };
        let from = self.centre(before.filter(is_near).unwrap_or(item).at);
        let to = self.centre(item.at);
        let progress = self.view.motion.progress;
        (from.0 + (to.0 - from.0) * progress, from.1 + (to.1 - from.1) * progress)
    }

    fn apple(&mut self, centre: Point) {
        let radius = (0.32 * self.side).max(1.5);
        let ink =
            Ink::flat(RED, 1.0).cored(mix(RED, WHITE, 0.8), radius).glowing(3.0 * radius, 0.6);
        self.canvas.shape(Outline::disc(centre, radius), ink);
        let leaf = Outline::Capsule {
            from: self.offset(centre, 0.02, -0.32),
            to: self.offset(centre, 0.2, -0.42),
            radii: (0.03 * self.side, 0.07 * self.side),
        };
        self.canvas.shape(leaf, Ink::flat(LEAF, 1.0));
    }

    /// Dark and spiked, so that nobody takes it for something to eat.
    fn mine(&mut self, centre: Point) {
        let ink = Ink::flat(RED, 1.0).glowing(0.2 * self.side, 0.5);
        for (across, down) in [(0.46, 0.0), (0.0, 0.46), (0.33, 0.33), (0.33, -0.33)] {
            let from = self.offset(centre, -across, -down);
            let to = self.offset(centre, across, down);
            self.canvas.shape(Outline::line(from, to, 0.05 * self.side), ink);
        }
        self.canvas.shape(Outline::disc(centre, 0.32 * self.side), ink);
        self.canvas.shape(Outline::disc(centre, 0.22 * self.side), Ink::flat(GROUND, 1.0));
    }

    fn diamond(&mut self, centre: Point) {
        let radius = (0.36 + 0.03 * self.pulse(1.5)) * self.side;
        let ink = Ink::flat(GOLD, 1.0).cored(WHITE, 0.7 * radius).glowing(2.5 * radius, 0.55);
        self.canvas.shape(Outline::diamond(centre, radius), ink);
    }

    /// As a ring of dots.
    fn time_left(&mut self, centre: Point, timer: Timer) {
        const DOTS: u32 = 16;
        let ink = Ink::flat(self.tone(Tone::of_timer(timer)), 1.0);
        for dot in 0..(timer.left * DOTS).div_ceil(timer.total) {
            let (sine, cosine) = (TAU * dot as f32 / DOTS as f32).sin_cos();
            let place = self.offset(centre, 0.56 * sine, -0.56 * cosine);
            self.canvas.shape(Outline::disc(place, 0.05 * self.side), ink);
        }
    }
}
