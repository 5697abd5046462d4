//! Passing input to whichever screen is on top.

use super::game::GameScreen;
use super::input::{Action, Controller, Device, Input, Press};
use super::menu::{Command, Cursor};
use super::pages::Page;
use super::{App, Sound};
use crate::grid::Direction;
use crate::render::view::Body;
use crate::scene::Look;
use crate::store::{Edit, Settings};
use std::time::Duration;

/// A press sooner than this after a notice appears was not an answer to it.
const NOTICE_GUARD: Duration = Duration::from_millis(1500);

impl App {
    pub fn handle(&mut self, input: Input) {
        match input {
            // A pad reports to every program, whichever has the focus.
            Input::Press(Device::Pad(_), _) | Input::Repeat(..) if self.is_unattended() => return,
            Input::KeyLabel(key, label) => return self.label_key(key, label),
            _ => {}
        }
        self.idle = Duration::ZERO;
        if self.is_demo {
            self.leave_game();
            if matches!(input, Input::Press(..) | Input::Click(_) | Input::Shortcut(_)) {
                return;
            }
        }
        match input {
            Input::Press(device, control) => {
                self.context.device = device;
                let press = self.context.interpret(device, &control);
                let may_repeat = self.context.rebinding.is_none() && !self.is_steered();
                self.repeating = may_repeat.then(|| (device, control.clone()));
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
            Input::Repeat(device, control) => self.repeat(device, control),
            Input::KeyLabel(..) => {}
            Input::Point(_) if self.context.rebinding.is_some() => {}
            Input::Point(target) => match (&mut self.game, &mut self.online, self.pages.last_mut())
            {
                (Some(game), ..) => game.point_at(target.item),
                (_, Some(online), _) => online.point_at(target.item),
                (.., page) => {
                    page.into_iter().for_each(|(_, cursor)| *cursor = Cursor(target.item))
                }
            },
            Input::Text(edit) => {
                if let Page::Typing(field, _) = self.top_page().0 {
                    self.run(field.edit(&edit, &self.context.save.settings));
                }
            }
            Input::Net(event) => self
                .online
                .iter_mut()
                .for_each(|online| online.hear(event.clone(), &mut self.context)),
            Input::Click(target) => {
                self.handle(Input::Point(target));
                self.handle(Input::Shortcut(target.adjust.map_or(Action::Confirm, Action::Steer)));
            }
            Input::Shortcut(_) if self.context.rebinding.take().is_some() => {}
            // The wheel must not steer.
            Input::Shortcut(Action::Steer(_)) if self.is_playing() => {}
            Input::Shortcut(action) => {
                self.press(Press { controller: self.context.lobby[0], action })
            }
            Input::Replays(replays) => self.context.replays = Some(replays),
            Input::Mazes(mazes) => self.context.mazes = Some(mazes),
            Input::Unplugged(pad) => {
                self.context.lobby.retain(|&joined| joined != Controller::Pad(pad));
                self.context
                    .lobby
                    .extend(self.context.lobby.is_empty().then_some(Controller::KEYS[0]));
                if let Some(game) = &mut self.game {
                    game.unplugged(pad, &mut self.context);
                }
                if self.context.device == Device::Pad(pad) {
                    self.context.device = Device::Keyboard;
                }
            }
            Input::Attention(has_attention) => {
                self.has_attention = Some(has_attention);
                // The player may have been away drawing a maze.
                if has_attention && self.game.is_none() {
                    self.list_mazes_for(self.top_page().0);
                }
                if !has_attention && let Some(game) = &mut self.game {
                    game.pause(&mut self.context);
                }
            }
            Input::Interrupted => {
                if let Some(game) =
                    self.game.as_mut().filter(|game| game.is_live() && !game.is_waiting())
                {
                    game.pause(&mut self.context);
                }
            }
            Input::Edit(edit) => self.context.edit(edit),
            Input::Notice(notice) => self.notice = Some((notice, Duration::ZERO)),
            Input::Close => self.run(Command::Quit),
        }
    }

    /// Whether directions go to a snake, and not to a menu or a replay's controls.
    fn is_steered(&self) -> bool {
        self.is_playing() && !self.game.as_ref().is_some_and(GameScreen::is_spectating)
    }

    fn label_key(&mut self, key: String, label: char) {
        // Other labels are not in the 1986 font. Those keyboards carry the US letters as well, and
        // every keyboard has its digits on the top row.
        if label.is_ascii_graphic() && !key.starts_with("Digit") && !key.starts_with("Numpad") {
            self.context.key_labels.insert(key, label.to_ascii_uppercase());
        } else {
            self.context.key_labels.remove(&key);
        }
    }

    /// Only a direction repeats, and only one that was pressed in a menu: a key that is still held
    /// at a crash must not run through the end screen.
    fn repeat(&mut self, device: Device, control: String) {
        let Some(press) = self.context.interpret(device, &control) else { return };
        if self.repeating != Some((device, control)) || self.is_steered() {
            return;
        }
        let view = self.view();
        let menu = match &view.body {
            Body::Page(page) => Some(&page.menu),
            Body::Game(game) => game.dialog.as_ref().map(|dialog| &dialog.menu),
        };
        let repeats = match (press.action, menu) {
            // It stops at the end of a menu, where a fresh press goes round.
            (Action::Steer(Direction::Up), Some(menu)) => menu.selected > 0,
            (Action::Steer(Direction::Down), Some(menu)) => menu.selected + 1 < menu.items.len(),
            (Action::Steer(_), Some(menu)) => menu.items[menu.selected].repeats,
            (Action::Steer(_) | Action::Jump(_), _) => true,
            _ => false,
        };
        let is_joining = self.game.is_none()
            && self.top_page().0 == Page::Arena
            && self.context.is_for_lobby(press);
        if repeats && !is_joining {
            self.press(press);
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
