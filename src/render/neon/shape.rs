//! The few things that the 2026 look is made of, in pixels.

use crate::math::float::{least, most};
use crate::render::{Area, Colour};
use std::sync::Arc;

pub type Point = (f32, f32);

/// A shape, given by the signed distance to its edge. That one number yields the smooth edge, the
/// shading and the glow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    /// A line with round ends, whose radius may change along it.
    Capsule {
        from: Point,
        to: Point,
        radii: (f32, f32),
    },
    Ring {
        centre: Point,
        radius: f32,
        thickness: f32,
    },
    /// A box with its corners cut off. A line round it if it has a `thickness`, and solid if not.
    Chamfer {
        centre: Point,
        half: Point,
        cut: f32,
        thickness: Option<f32>,
    },
}

impl Outline {
    pub fn disc(centre: Point, radius: f32) -> Self {
        Self::line(centre, centre, radius)
    }

    pub fn line(from: Point, to: Point, radius: f32) -> Self {
        Self::Capsule { from, to, radii: (radius, radius) }
    }

    pub fn diamond(centre: Point, radius: f32) -> Self {
        Self::Chamfer { centre, half: (radius, radius), cut: radius, thickness: None }
    }

    /// Negative inside.
    #[inline(always)]
    pub fn distance(&self, x: f32, y: f32) -> f32 {
        match *self {
            Self::Capsule { from, to, radii } => {
                let dx = to.0 - from.0;
                let dy = to.1 - from.1;
                let x = x - from.0;
                let y = y - from.1;
                let along = unit((x * dx + y * dy) * (1.0 / (dx * dx + dy * dy + 1e-6)));
                length(x - along * dx, y - along * dy) - (radii.0 + along * (radii.1 - radii.0))
            }
            Self::Ring { centre, radius, thickness } => {
                (length(x - centre.0, y - centre.1) - radius).abs() - thickness / 2.0
            }
            Self::Chamfer { centre, half, cut, thickness } => {
                let x = (x - centre.0).abs() - half.0;
                let y = (y - centre.1).abs() - half.1;
                let solid = most(most(x, y), (x + y + cut) * std::f32::consts::FRAC_1_SQRT_2);
                thickness.map_or(solid, |thickness| solid.abs() - thickness / 2.0)
            }
        }
    }

    /// The pixels within `margin` of it.
    pub fn bounds(&self, margin: f32) -> Area {
        let (a, b, reach) = match *self {
            Self::Capsule { from, to, radii } => (from, to, radii.0.max(radii.1)),
            Self::Ring { centre, radius, thickness } => (centre, centre, radius + thickness),
            Self::Chamfer { centre, half, thickness, .. } => (
                (centre.0 - half.0, centre.1 - half.1),
                (centre.0 + half.0, centre.1 + half.1),
                thickness.unwrap_or(0.0),
            ),
        };
        let reach = reach + margin + 1.0;
        Area {
            left: (a.0.min(b.0) - reach) as i32,
            top: (a.1.min(b.1) - reach) as i32,
            right: (a.0.max(b.0) + reach) as i32 + 1,
            bottom: (a.1.max(b.1) + reach) as i32 + 1,
        }
    }
}

#[inline(always)]
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

#[inline(always)]
pub fn unit(value: f32) -> f32 {
    least(most(value, 0.0), 1.0)
}

/// How an outline is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    /// At its edge, and `depth` pixels in.
    pub rim: Colour,
    pub core: Colour,
    pub depth: f32,
    pub opacity: f32,
    /// How far its light reaches, and how bright that is at the edge.
    pub glow: f32,
    pub brightness: f32,
}

impl Ink {
    pub fn flat(colour: Colour, opacity: f32) -> Self {
        Self { rim: colour, core: colour, depth: 1.0, opacity, glow: 0.0, brightness: 0.0 }
    }

    pub fn glowing(self, glow: f32, brightness: f32) -> Self {
        Self { glow, brightness, ..self }
    }

    /// How far its light can be seen. It fades as a cube, so the last quarter is a level or two.
    pub fn reach(&self) -> f32 {
        0.75 * self.glow
    }

    pub fn cored(self, core: Colour, depth: f32) -> Self {
        Self { core, depth, ..self }
    }
}

/// A glyph's coverage, from 0 to 255.
#[derive(Debug, PartialEq, Eq)]
pub struct Mask {
    pub width: usize,
    pub coverage: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Fill(Colour, f32),
    Mask(Arc<Mask>, Colour),
    /// Consecutive outlines with the same ink melt into one shape, which is how a body has no joints.
    Shape(Outline, Ink),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub area: Area,
    pub paint: Paint,
}

impl Item {
    /// Whether the two are parts of one shape, if `next` comes straight after it.
    pub fn melts_into(&self, next: &Self) -> bool {
        matches!((&self.paint, &next.paint), (Paint::Shape(_, a), Paint::Shape(_, b)) if a == b)
    }
}
