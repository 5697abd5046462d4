//! How to play. The pictures are real boards, drawn by the game's own renderer.

use crate::grid::Size;
use crate::rules::STRAIGHT_ON;
use crate::rules::snake::Twist;
use crate::scene::{Scene, ToScene};
use std::sync::Arc;

/// A board, and its caption.
pub type Picture = (Arc<Scene>, String);

/// The top left corner of each board, which is all that is shown.
const PICTURE_SIZE: Size = Size::new(8, 6);

/// A mode's page of help.
pub struct Help {
    pub pictures: Vec<Picture>,
    pub text: &'static str,
}

pub fn still(game: impl ToScene, caption: &str) -> Picture {
    (Arc::new(game.scene(&[]).corner(PICTURE_SIZE)), caption.into())
}

pub fn twist_picture(twist: Twist) -> Arc<Scene> {
    twist.picture().scene(&[]).into()
}

/// The board one tick on, to show what comes of it.
pub fn after_a_tick(mut game: impl ToScene, caption: &str) -> Picture {
    let mut events = Vec::new();
    game.step(&STRAIGHT_ON, &mut events);
    let scene = game.scene(&events);
    (Arc::new(scene.before_reset.as_deref().unwrap_or(&scene).corner(PICTURE_SIZE)), caption.into())
}
