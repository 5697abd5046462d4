use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::modes::{Level, World};
use crate::render::view::{Block, Tone};
use crate::rules::snake::picture;
use crate::scene::{Skin, ToScene};
use strum::VariantArray;

const THE_END: &str = "
    v < < < . > > v . . B . > > > v . . .
    v . . . . ^ . v . . ^ . ^ . . > v . .
    v > > D . ^ . > v . ^ . ^ . . . v . .
    v . . . . ^ . . v . ^ . ^ . . v < . .
    > > > A . ^ . . > > ^ . ^ C < < . . *";

/// What comes after the last level.
pub struct Ending;

impl Page for Ending {
    fn content(&self, context: &Context) -> Content {
        let save = &context.save;
        let row = |world: World| {
            let stars: u32 = world.levels().iter().map(|&level| save.stars_in(level)).sum();
            let is_perfect = stars as usize == 3 * world.levels().len();
            (
                vec![world.name.into(), format!("★ {stars}/{}", 3 * world.levels().len())],
                if is_perfect { Tone::Gold } else { Tone::Text },
            )
        };
        let last_word = match 3 * Level::VARIANTS.len() as u32 - save.stars() {
            0 => "And there is not one star left to find. Thank you for playing.".into(),
            left => format!("Its skin is yours. Stars still to find: {left}."),
        };
        let story = format!(
            "The dragon of the volcano was only a snake that never stopped eating, and you have out-eaten it. {last_word}"
        );
        let scene = picture::board(THE_END).scene(&[]);
        let wear = Command::All(vec![
            Command::change_settings(|it| it.skin = Skin::Dragon),
            Command::Back,
        ]);
        Content {
            blocks: vec![
                Block::Logo("T   H   E", scene.into()),
                Block::Paragraph(story),
                Block::Tables(vec![World::ALL.map(row).into()]),
            ],
            rows: vec![Row::button("Wear the dragon's skin", wear), Row::back()],
        }
    }
}
