//! Achievements, and the skins that have been earned.

use crate::app::context::Context;
use crate::app::menu::{Command, Content, Page, Row};
use crate::grid::Square;
use crate::render::view::{Block, BoardView};
use crate::rules::snake::picture;
use crate::rules::{Item, ItemKind};
use crate::scene::{Skin, ToScene};
use crate::store::{ACHIEVEMENTS, Achievement, Price, Save};
use strum::VariantArray;

pub struct RewardsPage;

impl Page for RewardsPage {
    fn content(&self, context: &Context) -> Content {
        let save = &context.save;
        let skins = Row::button("Skins", Command::open(SkinsPage))
            .value(format!("{} of {}", save.skins_earned().len(), Skin::VARIANTS.len()))
            .hint(format!("You are wearing {}.", save.settings.skin));
        let mut rows = vec![skins];
        rows.extend(ACHIEVEMENTS.iter().map(|it| achievement_row(it, save)));
        rows.push(Row::back());
        let heading =
            format!("Rewards {}/{}", save.achievements_earned().count(), ACHIEVEMENTS.len());
        Content { blocks: vec![Block::Heading(heading)], rows }
    }
}

fn achievement_row(achievement: &Achievement, save: &Save) -> Row {
    let Achievement { name, task, target, .. } = *achievement;
    let done = save.progress_in(achievement);
    Row::button(name, Command::NOTHING)
        .value(if done == target { "★".into() } else { format!("{done}/{target}") })
        .progress(done as f32 / target as f32)
        .hint(task)
}

struct SkinsPage;

impl Page for SkinsPage {
    fn content(&self, context: &Context) -> Content {
        let save = &context.save;
        let earned = save.skins_earned();
        let tile = |&skin: &Skin| {
            let mut scene = picture::board(". . > > > A .\n> > ^ . . . .").scene(&[]);
            let row = if earned.contains(&skin) {
                Row::button(skin.to_string(), Command::change_settings(move |it| it.skin = skin))
                    .hint("A skin changes no rule. You wear it when you play alone.")
            } else {
                scene.items.push(Item::lasting(ItemKind::Lock, Square::new(6, 1)));
                Row::button(skin.to_string(), Command::NOTHING).hint(how_to_earn(skin, save))
            };
            row.tile(
                BoardView { skin, ..BoardView::still(scene.into()) },
                skin == save.settings.skin,
            )
        };
        let rows = Skin::VARIANTS.iter().map(tile).chain([Row::back()]).collect();
        Content { blocks: vec![Block::Heading("Skins".into())], rows }
    }
}

fn how_to_earn(skin: Skin, save: &Save) -> String {
    match Price::of(skin) {
        Price::Stars(stars) => {
            format!("It takes {stars} of the campaign's stars. You have {}.", save.stars())
        }
        Price::Achievements(1) => "It takes any one achievement.".into(),
        Price::Achievements(count) => format!(
            "It takes {count} achievements. You have {}.",
            save.achievements_earned().count()
        ),
        Price::TheEnding => "It lies at the end of the campaign.".into(),
    }
}
