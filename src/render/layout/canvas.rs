//! The maze editor: as big a board as there is room for, a narrow menu, and a line about them.

use super::text::{LINE, centred_lines, wrap};
use super::{Target, Targets, fit_board, menu, rect_of};
use crate::grid::Square;
use crate::render::painter::{Painter, Rect};
use crate::render::view::{Block, BoardView, PageView, Tone};

const MENU_WIDTH: f32 = 112.0;

/// Of the page's blocks, it shows only a paragraph. That is a fault, and takes the place of the hint.
pub fn draw(
    painter: &mut dyn Painter,
    room: Rect,
    page: &PageView,
    view: &BoardView,
    cursor: Option<[Square; 2]>,
    targets: &mut Targets,
) {
    painter.screen(&[painter.bounds().inset(-1.0)]);
    let lines = if painter.is_upright() { 3.0 } else { 2.0 };
    let (above, words) = room.split_top(room.height - lines * LINE - 3.0);
    let (mut menu_area, mut board_area) =
        menu::with_picture(painter, &page.menu, above, MENU_WIDTH, above.height / 2.0);
    if !painter.is_upright() {
        // The board comes first.
        board_area.x = above.x;
        menu_area.x = board_area.right() + 1.0;
    }
    let size = view.scene.size;
    let board = fit_board(painter, board_area.inset(2.0), size);
    painter.board(board, view);
    targets.extend(
        size.squares().map(|square| (rect_of(square, board, size), Target::square(square))),
    );
    if let Some([one, other]) = cursor {
        let first = rect_of(Square::new(one.x.min(other.x), one.y.min(other.y)), board, size);
        let last = rect_of(Square::new(one.x.max(other.x), one.y.max(other.y)), board, size);
        outline(
            painter,
            Rect { width: last.right() - first.x, height: last.bottom() - first.y, ..first }
                .inset(-2.0),
        );
    }
    menu::draw(painter, menu_area, &page.menu, targets);

    let (text, tone) = match page.blocks.first() {
        Some(Block::Paragraph(fault)) => (fault, Tone::Danger),
        _ => (&page.menu.hint, Tone::Dim),
    };
    let mut text = wrap(painter, text, words.width - 4.0);
    text.truncate(lines as usize);
    centred_lines(painter, words.middle(), words.y + 3.0, &text, tone);
}

fn outline(painter: &mut dyn Painter, area: Rect) {
    const THICKNESS: f32 = 2.0;
    for side in [
        Rect { height: THICKNESS, ..area },
        Rect { y: area.bottom() - THICKNESS, height: THICKNESS, ..area },
        Rect { width: THICKNESS, ..area },
        Rect { x: area.right() - THICKNESS, width: THICKNESS, ..area },
    ] {
        painter.bar(side, Some(Tone::Text));
    }
}
