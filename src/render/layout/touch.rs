//! A touch screen's own controls: under an upright screen, and otherwise beside it.

use super::part::Part;
use super::text::centred;
use super::{Control, Targets};
use crate::grid::Direction;
use crate::render::CANVAS;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Tone, TouchControls};
use crate::scene::ScreenPad;

const MARGIN: f32 = 4.0;
const BUTTON_WIDTH: f32 = 48.0;
const WIDEST_BUTTON: f32 = 96.0;
/// The score line and the footer of an upright game.
const AROUND_THE_BOARD: f32 = 56.0;
/// As many times the width of a finger, where the board can spare it.
const BIGGEST_KEY: f32 = 1.45;

/// `draw_screen` gets the room that is left.
pub fn draw(
    painter: &mut dyn Painter,
    controls: &TouchControls,
    finger: f32,
    draw_screen: impl FnOnce(&mut dyn Painter) -> Targets,
) -> Targets {
    let key = key_size(painter, finger);
    let (area, strip) = split(painter, controls, finger, key);
    let mut part = Part { whole: painter, area, finger };
    let mut targets = draw_screen(&mut part);
    for (rect, _) in &mut targets {
        *rect = part.on_whole(*rect);
    }
    if controls.buttons.is_empty() && !controls.has_pad {
        return targets;
    }

    painter.screen(&[strip]);
    let mut room = strip.inset(MARGIN / 2.0);
    let mut is_row = painter.is_upright();
    if controls.has_pad {
        let side = 3.0 * key + MARGIN;
        let pad_area;
        (pad_area, room) = match (painter.is_upright(), controls.hand) {
            (true, ScreenPad::Left) => room.split_left(side + 2.0 * MARGIN),
            (true, _) => swapped(room.split_left(room.width - side - 2.0 * MARGIN)),
            (false, _) => swapped(room.split_top(finger + MARGIN)),
        };
        is_row = !is_row;
        pad(painter, pad_area.centred(3.0 * key, 3.0 * key), &mut targets);
    }
    buttons(painter, room, is_row, controls, finger, &mut targets);
    targets
}

fn swapped((first, second): (Rect, Rect)) -> (Rect, Rect) {
    (second, first)
}

fn key_size(painter: &dyn Painter, finger: f32) -> f32 {
    let bounds = painter.bounds();
    let spare = match painter.is_upright() {
        true => bounds.height - bounds.width - AROUND_THE_BOARD,
        false => bounds.width - CANVAS.0 as f32,
    };
    (spare / 3.0 - MARGIN).clamp(finger, BIGGEST_KEY * finger).floor()
}

/// The screen's part, and the controls'.
fn split(painter: &dyn Painter, controls: &TouchControls, finger: f32, key: f32) -> (Rect, Rect) {
    let bounds = painter.bounds();
    let thickness = match painter.is_upright() {
        _ if controls.has_pad => 3.0 * key + 2.0 * MARGIN,
        _ if controls.buttons.is_empty() => 0.0,
        true => finger + MARGIN,
        false => finger.max(BUTTON_WIDTH) + MARGIN,
    };
    match (painter.is_upright(), controls.hand) {
        (true, _) => bounds.split_top(bounds.height - thickness),
        (false, ScreenPad::Left) => swapped(bounds.split_left(painter.snap(thickness))),
        (false, _) => bounds.split_left(bounds.width - thickness),
    }
}

fn pad(painter: &mut dyn Painter, area: Rect, targets: &mut Targets) {
    let key = (area.width / 3.0).round();
    let keys = [
        (Direction::Up, "↑", 1.0, 0.0),
        (Direction::Left, "←", 0.0, 1.0),
        (Direction::Right, "→", 2.0, 1.0),
        (Direction::Down, "↓", 1.0, 2.0),
    ];
    for (way, arrow, column, row) in keys {
        let rect = Rect::new(area.x + key * column, area.y + key * row, key, key);
        painter.panel(rect, Tone::Accent);
        let y = rect.centred(0.0, Style::Heading.height()).y;
        centred(painter, rect.middle(), y, arrow, Style::Heading, Tone::Text);
        // A thumb that nobody is looking at lands near a key, as often as on it.
        let reach = match way {
            Direction::Up | Direction::Down => rect.centred(2.0 * key, key),
            Direction::Left | Direction::Right => rect.centred(key + 2.0 * MARGIN, key),
        };
        targets.push((reach, Control::PadKey(way).into()));
    }
}

fn buttons(
    painter: &mut dyn Painter,
    room: Rect,
    is_row: bool,
    controls: &TouchControls,
    finger: f32,
    targets: &mut Targets,
) {
    let count = controls.buttons.len() as f32;
    let (columns, rows) = if is_row { (count, 1.0) } else { (1.0, count) };
    let width = (room.width / columns).min(WIDEST_BUTTON).floor();
    let all = room.centred(width * columns, finger * rows);
    for (place, &(label, button)) in controls.buttons.iter().enumerate() {
        let mut rect = Rect { width, height: finger, ..all };
        if is_row {
            rect.x += width * place as f32;
        } else {
            rect.y += finger * place as f32;
        }
        painter.panel(rect.inset(1.0), Tone::Dim);
        let y = rect.centred(0.0, Style::Body.height()).y;
        centred(painter, rect.middle(), y, label, Style::Body, Tone::Accent);
        targets.push((rect, Control::Button(button).into()));
    }
}
