//! Words that go about with a snake's head.

use super::rect_of;
use super::text::shortened;
use crate::grid::Direction;
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{BoardView, Tone};
use crate::rules::Seat;

const WIDEST_NAME: f32 = 50.0;

/// Behind or above the head, so that it never hides the way ahead.
pub fn name(painter: &mut dyn Painter, board: Rect, view: &BoardView, seat: Seat, name: &str) {
    let snake = &view.scene.snakes[seat];
    let head = head_rect(board, view, seat);
    let name = shortened(painter, name, WIDEST_NAME);
    let mut text = head.centred(painter.text_width(&name, Style::Body), Style::Body.height());
    let distance = head.height / 2.0 + 7.0;
    let has_room_above = text.y - distance > board.y;
    let has_room_below = text.bottom() + distance < board.bottom();
    let is_below = !has_room_above || snake.heading == Direction::Up && has_room_below;
    text.y += if is_below { distance } else { -distance };
    text.x = text.x.min(board.right() - text.width - 1.0).max(board.x + 1.0);
    painter.text_over_board(text.x, text.y, &name, Tone::Seat(seat));
}

/// An arrow beside the head. The snake itself moves only when the server says so.
pub fn intent(
    painter: &mut dyn Painter,
    board: Rect,
    view: &BoardView,
    seat: Seat,
    way: Direction,
) {
    let (arrow, across, down) = match way {
        Direction::Up => ("↑", 0.0, -1.0),
        Direction::Right => ("→", 1.0, 0.0),
        Direction::Down => ("↓", 0.0, 1.0),
        Direction::Left => ("←", -1.0, 0.0),
    };
    let head = head_rect(board, view, seat);
    let text = head.centred(painter.text_width(arrow, Style::Body), Style::Body.height());
    let distance = head.width / 2.0 + 5.0;
    painter.text_over_board(
        text.x + across * distance,
        text.y + down * distance,
        arrow,
        Tone::Text,
    );
}

/// Part of the way there, if it is sliding.
fn head_rect(board: Rect, view: &BoardView, seat: Seat) -> Rect {
    let size = view.scene.size;
    let head = view.scene.snakes[seat].head();
    let before = view.before().and_then(|scene| scene.snakes.get(seat)).map(|it| it.head());
    let before = before.filter(|&before| size.distance(before, head, false) == 1);
    let [from, to] = [before.unwrap_or(head), head].map(|square| rect_of(square, board, size));
    let along = |from: f32, to: f32| from + (to - from) * view.motion.progress;
    Rect { x: along(from.x, to.x), y: along(from.y, to.y), ..to }
}
