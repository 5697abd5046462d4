//! Darkness in the 2026 look.

use super::board::BoardPainter;
use super::palette::GRID;
use crate::grid::{Map, Square};
use crate::render::Colour;

const DARKNESS: Colour = 0x000104;
/// Brightness goes in this many steps, so that most squares stay the same from frame to frame.
const LEVELS: f32 = 12.0;

impl BoardPainter<'_> {
    /// The usual ground is too like the dark.
    pub(super) fn lamplight(&mut self) {
        if !self.scene.lights.is_empty() {
            self.canvas.fill(self.area, GRID, 0.16);
        }
    }

    pub(super) fn darkness(&mut self) {
        let Some(now) = self.scene.brightness() else { return };
        let before = self.view.before().and_then(|scene| scene.brightness());
        let level = |square: Square| {
            let from = before.as_ref().unwrap_or(&now)[square];
            (LEVELS * (from + (now[square] - from) * self.view.motion.progress)).round() as u8
        };
        let size = self.scene.size;
        let levels = Map::from_fn(size, level);
        for (y, row) in (0..).zip(levels.values().chunks(size.width.into())) {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let first = self.square_area(Square::new(x, y));
                x += run.len() as u8;
                let area = first.including(self.square_area(Square::new(x - 1, y)));
                if f32::from(run[0]) < LEVELS {
                    self.canvas.fill(area, DARKNESS, 1.0 - f32::from(run[0]) / LEVELS);
                }
            }
        }
    }
}
