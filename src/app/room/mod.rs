//! A room on a server: its lobby, and its rounds on the game screen.

mod choices;
mod couch;
mod lobby;
mod pulse;
mod steering;

use crate::app::context::Context;
use crate::app::game::{AnySource, GameScreen, RemoteRound};
use crate::app::input::{Action, Press};
use crate::app::menu::{Command, Cursor, Row};
use crate::app::request::Request;
use crate::grid::Direction;
use crate::protocol::client::NetEvent;
use crate::protocol::{
    Address, Choices, ClientMessage, MAX_NAME_LETTERS, NextRound, RoomState, ServerMessage,
};
use crate::render::View;
use crate::rules::Seat;
use crate::rules::snake::Twists;
use crate::scene::{Figure, Scene};
use crate::store::{Edit, PlaceInRoom};
use couch::Couch;
use pulse::Pulse;
use std::sync::Arc;
use std::time::Duration;

/// How long a turn is shown as on its way, and a refusal as news.
const INTENT_LASTS: Duration = Duration::from_millis(600);
const REFUSAL_LASTS: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct RoomScreen {
    /// As it was asked for.
    name: String,
    link: String,
    /// The link, as a QR code.
    code: Option<Arc<[bool]>>,
    room: Option<Arc<RoomState>>,
    /// The next round's board, with its names.
    preview: Option<(Arc<Scene>, Vec<String>)>,
    /// The latest, with its number and its age.
    scene: Option<(u32, Arc<Scene>, Duration)>,
    /// Once the room's state and the scene agree on a round.
    game: Option<GameScreen>,
    ping: Option<u32>,
    pulse: Pulse,
    couch: Couch,
    /// Turns that have been sent and not yet seen, each with its age.
    intents: Vec<(Seat, Direction, Duration)>,
    is_reconnecting: bool,
    /// Since the window lost the focus.
    is_distracted: bool,
    failure: Option<String>,
    /// With its age.
    refusal: Option<(String, Duration)>,
    /// What this host last sent. The server's answers lag, and a change made to one would undo the rest.
    sent_choices: Option<Choices>,
    /// Whether the lobby is showing though there is a round.
    prefers_lobby: bool,
    cursor: Cursor,
    /// While the host has the grid of twists open: where the lobby's cursor was.
    cursor_under_twists: Option<Cursor>,
}

impl RoomScreen {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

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
        self.pulse.since_heard = Duration::ZERO;
        match event {
            NetEvent::Ping(ms) => self.ping = Some(ms),
            NetEvent::Reconnecting => self.is_reconnecting = true,
            NetEvent::Failed(reason) => self.failure = Some(reason),
            NetEvent::Heard(message) => self.take_in(*message, context),
        }
        self.beat(context);
        self.update_game(context);
    }

    fn update_game(&mut self, context: &mut Context) {
        match (self.round(), &mut self.game) {
            (None, _) => self.game = None,
            (Some(round), None) => {
                self.game = Some(GameScreen::new(AnySource::Remote(round.into())))
            }
            (Some(round), Some(game)) => {
                game.update(context, |it, _| *it = AnySource::Remote(round.into()))
            }
        }
    }

    fn take_in(&mut self, message: ServerMessage, context: &mut Context) {
        match message {
            ServerMessage::Welcome { link, code, token } => {
                let server =
                    link.parse::<Address>().map(|it| it.server().into()).unwrap_or_default();
                let place = PlaceInRoom { server, code, name: self.name.clone(), token };
                context.edit(Edit::settings(move |it| it.last_place = Some(place.clone())));
                self.code = lobby::qr_code(&link);
                self.link = link;
                self.pulse.told_here = None;
                self.is_reconnecting = false;
                self.sent_choices = None;
            }
            ServerMessage::Room(room) => {
                if self.room.as_ref().is_none_or(|old| old.companions != room.companions) {
                    self.couch.set_companions(room.own_members().count().saturating_sub(1));
                }
                self.preview = match room.next.as_deref() {
                    Some(NextRound::Ready { scene, names }) => {
                        scene.clone().into_scene().map(|scene| (scene.into(), names.clone()))
                    }
                    _ => None,
                };
                self.room = Some(room.into());
            }
            ServerMessage::Snapshot { number, scene } => {
                self.game = None;
                self.couch.is_adding = false;
                self.refusal = None;
                self.intents.clear();
                self.show_lobby(false);
                self.set_scene(number, scene.into_scene(), context);
            }
            ServerMessage::Delta { number, delta } => {
                let Some((last, old, _)) = &self.scene else { return };
                let scene = delta.apply(old).filter(|_| number == last.wrapping_add(1));
                self.set_scene(number, scene, context);
            }
            ServerMessage::Refused { reason } => {
                self.refusal = Some((reason, Duration::ZERO));
                let own = self.room.iter().flat_map(|room| room.own_members()).count();
                self.couch.set_companions(own.saturating_sub(1));
                self.sent_choices = None;
            }
            ServerMessage::Pong { .. } | ServerMessage::Closed { .. } => {}
        }
    }

    fn set_scene(&mut self, number: u32, scene: Option<Scene>, context: &mut Context) {
        self.scene = scene.map(|scene| (number, Arc::new(scene), Duration::ZERO));
        if let Some((_, scene, _)) = &self.scene {
            let is_awaited =
                |snake: &Figure, way| snake.death.is_none() && snake.moved != Some(way);
            self.intents.retain(|&(seat, way, _)| {
                scene.snakes.get(seat).is_some_and(|it| is_awaited(it, way))
            });
        } else {
            self.failure = Some("The server sent a board that makes no sense.".into());
            context.requests.push(Request::HangUp);
        }
    }

    /// A new round's scene comes before its names, so for a moment the two may not agree.
    fn round(&self) -> Option<RemoteRound> {
        let room = self.room.clone().filter(|_| self.failure.is_none())?;
        let round = room.round.clone()?;
        let (_, scene, age) = self.scene.as_ref()?;
        if round.names.len() != scene.snakes.len() {
            return None;
        }
        let seated = room.own_members().enumerate().filter_map(|(person, member)| {
            let seat = member.seat.filter(|&seat| seat < scene.snakes.len())?;
            Some((seat, self.couch.controller_of(person)))
        });
        let (seats, controllers) = seated.unzip();
        Some(RemoteRound {
            round,
            scene: scene.clone(),
            since_scene: *age,
            seats,
            controllers,
            intents: self.intents.iter().map(|&(seat, way, _)| (seat, way)).collect(),
            ping: self.ping,
            is_cut_off: self.is_cut_off(),
            room,
        })
    }

    fn connected_room(&self) -> Option<&RoomState> {
        self.room.as_deref().filter(|_| self.failure.is_none())
    }

    pub fn press(&mut self, press: Press, context: &mut Context) -> Option<Command> {
        self.set_attention(true, context);
        if self.couch.is_adding {
            if self.couch.try_to_add(press.controller) {
                let name = self.name.trim().chars().take(MAX_NAME_LETTERS).collect();
                context.requests.push(Request::Send(ClientMessage::Add { name }));
            }
            return None;
        }
        if let Action::Steer(direction) = press.action
            && self.game().is_some_and(GameScreen::is_in_play)
        {
            self.steer(press, direction, context);
            return None;
        }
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
        if self.game().is_some() {
            return self.game.as_mut()?.menu(context);
        }
        let rows = self.lobby_rows(context);
        Some((&mut self.cursor, rows))
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if let Some((_, _, age)) = &mut self.scene {
            *age += elapsed;
        }
        if let Some(game) = &mut self.game {
            game.advance(elapsed, context);
        }
        for (.., age) in &mut self.intents {
            *age += elapsed;
        }
        self.intents.retain(|&(.., age)| age < INTENT_LASTS);
        if let Some((_, age)) = &mut self.refusal {
            *age += elapsed;
        }
        self.refusal.take_if(|(_, age)| *age >= REFUSAL_LASTS);
        self.pulse.advance(elapsed);
        self.beat(context);
        self.update_game(context);
    }

    pub fn view(&self, context: &Context) -> View {
        self.game().map_or_else(|| self.lobby_view(context), |game| game.view(context))
    }
}
