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
use crate::store::{Draft, Notice};

/// In the settings: the maze that the row for opening is at.
const TO_OPEN: &str = "editor_maze";
/// Windows keeps these for devices, whatever follows them.
const RESERVED: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub struct FilePage;

/// A name that is one file's on any system, and no path.
fn file_stem(typed: &str) -> String {
    let typed = typed.trim();
    let name = typed.strip_suffix(".txt").unwrap_or(typed);
    let stem: String = name
        .chars()
        .map(|it| if it.is_alphanumeric() || " -_".contains(it) { it } else { '-' })
        .collect();
    let stem = stem.trim_matches([' ', '-']);
    let is_reserved =
        RESERVED.contains(&stem.to_lowercase().trim_end_matches(|it: char| it.is_numeric()));
    if stem.is_empty() || is_reserved { format!("maze {stem}").trim().into() } else { stem.into() }
}

fn to_open(context: &Context) -> &str {
    context.save.settings.choices.get(TO_OPEN).and_then(|it| it.as_str()).unwrap_or_default()
}

fn open_row(context: &Context) -> Row {
    let name = to_open(context);
    let open = match maze_row::find(name, context) {
        Ok(file) => {
            let is_own = file.is_some() && Level::with_maze_named(name).is_none();
            let stem = if is_own { file_stem(name) } else { "my maze".into() };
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
        Err(fault) => Command::Tell(Notice::new("It has a fault to mend first", fault)),
    }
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
        let stem = file_stem(&context.save.settings.maze_name);
        let mut files =
            context.mazes.iter().flat_map(|listing| &listing.files).map(|(name, _)| name);
        let namesake =
            files.find(|name| name.to_lowercase() == format!("{stem}.txt").to_lowercase());
        let mut rows = vec![
            Row::button(
                if namesake.is_some() { "Save a copy" } else { "Save" },
                save(&check, MazeTarget::New(stem.clone())),
            )
            .hint("As a new file in your mazes folder."),
            Row::button("Name", Command::open(TextField::new(Field::MazeName))).value(&stem),
        ];
        if let Some(name) = namesake {
            let question = Command::open(ReplaceQuestion { name: name.clone() });
            rows.push(
                Row::button("Save over the old", question)
                    .hint(format!("It shows you what is in {name} first.")),
            );
        }
        rows.extend([
            open_row(context),
            Row::button("Copy as text", Command::Ask(Request::Copy(check.draft.text())))
                .hint("So does Ctrl+C."),
            Row::button("Paste", Command::Ask(Request::Paste))
                .hint("A maze from a friend, or from another game. So does Ctrl+V."),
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_typed_name_is_never_a_path_or_a_device() {
        let stems = ["../../save", "a/b\\c:d", " Zoë's.txt ", "", "...", "NUL", "com1", "comet"]
            .map(super::file_stem);
        assert_eq!(
            stems,
            ["save", "a-b-c-d", "Zoë-s", "maze", "maze", "maze NUL", "maze com1", "comet"]
        );
    }
}
