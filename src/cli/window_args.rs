//! The options of every command that opens a window.

use super::Shared;
use crate::app::Start;
#[cfg(feature = "desktop")]
use crate::desktop::{self, Presentation, WindowOptions};
use crate::scene::{Look, Palette};
use anyhow::Result;

#[derive(clap::Args)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// The look, in a window or an export [default: the saved one]
    #[arg(long, global = true, value_parser = super::named::<Look>())]
    look: Option<Look>,
    /// The colours of the 1986 look, which it also chooses unless --look is given [default: the saved ones]
    #[arg(long, global = true, value_parser = super::named::<Palette>())]
    pub palette: Option<Palette>,
    /// How frames reach the screen [default: pixels on a real GPU, or else software]
    #[cfg(feature = "desktop")]
    #[arg(long, global = true)]
    present: Option<Presentation>,
    /// On exit, write timing figures here as JSON
    #[cfg(feature = "desktop")]
    #[arg(long, global = true, value_name = "FILE")]
    perf: Option<std::path::PathBuf>,
}

impl WindowArgs {
    /// Only the 1986 look has palettes, so asking for one asks for that too.
    pub fn look(&self) -> Option<Look> {
        self.look.or(self.palette.map(|_| Look::Retro))
    }
}

#[cfg(feature = "desktop")]
impl Shared {
    pub fn window_options(&self) -> Result<WindowOptions> {
        let timing_report = |path| self.output(path, crate::disk::OutputKind::TimingReport);
        Ok(WindowOptions {
            presentation: self.window.present,
            look: self.window.look(),
            palette: self.window.palette,
            perf: self.window.perf.as_deref().map(timing_report).transpose()?,
            ..WindowOptions::default()
        })
    }

    pub fn open_window(&self, start: Start) -> Result<()> {
        desktop::run(self.save_file()?, start, &self.window_options()?)
    }
}

#[cfg(not(feature = "desktop"))]
impl Shared {
    pub fn open_window(&self, _: Start) -> Result<()> {
        anyhow::bail!("this build has no window: it was made without the desktop feature")
    }
}
