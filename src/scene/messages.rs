//! A scene in words: what just happened, and why the game ended.

use super::{Scene, cast};
use crate::rules::snake::Objective;
use crate::rules::{Cause, Death, Event, ItemKind, Outcome, Seat};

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
        (bot, _) => {
            let copy = players[..seat].iter().filter(|other| *other == bot).count();
            match cast::character(bot, copy) {
                Some(character) => character.into(),
                None if copy > 0 => format!("{} {}", capitalised(bot), copy + 1),
                None => capitalised(bot),
            }
        }
    };
    players.iter().enumerate().map(name).collect()
}

/// Cut to a length that fits a screen, since a replay may name its players anything.
pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars().take(24);
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A headline and its reason.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub headline: String,
    pub reason: String,
}

impl Verdict {
    pub fn new(headline: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { headline: headline.into(), reason: reason.into() }
    }
}

/// The usual one for an outcome. `names` are in seat order.
pub fn headline(outcome: Outcome, names: &[String]) -> String {
    match outcome {
        Outcome::Won(seat) if names[seat] == YOU => "You win!".into(),
        Outcome::Won(seat) => format!("{} wins", names[seat]),
        Outcome::Lost => "Game over".into(),
        Outcome::Draw => "Draw".into(),
    }
}

/// A sentence for each snake that died on the last tick.
pub fn deaths(scene: &Scene, names: &[String]) -> String {
    let sentences = scene.deaths().map(|(seat, death)| describe_death(scene, names, seat, death));
    sentences.collect::<Vec<_>>().join(" ")
}

/// Such as "easy, normal or expert".
pub fn list_with_or(items: impl IntoIterator<Item: ToString>) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}

/// What to tell a player whose snake is out of a round that goes on.
pub fn why_out(scene: &Scene, names: &[String], seat: Seat) -> Option<String> {
    let death = scene.snakes.get(seat)?.death.filter(|_| scene.snakes.len() > 1)?;
    let mut names = names.to_vec();
    names[seat] = YOU.into();
    Some(format!("You are out. {}", describe_death(scene, &names, seat, death)))
}

/// Whether news of an earlier tick is still worth its place.
pub fn is_recent(tick: u32, scene: &Scene) -> bool {
    const NEWS_MS: u32 = 3000;
    scene.tick.saturating_sub(tick).saturating_mul(scene.interval_ms) < NEWS_MS
}

/// The last tick's news in one line, with the seat that it is about.
pub fn news(scene: &Scene, names: &[String]) -> Option<(String, Seat)> {
    scene.events.iter().rev().find_map(|event| match *event {
        Event::Captured { seat, ref squares, .. } => {
            let plural = if squares.len() == 1 { "" } else { "s" };
            Some((format!("{} captured {} square{plural}.", names[seat], squares.len()), seat))
        }
        Event::LevelCleared { level, bonus } => {
            Some((format!("Level {level} cleared: {bonus} bonus points."), 0))
        }
        Event::PickedUp { seat, item } if item.kind == ItemKind::Reverse => {
            Some((format!("{} turned the others round!", names[seat]), seat))
        }
        Event::Died { seat, death } => Some((describe_death(scene, names, seat, death), seat)),
        _ => None,
    })
}

/// "your", or "Ada's".
pub fn possessive(name: &str) -> String {
    if name == YOU { "your".into() } else { format!("{name}'s") }
}

/// What a player has to do.
pub fn goal_in_words(goal: Objective) -> String {
    match goal {
        Objective::Eat(score) => format!("Score {score}."),
        Objective::Survive(steps) => format!(
            "Last {steps} steps as you grow. Each point is {} fewer.",
            Objective::STEPS_FOR_A_POINT
        ),
        Objective::Exit { after: 0, .. } => "Get to the exit.".into(),
        Objective::Exit { after, .. } => format!("Score {after}, then get to the exit."),
        Objective::Fill => "Fill every square.".into(),
        Objective::Race { own, rival } => format!("Score {own} before your rival scores {rival}."),
    }
}

/// A word or two for an item that can be picked up or hit.
pub fn item_name(kind: ItemKind) -> String {
    match kind {
        ItemKind::Slow => "slow motion".into(),
        ItemKind::Phase => "pass through".into(),
        ItemKind::Double => "double points".into(),
        ItemKind::Lock => "locked food".into(),
        _ => <&str>::from(kind).replace('-', " "),
    }
}

fn describe_death(scene: &Scene, names: &[String], seat: Seat, death: Death) -> String {
    let name = &names[seat];
    let enemy = &names[(seat + 1) % names.len()];
    let own = if name == YOU { "your own" } else { "their own" };
    let whose = possessive(name);
    match death.cause {
        Cause::Wall => format!("{name} hit the wall."),
        Cause::OwnBody => format!("{name} ran into {own} body."),
        Cause::OtherBody => format!("{name} ran into another snake."),
        Cause::HeadOn => format!("{name} crashed head-on."),
        Cause::OwnTrail => format!("{name} crossed {own} trail."),
        Cause::TrailCut => format!("{enemy} cut {whose} trail."),
        Cause::TrailCaptured => format!("{enemy} captured {whose} trail."),
        Cause::NoLand => format!("{enemy} took all of {whose} land."),
        Cause::BoxedIn => format!("{name} got boxed in, with no way clear."),
        Cause::Twin => format!("{name} ran into {own} twin."),
        Cause::Obstacle => {
            match scene.items.iter().rfind(|item| item.at == death.at && item.worn_by.is_none()) {
                Some(item) => format!("{name} hit the {}.", item_name(item.kind)),
                None => format!("{name} hit an obstacle."),
            }
        }
        Cause::Ball => format!("A ball hit {whose} trail."),
    }
}
