//! Carrying out what a menu row asks for.

use crate::app::App;
use crate::app::game::{AnySource, GameScreen, LocalGame, ReplayedGame, Source};
use crate::app::menu::{Command, Page};
use crate::app::pages::Ending;
use crate::app::plan::GamePlan;
use crate::app::request::{Destination, Request};
use crate::app::room::RoomScreen;
use crate::app::screen::Screen;
use crate::app::share::{ShareJob, ShareKind};
use crate::bots::{Bot, Effort};
use crate::game::Players;
use crate::modes::Setup;
use crate::play::{Phase, Replay};
use crate::render::view::Theme;
use crate::rules::Outcome;
use crate::rules::snake::Options;
use crate::scene::Look;
use crate::store::{Edit, Notice, PlaceInRoom, Settings};
use std::sync::Arc;
use std::time::Duration;

impl App {
    pub(super) fn run(&mut self, command: Command) {
        let context = &mut self.context;
        context.shake_dice();
        match (command, &mut self.screen) {
            (Command::Open(page), Screen::Menus) => self.menus.open(page, context),
            (Command::Open(page), _) => {
                self.leave_screen();
                self.menus.open(page, &mut self.context);
            }
            (Command::All(commands), _) => {
                for command in commands {
                    self.run(command);
                }
            }
            (Command::Ask(request), _) => context.requests.push(request),
            (Command::ShowEnding, _) => self.run(Command::open(Ending)),
            (Command::Replace(page), _) => self.menus.replace(page),
            (Command::Back, Screen::Menus) => self.menus.close(context),
            (Command::Back, _) => {
                let results = self.results_to_return_to.take();
                self.leave_screen();
                self.screen = results.map_or(Screen::Menus, Screen::Game);
            }
            (Command::Tell(notice), _) => self.notice = Some((notice, Duration::ZERO)),
            (Command::Change(edit), _) => context.edit(edit),
            (Command::Look(look), _) => {
                context.look = None;
                context.edit(Edit::settings(move |settings| settings.look = look));
            }
            (Command::Palette(palette), _) => {
                context.palette = None;
                context.edit(Edit::settings(move |settings| settings.palette = palette));
                self.run(Command::Look(Look::Retro));
            }
            (Command::Start(plan), _) => self.start(plan),
            (Command::Continue, _) => self.continue_game(),
            (Command::OfferToShare(replay), Screen::Game(game)) => game.offer_to_share(replay),
            (Command::Share(kind, replay), _) => self.share(kind, replay),
            (Command::OpenSharedFolder, _) => context.requests.push(Request::OpenSharedFolder),
            (Command::Refuse(cause), _) => {
                self.notice = Some((Notice::new("That game cannot start", cause), Duration::ZERO))
            }
            (Command::Watch(replay), _) => {
                let earlier = self.results_to_return_to.take();
                self.results_to_return_to = match self.leave_screen() {
                    Screen::Game(game) if game.local().is_some() => Some(game),
                    _ => earlier,
                };
                let game = Box::new(ReplayedGame::new(replay, 0, 1.0));
                self.screen = Screen::Game(GameScreen::new(AnySource::Replayed(game)));
            }
            (Command::Resume, Screen::Game(game)) => {
                game.update_local(context, |it, _| it.resume())
            }
            (Command::Rewind, Screen::Game(game)) => game.update_local(context, LocalGame::rewind),
            (Command::Connect(destination), _) => self.connect(destination, None),
            (Command::ShowLobby(shown), Screen::Room(room)) => room.show_lobby(shown),
            (Command::ShowTwists(shown), Screen::Room(room)) => room.show_twists(shown),
            (Command::Configure(choices), Screen::Room(room)) => room.configure(choices, context),
            (Command::AddPlayer, Screen::Room(room)) => room.add_player(context),
            (Command::RemovePlayer, Screen::Room(room)) => room.remove_player(context),
            (Command::ExportStatistics, _) => {
                let report = context.save.report(context.today);
                context.requests.push(Request::Export("statistics", report));
            }
            (Command::ExportTiming, _) => {
                context.requests.push(Request::Export("timing", context.perf.report()))
            }
            (Command::Quit, _) => {
                self.leave_screen();
                self.context.requests.push(Request::Quit);
            }
            // Only their own screens offer these.
            (
                Command::Resume
                | Command::Rewind
                | Command::OfferToShare(_)
                | Command::ShowLobby(_)
                | Command::AddPlayer
                | Command::RemovePlayer
                | Command::ShowTwists(_)
                | Command::Configure(_),
                _,
            ) => {}
        }
    }

    fn start(&mut self, plan: GamePlan) {
        let previous = self.leave_screen();
        match LocalGame::start(plan, &mut self.context) {
            Ok(mut game) => {
                if let Some(previous) = previous.game().and_then(GameScreen::local) {
                    game.carry_on_from(previous);
                    // It was given up for this one.
                    self.context.edit(previous.edit_to_forget());
                }
                self.screen = Screen::Game(GameScreen::new(AnySource::Local(game.into())));
            }
            Err(error) => self.run(Command::Refuse(error.to_string())),
        }
    }

    fn continue_game(&mut self) {
        let Some(unfinished) = self.context.save.unfinished.clone() else { return };
        match LocalGame::continued(&unfinished, &mut self.context) {
            Ok(game) => self.screen = Screen::Game(GameScreen::new(AnySource::Local(game.into()))),
            Err(error) => self.run(Command::Refuse(format!("The saved game is damaged: {error}"))),
        }
    }

    /// One of each kind at a time.
    fn share(&mut self, kind: ShareKind, replay: Arc<Replay>) {
        let context = &mut self.context;
        if context.sharing.contains_key(&kind) {
            return;
        }
        context.sharing.insert(kind, 0);
        let Theme { look, palette, .. } = context.theme();
        let settings = Settings { look, palette, ..context.save.settings.clone() };
        context.requests.push(Request::Share(ShareJob { kind, replay, settings }.into()));
    }

    /// For a file or a link. It is refused if it would end a game that cannot be come back to.
    pub(super) fn open_from_outside(&mut self, page: impl Page + 'static) {
        let would_be_lost = |game: &LocalGame| {
            !game.is_watched() && game.phase() != Phase::Over && !game.can_be_continued()
        };
        let local = self.screen.game().and_then(GameScreen::local);
        if self.is_online() || local.is_some_and(would_be_lost) {
            let notice = Notice::new("It was not opened", "Leave this game first.");
            self.notice = Some((notice, Duration::ZERO));
        } else {
            self.leave_screen();
            self.run(Command::open(page));
        }
    }

    /// It is silent, and at low effort, since nobody asked for it.
    pub(super) fn start_demo(&mut self) {
        let players = Players { effort: Effort::Low, ..Players::new([Some(Bot::Perfect)]) };
        let plan = GamePlan::new(Setup::classic(Options::STANDARD_SIZE, false), players);
        if let Ok(mut game) = LocalGame::start(plan, &mut self.context) {
            game.leave_no_trace();
            let mut screen = GameScreen::new(AnySource::Local(game.into()));
            screen.is_silent = true;
            self.screen = Screen::Demo(screen);
        }
    }

    pub(super) fn connect(&mut self, destination: Destination, name: Option<String>) {
        let settings = &self.context.save.settings;
        let name = name.unwrap_or_else(|| settings.name.clone());
        let is_that_room = |place: &&PlaceInRoom| match &destination {
            Destination::Remote(address) => match &address.room {
                Some(code) => *code == place.code,
                None => address.server() == place.server,
            },
            Destination::Host => false,
        };
        let place = settings.last_place.as_ref().filter(is_that_room);
        let token = place.filter(|place| place.name == name).map(|place| place.token.clone());
        self.screen = Screen::of_room(RoomScreen::new(name.clone()));
        self.context.requests.push(Request::ListMazes);
        self.context.requests.push(Request::Connect { destination, name, token });
    }

    /// Goes back to the menus, and returns the screen that was over them.
    pub(super) fn leave_screen(&mut self) -> Screen {
        let mut screen = std::mem::take(&mut self.screen);
        match &mut screen {
            Screen::Menus | Screen::Demo(_) => {}
            Screen::Room(_) => self.context.requests.push(Request::HangUp),
            Screen::Game(game) => game.update_local(&mut self.context, |game, context| {
                game.conclude(context);
                let was_won = game.scene().outcome == Some(Outcome::Won(0));
                self.menus.top_mut().game_left(&game.plan().setup, was_won, context);
            }),
        }
        self.idle = Duration::ZERO;
        self.results_to_return_to = None;
        screen
    }
}
