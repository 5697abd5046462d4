use super::mode_page::preview;
use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::plan::GamePlan;
use crate::modes::{Level, Setup};
use crate::render::view::Block;
use strum::VariantArray;

/// The campaign, open at one of its levels.
pub struct Campaign(pub Level);

impl Page for Campaign {
    fn content(&self, context: &Context) -> Content {
        let level = self.0;
        let cleared = &context.save.cleared;
        let caption = match cleared.contains(&level) {
            true => "Cleared.".into(),
            false => format!("Eat {} to clear it.", level.goal()),
        };
        let open = &Level::VARIANTS[..context.save.next_level().number()];
        let name = |level: Level| format!("{}. {}", level.number(), level.title());
        let progress =
            format!("{} of {} cleared. Each opens the next.", cleared.len(), Level::VARIANTS.len());
        let play = Row::carousel("Play", open, level, name, |level| Command::replace(Self(level)))
            .on_confirm(Command::Start(GamePlan::alone(level.setup())))
            .hint(progress);
        Content {
            blocks: vec![Block::Heading("Campaign".into()), preview(&level.setup(), caption)],
            rows: vec![play, Row::back()],
        }
    }

    /// The page moves on with the player.
    fn game_left(&mut self, setup: &Setup, was_won: bool, _: &mut Context) {
        if let Some(level) = setup.level() {
            self.0 = level.next().filter(|_| was_won).unwrap_or(level);
        }
    }
}
