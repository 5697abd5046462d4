//! Land and trails in the 1986 look.

use super::board::BoardPainter;
use super::sprites::SMALLEST_SPRITE;
use crate::grid::{Direction, Square};
use crate::render::view::Tone;
use crate::render::{Area, Colour};
use crate::rules::Seat;
use crate::scene::Territory;

impl BoardPainter<'_> {
    pub(super) fn territory(&mut self, territory: &Territory) {
        for square in self.scene.size.squares() {
            if let Some(owner) = territory.land[square] {
                self.land(territory, square, owner);
            }
        }
        for (seat, figure) in self.scene.snakes.iter().enumerate() {
            let alarmed = figure.death.is_some() || (figure.threatened && !self.view.motion.blink);
            let colour = self.colours.tone(if alarmed { Tone::Danger } else { Tone::Seat(seat) });
            for &square in &figure.trail {
                self.hatch(square, seat, colour);
            }
        }
    }

    /// Outlined, with a stud on the second seat's, so that colour is not the only difference.
    fn land(&mut self, territory: &Territory, square: Square, owner: u8) {
        let [ground, pattern] = self.colours.land(owner.into());
        self.dot(square, self.side, ground);
        if self.side < SMALLEST_SPRITE {
            return;
        }
        if owner > 0 {
            self.dot(square, self.side - 2 * self.side.div_euclid(3), pattern);
        }
        let (x, y) = self.corner(square);
        for way in Direction::ALL {
            let next = self.scene.size.step(square, way, false);
            if next.is_some_and(|next| territory.land[next] != Some(owner)) {
                let Area { left, top, right, bottom } =
                    Area::new(x, y, self.side, self.side).side(way, 1);
                let colour = self.colours.tone(Tone::Seat(owner.into()));
                self.frame.fill(left, top, right - left, bottom - top, colour);
            }
        }
    }

    /// The two seats' stripes lean opposite ways. Land shows through between them.
    fn hatch(&mut self, square: Square, seat: Seat, colour: Colour) {
        let (left, top) = self.corner(square);
        let lean = if seat == 0 { 1 } else { -1 };
        for y in top..top + self.side {
            for x in left..left + self.side {
                if self.side == 1 || (x + lean * y) & 2 == 0 {
                    self.frame.set(x, y, colour);
                }
            }
        }
    }
}
