//! What a custom game lets its player choose.

use crate::grid::Size;
use crate::modes::option::{Named, SPEEDS};
use crate::modes::{ModeOption, Values};
use crate::rules::Speed;
use crate::rules::snake::{Options, Pace};
use serde::{Deserialize, Serialize};

pub const MOST_FOODS: u8 = 100;

pub const OPTIONS: &[ModeOption] = &[
    ModeOption { saved_as: Some("custom_maze"), ..ModeOption::MAZE },
    ModeOption { saved_as: Some("custom_twists"), ..ModeOption::TWISTS },
    kept_as("custom.size", ModeOption::SIZE),
    kept_as("custom.speed", SPEED),
    kept_as("custom.wrap", ModeOption::WRAP),
    kept_as("custom.foods", FOODS),
    kept_as("custom.bonus", BONUS),
    kept_as("custom.peaceful", PEACEFUL),
    LEVEL,
    DAILY,
];

const fn kept_as(key: &'static str, option: ModeOption) -> ModeOption {
    ModeOption { saved_as: Some(key), in_rooms_as: Some(key), ..option }
}

const RAMP: Named = Named { name: None, ..Named::new("", "Ramp", "") };

const SPEED: ModeOption = ModeOption {
    hint: "The ramp speeds up as you eat.",
    values: Values::Named(&[RAMP, SPEEDS[0], SPEEDS[1], SPEEDS[2]]),
    default: "null",
    ..ModeOption::SPEED
};

const FOODS: ModeOption = ModeOption {
    name: "foods",
    label: "Foods",
    flag_help: Some("How many foods are out at once [default: 1]"),
    values: Values::Number { least: 1, most: MOST_FOODS as u32, offered: &[1, 2, 3, 5, 10, 25] },
    default: "1",
    ..ModeOption::BLANK
};

const BONUS: ModeOption = ModeOption {
    name: "bonus",
    label: "Bonus",
    hint: "Every fifth food brings one, worth three.",
    flag_help: Some("Every fifth food brings a bonus"),
    ..ModeOption::BLANK
};

const PEACEFUL: ModeOption = ModeOption {
    name: "peaceful",
    label: "Peaceful",
    hint: "A crash only stops you, until you steer clear.",
    flag_help: Some("A crash only stops the snake, until it is steered clear"),
    ..ModeOption::BLANK
};

pub const LEVEL: ModeOption = ModeOption {
    name: "level",
    flag_help: Some("A level of the campaign, by number or name"),
    values: Values::Level,
    default: "null",
    ..ModeOption::BLANK
};

pub const DAILY: ModeOption = ModeOption {
    name: "daily",
    flag_help: Some("The daily game: today's, or that of a date such as 2027-01-31"),
    values: Values::Day,
    default: "null",
    ..ModeOption::BLANK
};

/// All but the maze. The defaults are Classic's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CustomOptions {
    pub size: Size,
    /// With none, it speeds up as Classic does.
    pub speed: Option<Speed>,
    pub wrap: bool,
    pub foods: u8,
    pub bonus: bool,
    pub peaceful: bool,
}

impl Default for CustomOptions {
    fn default() -> Self {
        let size = Options::STANDARD_SIZE;
        Self { size, speed: None, wrap: false, foods: 1, bonus: false, peaceful: false }
    }
}

impl CustomOptions {
    pub(super) fn rules(self) -> Options {
        let Self { size, speed, wrap, foods, bonus, peaceful } = self;
        let classic = Options::classic(size, wrap);
        Options { pace: speed.map_or(classic.pace, Pace::fixed), foods, bonus, peaceful, ..classic }
    }

    /// How it differs from Classic, apart from its size.
    pub(super) fn differences(self) -> Vec<String> {
        let mut phrases = Vec::new();
        if let Some(speed) = self.speed {
            phrases.push(speed.to_string());
        }
        if self.foods != 1 {
            phrases.push(format!("{} foods", self.foods));
        }
        for (is_on, name) in
            [(self.wrap, "wrap"), (self.bonus, "bonus"), (self.peaceful, "peaceful")]
        {
            if is_on {
                phrases.push(name.into());
            }
        }
        phrases
    }
}
