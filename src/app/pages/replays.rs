use super::{Content, Page};
use crate::app::GamePlan;
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::play::Mode;
use crate::render::view::Block;
use crate::scene::story::capitalised;
use crate::store::KeptReplay;

pub fn content(context: &Context) -> Content {
    let shelf = context.replays.as_deref();
    let mut rows =
        vec![Row::button("Statistics", Command::Open(Page::Statistics(Mode::Classic, 0)))];
    rows.extend(shelf.unwrap_or_default().iter().flat_map(|shelved| rows_for(shelved, context)));
    let mut blocks = vec![Block::Heading("Replays".into())];
    if shelf.is_some_and(<[_]>::is_empty) {
        blocks.push(Block::Paragraph(
            "Your latest games, and the one behind each record, will be kept here.".into(),
        ));
    }
    rows.push(Row::button("Back", Command::Back));
    Content { blocks, rows }
}

fn rows_for(KeptReplay { record_score, replay }: &KeptReplay, context: &Context) -> Vec<Row> {
    // A person always has the first seat. Against several, it shows the best of the others.
    let (own, others) = (replay.result.scores[0], replay.result.scores[1..].iter().max());
    let score = others.map_or(own.to_string(), |other| format!("{own} to {other}"));
    let watch = |label: String| {
        let hint = format!("{} steps, on seed {}.", replay.result.ticks, replay.seed);
        Row::button(context.with_file_name(&label), Command::Watch(replay.clone()))
            .value(&score)
            .hint(hint)
    };
    let record = replay.record_name();
    // If the game that set the record was lost, an older best is just another replay.
    if record_score.is_none_or(|score| score < context.save.best(&record)) {
        return vec![watch(replay.setup.title())];
    }
    let race = GamePlan {
        seed: Some(replay.seed),
        ghost: Some(replay.clone()),
        ..GamePlan::alone(replay.setup.clone())
    };
    let race = Row::button("   Race its ghost", Command::Start(race))
        .hint("The same seed, beside your best run. It sets no record.");
    let best = match replay.setup.mode() {
        Mode::Custom => watch(format!("Best: {}", replay.setup.title()))
            .hint(context.with_file_name(&replay.setup.describe())),
        _ => watch(format!("Best: {}", capitalised(&record.replace('-', " ")))),
    };
    if replay.setup.seats() == 1 { vec![best, race] } else { vec![best] }
}
