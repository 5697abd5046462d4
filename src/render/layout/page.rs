//! Menus and manuals: a stack of blocks above a menu.

use super::menu::{self, ROW};
use super::text::{LINE, centred, centred_lines, wrap};
use super::{Targets, fit_board, table};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Block, BoardView, PageView, Tone};

const WIDTH: f32 = 308.0;
const MENU_WIDTH: f32 = 200.0;
const GAP: f32 = 8.0;
const HINT: f32 = 16.0;
const LOGO: f32 = 44.0;
const TABLE_GAP: f32 = 28.0;
const PICTURE: f32 = 64.0;

/// Returns where the footer starts.
pub fn draw(painter: &mut dyn Painter, room: Rect, page: &PageView, targets: &mut Targets) -> f32 {
    let heights: Vec<f32> = page.blocks.iter().map(|block| height(painter, block) + GAP).collect();
    let blocks: f32 = heights.iter().sum();
    let rows_that_fit = ((room.height - blocks - HINT) / ROW).floor().max(1.0);
    let menu_height = ROW * rows_that_fit.min(page.menu.items.len() as f32);

    let column = room.centred(WIDTH, blocks + menu_height + HINT);
    let mut y = column.y.max(0.0).floor() + 3.0;
    for (block, height) in page.blocks.iter().zip(heights) {
        draw_block(painter, Rect { y, height: height - GAP, ..column }, block);
        y += height;
    }
    menu::draw(
        painter,
        Rect { y, height: menu_height, ..column }.centred(MENU_WIDTH, menu_height),
        &page.menu,
        targets,
    );
    centred(
        painter,
        column.middle(),
        y + menu_height + 5.0,
        &page.menu.hint,
        Style::Body,
        Tone::Dim,
    );
    room.bottom()
}

fn caption_lines(painter: &dyn Painter, caption: &str, pictures: usize) -> Vec<String> {
    wrap(painter, caption, WIDTH / pictures as f32 - GAP)
}

fn height(painter: &dyn Painter, block: &Block) -> f32 {
    match block {
        Block::Logo(_) => LOGO,
        Block::Tables(tables) => LINE * tables.iter().map(Vec::len).max().unwrap_or(0) as f32,
        Block::Heading(_) => Style::Heading.height(),
        Block::Paragraph(text) => LINE * wrap(painter, text, WIDTH).len() as f32 - 2.0,
        Block::Pictures(pictures) => {
            let lines = pictures
                .iter()
                .map(|(_, caption)| caption_lines(painter, caption, pictures.len()).len());
            PICTURE + 2.0 + LINE * lines.max().unwrap_or(0) as f32
        }
    }
}

fn draw_block(painter: &mut dyn Painter, area: Rect, block: &Block) {
    match block {
        Block::Logo(scene) => {
            painter.pieces(fit_board(painter, area, scene.size), &BoardView::still(scene.clone()))
        }
        Block::Heading(text) => {
            centred(painter, area.middle(), area.y, text, Style::Heading, Tone::Accent)
        }
        Block::Paragraph(text) => {
            let lines = wrap(painter, text, WIDTH);
            centred_lines(painter, area.middle(), area.y, &lines, Tone::Text);
        }
        Block::Tables(tables) => {
            let width = area.width / tables.len() as f32;
            for (place, rows) in tables.iter().enumerate() {
                let slot = Rect { x: area.x + width * place as f32, width, ..area };
                table::draw(painter, slot.centred(width - TABLE_GAP, area.height), rows);
            }
        }
        Block::Pictures(pictures) => {
            let width = area.width / pictures.len() as f32;
            for (place, (scene, caption)) in pictures.iter().enumerate() {
                let room = Rect::new(area.x + width * place as f32, area.y, width, PICTURE);
                painter
                    .board(fit_board(painter, room, scene.size), &BoardView::still(scene.clone()));
                let lines = caption_lines(painter, caption, pictures.len());
                centred_lines(painter, room.middle(), room.bottom() + 4.0, &lines, Tone::Dim);
            }
        }
    }
}
