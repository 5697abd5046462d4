//! Pads that are not an Xbox's, and presses that must not count.

use super::pad::*;
use super::*;

const RECORDED_GAME: &str = "play classic --size 50 --wrap --seed 1 --record . --present software";

/// Closes the game, and gives the turns of its replay with no counts.
fn turns_at_exit(desk: &Desk, game: Game, after: Duration) -> String {
    std::thread::sleep(after);
    game.signal("TERM");
    eventually("the replay", || {
        desk.json("classic-1.json")["replay"]["moves"][0].as_str().map(String::from)
    })
    .replace(char::is_numeric, "")
}

/// A signal to umockdev's wrapper is passed on to the game.
#[test]
fn a_dpad_that_is_two_axes_steers_all_four_ways_with_or_without_a_mapping() {
    for model in [Model::Snes, Model::Unmapped] {
        let desk = Desk::new();
        let script = [(3000, SNES_UP), (3500, SNES_LEFT), (4000, SNES_DOWN), (4500, SNES_RIGHT)];
        let game = desk.open_with(&mut game_with_pad(&desk, model, &script), RECORDED_GAME);
        assert_eq!(turns_at_exit(&desk, game, Duration::from_secs(6)), "ULDR");
    }
}

#[test]
fn a_diagonal_flick_makes_no_turn() {
    let desk = Desk::new();
    let script = [(3000, DPAD_DOWN), (3500, STICK_DIAGONAL), (4000, DPAD_DIAGONAL)];
    let game = desk.open_with(&mut game_with_pad(&desk, Model::Xbox, &script), RECORDED_GAME);
    assert_eq!(turns_at_exit(&desk, game, Duration::from_secs(6)), "D");
}

#[test]
fn a_pad_with_no_mapping_can_be_rebound() {
    let desk = Desk::new();
    let script: Vec<_> = (3..25).map(|second| (1000 * second, SNES_BUTTON_5)).collect();
    let game =
        desk.open_with(&mut game_with_pad(&desk, Model::Unmapped, &script), "--present software");
    game.sees("the title menu", is_menu);
    // Settings, Pad buttons, Pause.
    game.keys("End Up Return End Up Up Return End Up Up Up Return");
    desk.saves_setting("bindings", serde_json::json!({"pad-pause": "Button5"}));
}

#[test]
fn a_minimised_game_does_not_obey_its_pad() {
    let desk = Desk::new();
    let _manager = desk.start_manager();
    let script = [(5000, START), (5300, DPAD_DOWN)];
    let args = "play classic --pure --present software";
    let game = desk.open_with(&mut game_with_pad(&desk, Model::Xbox, &script), args);
    desk.xdotool(&format!("windowactivate --sync {0} windowminimize --sync {0}", game.window));
    game.has_in_title("Paused");
    std::thread::sleep(Duration::from_secs(6));
    game.has_in_title("Paused - [Resume]");
}
