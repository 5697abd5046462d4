use crate::app::context::Context;
use crate::app::menu::maze_row::with_file_name;
use crate::app::menu::{Command, Content, Page, Row};
use crate::modes::{Mode, RecordKey};
use crate::render::view::{Block, Table, Tone};
use crate::scene::messages::capitalised;
use strum::VariantArray;

/// The room on the page, in rows, a title among them.
const UPPER: usize = 6;
const LOWER: usize = 5;

pub struct StatisticsPage {
    mode: Mode,
    /// Which of the sheets of best scores shows, from 0.
    sheet: usize,
}

impl Default for StatisticsPage {
    fn default() -> Self {
        Self { mode: Mode::VARIANTS[0], sheet: 0 }
    }
}

impl Page for StatisticsPage {
    fn content(&self, context: &Context) -> Content {
        let Self { mode, sheet } = *self;
        let bests = bests(mode, context);
        let sheets: Vec<usize> = (0..bests.len().div_ceil(LOWER - 1)).collect();
        let shown = bests.into_iter().skip(sheet * (LOWER - 1));
        let blocks = vec![
            Block::Heading("Statistics".into()),
            Block::Tables(totals(mode, context)),
            Block::Tables(vec![section("Best scores", shown, LOWER)]),
        ];

        let turn = |mode, sheet| Command::replace(Self { mode, sheet });
        let title = |mode: Mode| mode.title().into();
        let mut rows =
            vec![Row::carousel("Mode", Mode::VARIANTS, mode, title, |mode| turn(mode, 0))];
        if sheets.len() > 1 {
            let name = |sheet| format!("{} of {}", sheet + 1, sheets.len());
            rows.push(Row::carousel("Best scores", &sheets, sheet, name, |sheet| {
                turn(mode, sheet)
            }));
        }
        rows.push(Row::button("Export as JSON", Command::ExportStatistics));
        rows.push(Row::back());
        Content { blocks, rows }
    }
}

fn totals(mode: Mode, context: &Context) -> Vec<Table> {
    let save = &context.save;
    let totals = save.statistics.modes.get(&mode).cloned().unwrap_or_default();
    let mut games = totals.counts(mode);
    if RecordKey::Daily(context.today).mode() == Some(mode) {
        games.push(("Levels cleared", save.cleared.len() as u64));
        games.push(("Daily streak", save.streak(context.today) as u64));
    }
    let cause_name = |cause: &_| capitalised(&ToString::to_string(cause).replace('-', " "));
    let deaths = totals.deaths.iter().map(|(cause, &count)| (cause_name(cause), count));
    vec![
        section("Games", games.into_iter().map(|(name, count)| (capitalised(name), count)), UPPER),
        section("Causes of death", deaths, UPPER),
    ]
}

/// Highest first.
fn bests(mode: Mode, context: &Context) -> Vec<(String, u64)> {
    let mut bests = Vec::new();
    for (record, &score) in context.save.best.iter().filter(|(it, _)| it.mode() == Some(mode)) {
        let name = match record {
            RecordKey::Mode(_, words) if words.is_empty() => "Standard".into(),
            RecordKey::Mode(_, words) => {
                let mut name = with_file_name(&words.join(" "), context);
                if let Some(first) = name.get_mut(..1) {
                    first.make_ascii_uppercase();
                }
                name
            }
            RecordKey::Daily(day) if *day == context.today => "Today's daily game".into(),
            // A level of the campaign ends at its goal, so its best says nothing.
            RecordKey::Level(_) | RecordKey::Daily(_) | RecordKey::Unknown(_) => continue,
        };
        bests.push((name, score.into()));
    }
    bests.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    bests
}

/// Always `rows` long, so that the menu stays still as the mode changes.
fn section(title: &str, counts: impl IntoIterator<Item = (String, u64)>, rows: usize) -> Table {
    let mut table = vec![(vec![title.into()], Tone::Accent)];
    table.extend(
        counts.into_iter().map(|(name, count)| (vec![name, count.to_string()], Tone::Text)),
    );
    if table.len() == 1 {
        table.push((vec!["None yet".into()], Tone::Dim));
    }
    table.resize(rows, (Vec::new(), Tone::Text));
    table
}
