//! The page before a game of any mode, made from what the mode declares.

use super::help::HelpPage;
use super::lobby::Lobby;
use super::twists::TwistsPage;
use crate::app::context::Context;
use crate::app::input::{Input, Press};
use crate::app::menu::{Command, Content, Page, Row, maze_row};
use crate::app::plan::GamePlan;
use crate::app::request::Request;
use crate::modes::{MazeFile, MenuStyle, Mode, ModeOption, Picks, Place, Setup, Values};
use crate::render::view::{Block, PagePicture};
use crate::rules::MAX_SEATS;
use crate::store::{KeptFor, KeptReplay, Save};
use std::sync::Arc;

pub struct ModePage {
    mode: Mode,
    lobby: Option<Lobby>,
    /// The runs behind the records, once they have been read.
    best_runs: Vec<KeptReplay>,
}

impl ModePage {
    pub fn new(mode: Mode) -> Self {
        Self { mode, lobby: None, best_runs: Vec::new() }
    }

    fn plan(&self, picks: &Picks) -> Result<GamePlan, String> {
        let (setup, players) = self.mode.set_up(picks).map_err(|error| error.to_string())?;
        let controllers = self.lobby.as_ref().map(|lobby| lobby.joined().to_vec());
        Ok(GamePlan {
            controllers: controllers.unwrap_or_default(),
            first_to: picks.first_to(),
            ..GamePlan::new(setup, players)
        })
    }

    /// The saved choices, and the game that they make.
    fn chosen(&self, context: &Context) -> (Picks, Result<GamePlan, String>) {
        let people = self.lobby.as_ref().map_or(1, |lobby| lobby.joined().len());
        let mut picks = Picks::new(self.mode, &context.save.settings.choices, Place::Save, people);
        let maze_name = picks.value(&ModeOption::MAZE).as_str().unwrap_or_default();
        let plan = maze_row::find(maze_name, context).and_then(|maze| {
            if let Some(file) = maze {
                picks.use_maze(&file);
            }
            self.plan(&picks)
        });
        (picks, plan)
    }

    fn blocks(&self, plan: &Result<GamePlan, String>) -> Vec<Block> {
        let heading = Block::Heading(self.mode.title().into());
        let declaration = self.mode.declaration();
        match (&self.lobby, declaration.menu, plan) {
            (Some(_), ..) => vec![heading],
            (None, MenuStyle::Preview, Ok(plan)) => vec![preview(&plan.setup, "")],
            (None, MenuStyle::Preview, Err(fault)) => vec![Block::Paragraph(fault.clone())],
            _ => vec![heading, Block::Pictures((declaration.help)().pictures)],
        }
    }

    fn race_row(&self, plan: &GamePlan) -> Option<Row> {
        let is_best = |kept: &&KeptReplay| matches!(&kept.kept_for, KeptFor::Record(record, _) if *record == plan.record_key());
        let best = &self.best_runs.iter().find(is_best)?.replay;
        Some(Row::race(best)?.label("Race your best").value(best.result.scores[0].to_string()))
    }

    /// A page of many options has no room to offer a race.
    fn ask_for_best_runs(&self, context: &mut Context) {
        let declaration = self.mode.declaration();
        if declaration.menu == MenuStyle::Pictures && declaration.most_people == 1 {
            context.requests.push(Request::ListReplays);
        }
    }

    fn option_row(
        &self,
        option: &'static ModeOption,
        picks: &Picks,
        context: &Context,
    ) -> Option<Row> {
        let key = option.saved_as?;
        Some(match (option.values, &picks.maze) {
            (Values::Size, Some(maze)) => Row::size_of_maze(maze.size()),
            (Values::Maze, _) => {
                let fits = |file: Option<&Arc<MazeFile>>| {
                    // A faulty one is offered, so that its fault is seen.
                    let Some(file) = file else { return true };
                    let mut picks = picks.clone();
                    picks.use_maze(file);
                    self.plan(&picks).is_ok()
                };
                maze_row::row(
                    picks.value(option).as_str().unwrap_or_default(),
                    context,
                    fits,
                    maze_row::save_as(key),
                )
            }
            (Values::Twists, _) => {
                let page = TwistsPage { mode: self.mode, option, picks: picks.clone() };
                Row::button(option.label, Command::open(page))
                    .value(option.label_of(&serde_json::json!(picks.twists())))
                    .hint(option.hint)
            }
            _ => saved_option_row(option, picks),
        })
    }
}

impl Page for ModePage {
    fn content(&self, context: &Context) -> Content {
        let (picks, plan) = self.chosen(context);
        let blocks = self.blocks(&plan);
        let declaration = self.mode.declaration();
        let has_preview = declaration.menu == MenuStyle::Preview;
        let blurb = match declaration.menu {
            MenuStyle::Preview => "Each set-up has its own record.",
            MenuStyle::Lobby => declaration.in_short,
            MenuStyle::OnePress | MenuStyle::Pictures => "",
        };
        let race = plan.as_ref().ok().and_then(|plan| self.race_row(plan));
        let mut rows = vec![match plan {
            Ok(plan) => play_row("Play", blurb, plan, &context.save),
            Err(cause) => Row::button("Play", Command::Refuse(cause))
                .hint("That cannot be played: press to see why."),
        }];
        rows.extend(race);
        rows.extend(
            declaration.options.iter().filter_map(|it| self.option_row(it, &picks, context)),
        );
        if !has_preview {
            rows.push(Row::button("How to play", Command::open(HelpPage(self.mode))));
        }
        rows.push(Row::back());
        Content { blocks, rows }
    }

    fn picture(&self, context: &Context) -> Option<PagePicture> {
        let lobby = self.lobby.as_ref()?;
        Some(PagePicture::Lobby(lobby.view(self.chosen(context).1.ok().as_ref(), context)))
    }

    fn opened(&mut self, context: &mut Context) {
        if self.mode.declaration().menu == MenuStyle::Lobby {
            self.lobby = Some(Lobby::new(context.controller));
        }
        self.ask_for_best_runs(context);
    }

    fn uses_mazes(&self) -> bool {
        self.mode.declaration().takes_a_maze()
    }

    fn take_input(&mut self, input: &Input, _: &mut Context) -> bool {
        match (input, &mut self.lobby) {
            (Input::Unplugged(pad), Some(lobby)) => lobby.unplugged(*pad),
            (Input::Replays(kept), _) => self.best_runs = kept.clone(),
            _ => {}
        }
        false
    }

    fn game_left(&mut self, _: &Setup, _: bool, context: &mut Context) {
        self.ask_for_best_runs(context);
    }

    fn take_press(&mut self, press: Press, context: &mut Context) -> bool {
        self.lobby.as_mut().is_some_and(|lobby| lobby.take_press(press, context))
    }
}

/// The game that a mode's saved options make for one person, with no maze.
pub fn saved_plan(mode: Mode, save: &Save) -> Result<GamePlan, String> {
    let picks = Picks::new(mode, &save.settings.choices, Place::Save, 1);
    let (setup, players) = mode.set_up(&picks).map_err(|error| error.to_string())?;
    Ok(GamePlan::new(setup, players))
}

/// It starts the game. If the mode has an option to save, left and right change that.
pub fn one_press_row(mode: Mode, save: &Save) -> Row {
    let declaration = mode.declaration();
    let plan = match saved_plan(mode, save) {
        Ok(plan) => plan,
        Err(cause) => return Row::button(mode.title(), Command::Refuse(cause)),
    };
    let picks = Picks::new(mode, &save.settings.choices, Place::Save, 1);
    match declaration.options.iter().find(|option| option.saved_as.is_some()) {
        Some(option) => saved_option_row(option, &picks)
            .label(mode.title())
            .hint(with_best(declaration.blurb, &plan, save))
            .on_confirm(Command::Start(plan)),
        None => play_row(mode.title(), declaration.blurb, plan, save),
    }
}

/// A row that changes an option in the save.
pub fn saved_option_row(option: &'static ModeOption, picks: &Picks) -> Row {
    let offers = option.offers(Place::Save, picks.people);
    let mut current = picks.value(option).clone();
    // The people who have joined may leave fewer seats than there were bots.
    if option.values == Values::BotCount {
        current = current.as_u64().unwrap_or(0).min((MAX_SEATS - picks.people) as u64).into();
    }
    let key = option.saved_as.unwrap_or(option.name);
    Row::option(option, &offers, &current, |value| {
        Command::change_settings(move |settings| settings.choices.set(key, value.clone()))
    })
}

/// A row that starts a game, with its record after the blurb.
pub fn play_row(label: &str, blurb: &str, plan: GamePlan, save: &Save) -> Row {
    let hint = with_best(blurb, &plan, save);
    Row::button(label, Command::Start(plan)).hint(hint)
}

fn with_best(blurb: &str, plan: &GamePlan, save: &Save) -> String {
    match save.best(&plan.record_key()) {
        0 => blurb.to_owned(),
        best => format!("{blurb} Best: {best}"),
    }
}

/// A game as it starts.
pub fn preview(setup: &Setup, caption: impl Into<String>) -> Block {
    let scene = setup.start(setup.seed(None).unwrap_or(1)).scene();
    Block::Pictures(vec![(Arc::new(scene), caption.into())])
}
