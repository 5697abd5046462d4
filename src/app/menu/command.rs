//! What a row can ask for, and the pages that it can open.

use super::Row;
use crate::app::context::Context;
use crate::app::input::{Input, Press};
use crate::app::plan::GamePlan;
use crate::app::request::{Destination, Request};
use crate::app::share::ShareKind;
use crate::modes::Setup;
use crate::play::Replay;
use crate::protocol::{Choices, ClientMessage};
use crate::render::view::{Block, PagePicture, Prompt};
use crate::scene::{Look, Palette};
use crate::store::{Edit, Notice, Settings};
use std::sync::Arc;

pub enum Command {
    Open(Box<dyn Page>),
    /// Puts another page in the open one's place, with the cursor where it was.
    Replace(Box<dyn Page>),
    /// Leaves the game or the room, or else the page.
    Back,
    /// One after another.
    All(Vec<Command>),
    Ask(Request),
    Change(Edit),
    Look(Look),
    Palette(Palette),
    Start(GamePlan),
    /// Goes back to the unfinished game in the save.
    Continue,
    /// Says why a game cannot start.
    Refuse(String),
    Tell(Notice),
    Watch(Arc<Replay>),
    /// Puts the ways to share a replay in place of a game's menu, or takes them away.
    OfferToShare(Option<Arc<Replay>>),
    Share(ShareKind, Arc<Replay>),
    OpenSharedFolder,
    ShowEnding,
    Resume,
    Rewind,
    Connect(Destination),
    ShowLobby(bool),
    /// Waits for another set of keys or pad at this machine to join the room.
    AddPlayer,
    RemovePlayer,
    /// For the host of a room, as is the next.
    ShowTwists(bool),
    Configure(Choices),
    ExportStatistics,
    ExportTiming,
    Quit,
}

impl Command {
    pub const NOTHING: Self = Self::All(Vec::new());

    pub fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }

    /// To the room.
    pub fn send(message: ClientMessage) -> Self {
        Self::Ask(Request::Send(message))
    }

    /// For good, unlike closing the window.
    pub fn leave_room() -> Self {
        Self::All(vec![Self::send(ClientMessage::Leave { person: 0 }), Self::Back])
    }

    pub fn replace(page: impl Page + 'static) -> Self {
        Self::Replace(Box::new(page))
    }

    pub fn change_settings(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self::Change(Edit::settings(change))
    }
}

/// A screen outside a game. It keeps whatever state is its own.
pub trait Page {
    fn content(&self, context: &Context) -> Content;

    /// Asks for what it needs, as it opens.
    fn opened(&mut self, _context: &mut Context) {}

    /// The page that was over it has closed.
    fn uncovered(&mut self, _context: &mut Context) {}

    /// Whether it shows the player's own mazes, which are then read afresh for it.
    fn uses_mazes(&self) -> bool {
        false
    }

    /// Beside its menu.
    fn picture(&self, _context: &Context) -> Option<PagePicture> {
        None
    }

    /// While the directions are for something other than its menu.
    fn keeps_cursor_on_first_row(&self) -> bool {
        false
    }

    /// Whether it changes from one minute to the next.
    fn shows_the_time(&self) -> bool {
        false
    }

    /// What an input asks for, if that needs no row.
    fn shortcut(&self, _input: &Input, _context: &Context) -> Option<Command> {
        None
    }

    /// Sees any other input first. Returns whether it has used it up.
    fn take_input(&mut self, _input: &Input, _context: &mut Context) -> bool {
        false
    }

    /// Sees a press before the menu does. Returns whether it has used it up.
    fn take_press(&mut self, _press: Press, _context: &mut Context) -> bool {
        false
    }

    /// A game that was started from it has been left.
    fn game_left(&mut self, _setup: &Setup, _was_won: bool, _context: &mut Context) {}

    /// Whether it lists the rooms on the local network.
    fn looks_for_rooms(&self) -> bool {
        false
    }

    /// What is in its text field, if it has one. Keys then type their letters, and do not steer.
    fn typed_text<'a>(&self, _context: &'a Context) -> Option<&'a str> {
        None
    }

    /// In place of those of its menu.
    fn own_prompts(&self, _context: &Context) -> Option<Vec<Prompt>> {
        None
    }
}

pub struct Content {
    pub blocks: Vec<Block>,
    /// Never empty.
    pub rows: Vec<Row>,
}
