//! The window, the keyboard and the pads: a thin shell around [`App`].

mod audio;
mod chores;
mod mouse;
mod network;
mod pads;
mod platform;
mod presenter;
mod rumble;
mod stick;
mod synth;
mod title;
mod window;

pub use presenter::Presentation;

use crate::app::{App, Input, Start};
use crate::calendar;
use crate::scene::Look;
use crate::store::{Notice, SaveFile, SaveWriter, write_json};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// What the command line says about the window.
#[derive(Clone, Debug, Default)]
pub struct WindowOptions {
    /// With none, the game picks.
    pub presentation: Option<Presentation>,
    pub pure: bool,
    /// In place of the saved one.
    pub look: Option<Look>,
    /// Where to write each game's replay.
    pub record: Option<PathBuf>,
    /// Where to write timing figures on exit.
    pub perf: Option<PathBuf>,
}

/// Opens the window and returns when it has closed and everything is saved.
pub fn run(save_file: SaveFile, start: Start, options: &WindowOptions) -> Result<()> {
    let event_loop = platform::event_loop()?;
    platform::close_on_signal(event_loop.create_proxy())?;
    let proxy = event_loop.create_proxy();
    let mut notify = move |notice: Notice| {
        crate::terminal::complain(&format!("{}: {}", notice.headline, notice.detail));
        let _ = proxy.send_event(Input::Notice(notice));
    };
    let mut app = App::new(save_file.open(&mut notify), start, rand::random(), calendar::today());
    app.prefer_look(if options.pure { Some(Look::Retro) } else { options.look });
    let chores = chores::Chores {
        shelf_failed: Default::default(),
        proxy: event_loop.create_proxy(),
        data_folder: save_file.folder().to_owned(),
        record_folder: options.record.clone(),
        writer: SaveWriter::spawn(save_file, notify),
    };
    let motors = pads::spawn(event_loop.create_proxy());

    let mut shell = window::Shell::new(app, &chores, motors, options);
    let ran = event_loop.run_app(&mut shell);
    let (report, closed) = shell.finish();
    chores.writer.flush();
    if let Some(path) = &options.perf {
        write_json(path, &report).with_context(|| format!("cannot write {}", path.display()))?;
    }
    closed.and(ran.context("the window failed"))
}
