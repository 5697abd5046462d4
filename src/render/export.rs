//! Frames as PNG and GIF.

use super::{Area, Colour, Frame};
use std::collections::HashMap;
use std::io::Write;

/// Encodes one frame.
pub fn png(
    out: impl Write,
    pixels: &[Colour],
    (width, height): (u32, u32),
) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb_bytes(pixels))?;
    writer.finish()
}

fn rgb_bytes(colours: &[Colour]) -> Vec<u8> {
    colours.iter().flat_map(|colour| [16, 8, 0].map(|shift| (colour >> shift) as u8)).collect()
}

/// The index of a pixel that lets the last frame show through.
const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;

/// Writes frames as they come, so its memory does not grow. Each holds only the pixels that changed.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    size: (u32, u32),
    /// Whether to round colours off. A glow that changes too faintly to be seen is most of a frame.
    has_gradients: bool,
    shown: Vec<Colour>,
    scaled: Vec<Colour>,
    /// Held back until it is known how long it stays up.
    pending: Option<gif::Frame<'static>>,
}

impl<W: Write> Gif<W> {
    pub fn new(out: W, size: (u32, u32), has_gradients: bool) -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(out, size.0 as u16, size.1 as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let shown = vec![Frame::CLEAR; size.0 as usize * size.1 as usize];
        Ok(Self { encoder, size, has_gradients, shown, scaled: Vec::new(), pending: None })
    }

    /// Every frame that a renderer draws must come here, since only its damage is looked at.
    pub fn push(&mut self, frame: &Frame) -> Result<(), gif::EncodingError> {
        let changes = self.take_changes(frame);
        if self.has_gradients && self.pending.is_none() {
            self.pending = Some(self.unrounded(frame));
        } else if !changes.is_empty() {
            self.flush()?;
            self.pending = Some(patch(&changes));
        }
        Ok(())
    }

    /// For the first frame. Most of it stays to the end, and rounding would band its backdrop.
    fn unrounded(&mut self, frame: &Frame) -> gif::Frame<'static> {
        self.scaled.resize(self.shown.len(), 0);
        frame.scale_into(&mut self.scaled, self.size);
        let (width, height) = self.size;
        gif::Frame::from_rgb_speed(width as u16, height as u16, &rgb_bytes(&self.scaled), 10)
    }

    /// Keeps the last frame up for longer.
    pub fn hold(&mut self, centiseconds: u16) {
        if let Some(frame) = &mut self.pending {
            frame.delay = frame.delay.saturating_add(centiseconds);
        }
    }

    pub fn finish(mut self) -> Result<W, gif::EncodingError> {
        self.flush()?;
        self.encoder.into_inner()
    }

    fn flush(&mut self) -> Result<(), gif::EncodingError> {
        self.pending.take().map_or(Ok(()), |frame| self.encoder.write_frame(&frame))
    }

    fn take_changes(&mut self, frame: &Frame) -> Vec<Change> {
        let whole = [Area::of_size(self.size)];
        let (pixels, areas) = if frame.size() == self.size {
            (frame.pixels(), frame.damage().unwrap_or(&whole))
        } else {
            self.scaled.resize(self.shown.len(), 0);
            frame.scale_into(&mut self.scaled, self.size);
            (&self.scaled[..], &whole[..])
        };
        let mut changes = Vec::new();
        for area in areas {
            for y in area.top as usize..area.bottom as usize {
                let start = y * self.size.0 as usize;
                let row = start + area.left as usize..start + area.right as usize;
                if self.shown[row.clone()] == pixels[row.clone()] {
                    continue;
                }
                for at in row {
                    let colour = if self.has_gradients { rounded(pixels[at]) } else { pixels[at] };
                    if std::mem::replace(&mut self.shown[at], colour) != colour {
                        changes.push(Change { x: (at - start) as u16, y: y as u16, colour });
                    }
                }
            }
        }
        changes
    }
}

struct Change {
    x: u16,
    y: u16,
    colour: Colour,
}

/// The eye sees finer steps in the dark than in the light.
fn rounded(colour: Colour) -> Colour {
    let channels = colour.to_be_bytes();
    let step: u8 = if colour & 0xc0c0c0 == 0 { 8 } else { 32 };
    Colour::from_be_bytes(channels.map(|level| level / step * step + step / 2)) & 0xffffff
}

/// The smallest frame that holds these changes, with a palette of its own.
fn patch(changes: &[Change]) -> gif::Frame<'static> {
    let pixel = |change: &Change| Area::new(change.x.into(), change.y.into(), 1, 1);
    let area = changes.iter().map(pixel).reduce(Area::including).unwrap_or_default();
    let (width, height) = area.size();
    let runs = || changes.chunk_by(|a, b| a.colour == b.colour);

    let mut counts: HashMap<Colour, usize> = HashMap::new();
    for run in runs() {
        *counts.entry(run[0].colour).or_default() += run.len();
    }
    let mut colours: Vec<Colour> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    // The rarest make do with the nearest of the others.
    let palette = &colours[..colours.len().min(MOST_COLOURS)];
    let index_of =
        |place: usize| if place < MOST_COLOURS { place } else { nearest(colours[place], palette) };
    let indices: HashMap<Colour, u8> =
        (0..colours.len()).map(|place| (colours[place], 1 + index_of(place) as u8)).collect();

    let mut buffer = vec![UNCHANGED; width as usize * height as usize];
    for run in runs() {
        let index = indices[&run[0].colour];
        for change in run {
            let row = usize::from(change.y) - area.top as usize;
            buffer[row * width as usize + usize::from(change.x) - area.left as usize] = index;
        }
    }
    gif::Frame {
        left: area.left as u16,
        top: area.top as u16,
        width: width as u16,
        height: height as u16,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(rgb_bytes(&[&[0], palette].concat())),
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

fn nearest(colour: Colour, palette: &[Colour]) -> usize {
    let distance = |other: Colour| -> u32 {
        let pairs = colour.to_be_bytes().into_iter().zip(other.to_be_bytes());
        pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..palette.len()).min_by_key(|&place| distance(palette[place])).unwrap_or(0)
}
