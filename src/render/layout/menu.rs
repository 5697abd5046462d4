use super::text::{centred, right_aligned, shortened};
use super::{Target, Targets};
use crate::grid::Direction;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Item, Menu, Tone};

pub const ROW: f32 = 13.0;
const PADDING: f32 = 8.0;

/// Draws as many items as fit in `area`, a page at a time, so that none moves under the mouse.
pub fn draw(painter: &mut dyn Painter, area: Rect, menu: &Menu, targets: &mut Targets) {
    let shown = menu.items.len().min((area.height / ROW + 0.01) as usize);
    let first = menu.selected - menu.selected % shown.max(1);
    let two_columns = menu.items.iter().any(|item| !item.value.is_empty());
    for (place, item) in menu.items.iter().enumerate().skip(first).take(shown) {
        let row = Rect { y: area.y + ROW * (place - first) as f32, height: ROW, ..area };
        let selected = place == menu.selected;
        targets.push((row, Target { item: place, adjust: None }));
        if item.adjustable {
            let width =
                painter.text_width(&format!("◀ {} ▶", item.value), Style::Body) + 2.0 * PADDING;
            for (way, width) in
                [(Direction::Left, width), (Direction::Right, width - 2.0 * PADDING)]
            {
                targets.push((
                    Rect { x: row.right() - width, width, ..row },
                    Target { item: place, adjust: Some(way) },
                ));
            }
        }
        if selected {
            painter.highlight(row);
        }
        let tone = if selected { Tone::Gold } else { Tone::Text };
        if two_columns {
            let room = value(painter, row, item, selected) - row.x - 2.0 * PADDING;
            painter.text(
                row.x + PADDING,
                row.y + 3.0,
                &shortened(painter, &item.label, room),
                Style::Body,
                tone,
            );
        } else {
            centred(painter, row.middle(), row.y + 3.0, &item.label, Style::Body, tone);
        }
    }
    if first > 0 {
        painter.text(area.right() + 4.0, area.y + 3.0, "↑", Style::Body, Tone::Dim);
    }
    if first + shown < menu.items.len() {
        painter.text(
            area.right() + 4.0,
            area.y + ROW * shown as f32 - 10.0,
            "↓",
            Style::Body,
            Tone::Dim,
        );
    }
}

/// Returns where it starts.
fn value(painter: &mut dyn Painter, row: Rect, item: &Item, selected: bool) -> f32 {
    let text = if selected && item.adjustable {
        format!("◀ {} ▶", item.value)
    } else {
        item.value.clone()
    };
    let tone = if selected { Tone::Text } else { Tone::Dim };
    right_aligned(painter, row.right() - PADDING, row.y + 3.0, &text, tone);
    row.right() - PADDING - painter.text_width(&text, Style::Body)
}
