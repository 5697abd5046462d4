//! Land as panes of glass.

use super::board::BoardPainter;
use super::palette::{WHITE, mix};
use super::shape::Ink;
use crate::grid::Direction;
use crate::render::Area;
use crate::scene::Territory;

impl BoardPainter<'_> {
    pub(super) fn land(&mut self, territory: &Territory) {
        let size = self.scene.size;
        let line = (self.side / 24.0).max(1.0) as i32;
        for square in size.squares() {
            let Some(owner) = territory.land[square] else { continue };
            let colour = self.colour(owner.into());
            let area = self.square_area(square);
            let pane = area.grown(-line);
            self.canvas.fill(area, colour, 0.1);
            self.canvas.fill(pane, colour, 0.15);
            self.canvas.fill(
                Area { bottom: pane.top + (self.side * 0.3) as i32, ..pane },
                WHITE,
                0.045,
            );
            if owner > 0 {
                self.emblem(self.centre(square), owner.into(), Ink::flat(colour, 0.3));
            }
            for way in Direction::ALL {
                if size
                    .step(square, way, false)
                    .is_some_and(|next| territory.land[next] != Some(owner))
                {
                    self.canvas.fill(area.side(way, 4 * line), colour, 0.2);
                    self.canvas.fill(area.side(way, line), mix(colour, WHITE, 0.25), 1.0);
                }
            }
        }
    }
}
