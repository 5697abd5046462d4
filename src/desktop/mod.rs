//! The window, the keyboard and the pads: a thin shell around [`App`].

mod audio;
mod disk_requests;
mod keyboard;
mod mouse;
mod nearby;
mod network;
mod pads;
mod presenter;
mod rumble;
mod sharing;
mod shell;
mod sudden_exit;
mod system;
mod title;
mod window;

pub use presenter::Presentation;
#[cfg(target_os = "linux")]
pub use presenter::probe::{GPU_PROBE_COMMAND, probe_gpu};

use crate::app::{App, Input, Start};
use crate::disk::{Output, SaveFile, SaveWriter};
use crate::os::calendar;
use crate::scene::{Look, Palette};
use crate::store::Notice;
use anyhow::{Context, Result};
use std::path::PathBuf;

/// What the command line says about the window.
#[derive(Clone, Debug, Default)]
pub struct WindowOptions {
    /// With none, the game picks.
    pub presentation: Option<Presentation>,
    pub pure: bool,
    /// In place of the saved ones.
    pub look: Option<Look>,
    pub palette: Option<Palette>,
    /// Where to write each game's replay.
    pub record: Option<PathBuf>,
    /// Where to write timing figures on exit.
    pub perf: Option<Output>,
}

fn set_dates(app: &mut App) {
    let (today, time_left) = calendar::today_and_time_left();
    app.set_today(today);
    app.set_time_to_midnight(time_left);
}

/// Opens the window and returns when it has closed and everything is saved.
pub fn run(save_file: SaveFile, start: Start, options: &WindowOptions) -> Result<()> {
    let event_loop = system::event_loop()?;
    system::close_on_signal(event_loop.create_proxy())?;
    let proxy = event_loop.create_proxy();
    let mut notify = move |notice: Notice| {
        crate::os::terminal::complain(&notice.to_string());
        let _ = proxy.send_event(Input::Notice(notice));
    };
    let mut app = App::new(save_file.open(&mut notify), start, rand::random(), calendar::today());
    app.prefer_look(if options.pure { Some(Look::Retro) } else { options.look }, options.palette);
    set_dates(&mut app);
    let disk = disk_requests::DiskRequests {
        proxy: event_loop.create_proxy(),
        save_file: save_file.clone(),
        record_folder: options.record.clone(),
        writer: SaveWriter::spawn(save_file, notify),
    };
    sudden_exit::guard(disk.clone());
    let motors = pads::spawn(event_loop.create_proxy());

    let mut shell = shell::Shell::new(app, &disk, motors, options);
    let ran = event_loop.run_app(&mut shell);
    let (report, closed) = shell.finish();
    if let Some(output) = &options.perf {
        output
            .write(|out| writeln!(out, "{report:#}"))
            .with_context(|| format!("cannot write {}", output.path().display()))?;
    }
    closed.and(ran.context("the window failed"))
}
