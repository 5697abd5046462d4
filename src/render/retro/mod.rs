//! The 1986 look: a small frame, a blue border and a pixel font.

mod board;
mod font;
mod palette;
mod sprites;

pub use board::draw_pure;

use super::painter::{Painter, Rect, Style};
use super::view::{BoardView, Theme, Tone};
use super::{CANVAS, Colour, Frame};
use board::BoardPainter;

pub struct Retro<'a> {
    frame: &'a mut Frame,
    theme: Theme,
}

impl<'a> Retro<'a> {
    /// Starts a frame that covers the window at the largest whole scale.
    pub fn new(frame: &'a mut Frame, (width, height): (u32, u32), theme: Theme) -> Self {
        let scale = (width / CANVAS.0).min(height / CANVAS.1).max(1);
        // Even sides let `pixels` centre the frame on whole pixels.
        let side = |window: u32, least: u32| (window / scale).max(least) & !1;
        frame.reset((side(width, CANVAS.0), side(height, CANVAS.1)), palette::BLACK);
        Self { frame, theme }
    }

    fn fill(&mut self, rect: Rect, colour: Colour) {
        self.frame.fill(
            rect.x as i32,
            rect.y as i32,
            rect.width as i32,
            rect.height as i32,
            colour,
        );
    }
}

fn zoom(style: Style) -> i32 {
    (style.height() / Style::Body.height()) as i32
}

impl Painter for Retro<'_> {
    fn bounds(&self) -> Rect {
        let (width, height) = self.frame.size();
        Rect::new(0.0, 0.0, width as f32, height as f32)
    }

    fn snap(&self, length: f32) -> f32 {
        length.floor()
    }

    fn text_width(&self, text: &str, style: Style) -> f32 {
        (font::width(text) * zoom(style)) as f32
    }

    fn text(&mut self, x: f32, y: f32, text: &str, style: Style, tone: Tone) {
        font::draw(
            self.frame,
            x as i32,
            y as i32,
            text,
            zoom(style),
            palette::of(tone, self.theme),
        );
    }

    fn panel(&mut self, rect: Rect, tone: Tone) {
        self.fill(rect, palette::BLACK);
        self.fill(rect.inset(1.0), palette::of(tone, self.theme));
        self.fill(rect.inset(2.0), palette::BLACK);
    }

    fn highlight(&mut self, rect: Rect) {
        self.fill(rect, palette::HIGHLIGHT);
    }

    fn bar(&mut self, rect: Rect, tone: Option<Tone>) {
        self.fill(rect, tone.map_or(palette::HIGHLIGHT, |tone| palette::of(tone, self.theme)));
    }

    fn board(&mut self, rect: Rect, view: &BoardView) {
        let mut board = BoardPainter::new(self.frame, rect, view, self.theme);
        board.ground();
        board.pieces();
    }

    fn pieces(&mut self, rect: Rect, view: &BoardView) {
        BoardPainter::new(self.frame, rect, view, self.theme).pieces();
    }
}
