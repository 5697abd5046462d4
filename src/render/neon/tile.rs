//! Painting one tile. Its rows are arrays of one length, so every loop becomes vector instructions.

use super::palette::{BACKDROP, HAZES};
use super::shape::{Ink, Item, Mask, Outline, Paint, unit};
use crate::math::float::least;
use crate::render::{Area, Colour, Frame};
use std::array::from_fn;

pub const TILE: usize = 32;
const FAR: f32 = 1e9;

type Row = [f32; TILE];

/// Room to paint in, which serves one tile after another.
#[derive(Default)]
#[repr(C, align(64))]
pub struct Tile {
    /// Red, green and blue for each row, from 0 to 255.
    rows: [[Row; 3]; TILE],
    /// The centres of its columns.
    xs: Row,
    area: Area,
}

#[inline(always)]
fn channels(colour: Colour) -> [f32; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red.into(), green.into(), blue.into()]
}

/// Compiled once for each level of vector instructions, and chosen when the game runs.
#[cfg_attr(not(target_family = "wasm"), multiversion::multiversion(targets = "simd"))]
#[cfg_attr(target_family = "wasm", optimize(speed), inline(never))]
pub fn paint(tile: &mut Tile, frame: &mut Frame, area: Area, mut items: &[&Item]) {
    tile.area = area;
    tile.xs = from_fn(|x| area.left as f32 + x as f32 + 0.5);
    // Nothing under a solid fill needs painting, and most tiles lie on the board's.
    let cover = items.iter().enumerate().rev().find_map(|(place, item)| match item.paint {
        Paint::Fill(colour, 1.0) if item.area.within(area) == area => Some((place, colour)),
        _ => None,
    });
    if let Some((place, colour)) = cover {
        items = &items[place + 1..];
        tile.clear(colour);
    } else {
        tile.backdrop(frame.size());
    }
    let mut distances = [[FAR; TILE]; TILE];
    let mut shape_area = None::<Area>;
    for (place, item) in items.iter().enumerate() {
        match &item.paint {
            Paint::Mask(..) if item.area.within(area).is_empty() => {}
            Paint::Fill(colour, opacity) => tile.fill(item.area, *colour, *opacity),
            Paint::Mask(mask, colour) => tile.stamp(item.area, mask, *colour),
            Paint::Shape(outline, ink) => {
                tile.measure(item.area, outline, &mut distances);
                let whole = shape_area.take().map_or(item.area, |area| area.including(item.area));
                match items.get(place + 1) {
                    Some(next) if item.melts_into(next) => shape_area = Some(whole),
                    _ => tile.shade(whole, ink, &mut distances),
                }
            }
        }
    }
    for (pixels, [red, green, blue]) in frame.repaint(area).zip(&tile.rows) {
        // Adding 2^23 leaves the rounded value in a float's low bits, with no conversion.
        let byte = |value: f32| (least(value, 255.0) + 8_388_608.0).to_bits() & 0xff;
        let pack = |x: usize| byte(red[x]) << 16 | byte(green[x]) << 8 | byte(blue[x]);
        // Only a tile at the frame's edge is cut short, and a loop of one length is quicker.
        match pixels.first_chunk_mut::<TILE>() {
            Some(whole) => whole.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = pack(x)),
            None => pixels.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = pack(x)),
        }
    }
}

impl Tile {
    #[inline(always)]
    fn row_range(&self, area: Area) -> std::ops::Range<usize> {
        let area = area.within(self.area);
        (area.top - self.area.top) as usize..(area.bottom - self.area.top).max(0) as usize
    }

    /// `inside` for the columns of `area`, and `outside` for the rest.
    #[inline(always)]
    fn columns(&self, area: Area, inside: f32, outside: f32) -> Row {
        from_fn(|x| {
            if (self.xs[x] > area.left as f32) & (self.xs[x] < area.right as f32) {
                inside
            } else {
                outside
            }
        })
    }

    #[inline(always)]
    fn backdrop(&mut self, (width, height): (u32, u32)) {
        let spread = 1.8 / (width as f32 * height as f32);
        let xs = self.xs;
        self.clear(BACKDROP);
        for ((across, down), colour) in HAZES {
            let centre = across * width as f32;
            let levels = channels(colour);
            for y in self.row_range(self.area) {
                let dy = (self.area.top + y as i32) as f32 - down * height as f32;
                self.recolour(y, |x, channel, value| {
                    let near = unit(1.0 - ((xs[x] - centre) * (xs[x] - centre) + dy * dy) * spread);
                    value + levels[channel] * near * near
                });
            }
        }
    }

    #[inline(always)]
    fn clear(&mut self, colour: Colour) {
        let levels = channels(colour);
        for y in self.row_range(self.area) {
            self.recolour(y, |_, channel, _| levels[channel]);
        }
    }

    #[inline(always)]
    fn blend(&mut self, y: usize, colour: Colour, cover: &Row) {
        let colour = channels(colour);
        self.recolour(y, |x, channel, value| value + (colour[channel] - value) * cover[x]);
    }

    /// One loop along a row. Given a loop over the channels, the compiler vectorises that instead.
    #[inline(always)]
    fn recolour(&mut self, y: usize, new: impl Fn(usize, usize, f32) -> f32) {
        let [red, green, blue] = &mut self.rows[std::hint::black_box(y)];
        for x in 0..TILE {
            red[x] = new(x, 0, red[x]);
            green[x] = new(x, 1, green[x]);
            blue[x] = new(x, 2, blue[x]);
        }
    }

    #[inline(always)]
    fn fill(&mut self, area: Area, colour: Colour, opacity: f32) {
        let cover = self.columns(area, opacity, 0.0);
        for y in self.row_range(area) {
            self.blend(y, colour, &cover);
        }
    }

    #[inline(always)]
    fn stamp(&mut self, area: Area, mask: &Mask, colour: Colour) {
        let shown = area.within(self.area);
        for y in self.row_range(area) {
            let start = (y as i32 + self.area.top - area.top) as usize * mask.width
                + (shown.left - area.left) as usize;
            let mut cover = [0.0; TILE];
            let columns =
                (shown.left - self.area.left) as usize..(shown.right - self.area.left) as usize;
            for (cover, &coverage) in cover[columns].iter_mut().zip(&mask.coverage[start..]) {
                *cover = f32::from(coverage) / 255.0;
            }
            self.blend(y, colour, &cover);
        }
    }

    /// Adds an outline to the shape so far: the distance to a union is the lesser distance.
    #[inline(always)]
    fn measure(&self, area: Area, outline: &Outline, distances: &mut [Row; TILE]) {
        let clipped = self.columns(area, 0.0, FAR);
        let outline = *outline;
        for y in self.row_range(area) {
            let centre = (self.area.top + y as i32) as f32 + 0.5;
            for x in 0..TILE {
                distances[y][x] =
                    least(distances[y][x], outline.distance(self.xs[x], centre) + clipped[x]);
            }
        }
    }

    /// Paints the shape so far, and forgets it.
    #[inline(always)]
    fn shade(&mut self, area: Area, ink: &Ink, distances: &mut [Row; TILE]) {
        let rim = channels(ink.rim);
        let core = channels(ink.core);
        let per_glow = 1.0 / ink.glow.max(0.01);
        let per_depth = 1.0 / ink.depth;
        for y in self.row_range(area) {
            let distance = &mut distances[y];
            self.recolour(y, |x, channel, value| {
                let near = unit(1.0 - distance[x] * per_glow);
                let deep = unit(-distance[x] * per_depth);
                let lit = value + rim[channel] * (ink.brightness * near * near * near);
                let skin = rim[channel] + (core[channel] - rim[channel]) * (deep * deep);
                lit + (skin - lit) * (unit(0.5 - distance[x]) * ink.opacity)
            });
            distance.fill(FAR);
        }
    }
}
