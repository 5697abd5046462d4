//! A panel with a menu, over the half of the board that matters least.

use super::text::{LINE, centred, centred_lines, wrap};
use super::{Targets, for_fingers, menu, podium};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::Dialog;
use crate::rules::Outcome;
use crate::scene::Scene;

const WIDTH: f32 = 176.0;
const TWO_COLUMNS: f32 = 252.0;

pub fn draw(
    painter: &mut dyn Painter,
    board: Rect,
    scene: &Scene,
    dialog: &Dialog,
    targets: &mut Targets,
) {
    let widest = painter.bounds().width;
    let title_width = painter.text_width(&dialog.title, Style::Heading) + 16.0;
    let title_style = if title_width > widest { Style::Body } else { Style::Heading };
    // A touch screen on its side has no height for one column of buttons.
    let has_two_columns = painter.finger().is_some() && !painter.is_upright();
    let least = if has_two_columns { for_fingers(painter, TWO_COLUMNS) } else { WIDTH };
    let width = title_width.max(least).min(widest);
    let wrapped = |(text, tone): &(String, _)| (wrap(painter, text, width - 12.0), *tone);
    let paragraphs: Vec<_> = dialog.lines.iter().map(wrapped).collect();
    let text_height = LINE * paragraphs.iter().map(|(lines, _)| lines.len()).sum::<usize>() as f32;
    let podium_height = if dialog.podium.is_empty() { 0.0 } else { podium::HEIGHT };
    let above_menu = 31.0 + podium_height + text_height;
    let spare = Rect::new(0.0, 0.0, width - 10.0, painter.bounds().height - above_menu);
    let menu_height = menu::height(painter, &dialog.menu, spare);
    let height = above_menu + menu_height;
    let mut panel = clear_half(scene, board).centred(width, height);
    panel.x = panel.x.min(widest - width).max(0.0);
    panel.y = panel.y.max(board.y).min(board.bottom() - panel.height).max(0.0).floor();

    painter.panel(panel, dialog.tone);
    centred(painter, panel.middle(), panel.y + 6.0, &dialog.title, title_style, dialog.tone);
    let steps = Rect { y: panel.y + 23.0, height: podium_height, ..panel };
    podium::draw(painter, steps.centred(WIDTH - 14.0, podium_height), &dialog.podium);
    let mut y = panel.y + 25.0 + podium_height;
    for (lines, tone) in &paragraphs {
        centred_lines(painter, panel.middle(), y, lines, *tone);
        y += LINE * lines.len() as f32;
    }
    let area = Rect::new(panel.x + 5.0, y + 1.0, width - 10.0, menu_height);
    menu::draw(painter, area, &dialog.menu, targets);
}

/// The half of the board away from most of a living winner, or else the crash, or else the head.
fn clear_half(scene: &Scene, board: Rect) -> Rect {
    let winner =
        if let Some(Outcome::Won(seat)) = scene.outcome { scene.snakes.get(seat) } else { None };
    let crash = scene.deaths().last().map_or(scene.snakes[0].head(), |(_, death)| death.at);
    let focus = match winner.filter(|it| it.death.is_none() && it.body.len() > 1) {
        Some(winner) => &winner.body[..],
        None => &[crash],
    };
    let in_upper_half = focus.iter().filter(|square| square.y < scene.size.height / 2).count();
    let (upper, lower) = board.split_top(board.height / 2.0);
    if 2 * in_upper_half > focus.len() { lower } else { upper }
}
