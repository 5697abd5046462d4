//! The score line, the board, and whatever lies over the board.

use super::menu::{self, ROW};
use super::text::{LINE, centred, centred_lines, right_aligned, wrap};
use super::{Targets, fit_board, table};
use crate::render::painter::{BORDER, Painter, Rect, Style};
use crate::render::view::{Dialog, GameView, Gauge, SidePanel, Tone};
use crate::rules::{Outcome, Seat};
use crate::scene::Scene;

const HEADER: f32 = 22.0;
const PANEL_WIDTH: f32 = 122.0;
const DIALOG_WIDTH: f32 = 176.0;

/// Returns where the footer starts.
pub fn draw(painter: &mut dyn Painter, room: Rect, game: &GameView, targets: &mut Targets) -> f32 {
    let below_header =
        Rect::new(room.x + 2.0, room.y + HEADER, room.width - 4.0, room.height - HEADER);
    let panel_width = if game.panel.is_some() { PANEL_WIDTH } else { 0.0 };
    let board = fit_board(
        painter,
        Rect { width: below_header.width - panel_width, ..below_header },
        game.board.scene.size,
    );
    let framed = board.inset(-BORDER);
    painter.board(board, &game.board);
    if let Some(content) = &game.panel {
        side_panel(
            painter,
            Rect { x: framed.right() + 5.0, width: PANEL_WIDTH - 6.0, ..framed },
            content,
        );
    }
    for (seat, name) in &game.tags {
        tag(painter, board, &game.board.scene, *seat, name);
    }
    if let Some(text) = &game.banner {
        let panel = board.centred(painter.text_width(text, Style::Heading).max(10.0) + 20.0, 28.0);
        painter.panel(panel, Tone::Gold);
        centred(painter, panel.middle(), panel.y + 7.0, text, Style::Heading, Tone::Gold);
    }

    let needed: f32 =
        game.score_line.gauges.iter().map(|gauge| gauge_width(painter, gauge) + 10.0).sum();
    let width = (framed.width + panel_width).max(needed.max(204.0)).min(below_header.width);
    let header = Rect::new(room.middle() - width / 2.0, framed.y - HEADER, width, HEADER);
    gauges(painter, header, &game.score_line.gauges);
    bar(painter, Rect { y: header.y + 18.0, height: 2.0, ..header }, &game.score_line.bar);

    if let Some(content) = &game.dialog {
        dialog(painter, framed, clear_half(&game.board.scene, board), content, targets);
    }
    framed.bottom()
}

fn side_panel(painter: &mut dyn Painter, area: Rect, side_panel: &SidePanel) {
    painter.text(area.x, area.y + 2.0, &side_panel.title, Style::Body, Tone::Accent);
    let mut top = area.y + 16.0;
    for (label, share, value, tone) in &side_panel.bars {
        painter.text(area.x, top, label, Style::Body, *tone);
        right_aligned(painter, area.right(), top, value, *tone);
        bar(painter, Rect { y: top + LINE, height: 4.0, ..area }, &[(*share, *tone)]);
        top += 2.0 * LINE + 2.0;
    }
    table::draw(painter, Rect { y: top, ..area }, &side_panel.table);
    let top = top + 6.0 + LINE * side_panel.table.len() as f32;
    for (row, line) in wrap(painter, &side_panel.remark, area.width).iter().enumerate() {
        painter.text(area.x, top + LINE * row as f32, line, Style::Body, Tone::Dim);
    }
}

/// A name by a head, on the side that has more board.
fn tag(painter: &mut dyn Painter, board: Rect, scene: &Scene, seat: Seat, name: &str) {
    let side = board.width / f32::from(scene.size.width);
    let head = scene.snakes[seat].head();
    let square = Rect::new(
        board.x + side * f32::from(head.x),
        board.y + side * f32::from(head.y),
        side,
        side,
    );
    let mut panel = square.centred(painter.text_width(name, Style::Body) + 10.0, 15.0);
    panel.y +=
        (side + panel.height + 2.0) * if head.y < scene.size.height / 2 { 0.5 } else { -0.5 };
    panel.x = panel.x.min(board.right() - panel.width).max(board.x).floor();
    painter.panel(panel, Tone::Seat(seat));
    centred(painter, panel.middle(), panel.y + 4.0, name, Style::Body, Tone::Seat(seat));
}

fn gauge_width(painter: &dyn Painter, gauge: &Gauge) -> f32 {
    let label = if gauge.label.is_empty() {
        0.0
    } else {
        painter.text_width(&gauge.label, Style::Body) + 4.0
    };
    label + painter.text_width(&gauge.value, Style::Heading)
}

/// The outer two hug the ends and the rest are evenly spaced, so none shifts when another grows.
fn gauges(painter: &mut dyn Painter, header: Rect, gauges: &[Gauge]) {
    for (place, gauge) in gauges.iter().enumerate() {
        let width = gauge_width(painter, gauge);
        let share = if gauges.len() > 1 { place as f32 / (gauges.len() - 1) as f32 } else { 0.5 };
        let x = header.x + (header.width - width) * share;
        painter.text(x, header.y + 9.0, &gauge.label, Style::Body, Tone::Dim);
        let value_x = x + width - painter.text_width(&gauge.value, Style::Heading);
        painter.text(value_x, header.y + 2.0, &gauge.value, Style::Heading, gauge.tone);
    }
}

fn bar(painter: &mut dyn Painter, track: Rect, shares: &[(f32, Tone)]) {
    if !shares.is_empty() {
        painter.bar(track, None);
    }
    for (place, &(share, tone)) in shares.iter().enumerate() {
        let width = painter.snap(track.width * share.clamp(0.0, 1.0));
        let x = if place == 0 { track.x } else { track.right() - width };
        painter.bar(Rect { x, width, ..track }, Some(tone));
    }
}

/// The half of the board away from the body of a living winner, or else the crash, or else the head.
fn clear_half(scene: &Scene, board: Rect) -> Rect {
    let focus = scene.deaths().last().map_or(scene.snakes[0].head(), |(_, death)| death.at);
    let winner =
        if let Some(Outcome::Won(seat)) = scene.outcome { scene.snakes.get(seat) } else { None };
    let focus =
        winner.filter(|it| it.death.is_none() && it.body.len() > 1).map_or(focus, |it| it.head());
    let half = Rect { height: board.height / 2.0, ..board };
    if focus.y < scene.size.height / 2 { Rect { y: half.bottom(), ..half } } else { half }
}

fn dialog(
    painter: &mut dyn Painter,
    board: Rect,
    place: Rect,
    dialog: &Dialog,
    targets: &mut Targets,
) {
    let width = DIALOG_WIDTH.max(painter.text_width(&dialog.title, Style::Heading) + 16.0);
    let paragraphs: Vec<_> = dialog
        .lines
        .iter()
        .map(|(text, tone)| (wrap(painter, text, width - 12.0), *tone))
        .collect();
    let text_height = LINE * paragraphs.iter().map(|(lines, _)| lines.len()).sum::<usize>() as f32;
    let menu_height = ROW * dialog.menu.items.len() as f32;
    let mut panel = place.centred(width, 31.0 + text_height + menu_height);
    panel.y = panel.y.max(board.y).min(board.bottom() - panel.height).max(0.0).floor();

    painter.panel(panel, dialog.tone);
    centred(painter, panel.middle(), panel.y + 6.0, &dialog.title, Style::Heading, dialog.tone);
    let mut y = panel.y + 25.0;
    for (lines, tone) in &paragraphs {
        centred_lines(painter, panel.middle(), y, lines, *tone);
        y += LINE * lines.len() as f32;
    }
    menu::draw(
        painter,
        Rect::new(panel.x + 5.0, y + 1.0, width - 10.0, menu_height),
        &dialog.menu,
        targets,
    );
}
