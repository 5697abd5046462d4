//! Twists: changes to the rules of Snake, any of which can be mixed. Each is a file with a [`Rule`].

mod dark;
mod flip;
mod keys;
pub(super) mod mirror;
mod poison;
pub(super) mod power_ups;
mod rubble;
mod rule;
mod runaway;
mod set;
mod shed;
mod stages;
#[cfg(test)]
mod tests;
mod warp;

pub use dark::Light;
pub use set::{TwistError, Twists};

use super::{SnakeGame, picture};
use rule::{Lesson, Rule};

macro_rules! list_twists {
    ($($module:ident :: $name:ident,)*) => {
        /// One change to the rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Twist {
            $($name,)*
        }

        impl Twist {
            fn rule(self) -> &'static dyn Rule {
                match self {
                    $(Self::$name => &$module::$name,)*
                }
            }
        }
    };
}

// They act in this order. Replays depend on that, so a new one goes last.
list_twists! {
    poison::Poison,
    rubble::Rubble,
    warp::Warp,
    runaway::Runaway,
    flip::Flip,
    keys::Keys,
    shed::Shed,
    mirror::Mirror,
    dark::Dark,
    power_ups::PowerUps,
}

impl Twist {
    /// What it does, in one line.
    pub fn help(self) -> &'static str {
        self.rule().lesson().line
    }

    /// A small board that shows it.
    pub fn picture(self) -> SnakeGame {
        picture::twisted_board(self.rule().lesson().picture, self.into())
    }
}
