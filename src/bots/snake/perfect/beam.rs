//! A beam search for good paths to the food, one step a layer.

use crate::bots::snake::route::guide::{BARRED, Guide};
use crate::bots::snake::route::shape::{Shape, regions_made};
use crate::bots::snake::route::streets::{Spot, Streets};
use crate::bots::snake::route::timeline::Timeline;

pub struct Search<'a> {
    pub streets: &'a Streets,
    pub timeline: &'a Timeline,
    pub region_now: f32,
    pub shape: &'a Shape<'a>,
    pub guide: &'a Guide,
    pub food: Spot,
    pub astray: f32,
    pub horizon: usize,
    pub width: usize,
}

pub enum Found {
    /// Paths to the food, cheapest first. The head's own square is not in them.
    Arrivals(Vec<Vec<Spot>>),
    /// None arrived, and this one lasted to the horizon.
    Partial(Vec<Spot>),
    Nothing,
}

#[derive(Clone, Copy)]
struct Node {
    spot: u16,
    /// Its parent's place in the layer before.
    parent: u16,
    cost: f32,
    /// Whether the path has touched the wall.
    anchored: bool,
}

/// A cost and an index in one integer, which sorts much faster than a pair.
fn ranked(cost: f32, index: usize) -> u64 {
    let bits = cost.to_bits();
    let ordered = if bits >> 31 == 1 { !bits } else { bits | 1 << 31 };
    u64::from(ordered) << 32 | index as u64
}

impl Search<'_> {
    pub fn run(&self) -> Found {
        let head = self.timeline.body[0];
        let finalists = self.width.div_ceil(4);

        let words = self.streets.spots().div_ceil(64);
        let mut layers =
            vec![vec![Node { spot: head as u16, parent: 0, cost: 0.0, anchored: false }]];
        // For each node of the last layer, the set of squares on its path.
        let mut paths = vec![0_u64; words];
        let mut next_paths = Vec::new();
        paths[head / 64] |= 1 << (head % 64);
        let mut children = Vec::new();
        let mut order = Vec::new();
        let mut arrivals: Vec<(usize, Node)> = Vec::new();
        let mut crowd = vec![0_usize; self.streets.spots()];
        let mut worst_wanted = BARRED / 2.0;

        for step in 1..=self.horizon {
            children.clear();
            order.clear();
            for (parent, (node, path)) in
                layers[step - 1].iter().zip(paths.chunks(words)).enumerate()
            {
                let from = usize::from(node.spot);
                let is_path = |spot: Spot| path[spot / 64] >> (spot % 64) & 1 == 1;
                let blocked_at = |step: usize| {
                    move |spot: Spot| {
                        is_path(spot) | (usize::from(self.timeline.free_at[spot]) > step)
                    }
                };
                let vacated = self
                    .timeline
                    .body
                    .len()
                    .checked_sub(step)
                    .map(|place| self.timeline.body[place]);
                let joined =
                    vacated.map_or(0, |tail| regions_made(self.streets, tail, blocked_at(step)));
                for (way, to) in self.streets.around(from).into_iter().enumerate() {
                    let extra = match self.streets.runs(from, way) {
                        true => 0.0,
                        false if self.streets.is_twin(from) || self.streets.is_twin(to) => BARRED,
                        false => self.astray,
                    };
                    let rest = self.guide.at(step, to);
                    if extra + rest >= BARRED / 2.0 || is_path(to) {
                        continue;
                    }
                    // The tail stays put on the step that eats.
                    let regions = match to == self.food {
                        true => regions_made(self.streets, to, blocked_at(step - 1)),
                        false => regions_made(self.streets, to, blocked_at(step)) - joined,
                    };
                    let anchored = node.anchored | self.streets.is_by_wall(to);
                    let saving = if anchored == node.anchored { 0.0 } else { self.shape.anchorage };
                    let cost = node.cost
                        + extra
                        + self.shape.step_cost(to, is_path)
                        + self.region_now * regions as f32
                        - saving;
                    let child = Node { spot: to as u16, parent: parent as u16, cost, anchored };
                    if to == self.food {
                        arrivals.push((step, child));
                    } else if cost + rest < worst_wanted {
                        order.push(ranked(cost + rest, children.len()));
                        children.push(child);
                    }
                }
            }
            if arrivals.len() >= finalists {
                arrivals.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
                arrivals.truncate(finalists);
                worst_wanted = arrivals[finalists - 1].1.cost;
            }

            // No square may hold more than a share of the beam, so that it tries different routes.
            order.sort_unstable();
            let has_room = |child: &Node| {
                crowd[usize::from(child.spot)] += 1;
                crowd[usize::from(child.spot)] <= self.width.div_ceil(16)
            };
            let layer: Vec<Node> = order
                .iter()
                .map(|&rank| children[rank as u32 as usize])
                .filter(has_room)
                .take(self.width)
                .collect();
            if layer.is_empty() {
                break;
            }
            next_paths.clear();
            for node in &layer {
                let start = next_paths.len();
                let spot = usize::from(node.spot);
                next_paths.extend_from_slice(&paths[usize::from(node.parent) * words..][..words]);
                next_paths[start + spot / 64] |= 1 << (spot % 64);
                crowd[spot] = 0;
            }
            std::mem::swap(&mut paths, &mut next_paths);
            layers.push(layer);
        }

        arrivals.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
        match layers.get(self.horizon) {
            _ if !arrivals.is_empty() => Found::Arrivals(
                arrivals.iter().map(|&(step, node)| path_to(&layers, step, node)).collect(),
            ),
            Some(last) => Found::Partial(path_to(&layers, self.horizon, last[0])),
            None => Found::Nothing,
        }
    }
}

fn path_to(layers: &[Vec<Node>], steps: usize, mut node: Node) -> Vec<Spot> {
    let mut path = vec![0; steps];
    for step in (0..steps).rev() {
        path[step] = node.spot.into();
        node = layers[step][usize::from(node.parent)];
    }
    path
}
