//! Two ways to put the same frame on the screen.

mod gpu;
#[cfg(target_os = "linux")]
pub mod probe;
mod software;

use crate::render::Frame;
use anyhow::{Context, Result};
use gpu::GpuPresenter;
use software::SoftwarePresenter;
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

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presented {
    Shown,
    /// The window changed under it. It should be sent again shortly.
    Dropped,
}

pub enum Presenter {
    Gpu(GpuPresenter),
    Software(SoftwarePresenter),
}

impl Presenter {
    /// With no choice made, it takes `pixels` only on a real GPU: an emulated one costs far more
    /// than scaling in software does.
    pub fn new(window: &Arc<Window>, choice: Option<Presentation>) -> Result<Self> {
        let software = || SoftwarePresenter::new(window).map(Self::Software);
        match choice {
            Some(Presentation::Pixels) => GpuPresenter::new(window)
                .map(Self::Gpu)
                .context("cannot use the GPU (try --present software)"),
            Some(Presentation::Software) => software(),
            #[cfg(target_os = "linux")]
            None if !probe::finds_real_gpu() => software(),
            None => match GpuPresenter::new(window).ok().filter(|gpu| !gpu.is_emulated) {
                Some(gpu) => Ok(Self::Gpu(gpu)),
                None => software(),
            },
        }
    }

    pub fn presentation(&self) -> Presentation {
        match self {
            Self::Gpu(_) => Presentation::Pixels,
            Self::Software(_) => Presentation::Software,
        }
    }

    /// Shows `frame` at the largest whole scale that fits a window of `size`, which is not zero.
    /// It must be given every frame that is drawn, since it sends only what has changed.
    pub fn present(&mut self, frame: &Frame, size: (u32, u32)) -> Result<Presented> {
        match self {
            Self::Gpu(gpu) => gpu.present(frame, size),
            Self::Software(software) => software.present(frame, size).map(|()| Presented::Shown),
        }
    }
}
