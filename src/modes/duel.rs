//! Territory Duel: take more land than a bot or a friend.

use super::declaration::Lineup;
use super::help::{after_a_tick, still};
use super::option::Named;
use super::{
    Declaration, Help, MenuStyle, Mode, ModeOption, ModeSetup, Picks, RecordKey, Setup, SetupError,
    Values,
};
use crate::bots::{Bot, BotError};
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::territory::duel as rules;
use crate::rules::{Cause, MAX_TICKS, Outcome, Seat, Speed};
use crate::scene::messages::{self, Verdict};
use crate::scene::{Gauge, Goal, Scene, ScoreLine, Standing, Tone};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

const OPPONENT: ModeOption = ModeOption {
    name: "difficulty",
    label: "Opponent",
    flag_help: Some("Solo's difficulty, or Duel's opponent (which alone has expert and friend)"),
    values: Values::Named(&[
        Named::new("easy", "Easy", "Often asleep at the wheel."),
        Named::new("normal", "Normal", "Cuts any trail that it can reach."),
        Named::new("expert", "Expert", "Looks several rounds ahead. Be afraid."),
        // In a room, a second person takes the seat by being there.
        Named {
            is_in_rooms: false,
            ..Named::new(
                "friend",
                "Friend",
                "Arrows against WASD, or with pads, or half a touch screen each.",
            )
        },
    ]),
    default: "\"easy\"",
    saved_as: Some("duel_opponent"),
    in_rooms_as: Some("skill"),
    ..ModeOption::BLANK
};

/// A duel is long enough to stand alone.
const FIRST_TO: ModeOption =
    ModeOption { default: "0", saved_as: Some("duel_first_to"), ..ModeOption::FIRST_TO };

const ROUNDS: ModeOption = ModeOption {
    name: "rounds",
    flag_help: Some("A duel's length, in place of two minutes' worth"),
    values: Values::Number { least: 1, most: MAX_TICKS, offered: &[] },
    default: "null",
    ..ModeOption::BLANK
};

pub const DECLARATION: Declaration = Declaration {
    title: "Territory Duel",
    blurb: "Take more land than a bot or a friend.",
    in_short: "Leave your land and come back to take more. Cut the other's trail, and guard your own.",
    menu: MenuStyle::Pictures,
    help,
    options: &[OPPONENT, FIRST_TO, ModeOption::SPEED, ROUNDS],
    command_line_uses_saved: true,
    set_up,
    most_people: 2,
    bots: Bot::FOR_DUEL,
    bots_to_watch: |picks| match picks.was_given(&OPPONENT) {
        true => vec![Bot::Expert],
        false => vec![Bot::Expert, Bot::Normal],
    },
    stand_in: Bot::Normal,
    explaining_bot: Some(Bot::Normal),
    score_line,
    advice: |_, _| None,
    has_scoreboard: |_| false,
    verdict,
};

#[derive(Deserialize)]
struct Picked {
    difficulty: Opponent,
    speed: Speed,
    rounds: Option<NonZeroU32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Opponent {
    Easy,
    Normal,
    Expert,
    Friend,
}

fn set_up(picks: &Picks) -> Result<Lineup, SetupError> {
    let picked: Picked = picks.read();
    let mut bots = picks.bots.clone();
    let needs_an_opponent = bots.is_empty() && picks.people < 2;
    if needs_an_opponent || picks.was_given(&OPPONENT) {
        match picked.difficulty {
            Opponent::Easy => bots.push(Bot::Easy),
            Opponent::Normal => bots.push(Bot::Normal),
            Opponent::Expert => bots.push(Bot::Expert),
            Opponent::Friend => {}
        }
    }
    Ok((Setup::duel(picked.speed, picked.rounds), bots))
}

/// A match of Duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    pub speed: Speed,
    /// With none, two minutes' worth.
    pub rounds: Option<NonZeroU32>,
}

impl Setup {
    pub fn duel(speed: Speed, rounds: Option<NonZeroU32>) -> Self {
        Self::Duel(Duel { speed, rounds })
    }
}

impl ModeSetup for Duel {
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        Game::new(rules::Duel::start(self.speed, self.rounds.map(u32::from)), seed, players)
    }

    fn size(&self) -> Size {
        rules::Squares::SIZE
    }

    fn record_key(&self, players: &Players) -> RecordKey {
        RecordKey::new(Mode::Duel, players.bots().next().map(|bot| bot.to_string()))
    }

    fn seats(&self) -> usize {
        2
    }
}

fn score_line(standing: &Standing) -> ScoreLine {
    let scene = standing.scene;
    let mut line = ScoreLine::default();
    for (seat, (snake, name)) in scene.snakes.iter().zip(standing.names).enumerate() {
        let label: String = name.to_uppercase().chars().take(8).collect();
        line.gauges.push(Gauge::new(label, snake.score, Tone::Seat(seat)));
        line.bar.push((snake.score as f32 / scene.size.area() as f32, Tone::Seat(seat)));
    }
    if let Some(Goal::MostLand { rounds }) = scene.territory.as_ref().map(|it| it.goal) {
        let ms_left = u64::from(rounds.saturating_sub(scene.tick)) * u64::from(scene.interval_ms);
        line.gauges.insert(1, Gauge::clock((ms_left + 500) / 1000));
    }
    line
}

fn verdict(scene: &Scene, outcome: Outcome, names: &[String]) -> Verdict {
    let [first, second] = [0, 1].map(|seat| scene.snakes[seat].score);
    let land = format!("{} squares to {}", first.max(second), first.min(second));
    let cause = scene.deaths().next().map(|(_, death)| death.cause);
    let reason = match (cause, outcome) {
        (None, _) => format!("Time is up: {land}."),
        (Some(Cause::HeadOn), Outcome::Won(seat)) if won_at_home(scene, seat) => {
            format!("Head-on, on {} land.", messages::possessive(&names[seat]))
        }
        (Some(Cause::HeadOn), Outcome::Won(_)) => format!("Head-on: more land wins, {land}."),
        (Some(Cause::HeadOn), _) => "Head-on, with equal land.".into(),
        _ => messages::deaths(scene, names),
    };
    Verdict::new(messages::headline(outcome, names), reason)
}

/// Whether the winner of a head-on, and only the winner, was entering its own land.
fn won_at_home(scene: &Scene, winner: Seat) -> bool {
    let loser = 1 - winner;
    let owns = |seat: Seat, square| {
        scene.territory.as_ref().is_some_and(|it| it.land[square] == Some(seat as u8))
    };
    owns(winner, scene.snakes[winner].head())
        && scene.snakes[loser].death.is_some_and(|death| !owns(loser, death.at))
}

fn help() -> Help {
    let circuit = ". . . . . . b b
                   a a > > v . B b
                   a a . . v . b b
                   a a . . v . . .
                   a a A < < . . .
                   . . . . . . . .";
    let cut = ". . . . . . b b
               . . B < < < b b
               . . . . A . b b
               a a . . ^ . . .
               a a > > ^ . . .
               a a . . . . . .";
    let pictures = vec![
        still(rules::Duel::from_picture(circuit), "Leave your land and lay a trail."),
        after_a_tick(rules::Duel::from_picture(circuit), "Come home to take all that it rings."),
        after_a_tick(rules::Duel::from_picture(cut), "Cut their trail to win. Guard your own!"),
    ];
    Help {
        pictures,
        text: "Walls only turn you aside. Head-on, the one at home wins, or else the one with more land. After two minutes, more land wins.",
    }
}
