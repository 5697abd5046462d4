//! The last few weeks of daily games, beside today's board.

use super::fit_board;
use super::text::centred;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{BoardView, Calendar, Tone};
use crate::scene::Scene;
use std::sync::Arc;

const ROW: f32 = 14.0;
const COLUMN: f32 = 18.0;
const HEADER: f32 = 10.0;

pub fn height(calendar: &Calendar) -> f32 {
    HEADER + ROW * calendar.days.len().div_ceil(7) as f32
}

pub fn draw(painter: &mut dyn Painter, area: Rect, scene: &Arc<Scene>, calendar: &Calendar) {
    let (picture, dates) = area.split_left((area.width - 7.0 * COLUMN - 4.0).min(area.width / 2.0));
    painter.board(fit_board(painter, picture, scene.size), &BoardView::still(scene.clone()));
    let grid = dates.centred(7.0 * COLUMN, dates.height);
    let left_of = |place: usize| grid.x.floor() + COLUMN * (place % 7) as f32;
    for (place, letter) in ["M", "T", "W", "T", "F", "S", "S"].into_iter().enumerate() {
        centred(painter, left_of(place) + COLUMN / 2.0, grid.y, letter, Style::Body, Tone::Accent);
    }
    for (place, day) in calendar.days.iter().enumerate() {
        let cell =
            Rect::new(left_of(place), grid.y + HEADER + ROW * (place / 7) as f32, COLUMN, ROW);
        if place == calendar.today {
            painter.highlight(cell);
        }
        centred(painter, cell.middle(), cell.y + 2.0, &day.label, Style::Body, day.tone);
        for dot in 0..day.dots {
            let x = cell.middle() + 4.0 * dot as f32 - 2.0 * day.dots as f32;
            painter.bar(Rect::new(x, cell.y + 10.0, 3.0, 2.0), Some(day.tone));
        }
    }
}
