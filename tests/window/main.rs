//! The real binary in a real window under Xvfb, with real key and pad events.
#![cfg(all(target_os = "linux", feature = "desktop"))]

mod dropping;
mod endings;
mod habits;
mod pad;
mod pad_models;
mod presenting;
mod x11_harness;

use pad::Model;
use std::time::Duration;
use x11_harness::{Desk, Game, Process, SNAKE, Shot, eventually};

const FRAME: u32 = 0x2848ff;
/// The pupils of its eyes.
const HEAD: u32 = 0x101018;
/// With `--pure`, where a head is one pixel.
const BARE_HEAD: u32 = 0xa0f0a0;
const FOOD: u32 = 0xff3030;
const GOLD: u32 = 0xffd820;
const DANGER: u32 = 0xff5048;
const HIGHLIGHT: u32 = 0x182878;

/// On this board, stepping down a row after each lap meets every square, with no need to look.
const SWEEP_GAME: &str = "play classic --size 6 --wrap";
const LAP_MS: u32 = 1250;

fn is_board(shot: &Shot) -> bool {
    shot.has(FRAME) && shot.has(HEAD) && shot.has(FOOD) && !shot.has(HIGHLIGHT)
}

fn is_menu(shot: &Shot) -> bool {
    shot.has(HIGHLIGHT)
}

fn saved_best(desk: &Desk) -> Option<u64> {
    desk.stats()["best"]["classic-6x6"].as_u64()
}

fn quit_to_menu(game: &Game) {
    game.keys("space Up Return");
}

/// Kills the game with `kill -9`, and finds its record on disk and in a new window.
fn assert_best_survives(desk: &Desk, game: Game, presenter: &str) {
    game.sees("the score turn gold", |shot| shot.has(GOLD) && !is_menu(shot));
    eventually("the record on disk", || saved_best(desk));
    drop(game);
    let best = saved_best(desk).unwrap();
    let game = desk.open(&format!("{SWEEP_GAME} --pure --present {presenter}"));
    assert!(game.title().contains(&format!("score 0 - best {best}")), "{}", game.title());
    quit_to_menu(&game);
    game.exits_cleanly();
    assert_eq!(saved_best(desk), Some(best));
}

fn play_by_keyboard(presenter: &str) {
    let desk = Desk::new();
    let game = desk.open(&format!("--present {presenter}"));
    game.sees("the title menu", is_menu);
    game.keys("Return");
    let start = game.sees("the board", is_board).find(HEAD).unwrap();
    game.keys("w");
    let end = game.sees("the crash", |shot| shot.has(DANGER) && !is_menu(shot)).find(HEAD).unwrap();
    assert!(
        end.0.abs_diff(start.0) < 8 && start.1 - end.1 > 190,
        "ten squares straight up: {start:?} {end:?}"
    );
    game.sees("the results", is_menu);
    game.keys("Return");
    game.sees("a new game", |shot| is_board(shot) && shot.find(HEAD) == Some(start));
    drop(game);

    let game = desk.open(&format!("{SWEEP_GAME} --present {presenter}"));
    game.sees("the board", is_board);
    eventually("a point", || {
        game.keys("Down Right");
        std::thread::sleep(Duration::from_millis(LAP_MS.into()));
        saved_best(&desk)
    });
    game.keys("space");
    game.sees("the pause menu", is_menu);
    game.keys("space");
    assert_best_survives(&desk, game, presenter);
}

fn play_by_pad(presenter: &str) {
    let desk = Desk::new();
    let sweep = (0..40)
        .map(|lap| 4000 + LAP_MS * lap)
        .flat_map(|at| [(at, pad::DPAD_DOWN), (at + 50, pad::STICK_RIGHT)]);
    let script: Vec<_> = sweep.collect();
    let game = desk.open_with(
        &mut pad::game_with_pad(&desk, Model::Xbox, &script),
        &format!("{SWEEP_GAME} --present {presenter}"),
    );
    game.sees("the board", is_board);
    assert_best_survives(&desk, game, presenter);
}

#[test]
fn keyboard_through_software() {
    play_by_keyboard("software");
}

#[test]
fn keyboard_through_pixels() {
    play_by_keyboard("pixels");
}

#[test]
fn pad_through_software() {
    play_by_pad("software");
}

#[test]
fn pad_through_pixels() {
    play_by_pad("pixels");
}

#[test]
fn a_pad_alone_works_the_menus_and_its_drift_starts_nothing() {
    use pad::{DPAD_DOWN, SOUTH, START, STICK_DRIFT_LEFT};
    let desk = Desk::new();
    let script = [
        (3000, STICK_DRIFT_LEFT),
        (4000, START),
        (4200, DPAD_DOWN),
        (4400, DPAD_DOWN),
        (4600, DPAD_DOWN),
        (4800, SOUTH),
    ];
    let args = "play classic --pure --present software --perf perf.json";
    desk.open_with(&mut pad::game_with_pad(&desk, Model::Xbox, &script), args).exits_cleanly();
    assert_eq!(perf(&desk)["ticks"], 0);
}

fn perf(desk: &Desk) -> serde_json::Value {
    desk.json("perf.json")
}

#[test]
fn it_pauses_when_minimised_goes_full_screen_and_records_on_close() {
    let desk = Desk::new();
    let _manager = desk.start_manager();
    let game = desk.open("play classic --wrap --present software --record .  --seed 5");
    let start = game.sees("the board", is_board).find(HEAD);
    eventually("a step", || {
        game.keys("Up");
        game.shot().filter(|shot| shot.find(HEAD) != start)
    });
    desk.xdotool(&format!("windowminimize --sync {0} windowactivate --sync {0}", game.window));
    game.sees("the pause menu", is_menu);
    game.keys("F11");
    game.sees("full screen", |shot| shot.size == (800, 600) && is_menu(shot));
    game.keys("alt+F4");
    game.exits_cleanly();
    let verified =
        desk.command(SNAKE).args(["replay", "classic-5.json", "--verify"]).output().unwrap();
    assert!(String::from_utf8(verified.stdout).unwrap().contains("quit at tick"));
}

#[test]
fn the_2026_look_takes_the_mouse_makes_sound_and_leaves_no_stale_pixels() {
    const CYAN: u32 = 0x22e5ff;
    const RED: u32 = 0xff3355;
    let desk = Desk::new();
    // ALSA's default device becomes a pipe that keeps all but the silence.
    let sound = desk.folder().join("sound.raw");
    let config = r#"pcm.!default { type file; slave.pcm { type null }; file "|tr -d '\\000' >>sound.raw"; format raw }"#;
    std::fs::write(desk.folder().join("alsa.conf"), config).unwrap();
    let mut command = desk.command(SNAKE);
    let game = desk.open_with(
        command.env("ALSA_CONFIG_PATH", desk.folder().join("alsa.conf")),
        "--look 2026 --present software",
    );
    game.sees("the title menu", |shot| shot.has(CYAN));
    let x = 60;
    let y = 192;
    desk.xdotool(&format!("mousemove --window {} {x} {y} click 1", game.window));
    eventually("a sound", || std::fs::read(&sound).ok().filter(|bytes| bytes.len() > 1000));
    game.keys("m Up");
    game.sees("the end screen", |shot| shot.count(RED) > 200 && shot.has(CYAN));
    std::thread::sleep(Duration::from_millis(4500));
    // Switching looks and back repaints everything, so it shows what the patches should add up to.
    let patched = game.shot().unwrap();
    game.keys("F2");
    game.sees("the 1986 look", is_menu);
    game.keys("F2");
    game.sees("the same picture", |shot| *shot == patched);
    eventually("the replay in the library", || {
        desk.folder().join("replays/recent-1.json").exists().then_some(())
    });
}
