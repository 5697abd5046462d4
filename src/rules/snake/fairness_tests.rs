//! What holds for any mix of twists on any board, and for Rush. The checks here share no code with
//! the rules that they check.

use super::custom_tests::random_maze;
use super::*;
use crate::grid::{Size, Square};
use crate::rules::{ItemKind, Speed};
use proptest::proptest;
use std::collections::VecDeque;
use strum::VariantArray;

/// Any that is not refused. Half of the mazes are made to look the same upside down.
pub(crate) fn random_options(rng: &mut Rng) -> Options {
    loop {
        let mut maze = (rng.below(2) == 0).then(|| random_maze(rng));
        if let Some(half) = maze.take_if(|_| rng.below(2) == 0) {
            let top = half.rows().join("\n").replace(['^', '>', 'v', '<'], ".");
            let bottom: String = top.replace('a', "c").replace('b', "d").chars().rev().collect();
            maze = format!("{top}\n{bottom}").parse().ok();
        }
        let side = |rng: &mut Rng| 6 + rng.below(16) as u8;
        let size = maze.as_ref().map_or(Size::new(side(rng), side(rng)), Maze::size);
        let base = match rng.below(8) {
            snakes @ 2.. if rng.below(2) == 0 => {
                Options::arena(size, Speed::Fast, Arena { snakes, round: 1 })
            }
            _ => Options {
                foods: [1, 1, 2, 30][rng.below(4)],
                bonus: rng.below(2) == 0,
                peaceful: rng.below(4) == 0,
                ..Options::classic(size, rng.below(3) == 0)
            },
        };
        let one_in = 1 + rng.below(4);
        let twists: Twists =
            Twist::VARIANTS.iter().copied().filter(|_| rng.below(one_in) == 0).collect();
        let options = Options { maze: maze.map(Into::into), twists, ..base };
        if !twists.is_empty() && options.check_twists().is_ok() && options.places().is_some() {
            return options;
        }
    }
}

fn steps_from(board: &Board, starts: Vec<Square>, can_enter: impl Fn(Square) -> bool) -> Map<u32> {
    let mut steps = Map::filled(board.size(), u32::MAX);
    let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
    while let Some((square, count)) = queue.pop_front() {
        if steps[square] == u32::MAX && (count == 0 || can_enter(square)) {
            steps[square] = count;
            queue.extend(board.neighbours(square).map(|(_, next)| (next, count + 1)));
        }
    }
    steps
}

fn heads(board: &Board) -> Vec<Square> {
    board.living().flat_map(|snake| [snake.head, board.image(snake.head)]).collect()
}

/// Mostly toward a prize, so that much happens.
pub(crate) fn forage(board: &Board, seat: Seat, rng: &mut Rng) -> Direction {
    let prizes = board.prizes().map(|(at, _)| at).collect();
    let steps = steps_from(board, prizes, |square| !board.cells[square].is_deadly());
    let is_careless = rng.below(8) == 0;
    let best = board
        .open_moves(seat)
        .min_by_key(|&(_, to)| if is_careless { rng.below(9) as u32 } else { steps[to] });
    best.map_or(Direction::ALL[rng.below(4)], |(way, _)| way)
}

/// The floor that nothing lasting stands on.
fn lasting_floor(board: &Board) -> Map<bool> {
    let mut floor = Map::from_fn(board.size(), |square| board.cells[square] != Cell::Closed);
    for (square, _) in board.obstacles().filter(|&(_, gone_on)| gone_on == u32::MAX) {
        floor[square] = false;
    }
    floor
}

/// How many pieces the floor is in, and which of it is in a dead end.
fn floor_plan(board: &Board) -> (usize, Vec<Square>) {
    let floor = lasting_floor(board);
    let mut unvisited: Vec<Square> =
        board.size().squares().filter(|&square| floor[square]).collect();
    let mut pieces = 0;
    while let Some(&start) = unvisited.first() {
        let steps = steps_from(board, vec![start], |square| floor[square]);
        unvisited.retain(|&square| steps[square] == u32::MAX);
        pieces += 1;
    }
    let exits = |square| board.neighbours(square).filter(|&(_, next)| floor[next]).count();
    (pieces, board.size().squares().filter(|&square| floor[square] && exits(square) < 2).collect())
}

fn assert_cells_match_the_lists(board: &Board) {
    let mut cells = Map::from_fn(board.size(), |square| match board.cells[square] {
        Cell::Closed => Cell::Closed,
        _ => Cell::Empty,
    });
    let mut fill = |square: Square, cell: Cell, may_cover: &[Cell]| {
        let old = cells[square];
        assert!(
            old == Cell::Empty || may_cover.contains(&old),
            "{cell:?} on {old:?} at {square:?}"
        );
        cells[square] = cell;
        cells[board.image(square)] = cell;
    };
    for &food in &board.food {
        fill(food, Cell::Food, &[]);
    }
    for bonus in board.bonus.iter() {
        fill(bonus.at, Cell::Bonus, &[]);
    }
    for thing in &board.things {
        assert!(thing.food.is_none_or(|food| board.food.contains(&food)), "{thing:?}");
        let may_cover = if thing.item.kind == ItemKind::Lock { Cell::Food } else { Cell::Obstacle };
        if let Some(cell) = thing.cell {
            fill(thing.item.at, cell, &[may_cover]);
        }
    }
    let can_cross = board.options.twists.has(Twist::PowerUps);
    for square in board.living().flat_map(Snake::body) {
        fill(square, Cell::Body, if can_cross { &[Cell::Body] } else { &[] });
    }
    assert_eq!(cells, board.cells);
}

/// `first` is the board as the game began, and `before` as it was a tick ago.
fn assert_fair(first: &Board, before: &Board, board: &Board) {
    assert_cells_match_the_lists(board);
    let is_new = |thing: &&Thing| {
        let was_there =
            |old: &Thing| (old.item.kind, old.item.at) == (thing.item.kind, thing.item.at);
        board.tick == 0 || !before.things.iter().any(was_there)
    };
    let new_things: Vec<&Thing> = board.things.iter().filter(is_new).collect();
    let has_new_bonus = board.bonus.is_some() && before.bonus.is_none();
    if new_things.is_empty() && !has_new_bonus {
        return;
    }

    let as_the_crow_flies = steps_from(board, heads(board), |_| true);
    let on_foot = steps_from(board, heads(board), |square| !board.cells[square].is_deadly());
    for Thing { item, cell, .. } in
        new_things.into_iter().filter(|it| it.item.kind != ItemKind::Pivot)
    {
        if matches!(cell, Some(Cell::Obstacle | Cell::Hazard)) {
            assert!(as_the_crow_flies[item.at] > 3, "{item:?} is under a snake's nose");
        } else if let Some(timer) = item.timer {
            assert!(on_foot[item.at] <= timer.left, "{item:?} cannot be reached in time");
        }
    }
    if let Some(bonus) = board.bonus.filter(|_| has_new_bonus) {
        assert!(on_foot[bonus.at] <= bonus.ticks_left);
    }
    for lock in board.things_of(ItemKind::Lock) {
        assert_eq!(board.things_of(ItemKind::Key).filter(|key| key.pair == lock.pair).count(), 1);
    }

    let mut bare = first.clone();
    bare.things.retain(|thing| thing.item.kind == ItemKind::Pivot);
    assert_eq!(floor_plan(board), floor_plan(&bare), "the floor is cut, or has a new dead end");
}

fn play_fairly(options: Options, seed: u64, ticks: u32) {
    let mut rng = Rng::new(!seed);
    let mut game = SnakeGame::start(options, seed);
    let first = game.board.clone();
    assert_fair(&first, &first, &first);
    let mut renumbered = game.clone();
    renumbered.board.snakes.reverse();
    while game.outcome().is_none() && game.tick() < ticks {
        let before = game.board.clone();
        let mut turns: Vec<_> =
            (0..game.seats()).map(|seat| forage(&before, seat, &mut rng)).collect();
        game.go(&turns);
        assert_fair(&first, &before, &game.board);

        turns.reverse();
        renumbered.go(&turns);
        let mut same = renumbered.board.clone();
        same.snakes.reverse();
        assert_eq!(
            (&same.snakes, &same.cells, &same.things),
            (&game.board.snakes, &game.board.cells, &game.board.things)
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(std::env::var("MIXES").map_or(300, |it| it.parse().unwrap())))]

    #[test]
    fn any_mix_is_fair_and_the_order_of_the_seats_decides_nothing(seed: u64) {
        play_fairly(random_options(&mut Rng::new(seed)), seed, 400);
    }
}

#[test]
fn rush_is_fair() {
    for seed in 0..12 {
        play_fairly(Options::rush(), seed, u32::MAX);
    }
}
