//! Mazes, several foods and the peaceful setting.

use super::picture::board_with;
use super::tests::{assert_invariants, wander};
use super::*;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::Square;
use crate::rules::{Cause, Death, Speed};
use proptest::{prop_assert, prop_assert_eq, proptest};
use std::sync::Arc;

fn in_maze(picture: &str) -> Options {
    let maze: Maze = picture.parse().unwrap();
    Options { maze: Some(Arc::new(maze.clone())), ..Options::classic(maze.size(), false) }
}

fn peaceful(picture: &str) -> SnakeGame {
    board_with(picture, |size| Options { peaceful: true, ..Options::classic(size, false) })
}

/// Walls and up to two portals, scattered until they make a maze.
pub(crate) fn random_maze(rng: &mut Rng) -> Maze {
    loop {
        let width = 6 + rng.below(9);
        let height = 6 + rng.below(9);
        let density = rng.below(30);
        let mut marks: Vec<u8> =
            (0..width * height).map(|_| b".#"[usize::from(rng.below(100) < density)]).collect();
        for &end in b"aabb"[..2 * rng.below(3)].iter() {
            marks[rng.below(width * height)] = end;
        }
        if let Ok(maze) =
            String::from_utf8(marks.chunks(width).collect::<Vec<_>>().join(&b'\n')).unwrap().parse()
        {
            return maze;
        }
    }
}

#[test]
fn a_snake_goes_through_a_portal_and_dies_on_the_wall_that_it_hits() {
    let maze = "........
                .a..#...
                ........
                ..>...a.
                ........
                ........";
    let mut game = SnakeGame::start(in_maze(maze), 1);
    for _ in 0..4 {
        drop(game.go(&[]));
    }
    assert_eq!(game.snake().squares(), [(2, 1), (5, 3), (4, 3)].map(|(x, y)| Square::new(x, y)));
    for _ in 0..2 {
        drop(game.go(&[]));
    }
    assert_eq!(game.snake().death, Some(Death { cause: Cause::Wall, at: Square::new(4, 1) }));
}

#[test]
fn p1_a_peaceful_crash_stops_the_snake_until_it_is_steered_clear() {
    let mut game = peaceful("> > A .\n. . . .\n. . . *");
    let heads = [&[Up][..], &[], &[Left], &[Right], &[], &[Left], &[Down]].map(|turn| {
        game.go(turn);
        <[u8; 2]>::from(game.snake().head)
    });
    assert_eq!(heads, [[2, 0], [2, 0], [2, 0], [3, 0], [3, 0], [3, 0], [3, 1]]);
    assert_eq!((game.tick(), game.outcome()), (7, None));
}

#[test]
fn p2_a_peaceful_snake_with_no_way_clear_has_lost() {
    let mut game = peaceful("A < . *\n> ^ . .\n^ . . .");
    game.go(&[]);
    assert_eq!(game.snake().death.map(|death| death.cause), Some(Cause::BoxedIn));
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn filling_every_square_in_reach_wins_and_so_does_a_goal() {
    let ring = in_maze("..>...\n.####.\n.#..#.\n.#..#.\n.####.\n......");
    for (options, length) in [
        (ring.clone(), 20),
        (Options { foods: 5, ..ring.clone() }, 20),
        (Options { goal: Some(4), ..ring }, 7),
    ] {
        let mut game = SnakeGame::start(options, 1);
        while game.outcome().is_none() {
            let head = game.snake().head;
            let heading = game.snake().heading;
            game.go(&[if game.board.step(head, heading).is_some() {
                heading
            } else {
                heading.rotated(1)
            }]);
        }
        assert_eq!((game.outcome(), game.snake().length()), (Some(Outcome::Won(0)), length));
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(400))]

    #[test]
    fn invariants_hold_in_any_maze_with_any_options(wrap: bool, bonus: bool, peaceful: bool, foods in 1..30u8, snakes in 0..5usize, seed: u64) {
        let mut rng = Rng::new(!seed);
        let maze = Arc::new(random_maze(&mut rng));
        let lone = Options { bonus, peaceful, foods, ..Options::classic(maze.size(), wrap) };
        let arena = Options::arena(maze.size(), Speed::Fast, Arena { snakes, round: 1 });
        let options = Options { maze: Some(maze.clone()), ..if snakes < 2 { lone } else { arena } };
        if options.places().is_none() {
            return Ok(());
        }
        let mut game = SnakeGame::start(options.clone(), seed);
        let reach = maze.reach(options.wrap);
        while game.outcome().is_none() && game.tick() < 500 {
            assert_invariants(&game);
            let board = &game.board;
            prop_assert!(board.food.iter().all(|&food| reach[food] && maze.tile(food) == Tile::Floor));
            prop_assert!(board.food.len() >= options.foods.into() || board.empty_count() == 0);
            let careless = Direction::ALL[rng.below(4)];
            let turns: Vec<_> = (0..game.seats()).map(|seat| if options.peaceful { careless } else { wander(&game, seat, &mut rng) }).collect();
            game.go(&turns);
        }
        if let (true, Some(death)) = (options.peaceful, game.snake().death) {
            prop_assert_eq!(death.cause, Cause::BoxedIn);
        }
    }
}
