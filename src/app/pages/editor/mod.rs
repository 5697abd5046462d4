//! The maze editor. The draft lives in the save, so every change to it is an edit and none is lost.

mod check;
mod file_page;
mod pen;
mod rules_page;

use crate::app::context::Context;
use crate::app::input::{Action, Input, TextEdit};
use crate::app::menu::{Command, Content, Page, Row};
use crate::app::plan::GamePlan;
use crate::app::request::Request;
use crate::modes::MazeFile;
use crate::render::view::{Block, PagePicture, Prompt};
use crate::store::{Draft, Edit, Link, Notice, Symmetry, Tool};
use check::Check;
use pen::Pen;
use std::cell::RefCell;
use std::rc::Rc;
use strum::VariantArray;

const MOST_UNDONE: usize = 500;

#[derive(Clone, Default)]
pub struct Editor {
    pen: Pen,
    /// The drafts that there have been, oldest first. The last may be the present one.
    history: Vec<Rc<Draft>>,
    /// Of the last draft that was shown, since a big one takes some milliseconds.
    check: RefCell<Option<Rc<Check>>>,
}

fn draft(context: &Context) -> Draft {
    context.save.draft.clone().unwrap_or_default()
}

fn set_draft(draft: Draft) -> Edit {
    Edit::new(move |save| save.draft = Some(draft.clone()))
}

/// The draft with a change, as a command.
fn changed(context: &Context, change: impl FnOnce(&mut Draft)) -> Command {
    let mut draft = draft(context);
    change(&mut draft);
    Command::Change(set_draft(draft))
}

/// Copying and pasting, which work on any of the editor's pages.
fn clipboard_shortcut(input: &Input, context: &Context) -> Option<Command> {
    Some(match input {
        Input::Shortcut(Action::Copy) => Command::Ask(Request::Copy(draft(context).text())),
        Input::Shortcut(Action::Paste) => Command::Ask(Request::Paste),
        Input::Text(TextEdit::Paste(text)) if let Some(link) = Link::read(text) => match link {
            Ok(Link::Maze(file)) => Command::Change(set_draft((&*file).into())),
            Ok(Link::Race(_)) => {
                Command::Tell(Notice::new("That is not a maze", "It is a link to a replay."))
            }
            Err(error) => Command::Tell(Notice::new("That link cannot be opened", error)),
        },
        Input::Text(TextEdit::Paste(text)) => match text.parse::<MazeFile>() {
            Ok(file) => {
                let notices = file
                    .notices
                    .iter()
                    .map(|it| Command::Tell(Notice::new("Pasted", format!("In it, {it}."))));
                Command::All(
                    [Command::Change(set_draft((&file).into()))]
                        .into_iter()
                        .chain(notices)
                        .collect(),
                )
            }
            Err(error) => match Draft::from_sketch(text) {
                Some(sketch) => Command::Change(set_draft(sketch)),
                None => Command::Tell(Notice::new("That is not a maze that can be read", error)),
            },
        },
        _ => return None,
    })
}

impl Editor {
    fn check(&self, context: &Context) -> Rc<Check> {
        let draft = draft(context);
        let known = self.check.take().filter(|check| check.draft == draft);
        self.check.borrow_mut().insert(known.unwrap_or_else(|| Check::of(draft).into())).clone()
    }

    /// Catches the history up, whichever page made the change. A return to the last draft but one is an undo.
    fn remember(&mut self, context: &Context) {
        let draft = draft(context);
        match &self.history[..] {
            [.., last] if **last == draft => {}
            [.., before, _] if **before == draft => drop(self.history.pop()),
            _ => self.history.push(draft.into()),
        }
        self.history.drain(..self.history.len().saturating_sub(MOST_UNDONE));
    }

    fn undo(&self, context: &Context) -> Command {
        let mut editor = self.clone();
        editor.remember(context);
        match &editor.history[..] {
            [.., before, _] => Command::All(vec![
                Command::Change(set_draft(Draft::clone(before))),
                Command::replace(editor.clone()),
            ]),
            _ => Command::NOTHING,
        }
    }

    /// It has a seed of its own, so that it sets no record.
    fn try_it(&self, context: &Context) -> Command {
        let seed = Some(context.dice().below(1_000_000) as u64);
        let start = |setup| Command::Start(GamePlan { seed, ..GamePlan::alone(setup) });
        self.check(context).setup.clone().map_or_else(Command::Refuse, start)
    }
}

fn how_to_use(tool: Tool) -> &'static str {
    match tool {
        Tool::Wall => "Press for a wall, or to clear a square. Drag to draw.",
        Tool::Block => "Drag, or press at two corners, for a line or a block.",
        Tool::Portal => "Press once for each end. Press on one to take it away.",
        Tool::Start => "Press to move the start, and again to turn it.",
        Tool::Exit => "Press to place an exit, which becomes the goal.",
    }
}

impl Page for Editor {
    fn content(&self, context: &Context) -> Content {
        let settings = &context.save.settings;
        let check = self.check(context);
        let tool_hint = how_to_use(settings.editor_tool);
        let with_pen = Self { pen: self.pen.put_down(), ..self.clone() };
        let rows = vec![
            Row::button(
                if self.pen.is_down { "Drawing" } else { "Draw" },
                Command::replace(with_pen),
            )
            .hint(check.remark.unwrap_or(tool_hint)),
            Row::setting(
                "Tool",
                Tool::VARIANTS,
                settings.editor_tool,
                |it| it.to_string(),
                |it, to| it.editor_tool = to,
            )
            .hint(tool_hint),
            Row::setting(
                "Mirror",
                Symmetry::VARIANTS,
                settings.editor_symmetry,
                |it| it.to_string(),
                |it, to| it.editor_symmetry = to,
            )
            .hint("Symmetry: each wall is drawn on the other side too."),
            Row::button("Undo", self.undo(context)).hint(context.for_keys("So does Ctrl+Z.")),
            Row::button("Try it", self.try_it(context))
                .hint("It sets no record. Save it, and it is in Custom and Arena."),
            Row::button("Rules and size", Command::open(rules_page::RulesPage::new(context)))
                .hint("Its twists, its goal and its sides."),
            Row::button("Save or open", Command::open(file_page::FilePage))
                .hint("And copy or paste it, as text."),
            Row::back().hint("It will be here when you come back."),
        ];
        let fault = check.setup.as_ref().err().map(|fault| Block::Paragraph(fault.clone()));
        Content { blocks: fault.into_iter().collect(), rows }
    }

    fn picture(&self, context: &Context) -> Option<PagePicture> {
        let check = self.check(context);
        Some(PagePicture::Canvas {
            board: check.board.clone(),
            cursor: self.pen.cursor(check.draft.size()),
        })
    }

    fn keeps_cursor_on_first_row(&self) -> bool {
        self.pen.is_down
    }

    fn opened(&mut self, context: &mut Context) {
        self.pen = Pen::at(draft(context).size().middle());
        self.remember(context);
    }

    fn shortcut(&self, input: &Input, context: &Context) -> Option<Command> {
        let action = match input {
            Input::Press(device, control) => context.keymap().interpret(*device, control)?.action,
            Input::Shortcut(Action::Undo) => return Some(self.undo(context)),
            _ => return clipboard_shortcut(input, context),
        };
        let tool = context.save.settings.editor_tool as usize;
        let next_tool = Tool::VARIANTS[(tool + 1) % Tool::VARIANTS.len()];
        match action {
            Action::Pause => Some(self.try_it(context)),
            Action::Explain => Some(Command::change_settings(move |it| it.editor_tool = next_tool)),
            _ => None,
        }
    }

    fn take_input(&mut self, input: &Input, context: &mut Context) -> bool {
        // All of one stroke is undone together.
        if !matches!(input, Input::Drag(_)) {
            self.remember(context);
        }
        let mut new = draft(context);
        let is_used_up = self.pen.take(input, &mut new, context);
        if new != draft(context) {
            context.edit(set_draft(new));
        }
        is_used_up
    }

    fn own_prompts(&self, context: &Context) -> Option<Vec<Prompt>> {
        let prompts = [
            (Action::Confirm, "draw"),
            (Action::Explain, "tool"),
            (Action::Pause, "try it"),
            (Action::Back, "menu"),
        ];
        self.pen
            .is_down
            .then(|| prompts.map(|(action, effect)| context.prompt(action, effect)).into())
    }
}
