//! Drawing, all in software: a [`View`] goes in and a [`Frame`] comes out.
//!
//! `layout` decides where everything goes, once. A look only paints.

mod area;
pub mod export;
mod frame;
mod layout;
mod neon;
mod painter;
mod pixel_font;
mod retro;
mod sheet;
pub mod view;

pub use area::Area;
pub use frame::{Colour, Frame};
pub use layout::{Control, TIMELINE_STOPS, Target};
pub use view::View;

use crate::scene::Look;
use painter::{Painter, Rect};
use retro::Retro;

/// The items' sprites in the 2026 look, as JSON.
pub const STROKE_SPRITES: &str = include_str!("../../assets/sprites/strokes.json");

/// The least room that any screen needs, in layout units. In the 1986 look a unit is a pixel.
pub const CANVAS: (u32, u32) = (320, 240);

/// In layout units. It has room for a label over a value.
const SMALLEST_BUTTON: f32 = 26.0;

/// [`CANVAS`], turned upright for a window that is clearly taller than it is wide.
fn least_canvas((width, height): (u32, u32)) -> (u32, u32) {
    let is_upright = 4 * height >= 5 * width && height >= CANVAS.0;
    if is_upright { (CANVAS.1, CANVAS.0) } else { CANVAS }
}

/// Draws views in either look. It keeps the last frame, to repaint only what has changed.
#[derive(Debug, Default)]
pub struct Renderer {
    frame: Frame,
    neon: neon::Neon,
    stamps: retro::Stamps,
    /// The 1986 picture before scanlines are added to it.
    unlined: Frame,
    /// What the frame holds.
    look: Option<Look>,
    bounds: Rect,
    targets: layout::Targets,
    /// How many of the window's pixels a finger covers, for a view that has touch controls.
    pub finger: f32,
}

impl Renderer {
    /// Draws for a window of this size. The frame is to be scaled up by a whole number and centred.
    pub fn draw(&mut self, view: &View, window: (u32, u32)) -> &Frame {
        let mut lay_out = |painter: &mut dyn Painter| {
            self.bounds = painter.bounds();
            // A frame may fall short of the window by two units.
            let finger = (self.finger * (self.bounds.width + 2.0) / window.0 as f32).ceil();
            self.targets = layout::draw(view, painter, finger.max(SMALLEST_BUTTON));
        };
        match view.theme.look {
            Look::Retro if view.theme.scanlines => {
                lay_out(&mut Retro::new(&mut self.unlined, &mut self.stamps, window, view.theme));
                retro::add_scanlines(&self.unlined, window, &mut self.frame);
            }
            Look::Retro => {
                lay_out(&mut Retro::new(&mut self.frame, &mut self.stamps, window, view.theme))
            }
            Look::Neon => {
                self.neon.begin(window, view.theme);
                lay_out(&mut self.neon);
                self.neon.finish(&mut self.frame, self.look != Some(Look::Neon));
            }
        }
        self.look = Some(view.theme.look);
        &self.frame
    }

    /// Draws the board alone, one pixel a square.
    pub fn draw_pure(&mut self, view: &View) -> &Frame {
        if let view::Body::Game(game) = &view.body {
            retro::draw_pure(&mut self.frame, &mut self.stamps, &game.board, view.theme);
        }
        self.look = None;
        &self.frame
    }

    /// All that can be pressed, as it was last drawn, each with its left, top, width and height in
    /// the window. Later ones lie on top.
    pub fn targets(
        &self,
        window: (u32, u32),
    ) -> impl DoubleEndedIterator<Item = ([f32; 4], Target)> {
        let (scale, (left, top)) = self.frame.placement(window);
        let pixels = (self.frame.size().0 * scale) as f32 / self.bounds.width;
        self.targets.iter().map(move |&(Rect { x, y, width, height }, target)| {
            let place = [
                left as f32 + x * pixels,
                top as f32 + y * pixels,
                width * pixels,
                height * pixels,
            ];
            (place, target)
        })
    }

    /// The one under a point of the window.
    pub fn target_at(&self, (x, y): (f32, f32), window: (u32, u32)) -> Option<Target> {
        let is_under = |&([left, top, width, height], _): &([f32; 4], Target)| {
            Rect::new(left, top, width, height).contains(x, y)
        };
        self.targets(window).rfind(is_under).map(|(_, target)| target)
    }
}
