//! How to play. The pictures are real boards, drawn by the game's own renderer.

use super::{Content, Page};
use crate::app::context::Context;
use crate::app::input::Controller;
use crate::app::menu::{Command, Row};
use crate::grid::Size;
use crate::play::{Custom, Mode, Setup};
use crate::render::view::Block;
use crate::rules::STRAIGHT_ON;
use crate::rules::snake::{Options, picture};
use crate::rules::territory::{duel::Duel, solo::Solo};
use crate::scene::{Scene, Staged};
use std::sync::Arc;
use strum::VariantArray;

type Picture = (Arc<Scene>, String);

const PICTURE: Size = Size::new(8, 6);

pub fn manual(mode: Mode) -> (Vec<Picture>, &'static str) {
    match mode {
        Mode::Classic => classic(),
        Mode::Arcade => arcade(),
        Mode::Arena => arena(),
        Mode::Duel => duel(),
        Mode::Solo => solo(),
        Mode::Custom => custom(),
    }
}

pub fn content(mode: Mode, context: &Context) -> Content {
    let (pictures, text) = manual(mode);
    let folder = context
        .mazes
        .as_ref()
        .filter(|_| mode == Mode::Custom)
        .map(|listing| listing.folder.display());
    let text: String = folder.map_or(text.into(), |folder| format!("{text} Save it in {folder}"));
    let text = text.replace("WASD", &context.controller_name(Controller::KEYS[1]));
    let turn = |mode| Command::Turn(Page::Help(mode));
    Content {
        blocks: vec![
            Block::Heading(mode.title().into()),
            Block::Pictures(pictures),
            Block::Paragraph(text),
        ],
        rows: vec![
            Row::carousel("How to play", Mode::VARIANTS, mode, |mode| mode.title().into(), turn),
            Row::button("Back", Command::Back),
        ],
    }
}

fn still(game: impl Staged, caption: &str) -> Picture {
    (Arc::new(game.scene(&[]).corner(PICTURE)), caption.into())
}

/// The board one tick on, to show what comes of it.
fn after_a_tick(mut game: impl Staged, caption: &str) -> Picture {
    let mut events = Vec::new();
    game.step(&STRAIGHT_ON, &mut events);
    let scene = game.scene(&events);
    (Arc::new(scene.before_reset.as_deref().unwrap_or(&scene).corner(PICTURE)), caption.into())
}

fn custom() -> (Vec<Picture>, &'static str) {
    let maze = "........
                .a..#...
                ....#...
                ....#...
                ..>...a.
                ........";
    let mut game = Setup::custom(Custom::default(), maze.parse().ok().map(Arc::new)).start(2);
    let mut after = |ticks: u32, caption: &str| {
        (0..ticks).for_each(|_| game.step(&STRAIGHT_ON));
        (Arc::new(game.scene()), caption.into())
    };
    (
        vec![
            after(2, "Go into a portal..."),
            after(2, "...and come out of its twin."),
            after(2, "A maze's walls are as hard as the edge."),
        ],
        "To draw a maze, type rows of . for floor and # for wall, with two of a letter from A to H for a portal.",
    )
}

fn classic() -> (Vec<Picture>, &'static str) {
    let eat = ". . . . . . . .
               . . . . . . . .
               . . > > A . * .
               . . ^ . . . . .
               > > ^ . . . . .
               . . . . . . . .";
    let wall = ". . . . . . . .
                . * . . . . . .
                . . . . > > > A
                . . . . ^ . . .
                . . > > ^ . . .
                . . . . . . . .";
    let body = ". . . . . . * .
                > > > > > v . .
                . . . A . v . .
                . . . ^ . v . .
                . . . ^ < < . .
                . . . . . . . .";
    let pictures = vec![
        still(picture::board(eat), "Eat to score, and to grow."),
        after_a_tick(picture::board(wall), "A wall ends the run, unless wrap is on."),
        after_a_tick(picture::board(body), "So does your own body."),
    ];
    (
        pictures,
        "Steer with the arrows, WASD, a D-pad or a stick. You can press two turns ahead. Every fifth bite is faster. Fill the board to win.",
    )
}

fn arcade() -> (Vec<Picture>, &'static str) {
    let wrap = ". . . . . . . .
                . . . . . . . .
                > A . * . . > >
                . . . . . . ^ .
                . . . . > > ^ .
                . . . . . . . .";
    let bonus = ". . . . . . . .
                 . * . . . . $ .
                 . . . . . . . .
                 . . . > > > A .
                 > > > ^ . . . .
                 . . . . . . . .";
    let pictures = vec![
        still(
            picture::board_with(wrap, Options::arcade),
            "Leave by one edge and come back by the other.",
        ),
        still(
            picture::board_with(bonus, Options::arcade),
            "Every fifth food brings a bonus, worth three points.",
        ),
    ];
    (
        pictures,
        "A bonus lasts 80 steps, and the gold bar shows what is left of them. Every point is faster, up to the eighth.",
    )
}

fn arena() -> (Vec<Picture>, &'static str) {
    let race = ". . . . . . v .
                . . . . . . v .
                > > A . * . B .
                . . . . . . . .
                . . . . C . . .
                . . > > ^ . . .";
    let block = ". . . . . A . .
                 . . . . . ^ . .
                 . > > > B ^ . .
                 . . . . . ^ . .
                 . . > > > ^ . *
                 . . . . . . . .";
    let pictures = vec![
        still(picture::board(race), "Race for the food. If heads meet, both are out."),
        after_a_tick(picture::board(block), "A wall or any body puts you out."),
    ];
    (
        pictures,
        "The highest score wins, alive or not. So the last snake alive must keep eating until it leads.",
    )
}

fn duel() -> (Vec<Picture>, &'static str) {
    let circuit = ". . . . . . b b
                   a a > > v . B b
                   a a . . v . b b
                   a a . . v . . .
                   a a A < < . . .
                   . . . . . . . .";
    let cut = ". . . . . . b b
               . . B < < < b b
               . . . . A . b b
               a a . . ^ . . .
               a a > > ^ . . .
               a a . . . . . .";
    let pictures = vec![
        still(Duel::from_picture(circuit), "Leave your land and lay a trail."),
        after_a_tick(Duel::from_picture(circuit), "Come home to take all that it rings."),
        after_a_tick(Duel::from_picture(cut), "Cut their trail to win. Guard your own!"),
    ];
    (
        pictures,
        "Walls only turn you aside. Head-on, the one at home wins, or else the one with more land. After two minutes, more land wins.",
    )
}

fn solo() -> (Vec<Picture>, &'static str) {
    let fence = "a a a a a a a a
                 a . . . v . . .
                 a . . . v . o .
                 a . . . v . . .
                 a A < < < . . .
                 a . . . . . . .";
    let hit = "a a a a a a a a
               a . . . . . . .
               a . o . . . . .
               a > > > > A . .
               a . . . . . . .
               a . . . . . . .";
    let pictures = vec![
        still(Solo::from_picture(fence), "Draw a fence from land to land."),
        after_a_tick(Solo::from_picture(fence), "You take each side that has no ball."),
        after_a_tick(Solo::from_picture(hit), "A ball on your trail costs a life."),
    ];
    (
        pictures,
        "Own 75% of the field to clear the level and gain a life. Go well past 75% in one stroke for a big bonus. Each level adds a ball.",
    )
}
