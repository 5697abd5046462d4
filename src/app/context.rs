use crate::app::input::bindings::{KeyLabels, Keymap};
use crate::app::input::{Action, Controller};
use crate::app::perf::Perf;
use crate::app::platform::Platform;
use crate::app::request::Request;
use crate::app::share::ShareKind;
use crate::app::sound::{Rumble, Sound};
use crate::protocol::Address;
use crate::render::view::{Prompt, Theme};
use crate::rules::Rng;
use crate::scene::{Look, Palette};
use crate::store::maze_list::Listing;
use crate::store::{Edit, Save};
use jiff::civil::Date;
use std::collections::BTreeMap;
use std::time::Duration;

/// What every screen shares.
pub struct Context {
    pub save: Save,
    pub requests: Vec<Request>,
    pub perf: Perf,
    /// The one last pressed, whose controls the prompts name.
    pub controller: Controller,
    /// Whether a finger was used after that.
    pub is_touched: bool,
    pub platform: Platform,
    pub key_labels: KeyLabels,
    /// From the command line. Each stands until the player picks another.
    pub look: Option<Look>,
    pub palette: Option<Palette>,
    /// The time between two refreshes of the display.
    pub frame_period: Duration,
    /// Those in the maze folder, once it has been read.
    pub mazes: Option<Listing>,
    /// The rooms on the local network, each with its host's name.
    pub nearby: Vec<(String, Address)>,
    /// On the player's own calendar.
    pub today: Date,
    pub time_to_midnight: Duration,
    /// The files that are being made, each with how many percent are done.
    pub sharing: BTreeMap<ShareKind, u32>,
    luck: u64,
    games_started: u64,
    seeds: Rng,
}

impl Context {
    pub fn new(save: Save, entropy: u64, today: Date) -> Self {
        Self {
            save,
            requests: Vec::new(),
            perf: Perf::default(),
            controller: Controller::KEYS[0],
            is_touched: false,
            platform: Platform::default(),
            key_labels: KeyLabels::default(),
            look: None,
            palette: None,
            frame_period: Duration::from_secs(1) / 60,
            mazes: None,
            nearby: Vec::new(),
            today,
            time_to_midnight: Duration::ZERO,
            sharing: BTreeMap::new(),
            luck: !entropy,
            games_started: 0,
            seeds: Rng::new(entropy),
        }
    }

    /// Changes the save here at once, and on disk as soon as may be.
    pub fn edit(&mut self, edit: Edit) {
        edit.apply(&mut self.save);
        self.requests.push(Request::Save(edit));
    }

    /// Passes requests on. Those that change the save do so here as well.
    pub fn ask(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Save(edit) => self.edit(edit),
                other => self.requests.push(other),
            }
        }
    }

    pub fn theme(&self) -> Theme {
        Theme {
            look: self.look.unwrap_or(self.save.settings.look),
            palette: self.palette.unwrap_or(self.save.settings.palette),
            scanlines: self.save.settings.scanlines,
            colour_blind: self.save.settings.colour_blind,
        }
    }

    pub fn sound(&mut self, sound: Sound) {
        let settings = &self.save.settings;
        let percent = if sound.is_jingle() { settings.music_volume } else { settings.volume };
        if let Some(volume) = self.audible(percent) {
            self.requests.push(Request::Sound(sound, volume));
        }
    }

    /// A setting as a volume from 0 to 1, unless nothing would be heard.
    pub fn audible(&self, percent: u8) -> Option<f32> {
        (percent > 0 && !self.save.settings.muted).then(|| f32::from(percent.min(100)) / 100.0)
    }

    pub fn rumble(&mut self, pad: usize, rumble: Rumble) {
        if self.save.settings.rumble {
            self.requests.push(Request::Rumble(pad, rumble));
        }
    }

    /// Nine digits at most: short enough to tell a friend.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(1_000_000_000) as u64
    }

    /// For a menu that offers something at random. They fall the same until [`Context::shake_dice`].
    pub fn dice(&self) -> Rng {
        Rng::new(self.luck)
    }

    pub fn shake_dice(&mut self) {
        self.luck = self.luck.wrapping_add(1);
    }

    /// For the replay library, which tells one game from another by it.
    pub fn next_game_number(&mut self) -> u64 {
        self.games_started += 1;
        self.games_started
    }

    pub fn keymap(&self) -> Keymap<'_> {
        Keymap { bindings: &self.save.settings.bindings, labels: &self.key_labels }
    }

    /// A hint about keys, unless there may be none.
    pub fn for_keys<'a>(&self, hint: &'a str) -> &'a str {
        if self.is_touched { "" } else { hint }
    }

    pub fn prompt(&self, action: Action, effect: &str) -> Prompt {
        Prompt::new(&self.keymap().name_for(action, self.controller.is_pad()), effect)
    }
}
