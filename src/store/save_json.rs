//! A save as JSON. A value that cannot be read costs that value alone, and whatever this version
//! does not understand is written back as it was found.

use super::{ReadError, Save};
use serde::Deserialize;
use serde::de::Error;
use serde_json::{Map, Value, json};

/// Where an unreadable value goes when the game needs its place.
const SET_ASIDE: &str = "set_aside";

/// A value that could not be read.
#[derive(Clone, Debug, PartialEq)]
pub struct BadValue {
    /// The keys that lead to it, or to the list that it is in.
    pub path: Vec<String>,
    pub cause: String,
}

/// The JSON of a save, and what could be read from it.
#[derive(Clone, Debug)]
pub struct SaveJson {
    original: Value,
    pub save: Save,
    pub bad_values: Vec<BadValue>,
}

impl Default for SaveJson {
    fn default() -> Self {
        Self::read(Map::new())
    }
}

impl SaveJson {
    /// The JSON of a save that was not read from any.
    pub fn of(save: &Save) -> Value {
        let mut json = json!(save);
        json["version"] = Save::VERSION.into();
        json
    }

    /// The version is checked first, since a newer format may have any shape.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let fields: Map<String, Value> = serde_json::from_str(text)?;
        // An editor or a script may have made 1.0 or "1" of it.
        let version =
            fields.get("version").and_then(|it| it.as_f64().or_else(|| it.as_str()?.parse().ok()));
        match version.map(|version| version.ceil() as u64) {
            None => Err(serde_json::Error::custom("it has no version").into()),
            Some(found) if found > Save::VERSION => {
                Err(ReadError::Newer { found, known: Save::VERSION })
            }
            Some(_) => Ok(Self::read(fields)),
        }
    }

    fn read(fields: Map<String, Value>) -> Self {
        let mut original = Value::Object(fields);
        tidy_numbers(&mut original);
        let mut bad_values = Vec::new();
        let save = Save::deserialize(&original).unwrap_or_else(|_| {
            let readable = readable_part(&original, &mut Vec::new(), &mut bad_values);
            readable.and_then(|part| Save::deserialize(&part).ok()).unwrap_or_default()
        });
        Self { original, save, bad_values }
    }

    /// The same JSON, changed only where `edited` differs from what was read.
    pub fn with_changes(&self, edited: &Save) -> Value {
        let mut merged = merge(&self.original, &json!(self.save), json!(edited));
        for BadValue { path, .. } in &self.bad_values {
            let old = value_at(&self.original, path);
            // A setting is replaced because the player chose another. A record is not.
            if path[0] != "settings" && !is_kept(old, value_at(&merged, path)) {
                let mut list = merged[SET_ASIDE].as_array().cloned().unwrap_or_default();
                list.push(json!({ "from": path.join("."), "value": old }));
                merged[SET_ASIDE] = list.into();
            }
        }
        merged["version"] = Save::VERSION.into();
        merged
    }
}

/// JSON has one kind of number, and other programs may write 500 as 500.0 or "500".
fn tidy_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(tidy_numbers),
        Value::Object(fields) => {
            for (key, field) in fields {
                // These are in the items of lists, which are otherwise read whole or not at all.
                if matches!(key.as_str(), "score" | "ticks") && field.is_string() {
                    *field = respell(field).unwrap_or(field.take());
                }
                tidy_numbers(field);
            }
        }
        Value::Number(number) if number.is_f64() => {
            let float = number.as_f64().unwrap_or(f64::NAN);
            if f64::from(float as u32) == float {
                *value = (float as u32).into();
            }
        }
        _ => {}
    }
}

/// With its quotes taken off, or put on: "500" for 500, or 1986 for "1986".
fn respell(value: &Value) -> Option<Value> {
    match value {
        Value::String(text) => {
            text.parse().ok().filter(|it: &Value| it.is_number() || it.is_boolean())
        }
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    }
}

fn value_at<'a>(root: &'a Value, path: &[String]) -> &'a Value {
    path.iter().fold(root, |value, key| &value[key])
}

/// [`merge`] keeps the unreadable items of a list, whatever happens to the rest.
fn is_kept(old: &Value, new: &Value) -> bool {
    old == new || (old.is_array() && new.is_array())
}

/// Whether a save with only this value in it can be read. Every part of a save has a default.
fn check(path: &[String], value: Value) -> serde_json::Result<()> {
    let alone = path.iter().rev().fold(value, |inner, key| json!({ key: inner }));
    Save::deserialize(&alone).map(drop)
}

/// `value`, which stands at `path`, less all in it that cannot be read.
fn readable_part(value: &Value, path: &mut Vec<String>, bad: &mut Vec<BadValue>) -> Option<Value> {
    let Err(error) = check(path, value.clone()) else { return Some(value.clone()) };
    match value {
        Value::Object(fields) if check(path, json!({})).is_ok() => {
            let mut readable = Map::new();
            for (key, field) in fields {
                path.push(key.clone());
                if let Some(part) = readable_part(field, path, bad) {
                    readable.insert(key.clone(), part);
                }
                path.pop();
            }
            Some(readable.into())
        }
        Value::Array(items) if check(path, json!([])).is_ok() => {
            let mut readable = Vec::new();
            for item in items {
                match check(path, json!([item])) {
                    Ok(()) => readable.push(item.clone()),
                    Err(error) => note(path, &error, bad),
                }
            }
            Some(readable.into())
        }
        _ => {
            let respelled = respell(value).filter(|it| check(path, it.clone()).is_ok());
            if respelled.is_none() {
                note(path, &error, bad);
            }
            respelled
        }
    }
}

fn note(path: &[String], error: &serde_json::Error, bad: &mut Vec<BadValue>) {
    let cause = error.to_string();
    // A mode or a maze that only a later version knows is no fault, and needs no notice.
    let is_unknown_name = cause.starts_with("unknown variant") && path[0] != "settings";
    if !is_unknown_name {
        bad.push(BadValue { path: path.to_vec(), cause });
    }
}

/// Carries the change from `before` to `after` over to `original`, from which `before` was read.
fn merge(original: &Value, before: &Value, after: Value) -> Value {
    match (original, before, after) {
        (Value::Object(original), Value::Object(before), Value::Object(after)) => {
            let mut merged = original.clone();
            merged.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, new) in after {
                let value = match (original.get(&key), before.get(&key)) {
                    (Some(original), Some(before)) => merge(original, before, new),
                    _ => new,
                };
                merged.insert(key, value);
            }
            merged.into()
        }
        (_, before, after) if *before == after => original.clone(),
        // A size is an array too, but it is one value and not a list.
        (Value::Array(original), Value::Array(before), Value::Array(after))
            if !after.iter().any(Value::is_number) =>
        {
            merge_lists(original, before, after).into()
        }
        (_, _, after) => after,
    }
}

fn merge_lists(original: &[Value], before: &[Value], after: Vec<Value>) -> Vec<Value> {
    let mut wanted = after.into_iter().peekable();
    let mut merged = Vec::new();
    for item in original {
        let is_wanted = wanted.next_if(|next| reads_as(item, next)).is_some();
        if is_wanted || !before.iter().any(|known| reads_as(item, known)) {
            merged.push(item.clone());
        }
    }
    merged.extend(wanted);
    merged
}

/// Whether `item` is `known`, but for fields that this version does not know.
fn reads_as(item: &Value, known: &Value) -> bool {
    match known {
        Value::Object(fields) => fields.iter().all(|(key, field)| item[key] == *field),
        _ => item == known,
    }
}
