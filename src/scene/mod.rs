//! What there is to draw. Every mode becomes the same [`Scene`], so a look needs no rules.

pub mod cast;
mod light;
mod look;
pub mod messages;
mod score_line;
mod skin;
mod snake;
mod standings;
mod territory;

pub use look::{Look, Palette, Scenery, ScreenPad};
pub use score_line::{Gauge, ScoreLine, Standing, Tone};
pub use skin::Skin;
pub use standings::{Placing, Standings};
pub use territory::{Goal, Territory};

use crate::grid::{Direction, Map, Size, Square};
use crate::rules::snake::{Bonus, Light, Maze, Objective, Rush, Twist, Twists, step};
use crate::rules::{Cause, Death, Event, Item, ItemKind, Outcome, Rules, Seat, Timer};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A game of any mode at one tick, with no rules in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub tick: u32,
    pub size: Size,
    pub wrap: bool,
    pub maze: Option<Arc<Maze>>,
    pub scenery: Scenery,
    pub goal: Option<Objective>,
    /// The wait before the next tick.
    pub interval_ms: u32,
    /// In seat order.
    pub snakes: Vec<Figure>,
    /// From the bottom up.
    pub items: Vec<Item>,
    pub twists: Twists,
    /// With any, all that they do not reach is dark.
    pub lights: Vec<Light>,
    pub rush: Option<Rush>,
    pub territory: Option<Territory>,
    pub outcome: Option<Outcome>,
    /// What happened on the last tick.
    pub events: Vec<Event>,
    /// If that tick ended in a new start, the board just before it.
    pub before_reset: Option<Box<Scene>>,
}

/// One player's snake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    /// Head first. In the territory modes it is the head alone.
    pub body: Vec<Square>,
    /// Oldest square first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trail: Vec<Square>,
    /// Whether the trail can be cut before it gets home.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub threatened: bool,
    /// Whether a peaceful crash has it stopped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
    pub heading: Direction,
    /// The move made on the last tick, a fatal one included.
    pub moved: Option<Direction>,
    pub score: u32,
    pub death: Option<Death>,
}

impl Figure {
    pub fn new(body: Vec<Square>, heading: Direction) -> Self {
        Self {
            body,
            trail: Vec::new(),
            threatened: false,
            stopped: false,
            heading,
            moved: None,
            score: 0,
            death: None,
        }
    }

    pub fn head(&self) -> Square {
        self.body[0]
    }
}

/// Rules that can be shown.
pub trait ToScene: Rules + Sized {
    /// The game as it stands, given the events of its last tick.
    fn scene(&self, events: &[Event]) -> Scene;
}

impl Scene {
    /// For a preview, in which a dark board would show nothing of its shape.
    pub fn with_lights_on(self) -> Self {
        Self { lights: Vec::new(), ..self }
    }

    /// A picture of a maze, with no game in it.
    pub fn of_maze(maze: Arc<Maze>, scenery: Scenery) -> Self {
        Self { scenery, maze: Some(maze.clone()), ..Self::empty(maze.size()) }
    }

    /// An empty board at the tick, pace and outcome of `rules`.
    fn bare(rules: &impl Rules, size: Size, events: &[Event]) -> Self {
        Self {
            tick: rules.tick(),
            interval_ms: rules.interval().as_millis() as u32,
            outcome: rules.outcome(),
            events: events.to_vec(),
            ..Self::empty(size)
        }
    }

    pub fn empty(size: Size) -> Self {
        Self {
            tick: 0,
            size,
            wrap: false,
            maze: None,
            scenery: Scenery::default(),
            goal: None,
            interval_ms: 0,
            snakes: Vec::new(),
            items: Vec::new(),
            twists: Twists::NONE,
            lights: Vec::new(),
            rush: None,
            territory: None,
            outcome: None,
            events: Vec::new(),
            before_reset: None,
        }
    }

    /// Who died on the last tick, and how, unless they have started again since.
    pub fn deaths(&self) -> impl Iterator<Item = (Seat, Death)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Died { seat, .. } => Some((seat, self.snakes[seat].death?)),
            _ => None,
        })
    }

    /// The squares taken on the last tick, each with its new owner.
    pub fn captures(&self) -> impl Iterator<Item = (Seat, Square)> {
        let captures = self.events.iter().filter_map(|event| match event {
            Event::Captured { seat, squares, .. } => Some((*seat, squares)),
            _ => None,
        });
        captures.flat_map(|(seat, squares)| squares.iter().map(move |&square| (seat, square)))
    }

    /// The living, and those who have only just died.
    pub fn visible_snakes(&self) -> impl Iterator<Item = (Seat, &Figure)> {
        self.snakes
            .iter()
            .enumerate()
            .filter(|(_, figure)| figure.death.is_none() || figure.moved.is_some())
    }

    /// A snake's twin, if snakes have them.
    pub fn twin_of(&self, figure: &Figure) -> Option<Figure> {
        self.twists.has(Twist::Mirror).then(|| Figure {
            body: figure.body.iter().map(|&square| self.size.opposite(square)).collect(),
            heading: figure.heading.opposite(),
            ..figure.clone()
        })
    }

    /// Whether a snake can pass through bodies just now.
    pub fn is_phasing(&self, seat: Seat) -> bool {
        self.items_of(ItemKind::Phase).any(|item| item.worn_by == Some(seat))
    }

    /// Whether what a snake hit was the board's frame, which has no square to mark.
    pub fn hit_the_edge(&self, figure: &Figure, death: Death) -> bool {
        death.cause == Cause::Wall && death.at == figure.head()
    }

    /// The squares beside the frame, each with the way out.
    pub fn rim(&self) -> impl Iterator<Item = (Square, Direction)> + use<> {
        let Size { width, height } = self.size;
        let across = (0..width).flat_map(move |x| {
            [(Square::new(x, 0), Direction::Up), (Square::new(x, height - 1), Direction::Down)]
        });
        let down = (0..height).flat_map(move |y| {
            [(Square::new(0, y), Direction::Left), (Square::new(width - 1, y), Direction::Right)]
        });
        across.chain(down)
    }

    /// Its top left corner, which must hold every piece, for a picture.
    pub fn corner(&self, size: Size) -> Self {
        let crop = |it: &Territory| Territory {
            land: Map::from_fn(size, |square| it.land[square]),
            ..it.clone()
        };
        Self { size, territory: self.territory.as_ref().map(crop), ..self.clone() }
    }

    /// The step that leads from one square to the next, if they are neighbours.
    pub fn link(&self, from: Square, to: Square) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(from, way) == Some(to))
    }

    /// Where a step leads, or `None` into a wall.
    pub fn step(&self, from: Square, way: Direction) -> Option<Square> {
        step(self.size, self.maze.as_deref(), self.wrap, from, way)
    }

    pub fn items_of(&self, kind: ItemKind) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(move |item| item.kind == kind)
    }

    pub fn squares_of(&self, kind: ItemKind) -> Vec<Square> {
        self.items_of(kind).map(|item| item.at).collect()
    }

    /// The timer of the item at a place in the list. A stretch of skin has one for all its squares.
    pub fn shown_timer(&self, place: usize) -> Option<Timer> {
        let item = self.items[place];
        let goes_on = |before: &Item| {
            before.kind == ItemKind::Skin
                && (before.kind, before.timer) == (item.kind, item.timer)
                && self.size.distance(before.at, item.at, false) == 1
        };
        item.timer.filter(|_| !self.items[..place].last().is_some_and(goes_on))
    }

    /// The dots that tell an item's pair from the others, where colour cannot.
    pub fn pips(&self, item: &Item) -> u8 {
        let has_several = || self.items.iter().any(|other| other.pair > Some(0));
        item.pair.filter(|_| has_several()).map_or(0, |pair| pair % 4 + 1)
    }

    /// Those for which the protocol and `--jsonl` have no field of their own.
    pub fn other_items(&self) -> Vec<Item> {
        let has_own_field =
            |item: &&Item| matches!(item.kind, ItemKind::Food | ItemKind::Bonus | ItemKind::Ball);
        self.items.iter().filter(|item| !has_own_field(item)).copied().collect()
    }

    /// In the form that the protocol and `--jsonl` give it.
    pub fn bonus(&self) -> Option<Bonus> {
        let bonus = self.items_of(ItemKind::Bonus).next()?;
        Some(Bonus { at: bonus.at, ticks_left: bonus.timer?.left })
    }
}
