//! The two pilots that do not weigh anything.

use crate::bots::{Appraisal, Explanation, Pilot};
use crate::grid::Direction;
use crate::rules::territory::duel::{Duellist, Position};
use crate::rules::territory::solo::Field;
use crate::rules::{Rng, Seat};

/// Any legal move.
pub struct Random(pub Rng);

impl Pilot<Position> for Random {
    fn steer(&mut self, position: &Position, seat: Seat) -> Direction {
        self.0.pick(position.players[seat].moves()).unwrap_or(Direction::Up)
    }

    fn explain(&mut self, position: &Position, seat: Seat) -> Option<Explanation> {
        let moves = position.players[seat].moves().map(|way| Appraisal::new(way, &[])).collect();
        Some(Explanation { terms: &[], moves, remark: Some("Any move will do.") })
    }
}

impl Pilot<Field> for Random {
    fn steer(&mut self, field: &Field, _: Seat) -> Direction {
        self.0.pick(field.player.moves()).unwrap_or(Direction::Up)
    }
}

/// A random move, among those that do it the least harm.
pub struct Safe(pub Rng);

fn harm(player: &Duellist, way: Direction) -> [f32; 2] {
    let mut next = *player;
    next.walk(way);
    if next.trail.contains(next.head) {
        return [-2.0, 0.0];
    }
    let is_dead_end = !next.is_home() && next.clear_moves().next().is_none();
    [0.0, if is_dead_end { -1.0 } else { 0.0 }]
}

impl Pilot<Position> for Safe {
    fn steer(&mut self, position: &Position, seat: Seat) -> Direction {
        let player = &position.players[seat];
        super::normal::pick_best(
            player.moves().map(|way| (way, harm(player, way).iter().sum())),
            &mut self.0,
        )
    }

    fn explain(&mut self, position: &Position, seat: Seat) -> Option<Explanation> {
        let player = &position.players[seat];
        let moves = player.moves().map(|way| Appraisal::new(way, &harm(player, way))).collect();
        Some(Explanation { terms: &["own trail", "dead end"], moves, remark: None })
    }
}
