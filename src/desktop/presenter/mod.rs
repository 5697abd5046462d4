//! Two ways to put the same frame on the screen.

use crate::render::{Area, Frame};
use anyhow::{Context, Result, anyhow};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

/// How a frame reaches the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Presentation {
    /// Scale on the GPU
    Pixels,
    /// Scale on the CPU
    Software,
}

pub enum Presenter {
    Gpu {
        pixels: Box<Pixels<'static>>,
        surface_size: (u32, u32),
    },
    Software {
        surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
        size: (u32, u32),
        frames: u32,
    },
}

impl Presenter {
    /// With no choice made, it takes `pixels` only on a real GPU: an emulated one costs far more
    /// than scaling in software does.
    pub fn new(window: &Arc<Window>, choice: Option<Presentation>) -> Result<Self> {
        match choice {
            Some(Presentation::Pixels) => {
                Self::gpu(window).context("cannot use the GPU (try --present software)")
            }
            Some(Presentation::Software) => Self::software(window),
            None => Self::gpu(window)
                .ok()
                .filter(Self::has_real_gpu)
                .map_or_else(|| Self::software(window), Ok),
        }
    }

    fn gpu(window: &Arc<Window>) -> Result<Self> {
        let size = window.inner_size();
        let surface_size = (size.width.max(1), size.height.max(1));
        let surface = SurfaceTexture::new(surface_size.0, surface_size.1, Arc::clone(window));
        let pixels = PixelsBuilder::new(1, 1, surface)
            .texture_format(wgpu::TextureFormat::Bgra8UnormSrgb)
            // Mailbox does not tear and never blocks the loop. Without it, `pixels` uses vsync.
            .present_mode(wgpu::PresentMode::Mailbox)
            .build()?;
        Ok(Self::Gpu { pixels: Box::new(pixels), surface_size })
    }

    fn software(window: &Arc<Window>) -> Result<Self> {
        let context = softbuffer::Context::new(Arc::clone(window)).map_err(cannot_draw)?;
        let surface =
            softbuffer::Surface::new(&context, Arc::clone(window)).map_err(cannot_draw)?;
        Ok(Self::Software { surface, size: (0, 0), frames: 0 })
    }

    fn has_real_gpu(&self) -> bool {
        matches!(self, Self::Gpu { pixels, .. } if pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu)
    }

    pub fn presentation(&self) -> Presentation {
        match self {
            Self::Gpu { .. } => Presentation::Pixels,
            Self::Software { .. } => Presentation::Software,
        }
    }

    /// Shows `frame` at the largest whole scale that fits a window of `size`, which is not zero.
    pub fn present(&mut self, frame: &Frame, size: (u32, u32)) -> Result<()> {
        match self {
            Self::Gpu { pixels, surface_size } => {
                if std::mem::replace(surface_size, size) != size {
                    pixels.resize_surface(size.0, size.1)?;
                }
                let (width, height) = frame.size();
                if (pixels.texture().width(), pixels.texture().height()) != (width, height) {
                    pixels.resize_buffer(width, height)?;
                }
                for (bytes, colour) in
                    pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(frame.pixels())
                {
                    *bytes = (colour | 0xff00_0000).to_le_bytes();
                }
                pixels.render().context("cannot draw in the window")
            }
            Self::Software { surface, size: last_size, frames } => {
                surface.resize(side(size.0), side(size.1)).map_err(cannot_draw)?;
                let mut buffer = surface.buffer_mut().map_err(cannot_draw)?;
                let holds_last_frame =
                    std::mem::replace(last_size, size) == size && buffer.age() == 1;
                *frames = frames.wrapping_add(1);
                // No damage means that the system asked for this frame, having lost the picture.
                // It may also ask in the midst of an animation, so now and then all is sent anyway.
                match frame
                    .damage()
                    .filter(|damage| holds_last_frame && !damage.is_empty() && *frames % 32 != 0)
                {
                    Some(damage) if frame.size().0 <= size.0 && frame.size().1 <= size.1 => {
                        let rects: Vec<_> = damage
                            .iter()
                            .map(|&area| copy_area(frame, area, &mut buffer, size.0))
                            .collect();
                        buffer.present_with_damage(&rects).map_err(cannot_draw)
                    }
                    _ => {
                        frame.scale_into(&mut buffer, size);
                        buffer.present().map_err(cannot_draw)
                    }
                }
            }
        }
    }
}

fn side(pixels: u32) -> NonZeroU32 {
    NonZeroU32::new(pixels).unwrap_or(NonZeroU32::MIN)
}

/// For a frame that is not scaled, and so lies at the window's corner.
fn copy_area(frame: &Frame, area: Area, buffer: &mut [u32], stride: u32) -> softbuffer::Rect {
    let ((x, y), (width, height)) = ((area.left as u32, area.top as u32), area.size());
    for row in y..y + height {
        let source = &frame.pixels()[(row * frame.size().0 + x) as usize..][..width as usize];
        buffer[(row * stride + x) as usize..][..width as usize].copy_from_slice(source);
    }
    softbuffer::Rect { x, y, width: side(width), height: side(height) }
}

fn cannot_draw(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}
