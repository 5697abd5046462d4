//! Rush: three minutes, for as long a chain as can be kept up.

use super::{Declaration, Help, MenuStyle, Mode, ModeSetup, RecordKey, Setup, lone_snake};
use crate::bots::{Bot, BotError};
use crate::game::{Game, Players};
use crate::grid::{Size, Square};
use crate::rules::snake::{Options, SnakeGame, picture};
use crate::rules::{Item, ItemKind, Outcome, Timer};
use crate::scene::messages::Verdict;
use crate::scene::{Gauge, Scene, ScoreLine, Standing, ToScene, Tone};
use serde::{Deserialize, Serialize};

pub const DECLARATION: Declaration = Declaration {
    title: "Rush",
    blurb: "Three minutes. Keep the chain going!",
    in_short: "Reach each food in time to multiply your points, for three minutes.",
    menu: MenuStyle::Pictures,
    help,
    set_up: |picks| Ok((Setup::Rush(Rush {}), picks.bots.clone())),
    bots: &[Bot::Teacher, Bot::GreedyDfs, Bot::Greedy, Bot::Random],
    bots_to_watch: |_| vec![Bot::Teacher],
    explaining_bot: None,
    score_line,
    advice,
    verdict,
    ..lone_snake::DECLARATION
};

/// A game of Rush. It has no options, so that every score can be set against every other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rush {}

impl ModeSetup for Rush {
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        Game::new(SnakeGame::start(Options::rush(), seed), seed, players)
    }

    fn size(&self) -> Size {
        Options::rush().size
    }

    fn record_key(&self, _: &Players) -> RecordKey {
        RecordKey::new(Mode::Rush, [])
    }

    fn briefing(&self) -> Option<String> {
        Some("Eat before the fuse burns out to build a chain. A crash costs five seconds.".into())
    }

    fn is_lone_snake(&self) -> bool {
        true
    }
}

fn score_line(standing: &Standing) -> ScoreLine {
    let scene = standing.scene;
    let rush = scene.rush.unwrap_or_default();
    let chain_tone = if rush.chain > 1 { Tone::Gold } else { Tone::Dim };
    let gauges = vec![
        standing.score_gauge(),
        Gauge::new("", format!("x{}", rush.chain), chain_tone),
        Gauge::clock(rush.ms_left.div_ceil(1000).into()),
    ];
    let fuse = scene.items_of(ItemKind::Fuse).find_map(|fuse| fuse.timer);
    let share = |timer: Timer| (timer.share_left(), Tone::of_timer(timer));
    ScoreLine { gauges, bar: vec![fuse.map_or((0.0, Tone::Gold), share)] }
}

fn advice(scene: &Scene, _: &[String]) -> Option<String> {
    (scene.snakes[0].score == 1)
        .then(|| "Reach each food in time, and the next is worth more.".into())
}

fn verdict(scene: &Scene, outcome: Outcome, names: &[String]) -> Verdict {
    match outcome {
        Outcome::Lost => {
            Verdict::new("Time is up", format!("{} scored {}.", names[0], scene.snakes[0].score))
        }
        _ => lone_snake::verdict(scene, outcome, names),
    }
}

fn help() -> Help {
    let board = ". . . . . . . .
                 . . . . . . . .
                 . . . . . . . .
                 . > > A . . * .
                 > ^ . . . . . .
                 . . . . . . . .";
    let with = |items: Vec<Item>, caption: &str| {
        let mut scene = picture::board(board).scene(&[]);
        scene.items.extend(items);
        (scene.into(), caption.into())
    };
    let fuse = Item::timed(ItemKind::Fuse, Square::new(6, 3), Timer { left: 12, total: 16 });
    let row = |kind, y| (2..7).map(|x| Item::lasting(kind, Square::new(x, y))).collect::<Vec<_>>();
    Help {
        pictures: vec![
            with(vec![fuse], "Eat in time: each food is worth one more, up to ten."),
            with(row(ItemKind::Outline, 1), "Every 20 seconds, new walls are drawn..."),
            with(row(ItemKind::Wall, 1), "...and rise. A crash costs five seconds."),
        ],
        text: "The longer the chain, the faster you go. A late food or a crash sets it back to one, but only the clock ends the game.",
    }
}
