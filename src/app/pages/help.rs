//! How to play. The pictures are real boards, drawn by the game's own renderer.

use super::{Content, Page};
use crate::app::menu::{Command, Row};
use crate::play::Mode;
use crate::render::view::Block;
use crate::rules::STRAIGHT_ON;
use crate::rules::snake::{Options, picture};
use crate::scene::{Scene, Staged};
use std::sync::Arc;
use strum::VariantArray;

type Picture = (Arc<Scene>, String);

pub fn content(mode: Mode) -> Content {
    let (pictures, text) = match mode {
        Mode::Classic => classic(),
        Mode::Arcade => arcade(),
    };
    let turn = |mode| Command::Turn(Page::Help(mode));
    Content {
        blocks: vec![
            Block::Heading(mode.title().into()),
            Block::Pictures(pictures),
            Block::Paragraph(text.into()),
        ],
        rows: vec![
            Row::carousel("How to play", Mode::VARIANTS, mode, |mode| mode.title().into(), turn),
            Row::button("Back", Command::Back),
        ],
    }
}

fn still(game: impl Staged, caption: &str) -> Picture {
    (Arc::new(game.scene(&[])), caption.into())
}

/// The board one tick on, to show what comes of it.
fn after_a_tick(mut game: impl Staged, caption: &str) -> Picture {
    let mut events = Vec::new();
    game.step(&STRAIGHT_ON, &mut events);
    (Arc::new(game.scene(&events)), caption.into())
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
