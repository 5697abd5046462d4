use super::text::{centred, right_aligned, shortened};
use super::{Target, Targets, is_upright, score_line};
use crate::grid::Direction;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Item, Menu, Tone};

const PADDING: f32 = 8.0;

/// An upright screen is likely to be touched, so its rows are big enough for a thumb.
pub fn row_height(painter: &dyn Painter) -> f32 {
    if is_upright(painter) { (painter.bounds().width / 11.0).floor() } else { 13.0 }
}

/// Draws as many items as fit in `area`, a page at a time, so that none moves under the mouse.
pub fn draw(painter: &mut dyn Painter, area: Rect, menu: &Menu, targets: &mut Targets) {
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
