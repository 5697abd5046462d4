//! Draws every screen as a PNG, for `scripts/contact-sheets`.
//!
//! `cargo run --example screens -- FOLDER WIDTH HEIGHT LOOK [PALETTE]`

use anyhow::{Context, Result};
use jiff::civil::Date;
use pixel_snake::app::{App, Device, GamePlan, Input, Request, Start};
use pixel_snake::bots::Bot;
use pixel_snake::game::Players;
use pixel_snake::grid::{Size, Square};
use pixel_snake::modes::{Level, MazeFile, RecordKey, Setup, arena, rush};
use pixel_snake::play::{Ending, GameResult, Replay};
use pixel_snake::render::view::{Body, Menu};
use pixel_snake::render::{Renderer, Target, export};
use pixel_snake::rules::Speed;
use pixel_snake::rules::snake::Edition;
use pixel_snake::rules::snake::Twist::{self, *};
use pixel_snake::rules::territory::solo::Difficulty;
use pixel_snake::scene::Skin;
use pixel_snake::store::{Draft, KeptFor, KeptReplay, Save, TopScore};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use strum::VariantArray;

const TODAY: Date = Date::constant(2027, 1, 2);
const BOARD: Size = Size::new(20, 20);
const PAGES: &[&[&str]] = &[
    &[],
    &["All modes"],
    &["Campaign"],
    &["Campaign", "World"],
    &["Daily game"],
    &["Rewards"],
    &["Rewards", "Skins"],
    &["All modes", "Maze editor"],
    &["All modes", "Maze editor", "Rules"],
    &["All modes", "Maze editor", "Save"],
    &["All modes", "Custom"],
    &["All modes", "Custom", "Twists", "Surprise me"],
    &["All modes", "Rush"],
    &["All modes", "Arena"],
    &["All modes", "Territory Duel"],
    &["All modes", "Autopilot"],
    &["All modes", "How to play"],
    &["Online"],
    &["Replays"],
    &["Replays", "Statistics"],
    &["Replays", "Classic"],
    &["Settings"],
];

struct Camera {
    folder: PathBuf,
    window: (u32, u32),
    save: Save,
    shots: usize,
}

impl Camera {
    fn open(&self, start: Start) -> App {
        App::new(self.save.clone(), start, 1, TODAY)
    }

    fn shoot(&mut self, app: &App) -> Result<()> {
        self.shots += 1;
        let mut pixels = vec![0; (self.window.0 * self.window.1) as usize];
        Renderer::default().draw(&app.view(), self.window).scale_into(&mut pixels, self.window);
        let file = std::fs::File::create(self.folder.join(format!("{:02}.png", self.shots)))?;
        Ok(export::png(file, &pixels, self.window)?)
    }
}

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let arg = |place: usize| args.get(place).context("give FOLDER WIDTH HEIGHT LOOK [PALETTE]");
    let window = (arg(1)?.parse()?, arg(2)?.parse()?);
    let mut camera = Camera { folder: arg(0)?.into(), window, save: a_players_save(), shots: 0 };
    camera.save.settings.look = arg(3)?.parse()?;
    camera.save.settings.palette = arg(4).map_or("arcade", String::as_str).parse()?;
    std::fs::create_dir_all(&camera.folder)?;
    pages(&mut camera)?;
    one_persons_game(&mut camera)?;
    a_duel_with_reasons(&mut camera)?;
    a_lesson(&mut camera)?;
    a_match(&mut camera)?;
    the_last_level(&mut camera)?;
    every_mode(&mut camera)
}

fn a_players_save() -> Save {
    let mut save = Save::default();
    let record = RecordKey::from("classic");
    save.best.insert(record.clone(), 11);
    for score in [11, 9, 8, 8, 5, 2] {
        save.add_top_score(
            &record,
            TopScore { score, day: Date::new(2026, 12, 20 + score as i8).ok() },
        );
    }
    for &level in &Level::VARIANTS[..15] {
        save.clear_level(level, Some(level.pars()[0] + 20 - 25 * (level.number() as u32 % 4)));
    }
    for (days_ago, score) in [(0, 30), (1, 12), (2, 70), (3, 2), (6, 25), (7, 40), (15, 18)] {
        save.best.insert(RecordKey::Daily(TODAY - jiff::Span::new().days(days_ago)), score);
    }
    save.settings.skin = Skin::Coral;
    let mut draft = Draft::from(&MazeFile::from(Level::Gates.maze()));
    draft.toggle_portal(Square::new(3, 1));
    save.draft = Some(draft);
    save.settings.name = "Zoë Ζωή Женя 蛇年".into();
    save
}

fn pages(camera: &mut Camera) -> Result<()> {
    let replay = played(Setup::classic(BOARD, false), &[Bot::Greedy], 5000);
    let kept =
        [KeptFor::Record("classic".into(), 99), KeptFor::Added("Łucja".into()), KeptFor::Recent]
            .map(|kept_for| KeptReplay { replay: replay.clone(), kept_for, day: Some(TODAY) });
    for path in PAGES {
        let mut app = camera.open(Start::Menu);
        for label in *path {
            choose(&mut app, label);
            app.handle(Input::Replays(kept.to_vec()));
        }
        camera.shoot(&app)?;
    }
    Ok(())
}

/// From the first press to the results, passing the best on the way.
fn one_persons_game(camera: &mut Camera) -> Result<()> {
    let mut app = camera.open(Start::Game(GamePlan::alone(Setup::classic(BOARD, false))));
    while let Body::Game(game) = app.view().body
        && game.board.scene.snakes[0].score < 12
    {
        let scene = &game.board.scene;
        let snake = &scene.snakes[0];
        let distance_after = |way| {
            let next = scene.step(snake.head(), way).filter(|it| !snake.body.contains(it));
            next.map_or(u32::MAX, |next| BOARD.distance(next, scene.items[0].at, false))
        };
        let way =
            pixel_snake::grid::Direction::ALL.into_iter().min_by_key(|&it| distance_after(it));
        press(&mut app, &format!("Arrow{:?}", way.context("there are four")?));
        while matches!(app.view().body, Body::Game(now) if now.board.scene.tick == scene.tick) {
            wait(&mut app, 10);
        }
    }
    wait(&mut app, 200);
    camera.shoot(&app)?;
    press(&mut app, "Escape");
    camera.shoot(&app)?;
    press(&mut app, "Enter");
    press(&mut app, "ArrowUp");
    while menu(&app).is_none() {
        wait(&mut app, 10);
    }
    for ms in [250, 1400] {
        wait(&mut app, ms);
        camera.shoot(&app)?;
    }
    choose(&mut app, "Share");
    wait(&mut app, 4000);
    camera.shoot(&app)?;
    press(&mut app, "Escape");
    choose(&mut app, "Race");
    press(&mut app, "ArrowDown");
    wait(&mut app, 1300);
    camera.shoot(&app)
}

fn a_duel_with_reasons(camera: &mut Camera) -> Result<()> {
    let plan =
        GamePlan::new(Setup::duel(Speed::Normal, None), Players::new([None, Some(Bot::Normal)]));
    let mut app = camera.open(Start::Game(plan));
    for request in app.take_requests() {
        if let Request::RunBots(task) = request {
            std::thread::spawn(|| task.run());
        }
    }
    press(&mut app, "Tab");
    for ms in [500, 3600, 9000] {
        for _ in 0..ms / 50 {
            std::thread::sleep(Duration::from_millis(1));
            wait(&mut app, 50);
        }
        camera.shoot(&app)?;
    }
    Ok(())
}

fn a_lesson(camera: &mut Camera) -> Result<()> {
    let app = camera.open(Start::Game(GamePlan::alone(twisted(&[Warp, Keys, PowerUps]))));
    camera.shoot(&app)
}

/// From its briefing to the ending.
fn the_last_level(camera: &mut Camera) -> Result<()> {
    let level = Level::Dragon;
    let save =
        Save { twists_seen: Twist::VARIANTS.iter().copied().collect(), ..camera.save.clone() };
    let mut app = App::new(save, Start::Game(GamePlan::of_level(level)), 1, TODAY);
    camera.shoot(&app)?;
    let mut rival = app.take_requests().into_iter().find_map(|request| match request {
        Request::RunBots(task) => Some(task),
        _ => None,
    });
    let mut copy = level.setup().start_with(level.seed(), &level.players(Some(Bot::Teacher)))?;
    while copy.outcome().is_none() {
        let moves = copy.think_all();
        copy.step(&moves);
        press(&mut app, &format!("Arrow{:?}", moves[0].context("the teacher lives")?));
        while matches!(app.view().body, Body::Game(now) if now.board.scene.tick < copy.tick()) {
            rival.as_mut().map(|task| task.step());
            wait(&mut app, 10);
        }
    }
    wait(&mut app, 1600);
    camera.shoot(&app)?;
    choose(&mut app, "The ending");
    camera.shoot(&app)
}

/// Nobody steers, so the bots take it.
fn a_match(camera: &mut Camera) -> Result<()> {
    let players = Players::new([None, None, Some(Bot::Greedy), Some(Bot::GreedyDfs)]);
    let plan = GamePlan::new(Setup::arena(4, Speed::Fast, None), players);
    let mut app = camera.open(Start::Game(GamePlan { first_to: 2, ..plan }));
    let mut bots = None;
    loop {
        for request in app.take_requests() {
            if let Request::RunBots(task) = request {
                bots = Some(task);
            }
        }
        bots.as_mut().map(|task| task.step());
        wait(&mut app, 20);
        let Body::Game(game) = app.view().body else { anyhow::bail!("the game has gone") };
        match game.dialog {
            Some(dialog) if dialog.podium.is_empty() => press(&mut app, "Enter"),
            Some(_) => return camera.shoot(&app),
            None => {}
        }
    }
}

fn twisted(twists: &[Twist]) -> Setup {
    Setup::twisted(Default::default(), None, twists.iter().copied().collect())
}

fn every_mode(camera: &mut Camera) -> Result<()> {
    let arena = Setup::arena(8, Speed::Normal, None);
    let twisted_arena = Setup::Arena(arena::Arena {
        size: Size::new(27, 18),
        snakes: 6,
        speed: Speed::Normal,
        round: 0,
        maze: None,
        edition: Edition::LATEST,
        twists: [Warp, Keys, PowerUps].into_iter().collect(),
    });
    let games = [
        (Setup::arcade(BOARD), vec![Bot::Teacher], 130),
        (Level::VARIANTS[7].setup(), vec![Bot::Teacher], 220),
        (arena.clone(), vec![Bot::Expert; 8], 70),
        (arena, vec![Bot::Greedy; 8], 5000),
        (Setup::duel(Speed::Normal, None), vec![Bot::Normal; 2], 90),
        (Setup::solo(Speed::Normal, Difficulty::Normal), vec![Bot::Random], 25),
        (Setup::Rush(rush::Rush {}), vec![Bot::Teacher], 445),
        (Setup::Rush(rush::Rush {}), vec![Bot::Teacher], 1400),
        (twisted(&[Poison, Rubble, Runaway]), vec![Bot::Teacher], 300),
        (twisted(&[Warp, Keys, Shed]), vec![Bot::Teacher], 420),
        (twisted(&[Mirror, Flip, PowerUps]), vec![Bot::Teacher], 245),
        (twisted(&[Dark, Rubble]), vec![Bot::Teacher], 300),
        (twisted_arena, vec![Bot::Expert; 6], 95),
    ];
    for (setup, bots, tick) in games {
        let mut app = camera.open(Start::Replay(played(setup, &bots, tick + 50)));
        while menu(&app).is_none()
            && matches!(app.view().body, Body::Game(game) if game.board.scene.tick < tick)
        {
            wait(&mut app, 10);
        }
        wait(&mut app, 50);
        camera.shoot(&app)?;
    }
    Ok(())
}

fn played(setup: Setup, bots: &[Bot], ticks: u32) -> Arc<Replay> {
    let players = Players::new(bots.iter().copied().map(Some));
    let mut game = setup.start_with(1, &players).expect("these bots play these modes");
    let mut replay = Replay::begin(setup, 1, &players);
    while game.outcome().is_none() && game.tick() < ticks {
        let moves = game.think_all();
        replay.record(&game, &moves);
        game.step(&moves);
    }
    Arc::new(Replay { result: GameResult::of(&game, Ending::Limit), ..replay })
}

fn wait(app: &mut App, ms: u64) {
    for _ in 0..ms / 10 {
        app.advance(Duration::from_millis(10));
    }
}

fn press(app: &mut App, key: &str) {
    app.handle(Input::Press(Device::Keyboard, key.into()));
}

fn menu(app: &App) -> Option<Menu> {
    match app.view().body {
        Body::Page(page) => Some(page.menu),
        Body::Game(game) => Some(game.dialog?.menu),
    }
}

fn choose(app: &mut App, label: &str) {
    let menu = menu(app).expect("a menu is showing");
    let place = menu.items.iter().position(|item| item.label.starts_with(label)).expect(label);
    app.handle(Input::Click(Target::item(place)));
}
