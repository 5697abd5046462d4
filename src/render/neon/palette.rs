use crate::render::Colour;
use crate::render::view::{Theme, Tone};

pub const BACKDROP: Colour = 0x050814;
/// Soft lights behind everything: where, as shares of the window, and their colours.
pub const HAZES: [((f32, f32), Colour); 2] = [((0.05, 0.0), 0x160a30), ((1.0, 1.05), 0x001a26)];
pub const GROUND: Colour = 0x040c1c;
pub const PANEL: Colour = 0x080d22;
pub const QUIET_EDGE: Colour = 0x343c88;
pub const GRID: Colour = 0x5070ff;
pub const WHITE: Colour = 0xffffff;
pub const CYAN: Colour = 0x22e5ff;
pub const RED: Colour = 0xff3355;
pub const LEAF: Colour = 0x5dff7a;
pub const VIOLET: Colour = 0x8f5cff;
pub const GOLD: Colour = 0xffc83d;

pub fn of(tone: Tone, theme: Theme) -> Colour {
    match tone {
        Tone::Text => 0xe8f0ff,
        Tone::Dim => 0x8c9ac8,
        Tone::Accent => CYAN,
        Tone::Gold => GOLD,
        Tone::Danger => RED,
        Tone::Exactly(colour) => colour,
        Tone::Seat(seat) => theme.seat_colour(seat),
    }
}

/// `share` of the way from one colour to another.
pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let channel = |shift: u32| {
        let [from, to] = [from, to].map(|colour| ((colour >> shift) & 0xff) as f32);
        ((from + (to - from) * share) as Colour) << shift
    };
    channel(16) | channel(8) | channel(0)
}
