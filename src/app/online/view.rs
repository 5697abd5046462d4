//! The room's lobby, and its board.

use super::{OnlineScreen, choices};
use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::menu::{Command, Row};
use crate::app::score_line;
use crate::protocol::{ClientMessage, MemberState, RoundState};
use crate::render::view::{
    Block, Body, Dialog, GameView, Gauge, PageView, Prompt, Stage, Tone, View,
};
use crate::scene::{Scene, story};
use std::sync::Arc;

impl OnlineScreen {
    pub fn view(&self, context: &Context) -> View {
        let rows = self.rows();
        let body = match self.round().filter(|_| !self.in_lobby) {
            Some((round, scene)) => Body::Game(self.board(round, scene, &rows, context).into()),
            None => Body::Page(PageView { blocks: self.lobby(), menu: self.cursor.view(&rows) }),
        };
        let mut prompts = if self.is_live() {
            vec![context.prompt(Action::Back, "room")]
        } else {
            self.cursor.prompts(&rows, false, context)
        };
        prompts.extend(
            self.ping
                .filter(|_| self.failure.is_none())
                .map(|ms| Prompt::new("Ping", &format!("{ms} ms"))),
        );
        View::new(body, prompts, context.theme())
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let leave = Row::button("Leave", Command::Back);
        let Some(room) = self.room.as_ref().filter(|_| self.failure.is_none()) else {
            return vec![leave];
        };
        let is_host = room.is_host();
        let start = is_host.then(|| {
            Row::button("Start a round", Command::Send(ClientMessage::Start)).hint(&self.refusal)
        });
        if !self.in_lobby && self.round().is_some() {
            return start
                .into_iter()
                .chain([Row::button("Room", Command::ShowLobby(true)), leave])
                .collect();
        }
        let choices = if is_host { choices::rows(room.choices) } else { Vec::new() };
        let board =
            self.round().map(|_| Row::button("Back to the board", Command::ShowLobby(false)));
        let leave = if is_host { leave } else { leave.hint("The host starts each round.") };
        start.into_iter().chain(board).chain(choices).chain([leave]).collect()
    }

    fn lobby(&self) -> Vec<Block> {
        let (Some(room), None) = (&self.room, &self.failure) else {
            let heading = if self.failure.is_some() { "Not connected" } else { "Connecting" };
            return vec![
                Block::Heading(heading.into()),
                Block::Paragraph(self.failure.iter().flat_map(|it| it.chars().take(300)).collect()),
            ];
        };
        let row = |(place, member): (usize, &MemberState)| {
            let notes = [
                (place == room.you, " (you)"),
                (member.host, " (host)"),
                (!member.connected, " (away)"),
            ];
            let note = notes
                .into_iter()
                .find_map(|(applies, note)| applies.then_some(note))
                .unwrap_or_default();
            (
                vec![format!("{}{note}", member.name), format!("{} won", member.wins)],
                member.seat.map_or(Tone::Text, Tone::Seat),
            )
        };
        let rows: Vec<_> = room.members.iter().enumerate().map(row).collect();
        let columns = rows.chunks(rows.len().div_ceil(2).max(4)).map(<[_]>::to_vec);
        let status = if self.reconnecting {
            "Reconnecting...".into()
        } else {
            format!("Friends join at {}", self.link)
        };
        let picked = (!room.is_host()).then(|| Block::Paragraph(choices::in_words(room.choices)));
        let blocks = [
            Block::Heading("Room".into()),
            Block::Paragraph(status),
            Block::Tables(columns.collect()),
        ];
        blocks.into_iter().chain(picked).collect()
    }

    fn board(
        &self,
        round: &RoundState,
        scene: &Arc<Scene>,
        rows: &[Row],
        context: &Context,
    ) -> GameView {
        let seat = self.seat().filter(|&seat| seat < scene.snakes.len());
        let alarm = seat.is_some_and(|seat| scene.snakes[seat].threatened);
        let stage = Stage {
            motion: self.animation.motion(context, self.progress(), false),
            alarm,
            ..Stage::still(scene.clone())
        };
        let steps = Gauge::new("STEPS", scene.tick, Tone::Dim);
        let (gauges, bar) = score_line::of(scene, &round.names, Tone::Text, steps);
        let news = match seat {
            _ if self.reconnecting => Some("Reconnecting. A bot is steering for you.".into()),
            None => Some("Watching. You join the next round.".into()),
            Some(_) if round.waiting_for_press => Some("Press a direction to go.".into()),
            Some(_) if alarm => Some("Danger: your trail can be cut!".into()),
            Some(_) => round.news.clone(),
        };
        let message =
            news.map(|news| (format!("{news}   Ping {} ms", self.ping.unwrap_or(0)), Tone::Text));
        GameView {
            gauges,
            bar,
            message: message.filter(|_| round.verdict.is_none()),
            banner: round.count.map(|count| count.to_string()),
            tags: seat
                .filter(|_| round.count.is_some())
                .map(|seat| (seat, story::YOU.into()))
                .into_iter()
                .collect(),
            aside: (round.verdict.is_some() && scene.territory.is_none() && round.names.len() > 1)
                .then(|| score_line::scoreboard(scene, &round.names, &round.wins)),
            dialog: round.verdict.as_ref().map(|verdict| Dialog {
                title: verdict.headline.clone(),
                tone: Tone::Gold,
                lines: vec![(verdict.reason.clone(), Tone::Text)],
                menu: self.cursor.view(rows),
            }),
            ..GameView::new(stage)
        }
    }
}
