use super::text::{centred, right_aligned};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Item, Menu, Tone};

pub const ROW: f32 = 13.0;
const PADDING: f32 = 8.0;

/// Draws as many items as fit in `area`, scrolled so that the selected one shows.
pub fn draw(painter: &mut dyn Painter, area: Rect, menu: &Menu) {
    let shown = menu.items.len().min((area.height / ROW + 0.01) as usize);
    let first = menu.selected.saturating_sub(shown / 2).min(menu.items.len() - shown);
    let two_columns = menu.items.iter().any(|item| !item.value.is_empty());
    for (place, item) in menu.items.iter().enumerate().skip(first).take(shown) {
        let row = Rect { y: area.y + ROW * (place - first) as f32, height: ROW, ..area };
        let selected = place == menu.selected;
        if selected {
            painter.highlight(row);
        }
        let tone = if selected { Tone::Gold } else { Tone::Text };
        if two_columns {
            painter.text(row.x + PADDING, row.y + 3.0, &item.label, Style::Body, tone);
            value(painter, row, item, selected);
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

fn value(painter: &mut dyn Painter, row: Rect, item: &Item, selected: bool) {
    let text = if selected && item.adjustable {
        format!("◀ {} ▶", item.value)
    } else {
        item.value.clone()
    };
    let tone = if selected { Tone::Text } else { Tone::Dim };
    right_aligned(painter, row.right() - PADDING, row.y + 3.0, &text, tone);
}
