//! Any engine and its bots behind one type, so that nothing above needs to know the mode.

mod own_bot;
mod players;

pub use own_bot::{Forfeit, OwnBot, ScenePilot};
pub use players::Players;

use crate::bots::{BotError, Explanation, Flight, HasPilots, Pilot, PilotRequest};
use crate::grid::{Direction, Square};
use crate::rules::{Event, Moves, Rng, Rules, STRAIGHT_ON, Seat};
use crate::scene::{Scene, Scenery, ToScene};
use own_bot::OwnPilot;
use std::ops::Deref;

/// A game of any mode. It dereferences to its [`Rules`], for the tick, the outcome and so on.
pub struct Game {
    engine: Box<dyn Engine>,
    /// What happened on the last tick.
    events: Vec<Event>,
    scenery: Scenery,
    scene_pilots: Vec<(Seat, Box<dyn ScenePilot>)>,
    forfeit: Option<Forfeit>,
}

impl Game {
    /// Gives each of `players`' bots a pilot. `seed` is the game's, and seeds the pilots too.
    pub fn new<R>(rules: R, seed: u64, players: &Players) -> Result<Self, BotError>
    where
        R: ToScene<Board: HasPilots<Rules = R> + 'static>,
    {
        let mut pilots = Vec::new();
        let mut scene_pilots = Vec::new();
        for (seat, bot) in players.seats.iter().enumerate() {
            let request = |bot| PilotRequest {
                network: players.network.clone(),
                ..PilotRequest::new(bot, players.effort, pilot_rng(seed, seat))
            };
            pilots.push(match players.own.get(&seat).map(|own| (own, (own.new_pilot)())) {
                None => bot.map(|bot| rules.board().new_pilot(request(bot))).transpose()?,
                Some((own, OwnPilot::OfBoards(pilot))) => {
                    Some(*pilot.downcast().map_err(|_| BotError::WrongBoard(own.name().into()))?)
                }
                Some((_, OwnPilot::OfScenes(pilot))) => {
                    scene_pilots.push((seat, pilot));
                    None
                }
            });
        }
        Ok(Self {
            engine: Box::new(WithPilots { rules, pilots }),
            events: Vec::new(),
            scenery: Scenery::default(),
            scene_pilots,
            forfeit: None,
        })
    }

    /// With other walls and floor to look at.
    pub fn set_in(self, scenery: Scenery) -> Self {
        Self { scenery, ..self }
    }

    /// Plays one tick.
    pub fn step(&mut self, moves: &Moves) {
        self.events.clear();
        self.engine.rules_mut().step(moves, &mut self.events);
    }

    /// What happened on the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What there is to draw now.
    pub fn scene(&self) -> Scene {
        Scene { scenery: self.scenery, ..self.engine.scene(&self.events) }
    }

    /// In seat order.
    pub fn scores(&self) -> Vec<u32> {
        (0..self.seats()).map(|seat| self.score(seat)).collect()
    }

    /// The next move of the bot in this seat, if there is one and it is alive.
    pub fn think(&mut self, seat: Seat) -> Option<Direction> {
        let Some(place) = self.scene_pilots.iter().position(|(own, _)| *own == seat) else {
            return self.engine.think(seat);
        };
        self.heading(seat).filter(|_| self.forfeit.is_none())?;
        let scene = self.scene();
        match self.scene_pilots[place].1.steer(&scene, seat) {
            Ok(way) => Some(way),
            Err(cause) => {
                self.scene_pilots.remove(place);
                self.forfeit = Some(Forfeit { seat, tick: scene.tick, cause });
                None
            }
        }
    }

    /// Once a [`ScenePilot`] has failed. The tick that it was asked about should not be played.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// Tells each [`ScenePilot`] that the game has stopped.
    pub fn dismiss_pilots(&mut self, is_at_limit: bool) {
        for (seat, mut pilot) in std::mem::take(&mut self.scene_pilots) {
            pilot.finish(&self.scene(), seat, is_at_limit);
        }
    }

    /// The next move of every bot.
    pub fn think_all(&mut self) -> Moves {
        let mut moves = STRAIGHT_ON;
        for (seat, next) in moves.iter_mut().enumerate().take(self.seats()) {
            *next = self.think(seat);
        }
        moves
    }

    /// What the bot in this seat makes of its next moves.
    pub fn explain(&mut self, seat: Seat) -> Option<Explanation> {
        let can_move = self.outcome().is_none() && self.heading(seat).is_some();
        if can_move { self.engine.explain(seat) } else { None }
    }

    /// The squares that a coach would warn this seat not to enter.
    pub fn traps(&self, seat: Seat) -> Vec<Square> {
        self.engine.traps(seat)
    }

    /// Lets the bots play until there is an outcome or the tick is `until`.
    pub fn run(&mut self, until: u32) {
        self.engine.run_lone_bot(until, &mut self.events);
        while self.outcome().is_none() && self.tick() < until {
            let moves = self.think_all();
            if self.forfeit.is_some() {
                return;
            }
            self.step(&moves);
        }
    }
}

impl Deref for Game {
    type Target = dyn Rules;

    fn deref(&self) -> &dyn Rules {
        self.engine.rules()
    }
}

/// A stream for each seat, far from the game's own and from those of neighbouring seeds.
fn pilot_rng(seed: u64, seat: Seat) -> Rng {
    Rng::new(seed.rotate_left(32) ^ 0xD1B5_4A32_D192_ED03_u64.wrapping_mul(seat as u64 + 1))
}

/// The parts of a game that depend on the type of its board.
trait Engine: Send {
    fn rules(&self) -> &dyn Rules;
    fn rules_mut(&mut self) -> &mut dyn Rules;
    fn scene(&self, events: &[Event]) -> Scene;
    fn think(&mut self, seat: Seat) -> Option<Direction>;
    fn explain(&mut self, seat: Seat) -> Option<Explanation>;
    fn traps(&self, seat: Seat) -> Vec<Square>;
    /// Does nothing unless one bot plays alone, which can then run with no look-up on each tick.
    fn run_lone_bot(&mut self, until: u32, events: &mut Vec<Event>);
}

struct WithPilots<R: Rules> {
    rules: R,
    pilots: Vec<Option<Box<dyn Pilot<R::Board>>>>,
}

impl<R: ToScene<Board: HasPilots<Rules = R>>> Engine for WithPilots<R> {
    fn rules(&self) -> &dyn Rules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut dyn Rules {
        &mut self.rules
    }

    fn scene(&self, events: &[Event]) -> Scene {
        self.rules.scene(events)
    }

    fn think(&mut self, seat: Seat) -> Option<Direction> {
        self.rules.heading(seat)?;
        Some(self.pilots.get_mut(seat)?.as_mut()?.steer(self.rules.board(), seat))
    }

    fn explain(&mut self, seat: Seat) -> Option<Explanation> {
        self.pilots.get_mut(seat)?.as_mut()?.explain(self.rules.board(), seat)
    }

    fn traps(&self, seat: Seat) -> Vec<Square> {
        self.rules.board().traps(seat)
    }

    fn run_lone_bot(&mut self, until: u32, events: &mut Vec<Event>) {
        if let [Some(pilot)] = &mut self.pilots[..] {
            pilot.fly(Flight::new(&mut self.rules, events, until));
        }
    }
}
