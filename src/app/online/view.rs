//! The room's lobby, and its board.

use super::OnlineScreen;
use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::menu::{Command, Row};
use crate::app::pages::option_rows;
use crate::app::score_line;
use crate::bots::Skill;
use crate::play::{Level, Mode};
use crate::protocol::{Choices, ClientMessage, MemberState, RoundState};
use crate::render::view::{
    Block, Body, Dialog, GameView, Gauge, PageView, Prompt, Stage, Tone, View,
};
use crate::rules::Speed;
use crate::scene::{Scene, story};
use std::sync::Arc;
use strum::VariantArray;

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
        let is_host = room.members.get(room.you).is_some_and(|member| member.host);
        let start = is_host.then(|| {
            Row::button("Start a round", Command::Send(ClientMessage::Start)).hint(&self.refusal)
        });
        if !self.in_lobby && self.round().is_some() {
            return start
                .into_iter()
                .chain([Row::button("Room", Command::ShowLobby(true)), leave])
                .collect();
        }
        let (it, set) =
            (room.choices, |choices| Command::Send(ClientMessage::Configure { choices }));
        let choices = [
            Row::carousel(
                "Mode",
                Mode::VARIANTS,
                it.mode,
                |mode| mode.title().into(),
                |mode| set(Choices { mode, ..it }),
            ),
            Row::carousel(
                "Speed",
                Speed::VARIANTS,
                it.speed,
                |speed| story::capitalised(&speed.to_string()),
                |speed| set(Choices { speed, ..it }),
            ),
            Row::carousel(
                "Difficulty",
                Skill::VARIANTS,
                it.skill,
                |skill| skill.to_string(),
                |skill| set(Choices { skill, ..it }),
            ),
        ];
        let bots = Row::carousel(
            "Bots",
            &[0, 1, 2, 3, 4, 5, 6, 7],
            it.bots,
            |bots| bots.to_string(),
            |bots| set(Choices { bots, ..it }),
        );
        let mazes: Vec<_> =
            std::iter::once(None).chain(Level::VARIANTS.iter().copied().map(Some)).collect();
        let name = |maze: Option<Level>| maze.map_or("None".into(), Level::title);
        let maze = Row::carousel("Maze", &mazes, it.maze, name, |maze| set(Choices { maze, ..it }));
        let mut choices = Vec::from(choices);
        match it.mode {
            Mode::Arena => choices.extend([bots, maze]),
            Mode::Custom => {
                let size = it.maze.map(|level| level.maze().size());
                choices.splice(1.., [maze]);
                choices
                    .extend(option_rows(it.custom, size, |custom| set(Choices { custom, ..it })));
            }
            _ => {}
        }
        let board =
            self.round().map(|_| Row::button("Back to the board", Command::ShowLobby(false)));
        let waiting = format!("The host has picked {}, and will start it.", it.mode.title());
        let leave = if is_host { leave } else { leave.hint(waiting) };
        start
            .into_iter()
            .chain(board)
            .chain(choices.into_iter().filter(|_| is_host))
            .chain([leave])
            .collect()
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
        vec![
            Block::Heading("Room".into()),
            Block::Paragraph(status),
            Block::Tables(columns.collect()),
        ]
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
