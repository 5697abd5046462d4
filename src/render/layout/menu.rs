use super::text::{centred, right_aligned, shortened};
use super::{Target, Targets, score_line, touch_menu};
use crate::grid::Direction;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Item, Menu, Tone};

const PADDING: f32 = 8.0;

/// An upright screen has height to spare.
fn row_height(painter: &dyn Painter) -> f32 {
    if painter.is_upright() { (painter.bounds().width / 11.0).floor() } else { 13.0 }
}

/// How much of the height of `room` it takes.
pub fn height(painter: &dyn Painter, menu: &Menu, room: Rect) -> f32 {
    if let Some(finger) = painter.finger() {
        return touch_menu::height(painter, menu, room, finger);
    }
    let row = row_height(painter);
    row * (room.height / row + 0.01).floor().max(1.0).min(menu.items.len() as f32)
}

/// `usual`, unless it is for fingers: buttons take all the width that there is.
pub fn width(painter: &dyn Painter, usual: f32, most: f32) -> f32 {
    if painter.finger().is_some() { most } else { usual.min(most) }
}

/// Shares `room` between a menu and a picture, and returns their areas in that order. The picture
/// is above an upright menu, with at least `least_picture` of the height, and otherwise on its right.
pub fn with_picture(
    painter: &dyn Painter,
    menu: &Menu,
    room: Rect,
    usual_width: f32,
    least_picture: f32,
) -> (Rect, Rect) {
    const UPRIGHT_WIDTH: f32 = 216.0;
    if painter.is_upright() {
        let width = width(painter, UPRIGHT_WIDTH, room.width - 4.0);
        let height = height(painter, menu, room.centred(width, room.height - least_picture));
        let (picture, below) = room.split_top(room.height - height);
        return (below.centred(width, height), picture);
    }
    // Two columns of buttons.
    let width = painter.finger().map_or(usual_width, |finger| (6.0 * finger).max(232.0));
    let (left, picture) = room.split_left(width.min(0.62 * room.width) + 2.0);
    let left = left.centred(left.width - 2.0, left.height);
    (left.centred(left.width, height(painter, menu, left)), picture)
}

/// Draws as many items as fit in `area`, a page at a time, so that none moves under the mouse.
pub fn draw(painter: &mut dyn Painter, area: Rect, menu: &Menu, targets: &mut Targets) {
    if let Some(finger) = painter.finger() {
        return touch_menu::draw(painter, area, menu, finger, targets);
    }
    let height = row_height(painter);
    let shown = menu.items.len().min((area.height / height + 0.01) as usize);
    let first = menu.selected - menu.selected % shown.max(1);
    let two_columns = menu.items.iter().any(|item| !item.value.is_empty());
    for (place, item) in menu.items.iter().enumerate().skip(first).take(shown) {
        let y = painter.snap(area.y) + height * (place - first) as f32;
        let row = Rect { y, height, ..area };
        add_targets(painter, row, place, item, targets);
        let is_selected = place == menu.selected;
        if is_selected {
            painter.highlight(row);
        }
        let tone = if is_selected { Tone::Gold } else { Tone::Text };
        let words = row.centred(row.width - 2.0 * PADDING, Style::Body.height());
        if two_columns {
            let mut room = value(painter, words, item, is_selected) - words.x - PADDING;
            if let Some(share) = item.progress {
                let track = Rect::new(words.right() - 86.0, words.y.floor() + 2.0, 40.0, 3.0);
                score_line::bar(
                    painter,
                    track,
                    &[(share, if share < 1.0 { Tone::Accent } else { Tone::Gold })],
                );
                room = track.x - words.x - 2.0;
            }
            let label = shortened(painter, &item.label, room);
            painter.text(words.x, words.y, &label, Style::Body, tone);
        } else {
            centred(painter, words.middle(), words.y, &item.label, Style::Body, tone);
        }
    }
    if first > 0 {
        painter.text(area.right() + 3.0, area.y + 3.0, "↑", Style::Body, Tone::Dim);
    }
    if first + shown < menu.items.len() {
        let y = area.y + height * shown as f32 - 10.0;
        painter.text(area.right() + 3.0, y, "↓", Style::Body, Tone::Dim);
    }
}

fn add_targets(painter: &dyn Painter, row: Rect, place: usize, item: &Item, targets: &mut Targets) {
    targets.push((row, Target::item(place)));
    if item.adjustable {
        let width = painter.text_width(&format!("◀ {} ▶", item.value), Style::Body);
        for (way, width) in [(Direction::Left, width + 2.0 * PADDING), (Direction::Right, width)] {
            let arrow = Rect { x: row.right() - width, width, ..row };
            targets.push((arrow, Target { adjust: Some(way), ..Target::item(place) }));
        }
    }
}

/// Returns where it starts.
fn value(painter: &mut dyn Painter, words: Rect, item: &Item, is_selected: bool) -> f32 {
    let has_arrows = is_selected && item.adjustable;
    let text = if has_arrows { format!("◀ {} ▶", item.value) } else { item.value.clone() };
    let tone = if is_selected { Tone::Text } else { Tone::Dim };
    right_aligned(painter, words.right(), words.y, &text, tone);
    words.right() - painter.text_width(&text, Style::Body)
}
