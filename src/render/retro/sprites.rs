//! The sprites in `assets/sprites`, turned, tinted and scaled to the board's squares.

use super::palette::Colours;
use crate::grid::Direction;
use crate::render::view::{Theme, Tone};
use crate::render::{Colour, Frame, sheet};
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};

type Sheet = BTreeMap<&'static str, Vec<&'static str>>;

static LARGE: LazyLock<Sheet> =
    LazyLock::new(|| sheet::read(include_str!("../../../assets/sprites/large.txt")));
static SMALL: LazyLock<Sheet> =
    LazyLock::new(|| sheet::read(include_str!("../../../assets/sprites/small.txt")));
static WALLPAPER: LazyLock<Sheet> =
    LazyLock::new(|| sheet::read(include_str!("../../../assets/sprites/wallpaper.txt")));

/// Below this many pixels a square has no room for a sprite, and is one flat colour.
pub const SMALLEST_SPRITE: i32 = 5;
const SMALLEST_LARGE_SPRITE: i32 = 8;

/// One for each seat, so that colour is never the only difference between snakes.
const MARKINGS: [&str; 8] = [
    "marking-0",
    "marking-1",
    "marking-2",
    "marking-3",
    "marking-4",
    "marking-5",
    "marking-6",
    "marking-7",
];

/// A picture from the sheets, and how it is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub name: &'static str,
    /// Pictures are drawn facing right.
    pub facing: Direction,
    /// Whether its left and right sides change places.
    pub is_mirrored: bool,
    pub tint: Tone,
    /// Whether every other pixel is left out, so that the board shows through.
    pub is_faint: bool,
    /// Whether only its outline is in its own colour.
    pub is_hollow: bool,
    /// A second picture, that shows on the first one's skin.
    pub marking: Option<&'static str>,
}

impl Sprite {
    pub fn new(name: &'static str, tint: Tone) -> Self {
        Self {
            name,
            facing: Direction::Right,
            is_mirrored: false,
            tint,
            is_faint: false,
            is_hollow: false,
            marking: None,
        }
    }

    pub fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub fn marked_for(self, seat: usize) -> Self {
        Self { marking: Some(MARKINGS[seat % MARKINGS.len()]), ..self }
    }
}

/// What lies inside both portals of a pair.
pub fn portal_mark(pair: u8) -> &'static str {
    ["pair-0", "pair-1", "pair-2", "pair-3"][usize::from(pair) % 4]
}

/// A sprite as pixels.
#[derive(Debug, PartialEq, Eq)]
pub struct Stamp {
    side: usize,
    /// In reading order, with [`Frame::CLEAR`] where the board shows through.
    pixels: Vec<Colour>,
}

impl Stamp {
    fn new(sprite: Sprite, side: i32, colours: Colours) -> Self {
        let sheet = if side < SMALLEST_LARGE_SPRITE { &SMALL } else { &LARGE };
        let picture = &sheet[sprite.name];
        let marking = sprite.marking.map(|name| &sheet[name]);
        let last = side - 1;
        // Sampling at the middle of each pixel keeps a picture symmetrical at any size.
        let scaled = |pixel: i32| (2 * pixel + 1) as usize * picture.len() / (2 * side as usize);
        let mut pixels = Vec::new();
        for y in 0..side {
            for x in 0..side {
                let (along, across) = match sprite.facing {
                    Direction::Right => (x, y),
                    Direction::Down => (y, last - x),
                    Direction::Left => (last - x, last - y),
                    Direction::Up => (last - y, x),
                };
                let across = if sprite.is_mirrored { last - across } else { across };
                let letter_in =
                    |rows: &Vec<&str>| char::from(rows[scaled(across)].as_bytes()[scaled(along)]);
                let letter = match (letter_in(picture), marking.map(letter_in)) {
                    ('s', Some(mark)) if mark != '.' => mark,
                    (letter, _) => letter,
                };
                let is_inside = || is_inside(picture, scaled(across), scaled(along));
                let letter = match letter {
                    '.' => '.',
                    _ if sprite.is_hollow && is_inside() => 'x',
                    _ if sprite.is_hollow => 's',
                    _ => letter,
                };
                let is_shown = !sprite.is_faint || (x + y) % 2 == 0;
                pixels.push(
                    colours.ink(letter, sprite.tint).filter(|_| is_shown).unwrap_or(Frame::CLEAR),
                );
            }
        }
        Self { side: side as usize, pixels }
    }

    pub fn draw(&self, frame: &mut Frame, (left, top): (i32, i32)) {
        frame.overlay(left, top, &self.pixels, self.side);
    }
}

/// Whether a picture has ink on all four sides of a pixel. It is taken to go on past its edges.
fn is_inside(picture: &[&str], row: usize, column: usize) -> bool {
    let sides = [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ];
    sides.into_iter().all(|(row, column)| {
        picture.get(row).and_then(|it| it.as_bytes().get(column)) != Some(&b'.')
    })
}

/// The stamps made so far. Making one costs fifty times as much as drawing it.
#[derive(Debug, Default)]
pub struct Stamps {
    theme: Theme,
    made: HashMap<(Sprite, i32), Arc<Stamp>>,
}

impl Stamps {
    /// Dragging a window's edge goes through many sizes.
    const MOST_KEPT: usize = 2000;

    pub fn get(&mut self, sprite: Sprite, side: i32, theme: Theme) -> Arc<Stamp> {
        if self.theme != theme || self.made.len() > Self::MOST_KEPT {
            *self = Self { theme, made: HashMap::new() };
        }
        let make = || Arc::new(Stamp::new(sprite, side, Colours::of(theme)));
        self.made.entry((sprite, side)).or_insert_with(make).clone()
    }
}

/// The rows of one tile of the pattern that is behind everything.
pub fn wallpaper(colours: Colours) -> Vec<Vec<Colour>> {
    let ink = |letter| colours.ink(letter, Tone::Dim).unwrap_or(colours.wallpaper());
    WALLPAPER["wallpaper"].iter().map(|row| row.chars().map(ink).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Palette;
    use strum::VariantArray;

    fn colours(palette: Palette) -> Colours {
        Colours::of(Theme { palette, ..Theme::default() })
    }

    #[test]
    fn both_sheets_have_the_same_square_pictures_in_known_inks() {
        assert!(LARGE.keys().eq(SMALL.keys()));
        for (sheet, side) in [(&LARGE, 10), (&SMALL, 6)] {
            for (name, rows) in sheet.iter() {
                assert!(rows.len() == side && rows.iter().all(|row| row.len() == side), "{name}");
                let is_ink =
                    |it| it == '.' || colours(Palette::Arcade).ink(it, Tone::Dim).is_some();
                assert!(rows.concat().chars().all(is_ink), "{name}");
            }
        }
    }

    #[test]
    fn eight_snakes_and_all_items_differ_in_every_palette_at_every_size() {
        let bodies = (0..8).map(|seat| Sprite::new("body", Tone::Seat(seat)).marked_for(seat));
        let items = crate::rules::ItemKind::VARIANTS.iter().map(<&str>::from).chain(["portal"]);
        let sprites: Vec<Sprite> =
            bodies.chain(items.map(|it| Sprite::new(it, Tone::Dim))).collect();
        for &palette in Palette::VARIANTS {
            for side in SMALLEST_SPRITE..40 {
                let stamp = |&sprite| Stamp::new(sprite, side, colours(palette));
                let stamps: Vec<Stamp> = sprites.iter().map(stamp).collect();
                for (place, stamp) in stamps.iter().enumerate() {
                    assert!(!stamps[..place].contains(stamp), "{palette} {side} {place}");
                }
            }
        }
    }
}
