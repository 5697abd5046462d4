//! A list of things to paint, of which only the changes reach the frame.
//!
//! Each frame is described from scratch and sorted into tiles. A tile whose list is the same as last
//! time is left alone, so no drawing code has to know what moved.

use super::shape::{Ink, Item, Outline, Paint};
use super::tile::{self, TILE};
use crate::render::{Area, Colour, Frame};

#[derive(Debug, Default)]
struct List {
    items: Vec<Item>,
    /// For each tile, the items that touch it.
    tiles: Vec<Vec<u32>>,
}

#[derive(Debug, Default)]
pub struct Canvas {
    size: (u32, u32),
    /// Nothing is painted outside it.
    pub clip: Area,
    current: List,
    previous: List,
}

impl Canvas {
    pub fn begin(&mut self, size: (u32, u32)) {
        std::mem::swap(&mut self.current, &mut self.previous);
        if std::mem::replace(&mut self.size, size) != size {
            self.previous = List::default();
        }
        self.clip = Area::of_size(size);
        self.current.items.clear();
        self.current.tiles.iter_mut().for_each(Vec::clear);
        let count = self.columns() * (size.1 as usize).div_ceil(TILE);
        self.current.tiles.resize(count, Vec::new());
    }

    pub fn fill(&mut self, area: Area, colour: Colour, opacity: f32) {
        self.add(area.within(self.clip), Paint::Fill(colour, opacity));
    }

    pub fn shape(&mut self, outline: Outline, ink: Ink) {
        self.add(outline.bounds(ink.glow).within(self.clip), Paint::Shape(outline, ink));
    }

    pub fn add(&mut self, area: Area, paint: Paint) {
        let shown = area.within(Area::of_size(self.size));
        let columns = self.columns();
        if shown.is_empty() {
            return;
        }
        let span = |start: i32, end: i32| start as usize / TILE..=(end as usize - 1) / TILE;
        for row in span(shown.top, shown.bottom) {
            for column in span(shown.left, shown.right) {
                // The hollow of a ring or a frame is most of its area.
                let centre = |place: usize| (place * TILE + TILE / 2) as f32;
                let misses = matches!(&paint, Paint::Shape(outline, ink)
                    if outline.distance(centre(column), centre(row)) > ink.glow + TILE as f32 * 0.8);
                if !misses {
                    self.current.tiles[row * columns + column]
                        .push(self.current.items.len() as u32);
                }
            }
        }
        self.current.items.push(Item { area, paint });
    }

    /// Paints the tiles that changed. `is_stale` says that the frame does not hold the last picture.
    pub fn finish(&self, frame: &mut Frame, is_stale: bool) {
        let is_stale = is_stale || frame.size() != self.size;
        if is_stale {
            frame.reset(self.size, 0);
        } else {
            frame.mark_clean();
        }
        for (place, indices) in self.current.tiles.iter().enumerate() {
            let items = || indices.iter().map(|&index| &self.current.items[index as usize]);
            let is_same = |before: &Vec<u32>| {
                items().eq(before.iter().map(|&index| &self.previous.items[index as usize]))
            };
            if is_stale || !self.previous.tiles.get(place).is_some_and(is_same) {
                let corner = (place % self.columns() * TILE, place / self.columns() * TILE);
                tile::paint(frame, corner, &items().collect::<Vec<_>>());
            }
        }
    }

    fn columns(&self) -> usize {
        (self.size.0 as usize).div_ceil(TILE)
    }
}
