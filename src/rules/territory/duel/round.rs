//! One round of a duel. The position is small and `Copy`, so bots search with these very rules.

use crate::grid::{Direction, Square, SquareSet};
use crate::rules::territory::Walker;
use crate::rules::{Cause, Death, Outcome, Seat};
use std::cmp::Ordering;

/// A set of squares of Duel's board.
pub type Squares = SquareSet<15, 4>;
/// One side of a duel.
pub type Duellist = Walker<15, 4>;

/// All that can be seen of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub players: [Duellist; 2],
    /// The rounds played, and the number after which land decides.
    pub round: u32,
    pub rounds: u32,
}

/// What came of a round.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub deaths: [Option<Death>; 2],
    /// The squares that each took, if it came home with a trail.
    pub captures: [Option<Squares>; 2],
    pub outcome: Option<Outcome>,
}

impl Position {
    pub fn start(rounds: u32) -> Self {
        let player = |y: u8, heading| Walker {
            head: Square::new(7, y),
            heading,
            land: Squares::from_fn(|square| square.x.abs_diff(7) <= 1 && square.y.abs_diff(y) <= 1),
            trail: Squares::EMPTY,
        };
        Self { players: [player(12, Direction::Up), player(2, Direction::Down)], round: 0, rounds }
    }

    /// Plays two legal moves. The stages run in order, and stop at the first death.
    #[inline]
    pub fn play(&mut self, moves: [Direction; 2]) -> Report {
        let before = self.players.map(|player| player.head);
        self.round += 1;
        self.players[0].walk(moves[0]);
        self.players[1].walk(moves[1]);

        let mut captures = [None; 2];
        let deaths = self
            .head_on(before)
            .or_else(|| self.trail_hits())
            .or_else(|| self.capture(&mut captures))
            .unwrap_or([None; 2]);
        for seat in 0..2 {
            match deaths[seat] {
                Some(_) => self.players[seat].head = before[seat],
                None => self.players[seat].extend_trail(),
            }
        }
        let outcome = match deaths {
            [None, None] => (self.round >= self.rounds)
                .then(|| self.leader().map_or(Outcome::Draw, Outcome::Won)),
            [Some(_), Some(_)] => Some(Outcome::Draw),
            [survivor_is_second, _] => {
                Some(Outcome::Won(usize::from(survivor_is_second.is_some())))
            }
        };
        Report { deaths, captures, outcome }
    }

    /// Who has more land.
    pub fn leader(&self) -> Option<Seat> {
        match self.players[0].land.count().cmp(&self.players[1].land.count()) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    /// Whether the enemy could reach this seat's trail before it gets home, or as it does.
    pub fn is_threatened(&self, seat: Seat) -> bool {
        let player = &self.players[seat];
        let enemy = &self.players[1 - seat];
        !player.trail.is_empty()
            && player.steps_home().is_none_or(|home| enemy.steps_to(player.trail, home).is_some())
    }

    #[inline]
    fn head_on(&self, before: [Square; 2]) -> Option<[Option<Death>; 2]> {
        let [first, second] = &self.players;
        if first.head != second.head && [second.head, first.head] != before {
            return None;
        }
        let winner = match (first.is_home(), second.is_home()) {
            (true, false) => Some(0),
            (false, true) => Some(1),
            _ => self.leader(),
        };
        let death = |seat: Seat| Death { cause: Cause::HeadOn, at: self.players[seat].head };
        Some([0, 1].map(|seat| (winner != Some(seat)).then(|| death(seat))))
    }

    #[inline]
    fn trail_hits(&self) -> Option<[Option<Death>; 2]> {
        any_of(|seat| {
            let owner = &self.players[seat];
            let enemy = &self.players[1 - seat];
            let hit = |at: Square, cause| owner.trail.contains(at).then_some(Death { cause, at });
            hit(enemy.head, Cause::TrailCut).or(hit(owner.head, Cause::OwnTrail))
        })
    }

    #[inline]
    fn capture(&mut self, captures: &mut [Option<Squares>; 2]) -> Option<[Option<Death>; 2]> {
        let capturing = [0, 1].map(|seat| self.players[seat].is_capturing());
        if capturing == [false; 2] {
            return None;
        }
        let claims = [0, 1].map(|seat| match capturing[seat] {
            true => self.players[seat].claim(Squares::of(self.players[1 - seat].head)),
            false => Squares::EMPTY,
        });
        // A square that both claim keeps its owner.
        let taken = [claims[0] - claims[1], claims[1] - claims[0]];
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.land = (player.land | taken[seat]) - taken[1 - seat];
            if capturing[seat] {
                player.trail = Squares::EMPTY;
                captures[seat] = Some(taken[seat]);
            }
        }
        any_of(|seat| {
            let player = &self.players[seat];
            match (player.trail & taken[1 - seat]).squares().next() {
                Some(at) => Some(Death { cause: Cause::TrailCaptured, at }),
                None => player
                    .land
                    .is_empty()
                    .then_some(Death { cause: Cause::NoLand, at: player.head }),
            }
        })
    }
}

/// Both seats' deaths, if either dies.
#[inline]
fn any_of(death: impl Fn(Seat) -> Option<Death>) -> Option<[Option<Death>; 2]> {
    let deaths = [death(0), death(1)];
    deaths.iter().any(Option::is_some).then_some(deaths)
}
