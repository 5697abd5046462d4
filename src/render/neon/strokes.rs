//! The sprites in `assets/sprites/strokes.json`, which the web page draws too.

use super::board::BoardPainter;
use super::palette::{GROUND, mix};
use super::shape::{Ink, Outline, Point};
use crate::render::{Colour, STROKE_SPRITES};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static SPRITES: LazyLock<BTreeMap<&str, Vec<Stroke>>> =
    LazyLock::new(|| serde_json::from_str(STROKE_SPRITES).expect("a test reads them"));

/// Lengths are in squares, and places are from the middle of one.
#[derive(Deserialize)]
struct Stroke {
    /// As `#rrggbb`, or `own` for the item's own colour.
    ink: String,
    #[serde(default)]
    width: f32,
    #[serde(default)]
    glow: f32,
    #[serde(flatten)]
    figure: Figure,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Figure {
    /// With round ends, so one point makes a disc.
    Line(Vec<Point>),
    /// Its centre and radius.
    Ring([f32; 3]),
    /// Its centre, and half its width and height.
    Box([f32; 4]),
}

impl BoardPainter<'_> {
    /// `fade` is from 0, as it is drawn, to 1, as dark as the ground.
    pub(super) fn strokes(&mut self, name: &str, centre: Point, own: Colour, fade: f32) {
        let side = self.side;
        for stroke in &SPRITES[name] {
            let colour =
                stroke.ink.strip_prefix('#').and_then(|hex| Colour::from_str_radix(hex, 16).ok());
            let ink = Ink::flat(mix(colour.unwrap_or(own), GROUND, fade), 1.0)
                .glowing(stroke.glow * side, if stroke.glow > 0.0 { 0.45 } else { 0.0 });
            let place = |(x, y): Point| (centre.0 + x * side, centre.1 + y * side);
            let thickness = stroke.width * side;
            match stroke.figure {
                Figure::Line(ref points) if points.len() == 1 => {
                    self.canvas.shape(Outline::disc(place(points[0]), thickness / 2.0), ink);
                }
                Figure::Line(ref points) => {
                    for ends in points.windows(2) {
                        self.canvas.shape(
                            Outline::line(place(ends[0]), place(ends[1]), thickness / 2.0),
                            ink,
                        );
                    }
                }
                Figure::Ring([x, y, radius]) => {
                    self.canvas.shape(
                        Outline::Ring { centre: place((x, y)), radius: radius * side, thickness },
                        ink,
                    );
                }
                Figure::Box([x, y, across, down]) => {
                    let half = (across * side, down * side);
                    let outline = Outline::Chamfer {
                        centre: place((x, y)),
                        half,
                        cut: 0.08 * side,
                        thickness: None,
                    };
                    self.canvas.shape(outline, ink);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::ItemKind;
    use strum::VariantArray;

    #[test]
    fn every_item_that_is_not_drawn_in_code_has_strokes_in_known_inks() {
        let in_code = [ItemKind::Food, ItemKind::Bonus, ItemKind::Ball];
        for kind in ItemKind::VARIANTS.iter().filter(|kind| !in_code.contains(kind)) {
            for Stroke { ink, .. } in &SPRITES[<&str>::from(kind)] {
                let is_colour = ink.len() == 7 && Colour::from_str_radix(&ink[1..], 16).is_ok();
                assert!(ink == "own" || is_colour, "{kind:?}: {ink}");
            }
        }
    }
}
