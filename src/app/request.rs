//! What the app asks of the shell that it runs in.

use crate::app::bot_task::BotTask;
use crate::app::share::ShareJob;
use crate::app::sound::{Rumble, Sound};
use crate::play::Replay;
use crate::protocol::{Address, ClientMessage};
use crate::store::{Edit, Link, PlayedGame};

/// Something that only the world outside the app can do.
pub enum Request {
    Save(Edit),
    /// A game has ended, or was left.
    Record(Replay),
    /// A person's game goes into the replay library.
    Keep(PlayedGame),
    ListReplays,
    ListMazes,
    /// Answered by a notice, and a new list of mazes.
    SaveMaze {
        target: MazeTarget,
        text: String,
    },
    /// To the clipboard. It is answered by a notice.
    Copy(String),
    /// Answered by [`Input::Text`](crate::app::Input::Text).
    Paste,
    /// Write a new JSON file in the data folder, and say where it is.
    Export(&'static str, serde_json::Value),
    /// Answered by [`Input::Sharing`](crate::app::Input::Sharing) as it goes, and then a notice.
    Share(Box<ShareJob>),
    OpenSharedFolder,
    /// The save, the replays and the mazes, as one file. It is answered by a notice.
    ExportAll,
    /// Let the player choose a file to import.
    Import,
    /// Only a web page is asked for this or the next.
    ShareLink(Link),
    GoToRooms,
    RunBots(BotTask),
    /// With a `token`, to a place that was had before.
    Connect {
        destination: Destination,
        name: String,
        token: Option<String>,
    },
    Send(ClientMessage),
    HangUp,
    /// With a volume from 0 to 1.
    Sound(Sound, f32),
    Rumble(usize, Rumble),
    Quit,
}

/// The server to connect to.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Remote(Address),
    /// A new server on this machine, open to the local network.
    Host,
}

/// Where in the mazes folder a maze is to go.
#[derive(Clone, Debug, PartialEq)]
pub enum MazeTarget {
    /// A name with no extension. If it is taken, a number is added.
    New(String),
    /// A file that has been listed.
    Replace(String),
}
