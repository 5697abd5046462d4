//! A replay on the game's own screen, with no controls, for export.

use crate::app::context::Context;
use crate::app::game::{AnySource, GameScreen, ReplayedGame};
use crate::play::Replay;
use crate::render::view::{Body, View};
use crate::store::{Save, Settings};
use std::sync::Arc;
use std::time::Duration;

/// Plays a replay with no window, for an export.
pub struct ReplayExporter {
    screen: GameScreen,
    context: Context,
}

impl ReplayExporter {
    /// Stands still at `tick` until it is advanced.
    pub fn new(replay: Arc<Replay>, tick: u32, rate: f32, settings: Settings) -> Self {
        let context = Context::new(Save { settings, ..Save::default() }, 0, Default::default());
        let game = Box::new(ReplayedGame::new(replay, tick, rate));
        Self { screen: GameScreen::new(AnySource::Replayed(game)), context }
    }

    pub fn advance(&mut self, mut time: Duration) {
        while !time.is_zero() {
            let slice = self.screen.idle_for(&self.context).map_or(time, |wait| wait.min(time));
            self.screen.advance(slice, &mut self.context);
            time -= slice;
        }
        self.context.requests.clear();
    }

    pub fn tick(&self) -> u32 {
        self.screen.source().scene().tick
    }

    pub fn view(&self) -> View {
        let mut view = View { prompts: Vec::new(), ..self.screen.view(&self.context) };
        if let Body::Game(game) = &mut view.body
            && let Some(dialog) = &mut game.dialog
        {
            dialog.menu = Default::default();
        }
        view
    }
}
