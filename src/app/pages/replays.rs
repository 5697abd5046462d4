use super::maze_row::with_file_name;
use super::statistics::StatisticsPage;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::plan::GamePlan;
use crate::app::request::Request;
use crate::render::view::Block;
use crate::scene::messages::capitalised;
use crate::store::KeptReplay;

/// The replay library.
#[derive(Default)]
pub struct Replays {
    /// Once it has been read.
    kept: Option<Vec<KeptReplay>>,
}

impl Page for Replays {
    fn content(&self, context: &Context) -> Content {
        let mut rows = vec![Row::button("Statistics", Command::open(StatisticsPage::default()))];
        for kept in self.kept.iter().flatten() {
            rows.extend(rows_for(kept, context));
        }
        rows.push(Row::back());
        let mut blocks = vec![Block::Heading("Replays".into())];
        if self.kept.as_ref().is_some_and(Vec::is_empty) {
            let promise = "Your latest games, and the one behind each record, will be kept here.";
            blocks.push(Block::Paragraph(promise.into()));
        }
        Content { blocks, rows }
    }

    fn opened(&mut self, context: &mut Context) {
        context.requests.push(Request::ListReplays);
    }

    fn uses_mazes(&self) -> bool {
        true
    }

    fn take_input(&mut self, input: &Input, _: &mut Context) -> bool {
        if let Input::Replays(kept) = input {
            self.kept = Some(kept.clone());
        }
        false
    }
}

fn rows_for(KeptReplay { record, replay }: &KeptReplay, context: &Context) -> Vec<Row> {
    // A person always has the first seat. Against several, it shows the best of the others.
    let own = replay.result.scores[0];
    let others = replay.result.scores[1..].iter().max();
    let score = others.map_or(own.to_string(), |other| format!("{own} to {other}"));
    let watch = |label: String| {
        Row::button(with_file_name(&label, context), Command::Watch(replay.clone()))
            .value(&score)
            .hint(format!("{} steps, on seed {}.", replay.result.ticks, replay.seed))
    };
    // If the game that set the record was lost, an older best is just another replay.
    let Some((record, _)) = record.as_ref().filter(|(key, score)| *score >= context.save.best(key))
    else {
        return vec![watch(replay.setup.title())];
    };

    let mut rows = vec![match replay.setup.describe() {
        Some(options) => {
            watch(format!("Best: {}", replay.setup.title())).hint(with_file_name(&options, context))
        }
        None => watch(format!("Best: {}", capitalised(&record.to_string().replace('-', " ")))),
    }];
    if replay.setup.seats() == 1 {
        let race = GamePlan {
            seed: Some(replay.seed),
            ghost: Some(replay.clone()),
            ..GamePlan::alone(replay.setup.clone())
        };
        let hint = "The same seed, beside your best run. It sets no record.";
        rows.push(Row::button("   Race its ghost", Command::Start(race)).hint(hint));
    }
    rows
}
