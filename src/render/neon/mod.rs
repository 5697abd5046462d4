//! The 2026 look: neon and glass, at the window's own resolution.

mod board;
mod canvas;
mod dark;
mod effects;
mod font;
mod items;
mod maze;
mod palette;
mod shape;
mod snake;
mod strokes;
mod territory;
mod tile;

use super::painter::{Painter, Rect, Style};
use super::view::{BoardView, Theme, Tone};
use super::{Area, Frame, least_canvas};
use board::BoardPainter;
use canvas::Canvas;
use shape::{Ink, Outline, Paint};

#[derive(Debug, Default)]
pub struct Neon {
    canvas: Canvas,
    glyphs: font::Glyphs,
    theme: Theme,
    size: (u32, u32),
    /// Pixels to a layout unit.
    scale: f32,
}

impl Neon {
    pub fn begin(&mut self, (width, height): (u32, u32), theme: Theme) {
        let least = least_canvas((width, height));
        // Even sides let `pixels` centre the frame on whole pixels.
        self.size = (width.max(least.0) & !1, height.max(least.1) & !1);
        self.theme = theme;
        let fit = (self.size.0 as f32 / least.0 as f32).min(self.size.1 as f32 / least.1 as f32);
        // A big window spends some of its room on the board, and not on bigger text.
        self.scale = fit.min(2.0).max(0.82 * fit);
        self.canvas.begin(self.size);
    }

    pub fn finish(&self, frame: &mut Frame, is_stale: bool) {
        self.canvas.finish(frame, is_stale);
    }

    fn area(&self, rect: Rect) -> Area {
        let pixel = |units: f32| (units * self.scale).round() as i32;
        Area::new(pixel(rect.x), pixel(rect.y), pixel(rect.width), pixel(rect.height))
    }

    /// A solid box, and the line round it.
    fn chamfered(&mut self, rect: Rect, cut: f32, fill: Ink, edge: Ink) {
        let area = self.area(rect);
        let thickness = (0.45 * self.scale).max(1.0);
        self.canvas.shape(board::chamfer(area, cut * self.scale, None), fill);
        self.canvas.shape(board::chamfer(area, cut * self.scale, Some(thickness)), edge);
    }
}

impl Painter for Neon {
    fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.0 as f32 / self.scale, self.size.1 as f32 / self.scale)
    }

    fn snap(&self, length: f32) -> f32 {
        (length * self.scale).floor() / self.scale
    }

    fn text_width(&self, text: &str, style: Style) -> f32 {
        text.chars().map(|letter| font::advance(letter, style)).sum()
    }

    #[cfg_attr(target_family = "wasm", optimize(speed))]
    fn text(&mut self, mut x: f32, y: f32, text: &str, style: Style, tone: Tone) {
        let colour = palette::of(tone, self.theme);
        let scale = self.scale;
        let baseline = ((y + style.height() - 0.6) * scale).round();
        let em = font::em(style) * scale;
        if style == Style::Heading && !text.is_empty() {
            let middle = baseline - 0.36 * em;
            let end = x + self.text_width(text, style);
            let halo = Outline::line(
                (x * scale + em / 3.0, middle),
                (end * scale - em / 3.0, middle),
                0.0,
            );
            self.canvas.shape(halo, Ink::flat(colour, 0.0).glowing(1.3 * em, 0.16));
        }
        for letter in text.chars() {
            let traced = font::is_traced(letter, style).then(|| font::traced(letter));
            let traced = traced.as_deref().map(|strokes| (strokes, font::TRACE_RADIUS));
            if let Some((strokes, radius)) = font::strokes(letter).or(traced) {
                let place =
                    |(across, up): (f32, f32)| (x * scale + across * em, baseline - up * em);
                for &(from, to) in strokes {
                    self.canvas.shape(
                        Outline::line(place(from), place(to), radius * em),
                        Ink::flat(colour, 1.0),
                    );
                }
            } else {
                let (metrics, mask) = self.glyphs.get(letter, style, scale);
                let left = (x * scale + metrics.bounds.xmin).round() as i32;
                let height = metrics.height as i32;
                let area = Area::new(
                    left,
                    baseline as i32 - metrics.ymin - height,
                    metrics.width as i32,
                    height,
                );
                self.canvas.add(area, Paint::Mask(mask, colour));
            }
            x += font::advance(letter, style);
        }
    }

    fn text_over_board(&mut self, x: f32, y: f32, text: &str, tone: Tone) {
        let backing = Rect::new(x, y, self.text_width(text, Style::Body), Style::Body.height());
        self.canvas.fill(self.area(backing.inset(-1.0)), palette::GROUND, 0.45);
        self.text(x, y, text, Style::Body, tone);
    }

    /// The backdrop is quiet enough to write on.
    fn screen(&mut self, _: &[Rect]) {}

    fn panel(&mut self, rect: Rect, tone: Tone) {
        let colour =
            if tone == Tone::Dim { palette::QUIET_EDGE } else { palette::of(tone, self.theme) };
        let edge = Ink::flat(colour, 1.0).glowing(7.0 * self.scale, 0.35);
        self.chamfered(
            rect.inset(1.0),
            6.0_f32.min(rect.height / 4.0),
            Ink::flat(palette::PANEL, 0.94),
            edge,
        );
    }

    fn highlight(&mut self, rect: Rect) {
        let edge = Ink::flat(palette::CYAN, 0.9).glowing(4.0 * self.scale, 0.22);
        self.chamfered(rect.inset(0.5), 3.5, Ink::flat(palette::CYAN, 0.12), edge);
    }

    fn bar(&mut self, rect: Rect, tone: Option<Tone>) {
        let ink = match tone {
            Some(tone) => {
                Ink::flat(palette::of(tone, self.theme), 1.0).glowing(3.0 * self.scale, 0.4)
            }
            None => Ink::flat(palette::GRID, 0.22),
        };
        let area = self.area(rect.centred(rect.width, 0.7 * rect.height));
        if !area.is_empty() {
            self.canvas.shape(board::chamfer(area, 0.0, None), ink);
        }
    }

    fn block(&mut self, rect: Rect, colour: super::Colour) {
        self.canvas.fill(self.area(rect), colour, 1.0);
    }

    fn board(&mut self, rect: Rect, view: &BoardView) {
        let area = self.area(rect);
        BoardPainter::new(&mut self.canvas, area, view, self.theme).whole(self.scale);
    }

    fn pieces(&mut self, rect: Rect, view: &BoardView) {
        let area = self.area(rect);
        BoardPainter::new(&mut self.canvas, area, view, self.theme).pieces();
    }
}
