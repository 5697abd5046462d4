//! Turning an analogue stick into presses.

use crate::grid::Direction;

/// A stick must tilt this far to press, and come back to `RELEASE` before it can press that way again.
const PRESS: f32 = 0.55;
const RELEASE: f32 = 0.35;
/// One axis must be this many times the other, which leaves 23 degrees of each diagonal neutral.
const DOMINANCE: f32 = 1.5;

#[derive(Debug, Default)]
pub struct Stick {
    held: Option<Direction>,
}

impl Stick {
    /// The last press, until the stick is let go.
    pub fn held(&self) -> Option<Direction> {
        self.held
    }

    /// Takes the stick's new position, and returns the press that it makes, if any.
    pub fn tilt(&mut self, right: f32, up: f32) -> Option<Direction> {
        if right.hypot(up) < RELEASE {
            self.held = None;
        }
        let (major, minor, way) = match right.abs() > up.abs() {
            true => (
                right.abs(),
                up.abs(),
                if right > 0.0 { Direction::Right } else { Direction::Left },
            ),
            false => {
                (up.abs(), right.abs(), if up > 0.0 { Direction::Up } else { Direction::Down })
            }
        };
        let is_clear = major >= PRESS && major >= DOMINANCE * minor;
        (is_clear && self.held.replace(way) != Some(way)).then_some(way)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Up};

    fn presses(path: impl IntoIterator<Item = (f32, f32)>) -> Vec<Direction> {
        let mut stick = Stick::default();
        path.into_iter().filter_map(|(right, up)| stick.tilt(right, up)).collect()
    }

    #[test]
    fn drift_and_diagonals_press_nothing() {
        assert_eq!(presses([(0.2, 0.1), (-0.4, 0.0), (0.7, 0.7), (0.6, 0.75), (0.75, 0.6)]), []);
    }

    #[test]
    fn a_wobble_at_the_threshold_or_toward_a_diagonal_is_one_press() {
        assert_eq!(
            presses([(0.56, 0.0), (0.5, 0.0), (0.6, 0.0), (0.65, 0.72), (0.9, 0.1)]),
            [Right]
        );
    }

    #[test]
    fn letting_go_allows_the_same_press_again() {
        assert_eq!(presses([(0.0, -1.0), (0.0, -0.1), (0.0, -1.0)]), [Down, Down]);
    }

    #[test]
    fn rolling_round_the_rim_presses_each_direction_once() {
        let circle = (0..330).map(|degrees| (degrees as f32).to_radians().sin_cos());
        assert_eq!(presses(circle), [Up, Right, Down, Left, Up]);
    }
}
