use super::{Content, Page};
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::play::Mode;
use crate::render::view::{Block, Table, Tone};
use crate::scene::story::capitalised;
use strum::VariantArray;

/// The room on the page.
const ROWS: usize = 12;

pub fn content(mode: Mode, context: &Context) -> Content {
    let save = &context.save;
    let totals = save.statistics.modes.get(&mode).cloned().unwrap_or_default();
    let games = [
        ("Played", totals.games),
        ("Won", totals.wins),
        ("Lost", totals.losses),
        ("Drawn", totals.draws),
    ];
    let mut left = section("Games", games.map(|(name, count)| (name.into(), count)));
    left.push((Vec::new(), Tone::Text));
    let bests = save.best.iter().filter_map(|(record, &score)| {
        let variant = record.strip_prefix(&mode.to_string())?.trim_start_matches('-');
        Some((capitalised(if variant.is_empty() { "standard" } else { variant }), score.into()))
    });
    left.extend(section("Best scores", bests));
    left.resize(ROWS, (Vec::new(), Tone::Text));
    let deaths = totals
        .deaths
        .iter()
        .map(|(cause, &count)| (capitalised(&cause.to_string().replace('-', " ")), count));

    let turn = |mode| Command::Turn(Page::Statistics(mode));
    Content {
        blocks: vec![
            Block::Heading("Statistics".into()),
            Block::Tables(vec![left, section("Causes of death", deaths)]),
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

fn section(title: &str, counts: impl IntoIterator<Item = (String, u64)>) -> Table {
    let mut table = vec![(vec![title.into()], Tone::Accent)];
    table.extend(
        counts.into_iter().map(|(name, count)| (vec![name, count.to_string()], Tone::Text)),
    );
    if table.len() == 1 {
        table.push((vec!["None yet".into()], Tone::Dim));
    }
    table
}
