//! The app's time and its frames. The page wakes it when it has said that something is due.

use super::bots::Relay;
use super::canvas::Canvas;
use super::host::Host;
use super::pads::Pads;
use super::storage::Storage;
use crate::app::{App, Fingers, Input, MusicPlayer, Platform, Start, Surface};
use crate::render::{Control, Renderer, Target, View};
use crate::store::{Edit, Save};
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

/// Waking this late means that the device slept, or that the browser held the page.
const LONG_STALL_MS: f64 = 1000.0;

/// What was last drawn, and on how many pixels.
#[derive(Default)]
pub(super) struct Glass {
    pub renderer: Renderer,
    pub window: (u32, u32),
}

impl Surface for Glass {
    fn finger_width(&self) -> f32 {
        self.renderer.finger
    }

    fn width(&self) -> f32 {
        self.window.0 as f32
    }

    fn target_at(&self, point: (f32, f32)) -> Option<Target> {
        self.renderer.target_at(point, self.window)
    }

    fn page_turn(&self, is_next: bool) -> Option<Target> {
        let wanted = if is_next { Control::NextPage } else { Control::PreviousPage };
        self.renderer
            .targets(self.window)
            .map(|(_, target)| target)
            .find(|it| it.control == Some(wanted))
    }
}

#[wasm_bindgen]
pub struct Shell {
    pub(super) host: Host,
    pub(super) app: App,
    pub(super) storage: Storage,
    pub(super) bots: Relay,
    pub(super) glass: Glass,
    pub(super) fingers: Fingers,
    pub(super) pads: Pads,
    /// What the canvas shows, unless it must be drawn again.
    pub(super) view: Option<View>,
    canvas: Canvas,
    music: MusicPlayer,
    /// The time up to which the app has been advanced, and when it next has something to do.
    clock: f64,
    due: Option<f64>,
    /// When a tick ran whose frame is not yet shown.
    unshown_tick: Option<f64>,
}

fn duration(ms: f64) -> Duration {
    Duration::from_nanos((ms * 1e6) as u64)
}

#[wasm_bindgen]
impl Shell {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, entropy: u64, has_rooms: bool, can_fill_screen: bool) -> Self {
        let storage = Storage::new(&host);
        let save = storage.current_save();
        let needs_notice = save.is_err();
        let mut save = save.unwrap_or_else(|_| Save::default());
        // A page cannot fill the screen until it is pressed.
        save.settings.fullscreen = false;
        let mut app = App::new(save, Start::Menu, entropy, host.today().0);
        app.set_platform(Platform::Browser { has_rooms, can_fill_screen });
        let mut shell = Self {
            app,
            storage,
            bots: Relay::default(),
            glass: Glass::default(),
            fingers: Fingers::default(),
            pads: Pads::default(),
            view: None,
            canvas: Canvas::default(),
            music: MusicPlayer::default(),
            clock: host.now(),
            due: None,
            unshown_tick: None,
            host,
        };
        if needs_notice {
            // Writing is what finds a fault in the save, and tells of it.
            shell.send(Input::Edit(Edit::new(|_| {})));
        }
        shell
    }

    /// In the screen's own pixels. It also mends a canvas that has lost its picture.
    pub fn resize(&mut self, width: u32, height: u32, finger: f32) {
        let (old_width, old_height) = self.glass.window;
        // Turning the phone moves the board and the pad.
        if (old_width > old_height) != (width > height) {
            self.send(Input::Interrupted);
        }
        self.glass.window = (width.max(1), height.max(1));
        self.glass.renderer.finger = finger;
        self.view = None;
        self.canvas.forget();
    }

    /// Brings the app up to now. Input does this first, so a press never lands before its time.
    pub fn wake(&mut self) {
        let now = self.host.now();
        if self.due.is_some_and(|due| now > due + LONG_STALL_MS) {
            self.app.handle(Input::Interrupted);
        }
        let (today, time_left) = self.host.today();
        self.app.set_today(today);
        self.app.set_time_to_midnight(time_left);
        let ticks = self.app.perf().ticks;
        self.app.advance(duration(now - self.clock));
        self.clock = now;
        if self.app.perf().ticks != ticks {
            self.unshown_tick = Some(now);
        }
        self.settle();
    }

    pub(super) fn send(&mut self, input: Input) {
        // A new board takes long to draw on a slow device. That must be done before the turn that starts its clock.
        let may_steer = matches!(input, Input::Press(..) | Input::Swipe(..) | Input::Click(_));
        if may_steer && self.app.is_in_play() && !self.app.is_game_running() {
            self.draw();
        }
        self.wake();
        self.app.handle(input);
        self.settle();
    }

    /// At once, since a browser allows some things only while a press is being handled.
    fn settle(&mut self) {
        self.carry_out_requests();
        self.music.change_to(self.app.music());
        self.due = self.app.idle_for().map(|wait| self.clock + 1e3 * wait.as_secs_f64());
    }

    /// When [`Shell::wake`] is next needed, on the host's clock, unless only input will change anything.
    pub fn due(&self) -> Option<f64> {
        self.due
    }

    /// When the next tick is due, unless the last one has still to be drawn.
    #[wasm_bindgen(js_name = tickDue)]
    pub fn tick_due(&self) -> Option<f64> {
        let wait = self.app.next_tick_in().filter(|_| self.unshown_tick.is_none())?;
        Some(self.clock + 1e3 * wait.as_secs_f64())
    }

    /// Draws a frame, if it would differ from the last.
    pub fn draw(&mut self) {
        let view = self.app.view();
        let unshown_tick = self.unshown_tick.take();
        if self.view.as_ref() == Some(&view) {
            return;
        }
        let start = self.host.now();
        let frame = self.glass.renderer.draw(&view, self.glass.window);
        let drawn = self.host.now();
        self.canvas.show(frame, self.glass.window, &self.host);
        let shown = self.host.now();
        let perf = self.app.perf();
        perf.framed(duration(drawn - start), duration(shown - drawn));
        if let Some(tick) = unshown_tick {
            perf.tick_to_present.record(duration(shown - tick));
        }
        self.view = Some(view);
    }

    #[wasm_bindgen(js_name = hasMusic)]
    pub fn has_music(&self) -> bool {
        !self.music.is_silent()
    }

    #[wasm_bindgen(js_name = nextMusic)]
    pub fn next_music(&mut self) -> Option<Vec<f32>> {
        self.music.next_step()
    }

    #[wasm_bindgen(js_name = isOnTitle)]
    pub fn is_on_title(&self) -> bool {
        self.app.is_on_title()
    }

    #[wasm_bindgen(js_name = isGameRunning)]
    pub fn is_game_running(&self) -> bool {
        self.app.is_game_running()
    }

    #[wasm_bindgen(js_name = wantsFullScreen)]
    pub fn wants_full_screen(&self) -> bool {
        self.app.save().settings.fullscreen
    }

    /// What is in the text field, while one is open.
    #[wasm_bindgen(js_name = typedText)]
    pub fn typed_text(&self) -> Option<String> {
        self.app.typed_text().map(String::from)
    }
}
