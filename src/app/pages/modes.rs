//! Every way to play, as cards.

use super::campaign::Campaign;
use super::editor::Editor;
use super::help::HelpPage;
use super::mode_page::{ModePage, saved_plan};
use super::watch::Autopilot;
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::modes::{Level, MenuStyle, Mode};
use crate::render::view::Block;
use crate::rules::snake::picture;
use crate::scene::{Scene, ToScene};
use crate::store::Save;
use std::sync::Arc;
use strum::VariantArray;

const FULL_BOARD: &str = "
    > > > > > > > v
    ^ < < < < < . v
    > > > > > ^ . v
    ^ < < < . . . v
    > > > ^ . * . A
    ^ < < < < . . .";

pub struct ModeCards;

impl Page for ModeCards {
    fn content(&self, context: &Context) -> Content {
        let save = &context.save;
        let (quick, with_pages): (Vec<Mode>, Vec<Mode>) = Mode::VARIANTS.iter().partition(|mode| {
            let declaration = mode.declaration();
            declaration.menu == MenuStyle::OnePress || declaration.options.is_empty()
        });
        let mut rows: Vec<Row> = quick.into_iter().map(|mode| mode_card(mode, save)).collect();
        rows.push(
            Row::button("Campaign", Command::open(Campaign::new(save)))
                .value(format!("{} of {} cleared", save.cleared.len(), Level::VARIANTS.len()))
                .card(
                    Level::Flowerpot.setup().start(1).scene().into(),
                    "Forty levels, with three stars in each.",
                ),
        );
        rows.extend(with_pages.into_iter().map(|mode| mode_card(mode, save)));
        rows.extend([
            Row::button("Maze editor", Command::open(Editor::default()))
                .card(help_picture(Mode::Custom, 1), "Draw a maze, try it, and share it."),
            Row::button("Autopilot", Command::open(Autopilot)).card(
                picture::board(FULL_BOARD).scene(&[]).into(),
                "Watch a bot that cannot lose.",
            ),
            Row::button("How to play", Command::open(HelpPage(Mode::Classic)))
                .card(help_picture(Mode::Classic, 1), "The rules of every mode, in pictures."),
        ]);
        Content { blocks: vec![Block::Heading("All modes".into())], rows }
    }
}

fn mode_card(mode: Mode, save: &Save) -> Row {
    let declaration = mode.declaration();
    let plan = saved_plan(mode, save);
    let best = plan.as_ref().map_or(0, |plan| save.best(&plan.record_key()));
    let command = match declaration.menu {
        MenuStyle::OnePress => plan.map_or_else(Command::Refuse, Command::Start),
        _ => Command::open(ModePage::new(mode)),
    };
    Row::button(mode.title(), command)
        .value(if best > 0 { format!("Best {best}") } else { String::new() })
        .card(help_picture(mode, 0), declaration.blurb)
}

fn help_picture(mode: Mode, place: usize) -> Arc<Scene> {
    (mode.declaration().help)().pictures.swap_remove(place).0
}
