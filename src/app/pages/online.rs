use super::text_field::{Field, TextField};
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::request::Destination;
use crate::render::view::Block;

/// Hosting and joining.
pub struct Online;

impl Page for Online {
    fn content(&self, context: &Context) -> Content {
        let mut rows = vec![
            Row::button("Join a room", Command::open(TextField::new(Field::Address)))
                .hint("By its link, or its host's address."),
            Row::button("Host on this network", Command::Connect(Destination::Host))
                .hint("Friends join from the game, or from a phone's browser."),
            Row::button("Your name", Command::open(TextField::new(Field::Name)))
                .value(&context.save.settings.name),
        ];
        // These come and go, so they are last, where they move no other row under a press.
        rows.extend(context.nearby.iter().map(|(host, address)| {
            let join = Command::Connect(Destination::Remote(address.clone()));
            Row::button(format!("Join {host}"), join).hint(format!("At {}.", address.server()))
        }));
        rows.push(Row::back());
        let found = match context.nearby.len() {
            0 => "Looking for rooms on this network.".into(),
            1 => "There is a room on this network.".into(),
            count => format!("There are {count} rooms on this network."),
        };
        Content { blocks: vec![Block::Heading("Online".into()), Block::Paragraph(found)], rows }
    }

    fn looks_for_rooms(&self) -> bool {
        true
    }
}
