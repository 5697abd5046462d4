//! Hamiltonian cycles: routes that visit every square once and end where they began.

use super::Direction::{self, Down, Left, Right, Up};
use super::{Map, Size, Square};

/// The way on from each square of a cycle on which the middle row runs right, as a new snake does.
/// An odd-by-odd board with walls has none.
pub fn tour(size: Size, wrap: bool) -> Option<Map<Direction>> {
    let plan = match (size.width % 2, size.height % 2) {
        (_, 0) => comb,
        (0, _) => comb_with_dips,
        _ if wrap => comb_with_lap,
        _ => return None,
    };
    // Even rows run right in every plan.
    Some(lay_out(size, size.height / 2 % 2 == 1, plan))
}

/// For two odd sides with walls: a cycle through every square but one corner, and that corner.
/// The corner is a second way between the same two squares as its diagonal neighbour.
pub fn near_tour(size: Size) -> (Map<Direction>, Square) {
    let plan = |size: Size, x: u8, y: u8| match (x, y) {
        (0 | 1, 0) | (0, 1) => Right,
        (0, _) => Up,
        (_, 0) => [Down, Right][usize::from(x % 2)],
        (_, 1) if x == size.width - 1 => Down,
        (_, 1) => [Right, Up][usize::from(x % 2)],
        _ => comb(Size::new(size.width, size.height - 1), x, y - 1),
    };
    let mirrored = (size.height / 2).is_multiple_of(2);
    (lay_out(size, mirrored, plan), Square::new(if mirrored { size.width - 1 } else { 0 }, 0))
}

/// Mirroring a plan reverses every row.
fn lay_out(size: Size, mirrored: bool, plan: fn(Size, u8, u8) -> Direction) -> Map<Direction> {
    Map::from_fn(size, |Square { x, y }| {
        match plan(size, if mirrored { size.width - 1 - x } else { x }, y) {
            across @ (Left | Right) if mirrored => across.opposite(),
            direction => direction,
        }
    })
}

/// For an even height: back and forth along the rows, then home up column 0.
fn comb(size: Size, x: u8, y: u8) -> Direction {
    match (x, y % 2) {
        (0, _) if y > 0 => Up,
        (_, 0) if x == size.width - 1 => Down,
        (_, 0) => Right,
        (1, _) if y < size.height - 1 => Down,
        _ => Left,
    }
}

/// For an odd height: a comb whose last row dips into the spare row, two columns at a time.
fn comb_with_dips(size: Size, x: u8, y: u8) -> Direction {
    match (size.height - 1 - y, x % 2) {
        (0, 0) => Up,
        (0, _) => Left,
        (1, 1) => Down,
        _ => comb(Size::new(size.width, size.height - 1), x, y),
    }
}

/// For two odd sides with wrap: a comb that takes the spare row as one lap around the world.
fn comb_with_lap(size: Size, x: u8, y: u8) -> Direction {
    match (size.height - 1 - y, x) {
        (0, 0) => Up,
        (0, _) => Right,
        (1, 1) => Down,
        _ => comb(Size::new(size.width, size.height - 1), x, y),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tour_visits_every_square_once_and_fits_the_new_snake() {
        for (width, height) in (6..=15).flat_map(|w| (6..=15).map(move |h| (w, h))) {
            let size = Size::new(width, height);
            let odd = width % 2 == 1 && height % 2 == 1;
            assert_eq!(tour(size, false).is_none(), odd, "{size}");
            let ways = tour(size, odd).unwrap();
            let start = Square::new(width / 2, height / 2);
            let lap = std::iter::successors(Some(start), |&at| size.step(at, ways[at], odd));
            let steps_home = lap.skip(1).take(size.area()).position(|at| at == start);
            assert_eq!(steps_home, Some(size.area() - 1), "{size}");
            for behind in 1..=2 {
                assert_eq!(ways[Square::new(start.x - behind, start.y)], Right, "{size}");
            }
        }
    }
}
