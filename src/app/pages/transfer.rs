use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::request::Request;
use crate::render::view::Block;

/// Moving a player's records, replays and mazes between devices.
pub struct TransferPage;

impl Page for TransferPage {
    fn content(&self, context: &Context) -> Content {
        let mut rows = vec![
            Row::button("Export", Command::Ask(Request::ExportAll))
                .hint("Your records, replays and mazes, as one file."),
        ];
        let about = if context.platform.is_browser() {
            rows.push(
                Row::button("Import", Command::Ask(Request::Import))
                    .hint("An export, a save, a replay or a maze."),
            );
            "Your games are kept in this browser, and are lost if its data is cleared."
        } else {
            rows.push(
                Row::button("Open the folder", Command::OpenSharedFolder)
                    .hint("Where it is saved."),
            );
            "To import a file, drop it on this window, or run snake import."
        };
        rows.push(Row::back());
        let about = format!("{about} An import adds to what you have, and makes nothing worse.");
        Content {
            blocks: vec![Block::Heading("Export or import".into()), Block::Paragraph(about)],
            rows,
        }
    }
}
