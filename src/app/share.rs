use crate::play::Replay;
use crate::store::Settings;
use std::sync::Arc;

/// A file to make of a replay.
pub struct ShareJob {
    pub kind: ShareKind,
    pub replay: Arc<Replay>,
    /// With the look that is on the screen.
    pub settings: Settings,
}

/// What a replay can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ShareKind {
    Gif,
    Picture,
    Replay,
}

impl ShareKind {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Gif => "gif",
            Self::Picture => "png",
            Self::Replay => "json",
        }
    }
}
