use super::{Content, Page};
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::play::{Mode, daily};
use crate::render::view::{Block, Table, Tone};
use crate::scene::story::capitalised;
use strum::VariantArray;

/// The room on the page, in rows, a title among them.
const UPPER: usize = 6;
const LOWER: usize = 5;

/// `sheet` is which of the sheets of best scores shows, from 0.
pub fn content(mode: Mode, sheet: usize, context: &Context) -> Content {
    let save = &context.save;
    let totals = save.statistics.modes.get(&mode).cloned().unwrap_or_default();
    let mut games = vec![("Played", totals.games), ("Won", totals.wins), ("Lost", totals.losses)];
    match mode {
        Mode::Custom => games.extend([
            ("Mazes cleared", save.cleared.len() as u64),
            ("Daily streak", save.streak(context.today) as u64),
        ]),
        _ => games.push(("Drawn", totals.draws)),
    }
    let deaths = totals
        .deaths
        .iter()
        .map(|(cause, &count)| (capitalised(&cause.to_string().replace('-', " ")), count));
    let upper = vec![
        section("Games", games.into_iter().map(|(name, count)| (name.into(), count)), UPPER),
        section("Causes of death", deaths, UPPER),
    ];
    let bests = bests(mode, context);
    let sheets: Vec<usize> = (0..bests.len().div_ceil(LOWER - 1)).collect();
    let shown = bests.into_iter().skip(sheet * (LOWER - 1));

    let turn = |mode, sheet| Command::Turn(Page::Statistics(mode, sheet));
    let mut rows = vec![Row::carousel(
        "Mode",
        Mode::VARIANTS,
        mode,
        |mode| mode.title().into(),
        |mode| turn(mode, 0),
    )];
    if sheets.len() > 1 {
        let name = |sheet| format!("{} of {}", sheet + 1, sheets.len());
        rows.push(Row::carousel("Best scores", &sheets, sheet, name, |sheet| turn(mode, sheet)));
    }
    rows.push(Row::button(
        "Export as JSON",
        Command::Export("statistics", save.report(context.today)),
    ));
    rows.push(Row::button("Back", Command::Back));
    let lower = vec![section("Best scores", shown, LOWER)];
    Content {
        blocks: vec![
            Block::Heading("Statistics".into()),
            Block::Tables(upper),
            Block::Tables(lower),
        ],
        rows,
    }
}

/// Highest first. A level of the campaign ends at its goal, so its best says nothing.
fn bests(mode: Mode, context: &Context) -> Vec<(String, u64)> {
    let today = (mode == Mode::Custom).then(|| daily::record_name(context.today));
    let entry = |(record, &score): (&String, &u32)| {
        let mut name = match record.strip_prefix(&mode.to_string()) {
            _ if Some(record) == today.as_ref() => "today's daily game".into(),
            Some("") => "standard".into(),
            Some(variant) if !variant.contains("-goal-") => {
                context.with_file_name(variant.replace('-', " ").trim())
            }
            _ => return None,
        };
        name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Some((name, score.into()))
    };
    let mut bests: Vec<(String, u64)> = context.save.best.iter().filter_map(entry).collect();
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
