//! What every command needs of the operating system, apart from files.

pub mod calendar;
#[cfg(feature = "server")]
pub(crate) mod signals;
pub mod terminal;
