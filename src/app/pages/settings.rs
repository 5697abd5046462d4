use super::controls::Controls;
use super::transfer::TransferPage;
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::render::view::Block;
use crate::scene::messages::capitalised;
use crate::scene::{Palette, ScreenPad};
use strum::VariantArray;

const OFF_ON: [&str; 2] = ["Off", "On"];

pub struct SettingsPage;

impl Page for SettingsPage {
    fn content(&self, context: &Context) -> Content {
        let settings = &context.save.settings;
        let volumes: Vec<u8> = (0..=10).map(|step| 10 * step).collect();
        let percent = |volume| if volume == 0 { "Off".into() } else { format!("{volume}%") };
        let palette = context.theme().palette;
        let name = |palette: Palette| match palette {
            Palette::Lcd => "LCD".into(),
            other => capitalised(&other.to_string()),
        };
        let mut rows = vec![
            Row::look(context),
            Row::carousel("Palette", Palette::VARIANTS, palette, name, Command::Palette)
                .hint("The colours of the 1986 look."),
            Row::switch("Scanlines", OFF_ON, settings.scanlines, |it, on| it.scanlines = on)
                .hint("The dark lines of an old screen, in the 1986 look."),
        ];
        if context.platform.can_fill_screen() {
            rows.push(Row::switch("Full screen", OFF_ON, settings.fullscreen, |it, on| {
                it.fullscreen = on
            }));
        }
        if context.is_touched {
            let name = |pad: ScreenPad| pad.to_string();
            let row = Row::setting(
                "Screen pad",
                ScreenPad::VARIANTS,
                settings.screen_pad,
                name,
                |it, to| it.screen_pad = to,
            );
            rows.push(row.hint("Which thumb it is under. Swipes always work."));
        }
        rows.extend([
            Row::switch("Sound", ["On", "Muted"], settings.muted, |settings, on| {
                settings.muted = on
            }),
            Row::setting("Volume", &volumes, settings.volume, percent, |settings, to| {
                settings.volume = to
            })
            .hint("Of the sound effects."),
            Row::setting("Music", &volumes, settings.music_volume, percent, |it, to| {
                it.music_volume = to
            })
            .hint("Of the tunes and jingles."),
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
            Row::button("Export or import", Command::open(TransferPage))
                .hint("Carry your records and replays to another device."),
            Row::back(),
        ]);
        Content { blocks: vec![Block::Heading("Settings".into())], rows }
    }
}
