//! A draft's twists, goal and size.

use super::check::Check;
use super::{changed, clipboard_shortcut, draft, set_draft};
use crate::app::context::Context;
use crate::app::input::{Action, Input};
use crate::app::menu::{Command, Content, Page, Row};
use crate::grid::Size;
use crate::modes::{MazeFile, ModeOption, Setup};
use crate::render::view::{Block, PagePicture};
use crate::rules::snake::Twists;
use crate::store::{Draft, DraftGoal};
use strum::VariantArray;

pub struct RulesPage {
    /// As the page opened.
    before: Draft,
}

impl RulesPage {
    pub fn new(context: &Context) -> Self {
        Self { before: draft(context) }
    }

    /// What an earlier step cut off comes back, unless the picture has changed in another way since.
    fn resize(&self, draft: &mut Draft, size: Size) {
        let mut cut = self.before.clone();
        cut.resize(draft.size());
        if cut.marks == draft.marks {
            draft.marks = self.before.marks.clone();
        }
        draft.resize(size);
    }
}

/// It steps by `step`, and stops at the ends of `range`.
fn number_row(
    label: &str,
    value: u32,
    (least, most, step): (u32, u32, u32),
    set: impl Fn(u32) -> Command,
) -> Row {
    let ring = [
        value,
        value.saturating_add(step).min(most.max(value)),
        value.saturating_sub(step).max(least),
    ];
    Row::carousel(label, &ring, value, |it| it.to_string(), set)
}

impl Page for RulesPage {
    fn content(&self, context: &Context) -> Content {
        let draft = draft(context);
        let Size { width, height } = draft.size();
        let sides = (*Size::SIDES.start() as u32, *Size::SIDES.end() as u32, 1);
        let resize = |width: u8, height: u8| {
            changed(context, |it| self.resize(it, Size::new(width, height)))
        };
        let set_amount = |amount| changed(context, |it| it.amount = amount);
        let goal_hint = match draft.goal {
            DraftGoal::None => "It goes on until a crash, for a record.",
            DraftGoal::Score => "A score wins.",
            DraftGoal::Survive => "Last for so many steps, growing all the while.",
            DraftGoal::Exit => "Get to the exit, which opens at a score.",
            DraftGoal::Fill => "Leave no floor empty.",
        };
        let mut rows = vec![
            Row::button("Twists", Command::open(DraftTwists))
                .value(ModeOption::TWISTS.label_of(&serde_json::json!(draft.twists)))
                .hint("They come with the maze, wherever it is played."),
            Row::carousel(
                "Goal",
                DraftGoal::VARIANTS,
                draft.goal,
                |it| it.to_string(),
                |goal| changed(context, |it| it.set_goal(goal)),
            )
            .hint(goal_hint),
        ];
        rows.extend(match draft.goal {
            DraftGoal::None | DraftGoal::Fill => None,
            DraftGoal::Score => Some(number_row("Score", draft.amount, (1, 999, 1), set_amount)),
            DraftGoal::Exit => Some(number_row("Opens at", draft.amount, (0, 999, 1), set_amount)),
            DraftGoal::Survive => {
                Some(number_row("Steps", draft.amount, (50, 5000, 50), set_amount))
            }
        });
        rows.extend([
            number_row("Width", width.into(), sides, |to| resize(to as u8, height))
                .hint("Undo brings back what is cut off."),
            number_row("Height", height.into(), sides, |to| resize(width, to as u8))
                .hint("Undo brings back what is cut off."),
            Row::back(),
        ]);
        Content { blocks: vec![Block::Heading("Rules and size".into())], rows }
    }

    fn picture(&self, context: &Context) -> Option<PagePicture> {
        Some(PagePicture::Plain(Check::of(draft(context)).board))
    }

    fn shortcut(&self, input: &Input, context: &Context) -> Option<Command> {
        if *input == Input::Shortcut(Action::Undo) {
            return Some(Command::Change(set_draft(self.before.clone())));
        }
        clipboard_shortcut(input, context)
    }
}

struct DraftTwists;

impl Page for DraftTwists {
    fn content(&self, context: &Context) -> Content {
        let Draft { twists, .. } = draft(context);
        let file = draft(context).text().parse::<MazeFile>().ok();
        let refusal = |twists: Twists| {
            Some(Setup::from(&MazeFile { twists, ..file.clone()? }).check().err()?.to_string())
        };
        let choose = |twists| changed(context, |it| it.twists = twists);
        Content {
            blocks: vec![Block::Heading("Twists".into())],
            rows: Row::twist_grid(twists, refusal, choose, Command::Back, context),
        }
    }
}
