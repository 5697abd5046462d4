use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::modes::{Help, MenuStyle, Mode};
use crate::render::view::Block;
use strum::VariantArray;

/// How to play one of the modes.
pub struct HelpPage(pub Mode);

impl Page for HelpPage {
    fn content(&self, context: &Context) -> Content {
        let mode = self.0;
        let Help { pictures, text } = (mode.declaration().help)();
        let mut text = context.keymap().with_own_keys(text);
        if let Some(mazes) = &context.mazes
            && !context.platform.is_browser()
            && mode.declaration().menu == MenuStyle::Preview
        {
            text += &format!(" Save it in {}", mazes.folder.display());
        }
        let title = |mode: Mode| mode.title().into();
        let turn = |mode| Command::replace(Self(mode));
        Content {
            blocks: vec![
                Block::Heading(title(mode)),
                Block::Pictures(pictures),
                Block::Paragraph(text),
            ],
            rows: vec![
                Row::carousel("How to play", Mode::VARIANTS, mode, title, turn),
                Row::back(),
            ],
        }
    }

    fn uses_mazes(&self) -> bool {
        true
    }
}
