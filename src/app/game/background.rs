//! Bots on a thread of their own, so that thinking never delays a frame.

use crate::bots::{BotError, Explanation};
use crate::grid::{Direction, Square};
use crate::play::{Crew, Cue, Driver, Game, Setup};
use crate::rules::{Moves, Seat};
use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

/// How far bots that wait for nobody may play ahead of the screen.
const LEAD_TICKS: usize = 4096;

/// How many of those moves are shown as a path.
const SHOWN_TICKS: usize = 600;

type Thought = (Moves, Option<(Seat, Explanation)>);

/// The thread keeps its own copy of the game. The rules are deterministic, so the same moves keep
/// the two in step, and no state is shared.
pub struct BackgroundBots {
    thoughts: Receiver<Thought>,
    /// Those that have been fetched to show the way ahead.
    fetched: VecDeque<Thought>,
    explanation: Option<(Seat, Explanation)>,
    vetoes: (u32, Option<(u32, Square)>),
    /// Only needed while there are people, whose moves the thread cannot foresee.
    played: Option<Sender<Moves>>,
}

impl BackgroundBots {
    pub fn spawn(setup: &Setup, seed: u64, crew: &Crew) -> Result<Self, BotError> {
        let mut game = setup.start_with(seed, crew)?;
        let (think, thoughts) = mpsc::sync_channel(LEAD_TICKS);
        let (played, hear) = mpsc::channel();
        let people: Vec<Seat> = crew.people().collect();
        let played = (!people.is_empty()).then_some(played);
        std::thread::spawn(move || -> Option<()> {
            while game.outcome().is_none() {
                let moves = game.think_all();
                let explanation =
                    (0..game.seats()).rev().find_map(|seat| Some((seat, game.explain(seat)?)));
                think.send((moves, explanation)).ok()?;
                let waits = people.iter().any(|&seat| game.heading(seat).is_some());
                game.step(&if waits { hear.recv().ok()? } else { moves });
            }
            None
        });
        Ok(Self {
            thoughts,
            fetched: VecDeque::new(),
            explanation: None,
            vetoes: (0, None),
            played,
        })
    }
}

impl Driver for BackgroundBots {
    fn next(&mut self, game: &dyn Game) -> Cue {
        self.fetched.extend(self.thoughts.try_iter().take(SHOWN_TICKS - self.fetched.len()));
        match self.fetched.pop_front().map_or_else(|| self.thoughts.try_recv(), Ok) {
            Ok((moves, explanation)) => {
                let mut appraisals =
                    explanation.iter().flat_map(|(_, explanation)| &explanation.moves);
                if let Some(vetoed) = appraisals.find(|it| it.vetoed) {
                    let scene = game.scene();
                    let head = scene.snakes[0].head();
                    self.vetoes = (
                        self.vetoes.0 + 1,
                        Some((scene.tick, scene.step(head, vetoed.direction).unwrap_or(head))),
                    );
                }
                self.explanation = explanation;
                Cue::Play(moves)
            }
            Err(TryRecvError::Empty) => Cue::Thinking,
            Err(TryRecvError::Disconnected) => Cue::End,
        }
    }

    fn upcoming(&self) -> Vec<Direction> {
        self.fetched.iter().filter_map(|(moves, _)| moves[0]).collect()
    }

    fn vetoes(&self) -> (u32, Option<(u32, Square)>) {
        self.vetoes
    }

    fn explanation(&self) -> Option<&(Seat, Explanation)> {
        self.explanation.as_ref()
    }

    fn played(&mut self, moves: &Moves) {
        if let Some(played) = &self.played {
            let _ = played.send(*moves);
        }
    }
}
