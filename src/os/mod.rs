//! What every command needs of the operating system, apart from files.

pub mod calendar;
pub mod child;
#[cfg(unix)]
mod process_groups;
#[cfg(feature = "server")]
pub(crate) mod signals;
pub mod terminal;
