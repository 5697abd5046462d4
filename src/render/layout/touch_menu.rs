//! A menu for fingers: buttons in as many columns as it takes, a page at a time if they must be.

use super::text::{LINE, centred, shortened};
use super::{Control, Target, Targets, score_line};
use crate::grid::Direction;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Item, Menu, Tone};

const NARROWEST: f32 = 108.0;
/// From a button's edge to the middle of an arrow on it.
const ARROW_INSET: f32 = 9.0;

/// Its columns and rows. An upright screen has height to spare, and any other has width.
fn grid(painter: &dyn Painter, count: usize, room: Rect, finger: f32) -> (usize, usize) {
    // A button with a value has three parts.
    let most_columns = ((room.width / NARROWEST.max(3.0 * finger)) as usize).clamp(1, 3);
    let most_rows = ((room.height / finger + 0.01) as usize).max(1);
    let wanted = match painter.is_upright() {
        true => count.div_ceil(most_rows),
        false => count.div_ceil(most_rows).max(count.min(2)),
    };
    let columns = wanted.clamp(1, most_columns);
    // A page needs an item, and a way to the next.
    let least_rows = if columns == 1 { count.min(2) } else { 1 };
    (columns, count.div_ceil(columns).min(most_rows).max(least_rows))
}

pub fn height(painter: &dyn Painter, menu: &Menu, room: Rect, finger: f32) -> f32 {
    finger * grid(painter, menu.items.len(), room, finger).1 as f32
}

pub fn draw(
    painter: &mut dyn Painter,
    area: Rect,
    menu: &Menu,
    finger: f32,
    targets: &mut Targets,
) {
    let count = menu.items.len();
    let (columns, rows) = grid(painter, count, area, finger);
    let slots = columns * rows;
    let width = (area.width / columns as f32).floor();
    let slot = |place: usize| {
        let x = area.x + width * (place % columns) as f32;
        Rect::new(x, painter.snap(area.y) + finger * (place / columns) as f32, width, finger)
    };
    let mut rects: Vec<Rect> = (0..slots).map(slot).collect();
    let mut first = 0;
    if count > slots
        && let Some(last) = rects.pop()
    {
        first = menu.selected - menu.selected % rects.len();
        pager(painter, last, first, rects.len(), count, finger, targets);
    } else if count < slots {
        // The first item is the one that is most often wanted, so it gets the spare room.
        rects[0].width *= (1 + slots - count) as f32;
        rects.drain(1..=slots - count);
    }
    for (place, (item, rect)) in (first..).zip(menu.items[first..].iter().zip(rects)) {
        button(painter, rect, item, place == menu.selected);
        targets.push((rect, Target::item(place)));
        if item.adjustable {
            for (way, end) in
                [Direction::Left, Direction::Right].into_iter().zip(ends(rect, finger))
            {
                targets.push((end, Target { adjust: Some(way), ..Target::item(place) }));
            }
        }
    }
}

fn ends(rect: Rect, width: f32) -> [Rect; 2] {
    [Rect { width, ..rect }, Rect { x: rect.right() - width, width, ..rect }]
}

fn pager(
    painter: &mut dyn Painter,
    rect: Rect,
    first: usize,
    per_page: usize,
    count: usize,
    finger: f32,
    targets: &mut Targets,
) {
    let pages = count.div_ceil(per_page);
    let page = first / per_page;
    let item = Item {
        label: "More".into(),
        value: format!("{} of {pages}", page + 1),
        adjustable: true,
        ..Item::default()
    };
    words(painter, rect, &item, Tone::Accent);
    let turn =
        |control: Control, to: usize| Target { item: to % pages * per_page, ..control.into() };
    targets.push((rect, turn(Control::NextPage, page + 1)));
    targets.push((ends(rect, finger)[0], turn(Control::PreviousPage, page + pages - 1)));
}

fn button(painter: &mut dyn Painter, rect: Rect, item: &Item, is_selected: bool) {
    if is_selected {
        painter.highlight(rect.inset(1.0));
    } else {
        painter.panel(rect, Tone::Dim);
    }
    words(painter, rect, item, if is_selected { Tone::Gold } else { Tone::Text });
}

/// The label over the value.
fn words(painter: &mut dyn Painter, rect: Rect, item: &Item, tone: Tone) {
    let one_line = rect.centred(0.0, Style::Body.height()).y.floor();
    let mut width = rect.width - 8.0;
    if item.adjustable {
        width -= 2.0 * ARROW_INSET + 2.0;
        centred(painter, rect.x + ARROW_INSET, one_line, "◀", Style::Body, Tone::Accent);
        centred(painter, rect.right() - ARROW_INSET, one_line, "▶", Style::Body, Tone::Accent);
    }
    let y = if item.value.is_empty() { one_line } else { one_line - LINE / 2.0 };
    let label = shortened(painter, &item.label, width);
    centred(painter, rect.middle(), y, &label, Style::Body, tone);

    let mut middle = rect.middle();
    if let Some(share) = item.progress {
        let tone = if share < 1.0 { Tone::Accent } else { Tone::Gold };
        let track = Rect::new(middle.floor() - 44.0, y + LINE + 2.0, 36.0, 3.0);
        score_line::bar(painter, track, &[(share, tone)]);
        middle += 22.0;
    }
    let value = shortened(painter, &item.value, width);
    centred(painter, middle, y + LINE, &value, Style::Body, Tone::Dim);
}
