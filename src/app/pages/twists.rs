use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::modes::{Mode, ModeOption, Picks, Place};
use crate::render::view::Block;
use crate::rules::snake::Twists;
use serde_json::json;

/// Choosing the twists of a mode.
pub struct TwistsPage {
    pub mode: Mode,
    pub option: &'static ModeOption,
    /// Its other options, which decide what can be played.
    pub picks: Picks,
}

impl Page for TwistsPage {
    fn content(&self, context: &Context) -> Content {
        let key = self.option.saved_as.unwrap_or(self.option.name);
        let chosen =
            Picks::new(self.mode, &context.save.settings.choices, Place::Save, 1).chosen_twists();
        let refusal = |twists: Twists| self.mode.refusal_of_twists(&self.picks, twists);
        let choose = |twists: Twists| {
            Command::change_settings(move |settings| settings.choices.set(key, json!(twists)))
        };
        let rows = Row::twist_grid(chosen, refusal, choose, Command::Back, context);
        Content { blocks: vec![Block::Heading(self.option.label.into())], rows }
    }
}
