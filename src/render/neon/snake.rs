//! A snake as one continuous body that slides between squares.
//!
//! It slides *into* the square that the rules say it is in, and faces that way from the first
//! frame. So it never shows a move that has not been made.

use super::board::{BoardPainter, SMALLEST_DETAIL, vector};
use super::palette::{GOLD, GROUND, WHITE, mix};
use super::shape::{Ink, Outline, Point};
use crate::grid::{Direction, Square};
use crate::render::Colour;
use crate::rules::Seat;
use crate::scene::{Figure, Scene};

/// Radii, in squares.
const BODY: f32 = 0.34;
const TRAIL: f32 = 0.2;
const HEAD: f32 = 0.42;
const TAPER_SQUARES: f32 = 2.0;
const LONGEST_STRETCH: u8 = 5;

/// What a snake seems to be made of.
#[derive(Clone, Copy)]
struct Hide {
    opacity: f32,
    is_hollow: bool,
}

impl BoardPainter<'_> {
    pub(super) fn snake_and_twin(&mut self, seat: Seat, figure: &Figure) {
        let before = self.view.before().map(|scene| &scene.snakes[seat]);
        // One that has warped or turned round has nowhere to slide from.
        let before = before.filter(|it| figure.body.get(1).is_none_or(|&neck| neck == it.head()));
        let opacity = if self.scene.is_phasing(seat) { 0.45 } else { 1.0 };
        if let Some(twin) = self.scene.twin_of(figure) {
            let before = before.and_then(|it| self.scene.twin_of(it));
            self.snake(seat, &twin, before.as_ref(), Hide { opacity, is_hollow: true });
        }
        self.snake(seat, figure, before, Hide { opacity, is_hollow: false });
    }

    fn snake(&mut self, seat: Seat, figure: &Figure, before: Option<&Figure>, hide: Hide) {
        let alive = figure.death.is_none();
        let shade = |colour| if alive { colour } else { mix(colour, 0x384060, 0.55) };
        let colour = shade(self.tone(self.view.head_tone(seat)));
        let came_from =
            before.map(Figure::head).filter(|&from| self.scene.link(from, figure.head()).is_some());
        let lag = came_from.map_or(0.0, |_| 1.0 - self.view.motion.progress);

        // A snake that lays a trail has no body but its head.
        if figure.body.len() == 1 {
            let mut squares: Vec<Square> = figure.trail.iter().rev().copied().collect();
            squares.extend(came_from.filter(|_| squares.len() == 1));
            let colour = if figure.threatened {
                mix(colour, GOLD, 0.6 + 0.4 * self.pulse(1.5))
            } else {
                colour
            };
            self.tube(&squares, (lag, 0.0), |_| TRAIL, self.skin(colour, TRAIL, hide));
        } else {
            let mut squares = figure.body.clone();
            let vacated = before
                .filter(|it| lag > 0.0 && it.body.len() == squares.len())
                .and_then(|it| it.body.last());
            squares.extend(vacated);
            let taper =
                |from_tip: f32| BODY * (0.3 + 0.7 * (from_tip / TAPER_SQUARES).min(1.0).sqrt());
            self.tube(
                &squares,
                (lag, vacated.map_or(0.0, |_| 1.0 - lag)),
                taper,
                self.skin(colour, BODY, hide),
            );
            let inner = 1..figure.body.len().saturating_sub(1);
            for (place, &square) in inner.clone().zip(&figure.body[inner]) {
                let (band, pattern) = self
                    .view
                    .skin_of(seat)
                    .at(place)
                    .map_or((colour, seat), |(band, pattern)| (shade(band), pattern));
                if band != colour {
                    let disc = Outline::disc(
                        self.centre(square),
                        taper((figure.body.len() - 1 - place) as f32) * 1.1 * self.side,
                    );
                    self.canvas.shape(disc, self.skin(band, BODY, hide).glowing(0.0, 0.0));
                }
                self.emblem(self.centre(square), pattern, Ink::flat(mix(band, GROUND, 0.6), 0.75));
            }
        }
        let facing = came_from
            .or(figure.body.get(1).copied())
            .and_then(|from| self.scene.link(from, figure.head()));
        let facing = facing.unwrap_or(figure.heading);
        let (dx, dy) = vector(facing);
        let head_ink = self.skin(mix(colour, WHITE, 0.25), HEAD, Hide { is_hollow: false, ..hide });
        self.head(
            self.offset(self.centre(figure.head()), -lag * dx, -lag * dy),
            facing,
            head_ink,
            alive,
        );
        // Across a wrapped edge or a portal, it is still leaving the far side.
        if let Some(from) =
            came_from.filter(|from| lag > 0.0 && from.toward(facing) != figure.head())
        {
            self.head(
                self.offset(self.centre(from), (1.0 - lag) * dx, (1.0 - lag) * dy),
                facing,
                head_ink,
                alive,
            );
        }
    }

    pub(super) fn ghost(&mut self, ghost: &Scene) {
        let figure = &ghost.snakes[0];
        let squares: Vec<Square> =
            if figure.trail.is_empty() { figure.body.clone() } else { figure.trail.clone() };
        let ink = Ink::flat(WHITE, 0.2);
        self.tube(&squares, (0.0, 0.0), |_| TRAIL, ink);
        self.canvas.shape(Outline::disc(self.centre(figure.head()), BODY * self.side), ink);
    }

    fn skin(&self, colour: Colour, radius: f32, hide: Hide) -> Ink {
        let ink = Ink::flat(mix(colour, GROUND, 0.12), hide.opacity);
        let ink = match hide.is_hollow {
            true => ink.cored(GROUND, 0.4 * radius * self.side),
            false => ink.cored(mix(colour, WHITE, 0.6), radius * self.side),
        };
        ink.glowing(0.8 * self.side, 0.42)
    }

    /// A line through `squares`, short of the first and the last by `trim` squares. `radius` takes
    /// the distance from its far tip.
    fn tube(
        &mut self,
        squares: &[Square],
        trim: (f32, f32),
        radius: impl Fn(f32) -> f32,
        ink: Ink,
    ) {
        let tip = squares.len() as f32 - 1.0 - trim.1;
        let mut next = 0;
        while next + 1 < squares.len() {
            let first = next;
            next += 1;
            let Some(way) = self.scene.link(squares[first], squares[next]) else { continue };
            let is_step = |place: usize| squares[place].toward(way) == squares[place + 1];
            // One line serves for a straight stretch. It ends at fixed places on the board, so that
            // little of it changes on a tick, and short of the ends, which change with every frame.
            while first > 0
                && (next + 1) as f32 + TAPER_SQUARES + 1.0 < squares.len() as f32
                && is_step(next - 1)
                && is_step(next)
                && !(squares[next].x.wrapping_add(squares[next].y)).is_multiple_of(LONGEST_STRETCH)
            {
                next += 1;
            }
            let place = first as f32;
            let (dx, dy) = vector(way);
            let start = (trim.0 - place).max(0.0);
            let end = (tip - place).min((next - first) as f32);
            let radii =
                (radius(tip - place - start) * self.side, radius(tip - place - end) * self.side);
            // Across a wrapped edge or a portal the same piece is drawn from both sides.
            let origins =
                [self.centre(squares[first]), self.offset(self.centre(squares[next]), -dx, -dy)];
            for &origin in &origins[..1 + usize::from(!is_step(first))] {
                let [from, to] =
                    [start, end].map(|along| self.offset(origin, along * dx, along * dy));
                self.canvas.shape(Outline::Capsule { from, to, radii }, ink);
            }
        }
    }

    fn head(&mut self, centre: Point, facing: Direction, ink: Ink, alive: bool) {
        let (dx, dy) = vector(facing);
        let side = self.side;
        let at = |ahead: f32, aside: f32| {
            (
                centre.0 + side * (ahead * dx - aside * dy),
                centre.1 + side * (ahead * dy + aside * dx),
            )
        };
        let skull = Outline::Capsule {
            from: at(-0.08, 0.0),
            to: at(0.18, 0.0),
            radii: (HEAD * side, 0.3 * side),
        };
        self.canvas.shape(skull, ink.glowing(1.1 * side, 0.45));
        for aside in [-0.19, 0.19].into_iter().filter(|_| side >= SMALLEST_DETAIL / 2.0) {
            let eye = match alive {
                true => Outline::line(at(0.03, aside * 1.1), at(0.15, aside * 0.9), 0.095 * side),
                false => Outline::line(at(0.1, aside * 0.6), at(0.1, aside * 1.4), 0.04 * side),
            };
            self.canvas.shape(eye, Ink::flat(GROUND, 1.0));
        }
        for aside in [-0.17, 0.17].into_iter().filter(|_| alive && side >= SMALLEST_DETAIL) {
            self.canvas.shape(Outline::disc(at(0.16, aside), 0.035 * side), Ink::flat(WHITE, 1.0));
        }
    }

    /// Each seat has a mark of its own, so that colour is never the only difference.
    pub(super) fn emblem(&mut self, centre: Point, seat: Seat, ink: Ink) {
        if self.side < SMALLEST_DETAIL {
            return;
        }
        let side = self.side;
        let bar = |across: f32, down: f32| {
            Outline::line(
                self.offset(centre, -across, -down),
                self.offset(centre, across, down),
                0.04 * side,
            )
        };
        let marks = match seat % 8 {
            0 => [Some(Outline::disc(centre, 0.07 * side)), None],
            1 => [Some(Outline::diamond(centre, 0.17 * side)), None],
            2 => {
                [Some(Outline::Ring { centre, radius: 0.14 * side, thickness: 0.07 * side }), None]
            }
            3 => [Some(bar(0.15, 0.0)), Some(bar(0.0, 0.15))],
            4 => [Some(bar(0.12, 0.12)), Some(bar(0.12, -0.12))],
            5 => [
                Some(Outline::Chamfer {
                    centre,
                    half: (0.13 * side, 0.13 * side),
                    cut: 0.0,
                    thickness: None,
                }),
                None,
            ],
            6 => [Some(bar(0.13, -0.13)), None],
            _ => [None, None],
        };
        for mark in marks.into_iter().flatten() {
            self.canvas.shape(mark, ink);
        }
    }
}
