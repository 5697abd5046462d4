use super::*;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Size, Square};
use crate::rules::snake::picture::board_with;
use crate::rules::snake::{Options, SnakeGame, Twist, Twists};
use crate::rules::{Rules, STRAIGHT_ON};
use crate::scene::ToScene;

/// The picture is the top left of a 20x20 board.
fn board(picture: &str, twists: Twists) -> SnakeGame {
    let rows = picture.lines().chain(std::iter::repeat("")).take(20);
    let rows: Vec<String> = rows.map(|row| format!("{:.<20}", row.replace(' ', ""))).collect();
    board_with(&rows.join("\n"), |size| Options { twists, ..Options::classic(size, false) })
}

fn most(
    feat: Feat,
    mut game: SnakeGame,
    mut steer: impl FnMut(&SnakeGame) -> Option<Direction>,
) -> u32 {
    let mut watcher = FeatWatcher::default();
    let mut before = game.scene(&[]);
    while let Some(way) = steer(&game).filter(|_| game.outcome().is_none()) {
        let mut moves = STRAIGHT_ON;
        let mut events = Vec::new();
        moves[0] = Some(way);
        game.step(&moves, &mut events);
        let now = game.scene(&events);
        watcher.observe(&before, &now);
        before = now;
    }
    watcher.best.get(&feat).copied().unwrap_or(0)
}

fn along(ways: impl IntoIterator<Item = Direction>) -> impl FnMut(&SnakeGame) -> Option<Direction> {
    let mut ways = ways.into_iter();
    move |_| ways.next()
}

#[test]
fn a_tail_chase_needs_a_snake_of_twenty() {
    let lap =
        |long: usize| [vec![Up], vec![Right; long - 1], vec![Down], vec![Left; long - 1]].concat();
    let ring = |long: usize| format!("{}v\nA{}\n\n*", ">".repeat(long - 1), "<".repeat(long - 1));
    let chase = |long| most(Feat::TailChase, board(&ring(long), Twists::NONE), along(lap(long)));
    assert_eq!([chase(10), chase(9)], [20, 0]);
}

#[test]
fn a_food_is_encircled_only_when_all_eight_squares_are_body() {
    let ring = ">>>v\n..*v\n.A<<";
    assert_eq!(most(Feat::Encircled, board(ring, Twists::NONE), along([Left])), 7);
    assert_eq!(most(Feat::Encircled, board(&format!("v\n{ring}"), Twists::NONE), along([Up])), 8);
}

#[test]
fn the_corners_count_for_a_long_snake_between_two_meals() {
    let long = format!(".\n.{}v\nA{}\n\n.....*", ">".repeat(15), "<".repeat(16));
    let tour = [vec![Up; 2], vec![Right; 19], vec![Down; 19], vec![Left; 19]].concat();
    assert_eq!(most(Feat::Corners, board(&long, Twists::NONE), along(tour.clone())), 4);
    assert_eq!(most(Feat::Corners, board(".\n.\nA<<\n\n.....*", Twists::NONE), along(tour)), 0);
}

#[test]
fn a_bee_line_is_a_shortest_way_and_clockwise_has_no_left_turn() {
    let start = || SnakeGame::start(Options::classic(Size::new(20, 20), true), 3);
    let direct = |game: &SnakeGame| {
        let board = game.board();
        let distance = |&(_, to): &(Direction, Square)| board.distance(to, board.food[0]);
        board.open_moves(0).min_by_key(distance).map(|(way, _)| way).filter(|_| game.score(0) < 9)
    };
    let rightward = |game: &SnakeGame| {
        let board = game.board();
        let (head, heading) = (board.snakes[0].head, board.snakes[0].heading);
        let is_abeam = if heading.delta().0 == 0 {
            head.y == board.food[0].y
        } else {
            head.x == board.food[0].x
        };
        (game.score(0) < 9).then_some(if is_abeam { heading.rotated(1) } else { heading })
    };
    assert!(
        most(Feat::Beeline, start(), direct) >= 4 && most(Feat::Beeline, start(), rightward) < 3
    );
    assert!(most(Feat::Clockwise, start(), direct) < 5);
    assert_eq!(most(Feat::Clockwise, start(), rightward), 9);
}

#[test]
fn rivals_who_run_into_the_body_are_counted_and_those_who_hit_a_wall_are_not() {
    let picture = ">>>>>>A\n..B.C\n..^.^\n..^.^\n.\nD<<..*";
    assert_eq!(most(Feat::Roadblock, board(picture, Twists::NONE), along([Right])), 2);
}

#[test]
fn a_twins_meals_and_steps_through_a_body_are_counted() {
    let twins_food = format!(">>A{}{}**", "\n".repeat(19), ".".repeat(15));
    assert_eq!(most(Feat::TwinRun, board(&twins_food, Twist::Mirror.into()), along([Right; 2])), 2);
    let crossing = ">>>>>>>v.*\n.....2A<";
    assert_eq!(
        most(Feat::Phased, board(crossing, Twist::PowerUps.into()), along([Left, Up, Left])),
        2
    );
}
