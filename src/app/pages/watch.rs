//! Choosing a pilot to watch.

use super::Content;
use crate::app::GamePlan;
use crate::app::menu::{Command, Row};
use crate::bots::Bot;
use crate::grid::Size;
use crate::play::{Crew, Setup};
use crate::render::view::Block;
use crate::scene::story::capitalised;
use crate::store::Save;

const PILOTS: [(Bot, &str); 9] = [
    (Bot::Perfect, "Cannot lose, and wastes few steps."),
    (Bot::Neural, "A small neural network, with a safety check."),
    (Bot::NeuralRaw, "The same network, with nothing to stop a mistake."),
    (Bot::Teacher, "Takes the cheapest move that keeps its tail in reach."),
    (Bot::Shortcut, "Follows a cycle, and cuts across it when it can."),
    (Bot::Cycle, "Follows one fixed route through every square."),
    (Bot::GreedyDfs, "Finds a way to the food, with no thought for after."),
    (Bot::Greedy, "Heads for the food, come what may."),
    (Bot::Random, "Has no idea."),
];

pub fn content(save: &Save) -> Content {
    let (pilot, size, wrap) =
        (save.settings.watch_pilot, save.settings.watch_size, save.settings.wrap);
    let plan = GamePlan {
        crew: Crew::new([Some(pilot)]),
        ..GamePlan::alone(Setup::Classic { size, wrap })
    };
    let blurb = PILOTS.iter().find(|(bot, _)| *bot == pilot).map_or("", |&(_, blurb)| blurb);
    let sizes = [6, 10, 16, 20, 30, 50, 100].map(|side| Size::new(side, side));
    let name = |bot: Bot| capitalised(&bot.to_string());
    let rows = vec![
        Row::button("Watch", Command::Start(plan)).hint(blurb),
        Row::setting("Pilot", &PILOTS.map(|(bot, _)| bot), pilot, name, |settings, to| {
            settings.watch_pilot = to
        })
        .hint(blurb),
        Row::setting(
            "Board",
            &sizes,
            size,
            |size| size.to_string(),
            |settings, to| settings.watch_size = to,
        ),
        Row::switch("Edges", ["Walls", "Wrap"], wrap, |settings, on| settings.wrap = on),
        Row::button("Back", Command::Back),
    ];
    let about = "Sit back while a bot plays Classic. Dots show the way that it will take.";
    Content {
        blocks: vec![Block::Heading("Autopilot".into()), Block::Paragraph(about.into())],
        rows,
    }
}
