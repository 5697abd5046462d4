//! Menus and manuals: a stack of blocks above a menu.

use super::text::{LINE, centred, centred_lines, wrap};
use super::{
    Targets, calendar, canvas, cards, clear_screen, fit_board, for_fingers, lessons, lobby, map,
    menu, table, tiles,
};
use crate::render::painter::{Painter, Rect, Style};
use crate::render::view::{Block, BoardView, Menu, PagePicture, PageView, Tone};

const WIDTH: f32 = 320.0;
/// For a page that is little but a menu.
const NARROW_WIDTH: f32 = 252.0;
/// For a page with cards or a picture, which can use more.
const FULL_WIDTH: f32 = 416.0;
const MENU_WIDTH: f32 = 216.0;
const MENU_WIDTH_BY_PICTURE: f32 = 146.0;
const GAP: f32 = 8.0;
const TOP: f32 = 4.0;
const MOST_PICTURE_GROWTH: f32 = 100.0;
const LOGO: f32 = 64.0;
const TABLE_GAP: f32 = 20.0;
const PICTURE: f32 = 64.0;
const LEAST_PICTURE_OVER_BUTTONS: f32 = 72.0;

pub fn draw(painter: &mut dyn Painter, room: Rect, page: &PageView, targets: &mut Targets) {
    if let Some(PagePicture::Canvas { board, cursor }) = &page.picture {
        return canvas::draw(painter, room, page, board, *cursor, targets);
    }
    if let Some(PagePicture::Lobby(view)) = &page.picture {
        return lobby::draw(painter, room, page, view, targets);
    }
    let has_cards = page.menu.items.first().is_some_and(|item| item.card.is_some());
    let has_tiles = page.menu.items.first().is_some_and(|item| item.tile.is_some());
    let has_map = page.blocks.iter().any(|block| matches!(block, Block::Map(..)));
    let fills_the_room = has_cards || has_tiles || page.picture.is_some();
    let width = match fills_the_room {
        true => FULL_WIDTH,
        false if painter.finger().is_some() => FULL_WIDTH,
        false if page.blocks.iter().any(is_wide) => WIDTH,
        false => NARROW_WIDTH,
    };
    let screen = room.centred(for_fingers(painter, width).min(room.width), room.height);
    let column = screen.centred(screen.width - 12.0, screen.height);
    let hint_height = if screen.width < WIDTH || has_tiles || has_map { 26.0 } else { 18.0 };

    let mut heights: Vec<f32> =
        page.blocks.iter().map(|block| height(painter, block, column.width) + GAP).collect();
    let spare = column.height - heights.iter().sum::<f32>() - hint_height - TOP;
    let menu_width = menu::width(painter, MENU_WIDTH.min(column.width - 12.0), column.width);
    let menu_height = match fills_the_room {
        true => spare,
        false => menu::height(painter, &page.menu, column.centred(menu_width, spare)),
    };
    // A lone picture takes the room that the menu leaves.
    let is_lone_picture = |block: &Block| matches!(block, Block::Pictures(all) if all.len() == 1);
    if let Some(place) = page.blocks.iter().position(is_lone_picture) {
        heights[place] += (spare - menu_height).clamp(0.0, MOST_PICTURE_GROWTH).floor();
    }

    let content_height = TOP + heights.iter().sum::<f32>() + menu_height + hint_height;
    let content = screen.centred(screen.width, content_height);
    clear_screen(painter, room, content.inset(-4.0));
    let mut y = content.y.max(0.0).floor() + TOP;
    for (block, height) in page.blocks.iter().zip(heights) {
        draw_block(painter, Rect { y, height: height - GAP, ..column }, block, targets);
        y += height;
    }
    let area = Rect { y, height: menu_height, ..column };
    if has_cards {
        cards::draw(painter, Rect { height: menu_height + 10.0, ..area }, &page.menu, targets);
    } else if has_tiles {
        tiles::draw(painter, area, &page.menu, targets);
    } else if let Some(PagePicture::Plain(picture)) = &page.picture {
        menu_and_picture(painter, area, &page.menu, picture, targets);
    } else {
        menu::draw(painter, area.centred(menu_width, menu_height), &page.menu, targets);
    }
    let hint = wrap(painter, &page.menu.hint, screen.width - 2.0);
    centred_lines(painter, column.middle(), area.bottom() + 5.0, &hint, Tone::Dim);
}

/// On a narrow phone a map's stops need the margins too, to be a finger apart.
fn map_overhang(painter: &dyn Painter) -> f32 {
    painter.finger().map_or(0.0, |_| 6.0)
}

fn is_wide(block: &Block) -> bool {
    match block {
        Block::Pictures(pictures) => pictures.len() > 1,
        Block::Tables(_)
        | Block::Line(_)
        | Block::Logo(..)
        | Block::Lessons(_)
        | Block::Map(..)
        | Block::Calendar(..) => true,
        Block::Paragraph(text) => text.len() > 130,
        Block::Heading(_) => false,
    }
}

fn menu_and_picture(
    painter: &mut dyn Painter,
    area: Rect,
    menu: &Menu,
    picture: &BoardView,
    targets: &mut Targets,
) {
    let (menu_area, picture_area) = if painter.is_upright() || painter.finger().is_some() {
        let least = painter.finger().map_or(0.0, |_| LEAST_PICTURE_OVER_BUTTONS);
        let (menu_area, rest) = menu::with_picture(painter, menu, area, MENU_WIDTH, least);
        (menu_area, Rect { height: rest.height - GAP, ..rest })
    } else {
        let (left, right) = area.split_left(area.width / 2.0);
        (left.centred(MENU_WIDTH_BY_PICTURE, menu::height(painter, menu, left)), right)
    };
    let board = fit_board(painter, picture_area, picture.scene.size);
    if board.width > 0.0 {
        painter.board(board, picture);
    }
    menu::draw(painter, menu_area, menu, targets);
}

fn caption_lines(painter: &dyn Painter, caption: &str, width: f32) -> Vec<String> {
    wrap(painter, caption, width - GAP)
}

fn height(painter: &dyn Painter, block: &Block, width: f32) -> f32 {
    match block {
        Block::Logo(..) => LOGO,
        Block::Line(_) => LINE,
        Block::Map(board, _) => {
            let size = board.scene.size;
            let width = width + 2.0 * map_overhang(painter);
            for_fingers(painter, map::HEIGHT)
                .min(4.0 + (width * f32::from(size.height) / f32::from(size.width)).floor())
        }
        Block::Calendar(_, days) => calendar::height(days),
        Block::Lessons(rows) => lessons::ROW_HEIGHT * rows.len() as f32,
        Block::Tables(tables) => LINE * tables.iter().map(Vec::len).max().unwrap_or(0) as f32,
        Block::Heading(_) => Style::Heading.height(),
        Block::Paragraph(text) => LINE * wrap(painter, text, width).len() as f32 - 2.0,
        Block::Pictures(pictures) => {
            let each = width / pictures.len() as f32;
            let lines = pictures.iter().map(|(_, text)| caption_lines(painter, text, each).len());
            PICTURE + 2.0 + LINE * lines.max().unwrap_or(0) as f32
        }
    }
}

fn draw_block(painter: &mut dyn Painter, area: Rect, block: &Block, targets: &mut Targets) {
    match block {
        Block::Map(board, stops) => {
            let area = area.centred(area.width + 2.0 * map_overhang(painter), area.height);
            map::draw(painter, area, board, stops, targets);
        }
        Block::Calendar(scene, days) => calendar::draw(painter, area, scene, days),
        Block::Logo(word, scene) => {
            let (above, below) = area.split_top(10.0);
            centred(painter, above.middle(), above.y + 1.0, word, Style::Body, Tone::Text);
            painter.pieces(fit_board(painter, below, scene.size), &BoardView::still(scene.clone()))
        }
        Block::Lessons(rows) => lessons::draw(painter, area, rows),
        Block::Heading(text) => {
            centred(painter, area.middle(), area.y, text, Style::Heading, Tone::Accent)
        }
        Block::Paragraph(text) => {
            let lines = wrap(painter, text, area.width);
            centred_lines(painter, area.middle(), area.y, &lines, Tone::Text);
        }
        Block::Line(phrases) => {
            let width = area.width / phrases.len() as f32;
            for (place, (text, tone)) in phrases.iter().enumerate() {
                let middle = area.x + width * (place as f32 + 0.5);
                centred(painter, middle, area.y, text, Style::Body, *tone);
            }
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
            let picture_height = PICTURE + area.height - height(painter, block, area.width);
            for (place, (scene, caption)) in pictures.iter().enumerate() {
                let room = Rect::new(area.x + width * place as f32, area.y, width, picture_height);
                let board = fit_board(painter, room, scene.size);
                painter.board(board, &BoardView::still(scene.clone()));
                let lines = caption_lines(painter, caption, width);
                centred_lines(painter, room.middle(), room.bottom() + 4.0, &lines, Tone::Dim);
            }
        }
    }
}
