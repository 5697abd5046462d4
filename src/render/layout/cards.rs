//! A menu as cards, a page of them at a time: side by side, or stacked on an upright screen.

use super::text::{LINE, centred, centred_lines, wrap};
use super::{Control, Target, Targets, fit_board};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{BoardView, Item, Menu, Tone};

const CARD_WIDTH: f32 = 100.0;
const CARD_HEIGHT: f32 = 140.0;
const UPRIGHT_CARD_HEIGHT: f32 = 76.0;
const PAGER_HEIGHT: f32 = 22.0;

pub fn draw(painter: &mut dyn Painter, area: Rect, menu: &Menu, targets: &mut Targets) {
    let is_stacked = painter.is_upright();
    let pager_height = painter.finger().unwrap_or(0.0).max(PAGER_HEIGHT);
    let (room, _) = area.split_top(area.height - pager_height);
    let fitting =
        if is_stacked { room.height / UPRIGHT_CARD_HEIGHT } else { room.width / CARD_WIDTH };
    let per_page = (fitting as usize).clamp(1, menu.items.len());
    let first = menu.selected - menu.selected % per_page;
    let all = match is_stacked {
        true => room.centred(room.width, UPRIGHT_CARD_HEIGHT * per_page as f32),
        false => room.centred(CARD_WIDTH * per_page as f32, CARD_HEIGHT),
    };
    for (place, item) in menu.items.iter().enumerate().skip(first).take(per_page) {
        let along = (place - first) as f32;
        let slot = match is_stacked {
            true => {
                Rect { y: all.y + UPRIGHT_CARD_HEIGHT * along, height: UPRIGHT_CARD_HEIGHT, ..all }
            }
            false => Rect { x: all.x + CARD_WIDTH * along, width: CARD_WIDTH, ..all },
        };
        targets.push((slot, Target::item(place)));
        card(painter, slot.inset(1.0), item, place == menu.selected);
    }
    let strip = Rect { y: all.bottom(), height: pager_height, ..all };
    pager(painter, strip, menu, first..first + per_page, targets);
}

fn card(painter: &mut dyn Painter, area: Rect, item: &Item, is_selected: bool) {
    let Some(card) = &item.card else { return };
    painter.panel(area, if is_selected { Tone::Gold } else { Tone::Dim });
    let inside = area.inset(5.0);
    let (picture, words) =
        if painter.is_upright() { inside.split_left(86.0) } else { inside.split_top(72.0) };
    let board = fit_board(painter, picture, card.picture.size);
    painter.board(board, &BoardView::still(card.picture.clone()));

    let (name, words) = words.centred(words.width - 2.0, words.height).split_top(13.0);
    if is_selected {
        painter.highlight(name);
    }
    let tone = if is_selected { Tone::Gold } else { Tone::Accent };
    centred(painter, name.middle(), name.y + 3.0, &item.label, Style::Body, tone);
    let lines = wrap(painter, &card.text, words.width);
    let tone = if is_selected { Tone::Text } else { Tone::Dim };
    centred_lines(painter, words.middle(), words.y + 5.0, &lines, tone);
    centred(painter, words.middle(), words.bottom() - LINE, &item.value, Style::Body, Tone::Gold);
}

/// A dot for each card, between arrows that lead to the pages on either side.
fn pager(
    painter: &mut dyn Painter,
    strip: Rect,
    menu: &Menu,
    shown: std::ops::Range<usize>,
    targets: &mut Targets,
) {
    let count = menu.items.len();
    let dots = strip.centred(8.0 * count as f32, 4.0);
    for place in 0..count {
        let tone = if place == menu.selected { Tone::Gold } else { Tone::Dim };
        let dot = Rect { x: dots.x + 8.0 * place as f32 + 2.0, width: 4.0, ..dots };
        painter.bar(dot, shown.contains(&place).then_some(tone));
    }
    let (left, right) = strip.split_left(strip.width / 2.0);
    let before = (shown.start + count - 1) % count;
    let after = if shown.end < count { shown.end } else { 0 };
    let arrows = [
        ("◀", left, dots.x - 12.0, before, Control::PreviousPage),
        ("▶", right, dots.right() + 12.0, after, Control::NextPage),
    ];
    for (arrow, half, x, item, control) in arrows {
        centred(painter, x, dots.y - 2.0, arrow, Style::Body, Tone::Accent);
        targets.push((half, Target { item, ..control.into() }));
    }
}
