//! Walls and portals in the 2026 look.

use super::board::{BoardPainter, SMALLEST_DETAIL};
use super::palette::{GROUND, mix};
use super::shape::{Ink, Outline};
use crate::grid::{Direction, Square};
use crate::render::view::portal_tone;
use crate::rules::snake::Maze;
use crate::scene::Scenery;

impl BoardPainter<'_> {
    /// Dark blocks, lit along each side that faces the floor, as the frame is.
    pub(super) fn walls(&mut self, maze: &Maze) {
        let light = self.wall_light();
        let radius = (0.035 * self.side).max(0.5);
        let is_small = self.side < SMALLEST_DETAIL;
        for wall in maze.walls() {
            self.canvas.fill(
                self.square_area(wall),
                mix(GROUND, light, if is_small { 0.7 } else { 0.3 }),
                1.0,
            );
        }
        let tile = match self.scene.scenery {
            Scenery::Bricks => None,
            Scenery::Garden => Some("wall-garden"),
            Scenery::Dunes => Some("wall-dunes"),
            Scenery::Glacier => Some("wall-glacier"),
            Scenery::Volcano => Some("wall-volcano"),
        };
        if let Some(tile) = tile.filter(|_| !is_small) {
            for wall in maze.walls() {
                self.strokes(tile, self.centre(wall), light, 0.35);
            }
        }
        for (wall, way) in maze
            .walls()
            .filter(|_| !is_small)
            .flat_map(|wall| Direction::ALL.map(|way| (wall, way)))
        {
            if maze.size().contains(wall.toward(way)) && !maze.is_wall(wall.toward(way)) {
                self.canvas.shape(
                    self.edge(wall, way, 0.5, radius),
                    Ink::flat(light, 1.0).glowing(0.3 * self.side, 0.25),
                );
            }
        }
    }

    /// It lies over a snake, which seems to pass inside. Twins share a colour and a mark.
    pub(super) fn portal(&mut self, square: Square, pair: u8) {
        let centre = self.centre(square);
        let side = self.side;
        let colour = self.tone(portal_tone(pair));
        self.canvas.shape(Outline::disc(centre, 0.46 * side), Ink::flat(GROUND, 1.0));
        let ring = Outline::Ring { centre, radius: 0.42 * side, thickness: (0.13 * side).max(1.0) };
        self.canvas.shape(ring, Ink::flat(colour, 1.0).glowing(0.6 * side, 0.5));
        self.emblem(centre, usize::from(pair) + 1, Ink::flat(colour, 1.0));
    }
}
