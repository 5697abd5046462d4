//! A replay as a picture or an animation, drawn as the window would draw it.

use crate::app::ReplayExporter;
use crate::cli::{Shared, usage};
use crate::disk::Output;
use crate::disk::OutputKind;
use crate::play::Replay;
use crate::render::CANVAS;
use crate::store::Settings;
use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MAX_SIDE: u32 = 8192;

#[derive(clap::Args)]
#[command(next_help_heading = "Export")]
pub struct ExportArgs {
    /// Write a picture of --tick, or of the end
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// Write an animation, from --tick or the start
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// The animation's last tick
    #[arg(long, value_name = "N", requires = "gif")]
    until: Option<u32>,
    /// The animation's pace, as a multiple of the game's
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..), requires = "gif")]
    rate: u16,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "640x480", value_parser = resolution)]
    resolution: (u32, u32),
}

fn resolution(text: &str) -> Result<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X']).context("a resolution is WIDTHxHEIGHT")?;
    let size = (width.parse()?, height.parse()?);
    ensure!(
        (CANVAS.0..=MAX_SIDE).contains(&size.0) && (CANVAS.1..=MAX_SIDE).contains(&size.1),
        "it must be 320x240 to {MAX_SIDE}x{MAX_SIDE}"
    );
    Ok(size)
}

impl ExportArgs {
    pub fn is_wanted(&self) -> bool {
        self.png.is_some() || self.gif.is_some()
    }

    pub fn run(
        &self,
        source: &Path,
        replay: &Arc<Replay>,
        tick: Option<u32>,
        settings: &Settings,
        shared: &Shared,
    ) -> Result<()> {
        let last = replay.result.ticks;
        let until = self.until.unwrap_or(replay.result.ticks);
        if until > last || tick.is_some_and(|tick| tick > until) {
            return Err(usage(format!(
                "--tick and --until must be in order, and this replay ends at tick {last}"
            )));
        }
        let exporter = ReplayExporter {
            replay: replay.clone(),
            settings: settings.clone(),
            size: self.resolution,
        };
        let output = |path: &Option<PathBuf>, kind| -> Result<Option<Output>> {
            let Some(path) = path else { return Ok(None) };
            if path.canonicalize().is_ok_and(|path| source.canonicalize().ok() == Some(path)) {
                return Err(usage(format!("{} is the replay itself", path.display())));
            }
            shared.output(path, kind).map(Some)
        };
        let png = output(&self.png, OutputKind::Png)?;
        let gif = output(&self.gif, OutputKind::Gif)?;
        if let Some(png) = png {
            write(&png, |out| exporter.write_png(out, tick.unwrap_or(last)))?;
        }
        if let Some(gif) = gif {
            let progress = ProgressBar::new(until.into());
            let reached = |tick: u32| progress.set_position(tick.into());
            let ticks = tick.unwrap_or(0)..=until;
            write(&gif, |out| exporter.write_gif(out, ticks, self.rate.into(), reached))?;
            progress.finish_and_clear();
        }
        Ok(())
    }
}

fn write(output: &Output, draw: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    output.write(draw).with_context(|| format!("cannot write {}", output.path().display()))
}
