//! What is said of the daily game, on the title, on its own page and after it.

use super::{Command, Row};
use crate::app::context::Context;
use crate::app::request::Request;
use crate::modes::daily::{self, Medal};
use crate::modes::{Level, RecordKey, Setup};
use crate::render::view::{Table, Tone};
use crate::scene::messages::capitalised;
use jiff::civil::Date;

pub fn medal_tone(medal: Medal) -> Tone {
    match medal {
        Medal::Bronze => Tone::Exactly(0xe09050),
        Medal::Silver => Tone::Exactly(0xd0e0f0),
        Medal::Gold => Tone::Gold,
    }
}

/// Such as "Warp + keys, in Rooms".
pub fn twists_and_maze(day: Date) -> String {
    let Setup::Custom(game) = daily::setup(day) else { return String::new() };
    let mut names: Vec<String> = game.twists.names().collect();
    names[0] = capitalised(&names[0]);
    let maze = game.maze.as_deref().and_then(Level::of);
    format!("{}, in {}", names.join(" + "), maze.map_or("the open".into(), Level::title))
}

pub fn time_to_next(context: &Context) -> String {
    match context.time_to_midnight.as_secs().div_ceil(60) {
        minutes @ ..60 => format!("{minutes} min"),
        minutes => format!("{} h {} min", minutes / 60, minutes % 60),
    }
}

/// The three, each lit if `score` has won it.
pub fn medal_table(day: Date, score: u32) -> Table {
    let row = |(medal, needed): (Medal, u32)| match score >= needed {
        true => (vec![format!("★ {medal}"), needed.to_string()], medal_tone(medal)),
        false => (vec![medal.to_string(), needed.to_string()], Tone::Dim),
    };
    daily::medal_scores(day).map(row).into()
}

/// A few lines to paste to a friend, once today has a score.
pub fn result_text(context: &Context) -> Option<String> {
    let Context { save, today, .. } = context;
    let score = Some(save.best(&RecordKey::Daily(*today))).filter(|&score| score > 0)?;
    let medals = daily::medal_scores(*today).into_iter().zip(["🥉", "🥈", "🥇"]);
    let medals: String =
        medals.map(|((_, needed), sign)| if score >= needed { sign } else { "⬛" }).collect();
    Some(format!(
        "Pixel Snake daily, {}\n{}\n{medals} {score}\n{}-day streak",
        today.strftime("%-d %b %Y"),
        twists_and_maze(*today),
        save.streak(*today)
    ))
}

pub fn copy_result(context: &Context) -> Option<Row> {
    let row = Row::button("Copy your result", Command::Ask(Request::Copy(result_text(context)?)));
    Some(row.hint("Four lines to paste to a friend."))
}
