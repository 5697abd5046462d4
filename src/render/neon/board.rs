//! A scene in the 2026 look: the ground, the frame and the small pieces.

use super::canvas::Canvas;
use super::items::Layer;
use super::palette::{self, CYAN, GOLD, GRID, GROUND, RED, VIOLET, WHITE, mix};
use super::shape::{Ink, Outline, Point};
use crate::grid::{Direction, Square};
use crate::render::view::{BoardView, Theme, Tone, scenery_colour};
use crate::render::{Area, Colour};
use crate::rules::{Death, Seat};
use crate::scene::{Figure, Scene};
use std::f32::consts::TAU;

/// Below this many pixels a square has no room for patterns.
pub const SMALLEST_DETAIL: f32 = 9.0;

pub struct BoardPainter<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) view: &'a BoardView,
    pub(super) scene: &'a Scene,
    pub(super) area: Area,
    theme: Theme,
    /// The pixels along one square.
    pub(super) side: f32,
}

pub fn chamfer(area: Area, cut: f32, thickness: Option<f32>) -> Outline {
    let half = ((area.right - area.left) as f32 / 2.0, (area.bottom - area.top) as f32 / 2.0);
    Outline::Chamfer {
        centre: (area.left as f32 + half.0, area.top as f32 + half.1),
        half,
        cut,
        thickness,
    }
}

impl<'a> BoardPainter<'a> {
    pub fn new(canvas: &'a mut Canvas, area: Area, view: &'a BoardView, theme: Theme) -> Self {
        let side = (area.right - area.left) as f32 / f32::from(view.scene.size.width);
        Self { canvas, view, scene: &view.scene, area, theme, side }
    }

    /// `unit` is the pixels in a layout unit.
    pub fn whole(&mut self, unit: f32) {
        self.ground();
        self.lamplight();
        if let Some(maze) = &self.scene.maze {
            self.walls(maze);
        }
        self.frame(unit);
        let outer = std::mem::replace(&mut self.canvas.clip, self.area.grown(unit as i32));
        if let Some(territory) = &self.scene.territory {
            self.land(territory);
        }
        self.pieces();
        self.effects();
        self.canvas.clip = outer;
        for (seat, death) in self.scene.deaths() {
            self.crash(&self.scene.snakes[seat], death);
        }
    }

    pub fn pieces(&mut self) {
        if let Some(ghost) = &self.view.ghost {
            self.ghost(ghost);
        }
        self.items(Layer::UnderSnakes);
        for (seat, figure) in self.scene.visible_snakes() {
            self.snake_and_twin(seat, figure);
        }
        for (square, _, pair) in self.scene.maze.iter().flat_map(|maze| maze.portals()) {
            self.portal(square, pair);
        }
        self.items(Layer::OverSnakes);
        self.darkness();
        for &square in &self.view.path {
            self.canvas.shape(
                Outline::disc(self.centre(square), (0.08 * self.side).max(0.8)),
                Ink::flat(WHITE, 0.75),
            );
        }
        for &square in &self.view.traps {
            let centre = self.centre(square);
            let ink = Ink::flat(GOLD, 1.0).glowing(0.3 * self.side, 0.4);
            self.canvas.shape(
                Outline::Ring { centre, radius: 0.32 * self.side, thickness: 0.1 * self.side },
                ink,
            );
            self.canvas.shape(
                Outline::line(
                    self.offset(centre, -0.2, 0.2),
                    self.offset(centre, 0.2, -0.2),
                    0.05 * self.side,
                ),
                ink,
            );
        }
    }

    fn ground(&mut self) {
        let Area { left, top, right, bottom } = self.area;
        let size = self.scene.size;
        let tint = scenery_colour(self.scene.scenery);
        let grid = tint.unwrap_or(GRID);
        self.canvas.fill(self.area, tint.map_or(GROUND, |tint| mix(GROUND, tint, 0.08)), 1.0);
        let every = if self.side < SMALLEST_DETAIL { 5 } else { 1 };
        let thickness = (self.side / 40.0).max(1.0) as i32;
        for x in (0..size.width).step_by(every).skip(1) {
            let area =
                Area::new(self.square_area(Square::new(x, 0)).left, top, thickness, bottom - top);
            self.canvas.fill(area, grid, 0.11);
        }
        for y in (0..size.height).step_by(every).skip(1) {
            let area =
                Area::new(left, self.square_area(Square::new(0, y)).top, right - left, thickness);
            self.canvas.fill(area, grid, 0.11);
        }
    }

    fn frame(&mut self, unit: f32) {
        let ink = match self.view.alarm {
            true => Ink::flat(RED, 1.0).glowing(12.0 * unit, 0.55 + 0.25 * self.pulse(1.5)),
            false => Ink::flat(self.wall_light(), 1.0).glowing(8.0 * unit, 0.4),
        };
        if !self.scene.wrap {
            return self.canvas.shape(
                chamfer(self.area.grown(unit as i32), 2.0 * unit, Some((0.7 * unit).max(1.0))),
                ink,
            );
        }
        // A dashed frame says that the edge is open.
        for (square, way) in self.scene.rim() {
            self.canvas.shape(
                self.edge(square, way, 0.18, (0.3 * unit).max(0.6)),
                ink.glowing(4.0 * unit, 0.3),
            );
        }
    }

    /// A line along one side of a square, reaching `reach` squares from the side's middle.
    pub(super) fn edge(&self, square: Square, way: Direction, reach: f32, radius: f32) -> Outline {
        let (dx, dy) = vector(way);
        let end = |sign: f32| {
            self.offset(
                self.centre(square),
                0.5 * dx + sign * reach * dy,
                0.5 * dy + sign * reach * dx,
            )
        };
        Outline::line(end(-1.0), end(1.0), radius)
    }

    fn crash(&mut self, figure: &Figure, death: Death) {
        let centre = self.centre(death.at);
        let radius = (0.08 * self.side).max(1.0);
        let ink = Ink::flat(RED, 1.0).cored(WHITE, 0.6 * radius).glowing(self.side, 0.9);
        if self.scene.hit_the_edge(figure, death) {
            return self.canvas.shape(self.edge(death.at, figure.heading, 0.9, radius), ink);
        }
        for lean in [-0.3, 0.3] {
            self.canvas.shape(
                Outline::line(
                    self.offset(centre, -0.3, lean),
                    self.offset(centre, 0.3, -lean),
                    radius,
                ),
                ink,
            );
        }
    }

    pub(super) fn wall_light(&self) -> Colour {
        scenery_colour(self.scene.scenery).unwrap_or(mix(VIOLET, CYAN, 0.2))
    }

    pub(super) fn colour(&self, seat: Seat) -> Colour {
        self.tone(Tone::Seat(seat))
    }

    pub(super) fn tone(&self, tone: Tone) -> Colour {
        palette::of(tone, self.theme)
    }

    /// From -1 to 1 and back, this many times a second.
    pub(super) fn pulse(&self, rate: f32) -> f32 {
        (self.view.motion.seconds * rate * TAU).sin()
    }

    pub(super) fn centre(&self, square: Square) -> Point {
        self.offset(
            (self.area.left as f32, self.area.top as f32),
            f32::from(square.x) + 0.5,
            f32::from(square.y) + 0.5,
        )
    }

    /// A point moved by so many squares.
    pub(super) fn offset(&self, (x, y): Point, across: f32, down: f32) -> Point {
        (x + across * self.side, y + down * self.side)
    }

    pub(super) fn square_area(&self, square: Square) -> Area {
        let (left, top) = self.offset(self.centre(square), -0.5, -0.5);
        let (right, bottom) = self.offset(self.centre(square), 0.5, 0.5);
        let [left, top, right, bottom] = [left, top, right, bottom].map(|edge| (edge + 0.5) as i32);
        Area { left, top, right, bottom }
    }
}

pub fn vector(way: Direction) -> Point {
    (way.delta().0.into(), way.delta().1.into())
}
