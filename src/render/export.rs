//! Frames as PNG and GIF.

use super::{Area, Colour, Frame};
use std::io::Write;

/// Encodes one frame.
pub fn png(
    out: impl Write,
    pixels: &[Colour],
    (width, height): (u32, u32),
) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> =
        pixels.iter().flat_map(|colour| [16, 8, 0].map(|shift| (colour >> shift) as u8)).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()
}

/// Writes frames as they come, so its memory does not grow. Each holds only the pixels that changed.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    size: (u32, u32),
    shown: Vec<Colour>,
    latest: Vec<Colour>,
    /// Held back until it is known how long it stays up.
    pending: Option<gif::Frame<'static>>,
}

impl<W: Write> Gif<W> {
    pub fn new(out: W, size: (u32, u32)) -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(out, size.0 as u16, size.1 as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let pixels = size.0 as usize * size.1 as usize;
        Ok(Self {
            encoder,
            size,
            shown: vec![Colour::MAX; pixels],
            latest: vec![0; pixels],
            pending: None,
        })
    }

    pub fn push(&mut self, frame: &Frame, centiseconds: u16) -> Result<(), gif::EncodingError> {
        frame.scale_into(&mut self.latest, self.size);
        if let Some(area) = self.changed_area() {
            self.flush()?;
            let rows = (area.top..area.bottom).map(|y| y as usize * self.size.0 as usize);
            let places = rows.flat_map(|row| row + area.left as usize..row + area.right as usize);
            let pixel = |at: usize| {
                if self.latest[at] == self.shown[at] {
                    [0; 4]
                } else {
                    (self.latest[at] << 8 | 0xff).to_be_bytes()
                }
            };
            let (mut rgba, (width, height)) =
                (places.flat_map(pixel).collect::<Vec<u8>>(), area.size());
            let patch = gif::Frame::from_rgba_speed(width as u16, height as u16, &mut rgba, 10);
            self.pending = Some(gif::Frame {
                left: area.left as u16,
                top: area.top as u16,
                dispose: gif::DisposalMethod::Keep,
                ..patch
            });
            std::mem::swap(&mut self.shown, &mut self.latest);
        }
        self.pending
            .iter_mut()
            .for_each(|frame| frame.delay = frame.delay.saturating_add(centiseconds));
        Ok(())
    }

    pub fn finish(mut self) -> Result<W, gif::EncodingError> {
        self.flush()?;
        self.encoder.into_inner()
    }

    fn flush(&mut self) -> Result<(), gif::EncodingError> {
        self.pending.take().map_or(Ok(()), |frame| self.encoder.write_frame(&frame))
    }

    fn changed_area(&self) -> Option<Area> {
        let rows =
            self.shown.chunks(self.size.0 as usize).zip(self.latest.chunks(self.size.0 as usize));
        let changes =
            (0..).zip(rows).filter(|(_, (old, new))| old != new).filter_map(|(y, (old, new))| {
                let differs = |&x: &usize| old[x] != new[x];
                let (first, last) = ((0..old.len()).find(differs)?, (0..old.len()).rfind(differs)?);
                Some(Area::new(first as i32, y, (last + 1 - first) as i32, 1))
            });
        changes.reduce(Area::including)
    }
}
