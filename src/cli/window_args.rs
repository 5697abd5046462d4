//! The options of every command that opens a window.

use crate::app::Start;
#[cfg(feature = "desktop")]
use crate::desktop::{self, Presentation, WindowOptions};
use crate::scene::Look;
use crate::store::SaveFile;
use anyhow::Result;

#[derive(clap::Args)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// The look, in a window or an export [default: the saved one]
    #[arg(long, global = true, value_parser = super::named::<Look>())]
    pub look: Option<Look>,
    /// How frames reach the screen [default: pixels on a real GPU, or else software]
    #[cfg(feature = "desktop")]
    #[arg(long, global = true)]
    present: Option<Presentation>,
    /// On exit, write timing figures here as JSON
    #[cfg(feature = "desktop")]
    #[arg(long, global = true, value_name = "FILE")]
    perf: Option<std::path::PathBuf>,
}

#[cfg(feature = "desktop")]
impl WindowArgs {
    pub fn options(&self) -> WindowOptions {
        WindowOptions {
            presentation: self.present,
            look: self.look,
            perf: self.perf.clone(),
            ..WindowOptions::default()
        }
    }

    pub fn open(&self, save_file: SaveFile, start: Start) -> Result<()> {
        desktop::run(save_file, start, &self.options())
    }
}

#[cfg(not(feature = "desktop"))]
impl WindowArgs {
    pub fn open(&self, _: SaveFile, _: Start) -> Result<()> {
        anyhow::bail!("this build has no window: it was made without the desktop feature")
    }
}
