//! The way to the campaign, the daily game and custom games.

use super::campaign::Campaign;
use super::help::HelpPage;
use super::mode_page::{ModePage, play_row, preview};
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::plan::GamePlan;
use crate::modes::{Level, Mode, daily};
use crate::render::view::Block;
use strum::VariantArray;

pub struct MazesAndMore;

impl Page for MazesAndMore {
    fn content(&self, context: &Context) -> Content {
        let save = &context.save;
        let daily = daily::setup(context.today);
        let streak = match save.streak(context.today) {
            0 => "New".into(),
            days => format!("{days}-day streak"),
        };
        let caption = format!("Today: {}.", daily.describe().unwrap_or_default());
        let blocks = vec![Block::Heading("Mazes and more".into()), preview(&daily, caption)];
        let rows = vec![
            Row::button("Campaign", Command::open(Campaign(save.next_level())))
                .value(format!("{} of {}", save.cleared.len(), Level::VARIANTS.len()))
                .hint("Twelve mazes, from easy to hard."),
            play_row("Daily game", "The same for everyone today.", GamePlan::alone(daily), save)
                .value(streak),
            Row::button("Custom game", Command::open(ModePage::new(Mode::Custom)))
                .hint(Mode::Custom.declaration().blurb),
            Row::button("How to play", Command::open(HelpPage(Mode::Custom))),
            Row::back(),
        ];
        Content { blocks, rows }
    }
}
