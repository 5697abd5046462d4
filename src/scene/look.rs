use serde::{Deserialize, Serialize};

/// The two ways to draw a scene.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum Look {
    #[default]
    #[serde(rename = "1986")]
    #[strum(serialize = "1986")]
    Retro,
    #[serde(rename = "2026")]
    #[strum(serialize = "2026")]
    Neon,
}

/// The colours of the 1986 look.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Palette {
    #[default]
    Arcade,
    /// A monochrome phone.
    Lcd,
    /// Four greens.
    Pocket,
    Amber,
}

/// What the walls and the floor are made of. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Scenery {
    #[default]
    Bricks,
    Garden,
    Dunes,
    Glacier,
    Volcano,
}

/// Where the four arrows are drawn on a touch screen.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum ScreenPad {
    #[default]
    Right,
    Left,
    Off,
}

impl ScreenPad {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}
