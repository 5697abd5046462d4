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
    #[serde(rename = "1986")]
    #[strum(serialize = "1986")]
    Retro,
    #[default]
    #[serde(rename = "2026")]
    #[strum(serialize = "2026")]
    Neon,
}
