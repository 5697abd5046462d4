//! The ways between a board's squares. Where the board allows they are one-way streets, on which a
//! snake can never be trapped: `docs/autopilot.md` has the proof.

use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Size, Square};
use crate::rules::snake::{Board, Cell};

/// A square's place in a flat array that has a wall all round, so a step needs no bounds check.
pub type Spot = usize;

pub struct Streets {
    pub size: Size,
    /// One wall square ends each row, and serves as the start of the next too.
    pub stride: usize,
    /// For each spot, a bit for each direction in which a street leaves it. Walls have none.
    pub exits: Vec<u8>,
    /// The steps that do not lead to a neighbour, such as those across an edge that wraps.
    pub jumps: Vec<(Spot, Spot)>,
    pub is_one_way: bool,
    /// How many spots are not walls.
    pub floor: usize,
}

impl Streets {
    /// The streets on which a new snake lies. A board with two odd sides has none.
    pub fn new(size: Size) -> Option<Self> {
        if size.width % 2 == 1 && size.height % 2 == 1 {
            return None;
        }
        let mut streets = Self { is_one_way: true, ..Self::walled(size) };
        // Even rows run right, and mirroring reverses them all.
        let mirrored = size.height / 2 % 2 == 1;
        for square in size.squares() {
            let x = if mirrored { size.width - 1 - square.x } else { square.x };
            for way in ways_out(size, x, square.y) {
                let way =
                    if mirrored && matches!(way, Left | Right) { way.opposite() } else { way };
                let spot = streets.spot(square);
                streets.exits[spot] |= u8::from(size.contains(square.toward(way))) << way as u8;
            }
        }
        Some(streets)
    }

    /// Every way that `board` allows. Where one-way streets do not fit, they all run both ways.
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let floor = || size.squares().filter(|&square| board.cells[square] != Cell::Closed);
        let mut streets =
            board.options.maze.is_none().then(|| Self::new(size)).flatten().unwrap_or_else(|| {
                let mut streets = Self::walled(size);
                for square in floor() {
                    let spot = streets.spot(square);
                    streets.exits[spot] = 0b1111;
                }
                streets
            });
        for from in floor() {
            for (_, to) in board.neighbours(from).filter(|&(way, to)| to != from.toward(way)) {
                streets.jumps.push((streets.spot(from), streets.spot(to)));
            }
        }
        Self { floor: board.floor, ..streets }
    }

    fn walled(size: Size) -> Self {
        let stride = usize::from(size.width) + 1;
        let exits = vec![0; stride * (usize::from(size.height) + 2) + 1];
        Self { size, stride, exits, jumps: Vec::new(), is_one_way: false, floor: size.area() }
    }

    pub fn spots(&self) -> usize {
        self.exits.len()
    }

    pub fn spot(&self, square: Square) -> Spot {
        (usize::from(square.y) + 1) * self.stride + usize::from(square.x) + 1
    }

    /// The fewest steps between two spots, with no jump and nothing in the way.
    pub fn distance(&self, from: Spot, to: Spot) -> usize {
        (from / self.stride).abs_diff(to / self.stride)
            + ((from - 1) % self.stride).abs_diff((to - 1) % self.stride)
    }

    pub fn is_by_wall(&self, spot: Spot) -> bool {
        self.around(spot).into_iter().fold(false, |found, next| found | (self.exits[next] == 0))
    }

    /// In the order of [`Direction::ALL`].
    #[inline]
    pub fn around(&self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot + 1, spot + self.stride, spot - 1]
    }

    /// The four sides of a spot, and the corner that follows each clockwise.
    #[inline]
    pub fn ring(&self, spot: Spot) -> [[Spot; 4]; 2] {
        let sides @ [up, _, down, _] = self.around(spot);
        [sides, [up + 1, down + 1, down - 1, up - 1]]
    }

    #[inline]
    pub fn runs(&self, from: Spot, way: usize) -> bool {
        self.exits[from] >> way & 1 == 1
    }

    /// The one or two squares to which streets lead.
    pub fn onward(&self, from: Spot) -> impl Iterator<Item = Spot> + Clone {
        (0..4).filter(move |&way| self.runs(from, way)).map(move |way| self.around(from)[way])
    }

    pub fn way(&self, from: Spot, to: Spot) -> Direction {
        Direction::ALL
            [self.around(from).iter().position(|&next| next == to).expect("they are neighbours")]
    }
}

/// Rows run right and left in turn, and columns up and down. An odd last row or column is served by
/// detours from its neighbour, two squares at a time.
fn ways_out(size: Size, x: u8, y: u8) -> [Direction; 2] {
    let along_row = if y.is_multiple_of(2) { Right } else { Left };
    let along_column = if x.is_multiple_of(2) { Up } else { Down };
    let from_end = |place: u8, side: u8| (side % 2 == 1).then(|| side - 1 - place);
    match (from_end(x, size.width), from_end(y, size.height)) {
        (_, Some(1)) if along_column == Down => [Down; 2],
        (_, Some(0)) => [if along_column == Down { Left } else { Up }; 2],
        (Some(1), _) if along_row == Right => [Right; 2],
        (Some(0), _) => [if along_row == Right { Down } else { Left }; 2],
        _ => [along_row, along_column],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The two facts that the proof rests on.
    #[test]
    fn squares_that_share_an_exit_share_them_all_and_streets_lead_everywhere() {
        let sizes = (6..=13).flat_map(|width| (6..=13).map(move |height| Size::new(width, height)));
        for streets in sizes.filter_map(Streets::new) {
            let spots: Vec<Spot> =
                streets.size.squares().map(|square| streets.spot(square)).collect();
            let exits = |spot| streets.onward(spot).collect::<std::collections::BTreeSet<_>>();
            for &spot in &spots {
                let sharers: Vec<_> = spots
                    .iter()
                    .filter(|&&other| !exits(other).is_disjoint(&exits(spot)))
                    .collect();
                assert_eq!(sharers.len(), exits(spot).len(), "{}", streets.size);
                assert!(sharers.iter().all(|&&other| exits(other) == exits(spot)));
            }
            let mut reached = std::collections::BTreeSet::new();
            let mut stack = vec![spots[0]];
            while let Some(spot) = stack.pop() {
                stack.extend(streets.onward(spot).filter(|&next| reached.insert(next)));
            }
            assert_eq!(reached.len(), spots.len());
        }
    }
}
