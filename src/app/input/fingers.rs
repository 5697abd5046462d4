//! Turning touches into swipes, taps and presses of the pad on the screen.

use super::Input;
use crate::grid::Direction;
use crate::render::{Control, Target};
use std::collections::BTreeMap;

/// How far a finger moves for one swipe, as a share of its own width.
const SWIPE: f32 = 0.4;
/// One axis must be this many times the other, so that a thumb's curve is not a second turn.
const DOMINANCE: f32 = 1.4;

type Point = (f32, f32);

/// What is on the glass.
pub trait Surface {
    /// In the same pixels as the points are.
    fn finger_width(&self) -> f32;
    fn width(&self) -> f32;
    fn target_at(&self, point: Point) -> Option<Target>;
    /// What turns to a menu's next page or its last one, if it has several.
    fn page_turn(&self, is_next: bool) -> Option<Target>;
}

struct Finger {
    /// Where it came down, or where its last swipe ended.
    anchor: Point,
    first_target: Option<Target>,
    half: usize,
    /// Its last swipe, or key of the pad. With one, it is no tap.
    last_way: Option<Direction>,
}

impl Finger {
    /// A timeline and a board's squares follow it, as they follow the mouse.
    fn is_dragging(&self) -> bool {
        self.first_target.is_some_and(is_draggable)
    }
}

fn is_draggable(target: Target) -> bool {
    target.square.is_some() || target.control == Some(Control::Timeline)
}

fn pad_key(target: Option<Target>) -> Option<Direction> {
    if let Control::PadKey(way) = target?.control? { Some(way) } else { None }
}

/// Those that are down, by number.
#[derive(Default)]
pub struct Fingers(BTreeMap<i32, Finger>);

impl Fingers {
    /// The pad and the squares act at once. All else waits, since this may become a swipe.
    pub fn down(&mut self, id: i32, point: Point, surface: &impl Surface) -> Option<Input> {
        let target = surface.target_at(point);
        let half = usize::from(point.0 > surface.width() / 2.0);
        let finger =
            Finger { anchor: point, first_target: target, half, last_way: pad_key(target) };
        let acts_now = finger.last_way.is_some() || finger.is_dragging();
        self.0.insert(id, finger);
        target.filter(|_| acts_now).map(Input::Click)
    }

    pub fn moved(&mut self, id: i32, point: Point, surface: &impl Surface) -> Option<Input> {
        let finger = self.0.get_mut(&id)?;
        let target = surface.target_at(point);
        if finger.is_dragging() {
            // A finger that has drifted off a timeline still moves along it.
            let target = target.filter(|&it| is_draggable(it));
            let level = || {
                surface
                    .target_at((point.0, finger.anchor.1))
                    .filter(|it| it.control == Some(Control::Timeline))
            };
            return target.or_else(level).map(Input::Drag);
        }
        let way = match pad_key(target).filter(|_| pad_key(finger.first_target).is_some()) {
            Some(key) => key,
            None => swipe(finger.anchor, point, SWIPE * surface.finger_width())?,
        };
        finger.anchor = point;
        let last_way = finger.last_way.replace(way);
        match surface.page_turn(matches!(way, Direction::Up | Direction::Left)) {
            Some(turn) => last_way.is_none().then_some(Input::Click(turn)),
            None => (last_way != Some(way)).then_some(Input::Swipe(way, finger.half)),
        }
    }

    pub fn lifted(&mut self, id: i32, point: Point, surface: &impl Surface) -> Option<Input> {
        let finger = self.0.remove(&id)?;
        let target = surface.target_at(point);
        if finger.is_dragging() {
            // That ends a drag across a board.
            return target.filter(|it| it.square.is_some()).map(Input::Point);
        }
        // A menu that came up under a resting finger has not been tapped.
        let is_tap = finger.last_way.is_none() && target == finger.first_target;
        is_tap.then(|| target.map_or(Input::Tap, Input::Click))
    }

    /// The system has taken it, for a gesture of its own.
    pub fn forget(&mut self, id: i32) {
        self.0.remove(&id);
    }
}

fn swipe(from: Point, to: Point, least: f32) -> Option<Direction> {
    let right = to.0 - from.0;
    let down = to.1 - from.1;
    let (major, minor, way) = if right.abs() > down.abs() {
        (right.abs(), down.abs(), if right > 0.0 { Direction::Right } else { Direction::Left })
    } else {
        (down.abs(), right.abs(), if down > 0.0 { Direction::Down } else { Direction::Up })
    };
    // A long slanting stroke must mean something, or the snake would run on.
    let is_clear = major >= DOMINANCE * minor || major >= 2.0 * least;
    (major >= least && is_clear).then_some(way)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Up};

    /// A menu's item along the top, and two keys of the pad along the bottom.
    struct Glass;

    impl Surface for Glass {
        fn finger_width(&self) -> f32 {
            44.0
        }

        fn width(&self) -> f32 {
            400.0
        }

        fn target_at(&self, (x, y): Point) -> Option<Target> {
            let key = Control::PadKey(if x < 200.0 { Left } else { Right });
            (y < 50.0).then_some(Target::item(3)).or((y > 500.0).then(|| key.into()))
        }

        fn page_turn(&self, _: bool) -> Option<Target> {
            None
        }
    }

    fn stroke(path: &[Point]) -> Vec<Input> {
        let mut fingers = Fingers::default();
        let mut inputs = Vec::from_iter(fingers.down(1, path[0], &Glass));
        inputs.extend(path.iter().filter_map(|&point| fingers.moved(1, point, &Glass)));
        inputs.extend(fingers.lifted(1, path[path.len() - 1], &Glass));
        inputs
    }

    #[test]
    fn one_stroke_can_turn_twice_and_a_long_one_turns_once() {
        let path = [(300.0, 300.0), (302.0, 280.0), (305.0, 240.0), (280.0, 238.0), (150.0, 236.0)];
        assert_eq!(stroke(&path), [Input::Swipe(Up, 1), Input::Swipe(Left, 1)]);
        assert_eq!(
            stroke(&[(99.0, 99.0), (115.0, 118.0), (135.0, 140.0)]),
            [Input::Swipe(Down, 0)]
        );
    }

    #[test]
    fn a_wobble_is_a_tap_and_a_swipe_from_an_item_does_not_choose_it() {
        assert_eq!(stroke(&[(90.0, 20.0), (99.0, 26.0)]), [Input::Click(Target::item(3))]);
        assert_eq!(stroke(&[(90.0, 20.0), (150.0, 20.0)]), [Input::Swipe(Right, 0)]);
        assert_eq!(stroke(&[(90.0, 200.0)]), [Input::Tap]);
    }

    #[test]
    fn a_key_of_the_pad_acts_as_it_is_touched_or_rolled_on_to_and_not_as_a_thumb_slips() {
        let left = Input::Click(Control::PadKey(Left).into());
        assert_eq!(stroke(&[(150.0, 520.0), (150.0, 560.0)]), std::slice::from_ref(&left));
        assert_eq!(stroke(&[(195.0, 520.0), (205.0, 520.0)]), [left, Input::Swipe(Right, 0)]);
    }
}
