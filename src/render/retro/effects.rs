//! Crumbs, sparkles and stars. Each is a pure function of an event and its age, as in 2026.

use super::board::BoardPainter;
use crate::grid::Square;
use crate::render::Colour;
use crate::render::painter::Rect;
use crate::render::view::Tone;
use crate::rules::{Event, Rng};
use std::f32::consts::TAU;

impl BoardPainter<'_> {
    /// A crash knocks the whole board the way that the snake was going, and it springs back.
    pub(super) fn recoil(&mut self) {
        for (event, age) in &self.view.motion.effects {
            if let Event::Died { seat, .. } = **event
                && self.scene.outcome.is_some()
            {
                let push = [2, -1, 1].get((age / 0.08) as usize).unwrap_or(&0);
                let (dx, dy) = self.scene.snakes[seat].heading.delta();
                self.left += push * i32::from(dx);
                self.top += push * i32::from(dy);
                return;
            }
        }
    }

    pub(super) fn effects(&mut self) {
        let [gold, white, accent] =
            [Tone::Gold, Tone::Text, Tone::Accent].map(|it| self.colours.tone(it));
        let food = self.colours.ink('r', Tone::Text).unwrap_or(gold);
        for (event, age) in &self.view.motion.effects {
            let age = *age;
            match **event {
                Event::Ate { at, .. } => self.crumbs(at, food, 1.8, 10, age / 0.4),
                Event::AteBonus { at, .. } => self.crumbs(at, gold, 3.0, 22, age / 0.65),
                Event::BonusPlaced { at } => self.crumbs(at, gold, 2.0, 12, 1.0 - age / 0.4),
                Event::BonusGone { at } => self.crumbs(at, gold, 1.0, 6, age / 0.4),
                Event::Captured { seat, at, ref squares } => {
                    self.wave(at, squares, self.colours.tone(Tone::Seat(seat)), age)
                }
                Event::LevelCleared { .. } => {
                    self.crumbs(self.scene.size.middle(), gold, 12.0, 60, age)
                }
                Event::PickedUp { item, .. } => self.crumbs(item.at, white, 2.2, 14, age / 0.5),
                Event::Twisted { at, .. } => self.crumbs(at, accent, 1.6, 10, age / 0.4),
                Event::RunningOut { .. } => {}
                Event::ExitOpened { at } => self.crumbs(at, gold, 5.0, 30, 1.0 - age),
                Event::Crashed { at, .. } => self.crumbs(at, food, 4.0, 24, age / 0.7),
                Event::ChainLost { at } => self.crumbs(at, gold, 1.2, 8, age / 0.4),
                Event::WallsRose { ref squares } => {
                    self.wave(self.scene.size.middle(), squares, accent, age)
                }
                Event::Died { seat, death } => {
                    self.crumbs(death.at, self.colours.tone(Tone::Seat(seat)), 4.0, 24, age / 0.7)
                }
            }
        }
        for (seat, _) in self.scene.deaths() {
            self.stars(self.scene.snakes[seat].head(), gold);
        }
    }

    fn middle(&self, square: Square) -> (f32, f32) {
        let (x, y) = self.corner(square);
        ((x + self.side / 2) as f32, (y + self.side / 2) as f32)
    }

    /// They fly out for `reach` squares, and shrink, as `life` runs from 0 to 1.
    fn crumbs(&mut self, from: Square, colour: Colour, reach: f32, count: u32, life: f32) {
        if !(0.0..1.0).contains(&life) {
            return;
        }
        let (x, y) = self.middle(from);
        let size = (self.side as f32 * 0.25 * (1.0 - life)).ceil() as i32;
        let flown = reach * self.side as f32 * (1.0 - 0.75 * (1.0 - life).powi(2));
        let [width, height] = [self.scene.size.width, self.scene.size.height]
            .map(|squares| (self.side * i32::from(squares) - size) as f32);
        let board = Rect::new(self.left as f32, self.top as f32, width, height);
        let mut rng = Rng::new(self.scene.size.index(from) as u64);
        for crumb in 0..count {
            let mut jitter = || rng.below(1000) as f32 / 1000.0;
            let (down, across) = (TAU * (crumb as f32 + jitter()) / count as f32).sin_cos();
            let distance = flown * (0.5 + 0.5 * jitter());
            let (x, y) = (x + across * distance, y + down * distance);
            if board.contains(x, y) {
                self.frame.fill(x as i32, y as i32, size, size, colour);
            }
        }
    }

    /// Three, circling a dazed head.
    fn stars(&mut self, head: Square, colour: Colour) {
        let (x, y) = self.middle(head);
        let radius = 0.9 * self.side as f32;
        let arm = self.side / 8;
        for star in 0..3 {
            let turns = self.view.motion.seconds + star as f32 / 3.0;
            let (down, across) = (TAU * turns).sin_cos();
            let (x, y) = ((x + across * radius) as i32, (y + down * radius) as i32);
            self.frame.fill(x - arm, y, 2 * arm + 1, 1, colour);
            self.frame.fill(x, y - arm, 1, 2 * arm + 1, colour);
        }
    }

    /// Each new square lights once and shrinks away, outward from where the trail came home.
    fn wave(&mut self, from: Square, squares: &[Square], colour: Colour, age: f32) {
        let size = self.scene.size;
        let distance = |square: Square| size.distance(from, square, false) as f32;
        let furthest = squares.iter().map(|&square| distance(square)).fold(1.0, f32::max);
        let is_under_a_head = |square| self.scene.snakes.iter().any(|it| it.head() == square);
        for &square in squares.iter().filter(|&&square| !is_under_a_head(square)) {
            let lit_for = (age - 0.4 * distance(square) / furthest) / 0.3;
            if (0.0..1.0).contains(&lit_for) {
                self.dot(square, (self.side as f32 * (1.0 - lit_for)) as i32, colour);
            }
        }
    }
}
