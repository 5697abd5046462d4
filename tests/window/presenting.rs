//! The two presenters, and what happens when the GPU's fails.

use super::*;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt};

const MOVING_PICTURE: &str = "watch --bot cycle --look 2026 --present pixels --perf perf.json";

fn assert_moves(game: &Game) {
    let first = game.sees("a picture", |shot| shot.pixels.iter().any(|&pixel| pixel != 0));
    game.sees("it move", |shot| shot.size == first.size && *shot != first);
}

#[test]
fn a_moving_picture_survives_two_hundred_resizes_and_full_screen() {
    let desk = Desk::new();
    let _manager = desk.start_manager();
    let game = desk.open(MOVING_PICTURE);
    assert_moves(&game);
    for step in 0..200 {
        let size =
            ConfigureWindowAux::new().width(330 + step * 37 % 300).height(250 + step * 53 % 200);
        desk.connection.configure_window(game.window, &size).unwrap();
        desk.connection.flush().unwrap();
        std::thread::sleep(Duration::from_millis((step % 25).into()));
    }
    game.keys("F11 F11 F11");
    game.sees("full screen", |shot| shot.size == (800, 600));
    assert_moves(&game);
    game.signal("TERM");
    game.exits_cleanly();
    assert_eq!(perf(&desk)["presenter"], "pixels");
}

#[test]
fn after_a_gpu_error_the_game_goes_on_in_software() {
    let desk = Desk::new();
    let mut game = desk.open(MOVING_PICTURE);
    assert_moves(&game);
    // No texture can be this wide.
    desk.xdotool(&format!("windowsize {} 17000 240", game.window));
    game.window = eventually("a new window", || desk.find_window().filter(|&it| it != game.window));
    assert_moves(&game);
    game.signal("TERM");
    game.exits_cleanly();
    assert_eq!(perf(&desk)["presenter"], "software");
}

#[test]
fn an_emulated_gpu_is_never_loaded_by_default() {
    let desk = Desk::new();
    for (args, is_loaded) in [("", false), ("--present pixels", true)] {
        let game = desk.open(args);
        game.sees("the title menu", is_menu);
        let maps = std::fs::read_to_string(format!("/proc/{}/maps", game.process.0.id())).unwrap();
        // A machine with a real GPU loads every driver, and rightly.
        let has_real_gpu = desk.command(SNAKE).arg("probe-gpu").output().unwrap().status.success();
        assert_eq!(maps.contains("libvulkan_lvp"), is_loaded || has_real_gpu, "{args}");
    }
}

#[test]
fn both_presenters_show_the_same_crisp_pixels_at_any_size() {
    let desk = Desk::new();
    for (args, size) in [("", (700, 534)), ("", (333, 591)), ("--pure --size 7x9", (401, 334))] {
        let open = |presenter| {
            let game = desk.open(&format!("play classic --seed 1 --present {presenter} {args}"));
            game.resize(size.0, size.1);
            game
        };
        let software = open("software");
        std::thread::sleep(Duration::from_millis(500));
        let expected = software.sees("the board", |shot| shot.size == size && shot.has(FOOD));
        drop(software);
        // With an odd margin the two may centre the frame one pixel apart, and `pixels` may crop its rim.
        const CHEQUER: u32 = 0x10142c;
        let areas = |shot: &Shot| [CHEQUER, HEAD, FOOD].map(|colour| shot.count(colour));
        let same = |shot: &Shot| {
            *shot == expected
                || (size.0 % 2 == 1 && shot.size == size && areas(shot) == areas(&expected))
        };
        open("pixels").sees(&format!("the same picture with {args:?} at {size:?}"), same);
    }
}

#[test]
fn with_no_gpu_it_plays_on_and_a_still_screen_is_not_redrawn() {
    let desk = Desk::new();
    let game = desk.open_with(
        desk.command(SNAKE).env("VK_ICD_FILENAMES", "/none"),
        "play classic --perf perf.json",
    );
    game.sees("the board", is_board);
    std::thread::sleep(Duration::from_secs(2));
    game.signal("TERM");
    game.exits_cleanly();
    assert_eq!(perf(&desk)["presenter"], "software");
    assert!(perf(&desk)["frames"].as_u64().unwrap() <= 5, "{}", perf(&desk));
}
