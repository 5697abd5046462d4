//! Bots that are not built in. Only a program can seat one: no save, replay, maze or room can name it.

use crate::bots::{Bot, Pilot};
use crate::grid::Direction;
use crate::rules::Seat;
use crate::scene::{Scene, messages::PERSON};
use std::any::Any;
use std::sync::Arc;

/// A pilot for any mode, which may fail: another program, for one.
pub trait ScenePilot: Send {
    /// The next move, or else what went wrong. After a failure it is asked nothing more.
    fn steer(&mut self, scene: &Scene, seat: Seat) -> Result<Direction, String>;

    /// The game has stopped. If the scene has no outcome, that was at a limit of ticks, or it was left.
    fn finish(&mut self, scene: &Scene, seat: Seat, is_at_limit: bool);
}

pub(super) enum OwnPilot {
    OfScenes(Box<dyn ScenePilot>),
    /// A `Box<dyn Pilot<Board>>`, for some type of board.
    OfBoards(Box<dyn Any>),
}

/// A name, and a way to make a pilot for each game.
#[derive(Clone)]
pub struct OwnBot {
    name: String,
    pub(super) new_pilot: Arc<dyn Fn() -> OwnPilot + Send + Sync>,
}

impl OwnBot {
    /// It plays the modes that have its pilot's type of board.
    pub fn new<Board: 'static, P: Pilot<Board> + 'static>(
        name: &str,
        new_pilot: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self::named(name, move || {
            let pilot: Box<dyn Pilot<Board>> = Box::new(new_pilot());
            OwnPilot::OfBoards(Box::new(pilot))
        })
    }

    /// It plays every mode.
    pub fn of_scenes<P: ScenePilot + 'static>(
        name: &str,
        new_pilot: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self::named(name, move || OwnPilot::OfScenes(Box::new(new_pilot())))
    }

    fn named(name: &str, new_pilot: impl Fn() -> OwnPilot + Send + Sync + 'static) -> Self {
        // A replay has only the name, and must not pass it off as another's.
        let is_taken = name == PERSON || name.parse::<Bot>().is_ok();
        Self {
            name: if is_taken { format!("own-{name}") } else { name.into() },
            new_pilot: Arc::new(new_pilot),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

impl std::fmt::Debug for OwnBot {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}

impl PartialEq for OwnBot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.new_pilot, &other.new_pilot)
    }
}

/// Why a game cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    pub seat: Seat,
    pub tick: u32,
    pub cause: String,
}
