//! What a key event means: a press, a shortcut of the desktop, or text.

use crate::app::{Action, App, Device, Input, TextEdit};
use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyLocation, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

const IS_MAC: bool = cfg!(target_os = "macos");

pub enum KeyMeaning {
    Input(Input),
    Paste,
    Nothing,
}

/// For a key that has gone down, or is repeating.
pub fn meaning(event: &KeyEvent, modifiers: ModifiersState, app: &App) -> KeyMeaning {
    let key = event.key_without_modifiers();
    let control = control_name(event, &key);
    // A finger that brushes Ctrl must not cost a turn.
    let is_steering =
        !modifiers.super_key() && control.as_ref().is_some_and(|it| app.is_game_key(it));
    if app.wants_text()
        && let Some(meaning) = text_meaning(event, &key, modifiers)
    {
        return meaning;
    }
    if is_chord(&key, modifiers) && !is_steering {
        let shortcut = shortcut(&key, letter(event, &key), modifiers).filter(|_| !event.repeat);
        return shortcut.map_or(KeyMeaning::Nothing, KeyMeaning::Input);
    }
    match control {
        Some(control) if event.repeat => {
            KeyMeaning::Input(Input::Repeat(Device::Keyboard, control))
        }
        Some(control) => KeyMeaning::Input(Input::Press(Device::Keyboard, control)),
        None => KeyMeaning::Nothing,
    }
}

/// What is printed on the key, as the layout has it.
pub fn label(event: &KeyEvent) -> Option<Input> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let Key::Character(text) = event.key_without_modifiers() else { return None };
    Some(Input::KeyLabel(format!("{code:?}"), text.chars().next()?))
}

/// Keys that type count by their place, so that WASD keeps its shape on any layout. The others count
/// by their meaning, so that a Caps Lock that was made into Escape goes back.
fn control_name(event: &KeyEvent, key: &Key) -> Option<String> {
    match (key, event.location, event.physical_key) {
        (Key::Named(NamedKey::AltGraph), _, PhysicalKey::Code(code)) => Some(format!("{code:?}")),
        (Key::Named(name), KeyLocation::Standard, _) => Some(format!("{name:?}")),
        (Key::Named(name), side @ (KeyLocation::Left | KeyLocation::Right), _) => {
            Some(format!("{name:?}{side:?}"))
        }
        (_, _, PhysicalKey::Code(code)) => Some(format!("{code:?}")),
        _ => None,
    }
}

/// Whether it is pressed with Ctrl, Alt or the system's key, and is not one of those itself.
fn is_chord(key: &Key, modifiers: ModifiersState) -> bool {
    let is_modifier =
        matches!(key, Key::Named(NamedKey::Control | NamedKey::Alt | NamedKey::Super));
    !is_modifier && !(modifiers - ModifiersState::SHIFT).is_empty()
}

/// Ctrl, or Cmd on a Mac. With Alt as well it is AltGr on Windows, which types.
fn has_command(modifiers: ModifiersState) -> bool {
    let command = if IS_MAC { modifiers.super_key() } else { modifiers.control_key() };
    command && !modifiers.alt_key()
}

/// The letter that shortcuts go by. On a layout with no Latin letters it is the US one in that place.
fn letter(event: &KeyEvent, key: &Key) -> Option<char> {
    let typed = key.to_text().and_then(|text| text.chars().next());
    match (typed, event.physical_key) {
        (Some(typed), _) if typed.is_ascii() => Some(typed.to_ascii_uppercase()),
        (_, PhysicalKey::Code(code)) => format!("{code:?}").strip_prefix("Key")?.parse().ok(),
        _ => None,
    }
}

fn shortcut(key: &Key, letter: Option<char>, modifiers: ModifiersState) -> Option<Input> {
    let full_screen = Some(Input::Shortcut(Action::Fullscreen));
    match (key, letter) {
        (Key::Named(NamedKey::Enter), _) if modifiers.alt_key() => full_screen,
        (_, Some('F')) if modifiers.control_key() && modifiers.super_key() && IS_MAC => full_screen,
        (_, Some('Z')) if has_command(modifiers) => Some(Input::Shortcut(Action::Undo)),
        (_, Some('C')) if has_command(modifiers) => Some(Input::Shortcut(Action::Copy)),
        (_, Some('V')) if has_command(modifiers) => Some(Input::Shortcut(Action::Paste)),
        (_, Some('Q' | 'W')) if has_command(modifiers) => Some(Input::Close),
        _ => None,
    }
}

fn text_meaning(event: &KeyEvent, key: &Key, modifiers: ModifiersState) -> Option<KeyMeaning> {
    let edit = match (key, letter(event, key)) {
        (Key::Named(NamedKey::Paste), _) => return Some(KeyMeaning::Paste),
        (Key::Named(NamedKey::Insert), _) if modifiers.shift_key() && event.text.is_none() => {
            return Some(KeyMeaning::Paste);
        }
        (_, Some('V')) if has_command(modifiers) => return Some(KeyMeaning::Paste),
        (_, Some('A')) if has_command(modifiers) => TextEdit::SelectAll,
        // Select and back may have been bound to letters, which type here.
        (Key::Named(name @ (NamedKey::Enter | NamedKey::Escape)), _)
            if !is_chord(key, modifiers) =>
        {
            let action = if *name == NamedKey::Enter { Action::Confirm } else { Action::Back };
            let press = KeyMeaning::Input(Input::Shortcut(action));
            return Some(if event.repeat { KeyMeaning::Nothing } else { press });
        }
        (_, Some('W')) if modifiers.control_key() && !modifiers.alt_key() => TextEdit::DeleteWord,
        (Key::Named(NamedKey::Backspace), _) if is_chord(key, modifiers) => TextEdit::DeleteWord,
        (Key::Named(NamedKey::Backspace), _) => TextEdit::DeleteLetter,
        // An accent waits for its letter, and must not act as the key in that place meanwhile.
        _ if matches!(event.logical_key, Key::Dead(_)) => return Some(KeyMeaning::Nothing),
        _ => {
            // On a Mac, Option types more letters.
            let types = !is_chord(key, modifiers) || (IS_MAC && modifiers == ModifiersState::ALT);
            let text = event.text.as_ref().filter(|it| types && !it.contains(char::is_control))?;
            TextEdit::Type(text.to_string())
        }
    };
    Some(KeyMeaning::Input(Input::Text(edit)))
}
