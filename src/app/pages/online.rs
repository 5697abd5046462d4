//! Hosting and joining, and the text that they need.

use super::{Content, Page};
use crate::app::input::TextEdit;
use crate::app::menu::{Command, Row};
use crate::app::online::Destination;
use crate::protocol::MAX_NAME_LETTERS;
use crate::render::view::Block;
use crate::store::{Edit, Settings};

const MAX_ADDRESS_LETTERS: usize = 120;
/// What a pad can spell with.
const LETTERS: &str = "0123456789.:/abcdefghijklmnopqrstuvwxyz- ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Address,
}

impl Field {
    fn text(self, settings: &Settings) -> &str {
        if self == Self::Name { &settings.name } else { &settings.address }
    }

    pub fn edit(self, edit: &TextEdit, settings: &Settings) -> Command {
        let mut text = self.text(settings).to_owned();
        match edit {
            TextEdit::Type(typed) => text += typed,
            TextEdit::Paste(pasted) if self == Self::Name => text += pasted.trim(),
            TextEdit::Paste(pasted) => {
                // A link often comes in a sentence. It takes the old one's place; a code adds to it.
                let link = pasted.split_whitespace().find(|word| word.contains("://"));
                let pasted = link.unwrap_or(pasted.trim());
                if pasted.contains(['.', ':']) {
                    text.clear();
                }
                text += pasted;
            }
            TextEdit::DeleteLetter => _ = text.pop(),
            TextEdit::DeleteWord => {
                let word = text.trim_end_matches(|it: char| !it.is_alphanumeric());
                text.truncate(word.trim_end_matches(char::is_alphanumeric).len());
            }
            TextEdit::Clear => text.clear(),
        }
        let limit = if self == Self::Name { MAX_NAME_LETTERS } else { MAX_ADDRESS_LETTERS };
        let text: String = text.chars().filter(|it| !it.is_control()).take(limit).collect();
        Command::Change(Edit::settings(move |settings| match self {
            Self::Name => settings.name = text.clone(),
            Self::Address => settings.address = text.clone(),
        }))
    }
}

pub fn content(settings: &Settings) -> Content {
    let rows = vec![
        Row::button("Join a room", Command::Open(Page::Typing(Field::Address, '0')))
            .hint("By its link. A server's address alone opens a new room."),
        Row::button("Host on this network", Command::Connect(Destination::Host))
            .hint("Friends join from the game, or from a phone's browser."),
        Row::button("Your name", Command::Open(Page::Typing(Field::Name, 'a')))
            .value(&settings.name),
        Row::button("Back", Command::Back),
    ];
    Content { blocks: vec![Block::Heading("Online".into())], rows }
}

/// A keyboard just types. A pad picks each letter.
pub fn typing(field: Field, letter: char, settings: &Settings) -> Content {
    let text = field.text(settings);
    let (heading, done) = match (field, text.parse()) {
        (Field::Name, _) => ("Your name", Row::button("Done", Command::Back)),
        (Field::Address, Ok(address)) => {
            ("Join a room", Row::button("Join", Command::Connect(Destination::Remote(address))))
        }
        (Field::Address, Err(example)) => (
            "Join a room",
            Row::button("Join", Command::Turn(Page::Typing(field, letter)))
                .hint(format!("Type it: {example}")),
        ),
    };
    let (letters, turn) =
        (LETTERS.chars().collect::<Vec<_>>(), |letter| Command::Turn(Page::Typing(field, letter)));
    let rows = vec![
        done,
        Row::carousel("Add a letter", &letters, letter, String::from, turn)
            .on_confirm(field.edit(&TextEdit::Type(letter.into()), settings)),
        Row::button("Delete a letter", field.edit(&TextEdit::DeleteLetter, settings)),
        Row::button("Back", Command::Back),
    ];
    Content {
        blocks: vec![Block::Heading(heading.into()), Block::Paragraph(format!("{text}_"))],
        rows,
    }
}
