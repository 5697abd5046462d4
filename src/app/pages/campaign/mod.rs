//! The campaign's map, and its ending.

mod ending;
mod map;

pub use ending::Ending;

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::plan::GamePlan;
use crate::app::request::Request;
use crate::modes::{Level, Setup, World};
use crate::play::Replay;
use crate::render::view::{Block, BoardView, PagePicture};
use crate::scene::messages::goal_in_words;
use crate::store::{KeptFor, Save};
use std::sync::Arc;
use strum::VariantArray;

/// The map, at one of its levels.
#[derive(Clone)]
pub struct Campaign {
    level: Level,
    /// The quickest run of each level, once they have been read.
    best_runs: Arc<[Arc<Replay>]>,
}

impl Campaign {
    pub fn new(save: &Save) -> Self {
        Self { level: save.next_level(), best_runs: Arc::default() }
    }

    fn at(&self, level: Level) -> Command {
        Command::replace(Self { level, ..self.clone() })
    }

    fn play(&self, save: &Save) -> Command {
        match why_locked(self.level, save) {
            Some(reason) => Command::Refuse(reason),
            None => Command::Start(GamePlan::of_level(self.level)),
        }
    }
}

fn why_locked(level: Level, save: &Save) -> Option<String> {
    let world = level.world();
    match save.is_world_open(world) {
        _ if save.is_level_open(level) => None,
        true => {
            Some("Clear more of the levels before it. You can leave only two for later.".into())
        }
        false => Some(format!(
            "{} opens at {} stars. You have {}.",
            world.name,
            world.stars_to_open,
            save.stars()
        )),
    }
}

fn task(level: Level, save: &Save) -> String {
    let [par, hard_par] = level.pars();
    let best =
        save.level_steps.get(&level).map_or(String::new(), |steps| format!(" Your best: {steps}."));
    format!("{} ★★ in {par} steps, ★★★ in {hard_par}.{best}", goal_in_words(level.goal()))
}

impl Page for Campaign {
    fn content(&self, context: &Context) -> Content {
        let Self { level, .. } = *self;
        let save = &context.save;
        let world = level.world();
        let name = |level: Level| format!("{}. {}", level.number(), level.title());
        let first_to_play = |world: World| {
            let levels = world.levels();
            self.at(levels
                .iter()
                .copied()
                .find(|it| !save.cleared.contains(it))
                .unwrap_or(levels[0]))
        };
        let stars_here: u32 = world.levels().iter().map(|&level| save.stars_in(level)).sum();
        let mut rows = vec![
            Row::carousel(
                if save.is_level_open(level) { "Play" } else { "Locked" },
                Level::VARIANTS,
                level,
                name,
                |level| self.at(level),
            )
            .on_confirm(self.play(save))
            .hint(why_locked(level, save).unwrap_or_else(|| task(level, save))),
            Row::carousel(
                "World",
                &World::ALL,
                world,
                |world| world.name.trim_start_matches("The ").into(),
                first_to_play,
            )
            .hint(format!(
                "{stars_here} of {} stars in this world. Stars open worlds, and earn skins.",
                3 * world.levels().len()
            )),
        ];
        let best_run = self.best_runs.iter().find(|run| run.setup.level() == Some(level));
        if level.next().is_none() && save.has_finished_campaign() {
            rows.push(Row::button("The ending", Command::ShowEnding));
        } else if let Some(race) = best_run.and_then(Row::race) {
            rows.push(
                race.label("Race your best").hint("Beside its ghost. This counts for stars too."),
            );
        }
        rows.push(Row::back());
        let heading = Block::Heading(format!("{}  ★{}", world.name, save.stars()));
        Content { blocks: vec![heading, map::block(level, save)], rows }
    }

    fn picture(&self, context: &Context) -> Option<PagePicture> {
        let scene = self.level.setup().start(self.level.seed()).scene().with_lights_on();
        Some(PagePicture::Plain(BoardView {
            skin: context.save.settings.skin,
            ..BoardView::still(scene.into())
        }))
    }

    fn opened(&mut self, context: &mut Context) {
        context.requests.push(Request::ListReplays);
    }

    /// A click picks a level, and a second plays it.
    fn shortcut(&self, input: &Input, context: &Context) -> Option<Command> {
        let Input::Click(target) = input else { return None };
        let (level, _) =
            map::places(self.level.world()).find(|&(_, at)| Some(at) == target.square)?;
        Some(if level == self.level { self.play(&context.save) } else { self.at(level) })
    }

    fn take_input(&mut self, input: &Input, _: &mut Context) -> bool {
        if let Input::Replays(kept) = input {
            let records = kept.iter().filter(|it| matches!(it.kept_for, KeptFor::Record(..)));
            self.best_runs = records
                .map(|it| it.replay.clone())
                .filter(|it| it.steps_for_stars().is_some())
                .collect();
        }
        false
    }

    /// The page moves on with the player.
    fn game_left(&mut self, setup: &Setup, was_won: bool, context: &mut Context) {
        if let Some(level) = setup.level() {
            self.level = context.save.open_level_after(level).filter(|_| was_won).unwrap_or(level);
            self.opened(context);
        }
    }
}
