//! The choices for every mode's options at once, as the save and a room keep them.

use super::{Mode, ModeOption};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::VariantArray;

/// Where choices are kept. An option has a key for each place that offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Save,
    Room,
}

/// A JSON object. A key with a dot in it, such as `custom.size`, leads into an inner one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ChoiceMap(Map<String, Value>);

impl ChoiceMap {
    pub fn get(&self, key: &str) -> Option<&Value> {
        match key.split_once('.') {
            Some((outer, inner)) => self.0.get(outer)?.get(inner),
            None => self.0.get(key),
        }
    }

    pub fn set(&mut self, key: &str, value: Value) {
        let Some((outer, inner)) = key.split_once('.') else {
            self.0.insert(key.into(), value);
            return;
        };
        let object = self.0.entry(outer).or_insert(Value::Null);
        if !object.is_object() {
            *object = Map::new().into();
        }
        object[inner] = value;
    }

    /// What is chosen for an option. Modes may share a key and not all of its values: Solo has no
    /// expert. A value that this one lacks counts as the last that it offers.
    pub fn value_of(&self, option: &ModeOption, place: Place) -> Value {
        match option.key_in(place).and_then(|key| self.get(key)) {
            None => option.default_value(),
            Some(value) if option.check(value, place).is_ok() => value.clone(),
            Some(_) => option.offers(place, 1).pop().map_or(Value::Null, |offer| offer.value),
        }
    }

    /// Refuses a value that no option with its key can have.
    pub fn check(&self, place: Place) -> Result<(), (&'static ModeOption, String)> {
        for (key, option) in options_in(place) {
            let Some(value) = self.get(key) else { continue };
            let mut sharing = options_in(place).filter(|(other, _)| *other == key);
            if let Err(cause) = option.check(value, place)
                && sharing.all(|(_, other)| other.check(value, place).is_err())
            {
                return Err((option, cause));
            }
        }
        Ok(())
    }

    /// A value for every key and nothing else, with `mode`'s own as it will read them.
    pub fn completed(&self, mode: Mode, place: Place) -> Self {
        let mut whole = Self::default();
        for (key, option) in options_in(place) {
            if whole.get(key).is_none() || mode.declaration().options.contains(option) {
                whole.set(key, self.value_of(option, place));
            }
        }
        whole
    }
}

/// Every mode's options that are kept in a place, each with its key there.
fn options_in(place: Place) -> impl Iterator<Item = (&'static str, &'static ModeOption)> {
    let options = Mode::VARIANTS.iter().flat_map(|mode| mode.declaration().options);
    options.filter_map(move |option| Some((option.key_in(place)?, option)))
}
