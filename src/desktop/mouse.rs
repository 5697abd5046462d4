//! The mouse, which works the menus.

use crate::app::{Action, Input};
use crate::grid::Direction;
use crate::render::Target;
use winit::event::MouseButton;
use winit_input_helper::WinitInputHelper;

/// What the mouse did since the last wake-up. `target` is what it is over.
pub fn input(helper: &WinitInputHelper, target: Option<Target>) -> Option<Input> {
    let scroll = helper.scroll_diff().1;
    if helper.mouse_pressed(MouseButton::Left) {
        target.map(Input::Click)
    } else if helper.mouse_pressed(MouseButton::Right) {
        Some(Input::Mouse(Action::Back))
    } else if scroll.abs() >= 0.5 {
        Some(Input::Mouse(Action::Steer(if scroll > 0.0 {
            Direction::Up
        } else {
            Direction::Down
        })))
    } else {
        target.filter(|_| helper.cursor_diff() != (0.0, 0.0)).map(Input::Point)
    }
}
