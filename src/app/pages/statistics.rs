use super::{Content, Page};
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::play::Mode;
use crate::render::view::{Block, Table, Tone};
use crate::scene::story::capitalised;
use strum::VariantArray;

/// The room on the page, in rows.
const UPPER: usize = 7;
const LOWER: usize = 6;

pub fn content(mode: Mode, context: &Context) -> Content {
    let save = &context.save;
    let totals = save.statistics.modes.get(&mode).cloned().unwrap_or_default();
    let games = [
        ("Played", totals.games),
        ("Won", totals.wins),
        ("Lost", totals.losses),
        ("Drawn", totals.draws),
    ];
    let deaths = totals
        .deaths
        .iter()
        .map(|(cause, &count)| (capitalised(&cause.to_string().replace('-', " ")), count));
    let upper = vec![
        section("Games", games.map(|(name, count)| (name.into(), count)), UPPER),
        section("Causes of death", deaths, UPPER),
    ];
    let bests = save.best.iter().filter_map(|(record, &score)| {
        let variant =
            record.strip_prefix(&mode.to_string())?.trim_start_matches('-').replace('-', " ");
        let mut name = if variant.is_empty() { "standard".into() } else { variant };
        name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Some((name, score.into()))
    });
    let mut bests: Vec<(String, u64)> = bests.collect();
    bests.sort_by_key(|&(_, score)| std::cmp::Reverse(score));

    let turn = |mode| Command::Turn(Page::Statistics(mode));
    Content {
        blocks: vec![
            Block::Heading("Statistics".into()),
            Block::Tables(upper),
            Block::Tables(vec![section("Best scores", bests, LOWER)]),
        ],
        rows: vec![
            Row::carousel("Mode", Mode::VARIANTS, mode, |mode| mode.title().into(), turn),
            Row::button(
                "Export as JSON",
                Command::Export("statistics", save.report(context.today)),
            ),
            Row::button("Back", Command::Back),
        ],
    }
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
