//! Which key or button does what. The save holds only the player's changes.

use super::input::{Action, Controller, Device, Press};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::store::Settings;
use std::collections::BTreeMap;

/// What the layout prints on the keys, by their places on a US keyboard: on AZERTY, `KeyW` has Z.
pub type KeyLabels = BTreeMap<String, char>;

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
    pub fn is_on_pad(&self) -> bool {
        self.keys.is_none()
    }

    fn control<'a>(&self, settings: &'a Settings) -> &'a str {
        settings.bindings.get(self.id).map_or(self.defaults[0], String::as_str)
    }

    /// M is for mute wherever the layout has it, while WASD is a shape and stays in its place.
    fn goes_by_letter(&self, settings: &Settings) -> bool {
        !matches!(self.action, Action::Steer(_)) && self.control(settings) == self.defaults[0]
    }

    /// What its control is called on the key or the pad.
    pub fn control_name(&self, settings: &Settings, labels: &KeyLabels) -> String {
        let control = self.control(settings);
        if let Some(label) = labels.get(control).filter(|_| !self.goes_by_letter(settings)) {
            return label.to_string();
        }
        match control {
            "Escape" => "Esc".into(),
            "South" => "A".into(),
            "East" => "B".into(),
            "West" => "X".into(),
            "North" => "Y".into(),
            control => control
                .replace("Key", "")
                .replace("Digit", "")
                .replace("Arrow", "")
                .replace("DPad", "D-pad "),
        }
    }

    /// A slot that had this control gets the old one in exchange, so no job is left without one.
    pub fn bind(&self, control: &str, settings: &mut Settings) {
        let old = self.control(settings).to_owned();
        if let Some(rival) = slots(self.is_on_pad()).find(|slot| slot.control(settings) == control)
        {
            settings.bindings.insert(rival.id.into(), old);
        }
        settings.bindings.insert(self.id.into(), control.into());
    }
}

pub fn reset(on_pad: bool, settings: &mut Settings) {
    settings.bindings.retain(|id, _| slots(on_pad).all(|slot| slot.id != id));
}

pub fn interpret(
    device: Device,
    control: &str,
    settings: &Settings,
    labels: &KeyLabels,
) -> Option<Press> {
    let slots = || slots(device.is_pad());
    let by_letter = labels.get(control).map(|letter| format!("Key{letter}"));
    let has_letter = |slot: &&Slot| {
        slot.goes_by_letter(settings)
            && by_letter.as_deref().is_some_and(|it| slot.defaults.contains(&it))
    };
    let slot = slots()
        .find(|slot| slot.control(settings) == control)
        .or_else(|| slots().find(|slot| slot.defaults[1..].contains(&control)))
        .or_else(|| slots().find(has_letter));
    let Some(slot) = slot else {
        let &(_, rows) = JUMP_KEYS.iter().find(|(key, _)| *key == control)?;
        return Some(Press { controller: Controller::KEYS[0], action: Action::Jump(rows) });
    };
    let controller = if let Device::Pad(pad) = device { Controller::Pad(pad) } else { slot.keys? };
    Some(Press { controller, action: slot.action })
}

pub fn control_name(
    action: Action,
    device: Device,
    settings: &Settings,
    labels: &KeyLabels,
) -> String {
    slots(device.is_pad())
        .find(|slot| slot.action == action)
        .map(|slot| slot.control_name(settings, labels))
        .unwrap_or_default()
}

/// Such as "Arrows" or "WASD".
pub fn controller_name(controller: Controller, settings: &Settings, labels: &KeyLabels) -> String {
    let steering = SLOTS
        .iter()
        .filter(|slot| slot.keys == Some(controller) && matches!(slot.action, Action::Steer(_)));
    let names: Vec<String> = steering.map(|slot| slot.control_name(settings, labels)).collect();
    match names.concat().as_str() {
        "" => "Pad".into(),
        "UpLeftDownRight" => "Arrows".into(),
        letters if letters.len() == 4 => letters.into(),
        _ => format!("{}...", names[0]),
    }
}
