use super::mode_page::{one_press_row, play_row};
use super::modes::ModeCards;
use super::online::Online;
use super::replays::Replays;
use super::settings::SettingsPage;
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Picture, Row};
use crate::app::plan::GamePlan;
use crate::bots::Bot;
use crate::grid::Size;
use crate::modes::{Level, Mode, Picks, Place, Setup, classic, daily};
use crate::render::view::Block;
use crate::rules::Speed;
use crate::rules::snake::picture;
use crate::scene::ToScene;
use crate::store::Unfinished;
use std::sync::Arc;
use strum::VariantArray;

const LOGO: &str = "
    > > > A . > > > v . > > > v . D . . E . v < < < . .
    ^ . . . . ^ . . v . . . . v . ^ . > ^ . v . . ^ . .
    ^ < < < . ^ . . v . > > C v . ^ > ^ . . v > > ^ . .
    . . . ^ . ^ . . v . ^ . . v . ^ ^ < < . v . . . . .
    > > > ^ . ^ . . B . ^ < < < . ^ . . ^ . > > > F . *";

/// Small enough for the sprites to be seen.
const PICTURE_SIZE: Size = Size::new(12, 12);

pub struct Title;

impl Page for Title {
    fn content(&self, context: &Context) -> Content {
        let save = &context.save;
        let classic = Picks::new(Mode::Classic, &save.settings.choices, Place::Save, 1);
        let wraps = *classic.value(&classic::WRAP) == true;
        let alone = |setup, bot| Picture::Playing(setup, vec![bot]);
        let arena = Setup::arena(4, Speed::Normal, None);
        let duel = Setup::duel(Speed::Normal, None);

        let mut rows: Vec<Row> = save.unfinished.iter().map(continue_row).collect();
        rows.extend([
            one_press_row(Mode::Classic, save)
                .picture(alone(Setup::classic(PICTURE_SIZE, wraps), Bot::Teacher)),
            Row::button("All modes", Command::open(ModeCards))
                .hint("Rush, twists, mazes, an arena for eight, territory and more.")
                .picture(Picture::Playing(arena, vec![Bot::GreedyDfs; 4])),
            daily_row(context),
            Row::button("Online", Command::open(Online))
                .hint("Host a room, or join one.")
                .picture(Picture::Playing(duel, vec![Bot::Normal; 2])),
            Row::button("Replays", Command::open(Replays::default()))
                .hint("Watch, race or share your games, and see your statistics.")
                .picture(alone(Setup::arcade(PICTURE_SIZE), Bot::Teacher)),
            Row::button("Settings", Command::open(SettingsPage))
                .hint("The look, sound, controls and access.")
                .picture(alone(Level::VARIANTS[4].setup(), Bot::Teacher)),
            Row::button("Quit", Command::Quit)
                .picture(alone(Setup::classic(Size::new(10, 10), false), Bot::Greedy)),
        ]);
        Content { blocks: vec![Block::Logo(Arc::new(picture::board(LOGO).scene(&[])))], rows }
    }
}

fn continue_row(Unfinished { replay, .. }: &Unfinished) -> Row {
    let score = replay.result.scores.first().copied().unwrap_or(0);
    Row::button("Continue", Command::Continue)
        .hint(format!("{}, paused at a score of {score}.", replay.setup.mode().title()))
        .picture(Picture::EndOf(replay.clone().into()))
}

fn daily_row(context: &Context) -> Row {
    let setup = daily::setup(context.today);
    let streak = match context.save.streak(context.today) {
        0 => "New".into(),
        days => format!("{days}-day streak"),
    };
    let blurb = format!("Today, for everyone: {}.", setup.describe().unwrap_or_default());
    play_row("Daily game", &blurb, GamePlan::alone(setup.clone()), &context.save)
        .value(streak)
        .picture(Picture::Playing(setup, vec![Bot::Teacher]))
}
