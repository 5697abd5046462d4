//! An option of a mode, described once for the menus, the command line and rooms. Its value is held
//! as JSON, which is how the save and the protocol have it, until the mode reads it into its own type.

use super::{Level, Place};
use crate::grid::Size;
use crate::rules::MAX_SEATS;
use crate::rules::snake::{Twist, Twists};
use crate::scene::messages::{capitalised, list_with_or};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::VariantArray;

/// One thing that a player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeOption {
    /// Its flag on the command line, and its field in the struct that the mode reads.
    pub name: &'static str,
    pub label: &'static str,
    /// A line for the menu.
    pub hint: &'static str,
    /// A line for `--help`. With none, it has no flag.
    pub flag_help: Option<&'static str>,
    pub values: Values,
    /// As JSON.
    pub default: &'static str,
    /// Its place in the save's settings, such as `custom.size`. With none, it is not in the menus.
    pub saved_as: Option<&'static str>,
    /// Its place in a room's choices. With none, rooms use the default.
    pub in_rooms_as: Option<&'static str>,
}

/// What an option can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// `off_flag` is a second flag, with its help, for an option that may be saved as on.
    Switch {
        off: &'static str,
        on: &'static str,
        off_flag: Option<(&'static str, &'static str)>,
    },
    Number {
        least: u32,
        most: u32,
        offered: &'static [u32],
    },
    /// A count of bots, which depends on how many seats the people have left.
    BotCount,
    /// The wins that take a match, or 0 for rounds without end.
    Wins,
    Named(&'static [Named]),
    Size,
    /// The name of a maze. Whoever gathers the picks finds the maze itself.
    Maze,
    /// A list of names, of which a flag gives one at a time.
    Twists,
    /// A level of the campaign, which settles every other option.
    Level,
    /// The date of a daily game, which does too.
    Day,
}

/// One of an option's named values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named {
    /// With none, the value is null, and is chosen on the command line by leaving the flag out.
    pub name: Option<&'static str>,
    pub label: &'static str,
    pub hint: &'static str,
    pub is_in_rooms: bool,
}

impl Named {
    pub const fn new(name: &'static str, label: &'static str, hint: &'static str) -> Self {
        Self { name: Some(name), label, hint, is_in_rooms: true }
    }
}

/// A value as a menu lists it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    #[cfg_attr(test, ts(type = "unknown"))]
    pub value: Value,
    pub label: String,
    pub hint: &'static str,
}

const OFFERED_SIZES: [(u8, u8); 9] =
    [(6, 6), (10, 10), (15, 15), (20, 20), (27, 18), (30, 30), (48, 32), (50, 50), (100, 100)];

pub const SPEEDS: [Named; 3] = [
    Named::new("slow", "Slow", ""),
    Named::new("normal", "Normal", ""),
    Named::new("fast", "Fast", ""),
];

impl ModeOption {
    /// A switch that is off and is offered nowhere, for a declaration to start from.
    pub const BLANK: Self = Self {
        name: "",
        label: "",
        hint: "",
        flag_help: None,
        values: Values::Switch { off: "Off", on: "On", off_flag: None },
        default: "false",
        saved_as: None,
        in_rooms_as: None,
    };

    pub const SIZE: Self = Self {
        name: "size",
        label: "Board",
        flag_help: Some("The board, each side 6 to 100; 30 means 30x30"),
        values: Values::Size,
        default: "[20, 20]",
        ..Self::BLANK
    };

    pub const WRAP: Self = Self {
        name: "wrap",
        label: "Edges",
        flag_help: Some("Join the edges"),
        values: Values::Switch {
            off: "Walls",
            on: "Wrap",
            off_flag: Some(("walls", "Keep the walls, even if wrap is saved")),
        },
        ..Self::BLANK
    };

    /// The modes that use it share one saved choice.
    pub const SPEED: Self = Self {
        name: "speed",
        label: "Speed",
        flag_help: Some("The step interval [custom's default: it speeds up, as Classic does]"),
        values: Values::Named(&SPEEDS),
        default: "\"normal\"",
        saved_as: Some("speed"),
        in_rooms_as: Some("speed"),
        ..Self::BLANK
    };

    pub const MAZE: Self = Self {
        name: "maze",
        label: "Maze",
        flag_help: Some("A built-in maze, a text file, or one in the mazes folder"),
        values: Values::Maze,
        default: "null",
        in_rooms_as: Some("maze"),
        ..Self::BLANK
    };

    pub const TWISTS: Self = Self {
        name: "twist",
        label: "Twists",
        hint: "Changes to the rules. Mix any that you like.",
        flag_help: Some("A change to the rules; repeat it to mix them"),
        values: Values::Twists,
        default: "[]",
        in_rooms_as: Some("twists"),
        ..Self::BLANK
    };

    pub const FIRST_TO: Self = Self {
        name: "first_to",
        label: "Match",
        hint: "How many rounds it takes to win.",
        values: Values::Wins,
        default: "3",
        in_rooms_as: Some("first_to"),
        ..Self::BLANK
    };

    pub fn default_value(&self) -> Value {
        serde_json::from_str(self.default).expect("a test reads every default")
    }

    /// Where it is kept, if it is offered there.
    pub fn key_in(&self, place: Place) -> Option<&'static str> {
        match place {
            Place::Save => self.saved_as,
            Place::Room => self.in_rooms_as,
        }
    }

    /// What a menu steps through, when this many people are playing. Other values may be allowed too.
    pub fn offers(&self, place: Place, people: usize) -> Vec<Offer> {
        let offer = |value: Value| Offer { label: self.label_of(&value), value, hint: self.hint };
        match self.values {
            Values::Switch { .. } => vec![offer(false.into()), offer(true.into())],
            Values::Number { offered, .. } => offered.iter().map(|it| offer(json!(it))).collect(),
            Values::BotCount => (0..=MAX_SEATS - people).map(|it| offer(it.into())).collect(),
            Values::Wins => [0, 2, 3, 5, 10].into_iter().map(|it| offer(it.into())).collect(),
            Values::Named(names) => {
                let offered = names.iter().filter(|it| it.is_in_rooms || place != Place::Room);
                let hint = |it: &Named| if it.hint.is_empty() { self.hint } else { it.hint };
                offered.map(|it| Offer { hint: hint(it), ..offer(it.name.into()) }).collect()
            }
            Values::Size => OFFERED_SIZES.iter().map(|it| offer(json!(it))).collect(),
            Values::Maze => {
                let built_in = Level::MAZES.iter().map(|level| json!(level));
                std::iter::once(Value::Null).chain(built_in).map(offer).collect()
            }
            Values::Twists => Twist::VARIANTS
                .iter()
                .map(|it| Offer { hint: it.help(), ..offer(json!([it])) })
                .collect(),
            Values::Level | Values::Day => Vec::new(),
        }
    }

    /// What a menu calls a value.
    pub fn label_of(&self, value: &Value) -> String {
        match self.values {
            Values::Switch { off, on, .. } => if *value == true { on } else { off }.into(),
            Values::Named(names) => {
                names.iter().find(|it| it.name == value.as_str()).map_or("", |it| it.label).into()
            }
            Values::Wins if *value == 0 => "Endless".into(),
            Values::Wins => format!("First to {value}"),
            Values::Size => Size::deserialize(value).map(|it| it.to_string()).unwrap_or_default(),
            Values::Maze => Level::deserialize(value).map_or("None".into(), Level::title),
            Values::Twists => {
                match &Twists::deserialize(value).unwrap_or_default().names().collect::<Vec<_>>()[..]
                {
                    [] => "None".into(),
                    [name] => capitalised(name),
                    [first, second] => format!("{}, {second}", capitalised(first)),
                    names => format!("{} mixed", names.len()),
                }
            }
            _ => value.to_string(),
        }
    }

    /// Whether a value from a save or a client is one that it can have, and if not, why.
    pub fn check(&self, value: &Value, place: Place) -> Result<(), String> {
        let is_offered = || self.offers(place, 1).iter().any(|offer| offer.value == *value);
        let is_allowed = match self.values {
            Values::Number { least, most, .. } => {
                value.as_u64().is_some_and(|it| (least.into()..=most.into()).contains(&it))
            }
            Values::Size => Size::deserialize(value).is_ok(),
            Values::Twists => Twists::deserialize(value).is_ok(),
            // At home it may be the name of any file.
            Values::Maze if place == Place::Save => value.is_string() || value.is_null(),
            _ => is_offered(),
        };
        if is_allowed { Ok(()) } else { Err(format!("it must be {}", self.range_in_words())) }
    }

    /// Reads what was typed after its flag.
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        let value = match self.values {
            Values::Size => json!(text.parse::<Size>().map_err(|error| error.to_string())?),
            Values::Day => {
                return text.parse::<Date>().map(|it| json!(it)).map_err(|it| it.to_string());
            }
            Values::Level => {
                let numbered = Level::VARIANTS.iter().find(|it| text.parse() == Ok(it.number()));
                let level = numbered.copied().or(text.parse().ok());
                return level
                    .map(|it| json!(it))
                    .ok_or(format!("it must be {}", self.range_in_words()));
            }
            Values::Number { .. } | Values::BotCount | Values::Wins => {
                text.parse::<u64>().ok().into()
            }
            Values::Twists => text.split(',').collect(),
            Values::Switch { .. } | Values::Named(_) | Values::Maze => text.into(),
        };
        self.check(&value, Place::Save).map(|()| value)
    }

    fn range_in_words(&self) -> String {
        let mazes = list_with_or(Level::MAZES);
        match self.values {
            Values::Switch { .. } => "true or false".into(),
            Values::Number { least, most, .. } => format!("{least} to {most}"),
            Values::BotCount => format!("0 to {}", MAX_SEATS - 1),
            Values::Wins => list_with_or(self.offers(Place::Save, 1).iter().map(|it| &it.value)),
            Values::Named(names) => list_with_or(names.iter().filter_map(|it| it.name)),
            Values::Size => "a width and a height, each 6 to 100".into(),
            Values::Maze => format!("a maze's name, such as {mazes}"),
            Values::Level => format!(
                "1 to {}, or a level's name, such as {}",
                Level::VARIANTS.len(),
                Level::Pillars
            ),
            Values::Twists => format!("a list of any of {}", list_with_or(Twist::VARIANTS)),
            Values::Day => "a date".into(),
        }
    }
}
