//! Hosting and joining, and the text that they need.

use super::{Content, Page};
use crate::app::menu::{Command, Row};
use crate::app::online::Destination;
use crate::protocol::MAX_NAME_LETTERS;
use crate::render::view::Block;
use crate::store::{Edit, Settings};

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

    /// Adds a letter, or with none takes the last away.
    pub fn edit(self, letter: Option<char>) -> Command {
        Command::Change(Edit::settings(move |settings| {
            let (text, limit) = if self == Self::Name {
                (&mut settings.name, MAX_NAME_LETTERS)
            } else {
                (&mut settings.address, 120)
            };
            match letter {
                Some(letter) => text.extend((text.chars().count() < limit).then_some(letter)),
                None => _ = text.pop(),
            }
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
            .on_confirm(field.edit(Some(letter))),
        Row::button("Delete a letter", field.edit(None)),
        Row::button("Back", Command::Back),
    ];
    Content {
        blocks: vec![Block::Heading(heading.into()), Block::Paragraph(format!("{text}_"))],
        rows,
    }
}
