//! How well each square is lit, in the dark.

use super::Scene;
use crate::grid::{Map, Square};

/// The squares beyond a light's radius over which it fades.
const FADE: f32 = 1.5;

impl Scene {
    /// From 0 to 1 for each square, unless it is not dark.
    pub fn brightness(&self) -> Option<Map<f32>> {
        if self.lights.is_empty() {
            return None;
        }
        let mut brightness = Map::filled(self.size, 0.0_f32);
        for light in &self.lights {
            let reach = i16::from(light.radius) + 1;
            for (across, down) in
                (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)))
            {
                if let Some(square) = self.offset(light.at, across, down) {
                    let beyond = f32::from(across).hypot(down.into()) - f32::from(light.radius);
                    brightness[square] = brightness[square].max((1.0 - beyond / FADE).min(1.0));
                }
            }
        }
        Some(brightness)
    }

    fn offset(&self, from: Square, across: i16, down: i16) -> Option<Square> {
        let along = |start: u8, by: i16, side: u8| {
            let place = i16::from(start) + by;
            let wrapped = place.rem_euclid(side.into());
            (self.wrap || place == wrapped).then_some(wrapped as u8)
        };
        Some(Square::new(
            along(from.x, across, self.size.width)?,
            along(from.y, down, self.size.height)?,
        ))
    }
}
