use super::help::HelpPage;
use super::mode_page::{ModePage, play_row, saved_option_row, with_best};
use super::more::MazesAndMore;
use super::online::Online;
use super::replays::Replays;
use super::settings::SettingsPage;
use super::watch::Autopilot;
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::plan::GamePlan;
use crate::modes::{MenuStyle, Mode, Picks, Place};
use crate::render::view::Block;
use crate::rules::snake::picture;
use crate::scene::ToScene;
use crate::store::Save;
use std::sync::Arc;
use strum::VariantArray;

const LOGO: &str = "
    > > > A . > > > v . > > > v . D . . E . v < < < . .
    ^ . . . . ^ . . v . . . . v . ^ . > ^ . v . . ^ . .
    ^ < < < . ^ . . v . > > C v . ^ > ^ . . v > > ^ . .
    . . . ^ . ^ . . v . ^ . . v . ^ ^ < < . v . . . . .
    > > > ^ . ^ . . B . ^ < < < . ^ . . ^ . > > > F . *";

pub struct Title;

impl Page for Title {
    fn content(&self, context: &Context) -> Content {
        let modes = |styles: &'static [MenuStyle]| {
            Mode::VARIANTS.iter().copied().filter(|mode| styles.contains(&mode.declaration().menu))
        };
        let mut rows: Vec<Row> =
            modes(&[MenuStyle::OnePress]).map(|mode| one_press_row(mode, &context.save)).collect();
        rows.push(
            Row::button("Mazes and more", Command::open(MazesAndMore))
                .hint("A campaign, a daily game, and custom games."),
        );
        for mode in modes(&[MenuStyle::Lobby, MenuStyle::Pictures]) {
            let open = Command::open(ModePage::new(mode));
            rows.push(Row::button(mode.title(), open).hint(mode.declaration().blurb));
        }
        rows.extend([
            Row::button("Online", Command::open(Online)).hint("Host a room, or join one."),
            Row::button("Autopilot", Command::open(Autopilot))
                .hint("Watch a bot that cannot lose."),
            Row::button("How to play", Command::open(HelpPage(Mode::Classic))),
            Row::button("Replays and statistics", Command::open(Replays::default()))
                .hint("Watch your games, or race your best."),
            Row::button("Settings", Command::open(SettingsPage))
                .hint("The look, sound, controls and access."),
            Row::button("Quit", Command::Quit),
        ]);
        Content { blocks: vec![Block::Logo(Arc::new(picture::board(LOGO).scene(&[])))], rows }
    }
}

/// It starts the game. If the mode has an option to save, left and right change that.
fn one_press_row(mode: Mode, save: &Save) -> Row {
    let declaration = mode.declaration();
    let picks = Picks::new(mode, &save.settings.choices, Place::Save, 1);
    let plan = match mode.set_up(&picks) {
        Ok((setup, players)) => GamePlan::new(setup, players),
        Err(error) => return Row::button(mode.title(), Command::Refuse(error.to_string())),
    };
    match declaration.options.iter().find(|option| option.saved_as.is_some()) {
        Some(option) => saved_option_row(option, &picks)
            .label(mode.title())
            .hint(with_best(declaration.blurb, &plan, save))
            .on_confirm(Command::Start(plan)),
        None => play_row(mode.title(), declaration.blurb, plan, save),
    }
}
