//! The panels beside or under a board.

use super::score_line::{self, STACKED_HEIGHT};
use super::table;
use super::text::{LINE, centred, centred_lines, right_aligned, wrap};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Cabinet, GameView, SidePanel, Tone};

const PADDING: f32 = 8.0;

/// The game's name and its score line, from top to bottom.
pub fn scores(painter: &mut dyn Painter, area: Rect, game: &GameView) {
    painter.panel(area, Tone::Dim);
    let inside = area.inset(PADDING);
    let (marquee, rest) = inside.split_top(32.0);
    centred(painter, marquee.middle(), marquee.y, "P  I  X  E  L", Style::Body, Tone::Text);
    centred(painter, marquee.middle(), marquee.y + 10.0, "SNAKE", Style::Heading, Tone::Seat(0));
    let title = wrap(painter, &game.cabinet.title, inside.width);
    centred_lines(painter, inside.middle(), rest.y, &title, Tone::Accent);
    let (_, rest) = rest.split_top(LINE * title.len() as f32 + 3.0);
    let (track, rest) = rest.split_top(3.0);
    painter.bar(track, None);
    score_line::bar(painter, track, &game.score_line.bar);

    let gauges = &game.score_line.gauges;
    let rows = gauges.chunks(if gauges.len() > 4 { 2 } else { 1 });
    let step = (rest.height / rows.len() as f32).floor();
    for (row, gauges) in rows.enumerate() {
        let y = rest.y + step * row as f32 + ((step - STACKED_HEIGHT) / 2.0).floor() + 3.0;
        score_line::stacked(painter, Rect { y, ..rest }, gauges);
    }
}

/// The game's own panel if it has one, and otherwise the cabinet's facts and table.
pub fn details(painter: &mut dyn Painter, area: Rect, game: &GameView) {
    const FACT_HEIGHT: f32 = STACKED_HEIGHT + 8.0;
    let inside = area.inset(PADDING);
    painter.panel(area, Tone::Dim);
    if let Some(panel) = &game.panel {
        return side_panel(painter, inside, panel);
    }
    let Cabinet { facts, table: rows, remark, .. } = &game.cabinet;
    let per_row = if inside.width > 150.0 { 3 } else { 1 };
    let facts_height = FACT_HEIGHT * facts.len().div_ceil(per_row) as f32;
    let (_, below) = inside.split_top(facts_height);
    let remark = if rows.is_empty() { wrap(painter, remark, below.width) } else { Vec::new() };
    let lines = (rows.len() + remark.len()).min((below.height / LINE) as usize);
    let below = below.centred(below.width, LINE * lines as f32);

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
