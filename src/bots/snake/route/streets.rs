//! The ways between a board's squares. Where the board allows they are one-way streets, on which a
//! snake can never be trapped: `docs/autopilot.md` has the proof.

use super::seams::Seams;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Size, Square};
use crate::rules::snake::{Board, Cell};

/// A square's place in a flat array that has a wall all round, so a step needs no bounds check.
pub type Spot = usize;

pub struct Streets {
    pub size: Size,
    /// With walls, one wall square ends each row, and serves as the start of the next too.
    pub stride: usize,
    /// For each spot, a bit for each direction in which a street leaves it. Walls have none.
    pub exits: Vec<u8>,
    /// The steps that do not lead to a neighbour, such as those through a portal.
    pub jumps: Vec<(Spot, Spot)>,
    pub is_one_way: bool,
    /// How many squares a snake can fill.
    pub floor: usize,
    pub twins: Option<Twins>,
    pub seams: Seams,
}

/// Two odd sides leave one corner over. It lies between the same two squares as its diagonal
/// neighbour, so the two are one place on the streets, and the corner's own spot is a wall.
#[derive(Clone, Copy)]
pub struct Twins {
    pub corner: Square,
    pub place: Spot,
}

impl Streets {
    /// The streets on which a new snake lies. With `wrap`, they run on across the edges of each even side.
    pub fn new(size: Size, wrap: bool) -> Self {
        let wraps = [size.width, size.height].map(|side| wrap && side % 2 == 0);
        let mut streets = Self { is_one_way: true, ..Self::walled(size, wraps) };
        // Even rows run right, and mirroring reverses them all.
        let mirrored = size.height / 2 % 2 == 1;
        let mirror = |x: u8| if mirrored { size.width - 1 - x } else { x };
        for square in size.squares() {
            for way in ways_out(size, mirror(square.x), square.y) {
                let is_across = matches!(way, Left | Right);
                let way = if mirrored && is_across { way.opposite() } else { way };
                let leads_on = size.contains(square.toward(way)) || wraps[usize::from(!is_across)];
                let spot = streets.spot(square);
                streets.exits[spot] |= u8::from(leads_on) << way as u8;
            }
        }
        if size.width % 2 == 1 && size.height % 2 == 1 {
            let corner = Square::new(mirror(size.width - 1), size.height - 1);
            let place = streets.spot(Square::new(mirror(size.width - 2), size.height - 2));
            let spot = streets.spot(corner);
            streets.exits[spot] = 0;
            streets.twins = Some(Twins { corner, place });
        }
        streets
    }

    /// Every way that `board` allows. Where one-way streets do not fit, they all run both ways. An edge that wraps is a jump.
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let floor = || size.squares().filter(|&square| board.cells[square] != Cell::Closed);
        let mut streets = Self::new(size, false);
        // Jumps would lead to one twin and not to the other.
        if board.options.maze.is_some() || (board.options.wrap && streets.twins.is_some()) {
            streets = Self::walled(size, [false; 2]);
            for square in floor() {
                let spot = streets.spot(square);
                streets.exits[spot] = 0b1111;
            }
        }
        for from in floor() {
            for (_, to) in board.neighbours(from).filter(|&(way, to)| to != from.toward(way)) {
                streets.jumps.push((streets.spot(from), streets.spot(to)));
            }
        }
        Self { floor: board.floor, ..streets }
    }

    fn walled(size: Size, wraps: [bool; 2]) -> Self {
        let stride = usize::from(size.width) + 1 + usize::from(wraps[0]);
        let exits = vec![0; stride * (usize::from(size.height) + 2) + 1];
        let seams = Seams::new(size, stride, exits.len(), wraps);
        Self {
            size,
            stride,
            exits,
            jumps: Vec::new(),
            is_one_way: false,
            floor: size.area(),
            twins: None,
            seams,
        }
    }

    pub fn spots(&self) -> usize {
        self.exits.len()
    }

    pub fn spot(&self, square: Square) -> Spot {
        (usize::from(square.y) + 1) * self.stride + usize::from(square.x) + 1
    }

    /// As [`Streets::spot`], but the same for both twins.
    pub fn place(&self, square: Square) -> Spot {
        match self.twins {
            Some(twins) if twins.corner == square => twins.place,
            _ => self.spot(square),
        }
    }

    /// Only its street leads to both of the twins, and from both.
    #[inline]
    pub fn is_twin(&self, spot: Spot) -> bool {
        self.twins.is_some_and(|twins| twins.place == spot)
    }

    /// The fewest steps between two spots, with no jump and nothing in the way.
    pub fn distance(&self, from: Spot, to: Spot) -> usize {
        let across = (from % self.stride).abs_diff(to % self.stride);
        let down = (from / self.stride).abs_diff(to / self.stride);
        let shorter = |gap: usize, side: u8, wraps: bool| {
            if wraps { gap.min(gap.abs_diff(side.into())) } else { gap }
        };
        shorter(across, self.size.width, self.seams.wraps[0])
            + shorter(down, self.size.height, self.seams.wraps[1])
    }

    pub fn is_by_wall(&self, spot: Spot) -> bool {
        self.around(spot).into_iter().fold(false, |found, next| found | (self.exits[next] == 0))
    }

    /// In the order of [`Direction::ALL`].
    #[inline]
    pub fn around(&self, spot: Spot) -> [Spot; 4] {
        self.seams.follow(self.ring_in_array(spot)[0])
    }

    /// The four sides of a spot, and the corner that follows each clockwise.
    #[inline]
    pub fn ring(&self, spot: Spot) -> [[Spot; 4]; 2] {
        let [sides, corners] = self.ring_in_array(spot);
        [self.seams.follow(sides), self.seams.follow(corners)]
    }

    /// As [`Streets::ring`], for work on whole rows at once. Beyond a seam it gives the echoes.
    #[inline]
    pub fn ring_in_array(&self, spot: Spot) -> [[Spot; 4]; 2] {
        let up = spot - self.stride;
        let down = spot + self.stride;
        [[up, spot + 1, down, spot - 1], [up + 1, down + 1, down - 1, up - 1]]
    }

    #[inline]
    pub fn runs(&self, from: Spot, way: usize) -> bool {
        self.exits[from] >> way & 1 == 1
    }

    /// The one or two squares to which streets lead.
    pub fn onward(&self, from: Spot) -> impl Iterator<Item = Spot> + Clone {
        (0..4).filter(move |&way| self.runs(from, way)).map(move |way| self.around(from)[way])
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
        for streets in sizes.flat_map(|size| [false, true].map(|wrap| Streets::new(size, wrap))) {
            let spots: std::collections::BTreeSet<Spot> =
                streets.size.squares().map(|square| streets.place(square)).collect();
            let spots = Vec::from_iter(spots);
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
