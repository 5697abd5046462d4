use super::statistics::StatisticsPage;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::menu::maze_row::with_file_name;
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::request::Request;
use crate::play::Replay;
use crate::render::view::Block;
use crate::scene::Scene;
use crate::scene::messages::capitalised;
use crate::store::{KeptFor, KeptReplay, Notice};
use std::cell::OnceCell;
use std::sync::Arc;

/// The replay library.
#[derive(Default)]
pub struct Replays {
    /// Once it has been read.
    kept: Option<Vec<KeptReplay>>,
    faults: Vec<(String, String)>,
}

impl Page for Replays {
    fn content(&self, context: &Context) -> Content {
        let mut rows = vec![Row::button("Statistics", Command::open(StatisticsPage::default()))];
        rows.extend(self.kept.iter().flatten().map(|kept| row_for(kept, context)));
        for (name, cause) in &self.faults {
            let notice =
                Notice::new("That is not a replay that can be played", format!("{name}: {cause}"));
            rows.push(Row::button(name, Command::Tell(notice)).value("Cannot be read"));
        }
        rows.push(Row::back());
        let mut blocks = vec![Block::Heading("Replays".into())];
        if self.kept.as_ref().is_some_and(Vec::is_empty) {
            let how = match context.platform.is_browser() {
                true => "open their link, or import its file in Settings",
                false => "drop its file on this window",
            };
            blocks.push(Block::Paragraph(format!(
                "Your latest games, and the one behind each record, will be kept here. To see a friend's, {how}."
            )));
        }
        Content { blocks, rows }
    }

    fn opened(&mut self, context: &mut Context) {
        context.requests.push(Request::ListReplays);
    }

    fn uses_mazes(&self) -> bool {
        true
    }

    fn take_input(&mut self, input: &Input, context: &mut Context) -> bool {
        match input {
            Input::Replays(kept) => self.kept = Some(kept.clone()),
            Input::FaultyReplays(faults) => self.faults = faults.clone(),
            // The player may have been away putting a file in the folder.
            Input::Attention(true) => self.opened(context),
            _ => {}
        }
        false
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.opened(context);
    }
}

fn row_for(KeptReplay { replay, kept_for, day }: &KeptReplay, context: &Context) -> Row {
    let label = match kept_for {
        KeptFor::Added(file_name) => file_name.clone(),
        // If the game that set the record was lost, an older best is just another replay.
        KeptFor::Record(record, score) if *score >= context.save.best(record) => {
            match replay.setup.describe() {
                Some(_) => format!("Best: {}", replay.setup.title()),
                None => format!("Best: {}", capitalised(&record.to_string().replace('-', " "))),
            }
        }
        KeptFor::Record(..) | KeptFor::Recent => replay.setup.title(),
    };
    let name = if let KeptFor::Added(name) = kept_for { Some(name.clone()) } else { None };
    let this_year = context.today.year();
    let format =
        if day.is_some_and(|day| day.year() == this_year) { " on %-d %b" } else { " in %b %Y" };
    let day = day.map_or(String::new(), |day| day.strftime(format).to_string());
    Row::button(
        with_file_name(&label, context),
        Command::open(ReplayPage::new(replay.clone(), name)),
    )
    .value(format!("{}{day}", score_of(replay)))
    .hint(details_of(replay, context))
}

/// A person always has the first seat. Against several, it shows the best of the others.
fn score_of(replay: &Replay) -> String {
    let own = replay.result.scores[0];
    let others = replay.result.scores[1..].iter().max();
    others.map_or(own.to_string(), |other| format!("{own} to {other}"))
}

fn details_of(replay: &Replay, context: &Context) -> String {
    match replay.setup.describe() {
        Some(options) => with_file_name(&options, context),
        None => format!("{} steps, on seed {}.", replay.result.ticks, replay.seed),
    }
}

/// One replay, and all that can be done with it.
pub struct ReplayPage {
    replay: Arc<Replay>,
    /// Its file's, if the player chose that.
    name: Option<String>,
    /// Found when it is first shown, since the list makes a page for each of its rows.
    end: OnceCell<Arc<Scene>>,
}

impl ReplayPage {
    pub fn new(replay: Arc<Replay>, name: Option<String>) -> Self {
        Self { replay, name, end: OnceCell::new() }
    }
}

impl Page for ReplayPage {
    fn content(&self, context: &Context) -> Content {
        let replay = &self.replay;
        let end = self.end.get_or_init(|| replay.last_position().scene().into());
        let title = with_file_name(&replay.setup.title(), context);
        let name =
            self.name.as_ref().map_or(String::new(), |name| format!("{}, ", capitalised(name)));
        let caption = format!("{name}{title}: {}", score_of(replay));
        let watch = Row::button("Watch", Command::Watch(replay.clone()));
        let mut rows = vec![watch.hint(details_of(replay, context))];
        rows.extend(Row::race(replay));
        rows.extend(Row::ways_to_share(replay, context));
        rows.push(Row::back());
        let heading = Block::Heading("Replay".into());
        Content { blocks: vec![heading, Block::Pictures(vec![(end.clone(), caption)])], rows }
    }
}
