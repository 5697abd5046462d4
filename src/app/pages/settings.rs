use super::Content;
use crate::app::menu::{Command, Row};
use crate::render::view::Block;
use crate::store::Settings;

const OFF_ON: [&str; 2] = ["Off", "On"];

pub fn content(settings: &Settings) -> Content {
    let rows = vec![
        Row::switch("Full screen", OFF_ON, settings.fullscreen, |settings, on| {
            settings.fullscreen = on
        }),
        Row::switch("Coach", OFF_ON, settings.coach, |settings, on| settings.coach = on)
            .hint("Marks moves that trap you. Coached games set no record."),
        Row::button("Back", Command::Back),
    ];
    Content { blocks: vec![Block::Heading("Settings".into())], rows }
}
