//! `expert`: alpha-beta over whole rounds, deepened until its budget of positions is spent.
//!
//! Moves are simultaneous, and the search assumes the worst: that the enemy sees its move first.
//! So a line that it calls safe is safe against any play, as far as it looked.

use super::normal::pick_best;
use super::outlook::{self, Terms};
use super::{after, worth};
use crate::bots::{Appraisal, Effort, Explanation, Pilot};
use crate::grid::Direction;
use crate::rules::territory::duel::{Duellist, Position};
use crate::rules::{Rng, Seat};
use arrayvec::ArrayVec;

const MAX_DEPTH: usize = 16;

type Lines = ArrayVec<(Direction, Line), 3>;

pub struct Expert {
    budget: u32,
    rng: Rng,
    /// The last search, since the window asks for the move and then for its reasons.
    last: Option<(Position, Seat, Lines)>,
}

impl Expert {
    pub fn new(effort: Effort, rng: Rng) -> Self {
        Self { budget: effort.choose([1_000, 4_000, 60_000]), rng, last: None }
    }

    fn lines(&mut self, position: &Position, seat: Seat) -> Lines {
        let known = self.last.take().filter(|last| (&last.0, last.1) == (position, seat));
        let last = known.unwrap_or_else(|| (*position, seat, self.appraise(position, seat)));
        self.last.insert(last).2.clone()
    }

    /// Each move with the terms at the end of its best line, from the deepest finished search.
    fn appraise(&self, position: &Position, seat: Seat) -> Lines {
        let mut search =
            Search { seat, budget: self.budget, killers: [[Direction::Up; 2]; MAX_DEPTH] };
        let mut lines = ArrayVec::new();
        for depth in 1..=MAX_DEPTH.min((position.rounds - position.round) as usize) {
            let moves = position.players[seat].moves();
            let deeper = moves.map(|way| {
                Some((way, search.worst_reply(position, way, 0, depth, f32::MIN, f32::MAX)?))
            });
            let Some(deeper) = deeper.collect() else { break };
            lines = deeper;
        }
        lines
    }
}

impl Pilot<Position> for Expert {
    fn steer(&mut self, position: &Position, seat: Seat) -> Direction {
        let lines = self.lines(position, seat);
        pick_best(lines.iter().map(|(way, line)| (*way, line.score)), &mut self.rng)
    }

    fn explain(&mut self, position: &Position, seat: Seat) -> Option<Explanation> {
        let moves = self
            .lines(position, seat)
            .iter()
            .map(|(way, line)| Appraisal::new(*way, &line.terms))
            .collect();
        Some(Explanation {
            terms: &outlook::TERMS,
            moves,
            remark: Some("The scores at the end of each best line."),
        })
    }
}

#[derive(Clone, Copy)]
struct Line {
    score: f32,
    terms: Terms,
}

impl From<Terms> for Line {
    fn from(terms: Terms) -> Self {
        Self { score: terms.iter().sum(), terms }
    }
}

struct Search {
    seat: Seat,
    budget: u32,
    /// For each ply, the move and the reply that were last best there. They are tried first.
    killers: [[Direction; 2]; MAX_DEPTH],
}

/// Both methods return `None` when the budget runs out.
impl Search {
    fn best_move(
        &mut self,
        position: &Position,
        ply: usize,
        depth: usize,
        mut alpha: f32,
        beta: f32,
    ) -> Option<Line> {
        let mut best: Option<Line> = None;
        for way in candidates(&position.players[self.seat], self.killers[ply][0]) {
            let line = self.worst_reply(position, way, ply, depth, alpha, beta)?;
            if best.is_none_or(|best| line.score > best.score) {
                best = Some(line);
                self.killers[ply][0] = way;
                alpha = alpha.max(line.score);
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }

    fn worst_reply(
        &mut self,
        position: &Position,
        own: Direction,
        ply: usize,
        depth: usize,
        alpha: f32,
        mut beta: f32,
    ) -> Option<Line> {
        let mut worst: Option<Line> = None;
        for reply in candidates(&position.players[1 - self.seat], self.killers[ply][1]) {
            self.budget = self.budget.checked_sub(1)?;
            let line = match after(position, self.seat, own, reply) {
                // A win is better sooner, and a loss later.
                (_, Some(outcome)) => [
                    0.0,
                    0.0,
                    0.0,
                    0.0,
                    0.0,
                    worth(outcome, self.seat) * (1.0 - ply as f32 / 100.0),
                ]
                .into(),
                (next, None) if ply + 1 == depth => outlook::terms(&next, self.seat).into(),
                (next, None) => self.best_move(&next, ply + 1, depth, alpha, beta)?,
            };
            if worst.is_none_or(|worst| line.score < worst.score) {
                worst = Some(line);
                self.killers[ply][1] = reply;
                beta = beta.min(line.score);
            }
            if alpha >= beta {
                break;
            }
        }
        worst
    }
}

/// The moves worth trying, `first` first. Entering one's own trail is tried only when forced.
fn candidates(player: &Duellist, first: Direction) -> ArrayVec<Direction, 3> {
    let mut moves: ArrayVec<_, 3> = player.clear_moves().collect();
    if moves.is_empty() {
        moves.extend(player.moves());
    }
    if let Some(place) = moves.iter().position(|&way| way == first) {
        moves.swap(0, place);
    }
    moves
}
