//! What a desktop program is expected to do.

use super::*;
use x11rb::connection::Connection;
use x11rb::protocol::screensaver::{self, ConnectionExt as _};
use x11rb::protocol::xfixes::ConnectionExt as _;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt as _, EventMask};

const PURE_GAME: &str = "play classic --wrap --pure --present software";

#[test]
fn the_clipboard_is_pasted_and_a_shortcut_types_nothing() {
    let desk = Desk::new();
    std::fs::write(desk.folder().join("link"), "http://host/r/abc\n").unwrap();
    let _owner =
        Process::spawn(desk.command("xclip").args("-quiet -selection clipboard link".split(' ')));
    let game = desk.open("--present software");
    game.sees("the title menu", is_menu);
    game.keys("Down Down Down Down Return Return o l d ctrl+b alt+x");
    desk.saves_setting("address", "old");
    for paste in ["ctrl+v", "shift+Insert"] {
        game.keys(paste);
        desk.saves_setting("address", "http://host/r/abc");
        game.keys("ctrl+BackSpace");
        desk.saves_setting("address", "http://host/r/");
    }
    game.keys("ctrl+q");
    game.exits_cleanly();
}

#[test]
fn a_held_key_repeats_in_a_menu() {
    let desk = Desk::new();
    let game = desk.open(PURE_GAME);
    game.keys("space");
    desk.xdotool("keydown Down");
    game.has_in_title("[Menu]");
    desk.xdotool("keyup Down");
}

#[test]
fn the_layout_names_the_keys_and_its_options_are_obeyed() {
    let desk = Desk::new();
    let waiting = "play classic --seed 1 --present software";
    let on_qwerty = desk.open(waiting).sees("the board", is_board);
    desk.run("setxkbmap fr -option caps:escape");
    let game = desk.open(waiting);
    game.sees("other keys in the prompt", |shot| is_board(shot) && *shot != on_qwerty);
    // By key code: the M of AZERTY, and Caps Lock.
    game.keys("47 66");
    desk.saves_setting("muted", true);
    game.sees("the pause menu", is_menu);
}

#[test]
fn the_window_opens_at_the_size_that_it_was_closed_at() {
    let desk = Desk::new();
    let _manager = desk.start_manager();
    let game = desk.open("--present software");
    game.resize(500, 410);
    game.sees("the new size", |shot| shot.size == (500, 410) && is_menu(shot));
    game.keys("ctrl+q");
    game.exits_cleanly();
    desk.open("--present software").sees("the same size", |shot| shot.size == (500, 410));
}

#[test]
fn one_press_leaves_a_full_screen_that_the_window_manager_began() {
    let desk = Desk::new();
    let _manager = desk.start_manager();
    let game = desk.open("--present software");
    let windowed = game.sees("the title menu", is_menu).size;
    let x11 = &desk.connection;
    let atom = |name: &str| x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    for leave in ["F11", "alt+Return"] {
        let add_fullscreen = [1, atom("_NET_WM_STATE_FULLSCREEN"), 0, 2, 0];
        let message =
            ClientMessageEvent::new(32, game.window, atom("_NET_WM_STATE"), add_fullscreen);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        x11.send_event(false, x11.setup().roots[0].root, to_manager, message).unwrap();
        game.sees("full screen", |shot| shot.size == (800, 600));
        desk.saves_setting("fullscreen", true);
        game.keys(leave);
        game.sees("the window again", |shot| shot.size == windowed);
        desk.saves_setting("fullscreen", false);
    }
}

#[test]
fn the_pointer_leaves_a_live_board_and_comes_back_for_a_menu() {
    let desk = Desk::new();
    let game = desk.open(PURE_GAME);
    desk.connection.xfixes_query_version(4, 0).unwrap().reply().unwrap();
    let is_shown = || {
        let cursor = desk.connection.xfixes_get_cursor_image().unwrap().reply().unwrap();
        cursor.cursor_image.iter().any(|&pixel| pixel != 0)
    };
    desk.xdotool(&format!("mousemove --window {} 99 99", game.window));
    game.keys("Up");
    eventually("the pointer go", || (!is_shown()).then_some(()));
    game.keys("space");
    eventually("the pointer come back", || is_shown().then_some(()));
}

#[test]
fn the_screen_saver_waits_while_a_game_runs() {
    let desk = Desk::new();
    let game = desk.open(PURE_GAME);
    let is_saving = || {
        let info = desk.connection.screensaver_query_info(game.window).unwrap().reply().unwrap();
        info.state == u8::from(screensaver::State::ON)
    };
    game.keys("Up");
    desk.run("xset s 2");
    std::thread::sleep(Duration::from_secs(5));
    assert!(!is_saving());
    game.keys("space");
    eventually("the screen saver", || is_saving().then_some(()));
}

#[test]
fn a_game_that_was_held_up_pauses() {
    let desk = Desk::new();
    let game = desk.open(PURE_GAME);
    let start = game.sees("the board", |shot| shot.has(BARE_HEAD)).find(BARE_HEAD);
    game.keys("Up");
    game.sees("a step", |shot| shot.find(BARE_HEAD) != start);
    game.signal("STOP");
    std::thread::sleep(Duration::from_secs(2));
    game.signal("CONT");
    game.has_in_title("Paused");
}

#[test]
fn a_desktop_is_asked_to_keep_the_screen_awake() {
    let desk = Desk::new();
    let bus = format!("unix:path={}/bus", desk.folder().display());
    let _daemon =
        Process::spawn(desk.command("dbus-daemon").args(["--session", "--address", &bus]));
    eventually("the bus", || desk.folder().join("bus").exists().then_some(()));
    let log = desk.folder().join("bus.log");
    let mut monitor = desk.command("dbus-monitor");
    monitor.args(["--address", &bus]).stdout(std::fs::File::create(&log).unwrap());
    let _monitor = Process::spawn(&mut monitor);
    let hears = |words| {
        eventually(words, || std::fs::read_to_string(&log).unwrap().contains(words).then_some(()))
    };
    hears("NameAcquired");
    let game = desk.open_with(desk.command(SNAKE).env("DBUS_SESSION_BUS_ADDRESS", &bus), PURE_GAME);
    game.keys("Up");
    hears("interface=org.freedesktop.ScreenSaver; member=Inhibit");
}

#[test]
fn every_mode_can_be_watched_with_no_bot_named() {
    let desk = Desk::new();
    for mode in <pixel_snake::modes::Mode as strum::VariantNames>::VARIANTS {
        let game = desk.open(&format!("watch {mode} --present software"));
        let first = game.sees(mode, |shot| shot.has(FRAME));
        game.sees("it move", |shot| *shot != first);
    }
}
