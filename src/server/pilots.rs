//! A round's bots. They have their own copy of the game, which goes to the [`Thinkers`] and comes
//! back with moves. A round with no bot at the wheel costs no thought.

use super::thinkers::Thinkers;
use crate::game::Game;
use crate::play::{MoveSource, NextMoves};
use crate::rules::{Moves, STRAIGHT_ON, Seat};
use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// Thinking gives way to other rooms after this, as soon as one bot has its move.
const SLICE: Duration = Duration::from_millis(2);
/// With only bots left, they play ahead by this many ticks, or by as many as fit this many slices.
const MOST_AHEAD: usize = 128;
const MOST_SLICES: u32 = 25;

/// The copy of the game, with a pilot in every seat, and what has been thought on it.
struct Cockpit {
    game: Game,
    /// Ticks that it has played ahead of the real game.
    ahead: VecDeque<Moves>,
    /// For its next tick.
    moves: Moves,
    has_thought: Vec<Seat>,
    last_cost: Duration,
}

impl Cockpit {
    fn step(&mut self, moves: &Moves) {
        self.game.step(moves);
        self.moves = STRAIGHT_ON;
        self.has_thought.clear();
    }

    /// Works for about a slice. Returns whether it has done all that it can.
    fn think(&mut self, unplayed: &mut VecDeque<Moves>, seats: &[Seat], is_alone: bool) -> bool {
        let start = Instant::now();
        while self.last_cost < SLICE && self.ahead.len() < MOST_AHEAD {
            if let Some(moves) = unplayed.pop_front() {
                self.step(&moves);
            } else if self.game.outcome().is_some() {
                return true;
            } else if let Some(&seat) = seats.iter().find(|it| !self.has_thought.contains(it)) {
                self.moves[seat] = self.game.think(seat);
                self.has_thought.push(seat);
            } else if is_alone {
                let moves = self.moves;
                self.ahead.push_back(moves);
                self.step(&moves);
            } else {
                return true;
            }
            self.last_cost = start.elapsed();
        }
        self.ahead.len() >= MOST_AHEAD
    }
}

pub struct Pilots {
    thinkers: Thinkers,
    /// One of these two has the cockpit, unless the thinking has panicked.
    at_home: Option<Box<Cockpit>>,
    away: Option<Receiver<Box<Cockpit>>>,
    /// Ticks that the real game has played, and the copy has not.
    unplayed: VecDeque<Moves>,
    /// The living snakes that bots steer.
    seats: Vec<Seat>,
    /// Whether no person can steer again, so that the bots need wait for nobody.
    is_alone: bool,
}

impl Pilots {
    pub fn new(game: Game, thinkers: Thinkers) -> Self {
        let cockpit = Cockpit {
            game,
            ahead: VecDeque::new(),
            moves: STRAIGHT_ON,
            has_thought: Vec::new(),
            last_cost: Duration::ZERO,
        };
        Self {
            thinkers,
            at_home: Some(cockpit.into()),
            away: None,
            unplayed: VecDeque::new(),
            seats: Vec::new(),
            is_alone: false,
        }
    }

    /// Starts on their next moves, so that they are ready when the tick is due.
    pub fn steer(&mut self, seats: Vec<Seat>, is_alone: bool) {
        self.seats = seats;
        self.is_alone = is_alone;
        if !self.seats.is_empty() && self.ready_moves().is_none() {
            self.send_away();
        }
    }

    fn ready_moves(&mut self) -> Option<Moves> {
        match self.away.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => {}
            Some(cockpit) => (self.at_home, self.away) = (cockpit.ok(), None),
        }
        let cockpit = self.at_home.as_ref().filter(|_| self.unplayed.is_empty())?;
        let is_whole = self.seats.iter().all(|seat| cockpit.has_thought.contains(seat));
        cockpit.ahead.front().copied().or(is_whole.then_some(cockpit.moves))
    }

    fn send_away(&mut self) {
        let Some(cockpit) = self.at_home.take() else { return };
        let (send_home, away) = mpsc::channel();
        self.away = Some(away);
        // Nobody is waiting to make a move, so every other room goes first.
        let last_cost = cockpit.last_cost + if self.is_alone { 5 * SLICE } else { Duration::ZERO };
        let mut unplayed = std::mem::take(&mut self.unplayed);
        let (seats, is_alone) = (self.seats.clone(), self.is_alone);
        let mut held = Some(cockpit);
        let mut slices = 0;
        let step = move || {
            let Some(mut cockpit) = held.take() else { return true };
            cockpit.last_cost = Duration::ZERO;
            slices += 1;
            let is_done = cockpit.think(&mut unplayed, &seats, is_alone);
            if is_done || slices >= MOST_SLICES && !cockpit.ahead.is_empty() {
                let _ = send_home.send(cockpit);
            } else {
                held = Some(cockpit);
            }
            held.is_none()
        };
        self.thinkers.submit(last_cost, Box::new(step));
    }
}

impl MoveSource for Pilots {
    fn next(&mut self, _: &Game) -> NextMoves {
        if self.seats.is_empty() {
            return NextMoves::Ready(STRAIGHT_ON);
        }
        match self.ready_moves() {
            Some(moves) => NextMoves::Ready(moves),
            None if self.at_home.is_none() && self.away.is_none() => NextMoves::NoMore,
            None => {
                self.send_away();
                NextMoves::Thinking
            }
        }
    }

    fn played(&mut self, moves: &Moves) {
        if self.at_home.as_mut().and_then(|cockpit| cockpit.ahead.pop_front()).is_none() {
            self.unplayed.push_back(*moves);
        }
    }
}
