//! Saving a draft, opening a maze as one, and the clipboard.

use super::check::Check;
use super::{clipboard_shortcut, draft, set_draft};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::menu::{Command, Content, Page, Row, maze_row};
use crate::app::pages::text_field::{Field, TextField};
use crate::app::request::{MazeTarget, Request};
use crate::modes::Level;
use crate::render::view::{Block, PagePicture};
use crate::store::{Draft, Link, Notice, file_stem};
use std::sync::Arc;

/// In the settings: the maze that the row for opening is at.
const TO_OPEN: &str = "editor_maze";

pub struct FilePage;

fn to_open(context: &Context) -> &str {
    context.save.settings.choices.get(TO_OPEN).and_then(|it| it.as_str()).unwrap_or_default()
}

fn open_row(context: &Context) -> Row {
    let name = to_open(context);
    let open = match maze_row::find(name, context) {
        Ok(file) => {
            let is_own = file.is_some() && Level::with_maze_named(name).is_none();
            let stem = if is_own { file_stem(name, "maze") } else { "my maze".into() };
            let draft = file.map_or(Draft::default(), |file| (&*file).into());
            let rename =
                Command::change_settings(move |settings| settings.maze_name = stem.clone());
            Command::All(vec![Command::Change(set_draft(draft)), rename, Command::Back])
        }
        Err(fault) => Command::Tell(Notice::new("That is not a maze that can be read", fault)),
    };
    let row = maze_row::row(name, context, |_| true, maze_row::save_as(TO_OPEN))
        .label("Open")
        .on_confirm(open);
    let row = if name.is_empty() { row.value("A new one") } else { row };
    row.hint("In place of what you have drawn. Undo brings that back.")
}

fn save(check: &Check, target: MazeTarget) -> Command {
    match &check.setup {
        Ok(_) => Command::Ask(Request::SaveMaze { target, text: check.draft.text() }),
        Err(_) => mend_first(check),
    }
}

fn mend_first(check: &Check) -> Command {
    let fault = check.setup.as_ref().err().cloned().unwrap_or_default();
    Command::Tell(Notice::new("It has a fault to mend first", fault))
}

/// The maze in a file, beside the one that would take its place.
struct ReplaceQuestion {
    name: String,
}

impl Page for ReplaceQuestion {
    fn content(&self, context: &Context) -> Content {
        let check = Check::of(draft(context));
        let mut pictures = Vec::new();
        if let Ok(Some(old)) = maze_row::find(&self.name, context) {
            pictures.push((Check::of((&*old).into()).board.scene, "This will be lost.".into()));
        }
        pictures.push((check.board.scene.clone(), "This will be saved.".into()));
        let replace = save(&check, MazeTarget::Replace(self.name.clone()));
        Content {
            blocks: vec![
                Block::Heading("Replace it?".into()),
                Block::Paragraph(self.name.clone()),
                Block::Pictures(pictures),
            ],
            rows: vec![
                Row::button("Keep the old", Command::Back),
                Row::button("Replace it", Command::All(vec![replace, Command::Back])),
            ],
        }
    }
}

impl Page for FilePage {
    fn content(&self, context: &Context) -> Content {
        let check = Check::of(draft(context));
        let stem = file_stem(&context.save.settings.maze_name, "maze");
        let mut files =
            context.mazes.iter().flat_map(|listing| &listing.files).map(|(name, _)| name);
        let namesake =
            files.find(|name| name.to_lowercase() == format!("{stem}.txt").to_lowercase());
        let mut rows = vec![
            Row::button(
                if namesake.is_some() { "Save a copy" } else { "Save" },
                save(&check, MazeTarget::New(stem.clone())),
            )
            .hint("As a new one of your mazes."),
            Row::button("Name", Command::open(TextField::new(Field::MazeName))).value(&stem),
        ];
        if let Some(name) = namesake {
            let question = Command::open(ReplaceQuestion { name: name.clone() });
            rows.push(
                Row::button("Save over the old", question)
                    .hint(format!("It shows you what is in {name} first.")),
            );
        }
        rows.push(open_row(context));
        if context.platform.is_browser() {
            let share = match check.draft.text().parse() {
                Ok(maze) if check.setup.is_ok() => {
                    Command::Ask(Request::ShareLink(Link::Maze(Arc::new(maze))))
                }
                _ => mend_first(&check),
            };
            rows.push(Row::button("Share a link", share).hint("It holds the whole maze."));
        }
        rows.extend([
            Row::button("Copy as text", Command::Ask(Request::Copy(check.draft.text())))
                .hint(context.for_keys("So does Ctrl+C.")),
            Row::button("Paste", Command::Ask(Request::Paste)).hint(format!(
                "A maze or its link, from a friend or another game.{}",
                context.for_keys(" So does Ctrl+V.")
            )),
            Row::back(),
        ]);
        Content { blocks: vec![Block::Heading("Save or open".into())], rows }
    }

    fn picture(&self, context: &Context) -> Option<PagePicture> {
        Some(PagePicture::Plain(Check::of(draft(context)).board))
    }

    fn uses_mazes(&self) -> bool {
        true
    }

    fn shortcut(&self, input: &Input, context: &Context) -> Option<Command> {
        clipboard_shortcut(input, context)
    }
}
