//! A scene in the 1986 look: the ground, the frame and the small pieces.

use super::palette::Colours;
use super::sprites::{self, SMALLEST_SPRITE, Sprite, Stamps};
use crate::grid::{Direction, Square};
use crate::render::painter::{BORDER, Rect};
use crate::render::view::{BoardView, Theme, Tone, portal_tone};
use crate::render::{Colour, Frame};
use crate::rules::Death;
use crate::rules::snake::Maze;
use crate::scene::{Figure, Scene, Scenery};

/// The frame buffer is the board itself.
pub fn draw_pure(frame: &mut Frame, stamps: &mut Stamps, view: &BoardView, theme: Theme) {
    let size = view.scene.size;
    frame.reset((size.width.into(), size.height.into()), 0);
    let whole = Rect::new(0.0, 0.0, size.width.into(), size.height.into());
    let mut board = BoardPainter::new(frame, stamps, whole, view, theme);
    board.ground();
    board.pieces();
}

pub struct BoardPainter<'a> {
    pub(super) frame: &'a mut Frame,
    pub(super) stamps: &'a mut Stamps,
    pub(super) scene: &'a Scene,
    pub(super) view: &'a BoardView,
    pub(super) theme: Theme,
    pub(super) colours: Colours,
    pub(super) left: i32,
    pub(super) top: i32,
    /// The pixels along one square.
    pub(super) side: i32,
}

impl<'a> BoardPainter<'a> {
    pub fn new(
        frame: &'a mut Frame,
        stamps: &'a mut Stamps,
        rect: Rect,
        view: &'a BoardView,
        theme: Theme,
    ) -> Self {
        Self {
            frame,
            stamps,
            scene: &view.scene,
            view,
            theme,
            colours: Colours::of(theme),
            left: rect.x as i32,
            top: rect.y as i32,
            side: rect.width as i32 / i32::from(view.scene.size.width),
        }
    }

    pub fn ground(&mut self) {
        let Self { left, top, side, .. } = *self;
        let width = side * i32::from(self.scene.size.width);
        let height = side * i32::from(self.scene.size.height);
        let border = BORDER as i32;
        let colour = match self.view.alarm {
            true => self.colours.tone(Tone::Danger),
            false => self.colours.frame_of(self.scene.scenery),
        };
        for y in [top - border, top + height] {
            self.frame.fill(left - border, y, width + 2 * border, border, colour);
        }
        for x in [left - border, left + width] {
            self.frame.fill(x, top, border, height, colour);
        }
        self.floor(width, height);
        if let Some(maze) = &self.scene.maze {
            self.maze(maze);
        }
        if self.scene.wrap {
            // A dashed frame says that the edge is open.
            for (square, way) in self.scene.rim() {
                self.edge(square, way, side / 4, self.colours.background());
            }
        }
    }

    fn floor(&mut self, width: i32, height: i32) {
        let side = self.side.max(1);
        let is_dark = !self.scene.lights.is_empty();
        let [plain, other] = if is_dark {
            self.colours.lit_ground()
        } else {
            self.colours.ground(self.scene.scenery)
        };
        let is_chequered = side >= SMALLEST_SPRITE || side == 1;
        // One square longer than the board, so that odd rows can start one square along it.
        let mut strip = Vec::new();
        for column in 0..=self.scene.size.width {
            let colour = if is_chequered && column % 2 == 1 { other } else { plain };
            strip.resize(strip.len() + side as usize, colour);
        }
        for y in 0..height {
            let start = (y / side % 2 * side) as usize;
            self.frame.copy_row(self.left, self.top + y, &strip[start..start + width as usize]);
        }
        if let Some(dot) = self.colours.grid_dot().filter(|_| side >= SMALLEST_SPRITE) {
            for square in self.scene.size.squares() {
                self.dot(square, 2 - side % 2, dot);
            }
        }
    }

    pub fn pieces(&mut self) {
        if let Some(territory) = &self.scene.territory {
            self.territory(territory);
        }
        if let Some(ghost) = &self.view.ghost {
            self.ghost(ghost);
        }
        for &square in &self.view.path {
            self.dot(square, (self.side / 5).max(1), self.colours.tone(Tone::Accent));
        }
        self.items(|item| item.worn_by.is_none());
        for (seat, figure) in self.scene.visible_snakes() {
            self.snake_and_twin(seat, figure);
        }
        self.items(|item| item.worn_by.is_some());
        self.darkness();
        for &square in &self.view.traps {
            self.sprite(square, Sprite::new("no-entry", Tone::Gold), 'y');
        }
        for (seat, death) in self.scene.deaths() {
            self.crash(&self.scene.snakes[seat], death);
        }
    }

    /// The rim of the light is a mesh, as it would have been on a machine with few colours.
    fn darkness(&mut self) {
        let Some(brightness) = self.scene.brightness() else { return };
        let colour = self.colours.darkness();
        for square in self.scene.size.squares().filter(|&square| brightness[square] < 0.7) {
            if brightness[square] < 0.1 {
                self.dot(square, self.side, colour);
                continue;
            }
            let (left, top) = self.corner(square);
            for y in top..top + self.side {
                for x in (left..left + self.side).filter(|x| (x + y) % 2 == 0) {
                    self.frame.set(x, y, colour);
                }
            }
        }
    }

    /// Twin portals share a colour and a mark.
    fn maze(&mut self, maze: &Maze) {
        let (name, flat_ink) = match self.scene.scenery {
            Scenery::Bricks => ("wall", 'b'),
            Scenery::Garden => ("wall-garden", 'g'),
            Scenery::Dunes => ("wall-dunes", 'u'),
            Scenery::Glacier => ("wall-glacier", 'c'),
            Scenery::Volcano => ("wall-volcano", 'J'),
        };
        for wall in maze.walls() {
            self.sprite(wall, Sprite::new(name, Tone::Text), flat_ink);
        }
        for (square, _, pair) in maze.portals() {
            let name = if self.view.motion.glint { "portal-lit" } else { "portal" };
            let tone = portal_tone(pair);
            self.sprite(square, Sprite::new(name, tone), 's');
            if self.side >= SMALLEST_SPRITE {
                self.sprite(square, Sprite::new(sprites::portal_mark(pair), tone), 's');
            }
        }
    }

    fn crash(&mut self, figure: &Figure, death: Death) {
        // A cut trail is red already.
        let still = if figure.trail.is_empty() { Tone::Danger } else { Tone::Gold };
        let tone = if self.view.motion.blink { Tone::Text } else { still };
        if self.scene.hit_the_edge(figure, death) && self.side > 1 {
            self.edge(death.at, figure.heading, -self.side / 2 - 1, self.colours.tone(tone));
        } else {
            self.sprite(death.at, Sprite::new("crash", tone), 's');
        }
    }

    /// Paints the piece of frame beside a square, less `trim` at each end.
    fn edge(&mut self, square: Square, way: Direction, trim: i32, colour: Colour) {
        let (x, y) = self.corner(square);
        let (dx, dy) = way.delta();
        let border = BORDER as i32;
        let span = |delta: i8| match delta {
            0 => (trim, self.side - 2 * trim),
            1 => (self.side, border),
            _ => (-border, border),
        };
        let (left, width) = span(dx);
        let (top, height) = span(dy);
        self.frame.fill(x + left, y + top, width, height, colour);
    }

    pub(super) fn corner(&self, square: Square) -> (i32, i32) {
        (self.left + self.side * i32::from(square.x), self.top + self.side * i32::from(square.y))
    }

    /// In the middle of a square.
    pub(super) fn dot(&mut self, square: Square, size: i32, colour: Colour) {
        let (x, y) = self.corner(square);
        let margin = (self.side - size) / 2;
        self.frame.fill(x + margin, y + margin, size, size, colour);
    }

    /// A square with no room for the sprite is filled with `flat_ink`.
    pub(super) fn sprite(&mut self, square: Square, sprite: Sprite, flat_ink: char) {
        if self.side >= SMALLEST_SPRITE {
            let corner = self.corner(square);
            self.stamps.get(sprite, self.side, self.theme).draw(self.frame, corner);
        } else if let Some(colour) = self.colours.ink(flat_ink, sprite.tint) {
            self.dot(square, self.side, colour);
        }
    }
}
