//! The campaign, the daily game and custom games.

use super::{Content, Page, mazes, with_best};
use crate::app::GamePlan;
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::grid::Size;
use crate::play::{Custom, Level, Mode, Setup, daily};
use crate::render::view::Block;
use crate::rules::Speed;
use crate::scene::story::capitalised;
use crate::store::{Edit, Save};
use strum::VariantArray;

pub fn hub(context: &Context) -> Content {
    let (save, today) = (&context.save, context.today);
    let daily = daily::setup(today);
    let streak = match save.streak(today) {
        0 => "New".into(),
        days => format!("{days}-day streak"),
    };
    let blocks = vec![
        Block::Heading("Mazes and more".into()),
        mazes::preview(&daily, format!("Today: {}.", daily.describe())),
    ];
    let daily = GamePlan::alone(daily);
    let rows = vec![
        Row::button("Campaign", Command::Open(Page::Campaign(save.next_level())))
            .value(format!("{} of {}", save.cleared.len(), Level::VARIANTS.len()))
            .hint("Twelve mazes, from easy to hard."),
        Row::button("Daily game", Command::Start(daily.clone())).value(streak).hint(with_best(
            "The same for everyone today.",
            &daily,
            save,
        )),
        Row::button("Custom game", Command::Open(Page::Custom))
            .hint("Your own board, speed, food and maze."),
        Row::button("How to play", Command::Open(Page::Help(Mode::Custom))),
        Row::button("Back", Command::Back),
    ];
    Content { blocks, rows }
}

pub fn campaign(level: Level, save: &Save) -> Content {
    let open = &Level::VARIANTS[..save.next_level().number()];
    let caption = match save.cleared.contains(&level) {
        true => "Cleared.".into(),
        false => format!("Eat {} to clear it.", level.goal()),
    };
    let play = Command::Start(GamePlan::alone(level.setup()));
    let name = |level: Level| format!("{}. {}", level.number(), level.title());
    let progress = format!(
        "{} of {} cleared. Each opens the next.",
        save.cleared.len(),
        Level::VARIANTS.len()
    );
    let rows = vec![
        Row::carousel("Play", open, level, name, |level| Command::Turn(Page::Campaign(level)))
            .on_confirm(play)
            .hint(progress),
        Row::button("Back", Command::Back),
    ];
    Content {
        blocks: vec![Block::Heading("Campaign".into()), mazes::preview(&level.setup(), caption)],
        rows,
    }
}

pub fn custom(context: &Context) -> Content {
    let settings = &context.save.settings;
    let setup = mazes::named(&settings.custom_maze, context).and_then(|maze| {
        Setup::custom(settings.custom, maze).checked().map_err(|error| error.to_string())
    });
    let (block, play) = match setup.clone().map(GamePlan::alone) {
        Ok(plan) => {
            let hint = with_best("Each set-up has its own record.", &plan, &context.save);
            (mazes::preview(&plan.setup, ""), Row::button("Play", Command::Start(plan)).hint(hint))
        }
        Err(fault) => {
            (Block::Paragraph(fault.clone()), Row::button("Play", Command::Refuse(fault)))
        }
    };
    let maze_size = setup.ok().and_then(|setup| setup.maze().map(|maze| maze.size()));
    let change = |custom| Command::Change(Edit::settings(move |settings| settings.custom = custom));
    let mut rows = vec![
        play,
        mazes::row(
            &settings.custom_maze,
            context,
            |_| true,
            |settings, to| settings.custom_maze = to,
        ),
    ];
    rows.extend(option_rows(settings.custom, maze_size, change));
    rows.push(Row::button("Back", Command::Back));
    Content { blocks: vec![block], rows }
}

/// For the menu here, and for the host of a room.
pub fn option_rows(
    it: Custom,
    maze_size: Option<Size>,
    change: impl Fn(Custom) -> Command,
) -> [Row; 6] {
    let sizes =
        [(6, 6), (10, 10), (15, 15), (20, 20), (27, 18), (30, 30), (48, 32), (50, 50), (100, 100)];
    let sizes = sizes.map(|(width, height)| Size::new(width, height));
    let speeds = [None, Some(Speed::Slow), Some(Speed::Normal), Some(Speed::Fast)];
    let speed_name =
        |speed: Option<Speed>| speed.map_or("Ramp".into(), |speed| capitalised(&speed.to_string()));
    let switch = |label, names: [&str; 2], is_on, set: fn(Custom, bool) -> Custom| {
        Row::carousel(
            label,
            &[false, true],
            is_on,
            |is_on| names[usize::from(is_on)].into(),
            |is_on| change(set(it, is_on)),
        )
    };
    [
        match maze_size {
            Some(size) => {
                Row::button("Board", change(it)).value(size.to_string()).hint("The maze sets it.")
            }
            None => Row::carousel(
                "Board",
                &sizes,
                it.size,
                |size| size.to_string(),
                |size| change(Custom { size, ..it }),
            ),
        },
        Row::carousel("Speed", &speeds, it.speed, speed_name, |speed| {
            change(Custom { speed, ..it })
        })
        .hint("The ramp speeds up as you eat."),
        switch("Edges", ["Walls", "Wrap"], it.wrap, |it, wrap| Custom { wrap, ..it }),
        Row::carousel(
            "Foods",
            &[1, 2, 3, 5, 10, 25],
            it.foods,
            |foods| foods.to_string(),
            |foods| change(Custom { foods, ..it }),
        ),
        switch("Bonus", ["Off", "On"], it.bonus, |it, bonus| Custom { bonus, ..it })
            .hint("Every fifth food brings one, worth three."),
        switch("Peaceful", ["Off", "On"], it.peaceful, |it, peaceful| Custom { peaceful, ..it })
            .hint("A crash only stops you, until you steer clear."),
    ]
}
