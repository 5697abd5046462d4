//! A replay as the source of a game.

use super::source::{Clock, Extras, Source};
use super::spectator;
use crate::app::context::Context;
use crate::app::input::{Action, Press};
use crate::app::menu::{Command, Row};
use crate::grid::Direction;
use crate::modes::Mode;
use crate::play::{Phase, Play, Playback, Replay};
use crate::render::view::Prompt;
use crate::rules::Seat;
use crate::scene::{Scene, Skin, messages};
use std::sync::Arc;
use std::time::Duration;

pub struct ReplayedGame {
    replay: Arc<Replay>,
    play: Play<Playback>,
    names: Vec<String>,
}

impl ReplayedGame {
    /// From a tick on, at a multiple of its own pace.
    pub fn new(replay: Arc<Replay>, tick: u32, rate: f32) -> Self {
        let mut play = Play::watch(&replay, tick);
        play.set_rate(rate);
        Self { play, names: messages::names(&replay.players, false), replay }
    }

    /// By a twentieth of it, or by one tick while it is paused.
    fn seek(&mut self, is_forward: bool) {
        let is_paused = self.play.phase() == Phase::Paused;
        let last = self.replay.result.ticks;
        let jump = if is_paused { 1 } else { (last / 20).max(10) };
        let now = self.play.game().tick();
        let to = if is_forward {
            (now + jump).min(last.saturating_sub(1))
        } else {
            now.saturating_sub(jump)
        };
        self.seek_to(to);
    }

    /// From 0 at its start, to just short of 1.
    pub fn seek_to_fraction(&mut self, fraction: f32) {
        self.seek_to((self.replay.result.ticks as f32 * fraction) as u32);
    }

    /// It plays up to this tick, and stands still there.
    pub fn stop_at(&mut self, tick: u32) {
        self.play.source_mut().stop_at = Some(tick);
    }

    fn seek_to(&mut self, tick: u32) {
        let is_paused = self.play.phase() == Phase::Paused;
        *self = Self::new(self.replay.clone(), tick, self.play.rate());
        if is_paused {
            self.play.pause();
        }
    }
}

impl Source for ReplayedGame {
    fn mode(&self) -> Mode {
        self.replay.setup.mode()
    }

    fn scene(&self) -> &Arc<Scene> {
        self.play.scene()
    }

    fn phase(&self) -> Phase {
        self.play.phase()
    }

    fn names(&self) -> &[String] {
        &self.names
    }

    fn own_seats(&self) -> &[Seat] {
        &[]
    }

    fn clock(&self) -> Clock {
        Clock::from(&self.play)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        context.perf.advance_and_time(&mut self.play, elapsed);
    }

    fn press(&mut self, press: Press, _: &mut Context) -> Option<Command> {
        match press.action {
            Action::Steer(Direction::Left) => self.seek(false),
            Action::Steer(Direction::Right) if self.phase() != Phase::Paused => self.seek(true),
            action => return spectator::press(&mut self.play, action),
        }
        None
    }

    fn menu(&self, context: &Context) -> Option<Vec<Row>> {
        if self.phase() != Phase::Over {
            return None;
        }
        let mut rows = vec![Row::button("Watch again", Command::Watch(self.replay.clone()))];
        rows.extend(Row::race(&self.replay));
        rows.push(Row::button("Share", Command::OfferToShare(Some(self.replay.clone()))));
        if context.save.settings.timing {
            rows.push(Row::button("Save timing report", Command::ExportTiming));
        }
        rows.push(Row::back());
        Some(rows)
    }

    fn extras(&self, context: &Context) -> Extras {
        let sideways = if self.phase() == Phase::Paused { "step" } else { "seek" };
        let prompts = spectator::prompts(&self.play, Some(Prompt::new("←→", sideways)), context);
        let game = self.play.game();
        Extras {
            prompts: Some(prompts),
            title: Some(self.replay.setup.title()),
            time_played: Some(self.play.time_played()),
            timeline: Some(game.tick() as f32 / self.replay.result.ticks.max(1) as f32),
            skin: if self.replay.players[0] == messages::PERSON {
                context.save.settings.skin
            } else {
                Skin::default()
            },
            ..Extras::default()
        }
    }
}
