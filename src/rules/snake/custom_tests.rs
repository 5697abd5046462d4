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
        (Options { goal: Some(Objective::Eat(4)), ..ring }, 7),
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

const DEAD_END: &str = "..........\n..........\n..........\n..........\n..........\n####.#####";

fn first_foods(options: &Options) -> Vec<Square> {
    (0..300).map(|seed| SnakeGame::start(options.clone(), seed).board.food[0]).collect()
}

#[test]
fn food_keeps_out_of_a_dead_end_but_in_the_first_edition_and_nothing_else_changes() {
    let now = first_foods(&in_maze(DEAD_END));
    let then = first_foods(&Options { edition: Edition::First, ..in_maze(DEAD_END) });
    assert_eq!(then[28], Square::new(4, 5));
    for (now, then) in now.into_iter().zip(then) {
        assert!(now != Square::new(4, 5) && (now == then || then == Square::new(4, 5)));
    }
    // With wrap it is a way through.
    assert!(first_foods(&Options { wrap: true, ..in_maze(DEAD_END) }).contains(&Square::new(4, 5)));
}

#[test]
fn a_side_room_gets_food_only_while_the_snake_is_short_enough_to_turn_in_it() {
    let maze = "..>.......
                ..........
                ..........
                #.###.####
                #.###.####
                #..##..###
                #..##..#..
                #####.##..
                #####.....";
    let game = SnakeGame::start(in_maze(maze), 1);
    let room = turning_room::turning_room(&game.board);
    let sizes =
        [(0, 0), (1, 3), (2, 6), (5, 3), (5, 7), (9, 8)].map(|(x, y)| room[Square::new(x, y)]);
    assert_eq!(sizes, [u32::MAX, 4, 4, 6, 6, 6]);
    assert!(game.is_dead_end(Square::new(2, 6)) && !game.is_dead_end(Square::new(9, 8)));
}

#[test]
fn the_last_food_goes_in_a_dead_end_if_nowhere_else_is_free() {
    let game = SnakeGame::start(Options { foods: 100, ..in_maze(DEAD_END) }, 1);
    assert_eq!(game.board.food.last(), Some(&Square::new(4, 5)));
}

#[test]
fn a_bonus_can_be_reached_in_its_time_on_the_biggest_board_and_round_a_long_wall() {
    let lane = format!("{}\n", ".".repeat(60)).repeat(3);
    let hairpin = format!("{lane}{}...\n{lane}", "#".repeat(57));
    for options in [Options::classic(crate::grid::Size::new(100, 100), false), in_maze(&hairpin)] {
        let too_far = |edition| {
            let is_too_far = |&seed: &u64| {
                let mut game =
                    SnakeGame::start(Options { bonus: true, edition, ..options.clone() }, seed);
                game.board.snakes[0] = Snake::hatch(Square::new(2, 0), Right, options.size);
                game.board.bites = 5;
                game.offer_bonus(4, &mut Vec::new());
                let Square { x, y } = game.board.bonus.unwrap().at;
                let round_the_wall = options.maze.is_some() && y > 3 && x < 57;
                u32::from(y)
                    + if round_the_wall { 55 + 57 - u32::from(x) } else { x.abs_diff(2).into() }
                    > Bonus::LIFETIME
            };
            (0..100).filter(is_too_far).count()
        };
        assert!(too_far(Edition::First) > 10);
        assert_eq!(too_far(Edition::Second), 0);
    }
}

#[test]
fn an_arena_finds_room_in_a_maze_of_lanes_that_run_across() {
    let lane = format!("{}\n", ".".repeat(30)).repeat(2);
    let wall = "#".repeat(28);
    let maze = in_maze(&(format!("{lane}{wall}..\n{lane}..{wall}\n").repeat(2) + &lane)).maze;
    for snakes in 1..=8 {
        let size = maze.as_ref().unwrap().size();
        let mut game = SnakeGame::start(
            Options {
                maze: maze.clone(),
                ..Options::arena(size, Speed::Fast, Arena { snakes, round: 0 })
            },
            1,
        );
        for _ in 0..3 {
            game.go(&[]);
        }
        assert_eq!(game.board.living().count(), snakes);
    }
}

fn with_goal(goal: Objective, picture: &str) -> SnakeGame {
    board_with(picture, |size| Options { goal: Some(goal), ..Options::classic(size, false) })
}

#[test]
fn a_survivor_grows_unfed_and_each_point_takes_ten_steps_off() {
    let mut game = with_goal(
        Objective::Survive(20),
        "> > A * . . . . . . . . . . . . *\n . . . . . . . . . . . . . . . . .",
    );
    while game.outcome().is_none() {
        game.go(&[]);
    }
    assert_eq!(
        (game.outcome(), game.tick(), game.snake().length()),
        (Some(Outcome::Won(0)), 10, 6)
    );
}

#[test]
fn an_exit_is_a_wall_until_it_opens_and_then_there_is_no_more_food() {
    let exit = |x| Objective::Exit { at: Square::new(x, 0), after: 1 };
    let mut game = with_goal(exit(3), "> > A . * . *");
    game.go(&[]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));

    let mut game = with_goal(exit(5), "> > A * . . *");
    game.go(&[]);
    assert_eq!(
        (game.board.food.len(), game.board.cells[Square::new(6, 0)], game.outcome()),
        (0, Cell::Empty, None)
    );
    game.go(&[]);
    game.go(&[]);
    assert_eq!(game.outcome(), Some(Outcome::Won(0)));
}

#[test]
fn a_race_goes_to_the_first_to_their_score_and_on_without_a_rival_who_has_crashed() {
    let outcome = |picture| {
        let mut game = with_goal(Objective::Race { own: 1, rival: 1 }, picture);
        game.go(&[]);
        game.outcome()
    };
    assert_eq!(outcome("> > A . .\n > > B * ."), Some(Outcome::Won(1)));
    assert_eq!(outcome("> > A * .\n > > B * ."), Some(Outcome::Won(0)));
    assert_eq!(outcome("> > A . *\n . . > > B"), None);
    assert_eq!(outcome(". . > > A\n > > B . *"), Some(Outcome::Lost));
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
