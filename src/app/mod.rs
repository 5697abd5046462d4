//! The game's screens, with no window, thread, clock or file: input and time go in, and views and
//! requests come out.

mod bot_task;
mod commands;
mod context;
mod game;
mod input;
mod lessons;
mod menu;
mod pages;
mod perf;
mod plan;
mod platform;
mod replay_exporter;
mod request;
mod room;
mod routing;
mod screen;
mod share;
mod sound;
#[cfg(test)]
mod tests;

pub use bot_task::{BotChannels, BotOrder, BotTask, Progress, Thought};
pub use input::fingers::{Fingers, Surface};
pub use input::pad::{FIRST_REPEAT, NEXT_REPEAT, PadChange, PadReader};
pub use input::{Action, Device, Input, TextEdit};
pub use perf::Perf;
pub use plan::GamePlan;
pub use platform::Platform;
pub use replay_exporter::ReplayExporter;
pub use request::{Destination, MazeTarget, Request};
pub use share::{ShareJob, ShareKind};
pub use sound::{Music, MusicPlayer, Rumble, Sound, synth};

use crate::play::{Phase, Replay};
use crate::protocol::Address;
use crate::render::view::{Body, Button, Prompt, Tone, TouchControls, View};
use crate::scene::{Look, Palette};
use crate::store::{Notice, Save};
use context::Context;
use game::GameScreen;
use jiff::civil::Date;
use menu::{Command, MenuStack};
use screen::Screen;
use std::sync::Arc;
use std::time::Duration;

/// How long the title is left alone before it plays a demo.
const DEMO_WAIT: Duration = Duration::from_secs(30);

/// What the window opens on.
#[derive(Clone, Debug)]
pub enum Start {
    Menu,
    Game(GamePlan),
    Replay(Arc<Replay>),
    /// With a name to use in place of the saved one.
    Online(Address, Option<String>),
}

/// Every screen, as one state machine: [`App::handle`] input, [`App::advance`] time, draw [`App::view`].
pub struct App {
    context: Context,
    menus: MenuStack,
    screen: Screen,
    /// While the replay of a game that has just ended is being watched.
    results_to_return_to: Option<GameScreen>,
    /// `None` until the shell has said.
    has_attention: Option<bool>,
    /// The control that was last pressed, if holding it may repeat.
    repeating: Option<(Device, String)>,
    /// The time since the last input.
    idle: Duration,
    /// With the time for which it has been shown in full.
    notice: Option<(Notice, Duration)>,
}

impl App {
    /// `entropy` seeds every game that is given no seed.
    pub fn new(save: Save, start: Start, entropy: u64, today: Date) -> Self {
        let mut app = Self {
            context: Context::new(save, entropy, today),
            menus: MenuStack::new(pages::Title),
            screen: Screen::Menus,
            results_to_return_to: None,
            has_attention: None,
            repeating: None,
            idle: Duration::ZERO,
            notice: None,
        };
        match start {
            Start::Menu => {}
            Start::Online(address, name) => app.connect(Destination::Remote(address), name),
            Start::Game(plan) => app.run(Command::Start(plan)),
            Start::Replay(replay) => app.run(Command::Watch(replay)),
        }
        app.follow_cursor();
        app
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if !self.is_in_play()
            && let Some((_, shown)) = &mut self.notice
        {
            *shown += elapsed;
        }
        let is_picture_moving = self.is_picture_moving();
        let has_lessons = !self.lessons().is_empty();
        match &mut self.screen {
            Screen::Game(_) if has_lessons => {}
            Screen::Menus => {
                if let Some(picture) = self.menus.picture.as_mut().filter(|_| is_picture_moving) {
                    picture.advance(elapsed);
                }
            }
            Screen::Demo(game) | Screen::Game(game) => game.advance(elapsed, &mut self.context),
            Screen::Room(room) => room.advance(elapsed, &mut self.context),
        }
        self.context.perf.advance_overlay(elapsed);
        self.idle += elapsed;
        if matches!(&self.screen, Screen::Demo(game) if game.phase() == Phase::Over) {
            self.leave_screen();
        } else if self.demo_due_in() == Some(Duration::ZERO) {
            self.start_demo();
        }
    }

    /// How long nothing will change, unless input comes. `None` is for ever.
    pub fn idle_for(&self) -> Option<Duration> {
        let game = self.screen.game().filter(|_| self.lessons().is_empty());
        let game = game.and_then(|game| game.idle_for(&self.context));
        let overlay = self.context.save.settings.timing.then(|| self.context.perf.overlay_due_in());
        let picture = self.menus.picture.as_ref().filter(|_| self.is_picture_moving());
        let picture = picture.and_then(|picture| picture.idle_for());
        let room = if let Screen::Room(room) = &self.screen { room.idle_for() } else { None };
        [game, room, picture, self.demo_due_in(), overlay, self.clock_due_in()]
            .into_iter()
            .flatten()
            .min()
    }

    /// How long until the game on the screen takes its next step, if it is waiting for the time to.
    pub fn next_tick_in(&self) -> Option<Duration> {
        let game = self.screen.game().filter(|game| game.phase() == Phase::Running)?;
        game.source().clock().idle_for
    }

    /// Until the next whole minute, for a page that says how long there is to midnight.
    fn clock_due_in(&self) -> Option<Duration> {
        let is_showing = matches!(self.screen, Screen::Menus) && self.menus.top().shows_the_time();
        let seconds = self.context.time_to_midnight.as_secs() % 60 + 1;
        (is_showing && self.has_attention == Some(true)).then(|| Duration::from_secs(seconds))
    }

    fn is_picture_moving(&self) -> bool {
        let is_wanted =
            self.has_attention == Some(true) && !self.context.save.settings.reduced_motion;
        is_wanted && matches!(self.screen, Screen::Menus)
    }

    fn follow_cursor(&mut self) {
        if matches!(self.screen, Screen::Menus) {
            self.menus.follow_cursor(&self.context);
        }
    }

    /// What should be playing now.
    pub fn music(&self) -> Option<Music> {
        let volume = self.context.audible(self.context.save.settings.music_volume)?;
        self.screen.game().filter(|_| !self.is_unattended())?.music(volume)
    }

    fn demo_due_in(&self) -> Option<Duration> {
        let is_free = self.notice.is_none() && self.has_attention == Some(true);
        (self.is_on_title() && is_free).then(|| DEMO_WAIT.saturating_sub(self.idle))
    }

    pub fn view(&self) -> View {
        let context = &self.context;
        let mut view = self.lessons_view().unwrap_or_else(|| match &self.screen {
            Screen::Menus => self.menus.view(context),
            Screen::Game(game) => game.view(context),
            Screen::Room(room) => room.view(context),
            Screen::Demo(game) => View {
                prompts: vec![Prompt::new(
                    "Demo",
                    if context.is_touched {
                        "tap for the menu"
                    } else {
                        "press anything for the menu"
                    },
                )],
                ..game.view(context)
            },
        });
        if context.is_touched {
            view.touch = Some(self.touch_controls());
        }
        if context.save.settings.timing {
            view.overlay = context.perf.overlay();
        }
        if let Some((notice, _)) = &self.notice {
            match &mut view.body {
                Body::Game(game) if self.is_in_play() => {
                    game.message = Some((notice.headline.clone(), Tone::Gold))
                }
                _ => view.notice = Some((notice.headline.clone(), notice.detail.clone())),
            }
        }
        view
    }

    fn touch_controls(&self) -> TouchControls {
        let mut controls = TouchControls::new(self.context.save.settings.screen_pad);
        match &self.screen {
            _ if !self.lessons().is_empty() => {}
            Screen::Menus if self.menus.is_on_first_page() => {}
            Screen::Demo(_) => {}
            Screen::Game(game) => game.add_touch_controls(&mut controls, &self.context),
            Screen::Menus | Screen::Room(_) => controls.buttons.push(("Back", Button::Back)),
        }
        controls
    }

    /// What the app wants done outside itself, oldest first.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    /// What closing now would ask for, to keep a person's game. A shell holds on to these, in case
    /// the process is ended with no chance to close.
    pub fn parting_requests(&self) -> Vec<Request> {
        match self.screen.game().and_then(GameScreen::local) {
            Some(game) if !game.is_watched() => game.parting_requests(),
            _ => Vec::new(),
        }
    }

    pub fn perf(&mut self) -> &mut Perf {
        &mut self.context.perf
    }

    pub fn save(&self) -> &Save {
        &self.context.save
    }

    /// Takes on a save that another running copy has changed.
    pub fn replace_save(&mut self, save: Save) {
        self.context.save = save;
        self.follow_cursor();
    }

    pub fn set_platform(&mut self, platform: Platform) {
        self.context.platform = platform;
        self.menus = MenuStack::new(pages::Title);
        self.follow_cursor();
    }

    /// Uses a look or a palette without saving it.
    pub fn prefer_look(&mut self, look: Option<Look>, palette: Option<Palette>) {
        self.context.look = look;
        self.context.palette = palette;
    }

    /// On the player's own calendar.
    pub fn set_today(&mut self, today: Date) {
        self.context.today = today;
    }

    /// That is when the next daily game comes.
    pub fn set_time_to_midnight(&mut self, time: Duration) {
        self.context.time_to_midnight = time;
    }

    pub fn set_frame_period(&mut self, period: Duration) {
        self.context.frame_period = period;
    }

    /// Whether keys should type their letters, and not steer.
    pub fn wants_text(&self) -> bool {
        self.typed_text().is_some()
    }

    /// What is in the text field, while one is open.
    pub fn typed_text(&self) -> Option<&str> {
        self.menus.top().typed_text(&self.context).filter(|_| matches!(self.screen, Screen::Menus))
    }

    /// Whether the shell should look for rooms on the local network, and give [`Input::Nearby`].
    pub fn looks_for_rooms(&self) -> bool {
        matches!(self.screen, Screen::Menus) && self.menus.top().looks_for_rooms()
    }

    pub fn is_on_title(&self) -> bool {
        matches!(self.screen, Screen::Menus) && self.menus.is_on_first_page()
    }

    pub fn is_online(&self) -> bool {
        matches!(self.screen, Screen::Room(_))
    }

    /// Whether the window is hidden, or does not have the focus.
    pub fn is_unattended(&self) -> bool {
        self.has_attention == Some(false)
    }

    /// Whether a game is moving, and is not just the demo.
    pub fn is_game_running(&self) -> bool {
        let is_moving =
            |game: &GameScreen| game.is_in_play() && game.phase() != Phase::WaitingForPress;
        self.screen.game().is_some_and(is_moving) && !matches!(self.screen, Screen::Demo(_))
    }

    /// Whether a board is in play, and so must not be covered.
    pub fn is_in_play(&self) -> bool {
        self.screen.game().is_some_and(GameScreen::is_in_play)
    }
}
