//! A snake as the time at which each square comes free.

use super::streets::{Spot, Streets};
use crate::rules::snake::Snake;

pub const NEVER: u16 = 30_000;

#[derive(Clone)]
pub struct Timeline {
    /// Head first.
    pub body: Vec<Spot>,
    /// The first step on which each spot can be entered, if nothing is eaten. It is 0 when empty.
    pub free_at: Vec<u16>,
}

impl Timeline {
    pub fn new(streets: &Streets, body: Vec<Spot>) -> Self {
        let mut free_at: Vec<u16> =
            streets.exits.iter().map(|&exits| if exits == 0 { NEVER } else { 0 }).collect();
        for (&spot, step) in body.iter().rev().zip(1..) {
            free_at[spot] = step;
        }
        streets.seams.fill_echoes(&mut free_at);
        Self { body, free_at }
    }

    pub fn of(streets: &Streets, snake: &Snake) -> Self {
        Self::new(
            streets,
            snake.squares().into_iter().map(|square| streets.place(square)).collect(),
        )
    }

    /// The snake once it has walked `path` and eaten at its end.
    pub fn after_eating(&self, streets: &Streets, path: &[Spot]) -> Self {
        let mut body = Vec::with_capacity(path.len() + self.body.len());
        body.extend(path.iter().rev());
        body.extend_from_slice(&self.body);
        body.truncate(self.body.len() + 1);
        Self::new(streets, body)
    }

    /// The steps along streets after which the whole body will lie on them.
    pub fn steps_to_streets(&self, streets: &Streets) -> usize {
        let astray = self
            .body
            .windows(2)
            .position(|link| streets.onward(link[1]).all(|next| next != link[0]));
        astray.map_or(0, |place| self.body.len() - 1 - place)
    }

    /// The earliest step on which the head could be on each spot, if it could also stand and wait.
    pub fn arrivals(&self, streets: &Streets, keep_to_streets: bool) -> Vec<u16> {
        let mut arrival = vec![NEVER; streets.spots()];
        let mut queue = vec![self.body[0]; streets.spots() + 1];
        let mut next = 0;
        let mut end = 1;
        let mut waiting = 0;
        let all_ways = if keep_to_streets { 0 } else { 0b1111 };
        for step in 1.. {
            let wave = std::mem::replace(&mut next, end)..end;
            // With no branches, since none of them could be predicted.
            let mut enter = |arrival: &mut [u16], queue: &mut [Spot], to: Spot, is_way: bool| {
                let is_new = is_way & (arrival[to] == NEVER);
                let opens = self.free_at[to];
                arrival[to] = arrival[to].min(if is_new { opens.max(step) } else { NEVER });
                queue[end] = to;
                end += usize::from(is_new & (opens < step));
                waiting += usize::from(is_new & (opens >= step) & (opens != NEVER));
            };
            for place in wave {
                let ways = streets.exits[queue[place]] | all_ways;
                for (way, to) in streets.around(queue[place]).into_iter().enumerate() {
                    enter(&mut arrival, &mut queue, to, ways >> way & 1 == 1);
                }
            }
            for &(from, to) in &streets.jumps {
                let is_reached = arrival[from] < step || from == self.body[0];
                enter(&mut arrival, &mut queue, to, is_reached);
            }
            let vacated = self.body.len().checked_sub(step.into()).map(|place| self.body[place]);
            if let Some(spot) = vacated.filter(|&spot| arrival[spot] == step) {
                queue[end] = spot;
                end += 1;
                waiting -= 1;
            }
            if next == end && waiting == 0 {
                break;
            }
        }
        arrival
    }

    /// The mean of [`Timeline::arrivals`] over the squares where food can appear.
    pub fn mean_arrival(&self, streets: &Streets, keep_to_streets: bool) -> f32 {
        let mut arrival = self.arrivals(streets, keep_to_streets);
        for &(echo, _) in &streets.seams.echoes {
            arrival[echo] = 0;
        }
        let longest = streets.size.area() as u16;
        let of_empty = |(&step, &opens): (&u16, &u16)| {
            u32::from(if opens == 0 { step.min(longest) } else { 0 })
        };
        let total: u32 = arrival.iter().zip(&self.free_at).map(of_empty).sum();
        total as f32 / (streets.size.area() - self.body.len()).max(1) as f32
    }
}
