use super::text::{LINE, right_aligned, shortened};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::Table;

const COLUMN: f32 = 25.0;

pub fn draw(painter: &mut dyn Painter, area: Rect, table: &Table) {
    for (row, (cells, tone)) in table.iter().enumerate() {
        let (y, Some((label, values))) = (area.y + LINE * row as f32, cells.split_first()) else {
            continue;
        };
        let label = shortened(painter, label, area.width - COLUMN * values.len() as f32);
        painter.text(area.x, y, &label, Style::Body, *tone);
        for (column, value) in values.iter().rev().enumerate() {
            right_aligned(painter, area.right() - COLUMN * column as f32, y, value, *tone);
        }
    }
}
