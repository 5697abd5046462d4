//! The window itself: its size, title, pointer and full screen, and the frames that it shows.

use super::presenter::{Presentation, Presented, Presenter};
use super::system::{self, FullscreenWatcher};
use crate::render::{CANVAS, Frame};
use crate::store::WindowShape;
use anyhow::{Context, Result};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowId};

/// How long the window manager has to act on a request, before what it says is believed.
const SETTLING: Duration = Duration::from_millis(700);

/// How a window is to open.
pub struct Opening {
    pub title: String,
    pub fullscreen: bool,
    /// With none, it is the largest whole multiple of `frame_size` that fits.
    pub shape: Option<WindowShape>,
    pub frame_size: (u32, u32),
    pub presentation: Option<Presentation>,
}

pub struct GameWindow {
    // Dropped first, since it draws on the window.
    presenter: Presenter,
    window: Arc<Window>,
    size: (u32, u32),
    title: String,
    shows_pointer: bool,
    fullscreen: bool,
    watcher: FullscreenWatcher,
    /// When to ask the window manager about full screen and the window's shape.
    next_check: Option<Instant>,
    /// When the last request for full screen, or to leave it, should have been met.
    settled_at: Instant,
    first_shape: WindowShape,
    shape: WindowShape,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, opening: Opening) -> Result<Self> {
        let size = first_size(event_loop, &opening);
        let maximised = opening.shape.is_some_and(|shape| shape.maximised);
        let attributes = system::window_attributes()
            .with_title(&opening.title)
            .with_inner_size(size)
            .with_maximized(maximised)
            .with_min_inner_size(PhysicalSize::new(CANVAS.0, CANVAS.1))
            .with_fullscreen(opening.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window =
            Arc::new(event_loop.create_window(attributes).context("cannot open a window")?);
        let shape = WindowShape { size: size.into(), maximised };
        Ok(Self {
            presenter: Presenter::new(&window, opening.presentation)?,
            size: window.inner_size().into(),
            title: opening.title,
            shows_pointer: true,
            fullscreen: opening.fullscreen,
            watcher: FullscreenWatcher::new(&window),
            next_check: None,
            settled_at: Instant::now() + SETTLING,
            first_shape: shape,
            shape,
            window,
        })
    }

    /// A driver that has hung still holds the window, which must not stay on the screen.
    pub fn close(self) {
        self.window.set_visible(false);
    }

    pub fn id(&self) -> WindowId {
        self.window.id()
    }

    /// In pixels.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Its shape, unless that is still as it opened.
    pub fn new_shape(&self) -> Option<WindowShape> {
        (self.shape != self.first_shape).then_some(self.shape)
    }

    /// Whether it has had time to open, and to go into full screen or out of it.
    pub fn is_settled(&self) -> bool {
        self.settled_at <= Instant::now()
    }

    pub fn presentation(&self) -> Presentation {
        self.presenter.presentation()
    }

    /// The time between two refreshes of the monitor that it is on.
    pub fn frame_period(&self) -> Duration {
        let monitor = self.window.current_monitor();
        let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 24_000).unwrap_or(60_000)
    }

    /// On a bare X server no window has the focus, and yet it is the one in use.
    pub fn is_managed(&self) -> bool {
        self.watcher.is_fullscreen(&self.window).is_some()
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    pub fn present(&mut self, frame: &Frame) -> Result<Presented> {
        self.window.pre_present_notify();
        self.presenter.present(frame, self.size)
    }

    pub fn resized(&mut self, size: PhysicalSize<u32>) {
        self.size = size.into();
        self.next_check = Some(self.settled_at);
        self.request_redraw();
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn show_pointer(&mut self, shown: bool) {
        if shown != self.shows_pointer {
            self.window.set_cursor_visible(shown);
            self.shows_pointer = shown;
        }
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        if fullscreen != self.fullscreen {
            self.fullscreen = fullscreen;
            self.window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
            self.settled_at = Instant::now() + SETTLING;
            self.next_check = Some(self.settled_at);
        }
    }

    /// When [`GameWindow::follow_window_manager`] next has something to do.
    pub fn next_check(&self) -> Option<Instant> {
        self.next_check
    }

    /// Notes the window's shape after a resize. If the window manager has put it into full screen
    /// or taken it out, it returns which.
    pub fn follow_window_manager(&mut self) -> Option<bool> {
        self.next_check.take_if(|at| *at <= Instant::now())?;
        let fullscreen = self.watcher.is_fullscreen(&self.window).unwrap_or(self.fullscreen);
        if !fullscreen {
            self.note_shape();
        }
        if fullscreen == self.fullscreen {
            return None;
        }
        // winit must be told too, or it would take the next request for no change.
        self.fullscreen = fullscreen;
        self.window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        Some(fullscreen)
    }

    /// For a window that is about to close, and so cannot wait for the next check.
    pub fn note_last_resize(&mut self) {
        if self.next_check.is_some() && self.watcher.is_fullscreen(&self.window) != Some(true) {
            self.note_shape();
        }
    }

    fn note_shape(&mut self) {
        // A minimised window has no size on Windows.
        if self.fullscreen || self.size.0 == 0 {
            return;
        }
        self.shape.maximised = self.window.is_maximized();
        if !self.shape.maximised {
            let size = PhysicalSize::<u32>::from(self.size);
            self.shape.size = size.to_logical::<u32>(self.window.scale_factor()).into();
        }
    }
}

/// Logical, since Wayland would take a physical size for one, and double it on a dense screen.
fn first_size(event_loop: &ActiveEventLoop, opening: &Opening) -> LogicalSize<f64> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.as_ref().map_or(PhysicalSize::new(1280, 960), |it| it.size());
    let density = monitor.map_or(1.0, |it| it.scale_factor());

    // A size that was saved on a bigger monitor is passed over.
    let fits = |size: &LogicalSize<f64>| {
        let size: PhysicalSize<u32> = size.to_physical(density);
        (CANVAS.0..=room.width).contains(&size.width)
            && (CANVAS.1..=room.height).contains(&size.height)
    };
    let saved = opening.shape.map(|shape| LogicalSize::from(shape.size));
    saved.filter(fits).unwrap_or_else(|| {
        let (width, height) = opening.frame_size;
        let scale = (room.width * 7 / 8 / width).min(room.height * 7 / 8 / height).max(1);
        PhysicalSize::new(width * scale, height * scale).to_logical(density)
    })
}
