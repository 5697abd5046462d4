use super::mode_page::saved_option_row;
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::plan::GamePlan;
use crate::bots::Bot;
use crate::game::Players;
use crate::grid::Size;
use crate::modes::{Mode, Picks, Place, Setup, classic};
use crate::render::view::Block;
use crate::scene::cast;

const SIDES: [u8; 7] = [6, 10, 16, 20, 30, 50, 100];

/// Choosing a pilot to watch.
pub struct Autopilot;

impl Page for Autopilot {
    fn content(&self, context: &Context) -> Content {
        let settings = &context.save.settings;
        let pilot = settings.watch_pilot;
        let size = settings.watch_size;
        let picks = Picks::new(Mode::Classic, &settings.choices, Place::Save, 0);
        let setup = Setup::classic(size, *picks.value(&classic::WRAP) == true);
        let plan = GamePlan::new(setup, Players::new([Some(pilot)]));

        let name =
            |bot: Bot| format!("{} ({bot})", cast::character(&bot.to_string(), 0).unwrap_or(""));
        let sizes = SIDES.map(|side| Size::new(side, side));
        let rows = vec![
            Row::button("Watch", Command::Start(plan)).hint(pilot.blurb()),
            Row::setting("Pilot", Bot::FOR_ONE_SNAKE, pilot, name, |it, to| it.watch_pilot = to)
                .hint(pilot.blurb()),
            Row::setting(
                "Board",
                &sizes,
                size,
                |size| size.to_string(),
                |it, to| it.watch_size = to,
            ),
            saved_option_row(&classic::WRAP, &picks),
            Row::back(),
        ];
        let about = "Sit back while a bot plays Classic. Dots show the way that it will take.";
        Content {
            blocks: vec![Block::Heading("Autopilot".into()), Block::Paragraph(about.into())],
            rows,
        }
    }
}
