//! The screens outside a game. Each is a function from the save to its content.

mod arena;
mod custom;
mod help;
mod mazes;
mod online;
mod replays;
mod settings;
mod statistics;
mod territory;
mod title;
mod watch;

use super::GamePlan;
pub use custom::option_rows;
pub use settings::look_row;

use super::context::Context;
use super::menu::Row;
use crate::play::{Level, Mode};
use crate::render::view::Block;
use crate::rules::Speed;
use crate::scene::story::capitalised;
use crate::store::{Save, Settings};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    /// The way to the next two, and to the daily game.
    More,
    Campaign(Level),
    Custom,
    Arena,
    Duel,
    Online,
    /// With the letter that a pad would add.
    Typing(online::Field, char),
    Solo,
    Watch,
    Settings,
    Controls {
        on_pad: bool,
    },
    Replays,
    Help(Mode),
    /// With the sheet of best scores that shows.
    Statistics(Mode, usize),
}

pub struct Content {
    pub blocks: Vec<Block>,
    /// Never empty.
    pub rows: Vec<Row>,
}

impl Page {
    pub fn content(self, context: &Context) -> Content {
        let save = &context.save;
        match self {
            Self::Title => title::content(context),
            Self::More => custom::hub(context),
            Self::Campaign(level) => custom::campaign(level, save),
            Self::Custom => custom::custom(context),
            Self::Arena => arena::content(context),
            Self::Online => online::content(&save.settings),
            Self::Typing(field, letter) => online::typing(field, letter, &save.settings),
            Self::Duel => territory::duel(context),
            Self::Solo => territory::solo(save),
            Self::Watch => watch::content(save),
            Self::Settings => settings::content(context),
            Self::Controls { on_pad } => settings::controls(on_pad, context),
            Self::Replays => replays::content(context),
            Self::Help(mode) => help::content(mode, context),
            Self::Statistics(mode, sheet) => statistics::content(mode, sheet, context),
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
