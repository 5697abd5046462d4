//! A world as a map: a route across its scenery, which the player's snake follows from level to level.

use crate::grid::{Direction, Map, Size, Square};
use crate::modes::{Level, World};
use crate::render::view::{Block, BoardView, Stop};
use crate::rules::snake::Maze;
use crate::scene::{Figure, Scene, Scenery};
use crate::store::Save;

const SIZE: Size = Size::new(29, 11);
/// The route runs out along one row, and back along another.
const OUT_ROW: u8 = 2;
const BACK_ROW: u8 = 8;
const TURN_COLUMN: u8 = 27;
const SNAKE_LENGTH: usize = 14;

/// The top row, and the two that lie between the ways out and back.
fn landscape(scenery: Scenery) -> [&'static str; 3] {
    match scenery {
        Scenery::Bricks => [
            "##..........................#",
            "#######..######..#######.....",
            "#............................",
        ],
        Scenery::Garden => [
            "###....##....##....###....###",
            "#..###..##..####..##..###....",
            "##..#...##...##...##...#.....",
        ],
        Scenery::Dunes => [
            "#............................",
            "..#.....###.....#.....#......",
            "####...#####...###...###.....",
        ],
        Scenery::Glacier => [
            "####..###...####...###...####",
            "######...#####...#######.....",
            "###.......###......###.......",
        ],
        Scenery::Volcano => [
            "##.......................####",
            "..###...#..#.#..#...###......",
            "######.###########.#####.....",
        ],
    }
}

fn route() -> Vec<Square> {
    let out = (0..=TURN_COLUMN).map(|x| Square::new(x, OUT_ROW));
    let down = (OUT_ROW + 1..BACK_ROW).map(|y| Square::new(TURN_COLUMN, y));
    out.chain(down).chain((0..=TURN_COLUMN).rev().map(|x| Square::new(x, BACK_ROW))).collect()
}

/// Where each of a world's levels is.
pub fn places(world: World) -> impl Iterator<Item = (Level, Square)> {
    let in_a_row = world.levels().len().div_ceil(2);
    world.levels().iter().enumerate().map(move |(place, &level)| {
        let along = (place % in_a_row * 20 / (in_a_row - 1)) as u8;
        (
            level,
            if place < in_a_row {
                Square::new(4 + along, OUT_ROW)
            } else {
                Square::new(24 - along, BACK_ROW)
            },
        )
    })
}

pub fn block(selected: Level, save: &Save) -> Block {
    let world = selected.world();
    let mut marks = Map::filled(SIZE, '.');
    for (y, row) in [0, 5, 6].into_iter().zip(landscape(world.scenery)) {
        for (x, mark) in (0..).zip(row.chars()) {
            marks[Square::new(x, y)] = mark;
        }
    }
    let stop = |(level, at): (Level, Square)| Stop {
        at,
        label: level.number().to_string(),
        stars: save.is_level_open(level).then(|| save.stars_in(level)),
        is_selected: level == selected,
    };
    let stops: Vec<Stop> = places(world).map(stop).collect();

    // The head waits just short of the selected level's plaque.
    let path = route();
    let arrival = path.iter().position(|&at| stops.iter().any(|it| it.is_selected && it.at == at));
    let body = path[..arrival.unwrap_or(4) - 1].iter().rev().take(SNAKE_LENGTH).copied().collect();
    let scene = Scene {
        snakes: vec![Figure::new(body, Direction::Right)],
        ..Scene::of_maze(Maze::sketch(&marks).into(), world.scenery)
    };
    Block::Map(
        BoardView { path, skin: save.settings.skin, ..BoardView::still(scene.into()) }.into(),
        stops,
    )
}
