//! The screens outside a game. Each is a function from the save to its content.

mod help;
mod settings;
mod statistics;
mod territory;
mod title;
mod watch;

use super::GamePlan;
use super::menu::Row;
use crate::play::Mode;
use crate::render::view::Block;
use crate::rules::Speed;
use crate::scene::story::capitalised;
use crate::store::{Save, Settings};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Duel,
    Solo,
    Watch,
    Settings,
    Help(Mode),
    Statistics(Mode),
}

pub struct Content {
    pub blocks: Vec<Block>,
    /// Never empty.
    pub rows: Vec<Row>,
}

impl Page {
    pub fn content(self, save: &Save) -> Content {
        match self {
            Self::Title => title::content(save),
            Self::Duel => territory::duel(save),
            Self::Solo => territory::solo(save),
            Self::Watch => watch::content(save),
            Self::Settings => settings::content(&save.settings),
            Self::Help(mode) => help::content(mode),
            Self::Statistics(mode) => statistics::content(mode, save),
        }
    }
}

fn with_best(blurb: &str, plan: &GamePlan, save: &Save) -> String {
    match save.best(&plan.record_name()) {
        0 => blurb.to_owned(),
        best => format!("{blurb} Best: {best}"),
    }
}

fn speed_row(settings: &Settings) -> Row {
    let name = |speed: Speed| capitalised(&speed.to_string());
    Row::setting("Speed", Speed::VARIANTS, settings.speed, name, |settings, to| settings.speed = to)
}
