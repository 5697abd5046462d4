//! A scene in words: why the game ended.

use super::Scene;
use crate::rules::{Cause, Outcome};

/// The name of a lone person, which changes the grammar around it.
pub const YOU: &str = "You";

/// How a person is listed among the players of a game, where a bot has its own name.
pub const PERSON: &str = "person";

/// What to call each player. A lone person who is `present` is [`YOU`].
pub fn names(players: &[String], present: bool) -> Vec<String> {
    let people = players.iter().filter(|player| *player == PERSON).count();
    let name = |(seat, player): (usize, &String)| match (player.as_str(), people) {
        (PERSON, 1) if present => YOU.into(),
        (PERSON, 1) => "Player".into(),
        (PERSON, _) => format!("P{}", seat + 1),
        (bot, _) => capitalised(bot),
    };
    players.iter().enumerate().map(name).collect()
}

/// Cut to a length that fits a screen, since a replay may name its players anything.
pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars().take(24);
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A headline and its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub headline: String,
    pub reason: String,
}

/// Explains a finished game. `names` are in seat order.
pub fn verdict(scene: &Scene, names: &[String]) -> Option<Verdict> {
    let name = &names[0];
    let (headline, reason) = match (scene.outcome?, scene.snakes[0].death) {
        (Outcome::Won(_), _) | (_, None) => {
            ("Perfect!", format!("{name} filled all {} squares.", scene.size.area()))
        }
        (_, Some(death)) => ("Game over", obituary(name, death.cause)),
    };
    Some(Verdict { headline: headline.into(), reason })
}

fn obituary(name: &str, cause: Cause) -> String {
    let own = if name == YOU { "your own" } else { "its own" };
    match cause {
        Cause::Wall => format!("{name} hit the wall."),
        Cause::OwnBody => format!("{name} ran into {own} body."),
        Cause::OtherBody => format!("{name} ran into another snake."),
        Cause::HeadOn => format!("{name} crashed head-on."),
    }
}
