//! A replay as a picture or an animation, drawn on the game's own screen with no controls.

use crate::app::context::Context;
use crate::app::game::{AnySource, GameScreen, ReplayedGame};
use crate::app::share::{ShareJob, ShareKind};
use crate::play::{Play, Replay};
use crate::render::view::{Body, Prompt, View};
use crate::render::{Renderer, export};
use crate::scene::Look;
use crate::store::{Save, Settings, replay_json};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

/// A GIF counts time in hundredths of a second.
const FRAME_CENTISECONDS: u16 = 4;
/// How long the end of the game stays up.
const CLOSING_FRAMES: u32 = 50;
/// The most frames for which an effect waits for a tick.
const LONGEST_HOLD: u32 = 3;

/// A longer game is sped up to fit a GIF that is shared from a menu.
const LONGEST_GIF: Duration = Duration::from_secs(60);

/// What an export is made from.
#[derive(Clone, Debug)]
pub struct ReplayExporter {
    pub replay: Arc<Replay>,
    pub settings: Settings,
    /// In pixels.
    pub size: (u32, u32),
}

impl ReplayExporter {
    pub const USUAL_SIZE: (u32, u32) = (640, 480);

    pub fn write_png(&self, out: impl Write, tick: u32) -> io::Result<()> {
        let size = self.size;
        let view = Playing::new(self, tick..=tick, 1.0).view();
        let mut pixels = vec![0; size.0 as usize * size.1 as usize];
        Renderer::default().draw(&view, size).scale_into(&mut pixels, size);
        export::png(out, &pixels, size).map_err(io::Error::other)
    }

    /// `rate` is a multiple of the game's own pace, and `reached` hears of each frame's tick.
    pub fn write_gif(
        &self,
        out: impl Write,
        ticks: RangeInclusive<u32>,
        rate: f32,
        mut reached: impl FnMut(u32),
    ) -> io::Result<()> {
        let until = *ticks.end();
        let mut closing = if until == self.replay.result.ticks { CLOSING_FRAMES } else { 1 };
        let mut playing = Playing::new(self, ticks, rate);
        let has_gradients = self.settings.look == Look::Neon;
        let mut gif = export::Gif::new(out, self.size, has_gradients).map_err(io::Error::other)?;
        let mut renderer = Renderer::default();
        let mut last_view = None;
        let mut last_tick = None;
        let mut frames_held = 0;
        while closing > 0 {
            // In 1986 nothing slides, so effects can move with the ticks and halve the frames.
            let is_due =
                has_gradients || last_tick != Some(playing.tick()) || frames_held >= LONGEST_HOLD;
            let view = playing.view();
            frames_held += 1;
            if is_due && last_view.as_ref() != Some(&view) {
                last_tick = Some(playing.tick());
                frames_held = 1;
                gif.push(renderer.draw(&view, self.size)).map_err(io::Error::other)?;
                last_view = Some(view);
            }
            gif.hold(FRAME_CENTISECONDS);
            reached(playing.tick());
            closing -= u32::from(playing.tick() >= until);
            playing.advance(Duration::from_millis(10) * FRAME_CENTISECONDS.into());
        }
        gif.finish().map(drop).map_err(io::Error::other)
    }
}

impl ShareJob {
    /// `report` hears how many percent are done.
    pub fn write(&self, out: &mut dyn Write, report: impl Fn(u32)) -> io::Result<()> {
        let last = self.replay.result.ticks;
        let exporter = ReplayExporter {
            replay: self.replay.clone(),
            settings: self.settings.clone(),
            size: ReplayExporter::USUAL_SIZE,
        };
        match self.kind {
            ShareKind::Replay => out.write_all(&replay_json::encode(&self.replay)?),
            ShareKind::Picture => exporter.write_png(out, last),
            ShareKind::Gif => {
                let rate =
                    Play::watch(&self.replay, last).time_played().div_duration_f32(LONGEST_GIF);
                let mut reported = 0;
                exporter.write_gif(out, 0..=last, rate.max(1.0), |tick| {
                    let percent = (u64::from(tick) * 100 / u64::from(last.max(1))) as u32;
                    if std::mem::replace(&mut reported, percent) != percent {
                        report(percent);
                    }
                })
            }
        }
    }
}

struct Playing {
    screen: GameScreen,
    context: Context,
}

impl Playing {
    fn new(exporter: &ReplayExporter, ticks: RangeInclusive<u32>, rate: f32) -> Self {
        let save = Save { settings: exporter.settings.clone(), ..Save::default() };
        let mut game = ReplayedGame::new(exporter.replay.clone(), *ticks.start(), rate);
        game.stop_at(*ticks.end());
        let screen = GameScreen::new(AnySource::Replayed(game.into()));
        Self { screen, context: Context::new(save, 0, Default::default()) }
    }

    fn advance(&mut self, mut time: Duration) {
        while !time.is_zero() {
            let slice = self.screen.idle_for(&self.context).map_or(time, |wait| wait.min(time));
            self.screen.advance(slice, &mut self.context);
            time -= slice;
        }
        self.context.requests.clear();
    }

    fn tick(&self) -> u32 {
        self.screen.source().scene().tick
    }

    fn view(&self) -> View {
        let mut view = self.screen.view(&self.context);
        if let Body::Game(game) = &mut view.body {
            view.prompts = vec![Prompt::new("Pixel Snake", &game.cabinet.title)];
            game.timeline = None;
            // A clock means more to a stranger than a count of steps, and changes fewer frames.
            let steps = game.score_line.gauges.iter_mut().find(|gauge| gauge.label == "STEPS");
            if let Some(steps) = steps
                && let Some(time) = game.cabinet.facts.pop_if(|gauge| gauge.label == "TIME")
            {
                *steps = time;
            }
            if let Some(dialog) = &mut game.dialog {
                dialog.menu = Default::default();
            }
        }
        view
    }
}
