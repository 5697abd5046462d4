//! The best three of a match, with the champion in the middle.

use super::text::{centred, shortened};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Gauge, Tone};

pub const HEIGHT: f32 = 58.0;
/// For the first, second and third: its column, and the height of its step.
const STEPS: [(f32, f32); 3] = [(1.0, 34.0), (0.0, 26.0), (2.0, 19.0)];

pub fn draw(painter: &mut dyn Painter, area: Rect, best: &[Gauge]) {
    let width = (area.width / 3.0).floor();
    for (place, (player, (column, height))) in best.iter().zip(STEPS).enumerate() {
        let step = Rect::new(area.x + column * width, area.bottom() - 3.0 - height, width, height);
        painter.panel(step, player.tone);
        centred(painter, step.middle(), step.y + 6.0, &player.value, Style::Body, Tone::Text);
        let name = shortened(painter, &player.label, width - 2.0);
        centred(painter, step.middle(), step.y - 10.0, &name, Style::Body, player.tone);
        if place == 0 {
            centred(painter, step.middle(), step.y - 20.0, "★", Style::Body, Tone::Gold);
        }
    }
}
