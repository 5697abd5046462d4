//! The game's screens, with no window: input and time go in, views and requests come out.

mod animation;
mod bindings;
mod commands;
mod context;
mod demo;
mod game;
mod input;
mod menu;
mod online;
mod pad;
mod pages;
mod perf;
mod projector;
mod routing;
mod score_line;
mod sound;
mod stick;
#[cfg(test)]
mod tests;

pub use context::Request;
pub use game::GamePlan;
pub use input::{Action, Device, Input, TextEdit};
pub use online::{Destination, NetEvent};
pub use pad::{PadChange, PadReader};
pub use perf::Perf;
pub use projector::Projector;
pub use sound::{Rumble, Sound};

use crate::calendar::Date;
use crate::play::Replay;
use crate::protocol::Address;
use crate::render::view::{Body, PageView, Prompt, Tone, View};
use crate::scene::Look;
use crate::store::{Notice, Save};
use context::Context;
use game::GameScreen;
use menu::{Command, Cursor};
use online::OnlineScreen;
use pages::Page;
use std::sync::Arc;
use std::time::Duration;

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
    /// The open pages, with the title at the bottom. A game lies over them.
    pages: Vec<(Page, Cursor)>,
    game: Option<GameScreen>,
    /// So does a room, and there is never both.
    online: Option<OnlineScreen>,
    /// Whether the game is the title screen's demo.
    is_demo: bool,
    /// `None` until the window has had the focus, or been hidden.
    has_attention: Option<bool>,
    /// The direction that was last pressed, if that was in a menu, where holding it repeats.
    repeating: Option<(Device, String)>,
    /// The time since the last input.
    idle: Duration,
    /// With the time for which it has been shown in full.
    notice: Option<(Notice, Duration)>,
}

impl App {
    /// `entropy` seeds every game that is given no seed.
    pub fn new(save: Save, start: Start, entropy: u64, today: Date) -> Self {
        let pages = vec![(Page::Title, Cursor::default())];
        let mut app = Self {
            context: Context::new(save, entropy, today),
            pages,
            game: None,
            online: None,
            is_demo: false,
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
        app
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let (false, Some((_, shown))) = (self.is_playing(), &mut self.notice) {
            *shown += elapsed;
        }
        if let Some(game) = &mut self.game {
            let requests = self.context.requests.len();
            game.advance(elapsed, &mut self.context);
            // The demo is silent, and leaves no trace.
            if self.is_demo {
                self.context.requests.truncate(requests);
            }
        }
        self.online.iter_mut().for_each(|online| online.advance(elapsed));
        self.context.perf.advance_overlay(elapsed);
        self.idle += elapsed;
        if self.is_demo && self.game.as_ref().is_some_and(GameScreen::is_over) {
            self.leave_game();
        } else if self.demo_due_in() == Some(Duration::ZERO) {
            self.run(Command::Start(demo::plan()));
            self.is_demo = true;
        }
    }

    /// How long nothing will change, unless input comes. `None` is for ever.
    pub fn idle_for(&self) -> Option<Duration> {
        let screen =
            self.game.as_ref().map_or(self.demo_due_in(), |game| game.idle_for(&self.context));
        let online = self.online.as_ref().and_then(|online| online.idle_for(&self.context));
        screen
            .into_iter()
            .chain(online)
            .chain(self.context.save.settings.timing.then(|| self.context.perf.overlay().1))
            .min()
    }

    fn demo_due_in(&self) -> Option<Duration> {
        let is_on_title = self.game.is_none()
            && self.online.is_none()
            && self.pages.len() == 1
            && self.notice.is_none();
        (is_on_title && self.has_attention == Some(true))
            .then(|| demo::WAIT.saturating_sub(self.idle))
    }

    pub fn view(&self) -> View {
        let mut view = match &self.game {
            Some(game) => game.view(&self.context),
            None => self
                .online
                .as_ref()
                .map_or_else(|| self.page_view(), |online| online.view(&self.context)),
        };
        if self.context.save.settings.timing {
            view.overlay = self.context.perf.overlay().0;
        }
        if self.is_demo {
            view.prompts = vec![Prompt::new("Demo", "press anything for the menu")];
        }
        match (&self.notice, &mut view.body) {
            (Some((notice, _)), Body::Game(game)) if self.is_playing() => {
                game.message = Some((notice.headline.clone(), Tone::Gold));
            }
            (Some((notice, _)), _) => {
                view.notice = Some((notice.headline.clone(), notice.detail.clone()))
            }
            (None, _) => {}
        }
        view
    }

    /// What the app wants done outside itself, oldest first.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn perf(&mut self) -> &mut Perf {
        &mut self.context.perf
    }

    pub fn save(&self) -> &Save {
        &self.context.save
    }

    /// Uses a look without saving it.
    pub fn prefer_look(&mut self, look: Option<Look>) {
        self.context.look = look;
    }

    pub fn set_today(&mut self, today: Date) {
        self.context.today = today;
    }

    pub fn set_frame_period(&mut self, period: Duration) {
        self.context.frame_period = period;
    }

    /// Whether keys should type their letters, and not steer.
    pub fn wants_text(&self) -> bool {
        self.online.is_none() && matches!(self.top_page().0, Page::Typing(..))
    }

    pub fn is_online(&self) -> bool {
        self.online.is_some()
    }

    /// Whether a key would steer a snake now.
    pub fn steers(&self, key: &str) -> bool {
        let press = self.context.interpret(Device::Keyboard, key);
        self.is_playing() && press.is_some_and(|press| matches!(press.action, Action::Steer(_)))
    }

    /// Whether the window is hidden, or has lost the focus.
    pub fn is_unattended(&self) -> bool {
        self.has_attention == Some(false)
    }

    /// What closing now would ask for, to keep a person's game. A shell holds on to these, in case
    /// the process is ended with no chance to close.
    pub fn parting_requests(&self) -> Vec<Request> {
        match &self.game {
            Some(game) if !game.is_spectating() => game.parting_requests(),
            _ => Vec::new(),
        }
    }

    /// Whether a game is moving, and is not just the demo.
    pub fn is_game_running(&self) -> bool {
        let is_running = self.game.as_ref().is_some_and(GameScreen::is_running)
            || self.online.as_ref().is_some_and(OnlineScreen::is_live);
        is_running && !self.is_demo
    }

    /// Whether the board is live, and so must not be covered.
    pub fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(GameScreen::is_live)
            || self.online.as_ref().is_some_and(OnlineScreen::is_live)
    }

    fn top_page(&self) -> (Page, Cursor) {
        *self.pages.last().expect("the title is never closed")
    }

    fn page_view(&self) -> View {
        let (page, cursor) = self.top_page();
        let content = page.content(&self.context);
        let prompts = match self.context.rebinding {
            Some(_) => vec![self.context.prompt(Action::Back, "cancel")],
            None => cursor.prompts(&content.rows, self.pages.len() > 1, &self.context),
        };
        let body =
            Body::Page(PageView { blocks: content.blocks, menu: cursor.view(&content.rows) });
        View::new(body, prompts, self.context.theme())
    }
}
