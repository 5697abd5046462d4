//! The game's screens, with no window: input and time go in, views and requests come out.

mod animation;
mod bindings;
mod context;
mod demo;
mod game;
mod input;
mod menu;
mod online;
mod pages;
mod perf;
mod projector;
mod score_line;
mod sound;
#[cfg(test)]
mod tests;

pub use context::Request;
pub use game::GamePlan;
pub use input::{Action, Device, Input};
pub use online::{Destination, NetEvent};
pub use perf::Perf;
pub use projector::Projector;
pub use sound::{Rumble, Sound};

use crate::play::Replay;
use crate::protocol::Address;
use crate::render::view::{Body, PageView, Prompt, Tone, View};
use crate::scene::Look;
use crate::store::{Edit, Notice, Save, Settings};
use context::Context;
use game::GameScreen;
use input::{Controller, Press};
use menu::{Command, Cursor};
use online::OnlineScreen;
use pages::Page;
use std::sync::Arc;
use std::time::Duration;

/// A press sooner than this after a notice appears was not an answer to it.
const NOTICE_GUARD: Duration = Duration::from_millis(1500);

/// What the window opens on.
#[derive(Clone, Debug)]
pub enum Start {
    Menu,
    Game(GamePlan),
    Replay(Arc<Replay>),
    /// With a name to use in place of the saved one.
    Online(Address, Option<String>),
}

pub struct App {
    context: Context,
    /// The open pages, with the title at the bottom. A game lies over them.
    pages: Vec<(Page, Cursor)>,
    game: Option<GameScreen>,
    /// So does a room, and there is never both.
    online: Option<OnlineScreen>,
    /// Whether the game is the title screen's demo.
    is_demo: bool,
    has_attention: bool,
    /// The time since the last input.
    idle: Duration,
    /// With the time for which it has been shown in full.
    notice: Option<(Notice, Duration)>,
}

impl App {
    /// `entropy` seeds every game that is given no seed.
    pub fn new(save: Save, start: Start, entropy: u64) -> Self {
        let pages = vec![(Page::Title, Cursor::default())];
        let mut app = Self {
            context: Context::new(save, entropy),
            pages,
            game: None,
            online: None,
            is_demo: false,
            has_attention: false,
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

    pub fn handle(&mut self, input: Input) {
        self.idle = Duration::ZERO;
        if self.is_demo {
            self.leave_game();
            if matches!(input, Input::Press(..) | Input::Click(_) | Input::Mouse(_)) {
                return;
            }
        }
        match input {
            Input::Press(device, control) => {
                self.context.device = device;
                match self.context.rebinding.take() {
                    Some(slot) if slot.is_on_pad() == device.is_pad() => {
                        self.context
                            .edit(Edit::settings(move |settings| slot.bind(&control, settings)));
                    }
                    Some(_) => {}
                    None => bindings::interpret(device, &control, &self.context.save.settings)
                        .into_iter()
                        .for_each(|press| self.press(press)),
                }
            }
            Input::Point(_) if self.context.rebinding.is_some() => {}
            Input::Point(target) => match (&mut self.game, &mut self.online, self.pages.last_mut())
            {
                (Some(game), ..) => game.point_at(target.item),
                (_, Some(online), _) => online.point_at(target.item),
                (.., page) => {
                    page.into_iter().for_each(|(_, cursor)| *cursor = Cursor(target.item))
                }
            },
            Input::Type(letter) => {
                if let Page::Typing(field, _) = self.top_page().0 {
                    self.run(field.edit(letter));
                }
            }
            Input::Net(event) => self
                .online
                .iter_mut()
                .for_each(|online| online.hear(event.clone(), &mut self.context)),
            Input::Click(target) => {
                self.handle(Input::Point(target));
                self.handle(Input::Mouse(target.adjust.map_or(Action::Confirm, Action::Steer)));
            }
            Input::Mouse(_) if self.context.rebinding.take().is_some() => {}
            // The wheel must not steer.
            Input::Mouse(Action::Steer(_)) if self.is_playing() => {}
            Input::Mouse(action) => self.press(Press { controller: self.context.lobby[0], action }),
            Input::Shelf(shelf) => self.context.shelf = Some(shelf),
            Input::Unplugged(pad) => {
                self.context.lobby.retain(|&joined| joined != Controller::Pad(pad));
                self.context
                    .lobby
                    .extend(self.context.lobby.is_empty().then_some(Controller::KEYS[0]));
                if let Some(game) = &mut self.game {
                    game.unplugged(pad, &self.context);
                }
                if self.context.device == Device::Pad(pad) {
                    self.context.device = Device::Keyboard;
                }
            }
            Input::Attention(has_attention) => {
                self.has_attention = has_attention;
                self.game.iter_mut().filter(|_| !has_attention).for_each(GameScreen::pause);
            }
            Input::Notice(notice) => self.notice = Some((notice, Duration::ZERO)),
            Input::Close => self.run(Command::Quit),
        }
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
        (is_on_title && self.has_attention).then(|| demo::WAIT.saturating_sub(self.idle))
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

    /// Whether a sound may be wanted at any moment.
    pub fn expects_sound(&self) -> bool {
        !self.is_demo
            && !self.context.save.settings.muted
            && self.game.as_ref().is_some_and(GameScreen::is_running)
    }

    /// Whether the board is live, and so must not be covered.
    fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(GameScreen::is_live)
            || self.online.as_ref().is_some_and(OnlineScreen::is_live)
    }

    fn top_page(&self) -> (Page, Cursor) {
        *self.pages.last().expect("the title is never closed")
    }

    fn page_view(&self) -> View {
        let (page, cursor) = self.top_page();
        let content = page.content(&self.context);
        let prompts = cursor.prompts(&content.rows, self.pages.len() > 1, &self.context);
        let body =
            Body::Page(PageView { blocks: content.blocks, menu: cursor.view(&content.rows) });
        View::new(body, prompts, self.context.theme())
    }

    fn press(&mut self, press: Press) {
        self.notice.take_if(|(_, shown)| *shown >= NOTICE_GUARD && press.action.is_answer());
        let (settings, in_menu) = (&self.context.save.settings, !self.is_playing());
        let flip = |now: bool, set: fn(&mut Settings, bool)| {
            Some(Command::Change(Edit::settings(move |it| set(it, !now))))
        };
        let command = match (press.action, &mut self.game, self.pages.last_mut()) {
            (Action::Fullscreen, ..) => {
                flip(settings.fullscreen, |settings, on| settings.fullscreen = on)
            }
            (Action::Mute, ..) => flip(settings.muted, |settings, on| settings.muted = on),
            (Action::Timing, ..) => flip(settings.timing, |settings, on| settings.timing = on),
            (Action::SwitchLook, ..) => {
                Some(Command::Look(if self.context.theme().look == Look::Neon {
                    Look::Retro
                } else {
                    Look::Neon
                }))
            }
            (_, Some(game), _) => game.press(press, &mut self.context),
            (action, ..) if self.online.is_some() => {
                self.online.as_mut().and_then(|it| it.press(action, &mut self.context))
            }
            (action, _, Some((Page::Arena, _)))
                if press.controller != self.context.lobby[0]
                    && (press.controller.is_pad() || !action.is_answer()) =>
            {
                return self.context.join_or_leave_lobby(press);
            }
            (Action::Back, ..) => Some(Command::Back),
            (action, None, page) => {
                page.and_then(|(page, cursor)| cursor.act(action, page.content(&self.context).rows))
            }
        };
        if matches!(command, Some(Command::Open(Page::Arena))) {
            self.context.lobby = vec![press.controller];
        }
        command.into_iter().for_each(|command| self.run(command));
        if in_menu {
            self.context.sound(if press.action.is_answer() { Sound::Select } else { Sound::Move });
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Open(page) => {
                if page == Page::Replays {
                    self.context.shelf = None;
                    self.context.requests.push(Request::ListReplays);
                }
                self.pages.push((page, Cursor::default()));
            }
            Command::Look(look) => {
                self.context.look = None;
                self.context.edit(Edit::settings(move |settings| settings.look = look));
            }
            Command::Rebind(slot) => self.context.rebinding = Some(slot),
            Command::SaveTiming => self.run(Command::Export("timing", self.context.perf.report())),
            Command::Turn(to) => self.pages.last_mut().into_iter().for_each(|(page, _)| *page = to),
            Command::Connect(destination) => self.connect(destination, None),
            Command::Send(message) => self.context.requests.push(Request::Send(message)),
            Command::ShowLobby(shown) => {
                self.online.iter_mut().for_each(|online| online.show_lobby(shown))
            }
            Command::Back if self.online.take().is_some() => {
                self.context.requests.push(Request::HangUp)
            }
            Command::Back if self.game.is_some() => drop(self.leave_game()),
            Command::Back => self.pages.truncate((self.pages.len() - 1).max(1)),
            Command::Change(edit) => self.context.edit(edit),
            Command::Start(plan) => {
                let previous = self.leave_game();
                match GameScreen::start(plan, &mut self.context) {
                    Ok(game) => self.game.insert(game).follow(previous),
                    Err(error) => {
                        self.handle(Input::Notice(Notice::new("That game cannot start", error)))
                    }
                }
            }
            Command::Watch(replay) => {
                self.leave_game();
                self.game = Some(GameScreen::watch(replay, 0));
            }
            Command::Resume => self.game.iter_mut().for_each(GameScreen::resume),
            Command::Rewind => self.game.iter_mut().for_each(GameScreen::rewind),
            Command::Export(name, json) => self.context.requests.push(Request::Export(name, json)),
            Command::Quit => {
                self.leave_game();
                self.context.requests.push(Request::Quit);
            }
        }
    }

    fn connect(&mut self, destination: Destination, name: Option<String>) {
        self.online = Some(OnlineScreen::default());
        self.context.requests.push(Request::Connect(
            destination,
            name.unwrap_or_else(|| self.context.save.settings.name.clone()),
        ));
    }

    fn leave_game(&mut self) -> Option<GameScreen> {
        let mut game = self.game.take()?;
        if !std::mem::take(&mut self.is_demo) {
            game.conclude(&mut self.context);
        }
        self.idle = Duration::ZERO;
        Some(game)
    }
}
