//! A scene in the 1986 look.

use super::palette::{self, BLACK, DANGER, FOOD, FRAME, GHOST, GOLD, GROUND, WHITE};
use super::sprites;
use crate::grid::{Direction, Square};
use crate::render::painter::{BORDER, Rect};
use crate::render::view::{BoardView, Theme, Tone, portal_tone};
use crate::render::{Colour, Frame};
use crate::rules::snake::Maze;
use crate::rules::{Death, Item, ItemKind, Seat};
use crate::scene::{Figure, Scene, Territory};

/// Below this many pixels a square has no room for detail, and is one flat colour.
const SMALLEST_SPRITE: i32 = 5;

/// The frame buffer is the board itself.
pub fn draw_pure(frame: &mut Frame, view: &BoardView, theme: Theme) {
    let width = view.scene.size.width;
    let height = view.scene.size.height;
    frame.reset((width.into(), height.into()), BLACK);
    let mut board =
        BoardPainter::new(frame, Rect::new(0.0, 0.0, width.into(), height.into()), view, theme);
    board.ground();
    board.pieces();
}

pub struct BoardPainter<'a> {
    frame: &'a mut Frame,
    scene: &'a Scene,
    view: &'a BoardView,
    theme: Theme,
    left: i32,
    top: i32,
    /// The pixels along one square.
    side: i32,
}

impl<'a> BoardPainter<'a> {
    pub fn new(frame: &'a mut Frame, rect: Rect, view: &'a BoardView, theme: Theme) -> Self {
        let side = rect.width as i32 / i32::from(view.scene.size.width);
        Self {
            frame,
            scene: &view.scene,
            view,
            theme,
            left: rect.x as i32,
            top: rect.y as i32,
            side,
        }
    }

    pub fn ground(&mut self) {
        let size = self.scene.size;
        let width = self.side * i32::from(size.width);
        let height = self.side * i32::from(size.height);
        let border = BORDER as i32;
        self.frame.fill(
            self.left - border,
            self.top - border,
            width + 2 * border,
            height + 2 * border,
            FRAME,
        );
        self.frame.fill(self.left, self.top, width, height, GROUND[0]);
        if self.side >= SMALLEST_SPRITE || self.side == 1 {
            for square in size.squares().filter(|square| (square.x + square.y) % 2 == 1) {
                self.flat(square, GROUND[1]);
            }
        }
        if let Some(maze) = &self.scene.maze {
            self.maze(maze);
        }
        if self.scene.wrap {
            // A dashed frame says that the edge is open.
            for (square, way) in self.scene.rim() {
                self.edge(square, way, self.side / 4, BLACK);
            }
        }
    }

    pub fn pieces(&mut self) {
        if let Some(territory) = &self.scene.territory {
            self.territory(territory);
        }
        if let Some(ghost) = &self.view.ghost {
            let figure = &ghost.snakes[0];
            for &square in figure.body.iter().chain(&figure.trail) {
                self.sprite(square, Direction::Up, GHOST, |up, across| {
                    (up.abs().max(across.abs()) > 0.6).then_some(GHOST)
                });
            }
        }
        for item in &self.scene.items {
            self.item(item);
        }
        for (seat, figure) in self.scene.visible_snakes() {
            self.snake(seat, figure);
        }
        for &square in &self.view.path {
            let (x, y) = self.corner(square);
            let size = (self.side / 5).max(1);
            self.frame.fill(
                x + (self.side - size) / 2,
                y + (self.side - size) / 2,
                size,
                size,
                palette::of(Tone::Accent, self.theme),
            );
        }
        for &square in &self.view.traps {
            self.sprite(square, Direction::Up, GOLD, sprites::no_entry);
        }
        for (seat, death) in self.scene.deaths() {
            self.crash(&self.scene.snakes[seat], death);
        }
    }

    fn item(&mut self, item: &Item) {
        let glint = self.view.motion.blink;
        match item.kind {
            ItemKind::Food => self.sprite(item.at, Direction::Up, FOOD, sprites::apple),
            ItemKind::Bonus => self.sprite(item.at, Direction::Up, GOLD, |along, across| {
                sprites::gem(along, across, glint)
            }),
            ItemKind::Ball => self.sprite(item.at, Direction::Up, WHITE, sprites::ball),
        }
    }

    /// Walls are bricks. Twin portals share a colour and a mark.
    fn maze(&mut self, maze: &Maze) {
        for wall in maze.walls() {
            let (x, y) = self.corner(wall);
            let side = self.side;
            let mortar = palette::darker(FRAME);
            self.flat(wall, FRAME);
            if side >= SMALLEST_SPRITE {
                self.frame.fill(x, y + side / 2 - 1, side, 1, mortar);
                self.frame.fill(x, y + side - 1, side, 1, mortar);
                self.frame.fill(x + side - 1, y, 1, side / 2, mortar);
                self.frame.fill(x + side / 2 - 1, y + side / 2, 1, side - side / 2, mortar);
            }
        }
        for (square, _, pair) in maze.portals() {
            let colour = palette::of(portal_tone(pair), self.theme);
            self.sprite(square, Direction::Up, colour, |up, across| {
                (0.68..1.05).contains(&up.hypot(across)).then_some(colour)
            });
            if self.side >= 2 * SMALLEST_SPRITE {
                self.emblem(square, pair.into(), palette::lighter(colour));
            }
        }
    }

    fn territory(&mut self, territory: &Territory) {
        for square in self.scene.size.squares() {
            if let Some(owner) = territory.land[square] {
                self.land(square, owner.into());
            }
        }
        let fresh = self.view.motion.flash;
        for (seat, square) in self.scene.captures().filter(|_| fresh) {
            self.flat(square, palette::lighter(palette::of(Tone::Seat(seat), self.theme)));
        }
        for (seat, figure) in self.scene.snakes.iter().enumerate() {
            let alarmed = figure.death.is_some() || (figure.threatened && !self.view.motion.blink);
            let colour = if alarmed { DANGER } else { palette::of(Tone::Seat(seat), self.theme) };
            for &square in figure.trail.iter() {
                self.hatch(square, seat, colour);
            }
        }
    }

    /// Solid, with a stud on the second seat's, so that colour is not the only difference.
    fn land(&mut self, square: Square, seat: Seat) {
        let (x, y) = self.corner(square);
        let colour = palette::darker(palette::of(Tone::Seat(seat), self.theme));
        self.flat(square, colour);
        if self.side >= SMALLEST_SPRITE {
            self.frame.fill(x, y + self.side - 1, self.side, 1, palette::dimmed(colour));
            self.frame.fill(x + self.side - 1, y, 1, self.side, palette::dimmed(colour));
            let stud = if seat == 0 { 0 } else { self.side - 1 - 2 * (self.side / 3) };
            self.frame.fill(
                x + self.side / 3,
                y + self.side / 3,
                stud,
                stud,
                palette::dimmed(colour),
            );
        }
    }

    /// The two seats' stripes lean opposite ways. Land shows through between them.
    fn hatch(&mut self, square: Square, seat: Seat, colour: Colour) {
        let (left, top) = self.corner(square);
        let lean = if seat == 0 { 1 } else { -1 };
        for y in top..top + self.side {
            for x in (left..left + self.side).filter(|x| self.side == 1 || (x + lean * y) & 2 == 0)
            {
                self.frame.set(x, y, colour);
            }
        }
    }

    fn snake(&mut self, seat: Seat, figure: &Figure) {
        let skin = palette::of(Tone::Seat(seat), self.theme);
        let gap = if self.side < 3 { 0 } else { (self.side / 10).max(1) };
        let girth = 1.0 - 2.0 * gap as f32 / self.side as f32;
        for (place, pair) in figure.body.windows(2).enumerate() {
            let ahead = pair[0];
            let square = pair[1];
            let forward = self.scene.link(square, ahead);
            match figure.body.get(place + 2) {
                Some(&behind) => {
                    let links = [forward, self.scene.link(square, behind)];
                    self.segment(square, links, gap, skin, place % 2 == 1);
                    if self.side >= SMALLEST_SPRITE {
                        self.emblem(square, seat, palette::darker(skin));
                    }
                }
                None => {
                    self.sprite(square, forward.unwrap_or(figure.heading), skin, |along, across| {
                        sprites::tail(along, across, girth, skin)
                    })
                }
            }
        }
        let facing = figure.body.get(1).and_then(|&neck| self.scene.link(neck, figure.head()));
        self.sprite(
            figure.head(),
            facing.unwrap_or(figure.heading),
            palette::lighter(skin),
            |along, across| sprites::head(along, across, girth, skin, figure.death.is_none()),
        );
    }

    /// A body square. The gap on its unlinked sides is what makes the bends of a coil readable.
    fn segment(
        &mut self,
        square: Square,
        links: [Option<Direction>; 2],
        gap: i32,
        skin: Colour,
        spot: bool,
    ) {
        let (x, y) = self.corner(square);
        let core = self.side - 2 * gap;
        let shade = if self.side == 2 && spot { palette::dimmed(skin) } else { skin };
        self.frame.fill(x + gap, y + gap, core, core, shade);
        for (dx, dy) in links.into_iter().flatten().map(Direction::delta).filter(|_| gap > 0) {
            let reach = |delta: i8| match delta {
                0 => (gap, core),
                1 => (gap + core, gap),
                _ => (0, gap),
            };
            let (left, width) = reach(dx);
            let (top, height) = reach(dy);
            self.frame.fill(x + left, y + top, width, height, skin);
        }
    }

    /// Each seat has a mark of its own, so that colour is never the only difference.
    fn emblem(&mut self, square: Square, seat: Seat, colour: Colour) {
        // Three rows of three, one octal digit a row.
        const MARKS: [u32; 8] = [0o020, 0o252, 0o757, 0o272, 0o525, 0o777, 0o124, 0o707];
        let (left, top) = self.corner(square);
        let dot = (self.side / 5).max(1);
        let margin = (self.side - 3 * dot) / 2;
        for bit in (0..9).filter(|bit| MARKS[seat % MARKS.len()] >> bit & 1 == 1) {
            self.frame.fill(
                left + margin + bit % 3 * dot,
                top + margin + bit / 3 * dot,
                dot,
                dot,
                colour,
            );
        }
    }

    fn crash(&mut self, figure: &Figure, death: Death) {
        // A cut trail is red already.
        let still = if figure.trail.is_empty() { DANGER } else { GOLD };
        let colour = if self.view.motion.blink { WHITE } else { still };
        if self.scene.hit_the_edge(figure, death) && self.side > 1 {
            self.edge(death.at, figure.heading, -self.side / 2 - 1, colour);
            let facing = figure.heading;
            self.sprite(death.at, facing, colour, |along, _| (along > 0.65).then_some(colour));
        } else {
            self.sprite(death.at, Direction::Up, colour, |along, across| {
                sprites::cross(along, across, colour)
            });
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

    fn corner(&self, square: Square) -> (i32, i32) {
        (self.left + self.side * i32::from(square.x), self.top + self.side * i32::from(square.y))
    }

    fn flat(&mut self, square: Square, colour: Colour) {
        let (x, y) = self.corner(square);
        self.frame.fill(x, y, self.side, self.side, colour);
    }

    fn sprite(
        &mut self,
        square: Square,
        facing: Direction,
        flat: Colour,
        shape: impl Fn(f32, f32) -> Option<Colour>,
    ) {
        if self.side < SMALLEST_SPRITE {
            return self.flat(square, flat);
        }
        let (left, top) = self.corner(square);
        let side = self.side;
        let (dx, dy) = facing.delta();
        let dx = f32::from(dx);
        let dy = f32::from(dy);
        let centred = |pixel: i32| (2 * pixel + 1 - side) as f32 / side as f32;
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let u = centred(x);
            let v = centred(y);
            if let Some(colour) = shape(u * dx + v * dy, v * dx - u * dy) {
                self.frame.set(left + x, top + y, colour);
            }
        }
    }
}
