//! The screens, driven with no window.

mod assists;
mod classic;
mod habits;
mod mazes;
mod settings;
mod territory;
mod together;
mod watching;

use super::*;
use crate::bots::Bot;
use crate::grid::{Direction, Size};
use crate::play::{Crew, Ending, Mode, Setup};
use crate::render::Target;
use crate::render::view::{Dialog, GameView, Menu};
use crate::rules::Speed;
use crate::store::{KeptReplay, Opponent, PlayedGame};

const TODAY: Date = jiff::civil::date(2027, 1, 2);
const PAD: Device = Device::Pad(3);

fn small_classic() -> GamePlan {
    GamePlan::alone(Setup::Classic { size: Size::new(6, 6), wrap: false })
}

fn open(start: Start) -> App {
    App::new(Save::default(), start, 1, TODAY)
}

impl App {
    fn keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| self.handle(Input::Press(Device::Keyboard, key.into())));
    }

    fn buttons(&mut self, buttons: &str) {
        buttons.split(' ').for_each(|button| self.handle(Input::Press(PAD, button.into())));
    }

    fn game_view(&self) -> GameView {
        let Body::Game(game) = self.view().body else { panic!("no game is showing") };
        *game
    }

    fn dialog(&self) -> Option<Dialog> {
        self.game_view().dialog
    }

    fn menu(&self) -> Menu {
        match self.view().body {
            Body::Page(page) => page.menu,
            Body::Game(game) => game.dialog.expect("no menu is showing").menu,
        }
    }

    /// Moves the cursor to an item and confirms it.
    fn choose(&mut self, label: &str) {
        let menu = self.menu();
        let place = menu.items.iter().position(|item| item.label == label).expect(label);
        (0..(place + menu.items.len() - menu.selected)).for_each(|_| self.keys("ArrowDown"));
        self.keys("Enter");
    }

    fn tick(&mut self) {
        let tick = self.game_view().stage.scene.tick;
        while self.game_view().stage.scene.tick == tick && self.dialog().is_none() {
            self.advance(self.idle_for().expect("the game is waiting"));
            std::thread::yield_now();
        }
    }

    fn play_to_the_end(&mut self) {
        while self.dialog().is_none() {
            self.tick();
        }
    }

    /// Steers as a person who follows the tour, until the score is reached.
    fn eat(&mut self, score: u32) {
        let ways = crate::grid::tour(self.game_view().stage.scene.size, false).unwrap();
        while self.game_view().stage.scene.snakes[0].score < score {
            let way: Direction = ways[self.game_view().stage.scene.snakes[0].head()];
            self.keys(&format!("Arrow{way:?}"));
            self.tick();
        }
    }

    /// What the requests so far would leave in an empty save.
    fn written(&mut self) -> Save {
        let mut save = Save::default();
        for request in self.take_requests() {
            if let Request::Save(edit) = request {
                edit.apply(&mut save);
            }
        }
        save
    }
}
