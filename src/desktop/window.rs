//! The event loop. It sleeps until input comes or the app says that something is due.

use super::audio::Audio;
use super::chores::Chores;
use super::network::Line;
use super::presenter::Presenter;
use super::rumble::Motors;
use super::{WindowOptions, mouse, platform, title};
use crate::app::{App, Device, Input, Request};
use crate::render::view::Body;
use crate::render::{CANVAS, Renderer, View};
use anyhow::{Context, Result};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{DeviceEvent, DeviceId, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents};
use winit::keyboard::PhysicalKey;
use winit::window::{Fullscreen, Window, WindowId};
use winit_input_helper::WinitInputHelper;

/// How long after opening the first frame is presented again.
const ENCORE: Duration = Duration::from_millis(400);

struct Screen {
    // Dropped first, since it draws on the window.
    presenter: Presenter,
    window: Arc<Window>,
    size: (u32, u32),
    title: String,
    fullscreen: bool,
}

pub struct Shell<'a> {
    app: App,
    chores: &'a Chores,
    options: &'a WindowOptions,
    line: Option<Line>,
    audio: Audio,
    motors: Motors,
    helper: WinitInputHelper,
    renderer: Renderer,
    screen: Option<Screen>,
    /// What the window shows, or is about to.
    view: View,
    /// The instant up to which the app has been advanced.
    clock: Instant,
    /// When it next has something to do.
    due: Option<Instant>,
    /// When a tick ran whose frame is not yet presented.
    unshown_tick: Option<Instant>,
    /// When to present the frame once more. One that is sent as the window appears can be lost, and
    /// `pixels` drops one silently while the window is hidden.
    encore: Option<Instant>,
    focused: bool,
    presenter_name: &'static str,
    outcome: Result<()>,
}

impl<'a> Shell<'a> {
    pub fn new(app: App, chores: &'a Chores, motors: Motors, options: &'a WindowOptions) -> Self {
        Self {
            view: app.view(),
            app,
            chores,
            options,
            line: None,
            audio: Audio::spawn(),
            motors,
            helper: WinitInputHelper::new(),
            renderer: Renderer::default(),
            screen: None,
            clock: Instant::now(),
            due: None,
            unshown_tick: None,
            encore: None,
            focused: false,
            presenter_name: "none",
            outcome: Ok(()),
        }
    }

    /// The timing report, and what went wrong if anything did.
    pub fn finish(mut self) -> (serde_json::Value, Result<()>) {
        let mut report = self.app.perf().report();
        report["presenter"] = self.presenter_name.into();
        (report, self.outcome)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Screen> {
        let (title, fullscreen) = (
            title::of(&self.view, self.options.pure || self.app.is_online()),
            self.app.save().settings.fullscreen,
        );
        let attributes = platform::window_attributes()
            .with_title(&title)
            .with_inner_size(self.first_size(event_loop))
            .with_min_inner_size(PhysicalSize::new(CANVAS.0, CANVAS.1))
            .with_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        let window =
            Arc::new(event_loop.create_window(attributes).context("cannot open a window")?);
        let presenter = Presenter::new(&window, self.options.presentation)?;
        self.presenter_name = presenter.presentation().into();
        Ok(Screen { size: window.inner_size().into(), presenter, window, title, fullscreen })
    }

    /// The largest whole multiple of the frame that leaves some of the monitor free.
    fn first_size(&mut self, event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let (room, density) = monitor
            .map_or((PhysicalSize::new(1280, 960), 1.0), |it| (it.size(), it.scale_factor()));
        let (width, height) =
            if self.options.pure { self.renderer.draw_pure(&self.view).size() } else { CANVAS };
        let scale = (room.width * 7 / 8 / width).min(room.height * 7 / 8 / height).max(1);
        // Wayland would take a physical size for a logical one, and double it on a dense screen.
        PhysicalSize::new(width * scale, height * scale).to_logical(density)
    }

    /// Animates at the rate of the monitor that the window is on.
    fn follow_display(&mut self) {
        let millihertz = self
            .screen
            .as_ref()
            .and_then(|screen| screen.window.current_monitor()?.refresh_rate_millihertz());
        self.app.set_frame_period(
            Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 24_000).unwrap_or(60_000),
        );
    }

    /// Brings the app up to now. Input does this first, so a press never lands before its time.
    fn catch_up(&mut self) {
        let (now, ticks) = (Instant::now(), self.app.perf().ticks);
        self.app.advance(now - std::mem::replace(&mut self.clock, now));
        if self.app.perf().ticks != ticks {
            self.unshown_tick = Some(now);
        }
    }

    fn send(&mut self, input: Input) {
        self.catch_up();
        self.app.set_today(crate::calendar::today());
        self.app.handle(input);
    }

    fn carry_out_requests(&mut self, event_loop: &ActiveEventLoop) {
        for request in self.app.take_requests() {
            match request {
                Request::Save(edit) => self.chores.save(edit),
                Request::Record(replay) => self.chores.record(replay),
                Request::Export(name, json) => self.chores.export(name, json),
                Request::Shelve(replay, best) => self.chores.shelve(replay, best),
                Request::ListReplays => self.chores.list_replays(),
                Request::ListMazes => self.chores.list_mazes(),
                Request::Sound(sound, volume) => self.audio.play(sound, volume),
                Request::Rumble(pad, rumble) => self.motors.play(pad, rumble),
                Request::Connect(destination, name) => {
                    self.line = Some(Line::open(destination, name, self.chores.proxy.clone()))
                }
                Request::Send(message) => {
                    self.line.iter().for_each(|line| line.send(message.clone()))
                }
                Request::HangUp => self.line = None,
                Request::Quit => event_loop.exit(),
            }
        }
    }

    /// Asks for a frame only if it would differ from the last.
    fn refresh(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(screen), view) = (&mut self.screen, self.app.view()) else { return };
        if self.options.pure && !matches!(view.body, Body::Game(_)) {
            return event_loop.exit();
        }
        if screen.fullscreen != self.app.save().settings.fullscreen {
            screen.fullscreen ^= true;
            screen.window.set_fullscreen(screen.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if view != self.view {
            self.view = view;
            screen.window.request_redraw();
            let title = title::of(&self.view, self.options.pure || self.app.is_online());
            if title != screen.title {
                screen.window.set_title(&title);
                screen.title = title;
            }
        }
    }

    fn redraw(&mut self) -> Result<()> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let size = screen.size;
        // A minimised window has no size on Windows.
        if size.0 == 0 || size.1 == 0 {
            return Ok(());
        }
        let start = Instant::now();
        let frame = if self.options.pure {
            self.renderer.draw_pure(&self.view)
        } else {
            self.renderer.draw(&self.view, size)
        };
        let drawn = Instant::now();
        screen.window.pre_present_notify();
        screen.presenter.present(frame, size)?;

        let perf = self.app.perf();
        perf.framed(drawn - start, drawn.elapsed());
        if let Some(tick) = self.unshown_tick.take() {
            perf.tick_to_present.record(tick.elapsed());
        }
        Ok(())
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) {
        self.outcome = Err(error);
        event_loop.exit();
    }
}

impl ApplicationHandler<Input> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        // Raw mouse motion would wake the loop for nothing.
        event_loop.listen_device_events(DeviceEvents::Never);
        match self.open(event_loop) {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => self.fail(event_loop, error),
        }
        self.follow_display();
        self.clock = Instant::now();
        self.encore = Some(self.clock + ENCORE);
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        self.helper.step();
    }

    fn user_event(&mut self, _: &ActiveEventLoop, input: Input) {
        self.send(input);
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.helper.process_device_event(&event);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.helper.process_window_event(&event);
        if event == WindowEvent::Occluded(false) {
            self.encore = Some(Instant::now());
        }
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if self.app.wants_text() && typed(&event).is_some() =>
            {
                self.send(Input::Type(typed(&event).flatten()));
            }
            // Keys come from the raw events, because the helper loses their order within a frame.
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat: false, .. },
                is_synthetic: false,
                ..
            } if state.is_pressed() => {
                self.send(Input::Press(Device::Keyboard, format!("{key:?}")))
            }
            // A new window is told that it has no focus, which is not the same as losing it.
            WindowEvent::Focused(focused) if focused != self.focused => {
                self.focused = focused;
                self.send(Input::Attention(focused));
            }
            WindowEvent::Occluded(hidden) if hidden || self.focused => {
                self.send(Input::Attention(!hidden))
            }
            WindowEvent::Resized(size) => {
                self.screen.iter_mut().for_each(|screen| screen.size = size.into())
            }
            WindowEvent::Moved(_) => self.follow_display(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.redraw() {
                    self.fail(event_loop, error);
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.helper.end_step();
        if self.helper.close_requested() || self.helper.destroyed() {
            self.send(Input::Close);
        }
        let wants_encore = self.encore.take_if(|at| *at <= Instant::now()).is_some();
        if wants_encore || self.helper.window_resized().is_some() {
            self.screen.iter().for_each(|screen| screen.window.request_redraw());
        }
        let size = self.screen.as_ref().map_or((0, 0), |screen| screen.size);
        let target = self.helper.cursor().and_then(|at| self.renderer.target_at(at, size));
        mouse::input(&self.helper, target).into_iter().for_each(|input| self.send(input));
        // The loop also comes here after each frame, and must not start another before its time.
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.catch_up();
        }
        self.carry_out_requests(event_loop);
        self.audio.keep_ready(self.app.expects_sound());
        self.refresh(event_loop);
        self.due = self.app.idle_for().map(|wait| self.clock + wait);
        let wake = self.due.into_iter().chain(self.encore).min();
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// Every way out comes through here. On macOS, Cmd-Q ends the process straight afterwards.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.app.handle(Input::Close);
        self.carry_out_requests(event_loop);
        self.chores.writer.flush();
        self.screen = None;
    }
}

/// The letter that a key types, or `Some(None)` for a backspace.
fn typed(event: &KeyEvent) -> Option<Option<char>> {
    match event.text.as_ref().filter(|_| event.state.is_pressed())?.chars().next()? {
        '\u{8}' => Some(None),
        letter => (!letter.is_control()).then_some(Some(letter)),
    }
}
