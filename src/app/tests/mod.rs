//! The screens, driven with no window.

mod assists;
mod classic;
mod continuing;
mod editor;
mod habits;
mod mazes;
mod results;
mod rooms;
mod settings;
mod territory;
mod together;
mod twists;
mod watching;

use super::*;
use crate::bots::Bot;
use crate::game::Players;
use crate::grid::{Direction, Size};
use crate::modes::{Mode, Setup};
use crate::play::Ending;
use crate::protocol::client::NetEvent;
use crate::render::Target;
use crate::render::view::{Dialog, GameView, Menu};
use crate::rules::Speed;
use crate::store::{KeptFor, KeptReplay, PlayedGame};

const TODAY: Date = jiff::civil::date(2027, 1, 2);
const PAD: Device = Device::Pad(3);

thread_local! {
    static BOT_TASKS: std::cell::RefCell<Vec<BotTask>> = Default::default();
}

fn small_classic() -> GamePlan {
    GamePlan::alone(Setup::classic(Size::new(6, 6), false))
}

fn open(start: Start) -> App {
    App::new(Save::default(), start, 1, TODAY)
}

impl App {
    fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.handle(Input::Press(Device::Keyboard, key.into()));
        }
    }

    fn buttons(&mut self, buttons: &str) {
        for button in buttons.split(' ') {
            self.handle(Input::Press(PAD, button.into()));
        }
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
        for _ in 0..(place + menu.items.len() - menu.selected) {
            self.keys("ArrowDown");
        }
        self.keys("Enter");
    }

    /// Lets the bots think for as long as they can, as a shell with no threads would.
    fn run_bots(&mut self) {
        let is_task = |request: &mut Request| matches!(request, Request::RunBots(_));
        BOT_TASKS.with_borrow_mut(|tasks| {
            for request in self.context.requests.extract_if(.., is_task) {
                if let Request::RunBots(task) = request {
                    tasks.push(task);
                }
            }
            tasks.retain_mut(|task| {
                let mut steps = std::iter::repeat_with(|| task.step());
                steps.find(|progress| *progress != Progress::Thought) == Some(Progress::Waiting)
            });
        });
    }

    fn tick(&mut self) {
        let tick = self.game_view().board.scene.tick;
        while self.game_view().board.scene.tick == tick && self.dialog().is_none() {
            self.run_bots();
            self.advance(self.idle_for().expect("the game is waiting"));
        }
    }

    fn play_to_the_end(&mut self) {
        while self.dialog().is_none() {
            self.tick();
        }
    }

    /// Steers as a person who follows the tour, until the score is reached.
    fn eat(&mut self, score: u32) {
        let ways = crate::grid::tour(self.game_view().board.scene.size, false).unwrap();
        while self.game_view().board.scene.snakes[0].score < score {
            let way: Direction = ways[self.game_view().board.scene.snakes[0].head()];
            self.keys(&format!("Arrow{way:?}"));
            self.tick();
        }
    }

    fn choice(&self, key: &str) -> serde_json::Value {
        self.save().settings.choices.get(key).cloned().unwrap_or_default()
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
