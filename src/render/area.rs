use crate::grid::Direction;

/// A rectangle of whole pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn of_size((width, height): (u32, u32)) -> Self {
        Self::new(0, 0, width as i32, height as i32)
    }

    pub fn size(self) -> (u32, u32) {
        ((self.right - self.left).max(0) as u32, (self.bottom - self.top).max(0) as u32)
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn grown(self, by: i32) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    #[inline]
    pub fn within(self, other: Self) -> Self {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        Self {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn including(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        Self {
            left,
            top,
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// A strip inside one of its edges.
    pub fn side(self, way: Direction, thickness: i32) -> Self {
        match way {
            Direction::Up => Self { bottom: self.top + thickness, ..self },
            Direction::Right => Self { left: self.right - thickness, ..self },
            Direction::Down => Self { top: self.bottom - thickness, ..self },
            Direction::Left => Self { right: self.left + thickness, ..self },
        }
    }
}
