//! The pixel font. The 1986 look writes everything in it, and 2026 traces the letters that its own
//! fonts lack.

use super::sheet;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Pairs of a letter, and the drawn one that has its shape.
const LOOKALIKES: &str = "ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX κк νv οo \
    АA ВB ГΓ ЕE КK МM НH ОO ПΠ РP СC ТT ФΦ ХX ІI ЈJ ЅS аa еe оo рp сc уy фφ хx іi јj ѕs \
    ÐĐ ħћ µμ ’' ‘' “\" ”\" –- —-";
const BASELINE: i32 = 7;

/// One letter. A capital is seven pixels high, from row 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glyph {
    pub width: i32,
    /// The lit pixels, as `(x, y)`.
    pub dots: Vec<(i32, i32)>,
}

static DRAWN: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| {
    let mut glyphs = BTreeMap::from([(' ', Glyph { width: 2, dots: Vec::new() })]);
    for (name, rows) in sheet::read(include_str!("../../assets/fonts/1986.txt")) {
        let glyph = Glyph { width: rows[0].len() as i32, dots: lit_dots(&rows) };
        glyphs.insert(name.parse().expect("a glyph is named by its letter"), glyph);
    }
    for pair in LOOKALIKES.split(' ') {
        let letters: Vec<char> = pair.chars().collect();
        glyphs.insert(letters[0], glyphs[&letters[1]].clone());
    }
    glyphs
});

fn lit_dots(rows: &[&str]) -> Vec<(i32, i32)> {
    let mut dots = Vec::new();
    for (y, row) in (0..).zip(rows) {
        dots.extend((0..).zip(row.chars()).filter(|&(_, dot)| dot == '#').map(|(x, _)| (x, y)));
    }
    dots
}

pub fn glyph(letter: char) -> Cow<'static, Glyph> {
    match DRAWN.get(&letter) {
        Some(glyph) => Cow::Borrowed(glyph),
        None => Cow::Owned(accented(letter).unwrap_or_else(|| stand_in(letter))),
    }
}

/// A drawn letter with its accents added. An accent that comes by itself sits over the letter before.
fn accented(letter: char) -> Option<Glyph> {
    let parts = decomposed(letter);
    let (&base, marks) = parts.split_first()?;
    if let Some((rows, is_below)) = accent(base) {
        let top = if is_below { BASELINE } else { -2 };
        let dots = lit_dots(&rows).into_iter().map(|(x, y)| (x - 5, y + top)).collect();
        return Some(Glyph { width: -1, dots });
    }
    let base = match base {
        'i' | 'і' => 'ı',
        'j' => 'ȷ',
        other => other,
    };
    let mut glyph = DRAWN.get(&base)?.clone();
    for &mark in marks {
        let (rows, is_below) = accent(mark)?;
        let highest = glyph.dots.iter().map(|&(_, y)| y).min()?;
        let top = if is_below { BASELINE } else { highest - 3 };
        let left = (glyph.width - 3).div_euclid(2);
        glyph.dots.extend(lit_dots(&rows).into_iter().map(|(x, y)| (x + left, y + top)));
    }
    Some(glyph)
}

/// A letter, and then its accents.
#[cfg(not(target_family = "wasm"))]
fn decomposed(letter: char) -> Vec<char> {
    unicode_normalization::UnicodeNormalization::nfd(letter).collect()
}

/// The browser has Unicode's tables already, and they are a tenth of a first visit's download.
#[cfg(target_family = "wasm")]
fn decomposed(letter: char) -> Vec<char> {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"])]
        fn call(letter: char, form: &str) -> String;
    }
    call(letter, "NFD").chars().collect()
}

/// Its two rows, and whether it goes under the letter.
fn accent(mark: char) -> Option<([&'static str; 2], bool)> {
    Some(match mark {
        '\u{300}' => (["#..", ".#."], false),
        '\u{301}' => (["..#", ".#."], false),
        '\u{302}' => ([".#.", "#.#"], false),
        '\u{303}' | '\u{342}' => ([".#.#", "#.#."], false),
        '\u{304}' => (["...", "###"], false),
        '\u{306}' => (["#..#", ".##."], false),
        '\u{307}' => (["...", ".#."], false),
        '\u{308}' => (["...", "#.#"], false),
        '\u{309}' | '\u{313}' => (["##.", ".#."], false),
        '\u{30a}' => ([".##", ".##"], false),
        '\u{30b}' => ([".#.#", ".#.#"], false),
        '\u{30c}' => (["#.#", ".#."], false),
        '\u{31b}' => (["....#", "...##"], false),
        '\u{323}' => (["...", ".#."], true),
        '\u{326}' | '\u{327}' => ([".#.", "#.."], true),
        '\u{328}' => (["..#", "...#"], true),
        _ => return None,
    })
}

/// For a letter of any other script: the bits of its number between two bars, so no two are alike.
fn stand_in(letter: char) -> Glyph {
    // An odd multiplier shuffles 25-bit numbers one to one, and makes neighbours differ widely.
    let bits = u32::from(letter).wrapping_mul(0x0137_79b1);
    let mut dots: Vec<_> = (0..5).flat_map(|x| [(x, 0), (x, 6)]).collect();
    dots.extend((0..25).filter(|bit| bits >> bit & 1 == 1).map(|bit| (bit % 5, 1 + bit / 5)));
    Glyph { width: 5, dots }
}

pub fn width(text: &str) -> i32 {
    (text.chars().map(|letter| glyph(letter).width + 1).sum::<i32>() - 1).max(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn the_alphabets_of_europe_and_vietnam_need_no_stand_ins() {
        let letters =
            ('!'..='~').chain('À'..='ÿ').chain('Ѐ'..='џ').chain('α'..='ώ').chain('Α'..='Ρ');
        let others = "ΣΤΥΦΧΨΩΆΈΉΊΌΎΏάέήίҐґĄąĆćČčĎďĐđĘęĚěĞğİıŁłŃńŐőŒœŘřŚśŞşȘșŤťŮůŰűŹźŻżŽžễặơư";
        for letter in letters.chain(others.chars()).filter(|letter| !"×÷".contains(*letter)) {
            assert_ne!(*glyph(letter), stand_in(letter), "{letter}");
            assert!(!glyph(letter).dots.is_empty(), "{letter}");
        }
    }

    #[test]
    fn no_two_letters_of_one_alphabet_or_of_an_undrawn_script_look_the_same() {
        for alphabet in ['!'..='~', 'à'..='ö', 'α'..='ώ', 'А'..='я', '一'..='龥', 'ا'..='ي']
        {
            let shapes: BTreeSet<_> = alphabet.clone().map(|it| glyph(it).dots.clone()).collect();
            assert_eq!(shapes.len(), alphabet.count());
        }
    }
}
