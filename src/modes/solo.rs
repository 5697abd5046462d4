//! Territory Solo: fence off the board, and mind the balls.

use super::help::{after_a_tick, still};
use super::option::Named;
use super::{Declaration, Help, MenuStyle, Mode, ModeOption, ModeSetup, RecordKey, Setup, Values};
use crate::bots::{Bot, BotError};
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::territory::solo::{self as rules, Difficulty, Field};
use crate::rules::{Outcome, Speed};
use crate::scene::messages::{self, Verdict};
use crate::scene::{Gauge, Goal, Scene, ScoreLine, Standing, Tone};
use serde::{Deserialize, Serialize};

const DIFFICULTY: ModeOption = ModeOption {
    name: "difficulty",
    label: "Difficulty",
    flag_help: Some("Solo's difficulty"),
    values: Values::Named(&[
        Named::new("easy", "Easy", "One ball for each level, at half your speed."),
        Named::new("normal", "Normal", "One ball more, and as fast as you."),
    ]),
    default: "\"easy\"",
    saved_as: Some("solo_difficulty"),
    in_rooms_as: Some("skill"),
    ..ModeOption::BLANK
};

pub const DECLARATION: Declaration = Declaration {
    title: "Territory Solo",
    blurb: "Fence off 75% of the board, and mind the balls.",
    in_short: "Leave your land and come back to fence off more. Keep the balls off your trail.",
    menu: MenuStyle::Pictures,
    help,
    options: &[DIFFICULTY, ModeOption::SPEED],
    command_line_uses_saved: true,
    set_up: |picks| Ok((Setup::Solo(picks.read()), picks.bots.clone())),
    most_people: 1,
    bots: &[Bot::Random],
    bots_to_watch: |_| vec![Bot::Random],
    stand_in: Bot::Random,
    explaining_bot: None,
    score_line,
    advice,
    has_scoreboard: |_| false,
    verdict,
};

/// A game of Solo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solo {
    pub speed: Speed,
    pub difficulty: Difficulty,
}

impl Setup {
    pub fn solo(speed: Speed, difficulty: Difficulty) -> Self {
        Self::Solo(Solo { speed, difficulty })
    }
}

impl ModeSetup for Solo {
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        Game::new(rules::Solo::start(self.speed, self.difficulty, seed), seed, players)
    }

    fn size(&self) -> Size {
        rules::Squares::SIZE
    }

    fn record_key(&self, _: &Players) -> RecordKey {
        RecordKey::new(Mode::Solo, [self.difficulty.to_string()])
    }
}

fn score_line(standing: &Standing) -> ScoreLine {
    let mut line = ScoreLine { gauges: vec![standing.score_gauge()], bar: Vec::new() };
    let goal = standing.scene.territory.as_ref().map(|it| it.goal);
    if let Some(Goal::Level { level, lives, percent }) = goal {
        line.gauges.push(Gauge::new(
            format!("L{level}"),
            format!("{percent}/{}%", Field::GOAL_PERCENT),
            Tone::Seat(0),
        ));
        line.gauges.push(Gauge::new("", "♥".repeat(lives.min(5) as usize), Tone::Danger));
        line.bar.push((percent as f32 / Field::GOAL_PERCENT as f32, Tone::Seat(0)));
    }
    line
}

/// For the first few seconds, unless there is news.
fn advice(scene: &Scene, _: &[String]) -> Option<String> {
    (scene.tick < 30 && scene.events.is_empty() && scene.snakes.iter().all(|it| it.score == 0))
        .then(|| format!("Own {}% of the field to clear the level.", Field::GOAL_PERCENT))
}

fn verdict(scene: &Scene, outcome: Outcome, names: &[String]) -> Verdict {
    let mut reason = messages::deaths(scene, names);
    if let Some(Goal::Level { level, .. }) = scene.territory.as_ref().map(|it| it.goal) {
        reason += &format!(" No lives left, on level {level}.");
    }
    Verdict::new(messages::headline(outcome, names), reason)
}

fn help() -> Help {
    let fence = "a a a a a a a a
                 a . . . v . . .
                 a . . . v . o .
                 a . . . v . . .
                 a A < < < . . .
                 a . . . . . . .";
    let hit = "a a a a a a a a
               a . . . . . . .
               a . o . . . . .
               a > > > > A . .
               a . . . . . . .
               a . . . . . . .";
    let pictures = vec![
        still(rules::Solo::from_picture(fence), "Draw a fence from land to land."),
        after_a_tick(rules::Solo::from_picture(fence), "You take each side that has no ball."),
        after_a_tick(rules::Solo::from_picture(hit), "A ball on your trail costs a life."),
    ];
    Help {
        pictures,
        text: "Own 75% of the field to clear the level and gain a life. Go well past 75% in one stroke for a big bonus. Each level adds a ball.",
    }
}
