//! A snake in the 1986 look.

use super::board::BoardPainter;
use super::sprites::{SMALLEST_SPRITE, Sprite, Stamp};
use crate::grid::Direction;
use crate::render::view::Tone;
use crate::rules::{ItemKind, Seat};
use crate::scene::{Figure, Scene};
use std::sync::Arc;

/// The mouth opens for food this many squares ahead.
const APPETITE: usize = 2;

impl BoardPainter<'_> {
    pub(super) fn snake_and_twin(&mut self, seat: Seat, figure: &Figure) {
        let skin = Sprite {
            is_faint: self.scene.is_phasing(seat),
            ..Sprite::new("body", Tone::Seat(seat)).marked_for(seat)
        };
        if let Some(twin) = self.scene.twin_of(figure) {
            self.snake(seat, &twin, Sprite { is_hollow: true, marking: None, ..skin });
        }
        self.snake(seat, figure, skin);
    }

    /// `skin` is how each square of its body is to be drawn, but for its shape.
    fn snake(&mut self, seat: Seat, figure: &Figure, skin: Sprite) {
        if self.side < SMALLEST_SPRITE {
            return self.flat_snake(seat, figure);
        }
        let meals = self.view.motion.meals.iter().filter(|meal| meal.seat == seat);
        let bulges: Vec<usize> = meals.map(|meal| meal.place_in_body(self.scene.tick)).collect();
        // By the way in and the way out. Looking each square's up afresh would double the cost.
        let mut segments: [[Option<Arc<Stamp>>; 4]; 4] = Default::default();

        let link = |place: usize| self.scene.link(*figure.body.get(place + 1)?, figure.body[place]);
        let facing = link(0).unwrap_or(figure.heading);
        let mut way_out = facing;
        for (place, &square) in figure.body.iter().enumerate().skip(1) {
            let band = self.view.skin_of(seat).at(place);
            let skin = match band {
                Some((colour, pattern)) if !skin.is_hollow => {
                    Sprite { tint: Tone::Exactly(colour), ..skin.marked_for(pattern) }
                }
                Some((colour, _)) => Sprite { tint: Tone::Exactly(colour), ..skin },
                None => skin,
            };
            let Some(way_in) = link(place) else {
                // Past the gap that a warp has left, the body begins again.
                let tail = Sprite { name: "tail", marking: None, ..skin };
                self.sprite(square, tail.facing(way_out), 's');
                way_out = link(place + 1).unwrap_or(way_out);
                continue;
            };
            if bulges.contains(&place) {
                self.sprite(square, segment(skin, way_in, way_out, ["bulge", "bulge-bend"]), 's');
            } else if band.is_some() {
                self.sprite(square, segment(skin, way_in, way_out, ["body", "bend"]), 's');
            } else {
                let corner = self.corner(square);
                let stamp = segments[way_in as usize][way_out as usize].get_or_insert_with(|| {
                    let sprite = segment(skin, way_in, way_out, ["body", "bend"]);
                    self.stamps.get(sprite, self.side, self.theme)
                });
                stamp.draw(self.frame, corner);
            }
            way_out = way_in;
        }
        self.head(seat, figure, facing);
    }

    fn head(&mut self, seat: Seat, figure: &Figure, facing: Direction) {
        let step = |&square: &_| self.scene.step(square, facing);
        let mut ahead = std::iter::successors(step(&figure.head()), step).take(APPETITE).peekable();
        let next = ahead.peek().copied();
        let is_food = |square| {
            self.scene.items.iter().any(|item| {
                item.at == square && matches!(item.kind, ItemKind::Food | ItemKind::Bonus)
            })
        };
        let name = if figure.death.is_some() || figure.stopped {
            "head-dazed"
        } else if figure.body.len() == 1 {
            "rider"
        } else if ahead.any(is_food) {
            "head-open"
        } else {
            "head"
        };
        let tone = self.view.head_tone(seat);
        self.sprite(figure.head(), Sprite::new(name, tone).facing(facing), 'l');

        if let Some(next) = next.filter(|&it| it == figure.head().toward(facing))
            && name == "head"
            && self.view.motion.glint
        {
            self.sprite(next, Sprite::new("tongue", tone).facing(facing), '.');
        }
    }

    /// A gap beside the body, if there is a pixel for one, is what makes a coil readable.
    fn flat_snake(&mut self, seat: Seat, figure: &Figure) {
        let tone = self.view.head_tone(seat);
        let skin = self.colours.ink('s', tone).unwrap_or_default();
        let girth = if self.side < 3 { self.side } else { self.side - 1 };
        for pair in figure.body.windows(2) {
            let (x, y) = self.corner(pair[1]);
            self.frame.fill(x, y, girth, girth, skin);
            if let Some(way) = self.scene.link(pair[1], pair[0]).filter(|_| girth < self.side) {
                let (dx, dy) = way.delta();
                self.frame.fill(x + i32::from(dx), y + i32::from(dy), girth, girth, skin);
            }
        }
        self.sprite(figure.head(), Sprite::new("head", tone), 'l');
    }

    pub(super) fn ghost(&mut self, ghost: &Scene) {
        let figure = &ghost.snakes[0];
        let faint = |sprite| Sprite { tint: Tone::Dim, is_faint: true, marking: None, ..sprite };
        for &square in &figure.trail {
            self.sprite(square, faint(Sprite::new("bulge", Tone::Dim)), 'f');
        }
        let link = |place: usize| ghost.link(*figure.body.get(place + 1)?, figure.body[place]);
        let mut way_out = link(0).unwrap_or(figure.heading);
        let head = Sprite::new("head", Tone::Dim).facing(way_out);
        for (place, &square) in figure.body.iter().enumerate().skip(1) {
            let sprite = match link(place) {
                Some(way_in) => {
                    segment(Sprite::new("body", Tone::Dim), way_in, way_out, ["body", "bend"])
                }
                None => Sprite::new("tail", Tone::Dim).facing(way_out),
            };
            way_out = sprite.facing;
            self.sprite(square, faint(sprite), 'f');
        }
        self.sprite(figure.head(), head, 'f');
    }
}

/// A square of body. The bend in the sheets turns right, so a left turn is its mirror image.
fn segment(
    skin: Sprite,
    way_in: Direction,
    way_out: Direction,
    [straight, bend]: [&'static str; 2],
) -> Sprite {
    let name = if way_in == way_out { straight } else { bend };
    let (in_x, in_y) = way_in.delta();
    let turns_left = way_out.delta() == (in_y, -in_x);
    Sprite { name, facing: way_in, is_mirrored: turns_left, ..skin }
}
