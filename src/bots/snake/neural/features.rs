//! What the network sees, in training and in play. All of it is turned to face the way that the
//! snake is heading, and none of it depends on the board's size.

use crate::bots::snake::move_analysis::{MoveAnalysis, Prospect};
use crate::bots::snake::route::streets::Streets;
use crate::bots::snake::route::timeline::NEVER;
use crate::grid::{Direction, Square};
use crate::rules::snake::{Board, Snake};
use arrayvec::ArrayVec;

const FOR_EACH_MOVE: usize = 15;
const WINDOW: usize = 7;
const MAP: usize = 5;
pub const INPUTS: usize = 3 * FOR_EACH_MOVE + 7 + WINDOW * WINDOW + MAP * MAP;

/// A byte for each input, so that millions of positions fit in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features(pub [u8; INPUTS]);

impl Features {
    pub(super) fn of(
        board: &Board,
        snake: &Snake,
        streets: &Streets,
        analysis: &MoveAnalysis,
    ) -> Self {
        let sight = Sight { board, snake, streets, analysis, food: board.nearest_food(snake.head) };
        let mut bytes = ArrayVec::new();
        for prospect in &analysis.prospects {
            bytes.extend(prospect.map_or([0; FOR_EACH_MOVE], |prospect| sight.of_move(&prospect)));
        }
        bytes.extend(sight.of_game());
        bytes.extend(sight.window());
        bytes.extend(sight.body_map());
        Self(bytes.into_inner().expect("the parts add up to INPUTS"))
    }

    /// Each from 0 to 1.
    pub fn inputs(&self) -> [f32; INPUTS] {
        self.0.map(|byte| f32::from(byte) * (1.0 / 255.0))
    }
}

struct Sight<'a> {
    board: &'a Board,
    snake: &'a Snake,
    streets: &'a Streets,
    analysis: &'a MoveAnalysis,
    /// The nearest.
    food: Square,
}

fn flag(is_set: bool) -> u8 {
    if is_set { u8::MAX } else { 0 }
}

/// Anything over the whole counts as the whole.
fn share(part: usize, whole: usize) -> u8 {
    (part as f32 / whole.max(1) as f32 * 255.0) as u8
}

impl Sight<'_> {
    /// A blocked move is all zeros.
    fn of_move(&self, prospect: &Prospect) -> [u8; FOR_EACH_MOVE] {
        let board = self.board;
        let room = prospect.room.squares as usize;
        let distance = board.distance(prospect.to, self.food);
        let [toll_fine, toll, toll_coarse] = self.excess(prospect, |it| it.toll);
        let [onward_fine, onward, onward_coarse] = self.excess(prospect, |it| it.onward);
        [
            flag(true),
            flag(prospect.keeps_tail),
            flag(prospect.room.has_tail),
            flag(prospect.is_with_street),
            share(room, board.empty_count()),
            share(room, self.snake.length()),
            flag(distance < board.distance(self.snake.head, self.food)),
            share(distance as usize, self.span()),
            share(
                self.off_line(prospect.to),
                4 * board.distance(self.analysis.last_meal, self.food) as usize,
            ),
            toll_fine,
            toll,
            toll_coarse,
            onward_fine,
            onward,
            onward_coarse,
        ]
    }

    /// How far a cost is above the least of any move that keeps the tail, on three scales.
    fn excess(&self, prospect: &Prospect, cost: fn(&Prospect) -> u32) -> [u8; 3] {
        let safe = self.analysis.prospects.iter().flatten().filter(|it| it.keeps_tail);
        let excess = cost(prospect).saturating_sub(safe.map(cost).min().unwrap_or(u32::MAX));
        [3, 15, 255].map(|whole| share(excess as usize, whole))
    }

    /// The distance from the line between the last meal and the food, times that line's length.
    fn off_line(&self, square: Square) -> usize {
        let from = self.analysis.last_meal;
        let (line_x, line_y) = self.offset(from, self.food);
        let (x, y) = self.offset(from, square);
        (line_x * y - line_y * x).unsigned_abs() as usize
    }

    /// The food's direction, the length and the hunger.
    fn of_game(&self) -> [u8; 7] {
        let (aside, ahead) = self.facing(self.offset(self.snake.head, self.food));
        let far = (aside.abs() + ahead.abs()) as usize;
        let [front, right, back, left] =
            [ahead, aside, -ahead, -aside].map(|part| share(part.max(0) as usize, far));
        let area = self.board.size().area();
        let hunger = self.analysis.hunger as usize;
        [
            front,
            right,
            back,
            left,
            share(self.snake.length(), area),
            share(hunger, 2 * self.span()),
            share(hunger, area),
        ]
    }

    /// The squares round the head: 0 if empty, and otherwise more the longer they will stay blocked.
    fn window(&self) -> impl Iterator<Item = u8> {
        let size = self.board.size();
        let head = self.snake.head;
        let reach = WINDOW as i32 / 2;
        let (forward_x, forward_y) = self.forward();
        let place = |from: u8, by: i32, side: u8| match i32::from(from) + by {
            at if self.board.options.wrap => at.rem_euclid(side.into()) as u8,
            at => at as u8,
        };
        (0..(WINDOW * WINDOW) as i32).map(move |index| {
            let aside = index % WINDOW as i32 - reach;
            let ahead = reach - index / WINDOW as i32;
            let square = Square::new(
                place(head.x, ahead * forward_x - aside * forward_y, size.width),
                place(head.y, ahead * forward_y + aside * forward_x, size.height),
            );
            let opens = size
                .contains(square)
                .then(|| self.analysis.timeline.free_at[self.streets.place(square)]);
            match opens.unwrap_or(u16::MAX) {
                0 => 0,
                opens => 64 + share(opens.into(), self.snake.length()) / 4 * 3,
            }
        })
    }

    /// How much of each twenty-fifth of the board is body.
    fn body_map(&self) -> [u8; MAP * MAP] {
        let size = self.board.size();
        let mut counts = [0; MAP * MAP];
        // The corner that is a twin counts as a wall, and is none.
        let has_twins = self.streets.twins.is_some();
        let mut map = [0; MAP * MAP];
        let edges = |side: u8| {
            (0..MAP).map(move |part| {
                part * usize::from(side) / MAP..(part + 1) * usize::from(side) / MAP
            })
        };
        for (row, rows) in edges(size.height).enumerate() {
            let mut columns = [0_u8; 128];
            for y in rows {
                let opens =
                    &self.analysis.timeline.free_at[self.streets.spot(Square::new(0, y as u8))..];
                for (count, &opens) in columns.iter_mut().zip(&opens[..size.width.into()]) {
                    *count += u8::from(opens > 0 && (opens != NEVER || !has_twins));
                }
            }
            for (column, span) in edges(size.width).enumerate() {
                counts[row * MAP + column] =
                    columns[span].iter().map(|&count| usize::from(count)).sum();
            }
        }
        let middle = MAP as i32 / 2;
        for (index, count) in (0..).zip(counts) {
            let (aside, ahead) =
                self.facing((index % MAP as i32 - middle, index / MAP as i32 - middle));
            map[((middle - ahead) * MAP as i32 + middle + aside) as usize] =
                share(count * MAP * MAP, size.area());
        }
        map
    }

    fn span(&self) -> usize {
        usize::from(self.board.size().width) + usize::from(self.board.size().height)
    }

    fn forward(&self) -> (i32, i32) {
        let (x, y) = Direction::delta(self.snake.heading);
        (x.into(), y.into())
    }

    /// An offset on the board, as so far to the right and so far ahead.
    fn facing(&self, (x, y): (i32, i32)) -> (i32, i32) {
        let (forward_x, forward_y) = self.forward();
        (y * forward_x - x * forward_y, x * forward_x + y * forward_y)
    }

    /// With wrap, it takes the short way.
    fn offset(&self, from: Square, to: Square) -> (i32, i32) {
        let along = |from: u8, to: u8, side: u8| {
            let gap = i32::from(to) - i32::from(from);
            let side = i32::from(side);
            if self.board.options.wrap { (gap + side / 2).rem_euclid(side) - side / 2 } else { gap }
        };
        (
            along(from.x, to.x, self.board.size().width),
            along(from.y, to.y, self.board.size().height),
        )
    }
}
