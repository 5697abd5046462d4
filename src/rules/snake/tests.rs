//! The numbered cases of `docs/rules.md`, and the invariants.

use super::picture::{board, board_with};
use super::*;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::{Size, Square};
use crate::rules::{Cause, Death, STRAIGHT_ON, Speed};
use proptest::{prop_assert_eq, proptest};

impl SnakeGame {
    pub(super) fn go(&mut self, turns: &[Direction]) -> Vec<Event> {
        let mut moves = STRAIGHT_ON;
        for (slot, &turn) in moves.iter_mut().zip(turns) {
            *slot = Some(turn);
        }
        let mut events = Vec::new();
        self.step(&moves, &mut events);
        events
    }

    pub(super) fn snake(&self) -> &Snake {
        &self.board.snakes[0]
    }

    /// Follows the tour until this many foods are eaten.
    fn graze(&mut self, bites: u32) {
        let ways = crate::grid::tour(self.board.size(), false).unwrap();
        while self.board.bites < bites {
            self.go(&[ways[self.snake().head]]);
        }
    }
}

fn arcade(picture: &str) -> SnakeGame {
    board_with(picture, Options::arcade)
}

#[test]
fn a_game_starts_three_long_in_the_middle_heading_right() {
    let game = SnakeGame::start(Options::classic(Size::new(20, 7), false), 1);
    let body: Vec<_> = game.snake().body().map(<[u8; 2]>::from).collect();
    assert_eq!(body, [[10, 3], [9, 3], [8, 3]]);
    assert_eq!((game.heading(0), game.board.food.len(), game.tick()), (Some(Right), 1, 0));
}

#[test]
fn s2_a_reversal_goes_straight_on() {
    let mut game = board("> > A . *");
    game.go(&[Left]);
    assert_eq!((game.snake().head, game.heading(0)), (Square::new(3, 0), Some(Right)));
}

#[test]
fn food_gives_a_point_and_a_square_at_once() {
    let mut game = board("> > A * . .");
    assert_eq!(game.go(&[]), [Event::Ate { seat: 0, at: Square::new(3, 0) }]);
    assert_eq!((game.score(0), game.snake().length(), game.board.food.len()), (1, 4, 1));
}

#[test]
fn a_wall_kills_and_the_head_stays_where_it_was() {
    let mut game = board("* > > A");
    game.go(&[]);
    assert_eq!(game.snake().death, Some(Death { cause: Cause::Wall, at: Square::new(3, 0) }));
    assert_eq!((game.outcome(), game.snake().head), (Some(Outcome::Lost), Square::new(3, 0)));
    assert_eq!((game.go(&[Up]), game.tick()), (vec![], 1), "a finished game stands still");
}

#[test]
fn the_body_kills() {
    let mut game = board(
        "> > v
         * A <",
    );
    game.go(&[Up]);
    assert_eq!(game.snake().death, Some(Death { cause: Cause::OwnBody, at: Square::new(1, 0) }));
}

#[test]
fn wrap_joins_all_four_edges() {
    let picture = ". . * .
                   . . . .
                   . > > A";
    let mut game = board_with(picture, |size| Options::classic(size, true));
    for (turn, head) in [(Right, [0, 2]), (Down, [0, 0]), (Left, [3, 0]), (Up, [3, 2])] {
        game.go(&[turn]);
        assert_eq!((game.snake().head, game.outcome()), (head.into(), None));
    }
}

#[test]
fn c1_the_pace_follows_the_bites() {
    let mut game = SnakeGame::start(Options::classic(Options::STANDARD_SIZE, false), 7);
    for (bites, ms) in [(0, 170), (4, 170), (5, 160), (20, 130), (49, 80), (50, 70), (90, 70)] {
        game.graze(bites);
        assert_eq!((game.snake().length(), game.interval().as_millis()), (bites as usize + 3, ms));
    }
}

#[test]
fn c2_a_snake_of_four_circles_for_ever() {
    let mut game = board(
        "> v .
         A < *",
    );
    for turn in [Up, Right, Down, Left].into_iter().cycle().take(1000) {
        game.go(&[turn]);
        assert_invariants(&game);
    }
    assert_eq!((game.outcome(), game.tick()), (None, 1000));
}

#[test]
fn c3_the_last_empty_square_gets_the_food_and_eating_it_wins() {
    let mut game = board(
        "> > v
         . * A",
    );
    game.go(&[Left]);
    assert_eq!(game.board.food, [Square::new(0, 1)]);
    game.go(&[Left]);
    assert_eq!(game.outcome(), Some(Outcome::Won(0)));
}

#[test]
fn food_is_uniform_over_the_empty_squares() {
    let start = board(
        "> > > > v .
         . . * A < .",
    );
    let mut counts = crate::grid::Map::filled(start.board.size(), 0);
    for seed in 0..4000 {
        let mut game = SnakeGame { rng: Rng::new(seed), ..start.clone() };
        game.go(&[]);
        counts[game.board.food[0]] += 1;
    }
    let used: Vec<_> = counts.values().iter().filter(|&&count| count > 0).collect();
    assert_eq!(used.len(), 4);
    assert!(used.iter().all(|&count| (900..1100).contains(count)), "{used:?}");
}

#[test]
fn placing_food_takes_two_draws_however_full_the_board_is() {
    for picture in ["> A * . . . . . . . . .", "> > > > > > > > > A * ."] {
        let mut game = board(picture);
        let mut rng = Rng::new(0);
        game.go(&[]);
        let _ = (rng.below(2), rng.below(2));
        assert_eq!(game.rng, rng);
    }
}

#[test]
fn arcade_speeds_up_with_every_point() {
    let pace = Options::arcade(Options::STANDARD_SIZE).pace;
    assert_eq!(
        [0, 1, 7, 8, 99].map(|score| pace.interval(score).as_millis()),
        [150, 140, 80, 70, 70]
    );
}

const BONUS_ABOVE_THE_LAP: &str = ". . . $ *
                                   > > A . .";

#[test]
fn a1_the_bonus_is_there_on_its_80th_tick_and_not_on_its_81st() {
    for (picture, tick, score) in
        [(". $ . . *\n > > A . .", 80, 3), (". . $ . *\n > > A . .", 81, 0)]
    {
        let mut game = arcade(picture);
        for _ in 1..tick {
            drop(game.go(&[]));
        }
        game.go(&[Up]);
        assert_eq!(game.snake().head, Square::new(tick % 5 + 1, 0));
        assert_eq!((game.score(0), game.board.bonus), (score, None));
    }
}

#[test]
fn the_bonus_gives_three_points_and_one_square_and_is_no_bite() {
    let mut game = arcade(BONUS_ABOVE_THE_LAP);
    game.go(&[]);
    game.go(&[Up]);
    assert_eq!((game.score(0), game.snake().length(), game.board.bites), (3, 4, 0));
}

#[test]
fn every_fifth_food_places_a_bonus_in_arcade_alone() {
    for (mut game, bites, ticks_left) in [
        (arcade("> A * . . ."), 4, Some(80)),
        (arcade("> A * . . ."), 5, None),
        (arcade("> A * ."), 4, None),
        (board("> A * . . ."), 4, None),
    ] {
        game.board.bites = bites;
        game.go(&[]);
        assert_eq!(game.board.bonus.map(|bonus| bonus.ticks_left), ticks_left);
    }
}

#[test]
fn a2_the_tenth_food_neither_adds_a_bonus_nor_resets_its_timer() {
    let mut game = arcade("> A * . . $ . .");
    game.board.bites = 9;
    game.go(&[]);
    assert_eq!(game.board.bonus, Some(Bonus { at: Square::new(5, 0), ticks_left: 79 }));
}

#[test]
fn a_bonus_that_expires_makes_way_for_one_earned_on_the_same_tick() {
    let mut game = arcade("> A * . . $ . .");
    game.board.bites = 9;
    game.board.bonus.as_mut().unwrap().ticks_left = 1;
    game.go(&[]);
    assert_eq!(game.board.bonus.unwrap().ticks_left, 80);
}

#[test]
fn food_takes_the_bonus_square_when_it_is_the_only_one_left() {
    let mut game = arcade("> > A * $");
    game.go(&[]);
    assert_eq!((&game.board.food[..], game.board.bonus), (&[Square::new(4, 0)][..], None));
}

fn causes(game: &SnakeGame) -> Vec<Option<Cause>> {
    game.board.snakes.iter().map(|snake| Some(snake.death?.cause)).collect()
}

#[test]
fn m1_heads_that_swap_or_share_a_square_all_die_and_the_food_stays() {
    let mut game = board("> > A B < < *");
    game.go(&[]);
    assert_eq!(
        (causes(&game), game.outcome()),
        (vec![Some(Cause::OtherBody); 2], Some(Outcome::Draw))
    );
    let mut game = board("> > A * B < <");
    game.go(&[]);
    assert_eq!(
        (causes(&game), &game.board.food[..]),
        (vec![Some(Cause::HeadOn); 2], &[Square::new(3, 0)][..])
    );
}

#[test]
fn m2_a_tail_is_safe_unless_its_owner_eats() {
    for (picture, cause) in [
        ("> > A > > B . . . .\n * . . . . . . . . .", None),
        ("> > A > > B * . . .\n . . . . . . . . . .", Some(Cause::OtherBody)),
        // B meets C on the food, so it dies and eats nothing.
        ("> > A > > B * C < <\n . . . . . . . . . .", None),
    ] {
        let mut game = board(picture);
        game.go(&[]);
        assert_eq!(causes(&game)[0], cause, "{picture}");
        assert_invariants(&game);
    }
}

#[test]
fn a_round_ends_when_the_last_snake_leads_or_all_are_dead_or_time_is_up() {
    let picture = "> > A . . . .
                   * . . . > > B";
    for (scores, outcomes) in [
        ([1, 0], [Some(Outcome::Won(0)); 2]),
        ([0, 0], [None, Some(Outcome::Draw)]),
        ([0, 1], [None, Some(Outcome::Won(1))]),
    ] {
        let mut game = board(picture);
        for (snake, score) in game.board.snakes.iter_mut().zip(scores) {
            snake.score = score;
        }
        assert_eq!([Right, Up].map(|turn| (game.go(&[turn]), game.outcome()).1), outcomes);
    }
    let mut game = board(picture);
    game.board.tick = 2999;
    game.go(&[Right, Up]);
    assert_eq!((causes(&game), game.outcome()), (vec![None; 2], Some(Outcome::Draw)));
}

#[test]
fn arena_starts_are_symmetrical_roomy_and_pass_round() {
    for (size, snakes) in
        (1..=8).flat_map(|snakes| [(Options::ARENA_SIZE, snakes), (Size::new(9, 6), snakes)])
    {
        let start =
            |round| SnakeGame::start(Options::arena(size, Speed::Fast, Arena { snakes, round }), 1);
        let (mut game, heads) = (start(0), |game: &SnakeGame| {
            game.board.snakes.iter().map(|it| it.head).collect::<Vec<_>>()
        });
        let opposite = |Square { x, y }| {
            Square::new(size.width - 1 - x, if snakes % 2 == 0 { size.height - 1 - y } else { y })
        };
        assert!(
            heads(&game).into_iter().rev().map(opposite).eq(heads(&game)),
            "{snakes} on {size}"
        );
        assert_eq!(
            (heads(&start(1))[0], game.board.food.len()),
            (heads(&game)[1 % snakes], snakes.div_ceil(2))
        );
        for _ in 0..3 {
            drop(game.go(&[]));
        }
        assert_eq!(game.board.living().count(), snakes);
    }
}

pub(super) fn assert_invariants(game: &SnakeGame) {
    let board = &game.board;
    let reach = board.options.maze.as_ref().map(|maze| maze.reach(board.options.wrap));
    let ground =
        |at| if reach.as_ref().is_none_or(|reach| reach[at]) { Cell::Empty } else { Cell::Closed };
    let mut cells = crate::grid::Map::from_fn(board.size(), ground);
    let bodies = board.living().flat_map(Snake::body).map(|at| (at, Cell::Body));
    let food = board.food.iter().map(|&at| (at, Cell::Food));
    for (at, cell) in bodies.chain(food).chain(board.bonus.map(|bonus| (bonus.at, Cell::Bonus))) {
        assert_eq!(std::mem::replace(&mut cells[at], cell), Cell::Empty, "two things on {at:?}");
    }
    assert_eq!(cells, board.cells);
    assert_eq!(
        board.empty_count(),
        cells.values().iter().filter(|&&cell| cell == Cell::Empty).count()
    );
    for snake in &board.snakes {
        for (ahead, behind) in snake.body().zip(snake.body().skip(1)) {
            assert!(Direction::ALL.iter().any(|&way| board.step(behind, way) == Some(ahead)));
        }
    }
    assert!(game.outcome.is_some() || !board.food.is_empty());
}

/// Mostly a move that survives, so that games get long.
pub(super) fn wander(game: &SnakeGame, seat: Seat, rng: &mut Rng) -> Direction {
    let head = game.board.snakes[seat].head;
    let is_open =
        |&way: &_| game.board.step(head, way).is_some_and(|at| game.board.cells[at] != Cell::Body);
    let careful = rng.pick(Direction::ALL.into_iter().filter(is_open));
    careful.filter(|_| rng.below(200) > 0).unwrap_or(Direction::ALL[rng.below(4)])
}

proptest! {
    #![proptest_config(crate::seeded_cases(200))]

    #[test]
    fn m3_renumbering_the_seats_changes_no_death(snakes in 2..=8usize, seed: u64) {
        let mut game = SnakeGame::start(Options::arena(Size::new(9, 7), Speed::Fast, Arena { snakes, round: 0 }), seed);
        let mut twin = game.clone();
        let mut rng = Rng::new(!seed);
        twin.board.snakes.reverse();
        while game.outcome().is_none() {
            let turns: Vec<_> = (0..snakes).map(|seat| wander(&game, seat, &mut rng)).collect();
            game.go(&turns);
            twin.go(&turns.into_iter().rev().collect::<Vec<_>>());
            assert_invariants(&game);
            prop_assert_eq!(causes(&game), causes(&twin).into_iter().rev().collect::<Vec<_>>());
            prop_assert_eq!(&game.board.cells, &twin.board.cells);
        }
    }

    #[test]
    fn invariants_hold_and_a_seed_fixes_the_game(width in 6..12u8, height in 6..12u8, mode in 0..3, seed: u64) {
        let size = Size::new(width, height);
        let options = if mode == 2 { Options::arcade(size) } else { Options::classic(size, mode == 1) };
        let mut game = SnakeGame::start(options.clone(), seed);
        let mut twin = SnakeGame::start(options, seed);
        let mut rng = Rng::new(!seed);
        let mut bonuses = 0;
        while game.outcome().is_none() && game.tick() < 2000 {
            let turn = [wander(&game, 0, &mut rng)];
            let events = game.go(&turn);
            bonuses += events.iter().filter(|event| matches!(event, Event::AteBonus { .. })).count() as u32;
            prop_assert_eq!(twin.go(&turn), events);
            assert_invariants(&game);
            prop_assert_eq!(game.score(0), game.board.bites + 3 * bonuses);
            prop_assert_eq!(game.snake().length() as u32, 3 + game.board.bites + bonuses);
        }
        prop_assert_eq!(game, twin);
    }
}
