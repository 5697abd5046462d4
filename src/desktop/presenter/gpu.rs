//! Presenting through `pixels`. The driver is called from a thread of its own, so that if it hangs
//! or panics the game only gets an error, and can go on in software.

use super::Presented;
use crate::render::{Area, Colour, Frame};
use anyhow::{Result, anyhow, bail};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use winit::window::Window;

/// A driver that takes longer than this over a frame has hung.
const PATIENCE: Duration = Duration::from_secs(3);
/// A resize drops a frame or two. This many in a row at one size is a fault.
const MOST_DROPPED_FRAMES: u32 = 60;

/// One frame, as the parts of it that changed.
struct Job {
    window_size: (u32, u32),
    frame_size: (u32, u32),
    patches: Vec<(Area, Vec<Colour>)>,
}

pub struct GpuPresenter {
    pub is_emulated: bool,
    worker: Worker,
    /// Those of the last job.
    window_size: (u32, u32),
    frame_size: (u32, u32),
    dropped_frames: u32,
}

impl GpuPresenter {
    /// macOS and Windows let only the window's own thread do this.
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let mut driver = catch_unwind(AssertUnwindSafe(|| Driver::new(window)))
            .map_err(|_| anyhow!("its driver failed"))??;
        Ok(Self {
            is_emulated: driver.pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu,
            worker: Worker::spawn(move |job| driver.present(job)),
            window_size: (0, 0),
            frame_size: (0, 0),
            dropped_frames: 0,
        })
    }

    pub fn present(&mut self, frame: &Frame, window_size: (u32, u32)) -> Result<Presented> {
        let whole = [Area::of_size(frame.size())];
        let changed = frame.damage().filter(|_| frame.size() == self.frame_size).unwrap_or(&whole);
        let patch = |&area: &Area| (area, frame.rows(area).collect::<Vec<_>>().concat());
        let patches = changed.iter().map(patch).collect();
        let job = Job { window_size, frame_size: frame.size(), patches };
        let presented = self.worker.run(job, PATIENCE)?;

        let is_stuck = presented == Presented::Dropped && window_size == self.window_size;
        self.dropped_frames = if is_stuck { self.dropped_frames + 1 } else { 0 };
        self.window_size = window_size;
        self.frame_size = frame.size();
        if self.dropped_frames > MOST_DROPPED_FRAMES {
            bail!("its surface never fits the window");
        }
        Ok(presented)
    }
}

/// The thread that calls the driver.
struct Worker {
    jobs: Option<Sender<Job>>,
    results: Receiver<Result<Presented>>,
    has_hung: bool,
}

impl Worker {
    fn spawn(mut present: impl FnMut(Job) -> Result<Presented> + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, results) = mpsc::channel();
        std::thread::spawn(move || {
            for job in inbox {
                let _ = outbox.send(present(job));
            }
            // The driver goes first: the end of `outbox` says that it has.
            drop(present);
        });
        Self { jobs: Some(jobs), results, has_hung: false }
    }

    fn run(&mut self, job: Job, patience: Duration) -> Result<Presented> {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
        match self.results.recv_timeout(patience) {
            Ok(result) => result,
            Err(RecvTimeoutError::Disconnected) => bail!("its driver failed"),
            Err(RecvTimeoutError::Timeout) => {
                self.has_hung = true;
                bail!("its driver stopped answering")
            }
        }
    }
}

impl Drop for Worker {
    /// The surface should be gone before the display that it is on.
    fn drop(&mut self) {
        self.jobs = None;
        if !self.has_hung {
            let _ = self.results.recv_timeout(PATIENCE);
        }
    }
}

struct Driver {
    pixels: Pixels<'static>,
    window_size: (u32, u32),
    /// The first error that wgpu has reported through a callback, where it would otherwise panic.
    fault: Arc<OnceLock<String>>,
}

impl Driver {
    fn new(window: &Arc<Window>) -> Result<Self> {
        let size = window.inner_size();
        let window_size = (size.width.max(1), size.height.max(1));
        let surface = SurfaceTexture::new(window_size.0, window_size.1, Arc::clone(window));
        // Neither of these waits for the display, nor tears. Metal has no mailbox.
        let is_metal = cfg!(target_os = "macos");
        let mode = if is_metal { wgpu::PresentMode::Immediate } else { wgpu::PresentMode::Mailbox };
        let pixels = PixelsBuilder::new(1, 1, surface)
            .texture_format(wgpu::TextureFormat::Bgra8UnormSrgb)
            .present_mode(mode)
            .build()?;

        let fault = Arc::new(OnceLock::new());
        let on_error = Arc::clone(&fault);
        pixels.device().on_uncaptured_error(Arc::new(move |error| {
            let _ = on_error.set(error.to_string());
        }));
        let on_loss = Arc::clone(&fault);
        pixels.device().set_device_lost_callback(move |_, cause| {
            let _ = on_loss.set(format!("it was lost: {cause}"));
        });
        Ok(Self { pixels, window_size, fault })
    }

    fn present(&mut self, job: Job) -> Result<Presented> {
        if self.window_size != job.window_size {
            self.window_size = job.window_size;
            self.pixels.resize_surface(job.window_size.0, job.window_size.1)?;
        }
        let (width, height) = job.frame_size;
        if (self.pixels.texture().width(), self.pixels.texture().height()) != (width, height) {
            self.pixels.resize_buffer(width, height)?;
        }
        for (area, colours) in &job.patches {
            self.convert(*area, colours, width as usize);
        }
        let rendered = self.pixels.render();
        if let Some(fault) = self.fault.get() {
            bail!("{fault}");
        }
        match rendered {
            Ok(()) => Ok(Presented::Shown),
            Err(pixels::Error::Surface(wgpu::SurfaceError::Outdated)) => Ok(Presented::Dropped),
            Err(error) => Err(error.into()),
        }
    }

    fn convert(&mut self, area: Area, colours: &[Colour], stride: usize) {
        let texels = self.pixels.frame_mut().as_chunks_mut::<4>().0;
        let rows = texels.chunks_exact_mut(stride).skip(area.top as usize);
        for (row, colours) in rows.zip(colours.chunks(area.size().0.max(1) as usize)) {
            for (texel, colour) in row[area.left as usize..].iter_mut().zip(colours) {
                *texel = (colour | 0xff00_0000).to_le_bytes();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_from(mut worker: Worker, patience: Duration) -> String {
        let job = Job { window_size: (1, 1), frame_size: (1, 1), patches: Vec::new() };
        worker.run(job, patience).unwrap_err().to_string()
    }

    #[test]
    fn a_driver_that_hangs_or_panics_is_only_an_error() {
        let hanging = Worker::spawn(|_| {
            loop {
                std::thread::park();
            }
        });
        assert_eq!(error_from(hanging, Duration::from_millis(10)), "its driver stopped answering");
        let panicking = Worker::spawn(|_| panic!("as a driver might"));
        assert_eq!(error_from(panicking, Duration::MAX), "its driver failed");
    }
}
