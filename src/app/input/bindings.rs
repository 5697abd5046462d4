//! Which key or button does what. The save holds only the player's changes.

use super::{Action, Controller, Device, Press};
use crate::grid::Direction::{Down, Left, Right, Up};
use std::collections::BTreeMap;

/// What the layout prints on the keys, by their places on a US keyboard: on AZERTY, `KeyW` has Z.
#[derive(Clone, Debug, Default)]
pub struct KeyLabels(BTreeMap<String, char>);

impl KeyLabels {
    pub fn set(&mut self, key: &str, label: char) {
        // Keyboards for other alphabets carry the US letters too, and all have digits on the top row.
        let is_latin = label.is_ascii_graphic() || ('¡'..='ÿ').contains(&label);
        if is_latin && !key.starts_with("Digit") && !key.starts_with("Numpad") {
            self.0.insert(key.into(), label.to_ascii_uppercase());
        } else {
            self.0.remove(key);
        }
    }

    /// For a name such as `KeyM`, the key that has that letter.
    fn key_with_letter<'a>(&'a self, us_key: &'a str) -> &'a str {
        let letter = us_key.strip_prefix("Key").and_then(|letter| letter.parse::<char>().ok());
        self.0.iter().find(|(_, label)| Some(**label) == letter).map_or(us_key, |(key, _)| key)
    }
}

/// A job that a control can be bound to.
#[derive(Debug, PartialEq, Eq)]
pub struct Slot {
    /// Its name in the save.
    id: &'static str,
    pub label: &'static str,
    /// The set of keys that it belongs to, or `None` on a pad.
    keys: Option<Controller>,
    action: Action,
    /// The first can be changed. The rest work as well, unless they are bound to something else.
    defaults: &'static [&'static str],
}

const fn slot(
    id: &'static str,
    label: &'static str,
    keys: Option<Controller>,
    action: Action,
    defaults: &'static [&'static str],
) -> Slot {
    Slot { id, label, keys, action, defaults }
}

const FIRST: Option<Controller> = Some(Controller::Keys(0));
const SECOND: Option<Controller> = Some(Controller::Keys(1));

const THIRD: Option<Controller> = Some(Controller::Keys(2));

#[rustfmt::skip]
static SLOTS: &[Slot] = &[
    slot("up", "Up", FIRST, Action::Steer(Up), &["ArrowUp", "Numpad8"]),
    slot("left", "Left", FIRST, Action::Steer(Left), &["ArrowLeft", "Numpad4"]),
    slot("down", "Down", FIRST, Action::Steer(Down), &["ArrowDown", "Numpad2"]),
    slot("right", "Right", FIRST, Action::Steer(Right), &["ArrowRight", "Numpad6"]),
    slot("up-2", "Up, second set", SECOND, Action::Steer(Up), &["KeyW"]),
    slot("left-2", "Left, second set", SECOND, Action::Steer(Left), &["KeyA"]),
    slot("down-2", "Down, second set", SECOND, Action::Steer(Down), &["KeyS"]),
    slot("right-2", "Right, second set", SECOND, Action::Steer(Right), &["KeyD"]),
    slot("up-3", "Up, third set", THIRD, Action::Steer(Up), &["KeyI"]),
    slot("left-3", "Left, third set", THIRD, Action::Steer(Left), &["KeyJ"]),
    slot("down-3", "Down, third set", THIRD, Action::Steer(Down), &["KeyK"]),
    slot("right-3", "Right, third set", THIRD, Action::Steer(Right), &["KeyL"]),
    slot("select", "Select", FIRST, Action::Confirm, &["Enter", "NumpadEnter"]),
    slot("back", "Back", FIRST, Action::Back, &["Escape", "Backspace", "BrowserBack"]),
    slot("pause", "Pause", FIRST, Action::Pause, &["Space", "KeyP", "Pause"]),
    slot("explain", "Bot's view", FIRST, Action::Explain, &["Tab"]),
    slot("mute", "Mute", FIRST, Action::Mute, &["KeyM"]),
    slot("look", "Switch look", FIRST, Action::SwitchLook, &["F2"]),
    slot("timing", "Timing overlay", FIRST, Action::Timing, &["F3"]),
    slot("full-screen", "Full screen", FIRST, Action::Fullscreen, &["F11"]),
    slot("pad-up", "Up", None, Action::Steer(Up), &["DPadUp", "StickUp"]),
    slot("pad-left", "Left", None, Action::Steer(Left), &["DPadLeft", "StickLeft"]),
    slot("pad-down", "Down", None, Action::Steer(Down), &["DPadDown", "StickDown"]),
    slot("pad-right", "Right", None, Action::Steer(Right), &["DPadRight", "StickRight"]),
    slot("pad-select", "Select", None, Action::Confirm, &["South", "Button1"]),
    slot("pad-back", "Back", None, Action::Back, &["East", "Select", "Button2", "Button9"]),
    slot("pad-pause", "Pause", None, Action::Pause, &["Start", "Button10"]),
    slot("pad-explain", "Bot's view", None, Action::Explain, &["North"]),
];

/// These move through a menu, unless they are bound to something else.
const JUMP_KEYS: [(&str, isize); 4] =
    [("Home", isize::MIN), ("End", isize::MAX), ("PageUp", -8), ("PageDown", 8)];

pub fn slots(on_pad: bool) -> impl Iterator<Item = &'static Slot> {
    SLOTS.iter().filter(move |slot| slot.is_on_pad() == on_pad)
}

impl Slot {
    fn is_on_pad(&self) -> bool {
        self.keys.is_none()
    }
}

pub fn reset(on_pad: bool, bindings: &mut BTreeMap<String, String>) {
    bindings.retain(|id, _| slots(on_pad).all(|slot| slot.id != id));
}

/// The player's bindings, on the player's layout.
#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub bindings: &'a BTreeMap<String, String>,
    pub labels: &'a KeyLabels,
}

impl<'a> Keymap<'a> {
    /// M is for mute wherever the layout has it, while WASD is a shape and stays in its place.
    fn on_this_layout(self, slot: &Slot, default: &'static str) -> &'a str {
        let is_steering = matches!(slot.action, Action::Steer(_));
        if is_steering { default } else { self.labels.key_with_letter(default) }
    }

    fn control(self, slot: &Slot) -> &'a str {
        match self.bindings.get(slot.id) {
            Some(control) => control,
            None => self.on_this_layout(slot, slot.defaults[0]),
        }
    }

    pub fn interpret(self, device: Device, control: &str) -> Option<Press> {
        let has_as_spare = |slot: &&Slot| {
            slot.defaults[1..].iter().any(|spare| self.on_this_layout(slot, spare) == control)
        };
        let bound = slots(device.is_pad()).find(|slot| self.control(slot) == control);
        if let Some(slot) = bound.or_else(|| slots(device.is_pad()).find(has_as_spare)) {
            let controller = slot.keys.unwrap_or(device.first_controller());
            return Some(Press { controller, action: slot.action });
        }
        let &(_, rows) = JUMP_KEYS.iter().find(|(key, _)| *key == control)?;
        Some(Press { controller: Controller::KEYS[0], action: Action::Jump(rows) })
    }

    /// The bindings with one changed. A slot that had that control gets the old one in exchange, so
    /// no job is left without one.
    pub fn rebound(self, slot: &Slot, control: &str) -> BTreeMap<String, String> {
        let mut bindings = self.bindings.clone();
        if let Some(rival) = slots(slot.is_on_pad()).find(|it| self.control(it) == control) {
            bindings.insert(rival.id.into(), self.control(slot).into());
        }
        bindings.insert(slot.id.into(), control.into());
        bindings
    }

    /// What a slot's control is called on the key or the pad.
    pub fn name_in(self, slot: &Slot) -> String {
        let control = self.control(slot);
        if let Some(label) = self.labels.0.get(control) {
            return label.to_string();
        }
        match control {
            "Escape" => "Esc".into(),
            "South" => "A".into(),
            "East" => "B".into(),
            "West" => "X".into(),
            "North" => "Y".into(),
            _ => control
                .replace("Key", "")
                .replace("Digit", "")
                .replace("Arrow", "")
                .replace("DPad", "D-pad "),
        }
    }

    pub fn name_for(self, action: Action, on_pad: bool) -> String {
        slots(on_pad)
            .find(|slot| slot.action == action)
            .map(|it| self.name_in(it))
            .unwrap_or_default()
    }

    /// Such as "Arrows" or "WASD".
    pub fn name_of(self, controller: Controller) -> String {
        let steering = SLOTS.iter().filter(|slot| {
            slot.keys == Some(controller) && matches!(slot.action, Action::Steer(_))
        });
        let names: Vec<String> = steering.map(|slot| self.name_in(slot)).collect();
        match names.concat().as_str() {
            "" => "Pad".into(),
            "UpLeftDownRight" => "Arrows".into(),
            letters if letters.chars().count() == 4 => letters.into(),
            _ => format!("{}...", names[0]),
        }
    }

    pub fn names_of(self, controllers: impl Iterator<Item = Controller>) -> String {
        controllers.map(|controller| self.name_of(controller)).collect::<Vec<_>>().join("/")
    }

    /// Text that speaks of WASD, as it should read for this player.
    pub fn with_own_keys(self, text: &str) -> String {
        match text.split_once("WASD") {
            Some((before, after)) => {
                format!("{before}{}{after}", self.name_of(Controller::KEYS[1]))
            }
            None => text.into(),
        }
    }
}
