use super::{Content, Page};
use crate::app::bindings::{self, Slot};
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::render::view::Block;
use crate::scene::Look;
use crate::store::Edit;
use strum::VariantArray;

const OFF_ON: [&str; 2] = ["Off", "On"];

pub fn look_row(context: &Context) -> Row {
    Row::carousel(
        "Look",
        Look::VARIANTS,
        context.theme().look,
        |look| look.to_string(),
        Command::Look,
    )
}

pub fn content(context: &Context) -> Content {
    let settings = &context.save.settings;
    let volumes: Vec<u8> = (1..=10).map(|step| 10 * step).collect();
    let rows = vec![
        look_row(context),
        Row::switch("Full screen", OFF_ON, settings.fullscreen, |settings, on| {
            settings.fullscreen = on
        }),
        Row::switch("Sound", ["On", "Muted"], settings.muted, |settings, on| settings.muted = on),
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
        Row::switch("Timing overlay", OFF_ON, settings.timing, |settings, on| settings.timing = on)
            .hint("Frame time, frames a second and late ticks."),
        Row::button("Keys", Command::Open(Page::Controls { on_pad: false })),
        Row::button("Pad buttons", Command::Open(Page::Controls { on_pad: true })),
        Row::button("Back", Command::Back),
    ];
    Content { blocks: vec![Block::Heading("Settings".into())], rows }
}

pub fn controls(on_pad: bool, context: &Context) -> Content {
    let row = |slot: &'static Slot| {
        let row = Row::button(slot.label, Command::Rebind(slot));
        match context.rebinding == Some(slot) {
            true => row.value(if on_pad { "Press a button" } else { "Press a key" }),
            false => row.value(slot.control_name(&context.save.settings, &context.key_labels)),
        }
    };
    let reset = Command::Change(Edit::settings(move |settings| bindings::reset(on_pad, settings)));
    let rows = bindings::slots(on_pad)
        .map(row)
        .chain([Row::button("Reset all", reset), Row::button("Done", Command::Back)]);
    Content {
        blocks: vec![Block::Heading(if on_pad { "Pad buttons" } else { "Keys" }.into())],
        rows: rows.collect(),
    }
}
