//! The mouse, which works the menus.

use crate::app::{Action, Input};
use crate::grid::Direction;
use crate::render::Target;
use std::time::{Duration, Instant};
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};

/// How far a trackpad scrolls for one row of a menu.
const PIXELS_A_ROW: f32 = 40.0;
/// How long the pointer stays over a live board after it last moved.
const POINTER_LINGERS: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Mouse {
    /// The left button.
    is_held: bool,
    position: Option<(f32, f32)>,
    last_moved: Option<Instant>,
    /// Scrolling that has not yet added up to a row. Up is positive.
    scrolled_rows: f32,
}

impl Mouse {
    /// What an event means. `target_at` gives the menu item under a point.
    pub fn read(
        &mut self,
        event: &WindowEvent,
        target_at: impl Fn((f32, f32)) -> Option<Target>,
    ) -> Vec<Input> {
        let input = match *event {
            WindowEvent::CursorMoved { position, .. } => {
                let position = position.into();
                // A window that opens under a resting pointer is told where it is. That is no move.
                if self.position.replace(position).is_none_or(|last| last == position) {
                    return Vec::new();
                }
                self.last_moved = Some(Instant::now());
                target_at(position).map(if self.is_held { Input::Drag } else { Input::Point })
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.is_held = state.is_pressed();
                match self.position.and_then(target_at) {
                    target if self.is_held => target.map(Input::Click),
                    // That ends a drag across a board.
                    target => target.filter(|it| it.square.is_some()).map(Input::Point),
                }
            }
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Right | MouseButton::Back,
                ..
            } => Some(Input::Shortcut(Action::Back)),
            WindowEvent::MouseWheel { delta, .. } => return self.scroll(delta),
            _ => None,
        };
        input.into_iter().collect()
    }

    fn scroll(&mut self, delta: MouseScrollDelta) -> Vec<Input> {
        let rows = match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_ROW,
        };
        // What is left over from one way must not hold back a scroll the other way.
        if rows * self.scrolled_rows < 0.0 {
            self.scrolled_rows = 0.0;
        }
        self.scrolled_rows += rows;
        let whole_rows = self.scrolled_rows.trunc();
        self.scrolled_rows -= whole_rows;
        let way = if whole_rows > 0.0 { Direction::Up } else { Direction::Down };
        vec![Input::Shortcut(Action::Steer(way)); whole_rows.abs().min(20.0) as usize]
    }

    /// When the pointer should be hidden from a live board, if that time is still to come.
    pub fn rests_at(&self) -> Option<Instant> {
        self.last_moved.map(|moved| moved + POINTER_LINGERS).filter(|&at| at > Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use winit::event::DeviceId;

    #[test]
    fn slow_trackpad_scrolling_adds_up_to_rows() {
        let mut mouse = Mouse::default();
        let creep = MouseScrollDelta::PixelDelta((0.0, -2.5).into());
        let inputs: Vec<Input> = (0..40).flat_map(|_| mouse.scroll(creep)).collect();
        assert_eq!(inputs, vec![Input::Shortcut(Action::Steer(Direction::Down)); 2]);
        assert_eq!(mouse.scroll(MouseScrollDelta::LineDelta(0.0, 1.0)).len(), 1);
    }

    #[test]
    fn a_mouses_extra_buttons_do_nothing() {
        let press = WindowEvent::MouseInput {
            device_id: DeviceId::dummy(),
            state: ElementState::Pressed,
            button: MouseButton::Other(279),
        };
        assert_eq!(Mouse::default().read(&press, |_| None), []);
    }
}
