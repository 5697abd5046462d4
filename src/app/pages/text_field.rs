//! Typing a name or an address. A keyboard just types, and a pad picks each letter.

use crate::app::context::Context;
use crate::app::input::{Input, TextEdit};
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::request::Destination;
use crate::protocol::MAX_NAME_LETTERS;
use crate::render::view::{Block, Prompt};
use crate::store::{Edit, Settings};

const MAX_ADDRESS_LETTERS: usize = 120;
const PAD_LETTERS: &str = "0123456789.:/abcdefghijklmnopqrstuvwxyz- ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Address,
    MazeName,
}

#[derive(Clone, Copy)]
pub struct TextField {
    field: Field,
    /// The one that a pad would add.
    letter: char,
    /// Whether the next edit takes the place of all of the text.
    is_selected: bool,
}

impl TextField {
    pub fn new(field: Field) -> Self {
        Self { field, letter: if field == Field::Address { '0' } else { 'a' }, is_selected: false }
    }

    fn text<'a>(&self, settings: &'a Settings) -> &'a str {
        match self.field {
            Field::Name => &settings.name,
            Field::Address => &settings.address,
            Field::MazeName => &settings.maze_name,
        }
    }

    fn edited(&self, edit: &TextEdit, settings: &Settings) -> Edit {
        let field = self.field;
        let mut text = if self.is_selected { "" } else { self.text(settings) }.to_owned();
        match edit {
            TextEdit::Type(typed) => text += typed,
            TextEdit::Paste(pasted) if field != Field::Address => text += pasted.trim(),
            TextEdit::Paste(pasted) => {
                // A link often comes in a sentence. It takes the old one's place; a code adds to it.
                let link = pasted.split_whitespace().find(|word| word.contains("://"));
                let is_punctuation = |it: char| ".,;!?<>()\"'".contains(it);
                let pasted = link.unwrap_or(pasted.trim()).trim_matches(is_punctuation);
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
            TextEdit::SelectAll => {}
        }
        let limit = if field == Field::Address { MAX_ADDRESS_LETTERS } else { MAX_NAME_LETTERS };
        let text: String = text.chars().filter(|it| !it.is_control()).take(limit).collect();
        Edit::settings(move |settings| match field {
            Field::Name => settings.name = text.clone(),
            Field::Address => settings.address = text.clone(),
            Field::MazeName => settings.maze_name = text.clone(),
        })
    }
}

impl Page for TextField {
    fn content(&self, context: &Context) -> Content {
        let settings = &context.save.settings;
        let text = self.text(settings);
        let done = match (self.field, text.parse()) {
            (Field::Name | Field::MazeName, _) => Row::button("Done", Command::Back),
            (Field::Address, Ok(address)) => {
                Row::button("Join", Command::Connect(Destination::Remote(address)))
            }
            (Field::Address, Err(example)) => {
                Row::button("Join", Command::replace(*self)).hint(format!("Type it: {example}"))
            }
        };
        let change = |edit| Command::Change(Self::new(self.field).edited(&edit, settings));
        let letters: Vec<char> = PAD_LETTERS.chars().collect();
        let turn = |letter| Command::replace(Self { letter, ..*self });
        let mut rows = vec![
            done,
            Row::carousel("Add a letter", &letters, self.letter, String::from, turn)
                .on_confirm(change(TextEdit::Type(self.letter.into()))),
            Row::button("Delete a letter", change(TextEdit::DeleteLetter)),
            Row::back(),
        ];
        if context.is_touched {
            // The phone's keyboard does the rest.
            rows.truncate(1);
        }
        let heading = match self.field {
            Field::Name => "Your name",
            Field::Address => "Join a room",
            Field::MazeName => "Its name",
        };
        let shown = if self.is_selected { format!("[{text}]") } else { format!("{text}_") };
        Content { blocks: vec![Block::Heading(heading.into()), Block::Paragraph(shown)], rows }
    }

    fn take_input(&mut self, input: &Input, context: &mut Context) -> bool {
        let Input::Text(edit) = input else { return false };
        if *edit != TextEdit::SelectAll {
            context.edit(self.edited(edit, &context.save.settings));
        }
        self.is_selected = *edit == TextEdit::SelectAll;
        true
    }

    fn typed_text<'a>(&self, context: &'a Context) -> Option<&'a str> {
        Some(self.text(&context.save.settings))
    }

    /// Select and back may have been bound to letters, so here they are always these two keys.
    fn own_prompts(&self, context: &Context) -> Option<Vec<Prompt>> {
        let prompts = [("↑↓", "choose"), ("Enter", "select"), ("Esc", "back")];
        let prompts = prompts.map(|(control, effect)| Prompt::new(control, effect));
        (!context.controller.is_pad()).then(|| prompts.into())
    }
}
