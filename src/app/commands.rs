//! Carrying out what a menu row asks for.

use super::game::GameScreen;
use super::menu::{Command, Cursor};
use super::online::{Destination, OnlineScreen};
use super::pages::Page;
use super::{App, Input, Request};
use crate::store::{Edit, Notice};
use std::time::Duration;

impl App {
    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Open(page) => {
                if page == Page::Replays {
                    self.context.replays = None;
                    self.context.requests.push(Request::ListReplays);
                }
                self.list_mazes_for(page);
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
            Command::Back if self.game.is_some() => {
                // The campaign's page moves on with the player.
                let played = self.leave_game().and_then(|game| game.level_to_play());
                if let (Some(level), Page::Campaign(_)) = (played, self.top_page().0) {
                    self.run(Command::Turn(Page::Campaign(level)));
                }
            }
            Command::Back => self.pages.truncate((self.pages.len() - 1).max(1)),
            Command::Change(edit) => self.context.edit(edit),
            Command::Start(plan) => {
                let previous = self.leave_game();
                match GameScreen::start(plan, &mut self.context) {
                    Ok(game) => self.game.insert(game).follow(previous),
                    Err(error) => self.run(Command::Refuse(error.to_string())),
                }
            }
            Command::Refuse(cause) => {
                self.handle(Input::Notice(Notice::new("That game cannot start", cause)))
            }
            Command::Watch(replay) => {
                self.leave_game();
                self.game = Some(GameScreen::watch(replay, 0));
            }
            Command::Resume => self.game.iter_mut().for_each(GameScreen::resume),
            Command::Rewind => {
                if let Some(game) = &mut self.game {
                    game.rewind(&mut self.context);
                }
            }
            Command::Export(name, json) => self.context.requests.push(Request::Export(name, json)),
            Command::Quit => {
                self.leave_game();
                self.context.requests.push(Request::Quit);
            }
        }
    }

    pub(super) fn list_mazes_for(&mut self, page: Page) {
        self.context.requests.extend(
            matches!(page, Page::Custom | Page::Arena | Page::Replays | Page::Help(_))
                .then_some(Request::ListMazes),
        );
    }

    pub(super) fn connect(&mut self, destination: Destination, name: Option<String>) {
        self.online = Some(OnlineScreen::default());
        self.context.requests.push(Request::Connect(
            destination,
            name.unwrap_or_else(|| self.context.save.settings.name.clone()),
        ));
    }

    pub(super) fn leave_game(&mut self) -> Option<GameScreen> {
        let mut game = self.game.take()?;
        if !std::mem::take(&mut self.is_demo) {
            game.conclude(&mut self.context);
        }
        self.idle = Duration::ZERO;
        Some(game)
    }
}
