use super::Perf;
use super::input::{self, Action, Device};
use crate::play::Replay;
use crate::render::view::Prompt;
use crate::rules::Rng;
use crate::store::{Edit, Save};

/// Something that only the world outside the app can do.
pub enum Request {
    Save(Edit),
    /// A game has ended, or was left.
    Record(Replay),
    /// Write a new JSON file in the data folder, and say where it is.
    Export(&'static str, serde_json::Value),
    Quit,
}

/// What every screen shares.
pub struct Context {
    pub save: Save,
    pub requests: Vec<Request>,
    pub perf: Perf,
    /// The one last pressed, which the prompts name.
    pub device: Device,
    seeds: Rng,
}

impl Context {
    pub fn new(save: Save, entropy: u64) -> Self {
        Self {
            save,
            requests: Vec::new(),
            perf: Perf::default(),
            device: Device::Keyboard,
            seeds: Rng::new(entropy),
        }
    }

    /// Changes the save here at once, and on disk as soon as may be.
    pub fn edit(&mut self, edit: Edit) {
        edit.apply(&mut self.save);
        self.requests.push(Request::Save(edit));
    }

    /// Nine digits at most: short enough to tell a friend.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(1_000_000_000) as u64
    }

    pub fn prompt(&self, action: Action, effect: &str) -> Prompt {
        Prompt { control: input::name_of(action, self.device), effect: effect.into() }
    }
}
