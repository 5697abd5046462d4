use super::controls::Controls;
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::render::view::Block;

const OFF_ON: [&str; 2] = ["Off", "On"];

pub struct SettingsPage;

impl Page for SettingsPage {
    fn content(&self, context: &Context) -> Content {
        let settings = &context.save.settings;
        let volumes: Vec<u8> = (1..=10).map(|step| 10 * step).collect();
        let rows = vec![
            Row::look(context),
            Row::switch("Full screen", OFF_ON, settings.fullscreen, |settings, on| {
                settings.fullscreen = on
            }),
            Row::switch("Sound", ["On", "Muted"], settings.muted, |settings, on| {
                settings.muted = on
            }),
            Row::setting(
                "Volume",
                &volumes,
                settings.volume,
                |volume| format!("{volume}%"),
                |settings, to| settings.volume = to,
            ),
            Row::switch("Rumble", OFF_ON, settings.rumble, |settings, on| settings.rumble = on),
            Row::switch("Reduced motion", OFF_ON, settings.reduced_motion, |settings, on| {
                settings.reduced_motion = on
            })
            .hint("No effects or blinking, and one square at a time."),
            Row::switch("Colour-blind palette", OFF_ON, settings.colour_blind, |settings, on| {
                settings.colour_blind = on
            }),
            Row::switch("Coach", OFF_ON, settings.coach, |settings, on| settings.coach = on)
                .hint("Marks moves that trap you. Coached games set no record."),
            Row::switch("Timing overlay", OFF_ON, settings.timing, |settings, on| {
                settings.timing = on
            })
            .hint("Frame time, frames a second and late ticks."),
            Row::button("Keys", Command::open(Controls::new(false))),
            Row::button("Pad buttons", Command::open(Controls::new(true))),
            Row::back(),
        ];
        Content { blocks: vec![Block::Heading("Settings".into())], rows }
    }
}
