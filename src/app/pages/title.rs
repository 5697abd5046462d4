use super::{Content, Page, with_best};
use crate::app::GamePlan;
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::play::{Mode, Setup};
use crate::render::view::Block;
use crate::rules::snake::{Options, picture};
use crate::scene::Staged;
use std::sync::Arc;

const LOGO: &str = "
    > > > A . > > > v . > > > v . D . . E . v < < < . .
    ^ . . . . ^ . . v . . . . v . ^ . > ^ . v . . ^ . .
    ^ < < < . ^ . . v . > > C v . ^ > ^ . . v > > ^ . .
    . . . ^ . ^ . . v . ^ . . v . ^ ^ < < . v . . . . .
    > > > ^ . ^ . . B . ^ < < < . ^ . . ^ . > > > F . *";

pub fn content(context: &Context) -> Content {
    let save = &context.save;
    let (size, settings) = (Options::STANDARD_SIZE, &save.settings);
    let classic = GamePlan::alone(Setup::Classic { size, wrap: settings.wrap });
    let arcade = GamePlan::alone(Setup::Arcade { size });
    let rows = vec![
        Row::switch("Classic", ["Walls", "Wrap"], settings.wrap, |settings, on| settings.wrap = on)
            .hint(with_best("Eat, grow, and do not crash.", &classic, save))
            .on_confirm(Command::Start(classic)),
        Row::button("Arcade", Command::Start(arcade.clone())).hint(with_best(
            "Faster, with no walls and a bonus.",
            &arcade,
            save,
        )),
        Row::button("Mazes and more", Command::Open(Page::More))
            .hint("A campaign, a daily game, and custom games."),
        Row::button("Arena", Command::Open(Page::Arena)).hint("Up to eight snakes, on one couch."),
        Row::button(Mode::Duel.title(), Command::Open(Page::Duel))
            .hint("Take more land than a bot or a friend."),
        Row::button(Mode::Solo.title(), Command::Open(Page::Solo))
            .hint("Fence off the board, and mind the balls."),
        Row::button("Online", Command::Open(Page::Online)).hint("Host a room, or join one."),
        Row::button("Autopilot", Command::Open(Page::Watch)).hint("Watch a bot that cannot lose."),
        Row::button("How to play", Command::Open(Page::Help(Mode::Classic))),
        Row::button("Replays and statistics", Command::Open(Page::Replays))
            .hint("Watch your games, or race your best."),
        Row::button("Settings", Command::Open(Page::Settings))
            .hint("The look, sound, controls and access."),
        Row::button("Quit", Command::Quit),
    ];
    Content { blocks: vec![Block::Logo(Arc::new(picture::board(LOGO).scene(&[])))], rows }
}
