//! The pixel font, read from its picture in `assets/`.

use crate::render::{Colour, Frame};
use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Clone, Default)]
struct Glyph {
    width: i32,
    /// The lit pixels, as `(x, y)`.
    dots: Vec<(i32, i32)>,
}

/// The picture is blocks of lines: one that lists some letters, then their rows side by side.
static GLYPHS: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| {
    let mut glyphs = BTreeMap::from([(' ', Glyph { width: 2, dots: Vec::new() })]);
    let mut lines = include_str!("../../../assets/fonts/1986.txt").lines();
    while let Some(letters) = lines.next() {
        for (y, rows) in (0..).zip(lines.by_ref().take_while(|line| !line.is_empty())) {
            for (letter, row) in letters.chars().step_by(2).zip(rows.split(' ')) {
                let glyph = glyphs.entry(letter).or_default();
                glyph.width = row.len() as i32;
                glyph.dots.extend(
                    (0..).zip(row.chars()).filter(|&(_, dot)| dot == '#').map(|(x, _)| (x, y)),
                );
            }
        }
    }
    glyphs
});

fn glyph(letter: char) -> &'static Glyph {
    GLYPHS.get(&letter).unwrap_or_else(|| &GLYPHS[&char::REPLACEMENT_CHARACTER])
}

pub fn width(text: &str) -> i32 {
    (text.chars().map(|letter| glyph(letter).width + 1).sum::<i32>() - 1).max(0)
}

pub fn draw(frame: &mut Frame, mut left: i32, top: i32, text: &str, zoom: i32, colour: Colour) {
    for glyph in text.chars().map(glyph) {
        for &(x, y) in &glyph.dots {
            match zoom {
                1 => frame.set(left + x, top + y, colour),
                _ => frame.fill(left + x * zoom, top + y * zoom, zoom, zoom, colour),
            }
        }
        left += (glyph.width + 1) * zoom;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_ascii_letter_has_a_glyph_within_its_width() {
        for letter in '!'..='~' {
            let glyph = &GLYPHS[&letter];
            assert!(
                !glyph.dots.is_empty() && glyph.dots.iter().all(|&(x, _)| x < glyph.width),
                "{letter}"
            );
        }
    }
}
