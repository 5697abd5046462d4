//! The choices before a game of Duel or Solo.

use super::{Content, Page, help, speed_row, with_best};
use crate::app::GamePlan;
use crate::app::context::Context;
use crate::app::input::Controller;
use crate::app::menu::{Command, Row};
use crate::play::{Crew, Mode, Setup};
use crate::render::view::Block;
use crate::rules::territory::solo::Difficulty;
use crate::scene::story::capitalised;
use crate::store::{Opponent, Save};
use strum::VariantArray;

pub fn duel(context: &Context) -> Content {
    let save = &context.save;
    let (speed, opponent) = (save.settings.speed, save.settings.duel_opponent);
    let plan = GamePlan {
        crew: Crew::new([None, opponent.bot()]),
        ..GamePlan::alone(Setup::Duel { speed, rounds: None })
    };
    let name = |opponent: Opponent| capitalised(&opponent.to_string());
    let choice = Row::setting("Opponent", Opponent::VARIANTS, opponent, name, |settings, to| {
        settings.duel_opponent = to
    });
    let hint = match opponent {
        Opponent::Easy => "Often asleep at the wheel.",
        Opponent::Normal => "Cuts any trail that it can reach.",
        Opponent::Expert => "Looks several rounds ahead. Be afraid.",
        Opponent::Friend => "Arrows against WASD, or with one or two pads.",
    };
    page(
        Mode::Duel,
        plan,
        choice.hint(hint.replace("WASD", &context.controller_name(Controller::KEYS[1]))),
        save,
    )
}

pub fn solo(save: &Save) -> Content {
    let (speed, difficulty) = (save.settings.speed, save.settings.solo_difficulty);
    let name = |difficulty: Difficulty| capitalised(&difficulty.to_string());
    let choice =
        Row::setting("Difficulty", Difficulty::VARIANTS, difficulty, name, |settings, to| {
            settings.solo_difficulty = to
        });
    let hint = match difficulty {
        Difficulty::Easy => "One ball for each level, at half your speed.",
        Difficulty::Normal => "One ball more, and as fast as you.",
    };
    page(Mode::Solo, GamePlan::alone(Setup::Solo { speed, difficulty }), choice.hint(hint), save)
}

fn page(mode: Mode, plan: GamePlan, choice: Row, save: &Save) -> Content {
    let rows = vec![
        Row::button("Play", Command::Start(plan.clone())).hint(with_best("", &plan, save)),
        choice,
        speed_row(&save.settings),
        Row::button("How to play", Command::Open(Page::Help(mode))),
        Row::button("Back", Command::Back),
    ];
    Content {
        blocks: vec![Block::Heading(mode.title().into()), Block::Pictures(help::manual(mode).0)],
        rows,
    }
}
