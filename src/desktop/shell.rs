//! The event loop. It sleeps until input comes or the app says that something is due.

use super::audio::Audio;
use super::disk_requests::DiskRequests;
use super::keyboard::{self, KeyMeaning};
use super::mouse::Mouse;
use super::nearby::Discovery;
use super::network::RoomConnection;
use super::presenter::{Presentation, Presented};
use super::rumble::Motors;
use super::sharing::Sharing;
use super::system::{self, KeepAwake};
use super::window::{GameWindow, Opening};
use super::{WindowOptions, set_dates, sudden_exit, title};
use crate::app::{App, Device, Input, Request};
use crate::os::terminal::complain;
use crate::render::view::Body;
use crate::render::{CANVAS, Renderer, View};
use crate::store::Edit;
use anyhow::Result;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

/// A frame that is sent as the window appears can be lost, so this long after, it is sent again.
const RESEND_FIRST_FRAME: Duration = Duration::from_millis(400);
const RESEND_DROPPED_FRAME: Duration = Duration::from_millis(16);
const FOCUS_WAIT: Duration = Duration::from_secs(1);
/// Waking this late means that the machine slept, or that the system held the window.
const LONG_STALL: Duration = Duration::from_secs(1);
/// How long a pad's press holds the screen saver off, in a menu or after a game.
const AWAKE_AFTER_PAD: Duration = Duration::from_secs(30);

pub struct Shell<'a> {
    app: App,
    disk: &'a DiskRequests,
    options: &'a WindowOptions,
    connection: Option<RoomConnection>,
    /// While a page lists the rooms nearby.
    search: Option<mdns_sd::Result<Discovery>>,
    audio: Audio,
    sharing: Sharing,
    clipboard: system::Clipboard,
    motors: Motors,
    mouse: Mouse,
    modifiers: ModifiersState,
    renderer: Renderer,
    window: Option<GameWindow>,
    /// What the window shows, or is about to.
    view: View,
    /// The instant up to which the app has been advanced.
    clock: Instant,
    /// When it next has something to do.
    due: Option<Instant>,
    /// When a tick ran whose frame is not yet presented.
    unshown_tick: Option<Instant>,
    resend_frame_at: Option<Instant>,
    focused: bool,
    /// When a new window that has not been given the focus is taken to be in the background.
    focus_due: Option<Instant>,
    keep_awake: Option<KeepAwake>,
    pad_in_use_until: Option<Instant>,
    presenter_name: &'static str,
    outcome: Result<()>,
}

impl<'a> Shell<'a> {
    pub fn new(
        app: App,
        disk: &'a DiskRequests,
        motors: Motors,
        options: &'a WindowOptions,
    ) -> Self {
        Self {
            view: app.view(),
            app,
            disk,
            options,
            connection: None,
            search: None,
            audio: Audio::spawn(),
            sharing: Sharing::new(disk.save_file.clone(), disk.proxy.clone()),
            clipboard: system::Clipboard::default(),
            motors,
            mouse: Mouse::default(),
            modifiers: ModifiersState::empty(),
            renderer: Renderer::default(),
            window: None,
            clock: Instant::now(),
            due: None,
            unshown_tick: None,
            resend_frame_at: None,
            focused: false,
            focus_due: None,
            keep_awake: None,
            pad_in_use_until: None,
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

    fn open_window(&mut self, event_loop: &ActiveEventLoop, presentation: Option<Presentation>) {
        let settings = &self.app.save().settings;
        let is_pure = self.options.pure;
        let opening = Opening {
            title: title::of(&self.view, is_pure || self.app.is_online()),
            fullscreen: settings.fullscreen,
            shape: settings.window.filter(|_| !is_pure),
            frame_size: if is_pure { self.renderer.draw_pure(&self.view).size() } else { CANVAS },
            presentation,
        };
        match GameWindow::open(event_loop, opening) {
            Ok(window) => {
                self.presenter_name = window.presentation().into();
                self.window = Some(window);
            }
            Err(error) => self.fail(event_loop, error),
        }
        self.follow_display();
        self.clock = Instant::now();
        self.resend_frame_at = Some(self.clock + RESEND_FIRST_FRAME);
        self.focus_due = Some(self.clock + FOCUS_WAIT);
    }

    /// Saves its shape, if that is not how it opened.
    fn close_window(&mut self) {
        let Some(mut window) = self.window.take() else { return };
        window.note_last_resize();
        if let Some(shape) = window.new_shape().filter(|_| !self.options.pure) {
            let edit = Edit::settings(move |settings| settings.window = Some(shape));
            self.app.handle(Input::Edit(edit));
        }
        window.close();
    }

    /// Animates at the rate of the monitor that the window is on. Wayland names that only once a
    /// frame has been shown, and does not say when the window moves.
    fn follow_display(&mut self) {
        if let Some(window) = &self.window {
            self.app.set_frame_period(window.frame_period());
        }
    }

    /// Brings the app up to now. Input does this first, so a press never lands before its time.
    fn catch_up(&mut self) {
        let now = Instant::now();
        if self.due.take().is_some_and(|due| now > due + LONG_STALL) {
            self.app.handle(Input::Interrupted);
        }
        set_dates(&mut self.app);
        let ticks = self.app.perf().ticks;
        self.app.advance(now - self.clock);
        self.clock = now;
        if self.app.perf().ticks != ticks {
            self.unshown_tick = Some(now);
        }
    }

    fn send(&mut self, input: Input) {
        self.catch_up();
        self.app.handle(input);
    }

    fn key_down(&mut self, event: &KeyEvent) {
        if let Some(label) = keyboard::label(event) {
            self.app.handle(label);
        }
        match keyboard::meaning(event, self.modifiers, &self.app) {
            KeyMeaning::Input(input) => self.send(input),
            KeyMeaning::Paste => system::paste(self.disk.proxy.clone()),
            KeyMeaning::Nothing => {}
        }
    }

    fn focus_changed(&mut self, focused: bool) {
        // A new window is told that it has no focus, which is not the same as losing it.
        if focused == self.focused {
            return;
        }
        self.focused = focused;
        self.send(Input::Attention(focused));
        if focused {
            self.follow_display();
            // The layout may have been changed meanwhile.
            system::send_key_labels(self.disk.proxy.clone());
        }
    }

    fn carry_out_requests(&mut self, event_loop: &ActiveEventLoop) {
        for request in self.app.take_requests() {
            match request {
                Request::Sound(sound, volume) => self.audio.play(sound, volume),
                Request::Rumble(pad, rumble) => self.motors.play(pad, rumble),
                Request::Connect { destination, name, token } => {
                    let proxy = self.disk.proxy.clone();
                    self.connection = Some(RoomConnection::open(destination, name, token, proxy));
                }
                Request::Send(message) => {
                    if let Some(connection) = &self.connection {
                        connection.send(message);
                    }
                }
                Request::RunBots(task) => drop(std::thread::spawn(|| task.run())),
                Request::Share(job) => self.sharing.start(*job),
                Request::OpenSharedFolder => self.sharing.open_folder(),
                Request::Copy(text) => {
                    let notice = self.clipboard.copy(text);
                    self.app.handle(Input::Notice(notice));
                }
                Request::Paste => system::paste(self.disk.proxy.clone()),
                Request::HangUp => self.connection = None,
                Request::Quit => event_loop.exit(),
                for_disk => self.disk.carry_out(for_disk),
            }
        }
        sudden_exit::prepare(self.app.parting_requests());
        self.look_for_rooms();
    }

    fn look_for_rooms(&mut self) {
        if self.app.looks_for_rooms() != self.search.is_some() {
            self.search = self.search.is_none().then(|| Discovery::look(self.disk.proxy.clone()));
            self.app.handle(Input::Nearby(Vec::new()));
        }
    }

    fn hold_off_screen_saver(&mut self) {
        self.pad_in_use_until.take_if(|until| *until <= Instant::now());
        let is_in_use = self.app.is_game_running() || self.pad_in_use_until.is_some();
        if !is_in_use || self.app.is_unattended() {
            self.keep_awake = None;
        } else if self.keep_awake.is_none() {
            self.keep_awake = Some(KeepAwake::start());
        }
    }

    /// Asks for a frame only if it would differ from the last.
    fn refresh(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = &mut self.window else { return };
        let view = self.app.view();
        if self.options.pure && !matches!(view.body, Body::Game(_)) {
            return event_loop.exit();
        }
        window.set_fullscreen(self.app.save().settings.fullscreen);
        window.show_pointer(!self.app.is_in_play() || self.mouse.rests_at().is_some());
        if view != self.view {
            self.view = view;
            window.request_redraw();
            window.set_title(title::of(&self.view, self.options.pure || self.app.is_online()));
        }
        if self.resend_frame_at.take_if(|at| *at <= Instant::now()).is_some() {
            window.request_redraw();
            self.follow_display();
        }
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = &mut self.window else { return };
        let size = window.size();
        // A minimised window has no size on Windows.
        if size.0 == 0 || size.1 == 0 {
            return;
        }
        let start = Instant::now();
        let frame = if self.options.pure {
            self.renderer.draw_pure(&self.view)
        } else {
            self.renderer.draw(&self.view, size)
        };
        let drawn = Instant::now();
        match window.present(frame) {
            Ok(Presented::Shown) => {
                let perf = self.app.perf();
                perf.framed(drawn - start, drawn.elapsed());
                if let Some(tick) = self.unshown_tick.take() {
                    perf.tick_to_present.record(tick.elapsed());
                }
            }
            Ok(Presented::Dropped) => self.resend_frame_at = Some(drawn + RESEND_DROPPED_FRAME),
            Err(error) if window.presentation() == Presentation::Pixels => {
                self.go_on_in_software(event_loop, &error)
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    /// In a new window, since one that a GPU has drawn on may never show anything else.
    fn go_on_in_software(&mut self, event_loop: &ActiveEventLoop, error: &anyhow::Error) {
        complain(&format!("going on without the GPU: {error:#}"));
        self.app.handle(Input::Interrupted);
        self.close_window();
        self.focused = false;
        self.open_window(event_loop, Some(Presentation::Software));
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
        self.open_window(event_loop, self.options.presentation);
        system::send_key_labels(self.disk.proxy.clone());
    }

    fn user_event(&mut self, _: &ActiveEventLoop, input: Input) {
        if matches!(input, Input::Press(Device::Pad(_), _)) {
            self.pad_in_use_until = Some(Instant::now() + AWAKE_AFTER_PAD);
        }
        self.send(input);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(window) = self.window.as_mut().filter(|window| window.id() == id) else { return };
        // Windows stops the loop while a window is dragged or sized, and then lets the game run on.
        let is_dragged = matches!(event, WindowEvent::Moved(_) | WindowEvent::Resized(_));
        if cfg!(windows) && is_dragged && window.is_settled() {
            self.app.handle(Input::Interrupted);
        }
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if event.state.is_pressed() {
                    self.key_down(&event);
                }
            }
            WindowEvent::Focused(focused) => self.focus_changed(focused),
            WindowEvent::Occluded(true) => self.send(Input::Attention(false)),
            WindowEvent::Occluded(false) => {
                self.resend_frame_at = Some(Instant::now());
                if self.focused {
                    self.send(Input::Attention(true));
                }
            }
            WindowEvent::Resized(size) => {
                window.resized(size);
                self.follow_display();
            }
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => self.follow_display(),
            WindowEvent::DroppedFile(path) => self.disk.take_dropped_file(path),
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.send(Input::Close),
            other => {
                let size = window.size();
                for input in self.mouse.read(&other, |point| self.renderer.target_at(point, size)) {
                    self.send(input);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(fullscreen) = self.window.as_mut().and_then(GameWindow::follow_window_manager) {
            self.send(Input::Edit(Edit::settings(move |it| it.fullscreen = fullscreen)));
        }
        let is_overdue = self.focus_due.take_if(|due| *due <= Instant::now()).is_some();
        if is_overdue && !self.focused && self.window.as_ref().is_some_and(GameWindow::is_managed) {
            self.send(Input::Attention(false));
        }
        // The loop also comes here after each frame, and must not start another before its time.
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.catch_up();
        }
        self.carry_out_requests(event_loop);
        self.audio.keep_ready(self.app.is_game_running() && !self.app.save().settings.muted);
        self.audio.set_music(self.app.music());
        self.hold_off_screen_saver();
        self.refresh(event_loop);

        self.due = self.app.idle_for().map(|wait| self.clock + wait);
        let wakes = [
            self.due,
            self.resend_frame_at,
            self.focus_due,
            self.pad_in_use_until,
            self.mouse.rests_at(),
            self.window.as_ref().and_then(GameWindow::next_check),
        ];
        let wake = wakes.into_iter().flatten().min();
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// Every orderly way out comes through here. On macOS, Cmd-Q ends the process straight afterwards.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.app.handle(Input::Close);
        self.carry_out_requests(event_loop);
        self.close_window();
        self.carry_out_requests(event_loop);
        self.disk.flush();
        sudden_exit::stand_down();
        self.sharing.finish();
    }
}
