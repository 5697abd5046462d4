use super::text::{LINE, right_aligned, shortened};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::Tone;

const NARROWEST_COLUMN: f32 = 25.0;

pub fn draw(painter: &mut dyn Painter, area: Rect, table: &[(Vec<String>, Tone)]) {
    // From the right. Each is as wide as its widest cell.
    let mut widths: Vec<f32> = Vec::new();
    for (cells, _) in table {
        widths.resize(widths.len().max(cells.len()), NARROWEST_COLUMN);
        for (width, cell) in widths.iter_mut().zip(cells.iter().skip(1).rev()) {
            *width = width.max(painter.text_width(cell, Style::Body) + 6.0);
        }
    }
    for (row, (cells, tone)) in table.iter().enumerate() {
        let Some((label, values)) = cells.split_first() else { continue };
        let y = area.y + LINE * row as f32;
        let mut right = area.right();
        for (value, width) in values.iter().rev().zip(&widths) {
            right_aligned(painter, right, y, value, *tone);
            right -= width;
        }
        let label = shortened(painter, label, right - area.x);
        painter.text(area.x, y, &label, Style::Body, *tone);
        let label_end = area.x + painter.text_width(&label, Style::Body) + 3.0;
        if let Tone::Seat(seat) = *tone
            && label_end + 12.0 <= right
        {
            painter.swatch(label_end, y + 1.0, seat);
        }
    }
}
