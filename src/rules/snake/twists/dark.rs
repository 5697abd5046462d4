//! Only what is near a head, or near something to be reached, is lit. It changes no other rule.

use super::{Lesson, Rule, Twist};
use crate::grid::Square;
use crate::rules::snake::Board;
use crate::rules::{Event, Seat};
use serde::{Deserialize, Serialize};

/// A lamp in the dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Light {
    pub at: Square,
    /// In squares. A little more is dimly lit.
    pub radius: u8,
}

pub struct Dark;

impl Rule for Dark {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "Only what is near a head or a food is lit. Remember where you have been.",
            picture: "A < < < < < <
                      . . . . . . ^
                      . . . . . . ^
                      * . . . . . .",
        }
    }

    fn after_bite(&self, _: &mut Board, _: Seat, food: Square, events: &mut Vec<Event>) {
        events.push(Event::Twisted { twist: Twist::Dark, at: food });
    }
}

impl Board {
    /// With none, it is not dark.
    pub fn lights(&self) -> Vec<Light> {
        let mut lights = Vec::new();
        if !self.options.twists.has(Twist::Dark) {
            return lights;
        }
        // A small board would be lit all over.
        let is_small = self.size().width.min(self.size().height) < 12;
        let [head_radius, food_radius] = if is_small { [3, 1] } else { [4, 2] };
        let portals: Vec<_> = self.options.maze.iter().flat_map(|maze| maze.portals()).collect();
        for head in self.living().flat_map(|snake| self.with_image(snake.head)) {
            lights.push(Light { at: head, radius: head_radius });
            // Light goes through a portal, or what lies just beyond would come as a shock.
            for &(portal, twin, _) in &portals {
                if self.distance(head, portal) <= head_radius.into() {
                    lights.push(Light { at: twin, radius: head_radius - 1 });
                }
            }
        }
        lights.extend(self.food.iter().map(|&at| Light { at, radius: food_radius }));
        let things =
            self.things.iter().filter(|thing| thing.cell.is_some_and(|it| it.is_welcome()));
        let others = things.map(|thing| thing.item.at).chain(self.bonus.map(|bonus| bonus.at));
        lights.extend(others.map(|at| Light { at, radius: 1 }));
        lights
    }
}
