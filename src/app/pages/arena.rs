//! The lobby of a local Arena.

use super::{Content, Page, mazes, speed_row, with_best};
use crate::app::GamePlan;
use crate::app::context::Context;
use crate::app::input::Controller;
use crate::app::menu::{Command, Row};
use crate::bots::Skill;
use crate::play::{Crew, Mode, Setup};
use crate::render::view::{Block, Tone};
use crate::rules::MAX_SEATS;
use crate::rules::snake::Maze;
use crate::scene::story::capitalised;
use std::sync::Arc;
use strum::VariantArray;

pub fn content(context: &Context) -> Content {
    let (settings, people) = (&context.save.settings, &context.lobby);
    let (bots, bot) = (
        usize::from(settings.arena_bots).min(MAX_SEATS - people.len()),
        settings.arena_skill.in_arena(),
    );
    let crew = Crew::new(people.iter().map(|_| None).chain(std::iter::repeat_n(Some(bot), bots)));
    let arena = |maze| Setup::arena(crew.seats.len() as u8, settings.speed, maze).checked();
    let setup = mazes::named(&settings.arena_maze, context)
        .and_then(|maze| arena(maze).map_err(|error| error.to_string()));
    let plan = setup.map(|setup| GamePlan {
        crew: crew.clone(),
        controllers: people.clone(),
        ..GamePlan::alone(setup)
    });
    let play = match plan {
        Ok(plan) => Row::button("Play", Command::Start(plan.clone())).hint(with_best(
            "",
            &plan,
            &context.save,
        )),
        Err(cause) => Row::button("Play", Command::Refuse(cause))
            .hint("That maze cannot be played: press to see why."),
    };
    let fits = |maze: &Arc<Maze>| arena(Some(maze.clone())).is_ok();

    let seat = |seat: usize| match people.get(seat) {
        Some(&controller) => (
            vec![format!("P{}: {}", seat + 1, context.controller_name(controller))],
            Tone::Seat(seat),
        ),
        None if seat < people.len() + bots => (
            vec![format!("{} bot: {}", settings.arena_skill, capitalised(&bot.to_string()))],
            Tone::Seat(seat),
        ),
        None => (vec!["Empty".into()], Tone::Dim),
    };
    let keys: Vec<String> =
        Controller::KEYS.into_iter().map(|keys| context.controller_name(keys)).collect();
    let blocks = vec![
        Block::Heading("Arena".into()),
        Block::Tables(vec![(0..4).map(seat).collect(), (4..8).map(seat).collect()]),
        Block::Paragraph(format!(
            "To join, press {} or a pad. Press left to leave.",
            keys.join(", ")
        )),
    ];
    let counts: Vec<u8> = (0..=(MAX_SEATS - people.len()) as u8).collect();
    let rows = vec![
        play,
        Row::setting(
            "Bots",
            &counts,
            bots as u8,
            |count| count.to_string(),
            |settings, to| settings.arena_bots = to,
        ),
        Row::setting(
            "Their skill",
            Skill::VARIANTS,
            settings.arena_skill,
            |skill| skill.to_string(),
            |settings, to| settings.arena_skill = to,
        ),
        speed_row(settings),
        mazes::row(&settings.arena_maze, context, fits, |settings, to| settings.arena_maze = to),
        Row::button("How to play", Command::Open(Page::Help(Mode::Arena))),
        Row::button("Back", Command::Back),
    ];
    Content { blocks, rows }
}
