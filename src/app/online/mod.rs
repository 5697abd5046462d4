//! A room on a server. The server runs the game: this only sends turns and shows what comes back.

mod choices;
mod view;

use super::animation::Animation;
use super::context::{Context, Request};
use super::input::Action;
use super::menu::{Command, Cursor};
use super::sound::Sound;
use crate::protocol::{Address, ClientMessage, RoomState, RoundState, ServerMessage};
use crate::rules::Seat;
use crate::scene::Scene;
use std::sync::Arc;
use std::time::Duration;

/// For this long after a round, turns meant for it do nothing.
const END_GUARD: Duration = Duration::from_millis(700);

/// The server to connect to.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Remote(Address),
    /// A new server on this machine, open to the local network.
    Host,
}

/// What has happened on the line to a room.
#[derive(Clone, Debug, PartialEq)]
pub enum NetEvent {
    Heard(Box<ServerMessage>),
    /// The round trip, in milliseconds.
    Ping(u32),
    Reconnecting,
    Failed(String),
}

#[derive(Default)]
pub struct OnlineScreen {
    link: String,
    room: Option<RoomState>,
    scene: Option<(u32, Arc<Scene>)>,
    ping: Option<u32>,
    reconnecting: bool,
    failure: Option<String>,
    refusal: String,
    /// Whether the room's menu is showing in place of the board.
    in_lobby: bool,
    cursor: Cursor,
    animation: Animation,
    since_scene: Duration,
}

impl OnlineScreen {
    /// The round and its scene, once the two agree.
    fn round(&self) -> Option<(&RoundState, &Arc<Scene>)> {
        let (round, (_, scene)) = (self.room.as_ref()?.round.as_ref()?, self.scene.as_ref()?);
        ([round.names.len(), round.wins.len()] == [scene.snakes.len(); 2] && self.failure.is_none())
            .then_some((round, scene))
    }

    fn seat(&self) -> Option<Seat> {
        let room = self.room.as_ref()?;
        room.members.get(room.you)?.seat
    }

    pub fn is_live(&self) -> bool {
        !self.in_lobby && self.round().is_some_and(|(round, _)| round.verdict.is_none())
    }

    pub fn point_at(&mut self, item: usize) {
        self.cursor = Cursor(item);
    }

    pub fn show_lobby(&mut self, shown: bool) {
        (self.in_lobby, self.cursor) = (shown, Cursor::default());
    }

    pub fn hear(&mut self, event: NetEvent, context: &mut Context) {
        match event {
            NetEvent::Ping(ms) => self.ping = Some(ms),
            NetEvent::Reconnecting => self.reconnecting = true,
            NetEvent::Failed(reason) => self.failure = Some(reason),
            NetEvent::Heard(message) => self.take_in(*message, context),
        }
    }

    fn take_in(&mut self, message: ServerMessage, context: &mut Context) {
        match message {
            ServerMessage::Welcome { link, .. } => (self.link, self.reconnecting) = (link, false),
            ServerMessage::Room(room) => {
                let count = |room: &RoomState| room.round.as_ref()?.count;
                if count(&room).is_some() && count(&room) != self.room.as_ref().and_then(count) {
                    context.sound(Sound::Count);
                }
                self.room = Some(room);
            }
            ServerMessage::Snapshot { number, scene } => {
                (self.animation, self.refusal) = Default::default();
                self.show_lobby(false);
                self.show(number, Some(*scene), context);
            }
            ServerMessage::Delta { number, delta } => {
                let Some((last, old)) = self.scene.clone() else { return };
                self.animation.before = Some(old.clone());
                self.show(
                    number,
                    delta.apply(&old).filter(|_| number == last.wrapping_add(1)),
                    context,
                );
            }
            ServerMessage::Refused { reason } => self.refusal = reason,
            ServerMessage::Pong { .. } | ServerMessage::Closed { .. } => {}
        }
    }

    fn show(&mut self, number: u32, scene: Option<Scene>, context: &mut Context) {
        let Some(scene) = scene.filter(Scene::is_sound) else {
            self.failure = Some("The server sent a board that makes no sense.".into());
            return context.requests.push(Request::HangUp);
        };
        if self.animation.before.as_ref().is_some_and(|before| before.tick + 1 == scene.tick) {
            self.animation.add(&scene.events, 1.0);
            Sound::of(&scene.events).into_iter().for_each(|sound| context.sound(sound));
        }
        (self.scene, self.since_scene) = (Some((number, Arc::new(scene))), Duration::ZERO);
    }

    pub fn press(&mut self, action: Action, context: &mut Context) -> Option<Command> {
        match action {
            Action::Steer(direction) if self.is_live() => {
                context.requests.push(Request::Send(ClientMessage::Turn { direction }))
            }
            Action::Back | Action::Pause if self.is_live() => self.show_lobby(true),
            _ if self.is_live() => {}
            Action::Back if self.round().is_some() => self.show_lobby(!self.in_lobby),
            // Leaving may close the server under everyone, so it is never one stray press away.
            Action::Back if self.room.is_some() && self.failure.is_none() => {
                self.point_at(usize::MAX)
            }
            Action::Back => return Some(Command::Back),
            Action::Steer(_) | Action::Pause
                if !self.in_lobby && self.round().is_some() && self.since_scene < END_GUARD => {}
            action => return self.cursor.act(action, self.rows()),
        }
        None
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.animation.advance(elapsed);
        self.since_scene += elapsed;
    }

    /// How far the pieces have slid since the last scene came, while they are sliding.
    fn progress(&self) -> Option<f32> {
        let (round, scene) = self.round()?;
        let progress = self.since_scene.as_secs_f32() * 1000.0 / scene.interval_ms.max(1) as f32;
        (round.verdict.is_none() && scene.tick > 0 && progress < 1.0).then_some(progress)
    }

    pub fn idle_for(&self, context: &Context) -> Option<Duration> {
        self.animation
            .next_picture(context, self.progress().is_some(), false)
            .filter(|_| !self.in_lobby)
    }
}
