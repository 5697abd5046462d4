use crate::app::input::Controller;
use crate::game::Players;
use crate::modes::{Level, RecordKey, Setup};
use crate::play::Replay;
use std::sync::Arc;

/// All that is needed to start a game, and to start it again.
#[derive(Clone, Debug, PartialEq)]
pub struct GamePlan {
    pub setup: Setup,
    pub players: Players,
    /// With none, each try gets a fresh one.
    pub seed: Option<u64>,
    /// A run on the same seed, to race.
    pub ghost: Option<Arc<Replay>>,
    /// Each person's, if a lobby has settled that.
    pub controllers: Vec<Controller>,
    /// The wins that take a match, or 0 if there is none.
    pub first_to: u32,
}

impl GamePlan {
    pub fn new(setup: Setup, players: Players) -> Self {
        Self { setup, players, seed: None, ghost: None, controllers: Vec::new(), first_to: 0 }
    }

    /// For one person.
    pub fn alone(setup: Setup) -> Self {
        Self::new(setup, Players::new([None]))
    }

    pub fn of_level(level: Level) -> Self {
        Self::new(level.setup(), level.players(None))
    }

    pub fn record_key(&self) -> RecordKey {
        self.setup.record_key(&self.players)
    }
}
