//! The neural pilot's games, one after another, as bulletins. It has no clock of its own.

use crate::bots::Bot;
use crate::bots::neural::Network;
use crate::grid::Size;
use crate::play::{Crew, Game, Setup};
use crate::protocol::live::{LiveEvent, LiveMove};
use axum::body::Bytes;

pub const MOVES_A_BULLETIN: u32 = 3;
/// How many bulletins a finished game stays on show for.
const CURTAIN: u32 = 30;
/// With no food for this many ticks a square, a game has stalled.
const STALL: u32 = 10;

/// A tenth of a second of the show, written once for every viewer.
#[derive(Clone, Default)]
pub struct Bulletin {
    /// One more than the last, unless a new game has begun. It is 0 while there is no show.
    pub number: u64,
    pub moves: Bytes,
    /// The board after those moves.
    pub snapshot: Bytes,
}

pub struct Show {
    setup: Setup,
    crew: Crew,
    game: Box<dyn Game>,
    seed: u64,
    pub best: u32,
    vetoes: u32,
    last_meal: u32,
    /// The bulletins since the game ended.
    curtain: u32,
    number: u64,
}

impl Show {
    pub fn new(size: Size, seed: u64, best: u32) -> Self {
        let setup = Setup::Classic { size, wrap: false };
        let crew = Crew { network: Some(Network::built_in()), ..Crew::new([Some(Bot::Neural)]) };
        let game = start(&setup, seed, &crew);
        Self { setup, crew, game, seed, best, vetoes: 0, last_meal: 0, curtain: 0, number: 0 }
    }

    pub fn next(&mut self, viewers: usize) -> Bulletin {
        let has_stalled =
            self.game.tick() - self.last_meal > STALL * self.setup.size().area() as u32;
        if self.curtain >= CURTAIN || has_stalled {
            self.seed = self.seed.wrapping_add(1);
            self.game = start(&self.setup, self.seed, &self.crew);
            (self.vetoes, self.last_meal, self.curtain) = (0, 0, 0);
            self.number += 1;
        }
        let moves: Vec<LiveMove> = (0..MOVES_A_BULLETIN).map_while(|_| self.play()).collect();
        self.curtain += u32::from(moves.is_empty());
        self.number += 1;
        let (tick, best, vetoes) = (self.game.tick(), self.best, self.vetoes);
        let snapshot =
            LiveEvent::Snapshot { tick, best, viewers, vetoes, scene: &self.game.scene() };
        let (moves, snapshot) =
            (LiveEvent::Moves { tick, moves: &moves }.framed(), snapshot.framed());
        // Only a snapshot says how a game ended.
        let moves = if self.curtain == 1 { &snapshot } else { &moves }.clone();
        Bulletin { number: self.number, moves: moves.into(), snapshot: snapshot.into() }
    }

    fn play(&mut self) -> Option<LiveMove> {
        let (thought, score) = (self.game.explain(0)?, self.game.score(0));
        self.game.run(self.game.tick() + 1);
        if self.game.score(0) > score {
            (self.last_meal, self.best) = (self.game.tick(), self.best.max(self.game.score(0)));
        }
        let played = LiveMove::new(&self.game.scene(), &thought);
        self.vetoes += u32::from(!played.vetoed.is_empty());
        Some(played)
    }
}

fn start(setup: &Setup, seed: u64, crew: &Crew) -> Box<dyn Game> {
    setup.start_with(seed, crew).expect("the neural pilot plays Classic")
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
        let (mut last, mut games) = (show.next(1), 1);
        while games < 3 {
            let (old, bulletin) = (data(&last.snapshot), show.next(1));
            let new = data(&bulletin.snapshot);
            if bulletin.number == last.number + 1 {
                let mut body = old["scene"]["snakes"][0]["body"].as_array().unwrap().clone();
                for played in data(&bulletin.moves)["moves"].as_array().into_iter().flatten() {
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
            last = bulletin;
        }
    }
}
