//! Sprites as shapes, not bitmaps, because a square may be any number of pixels wide.
//!
//! Each takes a point of a square that faces forward: `along` runs from -1 at the back to 1 at the
//! front, and `across` from -1 on the left to 1 on the right.

use super::palette::{self, BLACK, DANGER, FOOD, GOLD, LEAF, WHITE};
use crate::render::Colour;

/// `girth` is half the body's width.
pub fn head(along: f32, across: f32, girth: f32, skin: Colour, alive: bool) -> Option<Colour> {
    let side = across.abs();
    if (0.15..0.65).contains(&side) && (-0.05..0.45).contains(&along) {
        return Some(if alive { BLACK } else { DANGER });
    }
    let reach = if along < -0.75 { girth } else { 1.55 - along };
    (side < reach).then_some(palette::lighter(skin))
}

pub fn tail(along: f32, across: f32, girth: f32, skin: Colour) -> Option<Colour> {
    (across.abs() < girth.min(0.55 + 0.42 * along)).then_some(skin)
}

pub fn apple(up: f32, across: f32) -> Option<Colour> {
    if up > 0.55 {
        ((-0.05..0.5).contains(&across) && (up > 0.75) == (across > 0.15)).then_some(LEAF)
    } else if (up - 0.1).hypot(across + 0.35) < 0.2 {
        Some(palette::lighter(FOOD))
    } else {
        ((up + 0.15).hypot(across * 0.95) < 0.82).then_some(FOOD)
    }
}

pub fn ball(up: f32, across: f32) -> Option<Colour> {
    let shaded = (up - 0.25).hypot(across + 0.25) > 0.8;
    (up.hypot(across) < 0.85).then_some(if shaded { palette::dimmed(WHITE) } else { WHITE })
}

pub fn gem(along: f32, across: f32, glint: bool) -> Option<Colour> {
    match along.abs() + across.abs() {
        reach if reach < 0.45 => Some(if glint { GOLD } else { WHITE }),
        reach if reach < 1.1 => Some(if glint { WHITE } else { GOLD }),
        _ => None,
    }
}

pub fn no_entry(up: f32, across: f32) -> Option<Colour> {
    let reach = up.hypot(across);
    (reach < 0.95 && (reach > 0.65 || (up - across).abs() < 0.25)).then_some(GOLD)
}

pub fn cross(along: f32, across: f32, colour: Colour) -> Option<Colour> {
    match (along.abs() - across.abs()).abs() {
        gap if gap < 0.25 => Some(colour),
        gap if gap < 0.45 => Some(BLACK),
        _ => None,
    }
}
