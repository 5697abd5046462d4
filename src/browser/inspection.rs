//! What is on the canvas, as data: for a screen reader, and for tests that must find a button.

use super::shell::Shell;
use crate::render::view::{Block, Body, Menu, View};
use crate::render::{Control, Target};
use crate::rules::ItemKind;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

fn title_and_menu(view: &View) -> (&str, Option<&Menu>) {
    match &view.body {
        Body::Page(page) => match page.blocks.first() {
            Some(Block::Heading(heading)) => (heading, Some(&page.menu)),
            _ => ("Pixel Snake", Some(&page.menu)),
        },
        Body::Game(game) => match &game.dialog {
            Some(dialog) => (&dialog.title, Some(&dialog.menu)),
            None => (&game.cabinet.title, None),
        },
    }
}

fn label_of(target: Target, view: &View) -> String {
    let item = title_and_menu(view).1.and_then(|menu| menu.items.get(target.item));
    let mut buttons = view.touch.iter().flat_map(|controls| &controls.buttons);
    match (target.control, target.square, target.adjust) {
        (Some(Control::Button(button)), ..) => {
            buttons.find(|it| it.1 == button).map_or("", |it| it.0).into()
        }
        (Some(control), ..) => format!("{control:?}"),
        (None, Some(square), _) => format!("Square({},{})", square.x, square.y),
        (None, None, Some(way)) => format!("{way:?} of {}", item.map_or("", |it| &it.label)),
        (None, None, None) => item.map(|it| it.label.clone()).unwrap_or_default(),
    }
}

#[wasm_bindgen]
impl Shell {
    /// The notice, or else the page and its selected row.
    pub fn summary(&self) -> String {
        let Some(view) = &self.view else { return String::new() };
        if let Some((headline, detail)) = &view.notice {
            return format!("{headline}. {detail}");
        }
        let (title, menu) = title_and_menu(view);
        match menu.and_then(|menu| menu.items.get(menu.selected)) {
            Some(item) => format!("{title}: {} {}", item.label, item.value),
            None => title.into(),
        }
    }

    /// As JSON: what can be pressed and where, and the board if there is one.
    pub fn inspect(&self) -> String {
        let Some(view) = &self.view else { return Value::Null.to_string() };
        let targets = self.glass.renderer.targets(self.glass.window);
        let targets: Vec<Value> = targets
            .map(|(place, it)| json!({ "label": label_of(it, view), "place": place }))
            .collect();
        let mut report = json!({ "title": title_and_menu(view).0, "targets": targets });
        if let Body::Game(game) = &view.body {
            let scene = &game.board.scene;
            let snake = &scene.snakes[0];
            report["board"] = json!({
                "size": scene.size,
                "tick": scene.tick,
                "score": snake.score,
                "head": snake.head(),
                "heading": snake.heading,
                "food": scene.squares_of(ItemKind::Food),
                "isOver": scene.outcome.is_some(),
            });
        }
        report.to_string()
    }

    /// As JSON: the same report as `--perf` writes.
    pub fn timing(&mut self) -> String {
        self.app.perf().report().to_string()
    }
}
