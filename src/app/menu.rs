//! Menus as data: rows that carry commands, and a cursor over them.

use super::GamePlan;
use super::bindings::Slot;
use super::context::Context;
use super::input::Action;
use super::online::Destination;
use super::pages::Page;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::play::Replay;
use crate::protocol::ClientMessage;
use crate::render::view::{Item, Menu, Prompt};
use crate::scene::Look;
use crate::store::{Edit, Settings};
use std::sync::Arc;

#[derive(Clone)]
pub enum Command {
    Open(Page),
    /// Swaps the open page for another.
    Turn(Page),
    /// Leaves the game, or else the page.
    Back,
    Change(Edit),
    Look(Look),
    Rebind(&'static Slot),
    SaveTiming,
    Start(GamePlan),
    /// Says why a game cannot start.
    Refuse(String),
    Watch(Arc<Replay>),
    Connect(Destination),
    Send(ClientMessage),
    ShowLobby(bool),
    Resume,
    Rewind,
    /// Writes a JSON file of this name in the data folder.
    Export(&'static str, serde_json::Value),
    Quit,
}

#[derive(Clone)]
pub struct Row {
    label: String,
    value: String,
    hint: String,
    confirm: Command,
    /// For left and for right.
    adjust: Option<[Command; 2]>,
    repeats: bool,
}

impl Row {
    pub fn button(label: impl Into<String>, confirm: Command) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            hint: String::new(),
            confirm,
            adjust: None,
            repeats: false,
        }
    }

    /// Steps round `options`. Confirming is a step to the right.
    pub fn carousel<T: Copy + PartialEq>(
        label: &str,
        options: &[T],
        current: T,
        name: impl Fn(T) -> String,
        command: impl Fn(T) -> Command,
    ) -> Self {
        let place = options.iter().position(|&option| option == current).unwrap_or(0);
        let [before, after] =
            [options.len() - 1, 1].map(|by| command(options[(place + by) % options.len()]));
        Self {
            adjust: Some([before, after.clone()]),
            repeats: options.len() > 2,
            ..Self::button(label, after).value(name(current))
        }
    }

    /// A carousel over a saved setting.
    pub fn setting<T: Copy + PartialEq + Send + Sync + 'static>(
        label: &str,
        options: &[T],
        current: T,
        name: impl Fn(T) -> String,
        set: fn(&mut Settings, T),
    ) -> Self {
        let change =
            |option| Command::Change(Edit::settings(move |settings| set(settings, option)));
        Self::carousel(label, options, current, name, change)
    }

    pub fn switch(
        label: &str,
        [off, on]: [&str; 2],
        current: bool,
        set: fn(&mut Settings, bool),
    ) -> Self {
        Self::setting(
            label,
            &[false, true],
            current,
            |is_on| if is_on { on } else { off }.into(),
            set,
        )
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn on_confirm(self, confirm: Command) -> Self {
        Self { confirm, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor(pub usize);

impl Cursor {
    /// Rows may come and go under a cursor.
    fn place(self, rows: &[Row]) -> usize {
        self.0.min(rows.len() - 1)
    }

    pub fn act(&mut self, action: Action, mut rows: Vec<Row>) -> Option<Command> {
        let (place, count) = (self.place(&rows), rows.len());
        let row = rows.swap_remove(place);
        match action {
            Action::Steer(Up) => self.0 = (place + count - 1) % count,
            Action::Steer(Down) => self.0 = (place + 1) % count,
            Action::Jump(rows) => self.0 = place.saturating_add_signed(rows).min(count - 1),
            Action::Steer(Left) => return row.adjust.map(|[before, _]| before),
            Action::Steer(Right) => return row.adjust.map(|[_, after]| after),
            Action::Confirm | Action::Pause => return Some(row.confirm),
            _ => {}
        }
        None
    }

    pub fn view(self, rows: &[Row]) -> Menu {
        let item = |row: &Row| Item {
            label: row.label.clone(),
            value: row.value.clone(),
            adjustable: row.adjust.is_some(),
            repeats: row.repeats,
        };
        let selected = self.place(rows);
        Menu { items: rows.iter().map(item).collect(), selected, hint: rows[selected].hint.clone() }
    }

    pub fn prompts(self, rows: &[Row], can_go_back: bool, context: &Context) -> Vec<Prompt> {
        let row = &rows[self.place(rows)];
        let mut prompts = vec![Prompt::new("↑↓", "choose")];
        prompts.extend(row.adjust.is_some().then(|| Prompt::new("←→", "change")));
        let effect = if matches!(row.confirm, Command::Start(_)) { "play" } else { "select" };
        prompts.push(context.prompt(Action::Confirm, effect));
        prompts.extend(can_go_back.then(|| context.prompt(Action::Back, "back")));
        prompts
    }
}
