//! Draws every level of the campaign in play, on one sheet: `cargo run --example level_sheet -- FILE.png`.

use anyhow::{Context, Result};
use pixel_snake::bots::Bot;
use pixel_snake::modes::Level;
use pixel_snake::render::view::{BoardView, Body, GameView, Gauge, Theme, Tone};
use pixel_snake::render::{Renderer, View, export};
use pixel_snake::scene::ScoreLine;
use strum::VariantArray;

const COLUMNS: usize = 8;
const TILE: (usize, usize) = (320, 240);

fn main() -> Result<()> {
    let file = std::fs::File::create(std::env::args().nth(1).context("give FILE.png")?)?;
    let width = COLUMNS * TILE.0;
    let height = Level::VARIANTS.len().div_ceil(COLUMNS) * TILE.1;
    let mut sheet = vec![0; width * height];
    for (place, &level) in Level::VARIANTS.iter().enumerate() {
        let mut game =
            level.setup().start_with(level.seed(), &level.players(Some(Bot::Teacher)))?;
        game.run(level.pars()[1] * 3 / 5);
        let caption = format!("{}. {}", level.number(), level.title());
        let score_line =
            ScoreLine { gauges: vec![Gauge::new("", caption, Tone::Text)], bar: Vec::new() };
        let scene = game.scene().with_lights_on();
        let board = GameView { score_line, ..GameView::new(BoardView::still(scene.into())) };
        let view = View::new(Body::Game(board.into()), Vec::new(), Theme::default());
        let mut renderer = Renderer::default();
        let frame = renderer.draw(&view, (TILE.0 as u32, TILE.1 as u32)).pixels();
        let corner = place / COLUMNS * TILE.1 * width + place % COLUMNS * TILE.0;
        // A narrow board has wallpaper on each side, which the top row shows.
        let margin = frame.iter().position(|&pixel| pixel == frame[TILE.0 / 2]).unwrap_or(0);
        let kept = margin..TILE.0 - margin - 1;
        for (y, row) in frame.chunks(TILE.0).enumerate() {
            sheet[corner + y * width..][kept.clone()].copy_from_slice(&row[kept.clone()]);
        }
    }
    Ok(export::png(file, &sheet, (width as u32, height as u32))?)
}
