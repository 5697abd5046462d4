//! Gauges and bars.

use super::text::centred;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Gauge, Tone};
use crate::scene::ScoreLine;

pub const HEIGHT: f32 = 22.0;
/// Of a gauge with its label above its value.
pub const STACKED_HEIGHT: f32 = 28.0;

/// The least that [`draw`] needs.
pub fn width(painter: &dyn Painter, line: &ScoreLine) -> f32 {
    line.gauges.iter().map(|gauge| gauge_width(painter, gauge) + 10.0).sum()
}

fn gauge_width(painter: &dyn Painter, gauge: &Gauge) -> f32 {
    let gap = if gauge.label.is_empty() { 0.0 } else { 4.0 };
    let label = painter.text_width(&gauge.label, Style::Body);
    label + gap + painter.text_width(&gauge.value, Style::Heading)
}

/// The outer two hug the ends and the rest are evenly spaced, so none shifts when another grows.
/// A crowd of them has no room for that, and gets equal gaps.
pub fn draw(painter: &mut dyn Painter, header: Rect, line: &ScoreLine) {
    let gauges = &line.gauges;
    let widths: Vec<f32> = gauges.iter().map(|gauge| gauge_width(painter, gauge)).collect();
    let spare = header.width - widths.iter().sum::<f32>();
    for (place, gauge) in gauges.iter().enumerate() {
        let width = widths[place];
        let share = if gauges.len() > 1 { place as f32 / (gauges.len() - 1) as f32 } else { 0.5 };
        let x = match gauges.len() {
            ..=4 => header.x + (header.width - width) * share,
            _ => header.x + widths[..place].iter().sum::<f32>() + spare * share,
        };
        painter.text(x, header.y + 8.0, &gauge.label, Style::Body, Tone::Dim);
        let value_x = x + width - painter.text_width(&gauge.value, Style::Heading);
        painter.text(value_x, header.y + 1.0, &gauge.value, Style::Heading, gauge.tone);
        if let (Tone::Seat(seat), []) = (gauge.tone, &line.bar[..]) {
            painter.swatch(x + width - 12.0, header.y + 16.0, seat);
        }
    }
    bar(painter, Rect { y: header.y + 18.0, height: 2.0, ..header }, &line.bar);
}

/// Side by side, each with its label above its value.
pub fn stacked(painter: &mut dyn Painter, area: Rect, gauges: &[Gauge]) {
    let width = area.width / gauges.len() as f32;
    for (place, gauge) in gauges.iter().enumerate() {
        let middle = area.x + width * (place as f32 + 0.5);
        centred(painter, middle, area.y, &gauge.label, Style::Body, Tone::Dim);
        centred(painter, middle, area.y + 10.0, &gauge.value, Style::Heading, gauge.tone);
    }
}

/// The first share is from the left, and a second from the right.
pub fn bar(painter: &mut dyn Painter, track: Rect, shares: &[(f32, Tone)]) {
    if !shares.is_empty() {
        painter.bar(track, None);
    }
    for (place, &(share, tone)) in shares.iter().enumerate() {
        let width = painter.snap(track.width * share.clamp(0.0, 1.0));
        let x = if place == 0 { track.x } else { track.right() - width };
        painter.bar(Rect { x, width, ..track }, Some(tone));
    }
}
