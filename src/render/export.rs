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
            let pixel =
                |at: usize| Some(self.latest[at]).filter(|&colour| colour != self.shown[at]);
            let patch = patch(&places.map(pixel).collect::<Vec<_>>(), area.size());
            self.pending = Some(gif::Frame {
                left: area.left as u16,
                top: area.top as u16,
                dispose: gif::DisposalMethod::Keep,
                ..patch
            });
            std::mem::swap(&mut self.shown, &mut self.latest);
        }
        if let Some(frame) = &mut self.pending {
            frame.delay = frame.delay.saturating_add(centiseconds);
        }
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
                let first = (0..old.len()).find(differs)?;
                let last = (0..old.len()).rfind(differs)?;
                Some(Area::new(first as i32, y, (last + 1 - first) as i32, 1))
            });
        changes.reduce(Area::including)
    }
}

/// A frame in which `None` lets the last one show through.
///
/// The palette is learned from a strip of the changed pixels alone, repeated until there are enough.
/// Among all the clear ones they would be too rare, and come out as stains of the wrong colour.
fn patch(pixels: &[Option<Colour>], (width, height): (u32, u32)) -> gif::Frame<'static> {
    const ROW: usize = 2048;
    let changed = pixels.iter().flatten();
    let rows = changed.clone().count().div_ceil(ROW).max(8);
    let opaque =
        changed.cycle().take(ROW * rows).flat_map(|colour| (colour << 8 | 0xff).to_be_bytes());
    let clear_rows = rows.div_ceil(32);
    let mut strip: Vec<u8> = opaque.chain(std::iter::repeat_n(0, 4 * ROW * clear_rows)).collect();
    let learned =
        gif::Frame::from_rgba_speed(ROW as u16, (rows + clear_rows) as u16, &mut strip, 10);
    let mut indices = learned.buffer.iter().copied();
    let clear = learned.transparent.unwrap_or(0);
    let buffer =
        pixels.iter().map(|pixel| pixel.and_then(|_| indices.next()).unwrap_or(clear)).collect();
    gif::Frame { width: width as u16, height: height as u16, buffer, ..learned }
}
