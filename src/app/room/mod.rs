//! A room on a server: its lobby, and its rounds on the game screen.

mod choices;
mod lobby;

use crate::app::context::Context;
use crate::app::game::{AnySource, GameScreen, RemoteRound};
use crate::app::input::{Action, Press};
use crate::app::menu::{Command, Cursor, Row};
use crate::app::request::Request;
use crate::protocol::client::NetEvent;
use crate::protocol::{Choices, ClientMessage, RoomState, ServerMessage};
use crate::render::View;
use crate::rules::snake::Twists;
use crate::scene::Scene;
use std::sync::Arc;
use std::time::Duration;

#[derive(Default)]
pub struct RoomScreen {
    link: String,
    room: Option<RoomState>,
    /// The latest, with its number and its age.
    scene: Option<(u32, Arc<Scene>, Duration)>,
    /// Once the room's state and the scene agree on a round.
    game: Option<GameScreen>,
    ping: Option<u32>,
    is_reconnecting: bool,
    failure: Option<String>,
    refusal: String,
    /// What this host last sent. The server's answers lag, and a change made to one would undo the rest.
    sent_choices: Option<Choices>,
    /// Whether the lobby is showing though there is a round.
    prefers_lobby: bool,
    cursor: Cursor,
    /// While the host has the grid of twists open: where the lobby's cursor was.
    cursor_under_twists: Option<Cursor>,
}

impl RoomScreen {
    /// The round, if that is what is showing.
    pub fn game(&self) -> Option<&GameScreen> {
        self.game.as_ref().filter(|_| !self.prefers_lobby)
    }

    pub fn show_lobby(&mut self, shown: bool) {
        self.prefers_lobby = shown;
        self.cursor = Cursor::default();
        self.cursor_under_twists = None;
    }

    pub fn show_twists(&mut self, shown: bool) {
        match shown {
            true => self.cursor_under_twists = Some(std::mem::take(&mut self.cursor)),
            false => self.cursor = self.cursor_under_twists.take().unwrap_or_default(),
        }
    }

    fn is_picking_twists(&self) -> bool {
        self.cursor_under_twists.is_some() && self.connected_room().is_some_and(RoomState::is_host)
    }

    /// Those of the next round, if there is time to learn them. The host has just seen them in the grid.
    pub fn twists_to_come(&self) -> Twists {
        let is_busy =
            self.game.as_ref().is_some_and(|game| game.is_in_play() || game.has_just_ended());
        match self.connected_room() {
            Some(room) if !is_busy && !room.is_host() => room.choices.picks(1).twists(),
            _ => Twists::NONE,
        }
    }

    pub fn configure(&mut self, choices: Choices, context: &mut Context) {
        self.sent_choices = Some(choices.clone());
        context.requests.push(Request::Send(ClientMessage::Configure { choices }));
    }

    pub fn hear(&mut self, event: NetEvent, context: &mut Context) {
        match event {
            NetEvent::Ping(ms) => self.ping = Some(ms),
            NetEvent::Reconnecting => self.is_reconnecting = true,
            NetEvent::Failed(reason) => self.failure = Some(reason),
            NetEvent::Heard(message) => self.take_in(*message, context),
        }
        match (self.round(), &mut self.game) {
            (None, _) => self.game = None,
            (Some(round), None) => self.game = Some(GameScreen::new(AnySource::Remote(round))),
            (Some(round), Some(game)) => {
                game.update(context, |it, _| *it = AnySource::Remote(round))
            }
        }
    }

    fn take_in(&mut self, message: ServerMessage, context: &mut Context) {
        match message {
            ServerMessage::Welcome { link, .. } => {
                self.link = link;
                self.is_reconnecting = false;
                self.sent_choices = None;
            }
            ServerMessage::Room(room) => self.room = Some(room),
            ServerMessage::Snapshot { number, scene } => {
                self.game = None;
                self.refusal.clear();
                self.show_lobby(false);
                self.set_scene(number, scene.into_scene(), context);
            }
            ServerMessage::Delta { number, delta } => {
                let Some((last, old, _)) = &self.scene else { return };
                let scene = delta.apply(old).filter(|_| number == last.wrapping_add(1));
                self.set_scene(number, scene, context);
            }
            ServerMessage::Refused { reason } => {
                self.refusal = reason;
                self.sent_choices = None;
            }
            ServerMessage::Pong { .. } | ServerMessage::Closed { .. } => {}
        }
    }

    fn set_scene(&mut self, number: u32, scene: Option<Scene>, context: &mut Context) {
        self.scene = scene.map(|scene| (number, Arc::new(scene), Duration::ZERO));
        if self.scene.is_none() {
            self.failure = Some("The server sent a board that makes no sense.".into());
            context.requests.push(Request::HangUp);
        }
    }

    /// A new round's scene comes before its names, so for a moment the two may not agree.
    fn round(&self) -> Option<RemoteRound> {
        let room = self.connected_room()?;
        let round = room.round.as_ref()?;
        let (_, scene, age) = self.scene.as_ref()?;
        let seats = scene.snakes.len();
        (round.names.len() == seats && round.wins.len() == seats).then(|| RemoteRound {
            mode: round.mode.unwrap_or(room.choices.mode),
            round: round.clone(),
            scene: scene.clone(),
            since_scene: *age,
            seat: room.members.get(room.you).and_then(|you| you.seat).filter(|&seat| seat < seats),
            is_host: room.is_host(),
            ping: self.ping,
            is_reconnecting: self.is_reconnecting,
        })
    }

    fn connected_room(&self) -> Option<&RoomState> {
        self.room.as_ref().filter(|_| self.failure.is_none())
    }

    pub fn press(&mut self, press: Press, context: &mut Context) -> Option<Command> {
        if press.action == Action::Back && self.is_picking_twists() {
            return Some(Command::ShowTwists(false));
        }
        match (&mut self.game, press.action) {
            (Some(game), _) if !self.prefers_lobby => game.press(press, context),
            (Some(_), Action::Back) => Some(Command::ShowLobby(false)),
            // Leaving may close the server under everyone, so it is never one stray press away.
            (None, Action::Back) if self.room.is_some() && self.failure.is_none() => {
                self.cursor = Cursor::LAST;
                None
            }
            (None, Action::Back) => Some(Command::Back),
            (_, action) => {
                let rows = self.lobby_rows(context);
                self.cursor.act(action, rows)
            }
        }
    }

    pub fn menu(&mut self, context: &Context) -> Option<(&mut Cursor, Vec<Row>)> {
        let lobby_rows = self.lobby_rows(context);
        match &mut self.game {
            Some(game) if !self.prefers_lobby => game.menu(context),
            _ => Some((&mut self.cursor, lobby_rows)),
        }
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if let Some((_, _, age)) = &mut self.scene {
            *age += elapsed;
        }
        if let Some(game) = &mut self.game {
            game.advance(elapsed, context);
        }
    }

    pub fn view(&self, context: &Context) -> View {
        self.game().map_or_else(|| self.lobby_view(context), |game| game.view(context))
    }
}
