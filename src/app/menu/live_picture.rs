//! The small game that plays itself beside a menu.

use crate::bots::Bot;
use crate::game::{Game, Players};
use crate::modes::Setup;
use crate::play::Replay;
use crate::scene::Scene;
use std::sync::Arc;
use std::time::Duration;

const STEP: Duration = Duration::from_millis(150);
/// So that it opens on a game in full swing.
const HEAD_START: u32 = 120;
const STEPS_BEFORE_RESTART: u32 = 10;

/// What a row shows of itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// Bots that think quickly, playing over and over.
    Playing(Setup, Vec<Bot>),
    /// The last tick of a replay that has not been verified.
    EndOf(Box<Replay>),
}

pub struct LivePicture {
    pub picture: Picture,
    pub scene: Arc<Scene>,
    game: Game,
    seed: u64,
    since_step: Duration,
    steps_since_end: u32,
}

impl LivePicture {
    pub fn start(picture: Picture, seed: u64) -> Option<Self> {
        let game = match &picture {
            Picture::Playing(setup, bots) => {
                let players = Players::new(bots.iter().copied().map(Some));
                let mut game = setup.start_with(seed, &players).ok()?;
                game.run(HEAD_START);
                game
            }
            Picture::EndOf(replay) => {
                let replay = Arc::new(Replay::clone(replay));
                replay.verify().ok()?;
                replay.last_position()
            }
        };
        let scene = game.scene().into();
        Some(Self { picture, scene, game, seed, since_step: Duration::ZERO, steps_since_end: 0 })
    }

    pub fn idle_for(&self) -> Option<Duration> {
        matches!(self.picture, Picture::Playing(..)).then(|| STEP.saturating_sub(self.since_step))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.since_step += elapsed;
        if self.idle_for() != Some(Duration::ZERO) {
            return;
        }
        self.since_step = Duration::ZERO;
        if self.game.outcome().is_none() {
            let moves = self.game.think_all();
            self.game.step(&moves);
            self.scene = self.game.scene().into();
        } else if self.steps_since_end < STEPS_BEFORE_RESTART {
            self.steps_since_end += 1;
        } else if let Some(next) = Self::start(self.picture.clone(), self.seed + 1) {
            *self = next;
        }
    }
}
