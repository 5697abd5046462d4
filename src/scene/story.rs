//! A scene in words: what just happened, and why the game ended.

use super::{Goal, Scene};
use crate::rules::{Cause, Event, Outcome, Seat};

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
        (bot, _) if players.iter().filter(|other| *other == bot).count() > 1 => {
            format!("{} {}", capitalised(bot), seat + 1)
        }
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
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Verdict {
    pub headline: String,
    pub reason: String,
}

/// Explains a finished game. `names` are in seat order.
pub fn verdict(scene: &Scene, names: &[String]) -> Option<Verdict> {
    let outcome = scene.outcome?;
    let headline = match outcome {
        Outcome::Won(_) if scene.goal.is_some() => "Maze cleared!".into(),
        Outcome::Won(_) if names.len() == 1 => "Perfect!".into(),
        Outcome::Won(seat) if names[seat] == YOU => "You win!".into(),
        Outcome::Won(seat) => format!("{} wins", names[seat]),
        Outcome::Lost => "Game over".into(),
        Outcome::Draw => "Draw".into(),
    };
    let mut obituaries: Vec<String> =
        scene.deaths().map(|(seat, death)| obituary(names, seat, death.cause)).collect();
    let reason = match scene.territory.as_ref().map(|territory| territory.goal) {
        Some(Goal::MostLand { .. }) => duel_reason(scene, names).unwrap_or(obituaries.join(" ")),
        Some(Goal::Level { level, .. }) => {
            format!("{} No lives left, on level {level}.", obituaries.concat())
        }
        None if names.len() > 1 => arena_reason(scene, outcome),
        None => obituaries.pop().unwrap_or_else(|| match scene.goal {
            Some(goal) => format!("{} ate {goal}, in {} steps.", names[0], scene.tick),
            None => format!("{} filled all {} squares.", names[0], scene.snakes[0].body.len()),
        }),
    };
    Some(Verdict { headline, reason })
}

fn arena_reason(scene: &Scene, outcome: Outcome) -> String {
    let top = scene.snakes.iter().map(|figure| figure.score).max().unwrap_or(0);
    let living = scene.snakes.iter().filter(|figure| figure.death.is_none()).count();
    match (outcome, living) {
        (Outcome::Won(_), 0) => format!("Every snake is out, and nobody beat {top}."),
        (Outcome::Won(seat), 1) if scene.snakes[seat].death.is_none() => {
            format!("Last alive, and ahead with {top}.")
        }
        (Outcome::Won(_), _) => format!("Time is up, and nobody beat {top}."),
        (_, 0) => format!("Every snake is out, with a tie on {top}."),
        _ => format!("Time is up, with a tie on {top}."),
    }
}

/// What the players need to know for as long as it holds.
pub fn advice(scene: &Scene, names: &[String]) -> Option<String> {
    scene
        .is_stopped()
        .then(|| "Blocked: steer clear to go on.".into())
        .or_else(|| score_to_beat(scene, names))
}

/// In an arena the leader may be long dead, so the living need telling.
fn score_to_beat(scene: &Scene, names: &[String]) -> Option<String> {
    let is_arena = scene.snakes.len() > 1 && scene.territory.is_none();
    let (seat, leader) = scene
        .snakes
        .iter()
        .enumerate()
        .max_by_key(|(_, figure)| figure.score)
        .filter(|_| is_arena)?;
    let out = if leader.death.is_some() { ", out" } else { "" };
    (leader.score > 0).then(|| format!("To beat: {} ({}{out})", leader.score, names[seat]))
}

/// For the two endings that land decides.
fn duel_reason(scene: &Scene, names: &[String]) -> Option<String> {
    let [first, second] = [0, 1].map(|seat| scene.snakes[seat].score);
    let land = format!("{} squares to {}", first.max(second), first.min(second));
    match (scene.deaths().next().map(|(_, death)| death.cause), scene.outcome?) {
        (None, _) => Some(format!("Time is up: {land}.")),
        (Some(Cause::HeadOn), Outcome::Won(seat)) => {
            let at_home = |seat: Seat, at| {
                scene.territory.as_ref().is_some_and(|it| it.land[at] == Some(seat as u8))
            };
            let (winner, loser) = (&scene.snakes[seat], &scene.snakes[1 - seat]);
            Some(match at_home(seat, winner.head()) && !at_home(1 - seat, loser.death?.at) {
                true => format!("Head-on, on {} land.", possessive(&names[seat])),
                false => format!("Head-on: more land wins, {land}."),
            })
        }
        (Some(Cause::HeadOn), _) => Some("Head-on, with equal land.".into()),
        _ => None,
    }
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
        Event::Died { seat, death } => Some((obituary(names, seat, death.cause), seat)),
        _ => None,
    })
}

/// "your", or "Ada's".
pub fn possessive(name: &str) -> String {
    if name == YOU { "your".into() } else { format!("{name}'s") }
}

fn obituary(names: &[String], seat: Seat, cause: Cause) -> String {
    let (name, enemy) = (&names[seat], &names[(seat + 1) % names.len()]);
    let (own, whose) = (if name == YOU { "your own" } else { "their own" }, possessive(name));
    match cause {
        Cause::Wall => format!("{name} hit the wall."),
        Cause::OwnBody => format!("{name} ran into {own} body."),
        Cause::OtherBody => format!("{name} ran into another snake."),
        Cause::HeadOn => format!("{name} crashed head-on."),
        Cause::OwnTrail => format!("{name} crossed {own} trail."),
        Cause::TrailCut => format!("{enemy} cut {whose} trail."),
        Cause::TrailCaptured => format!("{enemy} captured {whose} trail."),
        Cause::NoLand => format!("{enemy} took all of {whose} land."),
        Cause::BoxedIn => format!("{name} got boxed in, with no way clear."),
        Cause::Ball => format!("A ball hit {whose} trail."),
    }
}
