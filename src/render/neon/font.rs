//! Audiowide for headings and Chakra Petch for the rest, rasterised once at each size.

use super::shape::{Mask, Point};
use crate::render::painter::Style;
use crate::render::pixel_font;
use fontdue::{Font, FontSettings, Metrics};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    font_files().map(|bytes| {
        Font::from_bytes(bytes, FontSettings::default()).expect("the fonts are built in")
    })
});

/// For the body, and for headings.
#[cfg(not(target_family = "wasm"))]
fn font_files() -> [&'static [u8]; 2] {
    [
        include_bytes!("../../../assets/fonts/ChakraPetch-Medium.ttf"),
        include_bytes!("../../../assets/fonts/Audiowide-Regular.ttf"),
    ]
}

/// A first game is in the 1986 look, and need not wait for these.
#[cfg(target_family = "wasm")]
fn font_files() -> [Vec<u8>; 2] {
    #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./fonts.js")]
    extern "C" {
        fn font(place: usize) -> Vec<u8>;
    }
    [font(0), font(1)]
}

/// In layout units.
pub fn em(style: Style) -> f32 {
    match style {
        Style::Body => 8.4,
        Style::Heading => 15.0,
    }
}

/// Signs that the fonts lack, as strokes in a box one em wide that stands on the baseline.
/// The number is the strokes' radius.
pub fn strokes(letter: char) -> Option<(&'static [(Point, Point)], f32)> {
    const UP: Point = (0.45, 0.72);
    const DOWN: Point = (0.45, 0.0);
    const LEFT: Point = (0.08, 0.36);
    const RIGHT: Point = (0.8, 0.36);
    Some(match letter {
        '↑' => (&[(DOWN, UP), ((0.2, 0.46), UP), ((0.7, 0.46), UP)], 0.05),
        '↓' => (&[(UP, DOWN), ((0.2, 0.26), DOWN), ((0.7, 0.26), DOWN)], 0.05),
        '←' => (&[(RIGHT, LEFT), ((0.33, 0.6), LEFT), ((0.33, 0.12), LEFT)], 0.05),
        '→' => (&[(LEFT, RIGHT), ((0.55, 0.6), RIGHT), ((0.55, 0.12), RIGHT)], 0.05),
        '◀' => (&[((0.6, 0.65), (0.3, 0.36)), ((0.6, 0.07), (0.3, 0.36))], 0.07),
        '▶' => (&[((0.3, 0.65), (0.6, 0.36)), ((0.3, 0.07), (0.6, 0.36))], 0.07),
        '♥' => (
            &[
                ((0.28, 0.48), (0.45, 0.24)),
                ((0.62, 0.48), (0.45, 0.24)),
                ((0.45, 0.3), (0.45, 0.2)),
            ],
            0.185,
        ),
        _ => return None,
    })
}

/// In layout units.
pub fn advance(letter: char, style: Style) -> f32 {
    // Every word is measured several times a frame.
    static OF_ASCII: LazyLock<[Vec<f32>; 2]> = LazyLock::new(|| {
        [Style::Body, Style::Heading]
            .map(|style| ('\0'..='~').map(|letter| measure(letter, style)).collect())
    });
    OF_ASCII[style as usize].get(letter as usize).copied().unwrap_or_else(|| measure(letter, style))
}

fn measure(letter: char, style: Style) -> f32 {
    if strokes(letter).is_some() {
        0.9 * em(style)
    } else if letter == ' ' {
        // The fonts' own space is so narrow that small words run together.
        0.36 * em(style)
    } else if is_traced(letter, style) {
        (pixel_font::glyph(letter).width + 1) as f32 * DOT * em(style)
    } else {
        FONTS[style as usize].metrics(letter, em(style)).advance_width
    }
}

/// The distance between the pixel font's dots, in ems, when it is traced.
const DOT: f32 = 0.108;
pub const TRACE_RADIUS: f32 = 0.046;

/// Whether the font lacks it. Its few Greek signs would not match the traced letters round them.
pub fn is_traced(letter: char, style: Style) -> bool {
    if letter.is_ascii_alphanumeric() {
        return false;
    }
    !FONTS[style as usize].has_glyph(letter) || ('Ͱ'..='ԯ').contains(&letter)
}

/// The pixel font's letter with its dots joined up, in the same terms as [`strokes`].
pub fn traced(letter: char) -> Vec<(Point, Point)> {
    let dots = &pixel_font::glyph(letter).dots;
    let point = |(x, y): (i32, i32)| ((x as f32 + 0.7) * DOT, (6.4 - y as f32) * DOT);
    let mut strokes = Vec::new();
    for &(x, y) in dots {
        for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)] {
            let cuts_a_corner =
                dx * dy != 0 && (dots.contains(&(x + dx, y)) || dots.contains(&(x, y + dy)));
            if dots.contains(&(x + dx, y + dy)) && !cuts_a_corner {
                strokes.push((point((x, y)), point((x + dx, y + dy))));
            }
        }
    }
    strokes
}

#[derive(Debug, Default)]
pub struct Glyphs {
    scale: f32,
    cache: BTreeMap<(char, Style), (Metrics, Arc<Mask>)>,
}

impl Glyphs {
    pub fn get(&mut self, letter: char, style: Style, scale: f32) -> (Metrics, Arc<Mask>) {
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.cache.clear();
        }
        let rasterise = || {
            let (metrics, coverage) = FONTS[style as usize].rasterize(letter, em(style) * scale);
            (metrics, Arc::new(Mask { width: metrics.width, coverage }))
        };
        self.cache.entry((letter, style)).or_insert_with(rasterise).clone()
    }
}
