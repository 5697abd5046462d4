use super::Area;

/// `0xRRGGBB`.
pub type Colour = u32;

/// A buffer of pixels, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    width: u32,
    height: u32,
    pixels: Vec<Colour>,
    /// What changed since it was last drawn, or `None` if all of it may have.
    damage: Option<Vec<Area>>,
}

impl Frame {
    /// No colour: in a picture for [`Frame::overlay`], what is behind shows through.
    pub const CLEAR: Colour = Colour::MAX;

    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    /// The rows of an area that lies on it.
    pub fn rows(&self, area: Area) -> impl Iterator<Item = &[Colour]> {
        let rows = self.pixels.chunks_exact(self.width.max(1) as usize);
        let rows = rows.take(area.bottom as usize).skip(area.top as usize);
        rows.map(move |row| &row[area.left as usize..area.right as usize])
    }

    /// Gives it a size and one colour.
    pub fn reset(&mut self, (width, height): (u32, u32), colour: Colour) {
        self.width = width;
        self.height = height;
        self.damage = None;
        self.pixels.clear();
        self.pixels.resize(width as usize * height as usize, colour);
    }

    /// Gives it a size, and repeats the rows of a pattern all over it.
    pub fn tile(&mut self, (width, height): (u32, u32), pattern: &[Vec<Colour>]) {
        self.reset((0, 0), 0);
        self.width = width;
        self.height = height;
        let area = width as usize * height as usize;
        for row in pattern {
            let end = self.pixels.len() + width as usize;
            while self.pixels.len() < end {
                self.pixels.extend_from_slice(row);
            }
            self.pixels.truncate(end);
        }
        let band = self.pixels.len();
        while self.pixels.len() < area {
            self.pixels.extend_from_within(..band);
        }
        self.pixels.truncate(area);
    }

    pub fn damage(&self) -> Option<&[Area]> {
        self.damage.as_deref()
    }

    pub(super) fn mark_clean(&mut self) {
        self.damage = Some(Vec::new());
    }

    /// The rows of the part of `area` that is on the frame, which counts as changed.
    pub(super) fn repaint(&mut self, area: Area) -> impl Iterator<Item = &mut [Colour]> {
        let area = area.within(Area::of_size(self.size()));
        if let Some(damage) = &mut self.damage {
            let is_beside = |last: &&mut Area| {
                (last.right, last.top, last.bottom) == (area.left, area.top, area.bottom)
            };
            match damage.last_mut().filter(is_beside) {
                Some(last) => last.right = area.right,
                None => damage.push(area),
            }
        }
        let width = self.width as usize;
        let rows = self.pixels[area.top as usize * width..area.bottom as usize * width]
            .chunks_exact_mut(width);
        rows.map(move |row| &mut row[area.left as usize..area.right as usize])
    }

    /// Sets a pixel, if it is on the frame.
    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if (x as u32) < self.width && (y as u32) < self.height {
            self.pixels[y as usize * self.width as usize + x as usize] = colour;
        }
    }

    /// Fills the part of a rectangle that is on the frame.
    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        let clip = |start: i32, length: i32, limit: u32| {
            let start_inside = start.clamp(0, limit as i32);
            start_inside as usize..(start + length).clamp(start_inside, limit as i32) as usize
        };
        let columns = clip(x, width, self.width);
        for row in clip(y, height, self.height) {
            self.pixels[row * self.width as usize..][columns.clone()].fill(colour);
        }
    }

    /// The pixels of a row from `x` on, if so many are on the frame.
    fn run(&mut self, x: i32, y: i32, length: usize) -> Option<&mut [Colour]> {
        let is_inside = x >= 0 && x as usize + length <= self.width as usize;
        let start = usize::try_from(y).ok()? * self.width as usize + usize::try_from(x).ok()?;
        self.pixels.get_mut(start..start + length).filter(|_| is_inside)
    }

    /// Copies a row of pixels, if all of it is on the frame.
    pub fn copy_row(&mut self, x: i32, y: i32, row: &[Colour]) {
        if let Some(pixels) = self.run(x, y, row.len()) {
            pixels.copy_from_slice(row);
        }
    }

    /// Draws those rows of a picture that are wholly on the frame.
    pub fn overlay(&mut self, x: i32, top: i32, picture: &[Colour], width: usize) {
        for (y, row) in (top..).zip(picture.chunks_exact(width)) {
            for (pixel, &colour) in self.run(x, y, width).unwrap_or_default().iter_mut().zip(row) {
                *pixel = if colour == Self::CLEAR { *pixel } else { colour };
            }
        }
    }

    /// The whole-number scale at which it best fits a window, and where its corner then falls.
    pub fn placement(&self, (width, height): (u32, u32)) -> (u32, (u32, u32)) {
        let scale = (width / self.width.max(1)).min(height / self.height.max(1)).max(1);
        let margin = |window: u32, frame: u32| window.saturating_sub(frame * scale) / 2;
        (scale, (margin(width, self.width), margin(height, self.height)))
    }

    /// Copies it into a window's buffer, scaled, centred and bordered in black.
    pub fn scale_into(&self, target: &mut [Colour], window: (u32, u32)) {
        let (scale, (left, top)) = self.placement(window);
        let scale = scale as usize;
        let stride = window.0 as usize;
        let (above, rest) = target.split_at_mut(top as usize * stride);
        above.fill(0);
        let mut bands = rest.chunks_mut(stride * scale);
        for (row, band) in self.pixels.chunks(self.width.max(1) as usize).zip(&mut bands) {
            let (first, copies) = band.split_at_mut(stride);
            first.fill(0);
            let shown = &mut first[left as usize..];
            if scale == 1 {
                for (pixel, &colour) in shown.iter_mut().zip(row) {
                    *pixel = colour;
                }
            } else {
                for (run, &colour) in shown.chunks_mut(scale).zip(row) {
                    run.fill(colour);
                }
            }
            for copy in copies.chunks_mut(stride) {
                copy.copy_from_slice(first);
            }
        }
        for band in bands {
            band.fill(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scaling_is_by_whole_numbers_centred_and_cropped_when_it_must_be() {
        let mut frame = Frame::default();
        frame.reset((2, 1), 1);
        frame.fill(1, -5, 9, 9, 2);
        let scaled = |width: u32, height: u32| {
            let mut target = vec![9; (width * height) as usize];
            frame.scale_into(&mut target, (width, height));
            target
        };
        assert_eq!(scaled(5, 4), [[0; 5], [1, 1, 2, 2, 0], [1, 1, 2, 2, 0], [0; 5]].concat());
        assert_eq!(scaled(4, 1), [0, 1, 2, 0]);
        assert_eq!(scaled(1, 1), [1]);
    }
}
