use serde::{Deserialize, Serialize};

/// A kind of game, with none of its options.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
    Arcade,
    Arena,
    Duel,
    Solo,
    Custom,
}

impl Mode {
    /// Its name in the menus.
    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Arcade => "Arcade",
            Self::Arena => "Arena",
            Self::Duel => "Territory Duel",
            Self::Solo => "Territory Solo",
            Self::Custom => "Custom",
        }
    }
}
