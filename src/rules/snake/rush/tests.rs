use super::*;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::Square;
use crate::rules::snake::Options;
use crate::rules::snake::picture::board_with;
use crate::rules::{Outcome, Rules};

fn board(picture: &str) -> SnakeGame {
    let width = picture.lines().next().unwrap().split_whitespace().count();
    let floor = format!("\n{}", ".".repeat(width)).repeat(10);
    board_with(&(picture.to_owned() + &floor), |size| Options { size, ..Options::rush() })
}

fn rush(game: &SnakeGame) -> Rush {
    game.board.rush.unwrap()
}

#[test]
fn each_food_of_a_chain_is_worth_one_more_and_is_faster_up_to_ten() {
    let mut game = board("> > A * * * * * * * * * * * * .");
    let steps = [(); 12].map(|()| {
        game.go(&[]);
        (game.score(0), game.interval().as_millis())
    });
    assert_eq!(steps[..3], [(1, 143), (3, 136), (6, 129)]);
    assert_eq!(steps[9..], [(55, 87), (65, 87), (75, 87)]);
}

#[test]
fn a_late_food_is_worth_one_and_its_fuse_warned_first() {
    let mut game = board("> > A * .\n . . . . .");
    game.go(&[]);
    let fuse = *game.board.things_of(ItemKind::Fuse).next().unwrap();
    let mut events = Vec::new();
    for turn in [Down, Left, Up, Right].into_iter().cycle().take(fuse.timer.unwrap().left as usize)
    {
        assert_eq!(rush(&game).chain, 2);
        events.extend(game.go(&[turn]));
    }
    assert_eq!(events, [Event::RunningOut { seat: 0 }, Event::ChainLost { at: fuse.at }]);
    assert_eq!((rush(&game).chain, &game.board.food[..]), (1, &[fuse.at][..]));
}

#[test]
fn a_crash_costs_the_chain_and_five_seconds_and_the_snake_leaves_by_an_open_way() {
    let mut game = board(". . > > A *");
    game.go(&[]);
    let before = rush(&game).ms_left;
    assert!(game.go(&[Up]).contains(&Event::Crashed { seat: 0, at: Square::new(5, 0) }));
    assert_eq!(rush(&game), Rush { ms_left: before - 143 - 5000, chain: 1 });
    assert_eq!((game.score(0), game.snake().length(), game.outcome()), (1, 4, None));
    while game.snake().beat.is_some() {
        game.go(&[]);
    }
    assert_eq!(game.snake().head, Square::new(5, 1));
}

#[test]
fn a_snake_that_has_shut_itself_in_is_cut_until_it_is_free() {
    let mut game = board("> > > > > > v\n A < < < < < <\n . . . . . . *");
    game.go(&[]);
    assert_eq!(game.snake().length(), 14, "with a way out, it loses nothing");

    let mut game =
        board("A < . . *\n > ^ . . .\n ^ . . . .\n ^ . . . .\n ^ . . . .\n ^ . . . .\n ^ . . . .");
    game.go(&[]);
    assert_eq!(game.snake().length(), 3);
    assert_eq!(game.course(0), Some(Down));
}

#[test]
fn only_the_clock_ends_it_and_the_walls_change_on_the_way() {
    let mut game = SnakeGame::start(Options::rush(), 1);
    let mut rng = crate::rules::Rng::new(2);
    let mut ms = 0;
    let mut layouts = Vec::new();
    while game.outcome().is_none() {
        ms += game.interval().as_millis() as u32;
        let turn = crate::rules::snake::fairness_tests::forage(&game.board, 0, &mut rng);
        let crashes = game.go(&[turn]).into_iter().filter(|it| matches!(it, Event::Crashed { .. }));
        ms += Rush::CRASH_MS * crashes.count() as u32;
        let mut layout: Vec<[u8; 2]> = game
            .board
            .things
            .iter()
            .filter(|it| it.food.is_none())
            .map(|it| it.item.at.into())
            .collect();
        layout.sort();
        layouts.push(layout);
    }
    layouts.dedup();
    assert!((Rush::MS..Rush::MS + Rush::CRASH_MS + 150).contains(&ms), "{ms}");
    assert_eq!((game.outcome(), game.snake().death, layouts.len()), (Some(Outcome::Lost), None, 9));
}
