//! Pictures kept as text, so that any editor can change them.
//!
//! A sheet is blocks of lines with a blank line between them. A block's first line names some
//! pictures, and the others are their rows, side by side.

use std::collections::BTreeMap;

/// Each picture's rows, by its name.
pub fn read(sheet: &'static str) -> BTreeMap<&'static str, Vec<&'static str>> {
    let mut pictures: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut lines = sheet.lines();
    while let Some(names) = lines.next() {
        for rows in lines.by_ref().take_while(|line| !line.is_empty()) {
            for (name, row) in names.split_whitespace().zip(rows.split_whitespace()) {
                pictures.entry(name).or_default().push(row);
            }
        }
    }
    pictures
}
