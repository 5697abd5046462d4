//! Drawing, all in software: a [`View`] goes in and a [`Frame`] comes out.
//!
//! `layout` decides where everything goes, once. A look only paints.

mod frame;
mod layout;
mod painter;
mod retro;
pub mod view;

pub use frame::{Colour, Frame};
pub use view::View;

/// The least room that any screen needs, in layout units. In the 1986 look a unit is a pixel.
pub const CANVAS: (u32, u32) = (320, 240);

#[derive(Debug, Default)]
pub struct Renderer {
    frame: Frame,
}

impl Renderer {
    /// Draws for a window of this size. The frame is to be scaled up by a whole number and centred.
    pub fn draw(&mut self, view: &View, window: (u32, u32)) -> &Frame {
        layout::draw(view, &mut retro::Retro::new(&mut self.frame, window));
        &self.frame
    }

    /// Draws the board alone, one pixel a square.
    pub fn draw_pure(&mut self, view: &View) -> &Frame {
        if let view::Body::Game(game) = &view.body {
            retro::draw_pure(&mut self.frame, &game.stage);
        }
        &self.frame
    }
}
