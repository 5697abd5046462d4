//! What the player's layout prints on each key. winit tells that only once a key is pressed.

use crate::app::Input;

/// The rows of keys that type, each with the scan code of its first key.
const ROWS: [(u8, &str); 5] = [
    (2, "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal"),
    (16, "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight"),
    (30, "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote"),
    (43, "Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash"),
    (86, "IntlBackslash"),
];

/// `letter_at` gives what the key with a scan code types.
pub fn read(letter_at: impl Fn(u8) -> Option<char>) -> Vec<Input> {
    let keys = ROWS.into_iter().flat_map(|(first, names)| names.split(' ').zip(first..));
    keys.filter_map(|(name, code)| Some(Input::KeyLabel(name.into(), letter_at(code)?))).collect()
}
