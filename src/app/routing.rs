//! Passing input to whichever screen is showing.

use crate::app::App;
use crate::app::game::{GameScreen, LocalGame};
use crate::app::input::{Action, Controller, Device, Input, Press};
use crate::app::menu::{Command, Cursor, Row};
use crate::app::pages::{MazePage, ReplayPage};
use crate::app::screen::Screen;
use crate::app::sound::Sound;
use crate::render::{Control, Target};
use crate::scene::Look;
use crate::store::Settings;
use std::time::Duration;

/// A press sooner than this after a notice appears was not an answer to it.
const NOTICE_GUARD: Duration = Duration::from_millis(1500);

impl App {
    pub fn handle(&mut self, input: Input) {
        match &input {
            // A pad reports to every program, whichever has the focus.
            Input::Press(Device::Pad(_), _) | Input::Repeat(..) if self.is_unattended() => return,
            Input::Press(device, control) => self.note_press(*device, control),
            Input::Touched => self.context.is_touched = true,
            Input::KeyLabel(key, label) => return self.context.key_labels.set(key, *label),
            _ => {}
        }
        self.idle = Duration::ZERO;
        if self.answers_notice(&input) {
            self.notice.take_if(|(_, shown)| *shown >= NOTICE_GUARD);
        }
        let is_used_up = match self.screen {
            Screen::Menus => match self.menus.top().shortcut(&input, &self.context) {
                Some(command) => {
                    self.run(command);
                    true
                }
                None => self.menus.top_mut().take_input(&input, &mut self.context),
            },
            Screen::Demo(_) => {
                self.leave_screen();
                matches!(input, Input::Press(..) | Input::Click(_) | Input::Shortcut(_))
            }
            Screen::Game(_) | Screen::Room(_) => false,
        };
        if is_used_up {
            self.repeating = None;
        } else {
            self.route(input);
        }
        self.follow_cursor();
    }

    /// Whether a key would steer or pause a person's game, or would have a moment ago.
    pub fn is_game_key(&self, key: &str) -> bool {
        let action = self.context.keymap().interpret(Device::Keyboard, key).map(|it| it.action);
        let is_late = self.screen.game().is_some_and(GameScreen::has_just_ended);
        (self.is_steered() || is_late) && matches!(action, Some(Action::Steer(_) | Action::Pause))
    }

    fn answers_notice(&self, input: &Input) -> bool {
        match input {
            Input::Press(device, control) => self
                .context
                .keymap()
                .interpret(*device, control)
                .is_some_and(|it| it.action.is_answer()),
            Input::Shortcut(action) => action.is_answer(),
            Input::Click(Target { control: Some(Control::PadKey(_)), .. }) => false,
            Input::Click(target) => target.adjust.is_none(),
            Input::Tap => true,
            _ => false,
        }
    }

    fn note_press(&mut self, device: Device, control: &str) {
        let press = self.context.keymap().interpret(device, control);
        // A phone's own keys, such as those for the volume, mean nothing here.
        self.context.is_touched &= press.is_none();
        self.context.controller = press.map_or(device.first_controller(), |it| it.controller);
        // A key that is still held at a crash must not run through the end screen.
        self.repeating = (!self.is_steered()).then(|| (device, control.into()));
    }

    fn route(&mut self, input: Input) {
        match input {
            Input::Press(device, control) => {
                let Some(press) = self.context.keymap().interpret(device, &control) else { return };
                let is_for_page = matches!(self.screen, Screen::Menus)
                    && self.menus.top_mut().take_press(press, &mut self.context);
                if is_for_page {
                    self.repeating = None;
                } else {
                    self.press(press);
                }
            }
            Input::Repeat(device, control) => {
                let press = self.context.keymap().interpret(device, &control);
                if let Some(press) = press.filter(|_| self.repeating == Some((device, control))) {
                    self.press_again(press);
                }
            }
            Input::Swipe(way, half) if self.active_menu().is_none() => {
                self.press(Press { controller: Controller::Keys(half), action: Action::Steer(way) })
            }
            Input::Tap if self.is_steered() => self.press(Press::by_mouse(Action::Confirm)),
            Input::Click(Target { control: Some(control), item, .. })
                if control != Control::Timeline =>
            {
                self.click_control(control, item)
            }
            Input::Point(Target { control: Some(_), .. }) => {}
            Input::Drag(Target { control: Some(control), .. }) if control != Control::Timeline => {}
            // A page that has squares has seen these already.
            Input::Point(target) | Input::Click(target) | Input::Drag(target)
                if target.square.is_some() => {}
            Input::Click(_) if !self.lessons().is_empty() => {
                self.press(Press::by_mouse(Action::Confirm))
            }
            Input::Click(target) | Input::Drag(target) if self.active_menu().is_none() => {
                if let Screen::Game(game) = &mut self.screen {
                    game.click_timeline(target.item, &mut self.context);
                }
            }
            Input::Point(target) | Input::Drag(target) => {
                if let Some((cursor, _)) = self.active_menu() {
                    *cursor = Cursor(target.item);
                }
            }
            Input::Click(target) => {
                self.route(Input::Point(target));
                self.press(Press::by_mouse(target.adjust.map_or(Action::Confirm, Action::Steer)));
            }
            // The wheel.
            Input::Shortcut(action @ Action::Steer(_)) => self.press_again(Press::by_mouse(action)),
            Input::Shortcut(action) => self.press(Press::by_mouse(action)),
            Input::Net(event) => {
                if let Screen::Room(room) = &mut self.screen {
                    room.hear(event, &mut self.context);
                }
            }
            Input::Unplugged(pad) => self.unplug(pad),
            Input::Attention(has_attention) => {
                self.has_attention = Some(has_attention);
                if let Screen::Room(room) = &mut self.screen {
                    room.set_attention(has_attention, &mut self.context);
                }
                if has_attention {
                    // The player may have been away drawing a maze.
                    self.menus.read_mazes(&mut self.context);
                } else {
                    self.pause();
                }
            }
            Input::Interrupted if self.is_game_running() => self.pause(),
            Input::OpenReplay(replay) => self.open_from_outside(ReplayPage::new(replay, None)),
            Input::OpenMaze(maze) => self.open_from_outside(MazePage(maze)),
            Input::Sharing(kind, Some(percent)) => drop(self.context.sharing.insert(kind, percent)),
            Input::Sharing(kind, None) => drop(self.context.sharing.remove(&kind)),
            Input::Nearby(rooms) => self.context.nearby = rooms,
            Input::Mazes(mazes) => self.context.mazes = Some(mazes),
            Input::Edit(edit) => self.context.edit(edit),
            Input::Notice(notice) => self.notice = Some((notice, Duration::ZERO)),
            Input::Close => self.run(Command::Quit),
            Input::Interrupted
            | Input::Touched
            | Input::Swipe(..)
            | Input::Tap
            | Input::KeyLabel(..)
            | Input::Text(_)
            | Input::Replays(_)
            | Input::FaultyReplays(_) => {}
        }
    }

    fn click_control(&mut self, control: Control, item: usize) {
        match control {
            Control::Button(button) => self.press(Press::by_mouse(button.into())),
            Control::PadKey(way) => self.route(Input::Swipe(way, 0)),
            Control::NextPage | Control::PreviousPage => {
                self.route(Input::Point(Target::item(item)));
                self.context.sound(Sound::Move);
            }
            Control::Notice => self.notice = None,
            Control::Timeline => {}
        }
    }

    /// Whether a key has a job, so that a browser should not act on it as well.
    pub fn uses_key(&self, key: &str) -> bool {
        self.context.keymap().interpret(Device::Keyboard, key).is_some()
    }

    /// The menu that presses go to, if there is one.
    fn active_menu(&mut self) -> Option<(&mut Cursor, Vec<Row>)> {
        match &mut self.screen {
            Screen::Menus => Some(self.menus.menu(&self.context)),
            Screen::Demo(game) | Screen::Game(game) => game.menu(&self.context),
            Screen::Room(room) => room.menu(&self.context),
        }
    }

    /// Whether directions go to a snake, and not to a menu or a replay's controls.
    fn is_steered(&self) -> bool {
        self.screen.game().is_some_and(|it| it.is_in_play() && !it.source().own_seats().is_empty())
    }

    fn pause(&mut self) {
        if let Screen::Game(game) = &mut self.screen {
            game.update_local(&mut self.context, LocalGame::pause);
        }
    }

    fn unplug(&mut self, pad: usize) {
        for page in self.menus.pages_mut() {
            page.take_input(&Input::Unplugged(pad), &mut self.context);
        }
        if let Screen::Game(game) = &mut self.screen {
            game.update_local(&mut self.context, |game, context| game.unplugged(pad, context));
        }
        if let Screen::Room(room) = &mut self.screen {
            room.unplugged(pad);
        }
        if self.context.controller == Controller::Pad(pad) {
            self.context.controller = Controller::KEYS[0];
        }
    }

    /// For a held key or the wheel, which move through menus and replays but never steer a snake.
    fn press_again(&mut self, press: Press) {
        let is_allowed = match self.active_menu() {
            Some((cursor, rows)) => cursor.allows_repeat(press.action, &rows),
            None => matches!(press.action, Action::Steer(_)) && !self.is_steered(),
        };
        if is_allowed {
            self.press(press);
        }
    }

    fn press(&mut self, press: Press) {
        let was_in_menu = !self.is_in_play();
        let for_any_screen = self.command_for_any_screen(press.action);
        if for_any_screen.is_none() && self.dismiss_lessons() {
            return self.context.sound(Sound::Select);
        }
        let command = for_any_screen.or_else(|| match &mut self.screen {
            Screen::Menus => self.menus.press(press, &self.context),
            Screen::Demo(game) | Screen::Game(game) => game.press(press, &mut self.context),
            Screen::Room(room) => room.press(press, &mut self.context),
        });
        if let Some(command) = command {
            self.run(command);
        }
        if was_in_menu {
            self.context.sound(if press.action.is_answer() { Sound::Select } else { Sound::Move });
        }
    }

    fn command_for_any_screen(&self, action: Action) -> Option<Command> {
        let Settings { fullscreen, muted, timing, .. } = self.context.save.settings;
        Some(match action {
            Action::Fullscreen => Command::change_settings(move |it| it.fullscreen = !fullscreen),
            Action::Mute => Command::change_settings(move |it| it.muted = !muted),
            Action::Timing => Command::change_settings(move |it| it.timing = !timing),
            Action::SwitchLook => Command::Look(match self.context.theme().look {
                Look::Neon => Look::Retro,
                Look::Retro => Look::Neon,
            }),
            _ => return None,
        })
    }
}
