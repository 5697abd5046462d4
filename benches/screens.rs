//! The cost of a press on each page, up to its finished frame at 960x720: `cargo bench --bench screens`.

use jiff::civil::Date;
use pixel_snake::app::{App, Device, Input, Start};
use pixel_snake::bots::Bot;
use pixel_snake::game::Players;
use pixel_snake::modes::custom::CustomOptions;
use pixel_snake::modes::{MazeFile, RecordKey, Setup};
use pixel_snake::play::{Ending, GameResult, Replay};
use pixel_snake::render::Renderer;
use pixel_snake::render::view::Body;
use pixel_snake::store::maze_list::Listing;
use pixel_snake::store::{KeptFor, KeptReplay, Save};
use std::sync::Arc;
use std::time::Instant;

const TODAY: Date = Date::constant(2027, 1, 2);
const PRESSES: u32 = 200;
const PAGES: [&[&str]; 15] = [
    &[],
    &["All modes"],
    &["Campaign"],
    &["Daily game"],
    &["Rewards"],
    &["All modes", "Custom"],
    &["All modes", "Arena"],
    &["All modes", "Territory Duel"],
    &["All modes", "Territory Solo"],
    &["All modes", "Autopilot"],
    &["All modes", "How to play"],
    &["Online"],
    &["Replays"],
    &["Replays", "Statistics", "Mode", "Mode", "Mode", "Mode", "Mode"],
    &["Settings"],
];

/// A year's streak, 30 records and replays, and 12 mazes of 30x30, all `times` over.
fn data(times: usize) -> (Save, Listing, Vec<KeptReplay>) {
    let mut save = Save::default();
    let days = std::iter::successors(Some(TODAY), |day| day.yesterday().ok());
    save.best.extend(days.take(365 * times).map(|day| (RecordKey::Daily(day), 9)));
    let side = (900 * times).isqrt();
    let maze = |number: usize| {
        let mut text = format!("{}\n", ".".repeat(side)).repeat(side);
        text.replace_range(
            number / 10 * (side + 1) + number % 10..=number / 10 * (side + 1) + number % 10,
            "#",
        );
        Arc::new(text.parse().unwrap())
    };
    let file = |number: usize| Arc::new(MazeFile::from(maze(number)));
    let files = (0..12 * times).map(|number| (format!("{number}.txt"), Ok(file(number)))).collect();
    for key in ["custom_maze", "arena_maze"] {
        save.settings.choices.set(key, "1.txt".into());
    }
    let mut keep = |number: usize| {
        let setup = Setup::custom(CustomOptions::default(), Some(maze(number)));
        let players = Players::new([Some(Bot::Greedy)]);
        save.best.insert(setup.record_key(&players), 5);
        let result = GameResult::of(&setup.start(1), Ending::Quit);
        KeptReplay {
            kept_for: KeptFor::Record(setup.record_key(&players), 5),
            day: Some(TODAY),
            replay: Replay { result, ..Replay::begin(setup, 1, &players) }.into(),
        }
    };
    let library = (0..30 * times).map(&mut keep).collect();
    (save, Listing::new("mazes".into(), files), library)
}

fn press(app: &mut App, key: &str) {
    app.handle(Input::Press(Device::Keyboard, key.into()));
}

fn main() {
    let sizes = [1, 10].map(data);
    println!("{:<24} {:>9} {:>12}", "page, in ms", "usual", "ten times");
    for path in PAGES {
        let [usual, large] = sizes.clone().map(|(save, mazes, library)| {
            let mut app = App::new(save, Start::Menu, 1, TODAY);
            let mut renderer = Renderer::default();
            for label in path {
                while matches!(app.view().body, Body::Page(page) if page.menu.items[page.menu.selected].label != *label) {
                    press(&mut app, "ArrowDown");
                }
                press(&mut app, "Enter");
            }
            app.handle(Input::Mazes(mazes));
            app.handle(Input::Replays(library));
            renderer.draw(&app.view(), (960, 720));
            let start = Instant::now();
            for _ in 0..PRESSES {
                press(&mut app, "ArrowDown");
                renderer.draw(&app.view(), (960, 720));
            }
            (start.elapsed() / PRESSES).as_secs_f64() * 1e3
        });
        println!(
            "{:<24} {usual:>9.2} {large:>12.2}",
            path.get(1).or(path.first()).unwrap_or(&"Title")
        );
    }
}
