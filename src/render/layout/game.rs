//! The board, what stands round it in each shape of window, and what lies over it.

use super::text::{LINE, centred, centred_lines, wrap};
use super::{
    Control, TIMELINE_STOPS, Target, Targets, cabinet, dialog, labels, results, score_line,
};
use super::{clear_screen, fit_board, rect_of};
use crate::render::painter::{BORDER, Painter, Rect, Style};
use crate::render::view::{Callout, GameView, Tone};
use crate::rules::{ItemKind, Seat};
use crate::scene::Scene;

const PANEL_WIDTH: f32 = 122.0;
/// With less than this on each side of the board, the score line stays above it.
const NARROWEST_CABINET: f32 = 100.0;
const WIDEST_PANEL: f32 = 140.0;
const TALLEST_PANEL: f32 = 204.0;
const TIMELINE_HEIGHT: f32 = 8.0;

/// Returns where the footer starts.
pub fn draw(painter: &mut dyn Painter, room: Rect, game: &GameView, targets: &mut Targets) -> f32 {
    if let Some(dialog) = &game.dialog
        && let Some(results) = dialog.results.as_ref().filter(|it| it.is_revealed)
    {
        results::draw(painter, room, game, dialog, results, targets);
        return room.bottom();
    }
    let timeline_height = if game.timeline.is_some() { TIMELINE_HEIGHT } else { 0.0 };
    let (room, _) = room.split_top(room.height - timeline_height);
    let tallest = fit_board(painter, room.inset(2.0), game.board.scene.size);
    let side_needed = if game.panel.is_some() { WIDEST_PANEL + 6.0 } else { NARROWEST_CABINET };
    let board = if painter.is_upright() {
        surround_upright(painter, room, game, timeline_height)
    } else if tallest.x >= side_needed {
        surround_wide(painter, tallest, game)
    } else {
        surround_compact(painter, room, game)
    };
    painter.board(board, &game.board);
    over_the_board(painter, board, game);

    let framed = board.inset(-BORDER);
    if let Some(share) = game.timeline {
        let strip = Rect { y: framed.bottom(), height: TIMELINE_HEIGHT, ..framed };
        timeline(painter, strip, share, game.dialog.is_none().then_some(&mut *targets));
    }
    if let Some(content) = game.dialog.as_ref().filter(|it| it.results.is_none()) {
        dialog::draw(painter, framed, &game.board.scene, content, targets);
    }
    framed.bottom() + timeline_height
}

/// A panel on each side of a board that has the whole height.
fn surround_wide(painter: &mut dyn Painter, board: Rect, game: &GameView) -> Rect {
    let framed = board.inset(-BORDER);
    let bounds = painter.bounds();
    // The footer's words run on past the board.
    painter.screen(&[Rect { y: framed.bottom() + 1.0, ..bounds }]);
    let width = (framed.x - 10.0).min(WIDEST_PANEL).floor();
    let panel = Rect { width, height: framed.height - 4.0, y: framed.y + 2.0, ..framed };
    let panel = panel.centred(width, panel.height.min(TALLEST_PANEL));
    cabinet::scores(painter, Rect { x: framed.x - 5.0 - width, ..panel }, game);
    cabinet::details(painter, Rect { x: framed.right() + 5.0, ..panel }, game);
    board
}

/// The score line above the board, and a panel under its footer if there is room.
fn surround_upright(painter: &mut dyn Painter, room: Rect, game: &GameView, gap: f32) -> Rect {
    const FOOTER: f32 = 24.0;
    const LEAST_PANEL: f32 = 48.0;
    let (header, below) = room.inset(2.0).split_top(score_line::HEIGHT + 6.0);
    let panel_height = if game.panel.is_some() { 138.0 } else { 0.0 };
    let (space, _) = below.split_top(below.height - panel_height);
    let mut board = fit_board(painter, space, game.board.scene.size);
    board.y = painter.snap(below.y + BORDER);

    let bounds = painter.bounds();
    let (screen, rest) = bounds.split_top(board.bottom() + BORDER + gap + FOOTER);
    painter.screen(&[if rest.height < LEAST_PANEL { bounds } else { screen }]);
    score_line::draw(painter, header.inset(2.0), &game.score_line);
    if rest.height >= LEAST_PANEL {
        cabinet::details(painter, Rect { height: rest.height.min(176.0), ..rest }.inset(6.0), game);
    }
    board
}

/// The score line above the board, and the game's own panel beside it.
fn surround_compact(painter: &mut dyn Painter, room: Rect, game: &GameView) -> Rect {
    let (_, below) = room.centred(room.width - 4.0, room.height).split_top(score_line::HEIGHT);
    let panel_width = if game.panel.is_some() { PANEL_WIDTH } else { 0.0 };
    let (space, _) = below.split_left(below.width - panel_width);
    let board = fit_board(painter, space, game.board.scene.size);
    let framed = board.inset(-BORDER);

    let needed = score_line::width(painter, &game.score_line).max(204.0);
    let width = (framed.width + panel_width).max(needed).min(below.width);
    let above_footer = Rect { height: framed.bottom(), ..room };
    clear_screen(painter, above_footer, above_footer.centred(width + 8.0, framed.bottom()));
    let top = framed.y - score_line::HEIGHT;
    let header = Rect::new(room.middle() - width / 2.0, top, width, score_line::HEIGHT);
    score_line::draw(painter, header, &game.score_line);
    if let Some(panel) = &game.panel {
        let area = Rect { x: framed.right() + 5.0, width: PANEL_WIDTH - 6.0, ..framed };
        cabinet::side_panel(painter, area, panel);
    }
    board
}

fn over_the_board(painter: &mut dyn Painter, board: Rect, game: &GameView) {
    let scene = &game.board.scene;
    for (seat, name) in &game.labels {
        labels::name(painter, board, &game.board, *seat, name);
    }
    for &(seat, way) in &game.intents {
        labels::intent(painter, board, &game.board, seat, way);
    }
    for content in &game.callouts {
        callout(painter, board, scene, content);
    }
    for (seat, name) in &game.tags {
        tag(painter, board, scene, *seat, name);
    }
    if let Some(text) = &game.briefing {
        briefing(painter, board, scene, text);
    }
    if let Some(text) = &game.banner {
        let panel = board.centred(painter.text_width(text, Style::Heading).max(10.0) + 20.0, 28.0);
        painter.panel(panel, Tone::Gold);
        centred(painter, panel.middle(), panel.y + 7.0, text, Style::Heading, Tone::Gold);
    }
}

/// At the bottom, the top or the middle: the first of them that is clear of the first snake and any exit.
fn briefing(painter: &mut dyn Painter, board: Rect, scene: &Scene, text: &str) {
    let lines = wrap(painter, text, board.width.max(200.0) - 20.0);
    let width = lines.iter().map(|line| painter.text_width(line, Style::Body)).fold(0.0, f32::max);
    let mut panel = board.centred((width + 16.0).floor(), 9.0 + LINE * lines.len() as f32);
    let mut needed = scene.squares_of(ItemKind::Exit);
    needed.extend(scene.squares_of(ItemKind::Gate));
    needed.push(scene.snakes[0].head());
    let is_clear = |&top: &f32| {
        let mut squares = needed.iter().map(|&it| rect_of(it, board, scene.size).inset(-12.0));
        squares.all(|square| square.bottom() < top || square.y > top + panel.height)
    };
    let places = [board.bottom() - panel.height - 2.0, board.y + 2.0, panel.y];
    panel.y = places.into_iter().find(is_clear).unwrap_or(places[0]).floor();
    painter.panel(panel, Tone::Gold);
    centred_lines(painter, panel.middle(), panel.y + 6.0, &lines, Tone::Text);
}

/// It rises, or sinks where the top of the board is in the way.
fn callout(painter: &mut dyn Painter, board: Rect, scene: &Scene, callout: &Callout) {
    let square = rect_of(callout.at, board, scene.size);
    let width = painter.text_width(&callout.text, Style::Body);
    let mut text = square.centred(width, Style::Body.height());
    let distance = square.height / 2.0 + 8.0 + 10.0 * callout.life.sqrt();
    text.y += if square.y - board.y < 26.0 { distance } else { -distance };
    text.x = text.x.min(board.right() - width - 2.0).max(board.x + 2.0);
    painter.text_over_board(text.x, text.y, &callout.text, callout.tone);
}

/// A name by a head, on the side that has more board.
fn tag(painter: &mut dyn Painter, board: Rect, scene: &Scene, seat: Seat, name: &str) {
    let head = scene.snakes[seat].head();
    let square = rect_of(head, board, scene.size);
    let mut panel = square.centred(painter.text_width(name, Style::Body) + 10.0, 15.0);
    let way = if head.y < scene.size.height / 2 { 0.5 } else { -0.5 };
    panel.y += (square.height + panel.height + 2.0) * way;
    panel.x = panel.x.min(board.right() - panel.width).max(board.x).floor();
    painter.panel(panel, Tone::Seat(seat));
    centred(painter, panel.middle(), panel.y + 4.0, name, Style::Body, Tone::Seat(seat));
}

fn timeline(painter: &mut dyn Painter, strip: Rect, share: f32, targets: Option<&mut Targets>) {
    let track = Rect { y: strip.y + 4.0, height: 2.0, ..strip };
    score_line::bar(painter, track, &[(share, Tone::Accent)]);
    let x = painter.snap(strip.x + (strip.width - 3.0) * share);
    painter.bar(Rect::new(x, strip.y + 2.0, 3.0, 6.0), Some(Tone::Text));
    if let Some(targets) = targets {
        let width = strip.width / TIMELINE_STOPS as f32;
        let height = painter.finger().unwrap_or(20.0);
        for item in 0..TIMELINE_STOPS {
            let stop =
                Rect::new(strip.x + width * item as f32, strip.y + 14.0 - height, width, height);
            targets.push((stop, Target { item, ..Control::Timeline.into() }));
        }
    }
}
