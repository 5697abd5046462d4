//! Before a round: a menu, and beside it the board with its snakes named, and a code to scan.

use super::text::{LINE, centred, centred_lines, shortened, wrap};
use super::{Targets, fit_board, for_fingers, labels, menu};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Block, BoardView, LobbyView, PageView, Tone};

const WIDEST: f32 = 416.0;
const MENU_WIDTH: f32 = 140.0;
/// The part under the board.
const FOOT: f32 = 74.0;
/// The light border that a scanner needs, in modules.
const QUIET_ZONE: usize = 2;

/// Of the page's blocks it shows a heading, and a paragraph as one line.
pub fn draw(
    painter: &mut dyn Painter,
    room: Rect,
    page: &PageView,
    lobby: &LobbyView,
    targets: &mut Targets,
) {
    painter.screen(&[painter.bounds().inset(-1.0)]);
    let (_, mut rest) = room
        .centred(for_fingers(painter, WIDEST).min(room.width - 4.0), room.height)
        .split_top(4.0);
    for block in &page.blocks {
        let (text, style, tone) = match block {
            Block::Heading(text) => (text.clone(), Style::Heading, Tone::Accent),
            Block::Paragraph(text) => {
                (shortened(painter, text, rest.width), Style::Body, Tone::Text)
            }
            _ => continue,
        };
        centred(painter, rest.middle(), rest.y, &text, style, tone);
        rest = rest.split_top(style.height() + 5.0).1;
    }
    let hint_lines = if painter.is_upright() { 3 } else { 2 };
    let (above, words) = rest.split_top(rest.height - hint_lines as f32 * LINE - 2.0);
    let (menu_area, picture) =
        menu::with_picture(painter, &page.menu, above, MENU_WIDTH, 0.6 * above.height);
    draw_picture(painter, picture, lobby);
    menu::draw(painter, menu_area, &page.menu, targets);
    let mut hint = wrap(painter, &page.menu.hint, words.width);
    hint.truncate(hint_lines);
    centred_lines(painter, words.middle(), words.y + 3.0, &hint, Tone::Dim);
}

fn draw_picture(painter: &mut dyn Painter, area: Rect, lobby: &LobbyView) {
    let has_one_line = painter.finger().is_some() && lobby.code.is_none() && lobby.notes.len() == 1;
    let (top, mut foot) =
        area.split_top(area.height - if has_one_line { 2.0 * LINE } else { FOOT });
    match (&lobby.board, &lobby.code) {
        (None, Some(code)) if lobby.notes.is_empty() => return draw_code(painter, area, code),
        (None, _) => {}
        (Some((scene, names)), _) => {
            let view = BoardView::still(scene.clone());
            let board = fit_board(painter, top, scene.size);
            painter.board(board, &view);
            // Half of them start side by side along each edge.
            let share = board.width / names.len().div_ceil(2) as f32 - 3.0;
            for (seat, name) in names.iter().enumerate().take(scene.snakes.len()) {
                let name = shortened(painter, name, share);
                labels::name(painter, board, &view, seat, &name);
            }
        }
    }
    if let Some(code) = &lobby.code {
        let (left, right) = foot.split_left(FOOT);
        draw_code(painter, left.inset(2.0), code);
        foot = right;
    }
    let mut y = foot.y + 5.0;
    for (note, tone) in &lobby.notes {
        let lines = wrap(painter, note, foot.width - 4.0);
        for line in lines.iter().take(((foot.bottom() + 2.0 - y) / LINE) as usize) {
            painter.text(foot.x + 2.0, y, line, Style::Body, *tone);
            y += LINE;
        }
    }
}

fn draw_code(painter: &mut dyn Painter, area: Rect, code: &[bool]) {
    let width = code.len().isqrt();
    let modules = (width + 2 * QUIET_ZONE) as f32;
    let module = painter.snap(area.width.min(area.height) / modules);
    let paper = area.centred(module * modules, module * modules);
    let paper = Rect { x: painter.snap(paper.x), y: painter.snap(paper.y), ..paper };
    painter.block(paper, 0xffffff);
    for place in (0..code.len()).filter(|&place| code[place]) {
        let [x, y] = [place % width, place / width].map(|it| (it + QUIET_ZONE) as f32 * module);
        painter.block(Rect::new(paper.x + x, paper.y + y, module, module), 0);
    }
}
