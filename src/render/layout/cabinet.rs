//! The panels beside or under a board.

use super::score_line::{self, STACKED_HEIGHT};
use super::table;
use super::text::{LINE, centred_lines, right_aligned, wrap};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{GameView, SidePanel, Tone};

const PADDING: f32 = 8.0;

/// The game's name and its score line, from top to bottom.
pub fn scores(painter: &mut dyn Painter, area: Rect, game: &GameView) {
    painter.panel(area, Tone::Dim);
    let inside = area.inset(PADDING);
    let title = wrap(painter, &game.cabinet.title.to_uppercase(), inside.width);
    centred_lines(painter, inside.middle(), inside.y + 2.0, &title, Tone::Accent);
    let (_, rest) = inside.split_top(LINE * title.len() as f32 + 6.0);
    let (track, rest) = rest.split_top(3.0);
    painter.bar(track, None);
    score_line::bar(painter, track, &game.score_line.bar);

    let gauges = &game.score_line.gauges;
    let step = (rest.height / gauges.len() as f32).floor();
    for (place, gauge) in gauges.iter().enumerate() {
        let y = rest.y + step * place as f32 + ((step - STACKED_HEIGHT) / 2.0).floor();
        score_line::stacked(painter, Rect { y, ..rest }, std::slice::from_ref(gauge));
    }
}

/// The game's own panel if it has one, and otherwise the cabinet's facts and table.
pub fn details(painter: &mut dyn Painter, area: Rect, game: &GameView) {
    painter.panel(area, Tone::Dim);
    let inside = area.inset(PADDING);
    if let Some(panel) = &game.panel {
        return side_panel(painter, inside, panel);
    }
    let mut rest = inside;
    let per_row = if inside.width > 150.0 { 3 } else { 1 };
    for facts in game.cabinet.facts.chunks(per_row) {
        score_line::stacked(painter, Rect { y: rest.y + 2.0, ..rest }, facts);
        (_, rest) = rest.split_top(STACKED_HEIGHT + 8.0);
    }
    let rows = &game.cabinet.table;
    let fitting = rows.len().min((rest.height / LINE) as usize);
    if fitting > 1 {
        table::draw(painter, rest.centred(rest.width.min(150.0), rest.height), &rows[..fitting]);
    }
}

pub fn side_panel(painter: &mut dyn Painter, area: Rect, panel: &SidePanel) {
    painter.text(area.x, area.y + 2.0, &panel.title, Style::Body, Tone::Accent);
    let mut top = area.y + 16.0;
    for (label, share, value, tone) in &panel.bars {
        painter.text(area.x, top, label, Style::Body, *tone);
        right_aligned(painter, area.right(), top, value, *tone);
        score_line::bar(painter, Rect { y: top + LINE, height: 4.0, ..area }, &[(*share, *tone)]);
        top += 2.0 * LINE + 2.0;
    }
    table::draw(painter, Rect { y: top, ..area }, &panel.table);
    let top = top + 6.0 + LINE * panel.table.len() as f32;
    for (row, line) in wrap(painter, &panel.remark, area.width).iter().enumerate() {
        painter.text(area.x, top + LINE * row as f32, line, Style::Body, Tone::Dim);
    }
}
