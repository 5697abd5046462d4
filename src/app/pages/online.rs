use super::text_field::{Field, TextField};
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::request::Destination;
use crate::render::view::Block;

/// Hosting and joining.
pub struct Online;

impl Page for Online {
    fn content(&self, context: &Context) -> Content {
        let rows = vec![
            Row::button("Join a room", Command::open(TextField::new(Field::Address)))
                .hint("By its link. A server's address alone opens a new room."),
            Row::button("Host on this network", Command::Connect(Destination::Host))
                .hint("Friends join from the game, or from a phone's browser."),
            Row::button("Your name", Command::open(TextField::new(Field::Name)))
                .value(&context.save.settings.name),
            Row::back(),
        ];
        Content { blocks: vec![Block::Heading("Online".into())], rows }
    }
}
