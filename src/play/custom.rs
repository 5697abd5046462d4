//! Snake with options.

use crate::grid::Size;
use crate::rules::Speed;
use crate::rules::snake::{Options, Pace};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// All but the maze, which is chosen apart. The defaults are Classic's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Custom {
    pub size: Size,
    /// With none, it speeds up as Classic does.
    pub speed: Option<Speed>,
    pub wrap: bool,
    pub foods: u8,
    pub bonus: bool,
    pub peaceful: bool,
}

impl Default for Custom {
    fn default() -> Self {
        Self {
            size: Options::STANDARD_SIZE,
            speed: None,
            wrap: false,
            foods: 1,
            bonus: false,
            peaceful: false,
        }
    }
}

impl Custom {
    pub const FOODS: RangeInclusive<u8> = 1..=100;

    pub(super) fn options(self) -> Options {
        let Self { size, speed, wrap, foods, bonus, peaceful } = self;
        let classic = Options::classic(size, wrap);
        Options { pace: speed.map_or(classic.pace, Pace::fixed), foods, bonus, peaceful, ..classic }
    }

    /// How it differs from Classic, apart from its size.
    pub fn differences(self) -> Vec<String> {
        let flags = [(self.wrap, "wrap"), (self.bonus, "bonus"), (self.peaceful, "peaceful")];
        let flags = flags.into_iter().filter(|(is_on, _)| *is_on).map(|(_, name)| name.into());
        let foods = (self.foods != 1).then(|| format!("{} foods", self.foods));
        self.speed.map(|speed| speed.to_string()).into_iter().chain(foods).chain(flags).collect()
    }
}
