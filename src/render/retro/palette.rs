//! What each palette paints each thing in.

use crate::render::Colour;
use crate::render::view::{Theme, Tone, scenery_colour};
use crate::scene::{Palette, Scenery};

/// From the background to the strongest ink.
type Shades = [Colour; 4];

const LCD: Shades = [0xb8cca0, 0xa8bc90, 0x202c1c, 0x202c1c];
const POCKET: Shades = [0xd8e8a8, 0xb4d080, 0x487838, 0x102818];
const AMBER: Shades = [0x140a00, 0x3c2000, 0xc87800, 0xffc840];

/// The colours of a theme.
#[derive(Clone, Copy, Debug)]
pub struct Colours {
    theme: Theme,
    /// In all but the arcade palette, these are the only colours there are.
    shades: Option<Shades>,
}

impl Colours {
    pub fn of(theme: Theme) -> Self {
        let shades = match theme.palette {
            Palette::Arcade => None,
            Palette::Lcd => Some(LCD),
            Palette::Pocket => Some(POCKET),
            Palette::Amber => Some(AMBER),
        };
        Self { theme, shades }
    }

    fn either(self, in_arcade: Colour, shade: usize) -> Colour {
        self.shades.map_or(in_arcade, |shades| shades[shade])
    }

    pub fn background(self) -> Colour {
        self.either(0x000000, 0)
    }

    pub fn frame(self) -> Colour {
        self.either(0x2848ff, 2)
    }

    /// That of a board.
    pub fn frame_of(self, scenery: Scenery) -> Colour {
        scenery_colour(scenery).map_or(self.frame(), |colour| self.either(colour, 2))
    }

    pub fn highlight(self) -> Colour {
        self.either(0x182878, 1)
    }

    pub fn shadow(self) -> Colour {
        self.either(0x1c2468, 1)
    }

    /// The two colours of the board's chequer. Four shades have none to spare for it.
    pub fn ground(self, scenery: Scenery) -> [Colour; 2] {
        let chequer = match scenery {
            Scenery::Bricks => [0x080a1c, 0x10142c],
            Scenery::Garden => [0x06140c, 0x0c2012],
            Scenery::Dunes => [0x20140a, 0x2c1c0e],
            Scenery::Glacier => [0x0a1c2c, 0x10283c],
            Scenery::Volcano => [0x140608, 0x200c0c],
        };
        chequer.map(|colour| self.either(colour, 0))
    }

    /// The chequer where a light falls on it. The usual one is too like the dark.
    pub fn lit_ground(self) -> [Colour; 2] {
        let shade = usize::from(self.theme.palette == Palette::Amber);
        [self.either(0x282c50, shade), self.either(0x30365c, shade)]
    }

    pub fn darkness(self) -> Colour {
        self.either(0x000000, if self.theme.palette == Palette::Amber { 0 } else { 3 })
    }

    /// For a dot in each square, where there is no chequer.
    pub fn grid_dot(self) -> Option<Colour> {
        self.shades.map(|shades| shades[1])
    }

    /// A seat's land, and the pattern on it.
    pub fn land(self, seat: usize) -> [Colour; 2] {
        let colour = darker(self.theme.seat_colour(seat));
        [self.either(colour, 1), self.either(dimmed(colour), 2)]
    }

    pub fn tone(self, tone: Tone) -> Colour {
        match tone {
            Tone::Text => self.either(0xffffff, 3),
            Tone::Dim => self.either(0x98a0c0, 2),
            Tone::Accent => self.either(0x58c8ff, 3),
            Tone::Gold => self.either(0xffd820, 3),
            Tone::Danger => self.either(0xff5048, 3),
            Tone::Exactly(colour) => self.either(colour, 3),
            Tone::Seat(seat) => self.either(self.theme.seat_colour(seat), 3),
        }
    }

    /// What a letter in a sprite stands for. `tint` is the sprite's own colour, such as a snake's.
    pub fn ink(self, letter: char, tint: Tone) -> Option<Colour> {
        let own = self.tone(tint);
        let lightest = if self.theme.palette == Palette::Amber { 3 } else { 0 };
        Some(match letter {
            's' => self.either(own, 2),
            'o' => self.either(darker(own), 3),
            'l' => self.either(lighter(own), 2),
            'd' => self.either(darker(own), 0),
            'w' => self.either(0xffffff, lightest),
            'k' => self.either(0x101018, 3 - lightest),
            'x' => self.either(0x101018, 0),
            'r' => self.either(0xff3030, 3),
            'R' => self.either(0xff9090, 1),
            'q' => self.either(0xb01828, 3),
            'g' => self.either(0x30b830, 2),
            'y' => self.either(0xffd820, 2),
            'Y' => self.either(0xc08010, 3),
            'm' => self.either(0xd8dcf0, 2),
            'b' => self.either(0x2848ff, 2),
            'h' => self.either(0x6888ff, 3),
            'B' => self.either(0x142080, 0),
            'f' => self.either(0x1c2468, 1),
            'p' => self.either(0xc060ff, 2),
            'P' => self.either(0x7028b0, 3),
            'n' => self.either(0x8890a8, 1),
            'N' => self.either(0x505870, 3),
            'c' => self.either(0x58c8ff, 3),
            'e' => self.either(0xff70c8, 3),
            'v' => self.either(0xc8f0a0, 2),
            'G' => self.either(0x106020, 0),
            't' => self.either(0xf0d090, 3),
            'u' => self.either(0xc89850, 2),
            'T' => self.either(0x70481c, 0),
            'i' => self.either(0x70c0e8, 1),
            'I' => self.either(0x3070b0, 3),
            'j' => self.either(0x402838, 2),
            'J' => self.either(0x604050, 3),
            'z' => self.either(0xd04818, 0),
            'Z' => self.either(0xffb030, 0),
            _ => return None,
        })
    }

    /// What is between the wallpaper's lines.
    pub fn wallpaper(self) -> Colour {
        self.either(0x101440, 0)
    }
}

/// The same hue at half the brightness.
fn darker(colour: Colour) -> Colour {
    (colour >> 1) & 0x7f7f7f
}

/// The same hue at three quarters of the brightness.
pub fn dimmed(colour: Colour) -> Colour {
    darker(colour) + darker(darker(colour))
}

/// Halfway to white.
fn lighter(colour: Colour) -> Colour {
    darker(colour) + 0x808080
}
