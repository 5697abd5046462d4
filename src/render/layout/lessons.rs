//! Pictured lines of help, one under another.

use super::fit_board;
use super::text::{LINE, wrap};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{BoardView, Tone};
use crate::scene::Scene;
use std::sync::Arc;

pub const ROW_HEIGHT: f32 = 48.0;
const PICTURE_WIDTH: f32 = 78.0;

pub fn draw(painter: &mut dyn Painter, area: Rect, lessons: &[(Arc<Scene>, String, String)]) {
    for (row, (scene, name, line)) in lessons.iter().enumerate() {
        let slot = Rect { y: area.y + ROW_HEIGHT * row as f32, height: ROW_HEIGHT, ..area };
        let (picture, words) = slot.split_left(PICTURE_WIDTH);
        painter.board(fit_board(painter, picture, scene.size), &BoardView::still(scene.clone()));
        let lines = wrap(painter, line, words.width - 6.0);
        let words = words.centred(words.width, LINE * (1 + lines.len()) as f32 - 3.0);
        painter.text(words.x + 6.0, words.y, name, Style::Body, Tone::Gold);
        for (number, line) in (1..).zip(&lines) {
            painter.text(
                words.x + 6.0,
                words.y + LINE * number as f32,
                line,
                Style::Body,
                Tone::Text,
            );
        }
    }
}
