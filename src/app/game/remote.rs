//! A round in a room as the source of a game. The server runs it, and the room's screen sends it turns.

use super::source::{Clock, Extras, Source, how_to_skip, next_round_label};
use crate::app::context::Context;
use crate::app::input::{Action, Controller, Press};
use crate::app::menu::{Command, Row};
use crate::grid::Direction;
use crate::modes::Mode;
use crate::play::Phase;
use crate::protocol::{ClientMessage, MemberState, RoomState, RoundState};
use crate::render::view::Prompt;
use crate::rules::Seat;
use crate::scene::Scene;
use crate::scene::messages::{Verdict, YOU};
use std::sync::Arc;
use std::time::Duration;

/// All that the room's screen knows of a round. `round` has a name for each snake.
pub struct RemoteRound {
    pub room: Arc<RoomState>,
    pub round: RoundState,
    pub scene: Arc<Scene>,
    pub since_scene: Duration,
    /// Those of the people here, and what each steers with if that is settled.
    pub seats: Vec<Seat>,
    pub controllers: Vec<Option<Controller>>,
    pub intents: Vec<(Seat, Direction)>,
    pub ping: Option<u32>,
    pub is_cut_off: bool,
}

impl RemoteRound {
    fn status(&self) -> Option<String> {
        let is_own = |member: &MemberState| self.room.own_members().any(|own| own == member);
        let has_company =
            self.room.members.iter().any(|it| it.connected && !it.absent && !is_own(it));
        let is_playing = self.seats.iter().any(|&seat| self.scene.snakes[seat].death.is_none());
        let helped =
            self.room.members.iter().filter(|it| it.bot_steers).max_by_key(|it| is_own(it));
        Some(match helped {
            _ if self.is_cut_off && !is_playing => "No signal. Reconnecting...".into(),
            _ if self.is_cut_off && has_company => "No signal. A bot is steering for you.".into(),
            _ if self.is_cut_off => "No signal. The game is paused.".into(),
            _ if self.round.paused => "Paused, until you are back.".into(),
            Some(member) if is_own(member) => {
                let whom = if self.seats.len() == 1 { "you" } else { &member.name };
                format!("A bot is steering for {whom}. Turn to take over.")
            }
            _ if self.seats.is_empty() => "Watching. Those who sit out go first next time.".into(),
            _ if self.round.waiting_for_press => "Press a direction to go.".into(),
            Some(member) if is_playing => format!("A bot is steering for {}.", member.name),
            _ => return None,
        })
    }
}

impl Source for RemoteRound {
    fn mode(&self) -> Mode {
        self.round.mode.unwrap_or(self.room.choices.mode)
    }

    fn scene(&self) -> &Arc<Scene> {
        &self.scene
    }

    fn phase(&self) -> Phase {
        match self.round.count {
            _ if self.round.verdict.is_some() => Phase::Over,
            Some(count) => Phase::Countdown(Duration::from_secs(count.into())),
            None if self.round.waiting_for_press || self.round.paused => Phase::WaitingForPress,
            None => Phase::Running,
        }
    }

    fn names(&self) -> &[String] {
        &self.round.names
    }

    fn own_seats(&self) -> &[Seat] {
        &self.seats
    }

    fn pad_of(&self, seat: Seat, context: &Context) -> Option<usize> {
        let place = self.seats.iter().position(|&own| own == seat)?;
        if self.room.companions == 0 {
            context.controller.pad()
        } else {
            self.controllers[place]?.pad()
        }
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

    fn press(&mut self, press: Press, _: &mut Context) -> Option<Command> {
        match press.action {
            Action::Confirm if self.round.hurried => Some(Command::send(ClientMessage::Skip)),
            Action::Back | Action::Pause => Some(self.back()),
            _ => None,
        }
    }

    fn menu(&self, _: &Context) -> Option<Vec<Row>> {
        self.round.verdict.as_ref()?;
        let mut rows = Vec::new();
        if self.room.is_host() {
            let label = next_round_label(&self.room.standings);
            rows.push(Row::button(label, Command::send(ClientMessage::Start)));
        }
        rows.push(Row::button("Room", Command::ShowLobby(true)));
        rows.push(Row::button("Leave", Command::leave_room()));
        Some(rows)
    }

    fn back(&self) -> Command {
        Command::ShowLobby(true)
    }

    fn verdict(&self) -> Verdict {
        self.round.verdict.clone().unwrap_or(Verdict::new("", ""))
    }

    fn extras(&self, context: &Context) -> Extras {
        let tag = |&seat: &Seat| match self.seats.len() {
            1 => (seat, YOU.into()),
            _ => (seat, self.round.names[seat].clone()),
        };
        Extras {
            standings: self.room.standings.clone(),
            names_heads: true,
            intents: self.intents.clone(),
            status: self.status(),
            footnote: self.round.hurried.then(|| how_to_skip(context)),
            tags: self.seats.iter().map(tag).collect(),
            prompts: Some(vec![context.prompt(Action::Back, "room")]),
            last_prompt: self.ping.map(|ms| Prompt::new("Ping", &format!("{ms} ms"))),
            ..Extras::default()
        }
    }
}
