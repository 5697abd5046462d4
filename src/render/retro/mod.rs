//! The 1986 look: a small frame, sprites and a pixel font.

mod board;
mod effects;
mod items;
mod palette;
mod snake;
mod sprites;
mod territory;

pub use board::draw_pure;
pub use sprites::Stamps;

use super::painter::{Painter, Rect, Style};
use super::view::{BoardView, Theme, Tone};
use super::{Colour, Frame, least_canvas, pixel_font};
use crate::rules::Seat;
use crate::scene::Palette;
use board::BoardPainter;
use palette::Colours;
use sprites::Sprite;

pub struct Retro<'a> {
    frame: &'a mut Frame,
    stamps: &'a mut Stamps,
    theme: Theme,
    colours: Colours,
}

impl<'a> Retro<'a> {
    /// Starts a frame that covers the window at the largest whole scale.
    pub fn new(
        frame: &'a mut Frame,
        stamps: &'a mut Stamps,
        window: (u32, u32),
        theme: Theme,
    ) -> Self {
        let least = least_canvas(window);
        let scale = (window.0 / least.0).min(window.1 / least.1).max(1);
        // Even sides let `pixels` centre the frame on whole pixels.
        let side = |window: u32, least: u32| (window / scale).max(least) & !1;
        let colours = Colours::of(theme);
        frame
            .tile((side(window.0, least.0), side(window.1, least.1)), &sprites::wallpaper(colours));
        Self { frame, stamps, theme, colours }
    }

    fn fill(&mut self, rect: Rect, colour: Colour) {
        let Rect { x, y, width, height } = rect;
        self.frame.fill(x as i32, y as i32, width as i32, height as i32, colour);
    }

    /// Without its corner pixels.
    fn fill_rounded(&mut self, rect: Rect, colour: Colour) {
        self.fill(Rect { y: rect.y + 1.0, height: rect.height - 2.0, ..rect }, colour);
        for y in [rect.y, rect.bottom() - 1.0] {
            self.fill(Rect::new(rect.x + 1.0, y, rect.width - 2.0, 1.0), colour);
        }
    }

    fn letters(&mut self, mut left: i32, top: i32, text: &str, zoom: i32, colour: Colour) {
        for glyph in text.chars().map(pixel_font::glyph) {
            for &(x, y) in &glyph.dots {
                match zoom {
                    1 => self.frame.set(left + x, top + y, colour),
                    _ => self.frame.fill(left + x * zoom, top + y * zoom, zoom, zoom, colour),
                }
            }
            left += (glyph.width + 1) * zoom;
        }
    }
}

/// A copy of `frame` at the window's own resolution, with a dark line under each row of pixels.
pub fn add_scanlines(frame: &Frame, window: (u32, u32), lined: &mut Frame) {
    let (scale, _) = frame.placement(window);
    let (width, height) = frame.size();
    lined.reset((width * scale, height * scale), 0);
    let mut wide = Vec::new();
    for (y, row) in (0..).step_by(scale as usize).zip(frame.pixels().chunks(width as usize)) {
        wide.clear();
        for &colour in row {
            wide.resize(wide.len() + scale as usize, colour);
        }
        for line in 0..scale as i32 {
            if line > 0 && line + 1 == scale as i32 {
                wide = wide.into_iter().map(palette::dimmed).collect();
            }
            lined.copy_row(0, y + line, &wide);
        }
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
        (pixel_font::width(text) * zoom(style)) as f32
    }

    fn text(&mut self, x: f32, y: f32, text: &str, style: Style, tone: Tone) {
        let (x, y) = (x as i32, y as i32);
        if style == Style::Heading {
            self.letters(x + 1, y + 1, text, zoom(style), self.colours.shadow());
        }
        self.letters(x, y, text, zoom(style), self.colours.tone(tone));
    }

    fn text_over_board(&mut self, x: f32, y: f32, text: &str, tone: Tone) {
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
            self.letters(x as i32 + dx, y as i32 + dy, text, 1, self.colours.background());
        }
        self.text(x, y, text, Style::Body, tone);
    }

    fn screen(&mut self, parts: &[Rect]) {
        for (margin, colour) in [(2.0, self.colours.frame()), (1.0, self.colours.background())] {
            for part in parts {
                let whole = Rect::new(
                    part.x.floor(),
                    part.y.floor(),
                    part.width.floor(),
                    part.height.floor(),
                );
                self.fill_rounded(whole.inset(-margin), colour);
            }
        }
    }

    fn panel(&mut self, rect: Rect, tone: Tone) {
        let rect = Rect { x: rect.x.floor(), y: rect.y.floor(), ..rect };
        let edge = if tone == Tone::Dim { self.colours.frame() } else { self.colours.tone(tone) };
        self.fill_rounded(rect, self.colours.background());
        let inner = rect.inset(1.0);
        for y in [inner.y, inner.bottom() - 1.0] {
            self.fill(Rect::new(inner.x + 1.0, y, inner.width - 2.0, 1.0), edge);
        }
        for x in [inner.x, inner.right() - 1.0] {
            self.fill(Rect::new(x, inner.y + 1.0, 1.0, inner.height - 2.0), edge);
        }
    }

    fn highlight(&mut self, rect: Rect) {
        self.fill_rounded(rect, self.colours.frame());
        self.fill_rounded(rect.inset(1.0), self.colours.highlight());
    }

    fn bar(&mut self, rect: Rect, tone: Option<Tone>) {
        self.fill(rect, tone.map_or(self.colours.highlight(), |tone| self.colours.tone(tone)));
    }

    fn block(&mut self, rect: Rect, colour: Colour) {
        self.fill(rect, colour);
    }

    fn swatch(&mut self, x: f32, y: f32, seat: Seat) {
        if self.theme.palette != Palette::Arcade {
            let skin = Sprite::new("body", Tone::Seat(seat)).marked_for(seat);
            let stamp = self.stamps.get(skin, 6, self.theme);
            for left in [x as i32, x as i32 + 6] {
                stamp.draw(self.frame, (left, y as i32));
            }
        }
    }

    fn board(&mut self, rect: Rect, view: &BoardView) {
        let mut board = BoardPainter::new(self.frame, self.stamps, rect, view, self.theme);
        board.recoil();
        board.ground();
        board.pieces();
        board.effects();
    }

    fn pieces(&mut self, rect: Rect, view: &BoardView) {
        BoardPainter::new(self.frame, self.stamps, rect, view, self.theme).pieces();
    }
}
