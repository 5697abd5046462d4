//! Copying the parts of a frame that have changed to the page's canvas.

use super::host::Host;
use crate::render::{Area, Frame};

/// A band of this many pixels stays in the processor's cache between its two copies.
const BAND: usize = 1 << 16;
/// Starting one takes about as long as copying this many pixels.
const COST_OF_A_COPY: u32 = 4000;

#[derive(Default)]
pub struct Canvas {
    /// The frame's size and the window's, when it was last placed.
    placed_for: Option<[(u32, u32); 2]>,
    band: Vec<u32>,
}

impl Canvas {
    pub fn show(&mut self, frame: &Frame, window: (u32, u32), host: &Host) {
        let sizes = Some([frame.size(), window]);
        let is_blank = std::mem::replace(&mut self.placed_for, sizes) != sizes;
        if is_blank {
            let (scale, (left, top)) = frame.placement(window);
            host.place_canvas(frame.size().0, frame.size().1, scale, left, top);
        }
        let whole = [Area::of_size(frame.size())];
        for area in joined(frame.damage().filter(|_| !is_blank).unwrap_or(&whole)) {
            self.copy(frame, area, host);
        }
    }

    /// The browser has lost what was on it.
    pub fn forget(&mut self) {
        self.placed_for = None;
    }

    #[optimize(speed)]
    #[inline(never)]
    fn copy(&mut self, frame: &Frame, area: Area, host: &Host) {
        let width = (area.right - area.left) as usize;
        let rows = (BAND / width).max(1);
        self.band.resize(BAND.max(width), 0);
        for top in (area.top..area.bottom).step_by(rows) {
            let bottom = area.bottom.min(top + rows as i32);
            let band = &mut self.band[..width * (bottom - top) as usize];
            for (to, from) in
                band.chunks_exact_mut(width).zip(frame.rows(Area { top, bottom, ..area }))
            {
                to_canvas_order(from, to);
            }
            host.paint(band, area.left, top, width as i32);
        }
    }
}

/// Areas that are near each other are copied as one.
fn joined(areas: &[Area]) -> Vec<Area> {
    let pixels = |area: Area| area.size().0 * area.size().1;
    let mut joined: Vec<Area> = Vec::new();
    for &area in areas.iter().filter(|area| !area.is_empty()) {
        let is_near = |other: &&mut Area| {
            pixels(other.including(area)) <= pixels(**other) + pixels(area) + COST_OF_A_COPY
        };
        match joined.iter_mut().find(is_near) {
            Some(other) => *other = other.including(area),
            None => joined.push(area),
        }
    }
    joined
}

#[optimize(speed)]
fn to_canvas_order(from: &[u32], to: &mut [u32]) {
    for (to, &colour) in to.iter_mut().zip(from) {
        *to = 0xff00_0000 | (colour & 0xff) << 16 | colour & 0xff00 | colour >> 16;
    }
}
