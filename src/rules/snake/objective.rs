//! What a level asks of its player.

use super::maze::berth;
use super::{Board, Cell, Options, Thing, Twist};
use crate::grid::Square;
use crate::rules::{Event, Item, ItemKind, Outcome};
use serde::{Deserialize, Serialize};

/// What wins a game for the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    /// Last for so many steps, growing all the while. Points take some of them off.
    Survive(u32),
    /// Get to a square, which opens at a score.
    Exit { at: Square, after: u32 },
    /// Leave no floor empty.
    Fill,
    /// Get to one score before a rival gets to another.
    Race { own: u32, rival: u32 },
    /// Get to a score. In JSON it is that number alone.
    #[serde(untagged)]
    Eat(u32),
}

impl Objective {
    pub const STEPS_FOR_A_POINT: u32 = 10;
    const TICKS_TO_GROW: u32 = 4;

    /// What is left of a [`Objective::Survive`].
    pub fn steps_left(steps: u32, tick: u32, score: u32) -> u32 {
        steps.saturating_sub(tick).saturating_sub(Self::STEPS_FOR_A_POINT.saturating_mul(score))
    }

    /// Whether it changes the board, and does not only judge it.
    pub(super) fn changes_the_board(self) -> bool {
        matches!(self, Self::Survive(_) | Self::Exit { .. })
    }
}

impl Board {
    /// What the objective makes of the game so far, if there is one.
    pub fn judge_objective(&self) -> Option<Outcome> {
        let snake = &self.snakes[0];
        let is_met = match self.options.goal? {
            _ if !snake.is_alive() => return Some(Outcome::Lost),
            Objective::Eat(score) | Objective::Race { own: score, .. } if snake.score >= score => {
                true
            }
            Objective::Race { rival, .. } if self.snakes[1].score >= rival => {
                return Some(Outcome::Won(1));
            }
            Objective::Survive(steps) => Objective::steps_left(steps, self.tick, snake.score) == 0,
            Objective::Exit { at, .. } => self.coincide(snake.head, at),
            Objective::Eat(_) | Objective::Race { .. } | Objective::Fill => false,
        };
        is_met.then_some(Outcome::Won(0))
    }

    /// Once an exit is open there is nothing else to go for.
    pub(super) fn is_exit_open(&self) -> bool {
        let has_exit = matches!(self.options.goal, Some(Objective::Exit { .. }));
        has_exit && self.things_of(ItemKind::Gate).next().is_none()
    }

    pub(super) fn set_up_objective(&mut self) {
        if let Some(Objective::Exit { at, after }) = self.options.goal {
            self.put(match after {
                0 => Thing::new(Item::lasting(ItemKind::Exit, at), Cell::Errand),
                _ => Thing::new(Item::lasting(ItemKind::Gate, at), Cell::Obstacle),
            });
        }
    }

    pub(super) fn pursue_objective(&mut self, events: &mut Vec<Event>) {
        match self.options.goal {
            Some(Objective::Survive(_)) if self.tick.is_multiple_of(Objective::TICKS_TO_GROW) => {
                self.snakes[0].growth += 1;
            }
            Some(Objective::Exit { at, after })
                if self.snakes[0].score >= after && !self.is_exit_open() =>
            {
                self.remove_things(|it| {
                    it.item.kind == ItemKind::Gate || it.food.is_some() || it.item.pair.is_some()
                });
                for food in std::mem::take(&mut self.food) {
                    self.set(food, Cell::Empty);
                }
                self.put(Thing::new(Item::lasting(ItemKind::Exit, at), Cell::Errand));
                events.push(Event::ExitOpened { at });
            }
            _ => {}
        }
    }
}

impl Options {
    /// Whether the board has what its goal needs: an exit that can be reached, or a place for a rival.
    pub fn can_hold_its_goal(&self) -> bool {
        let has_place_for = |squares: Vec<Square>| {
            let Some((maze, places)) = self.maze.as_ref().zip(self.places()) else { return false };
            let reach = maze.reach(self.wrap);
            let is_taken = |square| {
                berth(places[0]).any(|it| {
                    it == square
                        || (self.twists.has(Twist::Mirror) && self.size.opposite(it) == square)
                })
            };
            squares
                .into_iter()
                .all(|square| self.size.contains(square) && reach[square] && !is_taken(square))
        };
        match (self.goal, &self.maze) {
            (Some(Objective::Exit { at, .. }), _) => has_place_for(vec![at]),
            (Some(Objective::Race { .. }), Some(maze))
                if !self.peaceful && !self.twists.has(Twist::Mirror) =>
            {
                has_place_for(
                    berth(maze.start()).map(|square| self.size.opposite(square)).collect(),
                )
            }
            (Some(Objective::Race { .. }), _) => false,
            _ => true,
        }
    }
}
