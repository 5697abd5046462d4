//! A list of things to paint, of which only the changes reach the frame.
//!
//! Each frame is described from scratch and sorted into tiles. Only the rows of a tile in which its
//! list has changed are painted, so no drawing code has to know what moved.

use super::shape::{Ink, Item, Outline, Paint};
use super::tile::{self, TILE, Tile};
use crate::render::{Area, Colour, Frame};

#[derive(Debug, Default)]
struct List {
    items: Vec<Item>,
    /// For each tile, the items that touch it.
    tiles: Vec<Vec<u32>>,
}

impl List {
    fn in_tile(&self, place: usize) -> impl Iterator<Item = &Item> {
        self.tiles[place].iter().map(|&index| &self.items[index as usize])
    }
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
    #[cfg_attr(target_family = "wasm", optimize(speed), inline(never))]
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

    #[cfg_attr(target_family = "wasm", optimize(speed), inline(never))]
    pub fn shape(&mut self, outline: Outline, ink: Ink) {
        self.add(outline.bounds(ink.reach()).within(self.clip), Paint::Shape(outline, ink));
    }

    #[cfg_attr(target_family = "wasm", optimize(speed), inline(never))]
    pub fn add(&mut self, area: Area, paint: Paint) {
        let shown = area.within(Area::of_size(self.size));
        let columns = self.columns();
        if shown.is_empty() {
            return;
        }
        let span = |start: i32, end: i32| start as usize / TILE..(end as usize).div_ceil(TILE);
        for row in span(shown.top, shown.bottom) {
            for column in span(shown.left, shown.right) {
                // The hollow of a ring or a frame is most of its area.
                let centre = |place: usize| (place * TILE + TILE / 2) as f32;
                let misses = matches!(&paint, Paint::Shape(outline, ink)
                    if outline.distance(centre(column), centre(row)) > ink.reach() + TILE as f32 * 0.8);
                if !misses {
                    self.current.tiles[row * columns + column]
                        .push(self.current.items.len() as u32);
                }
            }
        }
        self.current.items.push(Item { area, paint });
    }

    /// Paints the tiles that changed. `is_stale` says that the frame does not hold the last picture.
    #[cfg_attr(target_family = "wasm", optimize(speed), inline(never))]
    pub fn finish(&self, frame: &mut Frame, is_stale: bool) {
        let is_stale = is_stale || frame.size() != self.size;
        if is_stale {
            frame.reset(self.size, 0);
        } else {
            frame.mark_clean();
        }
        let mut tile = Tile::default();
        // A big item is in hundreds of tiles, and is compared only once.
        let pairs = self.current.items.iter().zip(&self.previous.items);
        let is_unmoved: Vec<bool> = pairs.map(|(now, before)| now == before).collect();
        for place in 0..self.current.tiles.len() {
            let is_known = !is_stale && place < self.previous.tiles.len();
            if is_known && self.is_tile_unchanged(place, &is_unmoved) {
                continue;
            }
            let left = (place % self.columns() * TILE) as i32;
            let top = (place / self.columns() * TILE) as i32;
            let mut area = Area::new(left, top, TILE as i32, TILE as i32);
            let now: Vec<&Item> = self.current.in_tile(place).collect();
            if is_known {
                let before: Vec<&Item> = self.previous.in_tile(place).collect();
                let Some(changed) = changed_area(&before, &now) else { continue };
                // A row is painted all at once, so nothing is saved by leaving out columns.
                area = area.within(Area { left: area.left, right: area.right, ..changed });
            }
            if !area.is_empty() {
                tile::paint(&mut tile, frame, area, &now);
            }
        }
    }

    /// `is_unmoved` says of each item whether the same one had its place in the last list.
    #[inline(always)]
    fn is_tile_unchanged(&self, place: usize, is_unmoved: &[bool]) -> bool {
        let now = &self.current.tiles[place];
        let before = &self.previous.tiles[place];
        now.len() == before.len()
            && now.iter().zip(before).all(|(&now, &before)| {
                let (now, before) = (now as usize, before as usize);
                (now == before && is_unmoved[now])
                    || self.current.items[now] == self.previous.items[before]
            })
    }

    fn columns(&self) -> usize {
        (self.size.0 as usize).div_ceil(TILE)
    }
}

/// Where two lists may paint differently. They are compared shape by shape, since an item that comes
/// between two outlines stops them from melting together.
#[cfg_attr(target_family = "wasm", optimize(speed), inline(never))]
fn changed_area(before: &[&Item], now: &[&Item]) -> Option<Area> {
    let shapes_before: Vec<&[&Item]> = before.chunk_by(|a, b| a.melts_into(b)).collect();
    let shapes_now: Vec<&[&Item]> = now.chunk_by(|a, b| a.melts_into(b)).collect();
    let [old, new] = without_common_ends(&shapes_before, &shapes_now);
    let parts: Vec<&[&Item]> = if old.len() == new.len() {
        old.iter().zip(new).flat_map(|(old, new)| without_common_ends(old, new)).collect()
    } else {
        [old, new].concat()
    };
    parts.into_iter().flatten().map(|item| item.area).reduce(Area::including)
}

fn without_common_ends<'a, T: PartialEq>(mut a: &'a [T], mut b: &'a [T]) -> [&'a [T]; 2] {
    while !a.is_empty() && a.first() == b.first() {
        a = &a[1..];
        b = &b[1..];
    }
    while !a.is_empty() && a.last() == b.last() {
        a = &a[..a.len() - 1];
        b = &b[..b.len() - 1];
    }
    [a, b]
}
