//! Presenting with no GPU, through softbuffer.

use crate::render::{Area, Frame};
use anyhow::{Result, anyhow};
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

/// The system may lose the picture in the midst of an animation, so this often all of it is sent.
const WHOLE_FRAME_EVERY: u32 = 32;

pub struct SoftwarePresenter {
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    size: (u32, u32),
    frames: u32,
}

impl SoftwarePresenter {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let context = softbuffer::Context::new(Arc::clone(window)).map_err(cannot_draw)?;
        let surface =
            softbuffer::Surface::new(&context, Arc::clone(window)).map_err(cannot_draw)?;
        Ok(Self { surface, size: (0, 0), frames: 0 })
    }

    pub fn present(&mut self, frame: &Frame, size: (u32, u32)) -> Result<()> {
        self.surface.resize(side(size.0), side(size.1)).map_err(cannot_draw)?;
        let mut buffer = self.surface.buffer_mut().map_err(cannot_draw)?;
        let holds_last_frame = self.size == size && buffer.age() == 1;
        self.size = size;
        self.frames = self.frames.wrapping_add(1);
        let can_patch = holds_last_frame
            && frame.size().0 <= size.0
            && frame.size().1 <= size.1
            && !self.frames.is_multiple_of(WHOLE_FRAME_EVERY);
        match frame.damage() {
            // No damage means that the system asked for this frame, having lost the picture.
            Some(damage) if can_patch && !damage.is_empty() => {
                let copy = |&area: &Area| copy_area(frame, area, &mut buffer, size.0);
                let rects: Vec<_> = damage.iter().map(copy).collect();
                buffer.present_with_damage(&rects).map_err(cannot_draw)
            }
            _ => {
                frame.scale_into(&mut buffer, size);
                buffer.present().map_err(cannot_draw)
            }
        }
    }
}

fn side(pixels: u32) -> NonZeroU32 {
    NonZeroU32::new(pixels).unwrap_or(NonZeroU32::MIN)
}

/// For a frame that is not scaled, and so lies at the window's corner.
fn copy_area(frame: &Frame, area: Area, buffer: &mut [u32], stride: u32) -> softbuffer::Rect {
    let x = area.left as u32;
    let y = area.top as u32;
    for (row, source) in (y..).zip(frame.rows(area)) {
        buffer[(row * stride + x) as usize..][..source.len()].copy_from_slice(source);
    }
    softbuffer::Rect { x, y, width: side(area.size().0), height: side(area.size().1) }
}

fn cannot_draw(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}
