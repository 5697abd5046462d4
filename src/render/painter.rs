//! What a look must be able to paint.

use super::Colour;
use super::view::{BoardView, Tone};
use crate::rules::Seat;

/// A rectangle in layout units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn middle(self) -> f32 {
        self.x + self.width / 2.0
    }

    pub fn contains(self, x: f32, y: f32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// Its first `height` units, and the rest.
    pub fn split_top(self, height: f32) -> (Self, Self) {
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    /// Its first `width` units, and the rest.
    pub fn split_left(self, width: f32) -> (Self, Self) {
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }

    /// A rectangle of this size with the same centre.
    pub fn centred(self, width: f32, height: f32) -> Self {
        Self::new(self.middle() - width / 2.0, self.y + (self.height - height) / 2.0, width, height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Body,
    Heading,
}

impl Style {
    /// The height of a capital letter.
    pub fn height(self) -> f32 {
        match self {
            Self::Body => 7.0,
            Self::Heading => 14.0,
        }
    }
}

/// The room that a board's frame takes on each side.
pub const BORDER: f32 = 2.0;

pub trait Painter {
    /// The whole canvas, which is at least [`CANVAS`](super::CANVAS), or that turned upright.
    fn bounds(&self) -> Rect;

    /// The least side of anything that is to be pressed, if that is done with a finger.
    fn finger(&self) -> Option<f32> {
        None
    }

    /// Whether things stack, for a phone's shape of screen, where they would stand side by side.
    fn is_upright(&self) -> bool {
        self.bounds().height >= 1.2 * self.bounds().width
    }

    /// Rounds a length down to a whole number of pixels.
    fn snap(&self, length: f32) -> f32;

    fn text_width(&self, text: &str, style: Style) -> f32;

    /// `y` is the top of a capital letter.
    fn text(&mut self, x: f32, y: f32, text: &str, style: Style, tone: Tone);

    /// Body text that has to be read against anything.
    fn text_over_board(&mut self, x: f32, y: f32, text: &str, tone: Tone);

    /// The plain area on which the game is shown, in front of the wallpaper. Its parts may overlap.
    fn screen(&mut self, parts: &[Rect]);

    /// A box that hides what is behind it.
    fn panel(&mut self, rect: Rect, tone: Tone);

    /// The backing of the selected menu item.
    fn highlight(&mut self, rect: Rect);

    /// A piece of a bar. With no tone it is the empty track.
    fn bar(&mut self, rect: Rect, tone: Option<Tone>);

    /// Exactly this colour, with hard edges, whatever the look and the palette.
    fn block(&mut self, rect: Rect, colour: Colour);

    /// A scrap of a snake's skin, twelve units by six, where colour alone cannot tell whose a score is.
    fn swatch(&mut self, _x: f32, _y: f32, _seat: Seat) {}

    /// A scene whose squares fill `rect`, with its frame outside that.
    fn board(&mut self, rect: Rect, view: &BoardView);

    /// A scene's snakes and food, with no board.
    fn pieces(&mut self, rect: Rect, view: &BoardView);
}
