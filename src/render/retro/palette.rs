use crate::render::Colour;
use crate::render::view::{Theme, Tone};
use crate::rules::MAX_SEATS;

pub const BLACK: Colour = 0x000000;
pub const WHITE: Colour = 0xffffff;
pub const FRAME: Colour = 0x2848ff;
pub const HIGHLIGHT: Colour = 0x182878;
/// The two colours of the board's chequer.
pub const GROUND: [Colour; 2] = [0x04040c, 0x0c0c1c];
pub const GHOST: Colour = 0x505878;
pub const FOOD: Colour = 0xff3030;
pub const LEAF: Colour = 0x20a020;
pub const GOLD: Colour = 0xffd820;
pub const DANGER: Colour = 0xff5048;

const SEATS: [Colour; MAX_SEATS] =
    [0x40e040, 0xff8820, 0x30d8f0, 0xf050e0, 0xf0f050, 0x9878ff, 0xe0e0e0, 0xff98a8];

pub fn of(tone: Tone, theme: Theme) -> Colour {
    match tone {
        Tone::Text => WHITE,
        Tone::Dim => 0x98a0c0,
        Tone::Accent => 0x58c8ff,
        Tone::Gold => GOLD,
        Tone::Danger => DANGER,
        Tone::Seat(seat) => theme.seat_colour(seat, &SEATS),
    }
}

/// The same hue at half the brightness.
pub fn darker(colour: Colour) -> Colour {
    (colour >> 1) & 0x7f7f7f
}

/// The same hue at three quarters of the brightness.
pub fn dimmed(colour: Colour) -> Colour {
    darker(colour) + darker(darker(colour))
}

/// Halfway to white.
pub fn lighter(colour: Colour) -> Colour {
    darker(colour) + 0x808080
}
