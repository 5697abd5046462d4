//! A menu as a grid of pictured switches. An item with no picture is a button in the grid.

use super::text::{LINE, centred, centred_lines, wrap};
use super::{Target, Targets, fit_board};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Item, Menu, Tile, Tone};

const LABEL_HEIGHT: f32 = 13.0;

pub fn draw(painter: &mut dyn Painter, area: Rect, menu: &Menu, targets: &mut Targets) {
    let rows = menu.items.len().div_ceil(Tile::COLUMNS) as f32;
    let width = (area.width / Tile::COLUMNS as f32).floor();
    let height = (area.height / rows).floor().min(width + 8.0);
    let grid = area.centred(width * Tile::COLUMNS as f32, height * rows);
    for (place, item) in menu.items.iter().enumerate() {
        let x = grid.x.floor() + width * (place % Tile::COLUMNS) as f32;
        let y = grid.y.floor() + height * (place / Tile::COLUMNS) as f32;
        let slot = Rect::new(x, y, width, height);
        targets.push((slot, Target::item(place)));
        if place == menu.selected {
            painter.highlight(slot);
        }
        match &item.tile {
            Some(tile) => switch(painter, slot.inset(1.0), item, tile, place == menu.selected),
            None => button(painter, slot, item, place == menu.selected),
        }
    }
}

fn switch(painter: &mut dyn Painter, area: Rect, item: &Item, tile: &Tile, is_selected: bool) {
    let (picture, label) = area.split_top(area.height - LABEL_HEIGHT);
    let board = fit_board(painter, picture, tile.picture.scene.size);
    painter.board(board, &tile.picture);
    let tone = match (tile.is_on, is_selected) {
        (true, _) => Tone::Gold,
        (false, true) => Tone::Text,
        (false, false) => Tone::Dim,
    };
    centred(painter, label.middle(), label.y + 2.0, &item.label, Style::Body, tone);
    if tile.is_on {
        let badge = Rect::new(board.right() - 21.0, board.y - 3.0, 24.0, 15.0);
        painter.panel(badge, Tone::Gold);
        centred(painter, badge.middle(), badge.y + 4.0, "ON", Style::Body, Tone::Gold);
    }
}

fn button(painter: &mut dyn Painter, area: Rect, item: &Item, is_selected: bool) {
    if painter.finger().is_some() && !is_selected {
        painter.panel(area.inset(2.0), Tone::Dim);
    }
    let lines = wrap(painter, &item.label, area.width - 8.0);
    let words = area.centred(area.width, LINE * lines.len() as f32 - 3.0);
    centred_lines(
        painter,
        words.middle(),
        words.y,
        &lines,
        if is_selected { Tone::Gold } else { Tone::Text },
    );
}
