//! The editor's cursor, and what the keys, a pad and the mouse do with it.

use crate::app::context::Context;
use crate::app::input::{Action, Input};
use crate::grid::{Size, Square};
use crate::store::{Draft, Settings, Tool};

#[derive(Clone, Copy, Default)]
pub struct Pen {
    /// Whether directions move it, and not the menu's cursor.
    pub is_down: bool,
    at: Square,
    /// The first corner of a block.
    anchor: Option<Square>,
    /// While the mouse draws: whether it makes walls, or clears.
    stroke_makes_walls: Option<bool>,
    is_dragging: bool,
}

impl Pen {
    pub fn at(square: Square) -> Self {
        Self { is_down: true, at: square, ..Self::default() }
    }

    pub fn put_down(self) -> Self {
        Self::at(self.at)
    }

    pub fn cursor(self, size: Size) -> Option<[Square; 2]> {
        self.is_down
            .then(|| [self.anchor.unwrap_or(self.at), self.at].map(|square| within(size, square)))
    }

    /// Returns whether the input was for it.
    pub fn take(&mut self, input: &Input, draft: &mut Draft, context: &Context) -> bool {
        let settings = &context.save.settings;
        let size = draft.size();
        self.at = within(size, self.at);
        self.anchor =
            self.anchor.filter(|&it| size.contains(it) && settings.editor_tool == Tool::Block);
        let action = match input {
            Input::Point(target) | Input::Click(target) | Input::Drag(target) => {
                let square = target.square.filter(|&square| size.contains(square));
                self.is_down = square.is_some();
                let from = self.at;
                self.at = square.unwrap_or(from);
                let was_dragging =
                    std::mem::replace(&mut self.is_dragging, matches!(input, Input::Drag(_)));
                let has_dragged_a_block =
                    was_dragging && self.anchor.is_some_and(|anchor| anchor != self.at);
                match input {
                    Input::Point(_) if has_dragged_a_block => self.press(draft, settings),
                    Input::Click(_) if self.is_down => self.press(draft, settings),
                    Input::Drag(_) if self.is_down => self.drag(from, draft, settings),
                    _ => self.stroke_makes_walls = None,
                }
                return self.is_down;
            }
            Input::Press(device, control) | Input::Repeat(device, control) => {
                context.keymap().interpret(*device, control).map(|it| it.action)
            }
            Input::Shortcut(Action::Back) => Some(Action::Back),
            _ => None,
        };
        match action.filter(|_| self.is_down) {
            Some(Action::Steer(way)) => self.at = size.step(self.at, way, true).unwrap_or(self.at),
            Some(Action::Confirm | Action::Back) if matches!(input, Input::Repeat(..)) => {}
            Some(Action::Confirm) => self.press(draft, settings),
            Some(Action::Back) => self.is_down = self.anchor.take().is_some(),
            _ => return false,
        }
        true
    }

    fn press(&mut self, draft: &mut Draft, settings: &Settings) {
        self.stroke_makes_walls = None;
        match settings.editor_tool {
            Tool::Wall => {
                let makes_walls = *self.stroke_makes_walls.insert(draft.is_floor(self.at));
                draft.paint([self.at; 2], makes_walls, settings.editor_symmetry);
            }
            Tool::Block => match self.anchor.take() {
                Some(anchor) => {
                    draft.paint([anchor, self.at], draft.is_floor(anchor), settings.editor_symmetry)
                }
                None => self.anchor = Some(self.at),
            },
            Tool::Portal => draft.toggle_portal(self.at),
            Tool::Start => draft.place_start(self.at),
            Tool::Exit => draft.toggle_exit(self.at),
        }
    }

    /// A quick mouse skips squares, so it fills in the line from where it was.
    fn drag(&self, from: Square, draft: &mut Draft, settings: &Settings) {
        let Some(makes_walls) = self.stroke_makes_walls else { return };
        let steps = i32::from(from.x.abs_diff(self.at.x).max(from.y.abs_diff(self.at.y)));
        for step in 1..=steps {
            let along = |from: u8, to: u8| {
                (i32::from(from) + (i32::from(to) - i32::from(from)) * step / steps) as u8
            };
            let square = Square::new(along(from.x, self.at.x), along(from.y, self.at.y));
            draft.paint([square; 2], makes_walls, settings.editor_symmetry);
        }
    }
}

/// The board may have shrunk under it.
fn within(size: Size, square: Square) -> Square {
    Square::new(square.x.min(size.width - 1), square.y.min(size.height - 1))
}
