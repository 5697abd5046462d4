use super::campaign::Campaign;
use super::daily::DailyPage;
use super::mode_page::one_press_row;
use super::modes::ModeCards;
use super::online::Online;
use super::replays::Replays;
use super::rewards::RewardsPage;
use super::settings::SettingsPage;
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Picture, Row, daily_rows};
use crate::app::platform::Platform;
use crate::app::request::Request;
use crate::bots::Bot;
use crate::grid::Size;
use crate::modes::{Level, Mode, Picks, Place, Setup, classic, daily};
use crate::render::view::Block;
use crate::rules::Speed;
use crate::rules::snake::picture;
use crate::scene::ToScene;
use crate::store::Unfinished;
use std::sync::Arc;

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
        // With no prompt under it, a row that has arrows would look like a setting.
        let classic_label = if context.is_touched { "Play Classic" } else { "Classic" };
        rows.extend([
            one_press_row(Mode::Classic, save)
                .label(classic_label)
                .picture(alone(Setup::classic(PICTURE_SIZE, wraps), Bot::Teacher)),
            Row::button("All modes", Command::open(ModeCards))
                .hint("Rush, twists, an arena, territory and a maze editor.")
                .picture(Picture::Playing(arena, vec![Bot::GreedyDfs; 4])),
            Row::button("Campaign", Command::open(Campaign::new(save)))
                .value(format!("★{}", save.stars()))
                .hint("Forty levels, in five worlds.")
                .picture(alone(Level::Sweetheart.setup(), Bot::GreedyDfs)),
            daily_row(context),
        ]);
        let with_friends = match context.platform {
            Platform::Desktop => Some(Row::button("Online", Command::open(Online))),
            Platform::Browser { has_rooms, .. } => has_rooms
                .then(|| Row::button("Play with friends", Command::Ask(Request::GoToRooms))),
        };
        let picture = Picture::Playing(duel, vec![Bot::Normal; 2]);
        rows.extend(with_friends.map(|row| row.hint("Host a room, or join one.").picture(picture)));
        rows.extend([
            Row::button("Rewards", Command::open(RewardsPage))
                .hint("Achievements, and skins for your snake.")
                .picture(alone(Setup::classic(PICTURE_SIZE, true), Bot::Teacher)),
            Row::button("Replays", Command::open(Replays::default()))
                .hint("Watch, race or share your games, and see your statistics.")
                .picture(alone(Setup::arcade(PICTURE_SIZE), Bot::Teacher)),
            Row::button("Settings", Command::open(SettingsPage))
                .hint("The look, sound, controls and access.")
                .picture(alone(Level::Diamond.setup(), Bot::Teacher)),
        ]);
        if !context.platform.is_browser() {
            let picture = alone(Setup::classic(Size::new(10, 10), false), Bot::Greedy);
            rows.push(Row::button("Quit", Command::Quit).picture(picture));
        }
        Content {
            blocks: vec![Block::Logo(
                "P   I   X   E   L",
                Arc::new(picture::board(LOGO).scene(&[])),
            )],
            rows,
        }
    }

    fn shows_the_time(&self) -> bool {
        true
    }
}

fn continue_row(Unfinished { replay, .. }: &Unfinished) -> Row {
    let score = replay.result.scores.first().copied().unwrap_or(0);
    Row::button("Continue", Command::Continue)
        .hint(format!("{}, paused at a score of {score}.", replay.setup.mode().title()))
        .picture(Picture::EndOf(replay.clone().into()))
}

fn daily_row(context: &Context) -> Row {
    let Context { save, today, .. } = context;
    let streak = match save.streak(*today) {
        0 => today.strftime("%-d %b").to_string(),
        days => format!("{days}-day streak"),
    };
    let game = daily_rows::twists_and_maze(*today);
    Row::button("Daily game", Command::open(DailyPage))
        .value(streak)
        .hint(match save.medal(*today) {
            Some(medal) => {
                format!("{medal} today. The next is in {}.", daily_rows::time_to_next(context))
            }
            None => format!("{game}."),
        })
        .picture(Picture::Playing(daily::setup(*today), vec![Bot::GreedyDfs]))
}
