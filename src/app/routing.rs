//! Passing input to whichever screen is on top.

use super::game::GameScreen;
use super::input::{Action, Controller, Device, Input, Press};
use super::menu::{Command, Cursor};
use super::pages::Page;
use super::{App, Sound, bindings};
use crate::scene::Look;
use crate::store::{Edit, Settings};
use std::time::Duration;

/// A press sooner than this after a notice appears was not an answer to it.
const NOTICE_GUARD: Duration = Duration::from_millis(1500);

impl App {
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
                let press = bindings::interpret(device, &control, &self.context.save.settings);
                let cancels =
                    press.is_some_and(|it| matches!(it.action, Action::Back | Action::Confirm));
                match self.context.rebinding.take() {
                    Some(slot) if slot.is_on_pad() == device.is_pad() && !cancels => {
                        self.context
                            .edit(Edit::settings(move |settings| slot.bind(&control, settings)));
                    }
                    Some(_) => {}
                    None => press.into_iter().for_each(|press| self.press(press)),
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
            Input::Mazes(mazes) => self.context.mazes = Some(mazes),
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
                // The player may have been away drawing a maze.
                if has_attention && self.game.is_none() {
                    self.list_mazes_for(self.top_page().0);
                }
                self.game.iter_mut().filter(|_| !has_attention).for_each(GameScreen::pause);
            }
            Input::Notice(notice) => self.notice = Some((notice, Duration::ZERO)),
            Input::Close => self.run(Command::Quit),
        }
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
            (_, _, Some((Page::Arena, _))) if self.context.is_for_lobby(press) => {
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
}
