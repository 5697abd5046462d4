//! Bots think away from the screen, so that they never delay a frame.
//!
//! The task has its own copy of the game. The rules are deterministic, so the same moves keep the
//! two in step, and no state is shared.

use crate::bots::{BotError, Explanation};
use crate::game::{Forfeit, Game, Players};
use crate::play::Replay;
use crate::rules::{Moves, Seat};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

/// How far bots that wait for nobody may play ahead of the screen.
const LEAD_TICKS: u32 = 4096;

/// The bots' moves for one tick, and the reasons of one of them if any has reasons to give.
pub struct Thought {
    pub moves: Moves,
    pub explanation: Option<(Seat, Explanation)>,
    /// With one, the game stops, and the moves are not played.
    pub forfeit: Option<Forfeit>,
}

/// The screen's end of a [`BotTask`].
pub struct BotChannels {
    pub thoughts: Receiver<Thought>,
    /// The moves of each tick that has been played, people's included.
    pub played: Sender<Moves>,
}

/// All that a task is made from.
#[derive(Clone)]
pub struct BotOrder {
    /// The bots start from its end. It has no moves, unless the game is being continued.
    pub so_far: Arc<Replay>,
    pub players: Players,
}

/// The thinking for one game. A shell gives it a thread, or else calls [`BotTask::step`] when it has time.
pub struct BotTask {
    order: BotOrder,
    game: Game,
    people: Vec<Seat>,
    thoughts: Sender<Thought>,
    played: Receiver<Moves>,
    /// How many of its thoughts the screen has still to play.
    unplayed: u32,
    /// Whether the last thought needs a person's move before the game can go on.
    awaits_people: bool,
}

/// What a step of a [`BotTask`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Thought,
    /// There is nothing to do until the screen has played another tick.
    Waiting,
    /// It must take no more steps.
    Finished,
}

impl BotTask {
    pub fn new(order: BotOrder) -> Result<(Self, BotChannels), BotError> {
        let mut game = order.so_far.setup.start_with(order.so_far.seed, &order.players)?;
        let (_, mut playback) = order.so_far.start();
        while playback.step(&mut game) {}
        let (send_thought, thoughts) = mpsc::channel();
        let (played, hear_played) = mpsc::channel();
        let task = Self {
            game,
            people: order.players.people().collect(),
            order,
            thoughts: send_thought,
            played: hear_played,
            unplayed: 0,
            awaits_people: false,
        };
        Ok((task, BotChannels { thoughts, played }))
    }

    /// For a shell that cannot share memory with the place where bots think. It makes the task again
    /// there, from the order, and passes on what goes through these two.
    pub fn into_parts(self) -> (BotOrder, Sender<Thought>, Receiver<Moves>) {
        (self.order, self.thoughts, self.played)
    }

    /// Thinks until the game is over or has been left.
    pub fn run(mut self) {
        self.think_to_the_end();
        self.game.dismiss_pilots(false);
    }

    fn think_to_the_end(&mut self) {
        loop {
            match self.step() {
                Progress::Thought => {}
                Progress::Waiting => match self.played.recv() {
                    Ok(moves) => self.hear(&moves),
                    Err(_) => return,
                },
                Progress::Finished => return,
            }
        }
    }

    /// Thinks about one tick at most, and never waits.
    pub fn step(&mut self) -> Progress {
        while self.awaits_people || self.unplayed >= LEAD_TICKS {
            match self.played.try_recv() {
                Ok(moves) => self.hear(&moves),
                Err(TryRecvError::Empty) => return Progress::Waiting,
                Err(TryRecvError::Disconnected) => return Progress::Finished,
            }
        }
        if self.game.outcome().is_some() {
            return Progress::Finished;
        }
        let moves = self.game.think_all();
        let mut seats = (0..self.game.seats()).rev();
        let explanation = seats.find_map(|seat| Some((seat, self.game.explain(seat)?)));
        let forfeit = self.game.forfeit().cloned();
        let is_last = forfeit.is_some();
        if self.thoughts.send(Thought { moves, explanation, forfeit }).is_err() || is_last {
            return Progress::Finished;
        }
        self.unplayed += 1;
        self.awaits_people = self.people.iter().any(|&seat| self.game.heading(seat).is_some());
        if !self.awaits_people {
            self.game.step(&moves);
        }
        Progress::Thought
    }

    fn hear(&mut self, moves: &Moves) {
        self.unplayed -= 1;
        if self.awaits_people {
            self.game.step(moves);
            self.awaits_people = false;
        }
    }
}
