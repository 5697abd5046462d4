use crate::app::context::Context;
use crate::app::input::{Action, Input};
use crate::app::menu::{Command, Content, Page, Row, daily_rows};
use crate::app::plan::GamePlan;
use crate::app::request::Request;
use crate::modes::{RecordKey, daily};
use crate::render::view::{Block, Calendar, Day, Tone};
use jiff::ToSpan;

/// The last of them is this one.
const WEEKS: usize = 5;

/// Today's game, and how the last few weeks have gone.
pub struct DailyPage;

impl Page for DailyPage {
    fn content(&self, context: &Context) -> Content {
        let Context { save, today, .. } = context;
        let setup = daily::setup(*today);
        let best = save.best(&RecordKey::Daily(*today));
        let scene = setup.start(daily::seed(*today)).scene();
        let streak = match (save.streak(*today), save.longest_streak()) {
            (0, _) => "Score today to start a streak.".into(),
            (days, longest) if days == longest => format!("{days}-day streak."),
            (days, longest) => format!("{days}-day streak (longest: {longest})."),
        };
        let play = Row::button("Play", Command::Start(GamePlan::alone(setup)))
            .value(if best > 0 { format!("Best {best}") } else { String::new() })
            .hint(format!("{streak} Next in {}.", daily_rows::time_to_next(context)));
        let medals = daily_rows::medal_table(*today, best).into_iter();
        let medals = medals.map(|(cells, tone)| (cells.join(" "), tone));
        Content {
            blocks: vec![
                Block::Heading(today.strftime("%A %-d %B").to_string()),
                Block::Paragraph(format!("Daily game: {}", daily_rows::twists_and_maze(*today))),
                Block::Calendar(scene.into(), calendar(context)),
                Block::Line(medals.collect()),
            ],
            rows: [play]
                .into_iter()
                .chain(daily_rows::copy_result(context))
                .chain([Row::back()])
                .collect(),
        }
    }

    fn shows_the_time(&self) -> bool {
        true
    }

    fn shortcut(&self, input: &Input, context: &Context) -> Option<Command> {
        let Input::Shortcut(Action::Copy) = input else { return None };
        Some(Command::Ask(Request::Copy(daily_rows::result_text(context)?)))
    }
}

/// A day has a dot for each medal.
fn calendar(Context { save, today, .. }: &Context) -> Calendar {
    let place_of_today = 7 * (WEEKS - 1) + today.weekday().to_monday_zero_offset() as usize;
    let first = today.saturating_sub((place_of_today as i64).days());
    let day = |date: jiff::civil::Date| {
        let label = date.day().to_string();
        match (save.best(&RecordKey::Daily(date)), save.medal(date)) {
            (0, _) => Day { label, tone: Tone::Dim, dots: 0 },
            (_, None) => Day { label, tone: Tone::Accent, dots: 0 },
            (_, Some(medal)) => {
                Day { label, tone: daily_rows::medal_tone(medal), dots: medal as usize + 1 }
            }
        }
    };
    Calendar {
        days: first.series(1.day()).take(place_of_today + 1).map(day).collect(),
        today: place_of_today,
    }
}
