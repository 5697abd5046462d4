//! The neural pilot's games, one after another, as updates. It has no clock of its own.

use crate::bots::Bot;
use crate::bots::neural::Network;
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::modes::Setup;
use crate::protocol::live::{LiveEvent, LiveMove};
use axum::body::Bytes;

pub const MOVES_AN_UPDATE: u32 = 3;
/// How many updates a finished game stays on show for.
const UPDATES_AFTER_THE_END: u32 = 30;
/// With no food for this many ticks a square, a game has stalled.
const STALL: u32 = 10;

/// A tenth of a second of the show, written once for every viewer.
#[derive(Clone, Default)]
pub struct Update {
    /// One more than the last, unless a new game has begun. It is 0 while there is no show.
    pub number: u64,
    pub moves: Bytes,
    /// The board after those moves.
    pub snapshot: Bytes,
}

pub struct Show {
    setup: Setup,
    players: Players,
    game: Game,
    seed: u64,
    pub best: u32,
    vetoes: u32,
    last_meal: u32,
    /// The updates since the game ended.
    updates_since_end: u32,
    number: u64,
}

impl Show {
    pub fn new(size: Size, seed: u64, best: u32) -> Self {
        let setup = Setup::classic(size, false);
        let players =
            Players { network: Some(Network::built_in()), ..Players::new([Some(Bot::Neural)]) };
        let game = start(&setup, seed, &players);
        Self {
            setup,
            players,
            game,
            seed,
            best,
            vetoes: 0,
            last_meal: 0,
            updates_since_end: 0,
            number: 0,
        }
    }

    pub fn next(&mut self, viewers: usize) -> Update {
        let has_stalled =
            self.game.tick() - self.last_meal > STALL * self.setup.size().area() as u32;
        if self.updates_since_end >= UPDATES_AFTER_THE_END || has_stalled {
            self.seed = self.seed.wrapping_add(1);
            self.game = start(&self.setup, self.seed, &self.players);
            self.vetoes = 0;
            self.last_meal = 0;
            self.updates_since_end = 0;
            self.number += 1;
        }
        let moves: Vec<LiveMove> = (0..MOVES_AN_UPDATE).map_while(|_| self.play()).collect();
        self.updates_since_end += u32::from(moves.is_empty());
        self.number += 1;
        let tick = self.game.tick();
        let best = self.best;
        let vetoes = self.vetoes;
        let snapshot = LiveEvent::Snapshot {
            tick,
            best,
            viewers,
            vetoes,
            scene: Box::new((&self.game.scene()).into()),
        };
        let moves = LiveEvent::Moves { tick, moves: &moves }.framed();
        let snapshot = snapshot.framed();
        // Only a snapshot says how a game ended.
        let moves = if self.updates_since_end == 1 { &snapshot } else { &moves }.clone();
        Update { number: self.number, moves: moves.into(), snapshot: snapshot.into() }
    }

    fn play(&mut self) -> Option<LiveMove> {
        let thought = self.game.explain(0)?;
        let score = self.game.score(0);
        self.game.run(self.game.tick() + 1);
        if self.game.score(0) > score {
            self.last_meal = self.game.tick();
            self.best = self.best.max(self.game.score(0));
        }
        let played = LiveMove::new(&self.game.scene(), &thought);
        self.vetoes += u32::from(!played.vetoed.is_empty());
        Some(played)
    }
}

fn start(setup: &Setup, seed: u64, players: &Players) -> Game {
    setup.start_with(seed, players).expect("the neural pilot plays Classic")
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::Value;

    fn data(event: &Bytes) -> Value {
        serde_json::from_slice(event.strip_prefix(b"data: ").unwrap()).unwrap()
    }

    #[test]
    fn moves_rebuild_each_snapshot_and_a_full_board_starts_a_new_game_with_the_best_kept() {
        let mut show = Show::new(Size::new(6, 6), 1, 4);
        let mut last = show.next(1);
        let mut games = 1;
        while games < 3 {
            let old = data(&last.snapshot);
            let update = show.next(1);
            let new = data(&update.snapshot);
            if update.number == last.number + 1 {
                let mut body = old["scene"]["snakes"][0]["body"].as_array().unwrap().clone();
                for played in data(&update.moves)["moves"].as_array().into_iter().flatten() {
                    body.insert(0, played["head"].clone());
                    body.truncate(played["length"].as_u64().unwrap() as usize);
                }
                assert_eq!(Value::from(body), new["scene"]["snakes"][0]["body"]);
            } else {
                assert_eq!(
                    (&old["scene"]["outcome"]["won"], &new["tick"], &new["best"]),
                    (&0.into(), &3.into(), &33.into())
                );
                games += 1;
            }
            last = update;
        }
    }
}
