use super::{Command, Picture};
use crate::app::context::Context;
use crate::grid::Size;
use crate::modes::{ModeOption, Offer};
use crate::render::view::{BoardView, Card, Tile};
use crate::scene::{Look, Scene};
use crate::store::Settings;
use serde_json::Value;
use std::sync::Arc;
use strum::VariantArray;

/// One line of a menu.
pub struct Row {
    pub(super) label: String,
    pub(super) value: String,
    pub(super) hint: String,
    pub(super) confirm: Command,
    /// For left and for right.
    pub(super) adjust: Option<[Command; 2]>,
    /// Whether holding left or right goes on changing it. A switch would only flicker.
    pub(super) repeats: bool,
    /// Beside the menu, while this row is selected.
    pub(super) picture: Option<Picture>,
    pub(super) card: Option<Card>,
    pub(super) tile: Option<Tile>,
    pub(super) progress: Option<f32>,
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
            picture: None,
            card: None,
            tile: None,
            progress: None,
        }
    }

    pub fn back() -> Self {
        Self::button("Back", Command::Back)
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
        let before = options[(place + options.len() - 1) % options.len()];
        let after = options[(place + 1) % options.len()];
        Self {
            adjust: Some([command(before), command(after)]),
            repeats: options.len() > 2,
            ..Self::button(label, command(after)).value(name(current))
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
        let change = |option| Command::change_settings(move |settings| set(settings, option));
        Self::carousel(label, options, current, name, change)
    }

    pub fn switch(
        label: &str,
        [off, on]: [&str; 2],
        current: bool,
        set: fn(&mut Settings, bool),
    ) -> Self {
        let name = |is_on| if is_on { on } else { off }.into();
        Self::setting(label, &[false, true], current, name, set)
    }

    /// In Settings, and in a pause.
    pub fn look(context: &Context) -> Self {
        let name = |look: Look| look.to_string();
        Self::carousel("Look", Look::VARIANTS, context.theme().look, name, Command::Look)
    }

    /// A carousel over one of a mode's options, here or in a room.
    pub fn option(
        option: &ModeOption,
        offers: &[Offer],
        current: &Value,
        change: impl Fn(Value) -> Command,
    ) -> Self {
        let values: Vec<&Value> = offers.iter().map(|offer| &offer.value).collect();
        let name = |value: &Value| option.label_of(value);
        let offer = offers.iter().find(|offer| offer.value == *current);
        Self::carousel(option.label, &values, current, name, |value| change(value.clone()))
            .hint(offer.map_or(option.hint, |offer| offer.hint))
    }

    /// In place of the board's size, which cannot be changed while there is a maze.
    pub fn size_of_maze(size: Size) -> Self {
        Self::button(ModeOption::SIZE.label, Command::NOTHING)
            .value(size.to_string())
            .hint("The maze sets it.")
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// All the rows of a page must be cards, or none.
    pub fn card(self, picture: Arc<Scene>, text: &str) -> Self {
        Self { card: Some(Card { picture, text: text.into() }), ..self }
    }

    /// If a page's first row is one, its rows stand in a grid.
    pub fn tile(self, picture: BoardView, is_on: bool) -> Self {
        Self { tile: Some(Tile { picture, is_on }), ..self }
    }

    pub fn progress(self, share: f32) -> Self {
        Self { progress: Some(share), ..self }
    }

    pub fn on_confirm(self, confirm: Command) -> Self {
        Self { confirm, ..self }
    }
}
