//! Rush's walls. Every twenty seconds they fall, and others are drawn in outline and then rise.

use super::Rush;
use crate::grid::Square;
use crate::rules::snake::{Cell, SnakeGame, Thing};
use crate::rules::{Event, Item, ItemKind};

const STAGE_MS: u32 = 20_000;
/// An outline shows for at least this long.
const WARNING_MS: u32 = 2_000;

/// A straight wall, from one square to another.
type Bar = [(u8, u8); 2];

/// The walls in the top left quarter, which the other three mirror. They get harder, and each stage
/// takes one of the two in its row. No bar touches another or the edge, so however few of their
/// squares have risen, there is no dead end.
const PLANS: [[&[Bar]; 2]; 8] = [
    [&[[(5, 5), (5, 5)]], &[[(4, 9), (5, 9)]]],
    [&[[(4, 4), (7, 4)]], &[[(4, 4), (4, 7)]]],
    [&[[(6, 6), (9, 6)]], &[[(6, 6), (6, 9)]]],
    [
        &[[(3, 3), (3, 3)], [(7, 3), (7, 3)], [(3, 7), (3, 7)], [(7, 7), (7, 7)]],
        &[[(8, 3), (9, 3)], [(3, 8), (3, 9)], [(7, 7), (7, 7)]],
    ],
    [&[[(3, 3), (7, 3)], [(7, 7), (9, 7)]], &[[(3, 3), (3, 7)], [(7, 7), (7, 9)]]],
    [&[[(6, 3), (9, 3)], [(3, 6), (3, 9)]], &[[(8, 3), (8, 6)], [(3, 8), (5, 8)]]],
    [&[[(3, 4), (7, 4)], [(3, 8), (7, 8)]], &[[(4, 3), (4, 7)], [(8, 3), (8, 7)]]],
    [
        &[[(5, 2), (9, 2)], [(2, 5), (2, 9)], [(6, 6), (8, 6)]],
        &[[(2, 2), (2, 6)], [(5, 5), (5, 9)], [(8, 2), (8, 6)]],
    ],
];

/// How far the walls have got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WallStage {
    plans_used: usize,
    /// On the game's clock, which runs down.
    rises_at_ms_left: u32,
}

impl SnakeGame {
    pub(super) fn plan_walls(&mut self) {
        let used = self.wall_stage.plans_used;
        let (Some(rush), Some(choices)) = (self.board.rush, PLANS.get(used)) else { return };
        if Rush::MS - rush.ms_left < (used as u32 + 1) * STAGE_MS {
            return;
        }
        self.wall_stage = WallStage {
            plans_used: used + 1,
            rises_at_ms_left: rush.ms_left.saturating_sub(WARNING_MS),
        };
        let board = &mut self.board;
        board.remove_things(|thing| matches!(thing.item.kind, ItemKind::Wall | ItemKind::Outline));
        let far = board.size().opposite(Square::default());
        for &[(left, top), (right, bottom)] in choices[self.rng.below(choices.len())] {
            for (x, y) in (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y))) {
                for (x, y) in [(x, y), (far.x - x, y), (x, far.y - y), (far.x - x, far.y - y)] {
                    let item = Item::lasting(ItemKind::Outline, Square::new(x, y));
                    board.put(Thing { item, cell: None, food: None });
                }
            }
        }
    }

    /// Each outline becomes a wall once its square is empty, and no head is near.
    pub(super) fn raise_walls(&mut self, events: &mut Vec<Event>) {
        let board = &mut self.board;
        if board.rush.is_none_or(|rush| rush.ms_left > self.wall_stage.rises_at_ms_left) {
            return;
        }
        let outlines = board.things_of(ItemKind::Outline).map(|item| item.at);
        let squares: Vec<Square> = outlines
            .filter(|&at| board.cells[at] == Cell::Empty && !board.is_near_a_head(at))
            .collect();
        if squares.is_empty() {
            return;
        }
        board.remove_things(|thing| squares.contains(&thing.item.at));
        for &at in &squares {
            board.put(Thing::new(Item::lasting(ItemKind::Wall, at), Cell::Obstacle));
        }
        events.push(Event::WallsRose { squares });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_keep_a_square_clear_of_each_other_and_of_the_edge() {
        for plan in PLANS.concat() {
            for (place, &[(left, top), (right, bottom)]) in plan.iter().enumerate() {
                assert!(left >= 2 && top >= 2 && right <= 9 && bottom <= 9);
                assert!(left == right || top == bottom);
                for &[(other_left, other_top), (other_right, other_bottom)] in &plan[..place] {
                    let is_beside = right + 1 < other_left || other_right + 1 < left;
                    assert!(is_beside || bottom + 1 < other_top || other_bottom + 1 < top);
                }
            }
        }
    }
}
