//! Arena: up to eight snakes race for the same food.

use super::declaration::Lineup;
use super::help::{after_a_tick, still};
use super::option::Named;
use super::setup::check_rules;
use super::{
    Declaration, Help, MenuStyle, Mode, ModeOption, ModeSetup, Picks, RecordKey, Setup, SetupError,
    Values, lone_snake, maze_name,
};
use crate::bots::{Bot, BotError};
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::snake::{self, Edition, Maze, Options, SnakeGame, Twists, picture};
use crate::rules::{MAX_SEATS, Outcome, Speed};
use crate::scene::messages::{self, Verdict};
use crate::scene::{Figure, Gauge, Scene, ScoreLine, Standing, Tone};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const OPTIONS: &[ModeOption] = &[
    ModeOption {
        name: "bots",
        label: "Bots",
        values: Values::BotCount,
        default: "3",
        saved_as: Some("arena_bots"),
        in_rooms_as: Some("bots"),
        ..ModeOption::BLANK
    },
    ModeOption {
        name: "skill",
        label: "Their skill",
        values: Values::Named(&[
            Named::new("easy", "Easy", ""),
            Named::new("normal", "Normal", ""),
            Named::new("expert", "Expert", ""),
        ]),
        default: "\"easy\"",
        saved_as: Some("arena_skill"),
        in_rooms_as: Some("skill"),
        ..ModeOption::BLANK
    },
    ModeOption { saved_as: Some("arena_first_to"), ..ModeOption::FIRST_TO },
    ModeOption::SPEED,
    ModeOption { saved_as: Some("arena_maze"), ..ModeOption::MAZE },
    ModeOption { saved_as: Some("arena_twists"), ..ModeOption::TWISTS },
    ModeOption { default: "[27, 18]", ..ModeOption::SIZE },
    ModeOption {
        name: "players",
        flag_help: Some(
            "How many people play in an arena: arrows, WASD, IJKL, then pads [default: 1 in play]",
        ),
        values: Values::Number { least: 0, most: MAX_SEATS as u32, offered: &[] },
        default: "null",
        ..ModeOption::BLANK
    },
];

/// With one snake it is scored and judged as Classic is.
pub const DECLARATION: Declaration = Declaration {
    title: "Arena",
    blurb: "Up to eight snakes, on one couch.",
    in_short: "Race for the food, and hit nothing. The highest score wins, alive or not.",
    menu: MenuStyle::Lobby,
    help,
    options: OPTIONS,
    command_line_uses_saved: true,
    set_up,
    most_people: MAX_SEATS,
    bots: &[Bot::Random, Bot::Greedy, Bot::GreedyDfs, Bot::Expert],
    bots_to_watch: |_| vec![Bot::Expert],
    stand_in: Bot::GreedyDfs,
    explaining_bot: None,
    score_line,
    advice: score_to_beat,
    has_scoreboard: has_rivals,
    verdict,
};

#[derive(Deserialize)]
struct Picked {
    bots: usize,
    skill: Skill,
    speed: Speed,
    size: Size,
    players: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Skill {
    Easy,
    Normal,
    Expert,
}

fn set_up(picks: &Picks) -> Result<Lineup, SetupError> {
    let picked: Picked = picks.read();
    let people = picked.players.unwrap_or(picks.people);
    let mut bots = picks.bots.clone();
    if bots.is_empty() && picks.people > 0 {
        let bot = match picked.skill {
            Skill::Easy => Bot::Greedy,
            Skill::Normal => Bot::GreedyDfs,
            Skill::Expert => Bot::Expert,
        };
        bots = vec![bot; picked.bots.min(MAX_SEATS - people)];
    }
    let arena = Arena {
        size: picks.board_size(picked.size)?,
        snakes: (people + bots.len()).try_into().unwrap_or(u8::MAX),
        speed: picked.speed,
        round: 0,
        maze: picks.maze.clone(),
        twists: picks.twists(),
        edition: Edition::LATEST,
    };
    Ok((Setup::Arena(arena), bots))
}

/// A round of Arena.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arena {
    pub size: Size,
    pub snakes: u8,
    pub speed: Speed,
    /// From 0. The starting places pass round with it.
    pub round: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maze: Option<Arc<Maze>>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    pub edition: Edition,
}

impl Setup {
    /// The first round, on the maze's board or else the usual one.
    pub fn arena(snakes: u8, speed: Speed, maze: Option<Arc<Maze>>) -> Self {
        let size = maze.as_ref().map_or(Options::ARENA_SIZE, |maze| maze.size());
        Self::Arena(Arena {
            size,
            snakes,
            speed,
            round: 0,
            maze,
            twists: Twists::NONE,
            edition: Edition::LATEST,
        })
    }
}

impl Arena {
    fn rules(&self) -> Options {
        let arena = snake::Arena { snakes: self.snakes.into(), round: self.round };
        Options {
            maze: self.maze.clone(),
            twists: self.twists,
            edition: self.edition,
            ..Options::arena(self.size, self.speed, arena)
        }
    }
}

impl ModeSetup for Arena {
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        Game::new(SnakeGame::start(self.rules(), seed), seed, players)
    }

    fn size(&self) -> Size {
        self.size
    }

    /// One for each board, mix of twists and opposition, since a score against bots depends on the bots.
    fn record_key(&self, players: &Players) -> RecordKey {
        let mut traits = Vec::new();
        match &self.maze {
            Some(maze) => traits.push(maze_name(maze)),
            None if self.size != Options::ARENA_SIZE => traits.push(self.size.to_string()),
            None => {}
        }
        traits.extend(self.twists.names());
        traits.push(if players.has_bots() { "against" } else { "alone" }.into());
        for kind in DECLARATION.bots {
            if let count @ 1.. = players.bots().filter(|bot| bot == kind).count() {
                traits.push(format!("{count} {kind}"));
            }
        }
        RecordKey::new(Mode::Arena, traits)
    }

    fn check(&self) -> Result<(), SetupError> {
        let size = self.size;
        let most = MAX_SEATS.min(size.width.into());
        let asked = self.seats();
        if !(1..=most).contains(&asked) {
            return Err(SetupError::Seats { size, most, asked });
        }
        if let Some(maze) = self.maze.as_ref().filter(|maze| maze.size() != size) {
            return Err(SetupError::MazeSize(size, maze.size()));
        }
        check_rules(&self.rules(), asked)
    }

    fn seats(&self) -> usize {
        self.snakes.into()
    }

    fn is_lone_snake(&self) -> bool {
        self.snakes == 1
    }

    fn maze(&self) -> Option<&Arc<Maze>> {
        self.maze.as_ref()
    }

    fn describe(&self) -> Option<String> {
        let twists: Vec<String> = self.twists.names().collect();
        (!twists.is_empty()).then(|| format!("Arena with {}", twists.join(", ")))
    }

    fn rounds_later(&self, rounds: u32) -> Option<Setup> {
        Some(Setup::Arena(Self { round: self.round.wrapping_add(rounds), ..self.clone() }))
    }
}

fn has_rivals(scene: &Scene) -> bool {
    scene.snakes.len() > 1
}

fn score_line(standing: &Standing) -> ScoreLine {
    if !has_rivals(standing.scene) {
        return lone_snake::score_line(standing);
    }
    let gauge = |(seat, snake): (usize, &Figure)| {
        Gauge::new(if snake.death.is_some() { "☠" } else { "" }, snake.score, Tone::Seat(seat))
    };
    ScoreLine {
        gauges: standing.scene.snakes.iter().enumerate().map(gauge).collect(),
        bar: Vec::new(),
    }
}

/// The leader may be long dead, so the living need telling.
fn score_to_beat(scene: &Scene, names: &[String]) -> Option<String> {
    let (seat, leader) = scene.snakes.iter().enumerate().max_by_key(|(_, snake)| snake.score)?;
    let out = if leader.death.is_some() { ", out" } else { "" };
    let is_worth_saying = has_rivals(scene) && leader.score > 0;
    is_worth_saying.then(|| format!("To beat: {} ({}{out})", leader.score, names[seat]))
}

fn verdict(scene: &Scene, outcome: Outcome, names: &[String]) -> Verdict {
    if !has_rivals(scene) {
        return lone_snake::verdict(scene, outcome, names);
    }
    let top = scene.snakes.iter().map(|snake| snake.score).max().unwrap_or(0);
    let living = scene.snakes.iter().filter(|snake| snake.death.is_none()).count();
    let reason = match (outcome, living) {
        (Outcome::Won(_), 0) => format!("Every snake is out, and nobody beat {top}."),
        (Outcome::Won(seat), 1) if scene.snakes[seat].death.is_none() => {
            format!("Last alive, and ahead with {top}.")
        }
        (Outcome::Won(_), _) => format!("Time is up, and nobody beat {top}."),
        (_, 0) => format!("Every snake is out, with a tie on {top}."),
        _ => format!("Time is up, with a tie on {top}."),
    };
    Verdict::new(messages::headline(outcome, names), reason)
}

fn help() -> Help {
    let race = ". . . . . . v .
                . . . . . . v .
                > > A . * . B .
                . . . . . . . .
                . . . . C . . .
                . . > > ^ . . .";
    let block = ". . . . . A . .
                 . . . . . ^ . .
                 . > > > B ^ . .
                 . . . . . ^ . .
                 . . > > > ^ . *
                 . . . . . . . .";
    let pictures = vec![
        still(picture::board(race), "Race for the food. If heads meet, both are out."),
        after_a_tick(picture::board(block), "A wall or any body puts you out."),
    ];
    Help {
        pictures,
        text: "The highest score wins, alive or not. So the last snake alive must keep eating until it leads.",
    }
}
