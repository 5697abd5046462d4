//! A round in a room as the source of a game. The server runs it, and this only sends turns.

use super::source::{Clock, Extras, Source};
use crate::app::context::Context;
use crate::app::input::{Action, Press};
use crate::app::menu::{Command, Row};
use crate::app::request::Request;
use crate::modes::Mode;
use crate::play::Phase;
use crate::protocol::{ClientMessage, RoundState};
use crate::render::view::Prompt;
use crate::rules::Seat;
use crate::scene::Scene;
use crate::scene::messages::{Verdict, YOU};
use std::sync::Arc;
use std::time::Duration;

/// All that the room's screen knows of a round. `round` has a name and a count of wins for each snake.
pub struct RemoteRound {
    pub mode: Mode,
    pub round: RoundState,
    pub scene: Arc<Scene>,
    pub since_scene: Duration,
    pub seat: Option<Seat>,
    pub is_host: bool,
    pub ping: Option<u32>,
    pub is_reconnecting: bool,
}

impl Source for RemoteRound {
    fn mode(&self) -> Mode {
        self.mode
    }

    fn scene(&self) -> &Arc<Scene> {
        &self.scene
    }

    fn phase(&self) -> Phase {
        match self.round.count {
            _ if self.round.verdict.is_some() => Phase::Over,
            Some(count) => Phase::Countdown(Duration::from_secs(count.into())),
            None if self.round.waiting_for_press => Phase::WaitingForPress,
            None => Phase::Running,
        }
    }

    fn names(&self) -> &[String] {
        &self.round.names
    }

    fn own_seats(&self) -> &[Seat] {
        self.seat.as_slice()
    }

    fn clock(&self) -> Clock {
        let interval = Duration::from_millis(self.scene.interval_ms.max(1).into());
        let progress = self.since_scene.div_duration_f32(interval);
        let is_sliding = self.phase() == Phase::Running && self.scene.tick > 0 && progress < 1.0;
        Clock { rate: 1.0, progress: is_sliding.then_some(progress), idle_for: None }
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) {
        self.since_scene += elapsed;
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Option<Command> {
        match press.action {
            Action::Steer(direction) => {
                context.requests.push(Request::Send(ClientMessage::Turn { direction }));
                None
            }
            Action::Back | Action::Pause => Some(self.back()),
            _ => None,
        }
    }

    fn menu(&self, _: &Context) -> Option<Vec<Row>> {
        self.round.verdict.as_ref()?;
        let mut rows = Vec::new();
        if self.is_host {
            rows.push(Row::button("Start a round", Command::StartRound));
        }
        rows.push(Row::button("Room", Command::ShowLobby(true)));
        rows.push(Row::button("Leave", Command::Back));
        Some(rows)
    }

    fn back(&self) -> Command {
        Command::ShowLobby(true)
    }

    fn verdict(&self) -> Verdict {
        self.round.verdict.clone().unwrap_or(Verdict::new("", ""))
    }

    fn extras(&self, context: &Context) -> Extras {
        let status = match self.seat {
            _ if self.is_reconnecting => Some("Reconnecting. A bot is steering for you."),
            None => Some("Watching. You join the next round."),
            Some(_) if self.round.waiting_for_press => Some("Press a direction to go."),
            Some(_) => None,
        };
        Extras {
            wins: self.round.wins.clone(),
            status: status.map(String::from),
            footnote: self.ping.map(|ms| format!("Ping {ms} ms")),
            tags: self.seat.map(|seat| (seat, YOU.into())).into_iter().collect(),
            prompts: Some(vec![context.prompt(Action::Back, "room")]),
            last_prompt: self.ping.map(|ms| Prompt::new("Ping", &format!("{ms} ms"))),
            ..Extras::default()
        }
    }
}
