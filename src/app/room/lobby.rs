//! The room's own page: who is there, and what is to be played.

use super::{RoomScreen, choices};
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::protocol::RoomState;
use crate::render::view::{Block, Body, PageView, Prompt, Table, Tone, View};

impl RoomScreen {
    pub(super) fn lobby_view(&self, context: &Context) -> View {
        let rows = self.lobby_rows(context);
        let mut prompts = self.cursor.prompts(&rows, false, context);
        if let Some(ms) = self.ping.filter(|_| self.failure.is_none()) {
            prompts.push(Prompt::new("Ping", &format!("{ms} ms")));
        }
        let page = PageView {
            blocks: self.lobby_blocks(),
            menu: self.cursor.view(&rows, context),
            picture: None,
        };
        View::new(Body::Page(page.into()), prompts, context.theme())
    }

    pub(super) fn lobby_rows(&self, context: &Context) -> Vec<Row> {
        let leave = Row::button("Leave", Command::Back);
        let Some(room) = self.connected_room() else { return vec![leave] };
        let chosen = self.sent_choices.as_ref().unwrap_or(&room.choices);
        if self.is_picking_twists() {
            return choices::twist_rows(chosen, context);
        }
        let mut rows = Vec::new();
        if room.is_host() {
            rows.push(Row::button("Start a round", Command::StartRound).hint(&self.refusal));
        }
        if self.game.is_some() {
            rows.push(Row::button("Back to the board", Command::ShowLobby(false)));
        }
        if room.is_host() {
            rows.extend(choices::rows(chosen, context));
            rows.push(leave);
        } else {
            rows.push(leave.hint("The host starts each round."));
        }
        rows
    }

    fn lobby_blocks(&self) -> Vec<Block> {
        let Some(room) = self.connected_room() else {
            let heading = if self.failure.is_some() { "Not connected" } else { "Connecting" };
            let cause = self.failure.as_deref().unwrap_or_default().chars().take(300).collect();
            return vec![Block::Heading(heading.into()), Block::Paragraph(cause)];
        };
        if self.is_picking_twists() {
            return vec![Block::Heading("Twists".into())];
        }
        let status = match self.is_reconnecting {
            true => "Reconnecting...".into(),
            false => format!("Friends join at {}", self.link),
        };
        let members = members(room);
        let columns = members.chunks(members.len().div_ceil(2).max(4)).map(<[_]>::to_vec);
        let mut blocks = vec![
            Block::Heading("Room".into()),
            Block::Paragraph(status),
            Block::Tables(columns.collect()),
        ];
        if !room.is_host() {
            blocks.push(Block::Paragraph(choices::in_words(&room.choices)));
        }
        blocks
    }
}

fn members(room: &RoomState) -> Table {
    let mut table = Table::new();
    for (place, member) in room.members.iter().enumerate() {
        let note = if place == room.you {
            " (you)"
        } else if member.host {
            " (host)"
        } else if !member.connected {
            " (away)"
        } else {
            ""
        };
        let cells = vec![format!("{}{note}", member.name), format!("{} won", member.wins)];
        table.push((cells, member.seat.map_or(Tone::Text, Tone::Seat)));
    }
    table
}
