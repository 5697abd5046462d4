use super::{Content, Page};
use crate::app::GamePlan;
use crate::app::menu::{Command, Row};
use crate::play::{Mode, Setup};
use crate::render::view::Block;
use crate::rules::snake::{Options, picture};
use crate::scene::Staged;
use crate::store::Save;
use std::sync::Arc;

const LOGO: &str = "
    > > > A . > > > v . > > > v . D . . E . v < < < . .
    ^ . . . . ^ . . v . . . . v . ^ . > ^ . v . . ^ . .
    ^ < < < . ^ . . v . > > C v . ^ > ^ . . v > > ^ . .
    . . . ^ . ^ . . v . ^ . . v . ^ ^ < < . v . . . . .
    > > > ^ . ^ . . B . ^ < < < . ^ . . ^ . > > > F . *";

pub fn content(save: &Save) -> Content {
    let (size, settings) = (Options::STANDARD_SIZE, &save.settings);
    let with_best = |blurb: &str, setup: &Setup| match save.best(&setup.record_name()) {
        0 => blurb.to_owned(),
        best => format!("{blurb} Best: {best}"),
    };
    let (classic, arcade) = (Setup::Classic { size, wrap: settings.wrap }, Setup::Arcade { size });
    let rows = vec![
        Row::switch("Classic", ["Walls", "Wrap"], settings.wrap, |settings, on| settings.wrap = on)
            .hint(with_best("Eat, grow, and do not crash.", &classic))
            .on_confirm(Command::Start(GamePlan::alone(classic))),
        Row::button("Arcade", Command::Start(GamePlan::alone(arcade.clone())))
            .hint(with_best("Faster, with no walls and a bonus.", &arcade)),
        Row::button("How to play", Command::Open(Page::Help(Mode::Classic))),
        Row::switch("Full screen", ["Off", "On"], settings.fullscreen, |settings, on| {
            settings.fullscreen = on
        }),
        Row::button("Quit", Command::Quit),
    ];
    Content { blocks: vec![Block::Logo(Arc::new(picture::board(LOGO).scene(&[])))], rows }
}
