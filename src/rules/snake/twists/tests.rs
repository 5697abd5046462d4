//! Each twist, from boards drawn as text.

use super::Twist::{self, *};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::{Size, Square};
use crate::rules::snake::picture::board_with;
use crate::rules::snake::{Cell, Maze, Options, SnakeGame};
use crate::rules::{Cause, Death, Event, ItemKind, Outcome, Rules, Timer};
use strum::VariantArray;

/// It has plenty of empty floor under it, so that new things have somewhere to go.
fn board(twists: &[Twist], picture: &str) -> SnakeGame {
    let width = picture.lines().next().unwrap().split_whitespace().count();
    let floor = format!("\n{}", ".".repeat(width)).repeat(12);
    tight_board(twists, &(picture.to_owned() + &floor))
}

fn tight_board(twists: &[Twist], picture: &str) -> SnakeGame {
    let twists = twists.iter().copied().collect();
    board_with(picture, |size| Options { twists, ..Options::classic(size, false) })
}

fn at(x: u8, y: u8) -> Square {
    Square::new(x, y)
}

impl SnakeGame {
    fn squares_of(&self, kind: ItemKind) -> Vec<Square> {
        self.board.things_of(kind).map(|item| item.at).collect()
    }

    fn wait_out_beat(&mut self) {
        while self.snake().beat.is_some_and(|beat| beat.timer.left > 0) {
            self.go(&[]);
        }
    }
}

#[test]
fn each_has_a_picture_of_one_size_and_a_short_line() {
    for twist in Twist::VARIANTS {
        assert_eq!(twist.picture().board.size(), Size::new(7, 4), "{twist}");
        assert!((30..=90).contains(&twist.help().len()), "{twist}");
    }
}

#[test]
fn poison_costs_three_points_and_three_squares_but_never_goes_below_a_new_snake() {
    let mut game = board(&[Poison], "> > > > > > A p . *");
    game.board.snakes[0].score = 5;
    game.go(&[]);
    assert_eq!((game.score(0), game.snake().length(), game.outcome()), (2, 4, None));
    assert_eq!(
        (game.squares_of(ItemKind::Poison), game.board.cells[at(3, 0)]),
        (vec![], Cell::Empty)
    );

    let mut game = board(&[Poison], "> > > A p . *");
    game.go(&[]);
    assert_eq!((game.score(0), game.snake().length()), (0, 3));
}

#[test]
fn a_berry_goes_with_its_food_and_the_next_food_brings_another() {
    let mut game = board(&[Poison], "> > A * . . . p");
    game.go(&[]);
    assert_eq!(game.board.cells[at(7, 0)], Cell::Empty);
    assert_eq!(game.squares_of(ItemKind::Poison).len(), 1);
}

#[test]
fn rubble_falls_on_every_second_food_and_kills() {
    let mut game = board(&[Rubble], "> > A * * * * # .");
    let blocks = [(); 4].map(|()| {
        game.go(&[]);
        game.squares_of(ItemKind::Rubble).len()
    });
    assert_eq!(blocks, [1, 2, 2, 3]);
    game.go(&[]);
    assert_eq!(game.snake().death, Some(Death { cause: Cause::Obstacle, at: at(7, 0) }));
}

#[test]
fn a_head_comes_out_of_the_other_food_with_one_point_and_waits_a_beat() {
    let mut game = board(&[Warp], "> > A @ . . . .\n . . . . . @ . .");
    game.go(&[]);
    assert_eq!(game.snake().squares(), [at(5, 1), at(2, 0), at(1, 0), at(0, 0)]);
    assert_eq!((game.score(0), game.heading(0)), (1, Some(Right)));
    assert_eq!((game.board.food.len(), game.squares_of(ItemKind::Warp).len()), (2, 2));
    assert_eq!(
        game.snake().beat.map(|beat| beat.timer),
        Some(Timer::new(2)),
        "250 ms, at 170 a tick"
    );
    game.wait_out_beat();
    assert_eq!(game.snake().head, at(5, 1));
    game.go(&[]);
    assert_eq!(game.snake().head, at(6, 1));
}

#[test]
fn a_head_eats_where_it_is_if_it_would_come_out_under_a_rivals_nose_or_shut_in() {
    for picture in [
        "> > A @ . . . . . . . .\n . . . . . . . . . . . .\n . . . . > > B . . . @ .",
        "@ v . . . . . .\n v < . . . . . .\n > > A @ . . . .",
    ] {
        let mut game = board(&[Warp], picture);
        let ahead = game.snake().head.toward(Right);
        game.go(&[]);
        assert_eq!((game.snake().head, game.score(0), game.snake().beat), (ahead, 1, None));
        assert_eq!(game.squares_of(ItemKind::Warp).len(), 2);
    }
}

#[test]
fn a_head_can_leave_a_warp_backwards() {
    let mut game = board(&[Warp], "> > A @ . . . .\n . . . . . . @ .");
    game.go(&[]);
    game.wait_out_beat();
    game.go(&[Left]);
    assert_eq!((game.snake().head, game.heading(0)), (at(5, 1), Some(Left)));
}

#[test]
fn a_way_that_is_blocked_during_a_beat_gives_way_to_an_open_one() {
    let mut game = board(&[Flip], ". . . > > A * .");
    game.go(&[]);
    game.board.set(at(2, 0), Cell::Obstacle);
    game.wait_out_beat();
    game.go(&[]);
    assert_eq!(game.snake().head, at(3, 1));
}

#[test]
fn a_snake_whose_tail_is_shut_in_does_not_flip() {
    let mut game = board(&[Flip], "> v . . .\n v < . . .\n > > A * .");
    game.go(&[]);
    assert_eq!((game.snake().head, game.snake().beat), (at(3, 2), None));
}

#[test]
fn berries_leave_every_food_its_lock() {
    for seed in 0..200 {
        let twists = [Poison, Warp, Keys].into_iter().collect();
        let game = SnakeGame::start(
            Options { twists, ..Options::classic(Size::new(20, 20), false) },
            seed,
        );
        assert_eq!(
            [ItemKind::Lock, ItemKind::Poison].map(|kind| game.squares_of(kind).len()),
            [2, 1],
            "seed {seed}"
        );
    }
}

#[test]
fn a_warp_that_faces_a_wall_leaves_by_an_open_way() {
    let mut game = board(&[Warp], "> > A @ . .\n . . . . . .\n . . . . . @");
    game.go(&[]);
    game.wait_out_beat();
    game.go(&[Right]);
    assert_eq!((game.snake().head, game.outcome()), (at(5, 1), None));
}

#[test]
fn food_runs_on_every_third_tick_and_keeps_out_of_corners() {
    let mut game = tight_board(&[Runaway], "> > A . . . . . * . . .\n . . . . . . . . . . . .");
    game.board.tick = 1;
    let columns = [(); 8].map(|()| {
        game.go(&[]);
        game.board.food[0]
    });
    assert_eq!(columns[..5], [at(8, 0), at(9, 0), at(9, 0), at(9, 0), at(10, 0)]);
    assert_eq!(game.score(0), 1, "the corner is no refuge, so it is caught");
}

#[test]
fn locked_food_does_not_run() {
    let mut game = board(&[Runaway, Keys], "> > A . . . . . L . . k");
    for _ in 0..4 {
        game.go(&[]);
    }
    assert_eq!(game.board.food, [at(8, 0)]);
}

#[test]
fn a_flip_makes_the_tail_the_head_and_the_last_press_of_the_beat_stands() {
    let mut game = board(&[Flip], ". . . . . . .\n . . > > A * .");
    game.go(&[]);
    assert_eq!(game.snake().squares(), [at(2, 1), at(3, 1), at(4, 1), at(5, 1)]);
    assert_eq!(game.heading(0), Some(Left));
    for turn in [Up, Down, Right] {
        game.go(&[turn]);
        assert_eq!(game.snake().head, at(2, 1), "500 ms, at 170 a tick");
    }
    assert_eq!(game.course(0), Some(Down), "a reversal is no choice");
    game.go(&[]);
    assert_eq!(game.snake().head, at(2, 2));
}

#[test]
fn a_press_into_a_wall_is_ignored_during_a_beat() {
    let mut game = board(&[Flip], ". . > > A * .");
    game.go(&[]);
    game.go(&[Up]);
    assert_eq!(game.course(0), Some(Left));
}

#[test]
fn locked_food_is_a_wall_until_its_own_key_is_fetched() {
    let mut game = board(&[Keys], "> > A L . k");
    game.go(&[]);
    assert_eq!(game.snake().death, Some(Death { cause: Cause::Obstacle, at: at(3, 0) }));

    let mut game = board(&[Keys], "> > A k L L . k");
    game.go(&[]);
    assert_eq!((game.score(0), game.snake().length()), (0, 3), "a key is no meal");
    assert_eq!(game.squares_of(ItemKind::Lock), [at(5, 0)]);
    game.go(&[]);
    assert_eq!(game.score(0), 1);
    game.go(&[]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn the_fifth_food_leaves_the_rear_half_as_a_skin_that_crumbles() {
    let mut game = board(&[Shed], "> > A * * * * * .");
    for _ in 0..5 {
        game.go(&[]);
    }
    assert_eq!((game.score(0), game.snake().length()), (5, 4));
    assert_eq!(game.squares_of(ItemKind::Skin), [at(0, 0), at(1, 0), at(2, 0), at(3, 0)]);
    assert!(game.board.cells[at(3, 0)].is_deadly());
    for _ in 0..119 {
        game.board.age_things();
    }
    assert_eq!(game.squares_of(ItemKind::Skin).len(), 4);
    game.board.age_things();
    assert_eq!(game.board.cells[at(3, 0)], Cell::Empty);
}

#[test]
fn a_snake_that_has_shed_grows_faster_and_its_tail_is_not_safe_meanwhile() {
    let mut game = board(&[Shed], "> > A * . . .");
    game.board.snakes[0].bites = 15;
    let lengths = [(); 4].map(|()| {
        game.go(&[]);
        game.snake().length()
    });
    assert_eq!(lengths, [4, 5, 6, 6]);

    let mut game = board(&[Shed], "> v . *\n A < . .");
    game.board.snakes[0].growth = 1;
    assert!(!game.board.is_open(at(0, 0), 0));
    game.go(&[Up]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn no_skin_is_left_within_three_steps_of_a_head() {
    let mut game = board(&[Shed], ". . > > > > v\n . . * A < < <");
    game.board.snakes[0].bites = 4;
    game.go(&[]);
    assert_eq!(game.squares_of(ItemKind::Skin), [at(5, 0), at(6, 0)]);
}

#[test]
fn a_peaceful_snake_that_is_shut_in_by_skin_waits_for_it_to_crumble() {
    let options =
        |size| Options { twists: Shed.into(), peaceful: true, ..Options::classic(size, false) };
    let mut game = board_with("> > A s . *\n . . s . . .", options);
    while game.snake().head == at(2, 0) && game.outcome().is_none() {
        game.go(&[]);
    }
    assert_eq!((game.tick(), game.outcome()), (121, None));
}

#[test]
fn a_twin_eats_for_its_snake() {
    let mut game = tight_board(&[Mirror], "> > A . . .\n . . . . . .\n . . . . . .\n . . * . . .");
    assert!(game.go(&[]).contains(&Event::Ate { seat: 0, at: at(2, 3) }));
    assert_eq!((game.score(0), game.snake().length()), (1, 4));
}

#[test]
fn a_twin_can_be_run_into_and_can_crash() {
    let mut game = tight_board(&[Mirror], "* . . . . .\n > > > A . .\n . . . . . .\n . . . . . .");
    game.go(&[Down]);
    assert_eq!(game.snake().death, Some(Death { cause: Cause::Twin, at: at(3, 2) }));

    let mut game =
        tight_board(&[Mirror, Keys], "> > A . . .\n . . . . k .\n . . . . . .\n . . L . . .");
    game.go(&[]);
    assert_eq!(game.snake().death, Some(Death { cause: Cause::Obstacle, at: at(2, 3) }));
}

#[test]
fn the_middle_of_two_odd_sides_is_barred_to_twins() {
    let mut game = tight_board(&[Mirror], "* . . . . . .\n > > A . . . .\n . . . . . . .");
    game.go(&[]);
    assert_eq!(game.snake().death, Some(Death { cause: Cause::Obstacle, at: at(3, 1) }));
}

#[test]
fn a_head_that_meets_a_rivals_twin_is_out_with_it() {
    let mut game = tight_board(
        &[Mirror],
        "> > A . . . . *\n . . . . . . . .\n . . . . . . . .\n . > > B . . . .",
    );
    game.go(&[]);
    assert!(game.board.snakes.iter().all(|snake| snake.death.unwrap().cause == Cause::HeadOn));
}

#[test]
fn a_twist_that_does_not_suit_a_maze_says_why() {
    let refusal = |twist: Twist, picture: &str| {
        let maze: Maze = picture.parse().unwrap();
        let options = Options {
            twists: twist.into(),
            maze: Some(maze.clone().into()),
            ..Options::classic(maze.size(), false)
        };
        options.check_twists().err().map(|error| error.to_string())
    };
    let lopsided = "......\n......\n......\n......\n......\n#.....";
    let ring = "..>...\n.####.\n.####.\n.####.\n.####.\n......";
    assert!(refusal(Mirror, lopsided).unwrap().contains("lopsided"));
    let refused = |picture| {
        Twist::VARIANTS
            .iter()
            .copied()
            .filter(|&it| refusal(it, picture).is_some())
            .collect::<Vec<_>>()
    };
    assert_eq!(refused(lopsided), [Mirror]);
    assert_eq!(refused(ring), [Poison, Rubble, Keys]);
}

#[test]
fn the_dark_lights_heads_and_all_that_is_to_be_reached() {
    let game = board(&[Dark, Keys, Poison], "> > A . . . L . . k . p");
    let lights: Vec<_> = game.board.lights().iter().map(|light| (light.at, light.radius)).collect();
    assert_eq!(lights, [(at(2, 0), 4), (at(6, 0), 2), (at(9, 0), 1)]);
    assert_eq!(board(&[Keys], "> > A . *").board.lights(), []);
}

#[test]
fn slow_motion_lasts_sixty_ticks_and_warns_once() {
    let options =
        |size| Options { twists: PowerUps.into(), peaceful: true, ..Options::classic(size, false) };
    let mut game = board_with("> > A 1\n * . . .", options);
    let mut warnings = Vec::new();
    game.go(&[]);
    while game.interval().as_millis() == 255 {
        if game.go(&[]).contains(&Event::RunningOut { seat: 0 }) {
            warnings.push(game.tick());
        }
    }
    assert_eq!((game.tick(), game.interval().as_millis(), warnings), (60, 170, vec![45]));
}

#[test]
fn a_phasing_snake_crosses_a_body_which_stays_whole_and_does_not_run_out_inside_it() {
    let mut game = board(&[PowerUps], "> > > > > > > v . *\n . . . . . 2 A < . .");
    game.go(&[]);
    game.board.snakes[0].powers[0].1.left = 1;
    game.go(&[Up]);
    assert!(game.snake().is_alive() && game.snake().has_power(ItemKind::Phase));
    game.go(&[Left]);
    game.go(&[Down]);
    game.go(&[]);
    assert!(game.snake().is_alive() && !game.snake().has_power(ItemKind::Phase));
    game.go(&[]);
    game.go(&[]);
    assert_eq!(game.board.cells[at(5, 0)], Cell::Body, "the tail has passed it, but not the neck");
}

#[test]
fn a_trim_takes_a_third_and_no_points_and_double_doubles() {
    let mut game = board(&[PowerUps], "> > > > > > > > A 3 4 * .");
    game.go(&[]);
    assert_eq!(game.snake().length(), 6);
    game.go(&[]);
    game.go(&[]);
    assert_eq!((game.score(0), game.snake().length()), (2, 7));
}

#[test]
fn reverse_turns_round_the_rivals_that_have_room() {
    let mut game = board(
        &[PowerUps, Rubble],
        "v # . > > A 5 . . *
         v # . . . . . . . .
         v # . . . . . . . .
         B . . . > > C . . .",
    );
    game.board.snakes[1].beat =
        Some(crate::rules::snake::Beat { timer: Timer::new(2), course: Down });
    game.go(&[]);
    let heads: Vec<_> = game.board.snakes.iter().map(|snake| (snake.head, snake.heading)).collect();
    assert_eq!(heads, [(at(6, 0), Right), (at(0, 3), Down), (at(5, 3), Left)]);
}
