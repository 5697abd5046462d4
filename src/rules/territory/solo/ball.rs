use super::Squares;
use crate::grid::Square;

/// It moves diagonally, and bounces off land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub at: Square,
    /// Each is 1 or -1.
    pub dx: i8,
    pub dy: i8,
}

impl Ball {
    /// Bounces off `land` and moves one square. The border is land, so it never leaves the board.
    pub fn roll(&mut self, land: Squares) {
        let Square { x, y } = self.at;
        let beside =
            |dx: i8, dy: i8| Square::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        let flip_x = land.contains(beside(self.dx, 0));
        let flip_y = land.contains(beside(0, self.dy));
        let corner = !flip_x && !flip_y && land.contains(beside(self.dx, self.dy));
        if flip_x || corner {
            self.dx = -self.dx;
        }
        if flip_y || corner {
            self.dy = -self.dy;
        }
        if !land.contains(beside(self.dx, self.dy)) {
            self.at = beside(self.dx, self.dy);
        }
    }
}
