//! A whole game as data: the set-up, the seed and every move.

use super::track::Cursor;
use super::{Ending, GameResult, MoveSource, NextMoves, Track};
use crate::game::{Game, Players};
use crate::modes::{RecordKey, Setup, SetupError};
use crate::rules::{MAX_SEATS, MAX_TICKS, Moves, STRAIGHT_ON};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Bots' moves are kept too, so improving a bot leaves old replays true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub setup: Setup,
    pub seed: u64,
    /// For each seat, a bot's name or `person`.
    pub players: Vec<String>,
    pub moves: Vec<Track>,
    pub result: GameResult,
}

/// Why a replay is not true.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("its mode has {0} seat(s), but its players, moves or scores do not")]
    Seats(usize),
    #[error("it claims {0} ticks, and the limit is {MAX_TICKS}")]
    TooLong(u32),
    #[error("its moves do not end with the game, at tick {0}")]
    MoveCount(u32),
    #[error("it records \"{recorded}\", but its moves give \"{reached}\"")]
    Diverged { recorded: GameResult, reached: GameResult },
}

impl Replay {
    /// An empty recording.
    pub fn begin(setup: Setup, seed: u64, players: &Players) -> Self {
        let seats = players.seats.len();
        Self {
            setup,
            seed,
            players: players.names(),
            moves: vec![Track::default(); seats],
            result: GameResult {
                ticks: 0,
                outcome: Ending::Quit,
                scores: vec![0; seats],
                winner: None,
            },
        }
    }

    /// Notes the moves that `game` is about to be stepped with.
    pub fn record(&mut self, game: &Game, moves: &Moves) {
        for (seat, track) in self.moves.iter_mut().enumerate() {
            if let Some(course) = game.course(seat) {
                track.push(moves[seat].unwrap_or(course));
            }
        }
    }

    /// Plays it through, and checks that it reaches its recorded result with no move to spare.
    pub fn verify(self: &Arc<Self>) -> Result<(), ReplayError> {
        self.setup.check()?;
        if let Some(day) = self.setup.day().filter(|_| self.setup.fixed_seed() != Some(self.seed)) {
            return Err(SetupError::NotDaily(day).into());
        }
        let seats = self.setup.seats();
        if [self.players.len(), self.moves.len(), self.result.scores.len()] != [seats; 3] {
            return Err(ReplayError::Seats(seats));
        }
        if self.result.ticks > MAX_TICKS {
            return Err(ReplayError::TooLong(self.result.ticks));
        }
        let (mut game, mut playback) = self.start();
        while playback.step(&mut game) {}

        let stopped =
            if self.result.outcome == Ending::Limit { Ending::Limit } else { Ending::Quit };
        let reached = GameResult::of(&game, stopped);
        if reached != self.result {
            return Err(ReplayError::Diverged { recorded: self.result.clone(), reached });
        }
        let mut tracks = self.moves.iter().zip(&mut playback.cursors);
        match tracks.any(|(track, cursor)| track.read(cursor).is_some()) {
            true => Err(ReplayError::MoveCount(reached.ticks)),
            false => Ok(()),
        }
    }

    /// A name for a file of it, with no extension.
    pub fn file_stem(&self) -> String {
        format!("{}-{}", self.setup.mode(), self.result.scores[0])
    }

    /// The record that it could hold.
    pub fn record_key(&self) -> RecordKey {
        self.setup.record_key(&self.seating())
    }

    /// Its built-in bots, each in its seat.
    pub fn seating(&self) -> Players {
        Players::new(self.players.iter().map(|name| name.parse().ok()))
    }

    /// If it clears a level as that now is, and on its own seed.
    pub fn steps_for_stars(&self) -> Option<u32> {
        let level = self.setup.level()?;
        let counts = self.seed == level.seed()
            && self.setup == level.setup()
            && self.result.winner == Some(0);
        counts.then_some(self.result.ticks)
    }

    /// The highest score that the first seat had at any tick, which is what a record counts. In a
    /// duel that may be more than it ended with.
    pub fn peak_score(self: &Arc<Self>) -> u32 {
        let (mut game, mut playback) = self.start();
        let mut peak = game.score(0);
        while playback.step(&mut game) {
            peak = peak.max(game.score(0));
        }
        peak
    }

    /// The game after its last move.
    pub fn last_position(self: &Arc<Self>) -> Game {
        let (mut game, mut playback) = self.start();
        while playback.step(&mut game) {}
        game
    }

    /// The game at tick 0, and the source of its moves.
    pub fn start(self: &Arc<Self>) -> (Game, Playback) {
        let playback =
            Playback { replay: Arc::clone(self), cursors: Default::default(), stop_at: None };
        (self.setup.start(self.seed), playback)
    }
}

/// Feeds a replay's moves to a game.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Arc<Replay>,
    cursors: [Cursor; MAX_SEATS],
    /// A tick at which to stand still, short of the end.
    pub stop_at: Option<u32>,
}

impl Playback {
    /// Plays the next tick, and returns whether there was one.
    pub fn step(&mut self, game: &mut Game) -> bool {
        let Some(moves) = self.read(game) else { return false };
        game.step(&moves);
        true
    }

    fn read(&mut self, game: &Game) -> Option<Moves> {
        if game.outcome().is_some() || game.tick() >= self.replay.result.ticks {
            return None;
        }
        let mut moves = STRAIGHT_ON;
        for (seat, track) in self.replay.moves.iter().enumerate() {
            if game.heading(seat).is_some() {
                moves[seat] = Some(track.read(&mut self.cursors[seat])?);
            }
        }
        Some(moves)
    }
}

impl MoveSource for Playback {
    fn next(&mut self, game: &Game) -> NextMoves {
        if self.stop_at == Some(game.tick()) && game.tick() < self.replay.result.ticks {
            return NextMoves::Thinking;
        }
        self.read(game).map_or(NextMoves::NoMore, NextMoves::Ready)
    }
}
