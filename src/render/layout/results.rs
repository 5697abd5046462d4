//! The screen after one person's game: how it went, its last picture, the top ten and a menu.

use super::score_line::{self, STACKED_HEIGHT};
use super::text::{LINE, centred, centred_lines, wrap};
use super::{Targets, cabinet, clear_screen, fit_board, for_fingers, menu, table};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Dialog, GameView, Results, SidePanel, Tone};
use crate::rules::Rng;

const WIDTH: f32 = 320.0;
const TOUCH_WIDTH: f32 = 424.0;
/// For the figures and the top ten, on a screen that is not upright.
const RIGHT_WIDTH: f32 = 166.0;
const LANDSCAPE_HEIGHT: f32 = 236.0;
/// On an upright screen.
const ABOVE_MENU: f32 = 230.0;
const LEAST_ABOVE_MENU: f32 = 140.0;
const TOP_TEN_HEIGHT: f32 = 11.0 * LINE + 12.0;

pub fn draw(
    painter: &mut dyn Painter,
    room: Rect,
    game: &GameView,
    dialog: &Dialog,
    results: &Results,
    targets: &mut Targets,
) {
    let (width, tallest) = match painter.finger() {
        Some(_) => (for_fingers(painter, TOUCH_WIDTH).min(room.width), room.height),
        None => (WIDTH.min(room.width), LANDSCAPE_HEIGHT),
    };
    let left_width = menu::width(painter, 146.0, width - 8.0 - RIGHT_WIDTH);
    let above = painter.finger().map_or(LEAST_ABOVE_MENU, |_| ABOVE_MENU);
    let menu_room = match painter.is_upright() {
        true => room.centred(menu::width(painter, 216.0, width - 8.0), room.height - above),
        false => room.centred(left_width - 8.0, room.height - LEAST_ABOVE_MENU / 2.0),
    };
    let menu_height = menu::height(painter, &dialog.menu, menu_room);
    let height = if painter.is_upright() { ABOVE_MENU + menu_height } else { tallest };
    let screen = room.centred(width, height.min(room.height));
    clear_screen(painter, room, screen);
    let column = screen.inset(4.0);
    let rest = headline(painter, column, dialog);
    let [figures, picture, top_ten, menu_area] = if painter.is_upright() {
        let (figures, rest) = rest.split_top(STACKED_HEIGHT + 8.0);
        let (middle, menu_area) = rest.split_top((rest.height - menu_height).max(50.0));
        let (picture, top_ten) = middle.split_left(middle.width / 2.0);
        [
            figures,
            picture.inset(2.0),
            top_ten.inset(2.0),
            menu_area.centred(menu_room.width, menu_height),
        ]
    } else {
        let (left, right) = rest.split_left(left_width);
        let (picture, menu_area) = left.split_top(left.height - menu_height);
        let (figures, top_ten) = right.inset(4.0).split_top(STACKED_HEIGHT + 8.0);
        [figures, picture.inset(1.0), top_ten, menu_area.centred(menu_room.width, menu_height)]
    };
    if let Some(seconds) = results.confetti {
        let heading = Rect { height: rest.y - column.y, ..column };
        let words = [heading.centred(170.0, heading.height), figures, menu_area];
        confetti(painter, seconds, &words);
    }
    score_line::stacked(painter, Rect { y: figures.y + 2.0, ..figures }, &results.figures);
    painter.board(fit_board(painter, picture, game.board.scene.size), &game.board);
    let panel = top_ten.centred(top_ten.width, top_ten.height.min(TOP_TEN_HEIGHT));
    painter.panel(panel, Tone::Dim);
    if let Some(reasons) = &game.panel {
        cabinet::side_panel(
            painter,
            panel.inset(6.0),
            &SidePanel { remark: String::new(), ..reasons.clone() },
        );
    } else {
        let fitting = results.top_ten.len().min(((panel.height - 11.0) / LINE) as usize);
        table::draw(painter, panel.inset(7.0), &results.top_ten[..fitting]);
    }
    menu::draw(painter, menu_area, &dialog.menu, targets);
}

/// Returns the room that is left under it.
fn headline(painter: &mut dyn Painter, area: Rect, dialog: &Dialog) -> Rect {
    let mut y = area.y.floor() + 2.0;
    centred(painter, area.middle(), y, &dialog.title, Style::Heading, dialog.tone);
    y += 19.0;
    for (text, tone) in &dialog.lines {
        let lines = wrap(painter, text, area.width);
        centred_lines(painter, area.middle(), y, &lines, *tone);
        y += LINE * lines.len() as f32;
    }
    area.split_top(y + 2.0 - area.y).1
}

/// One shower, which has left the bottom of the screen after three seconds. It passes behind `words`.
fn confetti(painter: &mut dyn Painter, seconds: f32, words: &[Rect]) {
    let bounds = painter.bounds();
    let mut rng = Rng::new(1);
    for piece in 0..90 {
        let mut share = || rng.below(1000) as f32 / 1000.0;
        let sway = (seconds * (3.0 + 4.0 * share()) + 6.0 * share()).sin();
        let x = bounds.width * share() + 6.0 * sway;
        let y = bounds.height * (seconds * (0.55 + 0.35 * share()) - 0.7 * share() + 0.15);
        let width = if sway.abs() > 0.5 { 2.0 } else { 3.0 };
        if !words.iter().any(|area| area.inset(-2.0).contains(x, y)) {
            painter.bar(Rect::new(x, y, width, 5.0 - width), Some(Tone::Seat(piece % 6)));
        }
    }
}
