//! The room's own page: who is there, and what is to be played.

use super::{RoomScreen, choices};
use crate::app::context::Context;
use crate::app::game::GameScreen;
use crate::app::game::next_round_label;
use crate::app::menu::{Command, Row};
use crate::app::request::{Destination, Request};
use crate::protocol::{ClientMessage, MemberState, NextRound, RoomState};
use crate::render::view::{Block, Body, LobbyView, PagePicture, PageView, Prompt, Tone, View};
use crate::scene::Scene;
use qrcode::{Color, EcLevel, QrCode};
use std::sync::Arc;

const INVITE: &str = "Copy the link";

/// With little to spare for damage, so that its squares are few and big.
pub fn qr_code(link: &str) -> Option<Arc<[bool]>> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    Some(code.into_colors().into_iter().map(|colour| colour == Color::Dark).collect())
}

impl RoomScreen {
    pub(super) fn lobby_view(&self, context: &Context) -> View {
        let rows = self.lobby_rows(context);
        let mut prompts = self.cursor.prompts(&rows, false, context);
        if let Some(ms) = self.ping.filter(|_| self.failure.is_none()) {
            prompts.push(Prompt::new("Ping", &format!("{ms} ms")));
        }
        let menu = self.cursor.view(&rows, context);
        let is_inviting = menu.items[menu.selected].label == INVITE;
        let picture = match self.connected_room().filter(|_| !self.is_picking_twists()) {
            Some(_) if is_inviting => {
                Some(LobbyView { code: self.code.clone(), ..LobbyView::default() })
            }
            Some(room) => Some(LobbyView {
                board: self.board(room),
                code: self.code.clone(),
                notes: notes(room),
            }),
            None => None,
        };
        let page = PageView {
            blocks: self.lobby_blocks(),
            menu,
            picture: picture.map(PagePicture::Lobby),
        };
        View::new(Body::Page(page.into()), prompts, context.theme())
    }

    /// The next round, or else the one in play.
    fn board(&self, room: &RoomState) -> Option<(Arc<Scene>, Vec<String>)> {
        if room.next.is_some() {
            return self.preview.clone();
        }
        Some((self.scene.as_ref()?.1.clone(), room.round.as_ref()?.names.clone()))
    }

    pub(super) fn lobby_rows(&self, context: &Context) -> Vec<Row> {
        let Some(room) = self.connected_room() else {
            let again = self.link.parse().ok().map(|it| Command::Connect(Destination::Remote(it)));
            let again = again.map(|again| Row::button("Try again", again));
            return [Row::button("Leave", Command::Back)].into_iter().chain(again).collect();
        };
        let chosen = self.sent_choices.as_ref().unwrap_or(&room.choices);
        if self.is_picking_twists() {
            return choices::twist_rows(chosen, context);
        }
        let how = chosen.mode.declaration().in_short;
        let is_in_play = self.game.as_ref().is_some_and(GameScreen::is_in_play);
        let mut rows = Vec::new();
        if is_in_play {
            let hint = match self.has_a_snake() {
                true => "Until then a bot steers for you, or the game waits if you are alone.",
                false => "",
            };
            rows.push(Row::button("Back to the board", Command::ShowLobby(false)).hint(hint));
        }
        if room.is_host() && is_in_play {
            rows.push(
                Row::button("End the round", Command::send(ClientMessage::End))
                    .hint("Nobody wins it."),
            );
        } else if room.is_host() {
            let label = if room.standings.first_to > 0 {
                next_round_label(&room.standings)
            } else {
                "Start a round"
            };
            rows.push(Row::button(label, Command::send(ClientMessage::Start)).hint(how));
        }
        let add = if self.couch.is_adding { "Press your pad or keys" } else { "Add a player here" };
        let add = Row::button(add, Command::AddPlayer).hint(match room.is_host() {
            true => "Someone at this machine, with another pad or set of keys.".into(),
            false => format!("{} {how}", choices::in_words(&room.choices)),
        });
        let invite = Row::button(INVITE, Command::Ask(Request::Copy(self.link.clone())))
            .hint("Or point a phone's camera at the code.");
        if room.is_host() {
            rows.push(invite);
            rows.extend(choices::rows(chosen, context));
            rows.push(add);
        } else {
            rows.extend([add, invite]);
        }
        if self.couch.companions() > 0 {
            rows.push(
                Row::button("Remove a player", Command::RemovePlayer)
                    .hint("The last who joined here."),
            );
        }
        rows.push(
            Row::button("Leave", Command::leave_room())
                .hint("You give up your place and your wins."),
        );
        match &self.refusal {
            Some((reason, _)) => rows.into_iter().map(|row| row.hint(reason)).collect(),
            None => rows,
        }
    }

    fn lobby_blocks(&self) -> Vec<Block> {
        if self.connected_room().is_none() {
            let heading = if self.failure.is_some() { "Not connected" } else { "Connecting" };
            let cause = self.failure.as_deref().unwrap_or_default().chars().take(300).collect();
            return vec![Block::Heading(heading.into()), Block::Paragraph(cause)];
        }
        vec![match self.is_cut_off() {
            _ if self.is_picking_twists() => Block::Heading("Twists".into()),
            true => Block::Paragraph("No signal. Reconnecting...".into()),
            false => Block::Paragraph(format!("Join at {}", self.link)),
        }]
    }
}

/// What the board does not show.
fn notes(room: &RoomState) -> Vec<(String, Tone)> {
    let mut notes = Vec::new();
    let seated = match room.next.as_deref() {
        Some(NextRound::Ready { names, .. }) => &names[..],
        Some(NextRound::Refused { reason }) => return vec![(reason.clone(), Tone::Danger)],
        None => room.round.as_ref().map_or(&[][..], |round| &round.names),
    };
    let mut list = |heading: &str, tone, is_listed: &dyn Fn(&MemberState) -> bool| {
        let listed = room.members.iter().filter(|member| is_listed(member));
        let names: Vec<&str> = listed.map(|member| member.name.as_str()).collect();
        notes.extend(
            (!names.is_empty()).then(|| (format!("{heading}: {}", names.join(", ")), tone)),
        );
    };
    list("You", Tone::Text, &|member| room.own_members().any(|own| own == member));
    list("Host", Tone::Text, &|member| member.host && !room.is_host());
    list("Waiting", Tone::Text, &|member| member.connected && !seated.contains(&member.name));
    list("Away", Tone::Dim, &|member| !member.connected);
    notes.extend(room.standings.summary().or(room.standings.headline()).map(|it| (it, Tone::Gold)));
    notes.push((room.choices.mode.declaration().seats_in_words(), Tone::Dim));
    notes
}
