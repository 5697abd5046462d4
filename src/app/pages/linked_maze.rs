use super::mode_page::{play_row, preview};
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::plan::GamePlan;
use crate::app::request::{MazeTarget, Request};
use crate::modes::{MazeFile, Setup};
use crate::render::view::Block;
use std::sync::Arc;

/// A maze that came in a link.
pub struct MazePage(pub Arc<MazeFile>);

impl Page for MazePage {
    fn content(&self, context: &Context) -> Content {
        let heading = Block::Heading("A friend's maze".into());
        let setup = Setup::from(&*self.0);
        if let Err(error) = setup.check() {
            let fault = Block::Paragraph(format!("It cannot be played: {error}."));
            return Content { blocks: vec![heading, fault], rows: vec![Row::back()] };
        }
        let mut files = context.mazes.iter().flat_map(|listing| &listing.files);
        let keep = match files.find(|(_, maze)| maze.as_ref() == Ok(&self.0)) {
            Some((name, _)) => Row::button("Kept", Command::NOTHING).value(name),
            None => {
                let target = MazeTarget::New("from a link".into());
                Row::button(
                    "Keep it",
                    Command::Ask(Request::SaveMaze { target, text: self.0.text() }),
                )
            }
        };
        Content {
            blocks: vec![heading, preview(&setup, setup.briefing().unwrap_or_default())],
            rows: vec![
                play_row("Play", "", GamePlan::alone(setup), &context.save),
                keep.hint("Your mazes are in Custom, Arena and the editor."),
                Row::back(),
            ],
        }
    }

    fn uses_mazes(&self) -> bool {
        true
    }
}
