//! The cost of drawing busy scenes in software, on one core: `cargo bench --bench draw`.

use pixel_snake::bots::Bot;
use pixel_snake::play::{Crew, Setup};
use pixel_snake::render::Renderer;
use pixel_snake::render::view::{Body, GameView, Gauge, Stage, Tone, View};
use pixel_snake::rules::snake::Options;
use pixel_snake::timings::Timings;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

fn main() {
    let setup = Setup::Classic { size: Options::STANDARD_SIZE, wrap: false };
    let mut game = setup.start_with(1, &Crew::new([Some(Bot::Cycle)])).unwrap();
    while game.score(0) < 387 {
        game.run(game.tick() + 1);
    }
    let stage = Stage::still(Arc::new(game.scene()));
    let gauges = vec![Gauge::new("SCORE", 387, Tone::Text), Gauge::new("BEST", 390, Tone::Text)];
    let body = Body::Game(GameView { gauges, ..GameView::new(stage) }.into());
    let view = View { body, prompts: Vec::new(), notice: None };
    for window in [(960, 720), (1920, 1080)] {
        let (mut renderer, mut timings) = (Renderer::default(), Timings::default());
        for _ in 0..5000 {
            let start = Instant::now();
            black_box(renderer.draw(&view, window));
            timings.record(start.elapsed());
        }
        println!("{window:?} {:?}", timings.summary());
    }
}
