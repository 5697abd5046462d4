//! The panels beside or under a board.

use super::score_line::{self, STACKED_HEIGHT};
use super::table;
use super::text::{LINE, centred_lines, right_aligned, wrap};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Cabinet, GameView, SidePanel, Tone};

const PADDING: f32 = 8.0;

/// The game's name and its score line, from top to bottom.
pub fn scores(painter: &mut dyn Painter, area: Rect, game: &GameView) {
    let title = wrap(painter, &game.cabinet.title.to_uppercase(), area.width - 2.0 * PADDING);
    let wanted = 30.0 + LINE * title.len() as f32 + 44.0 * game.score_line.gauges.len() as f32;
    let area = Rect { height: wanted.min(area.height), ..area };
    painter.panel(area, Tone::Dim);
    let inside = area.inset(PADDING);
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
    const FACT_HEIGHT: f32 = STACKED_HEIGHT + 8.0;
    let inside = area.inset(PADDING);
    if let Some(panel) = &game.panel {
        painter.panel(area, Tone::Dim);
        return side_panel(painter, inside, panel);
    }
    let Cabinet { facts, table: rows, remark, .. } = &game.cabinet;
    let per_row = if inside.width > 150.0 { 3 } else { 1 };
    let facts_height = FACT_HEIGHT * facts.len().div_ceil(per_row) as f32;
    let (_, below) = inside.split_top(facts_height);
    let remark = if rows.is_empty() { wrap(painter, remark, below.width) } else { Vec::new() };
    let lines = (rows.len() + remark.len()).min((below.height / LINE) as usize);
    let height = facts_height + LINE * lines as f32 + 2.0 * PADDING;
    painter.panel(Rect { height, ..area }, Tone::Dim);

    for (row, facts) in facts.chunks(per_row).enumerate() {
        let y = inside.y + 2.0 + FACT_HEIGHT * row as f32;
        score_line::stacked(painter, Rect { y, ..inside }, facts);
    }
    if rows.is_empty() {
        centred_lines(painter, below.middle(), below.y, &remark[..lines], Tone::Dim);
    } else {
        table::draw(painter, below.centred(below.width.min(150.0), below.height), &rows[..lines]);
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
