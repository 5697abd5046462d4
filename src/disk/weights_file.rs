//! The neural pilot's weights on disk.

use super::file::{read_versioned, write_atomically};
use crate::bots::neural::Network;
use crate::store::ReadError;
use std::io;
use std::path::Path;

const LIMIT_MIB: u64 = 16;

/// Reads weights, and checks their shape.
pub fn read(path: &Path) -> Result<Network, ReadError> {
    read_versioned(path, LIMIT_MIB, Network::VERSION)
}

/// Replaces the file atomically.
pub fn write(path: &Path, network: &Network) -> io::Result<()> {
    write_atomically(path, (serde_json::to_string(network)? + "\n").as_bytes())
}
