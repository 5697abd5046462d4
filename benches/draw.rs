//! The cost of drawing busy scenes in software, on one core: `cargo bench --bench draw`.
//!
//! Each scene is played at sixty frames a second, and every frame is timed but the first.

use pixel_snake::bots::Bot;
use pixel_snake::game::{Game, Players};
use pixel_snake::grid::Direction;
use pixel_snake::math::timings::Timings;
use pixel_snake::modes::Setup;
use pixel_snake::render::Renderer;
use pixel_snake::render::view::{BoardView, Body, GameView, Gauge, Motion, Theme, Tone, View};
use pixel_snake::rules::snake::Options;
use pixel_snake::rules::territory::solo::{Ball, Difficulty};
use pixel_snake::rules::{Event, Item, ItemKind, Speed};
use pixel_snake::scene::{Look, Scene, ScoreLine};
use std::sync::Arc;
use std::time::Instant;

fn started(setup: Setup, bots: &[Bot]) -> Game {
    setup.start_with(1, &Players::new(bots.iter().copied().map(Some))).unwrap()
}

/// The scenes of a game's next ticks.
fn film(game: &mut Game, ticks: usize) -> Vec<Scene> {
    let shoot = |_| (game.scene(), game.run(game.tick() + 1)).0;
    (0..ticks).map(shoot).collect()
}

fn long_snake() -> Vec<Scene> {
    let mut game = started(Setup::classic(Options::STANDARD_SIZE, false), &[Bot::Cycle]);
    while game.score(0) < 387 {
        game.run(game.tick() + 1);
    }
    film(&mut game, 12)
}

/// The second that follows the biggest capture of a duel between experts.
fn duel_in_mid_capture() -> Vec<Scene> {
    let mut game = started(Setup::duel(Speed::Fast, None), &[Bot::Expert, Bot::Expert]);
    let scenes = film(&mut game, 200);
    let biggest = (1..195).max_by_key(|&tick| scenes[tick].captures().count()).unwrap();
    scenes[biggest - 1..biggest + 5].to_vec()
}

/// Level one, with the nine more balls that level nine would have.
fn solo_with_ten_balls() -> Vec<Scene> {
    let mut game = started(Setup::solo(Speed::Fast, Difficulty::Normal), &[]);
    let mut balls: Vec<Ball> = (0..10)
        .map(|n| Ball { at: [9 + n, 2 + n * 7 % 10].into(), dx: 1, dy: [1, -1][n as usize % 2] })
        .collect();
    let route =
        [(Direction::Up, 6), (Direction::Left, 9), (Direction::Up, 9), (Direction::Right, 5)];
    let shoot = |way| {
        game.step(&[Some(way); 8]);
        let mut scene = game.scene();
        let territory = scene.territory.as_ref().unwrap();
        let land =
            scene.size.squares().filter(|&square| territory.land[square].is_some()).collect();
        for ball in balls.iter_mut() {
            ball.roll(land);
        }
        scene.items = balls.iter().map(|ball| Item::lasting(ItemKind::Ball, ball.at)).collect();
        scene
    };
    route.into_iter().flat_map(|(way, steps)| [way].repeat(steps)).map(shoot).collect()
}

fn views(scenes: &[Scene], look: Look) -> Vec<View> {
    let mut views = Vec::new();
    let mut seconds = 0.0;
    let mut events = Vec::<(Arc<Event>, f32)>::new();
    for pair in scenes.windows(2) {
        let [before, scene] = [0, 1].map(|place| Arc::new(pair[place].clone()));
        events.extend(scene.events.iter().map(|event| (Arc::new(event.clone()), seconds)));
        let frames = scene.interval_ms * 60 / 1000;
        for frame in 0..frames {
            let effects =
                events.iter().map(|(event, born)| (event.clone(), seconds - born)).collect();
            let progress = frame as f32 / frames as f32;
            let motion = Motion {
                before: Some(before.clone()),
                progress,
                seconds,
                effects,
                ..Motion::default()
            };
            let stage = BoardView {
                motion,
                alarm: scene.snakes[0].threatened,
                ..BoardView::still(scene.clone())
            };
            let gauges = vec![
                Gauge::new("SCORE", scene.snakes[0].score, Tone::Text),
                Gauge::new("STEPS", scene.tick, Tone::Text),
            ];
            let body = Body::Game(
                GameView {
                    score_line: ScoreLine { gauges, bar: Vec::new() },
                    ..GameView::new(stage)
                }
                .into(),
            );
            views.push(View::new(body, Vec::new(), Theme { look, ..Theme::default() }));
            seconds += 1.0 / 60.0;
        }
    }
    views
}

fn main() {
    let scenes = [
        ("Duel in mid-capture", duel_in_mid_capture()),
        ("Solo with ten balls", solo_with_ten_balls()),
        ("A snake of 390", long_snake()),
    ];
    println!("look  window     scene                 mean ms   p95 ms   first frame ms");
    for (look, window) in
        [(Look::Retro, (960, 720)), (Look::Neon, (375, 667)), (Look::Neon, (1920, 1080))]
    {
        for (name, scenes) in &scenes {
            let views = views(scenes, look);
            let mut timings = Timings::default();
            let mut first = Timings::default();
            for _ in 0..20 {
                let mut renderer = Renderer::default();
                for (frame, view) in views.iter().enumerate() {
                    let start = Instant::now();
                    std::hint::black_box(renderer.draw(view, window));
                    if frame == 0 { &mut first } else { &mut timings }.record(start.elapsed());
                }
            }
            let [mean, p95, first] =
                [timings.summary().mean_us, timings.summary().p95_us, first.summary().p50_us]
                    .map(|us| us / 1000.0);
            println!(
                "{look}  {:<10} {name:<20} {mean:>8.3} {p95:>8.3} {first:>10.2}",
                format!("{}x{}", window.0, window.1)
            );
        }
    }
}
