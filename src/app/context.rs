use super::Perf;
use super::bindings::{self, KeyLabels, Slot};
use super::input::{Action, Controller, Device, Press};
use super::online::Destination;
use super::sound::{Rumble, Sound};
use crate::calendar::Date;
use crate::grid::Direction;
use crate::play::Replay;
use crate::protocol::ClientMessage;
use crate::render::view::{Prompt, Theme};
use crate::rules::{MAX_SEATS, Rng};
use crate::scene::Look;
use crate::store::maze_file::Listing;
use crate::store::{Edit, KeptReplay, PlayedGame, Save};
use std::time::Duration;

/// Something that only the world outside the app can do.
pub enum Request {
    Save(Edit),
    /// A game has ended, or was left.
    Record(Replay),
    /// A person's game goes into the replay library.
    Keep(PlayedGame),
    ListReplays,
    ListMazes,
    /// Under this name.
    Connect(Destination, String),
    Send(ClientMessage),
    HangUp,
    /// With a volume from 0 to 1.
    Sound(Sound, f32),
    Rumble(usize, Rumble),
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
    /// From the command line. It stands until the player picks another.
    pub look: Option<Look>,
    /// The time between two refreshes of the display.
    pub frame_period: Duration,
    pub replays: Option<Vec<KeptReplay>>,
    pub key_labels: KeyLabels,
    /// Those in the maze folder, once it has been read.
    pub mazes: Option<Listing>,
    /// In UTC.
    pub today: Date,
    /// The job that is waiting for its new control.
    pub rebinding: Option<&'static Slot>,
    /// Who has joined a local arena. The first works its menu.
    pub lobby: Vec<Controller>,
    games_started: u64,
    seeds: Rng,
}

impl Context {
    pub fn new(save: Save, entropy: u64, today: Date) -> Self {
        Self {
            save,
            requests: Vec::new(),
            perf: Perf::default(),
            device: Device::Keyboard,
            look: None,
            frame_period: Duration::from_secs(1) / 60,
            replays: None,
            key_labels: KeyLabels::new(),
            games_started: 0,
            mazes: None,
            today,
            rebinding: None,
            lobby: vec![Controller::KEYS[0]],
            seeds: Rng::new(entropy),
        }
    }

    /// Changes the save here at once, and on disk as soon as may be.
    pub fn edit(&mut self, edit: Edit) {
        edit.apply(&mut self.save);
        self.requests.push(Request::Save(edit));
    }

    pub fn theme(&self) -> Theme {
        Theme {
            look: self.look.unwrap_or(self.save.settings.look),
            colour_blind: self.save.settings.colour_blind,
        }
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.save.settings.muted {
            self.requests
                .push(Request::Sound(sound, f32::from(self.save.settings.volume.min(100)) / 100.0));
        }
    }

    pub fn rumble(&mut self, pad: usize, rumble: Rumble) {
        self.requests.extend(self.save.settings.rumble.then_some(Request::Rumble(pad, rumble)));
    }

    /// Whether a press joins or leaves the lobby, and does not work its menu. Anyone who has not
    /// joined can still go back, or a pad that was put down would hold everyone there.
    pub fn is_for_lobby(&self, Press { controller, action }: Press) -> bool {
        let is_leaving_page = action == Action::Back && !self.lobby.contains(&controller);
        controller != self.lobby[0]
            && (controller.is_pad() || !action.is_answer())
            && !is_leaving_page
    }

    pub fn join_or_leave_lobby(&mut self, Press { controller, action }: Press) {
        if !self.lobby.contains(&controller) {
            self.lobby.extend((self.lobby.len() < MAX_SEATS).then_some(controller));
        } else if matches!(action, Action::Back | Action::Steer(Direction::Left)) {
            self.lobby.retain(|&joined| joined != controller);
        }
        self.sound(Sound::Select);
    }

    /// Words about a record, with a maze of the player's own called by the name of its file.
    pub fn with_file_name(&self, words: &str) -> String {
        let file = |word: &str| self.mazes.as_ref()?.by_record.get(&word.to_lowercase());
        let renamed =
            words.split([' ', ',']).find_map(|word| Some(words.replace(word, file(word)?)));
        renamed.unwrap_or(words.into())
    }

    /// Nine digits at most: short enough to tell a friend.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(1_000_000_000) as u64
    }

    /// For [`PlayedGame::number`].
    pub fn next_game_number(&mut self) -> u64 {
        self.games_started += 1;
        self.games_started
    }

    pub fn interpret(&self, device: Device, control: &str) -> Option<Press> {
        bindings::interpret(device, control, &self.save.settings, &self.key_labels)
    }

    pub fn controller_name(&self, controller: Controller) -> String {
        bindings::controller_name(controller, &self.save.settings, &self.key_labels)
    }

    pub fn prompt(&self, action: Action, effect: &str) -> Prompt {
        Prompt {
            control: bindings::control_name(
                action,
                self.device,
                &self.save.settings,
                &self.key_labels,
            ),
            effect: effect.into(),
        }
    }
}
