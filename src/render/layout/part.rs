use crate::render::Colour;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{BoardView, Tone};
use crate::rules::Seat;

/// The part of a touch screen that its controls leave, as a canvas of its own.
pub struct Part<'a> {
    pub whole: &'a mut dyn Painter,
    /// It starts at the top.
    pub area: Rect,
    pub finger: f32,
}

impl Part<'_> {
    pub fn on_whole(&self, rect: Rect) -> Rect {
        Rect { x: rect.x + self.area.x, ..rect }
    }
}

impl Painter for Part<'_> {
    fn bounds(&self) -> Rect {
        Rect { x: 0.0, ..self.area }
    }

    fn finger(&self) -> Option<f32> {
        Some(self.finger)
    }

    fn is_upright(&self) -> bool {
        self.whole.is_upright()
    }

    fn snap(&self, length: f32) -> f32 {
        self.whole.snap(length)
    }

    fn text_width(&self, text: &str, style: Style) -> f32 {
        self.whole.text_width(text, style)
    }

    fn text(&mut self, x: f32, y: f32, text: &str, style: Style, tone: Tone) {
        self.whole.text(x + self.area.x, y, text, style, tone);
    }

    fn text_over_board(&mut self, x: f32, y: f32, text: &str, tone: Tone) {
        self.whole.text_over_board(x + self.area.x, y, text, tone);
    }

    fn screen(&mut self, parts: &[Rect]) {
        let shown = parts.iter().filter(|part| part.y < self.area.bottom());
        let parts: Vec<Rect> = shown.map(|&part| self.on_whole(part)).collect();
        self.whole.screen(&parts);
    }

    fn panel(&mut self, rect: Rect, tone: Tone) {
        self.whole.panel(self.on_whole(rect), tone);
    }

    fn highlight(&mut self, rect: Rect) {
        self.whole.highlight(self.on_whole(rect));
    }

    fn bar(&mut self, rect: Rect, tone: Option<Tone>) {
        self.whole.bar(self.on_whole(rect), tone);
    }

    fn block(&mut self, rect: Rect, colour: Colour) {
        self.whole.block(self.on_whole(rect), colour);
    }

    fn swatch(&mut self, x: f32, y: f32, seat: Seat) {
        self.whole.swatch(x + self.area.x, y, seat);
    }

    fn board(&mut self, rect: Rect, view: &BoardView) {
        self.whole.board(self.on_whole(rect), view);
    }

    fn pieces(&mut self, rect: Rect, view: &BoardView) {
        self.whole.pieces(self.on_whole(rect), view);
    }
}
